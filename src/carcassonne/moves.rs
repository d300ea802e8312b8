//! The tiles that can be laid next, for completion, actions and the game's hints.

use super::score::gain;
use super::{Board, Spot, Tile, TileSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub spot: Spot,
    pub tile: Tile,
    pub gain: usize,
}

/// Each distinct turn of a spare tile that fits an empty cell, best gain first.
pub fn moves_at(board: &Board, spare: &TileSet, spot: Spot) -> Vec<Move> {
    let fitting = spare
        .kinds()
        .flat_map(|(kind, _)| kind.turns())
        .filter(|&tile| board.fits(spot, tile));
    let mut moves: Vec<Move> = fitting
        .map(|tile| Move {
            spot,
            tile,
            gain: gain(board, spot, tile),
        })
        .collect();
    moves.sort_by_key(|candidate| (std::cmp::Reverse(candidate.gain), candidate.tile));
    moves
}

/// The legal move that gains most at once.
#[cfg(any(test, feature = "interactive"))]
pub fn best_move(board: &Board, spare: &TileSet) -> Option<Move> {
    let best_at = |spot| moves_at(board, spare, spot).first().copied();
    board
        .frontier()
        .into_iter()
        .filter_map(best_at)
        .min_by_key(|candidate| std::cmp::Reverse(candidate.gain))
}
