//! Renames a word in the list and in the grid at once.

use super::cursor::{Target, target};
use crate::text::{Edit, Span, counted, listed, quoted};
use crate::wordsearch::{Cell, Grid, Run, Study};
use crate::workspace::gate::{self, Intent};
use crate::workspace::{FileEdit, View};

/// The span to edit and the word's text, or why this cell names no one word.
pub fn prepare_rename(view: &View, offset: usize) -> Result<Option<(Span, String)>, String> {
    Ok(word_at(view, offset)?.map(|(study, word, span)| (span, study.words()[word].text.clone())))
}

pub fn rename(view: &View, offset: usize, name: &str) -> Result<Option<Vec<FileEdit>>, String> {
    let (Some((study, index, _)), Some(list)) = (word_at(view, offset)?, view.supply()) else {
        return Ok(None);
    };
    let (word, name, folding) = (&study.words()[index], name.trim(), study.settings.folding);
    let letters = folding.word(name).map_err(|(_, bad)| {
        format!(
            "{} has {}, which no cell can hold",
            quoted(name),
            quoted(bad)
        )
    })?;
    if letters != word.letters && study.words().iter().any(|other| other.letters == letters) {
        return Err(format!("{} is listed already", quoted(name)));
    }
    let entries = [word].into_iter().chain(
        study
            .list
            .duplicates
            .iter()
            .filter(|other| other.letters == word.letters),
    );
    let mut change = vec![FileEdit::new(
        list,
        entries.map(|entry| Edit::new(entry.span, name)),
    )];
    if let Some((puzzle, run)) = view.layout().zip(study.solution.found[index].run) {
        let edits =
            study
                .puzzle
                .rewrite(&puzzle.text, &regrid(study, index, run, &letters)?, folding);
        match puzzle.id == list.id {
            true => change[0].edits.extend(edits),
            false => change.push(FileEdit::new(puzzle, edits)),
        }
    }
    let after = view.after(&change);
    let renamed = after.study().and_then(|study| study.words().get(index));
    if renamed.is_none_or(|renamed| renamed.letters != letters) {
        return Err(format!(
            "{} would not be read as one word in this list",
            quoted(name)
        ));
    }
    change.retain(|file| !file.edits.is_empty());
    gate::check_for_editor(view, &change, &Intent::Mend).map_err(|denial| denial.to_string())?;
    Ok(Some(change))
}

fn regrid(study: &Study, index: usize, run: Run, letters: &[Cell]) -> Result<Grid, String> {
    if letters.len() != run.len {
        let (old, new) = (counted(run.len, "cell"), counted(letters.len(), "letter"));
        return Err(format!(
            "{} takes {old} in the grid, and the new word has {new}; lift it first",
            quoted(&study.words()[index].text)
        ));
    }
    for (point, letter) in run
        .points()
        .zip(letters)
        .filter(|&(point, &letter)| study.grid[point] != letter)
    {
        if let Some(other) = study.solution.words_at(point).find(|&other| other != index) {
            return Err(format!(
                "{} crosses at {point} and needs {} there, not {letter}",
                quoted(&study.words()[other].text),
                study.grid[point]
            ));
        }
    }
    let mut grid = Grid::clone(&study.grid);
    grid.write(run, letters);
    Ok(grid)
}

fn word_at(view: &View, offset: usize) -> Result<Option<(&Study, usize, Span)>, String> {
    match target(view, offset) {
        Some(Target::Word(study, word)) => Ok(Some((study, word, study.words()[word].span))),
        Some(Target::Cell(study, point)) => {
            match study.solution.words_at(point).collect::<Vec<_>>()[..] {
                [] => Ok(None),
                [word] => Ok(Some((study, word, study.puzzle.span(view.text(), point)))),
                ref several => {
                    let names = listed(
                        several
                            .iter()
                            .map(|&word| quoted(&study.words()[word].text)),
                        4,
                    );
                    Err(format!(
                        "{names} cross here; rename from a cell that only one of them uses"
                    ))
                }
            }
        }
        _ => Ok(None),
    }
}
