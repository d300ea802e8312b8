//! The quick fixes that undo a slip in a board.

use super::Proposal;
use super::board_edit::{Editing, Whose};
use crate::carcassonne::{Slip, SlipKind, Spot};
use crate::workspace::gate::Intent;

/// `marked` is the cell that the user is looking at. A title names any other.
pub fn undo(editing: Editing, slip: Slip, marked: Option<Spot>) -> Proposal {
    let Slip { spot, kind } = slip;
    let whose = if marked == Some(spot) {
        Whose::Own
    } else {
        Whose::Neighbours
    };
    let the = |noun: &str| match whose {
        Whose::Own => format!("this {noun}"),
        Whose::Neighbours => format!("the {noun} at {spot}"),
    };
    let row = spot.row + 1;
    let (id, title) = match kind {
        SlipKind::Turned(tile) => return editing.turn(spot, whose, tile),
        SlipKind::Mistyped(Some(tile)) => (
            "respell-tile",
            format!("Change {} to {}", the("tile"), editing.spelt(tile)),
        ),
        SlipKind::Mistyped(None) => ("remove-tile", format!("Empty {}", the("cell"))),
        SlipKind::Blank(tile) => (
            "place-tile",
            format!("Place {} at {spot}", editing.spelt(tile)),
        ),
        SlipKind::LeftOut(Some(tile)) => (
            "insert-cell",
            format!("Insert {} at {spot}", editing.spelt(tile)),
        ),
        SlipKind::LeftOut(None) => ("insert-cell", format!("Insert an empty cell at {spot}")),
        SlipKind::Twice | SlipKind::Extra => (
            "delete-cell",
            format!("Delete {} and close the gap", the("cell")),
        ),
        SlipKind::Split(tile) => (
            "join-cells",
            format!("Join the halves of {}", editing.spelt(tile)),
        ),
        SlipKind::Joined { .. } => ("split-cell", format!("Split {} in two", the("cell"))),
        SlipKind::Swapped => ("swap-cells", format!("Swap {} with the next", the("cell"))),
        SlipKind::RowTwice => ("delete-row", format!("Delete row {row}")),
        SlipKind::RowsSwapped => ("swap-rows", format!("Swap rows {row} and {}", row + 1)),
        SlipKind::RowBroken => ("join-rows", format!("Join rows {row} and {}", row + 1)),
        SlipKind::RowsJoined => ("split-row", format!("Start a new row at {spot}")),
    };
    let (board, frame) = slip.undone(&editing.analysis.file);
    if kind == SlipKind::RowsSwapped {
        let edits = editing
            .analysis
            .file
            .swap_rows(editing.view.text(), spot.row as usize);
        return Proposal::new(id, title, &editing.view.source, edits).meaning(Intent::Board(board));
    }
    editing.reframe(id, title, board, frame)
}
