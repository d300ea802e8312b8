//! Weighs the slips that would each explain a board. A cost is how unlikely something is, and costs add up.

use super::rows::Rows;
use crate::carcassonne::slip::{Slip, SlipKind};
use crate::carcassonne::typo::Typo;
use crate::carcassonne::{Board, BoardFile, Deck, Faults, Score, SetFile, Spot, Tile, TileSet};

const WRONG_LETTER: usize = 5;
/// Past so many wrong letters, it is simply another tile.
const MOST_WRONG_LETTERS: usize = 3;

// What a slip's undoing leaves that a finished board seldom has.
const WRONG_SCORE: usize = 12;
const WRONG_SIZE: usize = 6;
const UNEVEN_ROWS: usize = 6;
const SPARE_TILE: usize = 3;
const OPEN_SIDE: usize = 2;
const UNUSUAL_TILE: usize = 4;
const DEAD_END: usize = 8;

/// With at most so many tiles spare a board counts as finished, and a tile that it lacks must be one of them.
const FEW_SPARE: usize = 4;

/// All that the two files tell of what was meant.
pub struct Evidence<'a> {
    pub text: &'a str,
    pub file: &'a BoardFile,
    pub set_file: &'a SetFile,
    /// The tiles to expect: the set's, or else those of the decks that the board seems to be dealt from.
    pub usual: TileSet,
    pub is_finished: bool,
}

impl<'a> Evidence<'a> {
    pub fn new(text: &'a str, file: &'a BoardFile, set_file: &'a SetFile) -> Self {
        let set = &set_file.set;
        let spare = set.len().saturating_sub(file.board.len());
        Evidence {
            text,
            file,
            set_file,
            usual: if set.is_empty() {
                likely_deck(&file.board)
            } else {
                set.clone()
            },
            is_finished: !set.is_empty() && spare <= FEW_SPARE && spare < file.board.len(),
        }
    }

    pub fn has_set(&self) -> bool {
        !self.set_file.set.is_empty()
    }

    pub fn typed(&self, spot: Spot) -> &'a str {
        self.file.span(spot).unwrap_or_default().of(self.text)
    }

    pub fn stated_score(&self) -> Option<usize> {
        self.file.stated_score()
    }

    /// Of the slip, and of the board that is left once it is undone.
    pub fn cost(
        &self,
        slip: Slip,
        rows: &Rows,
        board: &Board,
        faults: Faults,
        score: &Score,
    ) -> usize {
        let open_sides = score.features.iter().map(|feature| feature.open.len());
        let mut cost = self.cost_of_slip(slip) + OPEN_SIDE * open_sides.sum::<usize>();
        if self
            .stated_score()
            .is_some_and(|stated| stated != score.total())
        {
            cost += WRONG_SCORE;
        }
        let frame = rows.frame();
        if !self.file.states_size_of(frame) {
            cost += WRONG_SIZE;
        }
        if rows.widths().any(|width| width != frame.columns()) {
            cost += UNEVEN_ROWS;
        }
        if self.is_finished {
            cost += SPARE_TILE
                * (self.usual.len() + faults.overused + faults.unreadable)
                    .saturating_sub(board.len());
        }
        if !self.has_set() {
            cost += board
                .tiles_in_any_order()
                .map(|(_, tile)| self.oddness(tile))
                .sum::<usize>();
        }
        cost
    }

    pub fn oddness(&self, tile: Tile) -> usize {
        match self.usual.count(tile) {
            0 if tile.has_dead_end() => DEAD_END,
            0 => UNUSUAL_TILE,
            _ => 0,
        }
    }

    fn cost_of_slip(&self, slip: Slip) -> usize {
        match slip.kind {
            // The text itself shows these.
            SlipKind::Split(_) | SlipKind::Joined { .. } => 0,
            SlipKind::Twice | SlipKind::RowTwice => 3,
            SlipKind::Turned(_) | SlipKind::LeftOut(None) => 4,
            SlipKind::Mistyped(Some(tile)) => {
                let letters = Typo::new(self.typed(slip.spot)).distance(tile);
                WRONG_LETTER * letters.min(MOST_WRONG_LETTERS)
            }
            SlipKind::Mistyped(None) | SlipKind::Extra | SlipKind::Swapped => 5,
            SlipKind::LeftOut(Some(_)) | SlipKind::RowBroken | SlipKind::RowsJoined => 6,
            SlipKind::Blank(_) | SlipKind::RowsSwapped => 8,
        }
    }
}

/// The well-known tiles if the board is mostly made of them, and else any. The board's own count too.
fn likely_deck(board: &Board) -> TileSet {
    let known: TileSet = [Deck::Base, Deck::Course]
        .into_iter()
        .flat_map(Deck::tiles)
        .collect();
    let laid = TileSet::on(board);
    let unknown = laid.tiles().filter(|&tile| known.count(tile) == 0).count();
    let deck = if unknown * 3 > laid.len() {
        Deck::Any.set()
    } else {
        known
    };
    // A tile that is there only once may be the slip itself.
    let repeated = laid
        .kinds()
        .filter(|&(tile, count)| count > 1 || deck.count(tile) > 0);
    deck.kinds().chain(repeated).collect()
}
