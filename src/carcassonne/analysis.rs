//! A board and its tile set, read together and scored.

use std::sync::OnceLock;

use super::shift::best_shift;
use super::{BestShift, BoardFile, Deck, Faults, Score, SetFile, Slip, Spot, TileSet, trace};

#[derive(Debug)]
pub struct BoardAnalysis {
    pub file: BoardFile,
    pub set_file: SetFile,
    pub score: Score,
    best_shift: OnceLock<Option<BestShift>>,
}

impl BoardAnalysis {
    /// An absent file is an empty one.
    pub fn new(board: &str, set: &str) -> BoardAnalysis {
        let file = BoardFile::parse(board);
        BoardAnalysis {
            score: Score::of(&file.board),
            file,
            set_file: SetFile::parse(set),
            best_shift: OnceLock::new(),
        }
    }

    pub fn set(&self) -> Option<&TileSet> {
        Some(&self.set_file.set).filter(|set| !set.is_empty())
    }

    /// The tiles on offer for a cell, the one that lies there included. With no set, the course's 14 types.
    pub fn spare_for(&self, spot: Spot) -> TileSet {
        self.set().map_or_else(
            || Deck::Course.set(),
            |set| set.spare(&self.file.board.without(spot)),
        )
    }

    pub fn faults(&self) -> Faults {
        Faults::of(&self.file.board, &self.set_file)
    }

    pub fn best_shift(&self) -> Option<BestShift> {
        *self.best_shift.get_or_init(|| best_shift(&self.file.board))
    }

    /// What the board's first slip may have been, likeliest first. The text is the board's.
    pub fn first_slip(&self, text: &str) -> Vec<Slip> {
        let slips = trace::find(text, &self.file, &self.set_file);
        slips.into_iter().next().unwrap_or_default()
    }
}
