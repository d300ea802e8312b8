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
    let best_at = |spot: Spot, place: String| {
        let Move { tile, gain, .. } = *moves_at(board, &analysis.spare_for(spot), spot).first()?;
        Some(with_board(
            view,
            analysis,
            format!("Place {tile} {place} (+{})", counted(gain, "point")),
            &board.with(spot, tile),
        ))
    };
    let mut proposals = Vec::new();
    if board.is_taken(spot) {
        let free = Side::ALL
            .into_iter()
            .filter(|&side| !board.is_taken(spot.beside(side)));
        proposals.extend(
            free.filter_map(|side| best_at(spot.beside(side), format!("to the {}", side.name()))),
        );
        let turns = board
            .tile(spot)
            .into_iter()
            .flat_map(|tile| tile.turns().skip(1));
        proposals.extend(turns.map(|turn| {
            with_board(
                view,
                analysis,
                format!("Turn this tile to {turn}"),
                &board.with(spot, turn),
            )
        }));
        proposals.push(with_board(
            view,
            analysis,
            "Remove this tile".into(),
            &board.without(spot),
        ));
    } else if board.is_empty() || board.touches(spot) {
        proposals.extend(best_at(spot, "here".into()));
    }
    let reframed = |title: &str, frame| {
        Proposal::new(title, &view.source, file.reframe(view.text(), board, frame))
            .meaning(Intent::Board(board.clone()))
    };
    let titles = [
        "Add a row above",
        "Add a column on the right",
        "Add a row below",
        "Add a column on the left",
    ];
    proposals.extend(Side::ALL.map(|side| reframed(titles[side as usize], frame.grown(side))));
    if !board.is_empty() && board.frame() != frame {
        proposals.push(reframed("Trim the empty edges", board.frame()));
    }
    if file.style != Style::Standard && !board.is_empty() {
        proposals.push(
            Proposal::new(
                "Convert to the standard form",
                &view.source,
                file.replace(view.text(), board, Style::Standard),
            )
            .meaning(Intent::Board(board.clone())),
        );
    }
    proposals
}

pub fn with_board(view: &View, analysis: &BoardAnalysis, title: String, board: &Board) -> Proposal {
    Proposal::new(
        title,
        &view.source,
        analysis.file.rewrite(view.text(), board),
    )
    .meaning(Intent::Board(board.clone()))
}
