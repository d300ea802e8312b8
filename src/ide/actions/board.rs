//! Edits at the cursor, with which a board is built by hand.

use super::board_edit::{Editing, Whose};
use super::{Action, ActionKind, Proposal};
use crate::carcassonne::{
    BestShift, BoardAnalysis, Move, Shift, Side, Spot, Style, Tile, moves_at,
};
use crate::text::counted;
use crate::workspace::View;
use crate::workspace::gate::Intent;

/// Each action rewrites the board, which beyond this would be felt at every move of the cursor.
const MOST_CELLS: usize = 50 * 50;

pub fn proposals(view: &View, analysis: &BoardAnalysis, spot: Option<Spot>) -> Vec<Proposal> {
    if analysis.file.frame().area() > MOST_CELLS {
        return Vec::new();
    }
    let editing = Editing { view, analysis };
    let Some(spot) = spot else {
        return Vec::from_iter(best_single_move(editing));
    };
    let mut proposals = Vec::new();
    if editing.board().is_taken(spot) {
        for side in Side::ALL {
            let place = format!("to the {}", side.name());
            proposals.extend(place_best(editing, spot.beside(side), &place));
        }
        proposals.extend(best_single_move(editing));
        proposals.extend(editing.turns(spot, Whose::Own, |_| true));
        proposals.push(editing.remove(spot));
    } else {
        proposals.extend(place_best(editing, spot, "here"));
        proposals.extend(best_single_move(editing));
    }
    proposals.extend(layouts(editing));
    proposals
}

/// Each spare tile that fits an empty cell, in each turn and best first, with the action that lays it.
pub fn moves(view: &View, spot: Spot) -> Vec<(Tile, Action)> {
    let Some(analysis) = view.carcassonne() else {
        return Vec::new();
    };
    let editing = Editing { view, analysis };
    if !view.holds_grid()
        || analysis.file.frame().area() > MOST_CELLS
        || editing.board().is_taken(spot)
    {
        return Vec::new();
    }
    let laying = |Move { tile, gain, .. }| {
        let title = format!("{} (+{})", editing.spelt(tile), counted(gain, "point"));
        let proposal = editing.lay("place-tile", title, spot, tile);
        Some((tile, proposal.action(view, ActionKind::Rewrite)?))
    };
    let moves = moves_at(editing.board(), &analysis.spare_for(spot), spot);
    moves.into_iter().filter_map(laying).collect()
}

fn place_best(editing: Editing, spot: Spot, place: &str) -> Option<Proposal> {
    if editing.board().is_taken(spot) {
        return None;
    }
    let moves = moves_at(editing.board(), &editing.analysis.spare_for(spot), spot);
    let Move { tile, gain, .. } = *moves.first()?;
    let title = format!(
        "Place {} {place} (+{})",
        editing.spelt(tile),
        counted(gain, "point")
    );
    Some(editing.lay("place-tile", title, spot, tile))
}

fn best_single_move(editing: Editing) -> Option<Proposal> {
    let BestShift { shift, gain } = editing.analysis.best_shift()?;
    let Shift { from, to, tile } = shift;
    let (tile, gain) = (editing.spelt(tile), counted(gain, "point"));
    let title = if from == to {
        format!("Best move: turn the tile at {from} to {tile} (+{gain})")
    } else {
        format!("Best move: lay the tile at {from} as {tile} at {to} (+{gain})")
    };
    Some(editing.change("best-move", title, shift.applied(editing.board())))
}

/// Those that leave the tiles as they are.
fn layouts(editing: Editing) -> Vec<Proposal> {
    let Editing { view, analysis } = editing;
    let (file, board, frame) = (&analysis.file, editing.board(), analysis.file.frame());
    let mut proposals = Vec::new();
    for side in Side::ALL {
        let title = match side {
            Side::North => "Add a row above",
            Side::East => "Add a column on the right",
            Side::South => "Add a row below",
            Side::West => "Add a column on the left",
        };
        proposals.push(editing.reframe("grow-board", title, board.clone(), frame.grown(side)));
    }
    if !board.is_empty() && board.frame() != frame {
        proposals.push(editing.reframe(
            "trim-board",
            "Trim the empty edges",
            board.clone(),
            board.frame(),
        ));
    }
    if file.style != Style::Standard && !board.is_empty() {
        let edits = file.replace(view.text(), board, Style::Standard);
        let convert = Proposal::new(
            "convert-board",
            "Convert to the standard form",
            &view.source,
            edits,
        );
        proposals.push(convert.meaning(Intent::Board(board.clone())));
    }
    proposals
}
