//! Renames a word in the list and in the grid at once.

use super::cursor::{Target, target};
use crate::text::{Edit, Span, counted, listed, quoted};
use crate::wordsearch::{Cell, Grid, Run, WordSearchAnalysis};
use crate::workspace::gate::{self, Intent};
use crate::workspace::{FileEdit, View};

/// The span to edit and the word's text, or why this cell names no one word.
pub fn prepare_rename(view: &View, offset: usize) -> Result<Option<(Span, String)>, String> {
    Ok(word_at(view, offset)?
        .map(|(analysis, word, span)| (span, analysis.words()[word].text.clone())))
}

pub fn rename(view: &View, offset: usize, name: &str) -> Result<Option<Vec<FileEdit>>, String> {
    let (Some((analysis, index, _)), Some(list)) = (word_at(view, offset)?, view.list_file())
    else {
        return Ok(None);
    };
    let (word, name, folding) = (
        &analysis.words()[index],
        name.trim(),
        analysis.settings.folding,
    );
    let letters = folding.word(name).map_err(|(_, bad)| {
        format!(
            "{} has {}, which no cell can hold",
            quoted(name),
            quoted(bad)
        )
    })?;
    if letters != word.letters
        && analysis
            .words()
            .iter()
            .any(|other| other.letters == letters)
    {
        return Err(format!("{} is listed already", quoted(name)));
    }
    let entries = [word].into_iter().chain(
        analysis
            .list
            .duplicates
            .iter()
            .filter(|other| other.letters == word.letters),
    );
    let mut change = vec![FileEdit::new(
        list,
        entries.map(|entry| Edit::new(entry.span, name)),
    )];
    if let Some((puzzle, run)) = view.grid_file().zip(analysis.solution.found[index].run) {
        let edits = analysis.puzzle.rewrite(
            &puzzle.text,
            &regrid(analysis, index, run, &letters)?,
            folding,
        );
        match puzzle.id == list.id {
            true => change[0].edits.extend(edits),
            false => change.push(FileEdit::new(puzzle, edits)),
        }
    }
    let after = view.after(&change);
    let renamed = after
        .word_search()
        .and_then(|analysis| analysis.words().get(index));
    if renamed.is_none_or(|renamed| renamed.letters != letters) {
        return Err(format!(
            "{} would not be read as one word in this list",
            quoted(name)
        ));
    }
    change.retain(|file| !file.edits.is_empty());
    gate::check_for_editor(view, &change, &Intent::Correct).map_err(|denial| denial.to_string())?;
    Ok(Some(change))
}

fn regrid(
    analysis: &WordSearchAnalysis,
    index: usize,
    run: Run,
    letters: &[Cell],
) -> Result<Grid, String> {
    if letters.len() != run.len {
        let (old, new) = (counted(run.len, "cell"), counted(letters.len(), "letter"));
        return Err(format!(
            "{} takes {old} in the grid, and the new word has {new}; lift it first",
            quoted(&analysis.words()[index].text)
        ));
    }
    for (point, letter) in run
        .points()
        .zip(letters)
        .filter(|&(point, &letter)| analysis.grid[point] != letter)
    {
        if let Some(other) = analysis
            .solution
            .words_at(point)
            .find(|&other| other != index)
        {
            return Err(format!(
                "{} crosses at {point} and needs {} there, not {letter}",
                quoted(&analysis.words()[other].text),
                analysis.grid[point]
            ));
        }
    }
    let mut grid = Grid::clone(&analysis.grid);
    grid.write(run, letters);
    Ok(grid)
}

fn word_at(
    view: &View,
    offset: usize,
) -> Result<Option<(&WordSearchAnalysis, usize, Span)>, String> {
    match target(view, offset) {
        Some(Target::Word(analysis, word)) => {
            Ok(Some((analysis, word, analysis.words()[word].span)))
        }
        Some(Target::Cell(analysis, point)) => {
            match analysis.solution.words_at(point).collect::<Vec<_>>()[..] {
                [] => Ok(None),
                [word] => Ok(Some((
                    analysis,
                    word,
                    analysis.puzzle.span(view.text(), point),
                ))),
                ref several => {
                    let names = listed(
                        several
                            .iter()
                            .map(|&word| quoted(&analysis.words()[word].text)),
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
