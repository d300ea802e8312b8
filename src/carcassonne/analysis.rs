//! A board and its tile set, read together.

use std::sync::{Arc, OnceLock};

use super::shift::best_shift;
use super::{BestShift, BoardFile, Deck, Faults, Score, SetFile, Slip, Spot, TileSet, trace};

#[derive(Debug)]
pub struct BoardAnalysis {
    pub file: Arc<BoardFile>,
    pub set_file: Arc<SetFile>,
    /// Diagnostics seldom need it, and do not wait for it.
    score: Arc<OnceLock<Score>>,
    best_shift: OnceLock<Option<BestShift>>,
}

/// What an analysis hands on to the next. Each part is for the same text of its file, and whoever changes a file takes
/// its part out.
#[derive(Clone, Default)]
pub struct Kept {
    pub board: Option<KeptBoard>,
    pub set: Option<Arc<SetFile>>,
}

#[derive(Clone)]
pub struct KeptBoard {
    file: Arc<BoardFile>,
    score: Arc<OnceLock<Score>>,
}

impl BoardAnalysis {
    #[cfg(any(test, feature = "interactive"))]
    pub fn new(board: &str, set: &str) -> BoardAnalysis {
        BoardAnalysis::reusing(Kept::default(), board, set)
    }

    /// An absent file is an empty one.
    pub fn reusing(kept: Kept, board: &str, set: &str) -> BoardAnalysis {
        let KeptBoard { file, score } = kept.board.unwrap_or_else(|| KeptBoard {
            file: Arc::new(BoardFile::parse(board)),
            score: Arc::default(),
        });
        BoardAnalysis {
            file,
            set_file: kept.set.unwrap_or_else(|| Arc::new(SetFile::parse(set))),
            score,
            best_shift: OnceLock::new(),
        }
    }

    pub fn kept(&self) -> Kept {
        Kept {
            board: Some(KeptBoard {
                file: self.file.clone(),
                score: self.score.clone(),
            }),
            set: Some(self.set_file.clone()),
        }
    }

    pub fn score(&self) -> &Score {
        self.score.get_or_init(|| Score::of(&self.file.board))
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
