//! What lies under the cursor.

use std::sync::Arc;

use crate::carcassonne::{Side, Spot, Table, Tile};
use crate::text::Span;
use crate::wordsearch::{Point, Study};
use crate::workspace::{Game, Source, View};

#[derive(Clone, Copy)]
pub enum Target<'a> {
    Cell(&'a Study, Point),
    Word(&'a Study, usize),
    /// A cell of a board, empty or not.
    Spot(&'a Table, Spot),
    /// A tile of a set, and its entry.
    Entry(&'a Table, Tile, Span),
}

pub fn target(view: &View, offset: usize) -> Option<Target<'_>> {
    match view.game() {
        Game::Words(study) => {
            let cell = view
                .holds_layout()
                .then(|| study.puzzle.point_at(view.text(), offset))
                .flatten();
            let word = || {
                view.holds_supply()
                    .then(|| study.list.word_at(offset))
                    .flatten()
            };
            cell.map(|point| Target::Cell(study, point))
                .or_else(|| Some(Target::Word(study, word()?)))
        }
        Game::Tiles(table) if view.holds_layout() => Some(Target::Spot(
            table,
            table.file.spot_at(view.text(), offset)?,
        )),
        Game::Tiles(table) => {
            let entry = table.set_file.entry_at(offset)?;
            Some(Target::Entry(table, entry.tile?, entry.span))
        }
    }
}

/// The side whose letter is under the cursor.
pub fn side_at(table: &Table, spot: Spot, offset: usize) -> Option<Side> {
    Side::ALL
        .get(offset.checked_sub(table.file.span(spot)?.start)?)
        .copied()
}

/// A file's text, which is empty if there is no such file.
pub fn text_of(source: Option<&Arc<Source>>) -> &str {
    source.map_or("", |source| &source.text)
}
