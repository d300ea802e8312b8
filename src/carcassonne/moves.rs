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

#[cfg(feature = "interactive")]
#[derive(Debug, thiserror::Error, PartialEq, Eq)]
pub enum IllegalMove {
    #[error("there is no spare {0}, in any turn")]
    NotSpare(Tile),
    #[error("{0} holds a tile already")]
    Taken(Spot),
    #[error("{0} does not touch the board by a side")]
    Apart(Spot),
    #[error("the {} side of {tile} is {}, and does not match the tile at {}{}", side.name(), tile.side(*side).name(), spot.beside(*side),
        fitting_turn.map_or(String::new(), |turn| format!("; turned to {turn} it fits")))]
    Mismatch {
        spot: Spot,
        tile: Tile,
        side: super::Side,
        fitting_turn: Option<Tile>,
    },
}

#[cfg(feature = "interactive")]
pub fn check_move(
    board: &Board,
    spare: &TileSet,
    spot: Spot,
    tile: Tile,
) -> Result<(), IllegalMove> {
    if spare.count(tile) == 0 {
        return Err(IllegalMove::NotSpare(tile));
    }
    if board.is_taken(spot) {
        return Err(IllegalMove::Taken(spot));
    }
    if !board.is_empty() && !board.touches(spot) {
        return Err(IllegalMove::Apart(spot));
    }
    let Some(side) = board.mismatches(spot, tile).next() else {
        return Ok(());
    };
    let fitting_turn = tile.turns().find(|&turn| board.fits(spot, turn));
    Err(IllegalMove::Mismatch {
        spot,
        tile,
        side,
        fitting_turn,
    })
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
