//! Edits at the cursor, with which a board is built by hand.

use super::Proposal;
use crate::carcassonne::{Board, BoardAnalysis, Move, Side, Spot, Style, moves_at};
use crate::text::counted;
use crate::workspace::View;
use crate::workspace::gate::Intent;

/// Each action rewrites the board, which beyond this would be felt at every move of the cursor.
const MOST_CELLS: usize = 50 * 50;

pub fn proposals(view: &View, analysis: &BoardAnalysis, spot: Spot) -> Vec<Proposal> {
    let (file, board, frame) = (&analysis.file, &analysis.file.board, analysis.file.frame());
    if frame.area() > MOST_CELLS {
        return Vec::new();
    }
    let place_best = |spot: Spot, place: String| {
        let Move { tile, gain, .. } = *moves_at(board, &analysis.spare_for(spot), spot).first()?;
        let title = format!("Place {tile} {place} (+{})", counted(gain, "point"));
        Some(with_board(
            "place-tile",
            title,
            view,
            analysis,
            &board.with(spot, tile),
        ))
    };
    let mut proposals = Vec::new();
    if board.is_taken(spot) {
        for side in Side::ALL {
            if !board.is_taken(spot.beside(side)) {
                proposals.extend(place_best(
                    spot.beside(side),
                    format!("to the {}", side.name()),
                ));
            }
        }
        for turn in board
            .tile(spot)
            .into_iter()
            .flat_map(|tile| tile.turns().skip(1))
        {
            let title = format!("Turn this tile to {turn}");
            proposals.push(with_board(
                "turn-tile",
                title,
                view,
                analysis,
                &board.with(spot, turn),
            ));
        }
        proposals.push(with_board(
            "remove-tile",
            "Remove this tile".into(),
            view,
            analysis,
            &board.without(spot),
        ));
    } else if board.is_empty() || board.touches(spot) {
        proposals.extend(place_best(spot, "here".into()));
    }
    let mut lay_out = |id, title, edits| {
        let proposal = Proposal::new(id, title, &view.source, edits);
        proposals.push(proposal.meaning(Intent::Board(board.clone())));
    };
    for side in Side::ALL {
        let title = match side {
            Side::North => "Add a row above",
            Side::East => "Add a column on the right",
            Side::South => "Add a row below",
            Side::West => "Add a column on the left",
        };
        lay_out(
            "grow-board",
            title,
            file.reframe(view.text(), board, frame.grown(side)),
        );
    }
    if !board.is_empty() && board.frame() != frame {
        lay_out(
            "trim-board",
            "Trim the empty edges",
            file.reframe(view.text(), board, board.frame()),
        );
    }
    if file.style != Style::Standard && !board.is_empty() {
        lay_out(
            "convert-board",
            "Convert to the standard form",
            file.replace(view.text(), board, Style::Standard),
        );
    }
    proposals
}

pub fn with_board(
    id: &'static str,
    title: String,
    view: &View,
    analysis: &BoardAnalysis,
    board: &Board,
) -> Proposal {
    let edits = analysis.file.rewrite(view.text(), board);
    Proposal::new(id, title, &view.source, edits).meaning(Intent::Board(board.clone()))
}
