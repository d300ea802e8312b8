//! Quick fixes in boards and tile sets.

use std::sync::Arc;

use super::Proposal;
use super::board::with_board;
use crate::carcassonne::{BoardAnalysis, Spot, Tile, TileSet, moves_at, nearest_tiles};
use crate::text::{Code, Diagnostic, Edit};
use crate::workspace::{Source, View};

const MOST_CHOICES: usize = 3;

pub fn proposals(view: &View, analysis: &BoardAnalysis, diagnostic: &Diagnostic) -> Vec<Proposal> {
    let (text, board) = (view.text(), &analysis.file.board);
    if !view.holds_grid() {
        let is_tile = diagnostic.code == Code::BadTile
            && analysis
                .set_file
                .entries
                .iter()
                .any(|entry| entry.span == diagnostic.span);
        let nearest = is_tile
            .then(|| nearest_tiles(diagnostic.span.of(text)))
            .into_iter()
            .flatten()
            .take(MOST_CHOICES);
        return nearest
            .map(|tile| {
                Proposal::new(
                    format!("Change to {tile}"),
                    &view.source,
                    [Edit::new(
                        diagnostic.span,
                        analysis.set_file.spell(text, tile),
                    )],
                )
            })
            .collect();
    }
    let Some(spot) = analysis.file.spot_at(text, diagnostic.span.start) else {
        return Vec::new();
    };
    let lay = |title: &str, tile: Tile| {
        with_board(
            view,
            analysis,
            format!("{title} {tile}"),
            &board.with(spot, tile),
        )
    };
    let swaps = || {
        swaps(analysis, spot)
            .into_iter()
            .map(|tile| lay("Swap for the spare", tile))
    };
    match (diagnostic.code, board.tile(spot)) {
        (Code::BadTile, _) => {
            let (mut nearest, spare) = (
                nearest_tiles(diagnostic.span.of(text)),
                analysis.spare_for(spot),
            );
            nearest.sort_by_key(|&tile| (!board.fits(spot, tile), spare.count(tile) == 0));
            nearest
                .into_iter()
                .take(MOST_CHOICES)
                .map(|tile| lay("Change to", tile))
                .collect()
        }
        (Code::EdgeMismatch, Some(tile)) => {
            let turns = fitting_turns(analysis, spot).map(|turn| lay("Turn to", turn));
            // Either of two tiles may be the wrong one.
            let others = board.mismatches(spot, tile).map(|side| spot.beside(side));
            let of_others = others.flat_map(|other| {
                fitting_turns(analysis, other).map(move |turn| {
                    with_board(
                        view,
                        analysis,
                        format!("Turn the tile at {other} to {turn}"),
                        &board.with(other, turn),
                    )
                })
            });
            turns
                .chain(of_others)
                .chain(swaps())
                .chain([with_board(
                    view,
                    analysis,
                    "Remove the tile".into(),
                    &board.without(spot),
                )])
                .collect()
        }
        (Code::TileNotAvailable, Some(tile)) => {
            let add = |set: &Arc<Source>| {
                let lacking = TileSet::on(board).minus(&analysis.set_file.set).count(tile);
                Proposal::new(
                    format!("Add {tile} to the tile set"),
                    set,
                    analysis.set_file.add_copies(&set.text, tile, lacking),
                )
            };
            swaps().chain(view.list_file().map(add)).collect()
        }
        _ => Vec::new(),
    }
}

fn fitting_turns(analysis: &BoardAnalysis, spot: Spot) -> impl Iterator<Item = Tile> {
    analysis
        .file
        .board
        .tile(spot)
        .into_iter()
        .flat_map(Tile::turns)
        .filter(move |&turn| analysis.file.board.fits(spot, turn))
}

/// The best spare tiles of another kind that fit in a tile's place.
fn swaps(analysis: &BoardAnalysis, spot: Spot) -> Vec<Tile> {
    let mut kinds: Vec<Tile> = analysis
        .file
        .board
        .tile(spot)
        .map(Tile::kind)
        .into_iter()
        .collect();
    let is_new = |tile: &Tile| {
        kinds.push(tile.kind());
        kinds.iter().filter(|&&kind| kind == tile.kind()).count() == 1
    };
    let moves = moves_at(
        &analysis.file.board.without(spot),
        &analysis.spare_for(spot),
        spot,
    );
    moves
        .into_iter()
        .map(|candidate| candidate.tile)
        .filter(is_new)
        .take(MOST_CHOICES)
        .collect()
}
