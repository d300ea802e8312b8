//! What a tournament came to.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Board, TileSet};
use crate::text::counted;

pub struct Tournament {
    pub rounds: Vec<Round>,
    /// Best first.
    pub standings: Vec<Standing>,
}

pub struct Round {
    pub set: TileSet,
    /// "seed 7", or the name of the set's file.
    pub origin: String,
    pub bound: usize,
    /// Our own board, and what it scores.
    pub best_board: Board,
    pub best: usize,
}

impl Round {
    /// "30 tiles from seed 7".
    pub fn describe(&self) -> String {
        format!("{} from {}", counted(self.set.len(), "tile"), self.origin)
    }
}

#[derive(Serialize)]
pub struct Standing {
    pub program: String,
    pub rank: usize,
    pub total: usize,
    pub rounds: Vec<Attempt>,
}

/// How one entrant did in one round.
#[derive(Serialize)]
pub struct Attempt {
    pub status: Status,
    pub total: usize,
    pub seconds: f64,
    pub stated: Option<usize>,
    /// Any status but `ok` has one.
    pub reason: Option<String>,
    /// The end of what it printed, if it got no points.
    pub output: Option<String>,
    /// The round's, for a reader of the JSON.
    pub bound: usize,
    pub best: usize,
    #[serde(skip)]
    pub board: Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ok,
    WrongScore,
    Illegal,
    NoBoard,
    Crashed,
    TimedOut,
}

impl Status {
    pub fn scores(self) -> bool {
        matches!(self, Status::Ok | Status::WrongScore)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Status::Ok => "ok",
            Status::WrongScore => "wrong-score",
            Status::Illegal => "illegal",
            Status::NoBoard => "no-board",
            Status::Crashed => "crashed",
            Status::TimedOut => "timed-out",
        })
    }
}

impl Serialize for Status {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
