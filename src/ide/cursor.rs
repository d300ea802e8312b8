//! What lies under the cursor.

use std::sync::Arc;

use crate::carcassonne::{BoardAnalysis, Side, Spot, Tile};
use crate::text::Span;
use crate::wordsearch::{Point, WordSearchAnalysis};
use crate::workspace::{Game, Source, View};

#[derive(Clone, Copy)]
pub enum Target<'a> {
    Cell(&'a WordSearchAnalysis, Point),
    Word(&'a WordSearchAnalysis, usize),
    /// A cell of a board, empty or not.
    Spot(&'a BoardAnalysis, Spot),
    /// A tile of a set, and its entry.
    Entry(&'a BoardAnalysis, Tile, Span),
}

pub fn target(view: &View, offset: usize) -> Option<Target<'_>> {
    match view.game() {
        Game::WordSearch(analysis) => {
            let cell = view
                .holds_grid()
                .then(|| analysis.puzzle.point_at(view.text(), offset))
                .flatten();
            let word = || {
                view.holds_list()
                    .then(|| analysis.list.word_at(offset))
                    .flatten()
            };
            cell.map(|point| Target::Cell(analysis, point))
                .or_else(|| Some(Target::Word(analysis, word()?)))
        }
        Game::Carcassonne(analysis) if view.holds_grid() => Some(Target::Spot(
            analysis,
            analysis.file.spot_at(view.text(), offset)?,
        )),
        Game::Carcassonne(analysis) => {
            let entry = analysis.set_file.entry_at(offset)?;
            Some(Target::Entry(analysis, entry.tile?, entry.span))
        }
    }
}

/// The side whose letter is under the cursor.
pub fn side_at(analysis: &BoardAnalysis, spot: Spot, offset: usize) -> Option<Side> {
    Side::ALL
        .get(offset.checked_sub(analysis.file.span(spot)?.start)?)
        .copied()
}

/// A file's text, which is empty if there is no such file.
pub fn text_of(source: Option<&Arc<Source>>) -> &str {
    source.map_or("", |source| &source.text)
}
