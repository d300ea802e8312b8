//! All that can be wrong with a board or a tile set. `text/rules.rs` explains the codes.

use std::fmt;

use thiserror::Error;

use super::{Side, Spot, Terrain, Tile, TileError};
use crate::text::{self, Code, Coded, SizeMismatch, Unread, counted, quoted};

pub type Diagnostic = text::Diagnostic<Problem>;
pub type Diagnostics = text::Diagnostics<Problem>;

#[derive(Clone, Debug, Error, PartialEq)]
pub enum Problem {
    #[error(transparent)]
    Unread(#[from] Unread),
    /// `spot` is its cell, if it is on a board.
    #[error("{} is not a tile: {why}", quoted(typed))]
    BadTile {
        typed: String,
        why: TileError,
        spot: Option<Spot>,
    },

    // In a set.
    #[error("{} is skipped, as a header row", quoted(.0))]
    HeaderRow(String),
    #[error("{} is skipped, as a title", quoted(.0))]
    Title(String),
    #[error("{} is not a tile, nor the count of one; write a count as in `RPRP x8`", quoted(.0))]
    StrayCount(String),
    #[error("the road on {0} ends at no city or temple, so it can never be complete")]
    DeadEndRoad(String),
    #[error("the count says {stated}, but the set has {}", counted(actual, "tile"))]
    CountMismatch { stated: usize, actual: usize },

    // On a board.
    #[error("{0}")]
    SizeMismatch(SizeMismatch),
    #[error("{tile} at {spot} does not fit: {}", joined(clashes))]
    EdgeMismatch {
        tile: Tile,
        spot: Spot,
        clashes: Vec<Clash>,
    },
    #[error("{} at {spot} does not touch the rest of the board by a side", group_of(*tiles))]
    Disconnected { spot: Spot, tiles: usize },
    #[error("the tile set has no {tile}, in any turn")]
    NotInSet { tile: Tile, spot: Spot },
    #[error("this is copy {copy} of {tile}, but the tile set has only {in_set}")]
    TooManyCopies {
        tile: Tile,
        spot: Spot,
        copy: usize,
        in_set: usize,
    },
    #[error("the board scores {actual}, not {stated}")]
    WrongScore { stated: usize, actual: usize },
    #[error("expected a number here; the board scores {actual}")]
    MissingScore { actual: usize },
}

impl Coded for Problem {
    fn code(&self) -> Code {
        match self {
            Problem::Unread(unread) => unread.code(),
            Problem::BadTile { .. } | Problem::StrayCount(_) => Code::BadTile,
            Problem::HeaderRow(_) | Problem::Title(_) => Code::SkippedLine,
            Problem::DeadEndRoad(_) => Code::DeadEndRoad,
            Problem::CountMismatch { .. } => Code::CountMismatch,
            Problem::SizeMismatch(_) => Code::SizeMismatch,
            Problem::EdgeMismatch { .. } => Code::EdgeMismatch,
            Problem::Disconnected { .. } => Code::DisconnectedBoard,
            Problem::NotInSet { .. } | Problem::TooManyCopies { .. } => Code::TileNotAvailable,
            Problem::WrongScore { .. } | Problem::MissingScore { .. } => Code::WrongScore,
        }
    }
}

/// A side that meets another terrain than its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clash {
    pub side: Side,
    pub own: Terrain,
    pub facing: Terrain,
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Clash { side, own, facing } = self;
        write!(
            f,
            "its {} side is {} but meets {}",
            side.name(),
            own.name(),
            facing.name()
        )
    }
}

fn joined(clashes: &[Clash]) -> String {
    let each: Vec<String> = clashes.iter().map(Clash::to_string).collect();
    each.join("; ")
}

fn group_of(tiles: usize) -> String {
    if tiles == 1 {
        "the tile".into()
    } else {
        format!("the group of {tiles} tiles")
    }
}
