//! Quick fixes in boards and tile sets.

use super::Proposal;
use super::board::with_board;
use crate::carcassonne::{
    BoardAnalysis, Clash, Problem, Spot, Tile, TileSet, moves_at, nearest_tiles,
};
use crate::ops::tidy::Statement;
use crate::text::Span;
use crate::workspace::View;

const MOST_CHOICES: usize = 3;

pub fn proposals(
    view: &View,
    analysis: &BoardAnalysis,
    problem: &Problem,
    span: Span,
) -> Vec<Proposal> {
    match problem {
        Problem::SizeMismatch(_) => vec![Proposal::correcting(view, Statement::Size)],
        Problem::CountMismatch { .. } => vec![Proposal::correcting(view, Statement::Count)],
        Problem::WrongScore { .. } | Problem::MissingScore { .. } => {
            vec![Proposal::correcting(view, Statement::Score).last_resort()]
        }
        Problem::BadTile { typed, spot, .. } => match spot {
            Some(spot) => respell_on_board(view, analysis, typed, *spot),
            None => respell_in_set(view, analysis, typed, span),
        },
        Problem::EdgeMismatch { spot, clashes, .. } => make_fit(view, analysis, *spot, clashes),
        &Problem::NotInSet { tile, spot } | &Problem::TooManyCopies { tile, spot, .. } => {
            let mut proposals = swaps(view, analysis, spot);
            proposals.extend(add_to_set(view, analysis, tile));
            proposals
        }
        Problem::Unread(_)
        | Problem::HeaderRow(_)
        | Problem::Title(_)
        | Problem::StrayCount(_)
        | Problem::DeadEndRoad(_)
        | Problem::Disconnected { .. } => Vec::new(),
    }
}

fn respell_in_set(view: &View, analysis: &BoardAnalysis, typed: &str, span: Span) -> Vec<Proposal> {
    let change = |tile| {
        let edit = analysis.set_file.replace_tile(view.text(), span, tile);
        Proposal::new(
            "respell-tile",
            format!("Change to {tile}"),
            &view.source,
            [edit],
        )
    };
    let nearest = nearest_tiles(typed).into_iter();
    nearest.take(MOST_CHOICES).map(change).collect()
}

fn respell_on_board(
    view: &View,
    analysis: &BoardAnalysis,
    typed: &str,
    spot: Spot,
) -> Vec<Proposal> {
    let (board, spare) = (&analysis.file.board, analysis.spare_for(spot));
    let mut nearest = nearest_tiles(typed);
    nearest.sort_by_key(|&tile| (!board.fits(spot, tile), spare.count(tile) == 0));
    let change = |tile| {
        with_board(
            "respell-tile",
            format!("Change to {tile}"),
            view,
            analysis,
            &board.with(spot, tile),
        )
    };
    nearest.into_iter().take(MOST_CHOICES).map(change).collect()
}

fn make_fit(view: &View, analysis: &BoardAnalysis, spot: Spot, clashes: &[Clash]) -> Vec<Proposal> {
    let board = &analysis.file.board;
    let mut proposals = Vec::new();
    for turn in fitting_turns(analysis, spot) {
        let title = format!("Turn to {turn}");
        proposals.push(with_board(
            "turn-tile",
            title,
            view,
            analysis,
            &board.with(spot, turn),
        ));
    }
    // Either of two tiles may be the wrong one.
    for other in clashes.iter().map(|clash| spot.beside(clash.side)) {
        for turn in fitting_turns(analysis, other) {
            let title = format!("Turn the tile at {other} to {turn}");
            proposals.push(with_board(
                "turn-neighbour",
                title,
                view,
                analysis,
                &board.with(other, turn),
            ));
        }
    }
    proposals.extend(swaps(view, analysis, spot));
    proposals.push(with_board(
        "remove-tile",
        "Remove the tile".into(),
        view,
        analysis,
        &board.without(spot),
    ));
    proposals
}

fn fitting_turns(analysis: &BoardAnalysis, spot: Spot) -> impl Iterator<Item = Tile> {
    let board = &analysis.file.board;
    let turns = board.tile(spot).into_iter().flat_map(Tile::turns);
    turns.filter(move |&turn| board.fits(spot, turn))
}

/// For the best spare tiles of other kinds that fit in a tile's place.
fn swaps(view: &View, analysis: &BoardAnalysis, spot: Spot) -> Vec<Proposal> {
    let board = &analysis.file.board;
    let mut kinds: Vec<Tile> = board.tile(spot).map(Tile::kind).into_iter().collect();
    let mut proposals = Vec::new();
    for candidate in moves_at(&board.without(spot), &analysis.spare_for(spot), spot) {
        let tile = candidate.tile;
        if proposals.len() < MOST_CHOICES && !kinds.contains(&tile.kind()) {
            kinds.push(tile.kind());
            let title = format!("Swap for the spare {tile}");
            proposals.push(with_board(
                "swap-tile",
                title,
                view,
                analysis,
                &board.with(spot, tile),
            ));
        }
    }
    proposals
}

fn add_to_set(view: &View, analysis: &BoardAnalysis, tile: Tile) -> Option<Proposal> {
    let set = view.list_file()?;
    let lacking = TileSet::on(&analysis.file.board).minus(&analysis.set_file.set);
    let edits = analysis
        .set_file
        .add_copies(&set.text, tile, lacking.count(tile));
    Some(
        Proposal::new(
            "add-to-set",
            format!("Add {tile} to the tile set"),
            set,
            edits,
        )
        .last_resort(),
    )
}
