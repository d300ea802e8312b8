//! A slip of the hand on a board, as data. `trace` finds it.

use super::{Spot, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The first cell that it concerns.
    pub spot: Spot,
    pub kind: SlipKind,
}

/// What the hand did, with what it meant. `None` is an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlipKind {
    Turned(Tile),
    Mistyped(Option<Tile>),
    /// The cell is empty in place of this tile.
    Blank(Tile),
    /// The rest of the row lies one cell too far west.
    LeftOut(Option<Tile>),
    /// The tile repeats the one before it.
    Twice,
    /// The rest of the row lies one cell too far east.
    Extra,
    /// This cell and the next are the halves of one tile.
    Split(Tile),
    Joined {
        first: Option<Tile>,
        second: Option<Tile>,
        /// How many cells the two are read as. With fixed widths they may still reach into the next.
        cells: usize,
    },
    /// With the next cell.
    Swapped,
    /// The row repeats the one above it.
    RowTwice,
    /// With the next row.
    RowsSwapped,
    /// The row goes on in the next line.
    RowBroken,
    /// The next row starts at this cell.
    RowsJoined,
}

impl SlipKind {
    /// The tile that its undoing writes.
    pub(super) fn tile(self) -> Option<Tile> {
        use SlipKind::*;
        match self {
            Turned(tile) | Blank(tile) | Split(tile) => Some(tile),
            Mistyped(meant) | LeftOut(meant) => meant,
            Twice
            | Extra
            | Joined { .. }
            | Swapped
            | RowTwice
            | RowsSwapped
            | RowBroken
            | RowsJoined => None,
        }
    }

    pub(super) fn extent(self) -> Extent {
        use SlipKind::*;
        match self {
            Turned(_) | Mistyped(_) => Extent::Tile,
            Blank(_) | LeftOut(_) | Twice | Extra | Joined { .. } => Extent::Cell,
            Split(_) | Swapped => Extent::TwoCells,
            RowTwice | RowsSwapped | RowBroken | RowsJoined => Extent::Rows,
        }
    }
}

/// How much of the text a slip concerns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    /// The letters of one tile.
    Tile,
    Cell,
    TwoCells,
    Rows,
}
