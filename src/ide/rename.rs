//! Renames a word in the list and in the grid at once.

use thiserror::Error;

use super::cursor::{Target, target};
use crate::text::{Span, counted, listed, quoted};
use crate::wordsearch::{Cell, Grid, Point, Run, WordSearchAnalysis};
use crate::workspace::gate::{self, Denial, Intent};
use crate::workspace::{FileEdit, View};

#[derive(Debug, Error)]
pub enum RenameError {
    #[error("{} has {}, which no cell can hold", quoted(name), quoted(stray))]
    Stray { name: String, stray: String },
    #[error("{} is listed already", quoted(.0))]
    Listed(String),
    #[error("{} would not be read as one word in this list", quoted(.0))]
    NotOneWord(String),
    #[error(
        "{} takes {} in the grid, and the new word has {}; lift it first",
        quoted(word),
        counted(cells, "cell"),
        counted(letters, "letter")
    )]
    OtherLength {
        word: String,
        cells: usize,
        letters: usize,
    },
    #[error(
        "{} crosses at {point} and needs {needed} there, not {letter}",
        quoted(other)
    )]
    Crossed {
        other: String,
        point: Point,
        needed: Cell,
        letter: Cell,
    },
    #[error("{} cross here; rename from a cell that only one of them uses", listed(.0.iter().map(|word| quoted(word)), 4))]
    SeveralWords(Vec<String>),
    #[error(transparent)]
    Denied(#[from] Denial),
}

pub struct Renameable {
    /// The word's entry, or the cell under the cursor.
    pub span: Span,
    pub text: String,
}

struct WordAt<'a> {
    analysis: &'a WordSearchAnalysis,
    index: usize,
    span: Span,
}

/// The word under the cursor, or why this cell names no one word.
pub fn prepare_rename(view: &View, offset: usize) -> Result<Option<Renameable>, RenameError> {
    Ok(word_at(view, offset)?.map(|word| Renameable {
        span: word.span,
        text: word.analysis.words()[word.index].text.clone(),
    }))
}

pub fn rename(
    view: &View,
    offset: usize,
    name: &str,
) -> Result<Option<Vec<FileEdit>>, RenameError> {
    let (
        Some(WordAt {
            analysis, index, ..
        }),
        Some(list),
    ) = (word_at(view, offset)?, view.list_file())
    else {
        return Ok(None);
    };
    let word = &analysis.words()[index];
    let name = name.trim();
    let folding = analysis.settings.folding;
    let letters = folding.word(name).map_err(|stray| RenameError::Stray {
        name: name.into(),
        stray: stray.text.into(),
    })?;
    let is_listed = analysis
        .words()
        .iter()
        .any(|other| other.letters == letters);
    if is_listed && letters != word.letters {
        return Err(RenameError::Listed(name.into()));
    }
    let mut change = vec![FileEdit::new(list, analysis.list.rename(word, name))];
    if let Some((puzzle, run)) = view.grid_file().zip(analysis.solution.found[index].run) {
        let grid = regrid(analysis, index, run, &letters)?;
        let edits = analysis.puzzle.rewrite(&puzzle.text, &grid, folding);
        if puzzle.id == list.id {
            change[0].edits.extend(edits);
        } else {
            change.push(FileEdit::new(puzzle, edits));
        }
    }
    let after = view.after(&change);
    let renamed = after
        .word_search()
        .and_then(|analysis| analysis.words().get(index));
    if renamed.is_none_or(|renamed| renamed.letters != letters) {
        return Err(RenameError::NotOneWord(name.into()));
    }
    change.retain(|file| !file.edits.is_empty());
    gate::check_for_editor(view, &change, &Intent::Correct)?;
    Ok(Some(change))
}

fn regrid(
    analysis: &WordSearchAnalysis,
    index: usize,
    run: Run,
    letters: &[Cell],
) -> Result<Grid, RenameError> {
    if letters.len() != run.len {
        return Err(RenameError::OtherLength {
            word: analysis.words()[index].text.clone(),
            cells: run.len,
            letters: letters.len(),
        });
    }
    for (point, &letter) in run.points().zip(letters) {
        if analysis.grid[point] != letter
            && let Some(other) = analysis
                .solution
                .words_at(point)
                .find(|&other| other != index)
        {
            return Err(RenameError::Crossed {
                other: analysis.words()[other].text.clone(),
                point,
                needed: analysis.grid[point],
                letter,
            });
        }
    }
    let mut grid = Grid::clone(&analysis.grid);
    grid.write(run, letters);
    Ok(grid)
}

fn word_at(view: &View, offset: usize) -> Result<Option<WordAt<'_>>, RenameError> {
    match target(view, offset) {
        Some(Target::Word(analysis, index)) => Ok(Some(WordAt {
            analysis,
            index,
            span: analysis.words()[index].span,
        })),
        Some(Target::Cell(analysis, point)) => {
            match analysis.solution.words_at(point).collect::<Vec<_>>()[..] {
                [] => Ok(None),
                [index] => Ok(Some(WordAt {
                    analysis,
                    index,
                    span: analysis.puzzle.span(view.text(), point),
                })),
                ref several => {
                    let texts = several
                        .iter()
                        .map(|&word| analysis.words()[word].text.clone());
                    Err(RenameError::SeveralWords(texts.collect()))
                }
            }
        }
        _ => Ok(None),
    }
}
