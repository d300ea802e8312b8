//! All that can be wrong with a board or a tile set. `text/rules.rs` explains the codes.

use thiserror::Error;

use super::{Side, Slip, SlipKind, Spelling, Spelt, Spot, Terrain, Tile, TileError};
use crate::text::{self, Code, Coded, Severity, SizeMismatch, Unread, counted, quoted};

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
    #[error("{}", misfit(*tile, *spot, clashes))]
    EdgeMismatch {
        tile: Spelt,
        spot: Spot,
        clashes: Vec<Clash>,
    },
    #[error("{} at {spot} does not touch the rest of the board by a side", group_of(*tiles))]
    Disconnected { spot: Spot, tiles: usize },
    #[error("the tile set has no {tile}, however it is turned")]
    NotInSet { tile: Spelt, spot: Spot },
    #[error("the tile set has only {in_set} of {tile}, but the board uses {on_board}")]
    TooManyCopies {
        tile: Spelt,
        spot: Spot,
        on_board: usize,
        in_set: usize,
    },
    #[error("the board scores {actual}, not {stated}")]
    WrongScore { stated: usize, actual: usize },
    #[error("expected a number here; the board scores {actual}")]
    MissingScore { actual: usize },
    /// The cause of one or more of the above, of which it names one and takes the code.
    #[error("{}", explanation(choices[0], symptom, *spelling))]
    Slip {
        /// What it may have been, likeliest first. There is at least one.
        choices: Vec<Slip>,
        symptom: Box<Problem>,
        spelling: Spelling,
    },
}

impl Problem {
    /// The cell of a board, if the problem is about the one tile there.
    pub fn tile_spot(&self) -> Option<Spot> {
        match self {
            Problem::BadTile { spot, .. } => *spot,
            Problem::EdgeMismatch { spot, .. }
            | Problem::NotInSet { spot, .. }
            | Problem::TooManyCopies { spot, .. } => Some(*spot),
            Problem::Unread(_)
            | Problem::HeaderRow(_)
            | Problem::Title(_)
            | Problem::StrayCount(_)
            | Problem::DeadEndRoad(_)
            | Problem::CountMismatch { .. }
            | Problem::SizeMismatch(_)
            | Problem::Disconnected { .. }
            | Problem::WrongScore { .. }
            | Problem::MissingScore { .. }
            | Problem::Slip { .. } => None,
        }
    }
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
            Problem::Slip { symptom, .. } => symptom.code(),
        }
    }

    fn severity(&self) -> Severity {
        // In a legal board a slip is only a guess, and the line that disagrees is reported too.
        if matches!(self, Problem::Slip { .. })
            && matches!(self.code(), Code::SizeMismatch | Code::WrongScore)
        {
            return Severity::Info;
        }
        self.code().severity()
    }
}

/// A side that meets another terrain than its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clash {
    pub side: Side,
    pub own: Terrain,
    pub facing: Terrain,
}

fn misfit(tile: Spelt, spot: Spot, clashes: &[Clash]) -> String {
    let mut parts = Vec::new();
    for Clash { side, own, facing } in clashes {
        let subject = if parts.is_empty() {
            format!("the {} side of {tile} at {spot}", side.name())
        } else {
            format!("its {} side", side.name())
        };
        parts.push(format!(
            "{subject} is {} but meets {}",
            own.name(),
            facing.name()
        ));
    }
    parts.join(", and ")
}

fn explanation(Slip { spot, kind }: Slip, symptom: &Problem, spelling: Spelling) -> String {
    let spelt = |tile: Tile| spelling.spelt(tile);
    let row = spot.row + 1;
    let cause = match kind {
        // What is wrong with one tile is its own cause.
        SlipKind::Turned(tile) => {
            return format!("{symptom}; should this tile be turned to {}?", spelt(tile));
        }
        SlipKind::Mistyped(Some(tile)) => {
            return format!("{symptom}; did you mean {} here?", spelt(tile));
        }
        SlipKind::Mistyped(None) => return format!("{symptom}; did you mean an empty cell?"),
        // The text shows these, whatever else follows from them.
        SlipKind::Split(tile) => {
            return format!(
                "the tile {} is split in two; write it as one word",
                spelt(tile)
            );
        }
        SlipKind::Joined { .. } => return "two cells have run together; set them apart".into(),
        SlipKind::Blank(tile) | SlipKind::LeftOut(Some(tile)) => {
            format!(
                "a tile seems to be missing at {spot}, perhaps {}",
                spelt(tile)
            )
        }
        SlipKind::LeftOut(None) => format!("an empty cell seems to be missing at {spot}"),
        SlipKind::Twice => format!("the tile at {spot} seems to be typed twice"),
        SlipKind::Extra => format!("the cell at {spot} seems to be one too many"),
        SlipKind::Swapped => format!("the cell at {spot} and the next seem to be swapped"),
        SlipKind::RowTwice => format!("row {row} seems to be typed twice"),
        SlipKind::RowsSwapped => format!("row {row} and the next seem to be swapped"),
        SlipKind::RowBroken => format!("row {row} seems to go on in the next line"),
        SlipKind::RowsJoined => format!("a new row seems to start at {spot}"),
    };
    format!("{cause}: {symptom}")
}

fn group_of(tiles: usize) -> String {
    if tiles == 1 {
        "the tile".into()
    } else {
        format!("the group of {tiles} tiles")
    }
}
