//! A new grid, as a change to a puzzle's file.

use std::sync::Arc;

use crate::ops::Change;
use crate::text::{Edit, Span};
use crate::wordsearch::{Folding, Generated, WordSearchAnalysis};
use crate::workspace::gate::Intent;
use crate::workspace::{FileEdit, Source};

/// Puts a grid in the puzzle that it was made for, or in the empty file that stands for it.
pub fn into_own(
    analysis: &WordSearchAnalysis,
    file: &Arc<Source>,
    generated: &Generated,
) -> Change {
    let folding = analysis.settings.folding.for_new_grid();
    let edits = analysis
        .puzzle
        .replace(&file.text, &generated.grid, folding);
    with_notes(FileEdit::new(file, edits), analysis, generated, folding)
}

/// Puts a grid in some other puzzle, which `old` has read.
pub fn over_other(
    old: &WordSearchAnalysis,
    file: &Arc<Source>,
    analysis: &WordSearchAnalysis,
    generated: &Generated,
) -> Change {
    let folding = analysis.settings.folding.for_new_grid();
    let edits = old.puzzle.overwrite(&file.text, &generated.grid, folding);
    with_notes(FileEdit::new(file, edits), analysis, generated, folding)
}

/// Adds to the edit of a grid the notes on the words that it leaves out.
fn with_notes(
    mut edit: FileEdit,
    analysis: &WordSearchAnalysis,
    generated: &Generated,
    folding: Folding,
) -> Change {
    let plain = edit.result().text;
    let noted = generated
        .omitted
        .noted_in(&plain, &analysis.words_under(folding));
    if noted != plain {
        edit.edits = vec![Edit::new(Span::new(0, edit.source.text.len()), noted)];
    }
    let intent = Intent::Grid(generated.grid.clone(), folding);
    Change { edit, intent }
}
