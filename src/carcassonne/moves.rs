//! The tiles that can be laid next, for completion, actions and the game's hints.

use std::collections::BTreeSet;

use super::score::gain;
use super::{Board, Side, Spot, Tile, TileSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub spot: Spot,
    pub tile: Tile,
    pub gain: usize,
}

/// A stray group of more tiles is not tried in other places.
const LARGEST_TO_MOVE: usize = 100;
const MOST_PLACES_TO_TRY: usize = 1000;

/// The legal moves at an empty cell: each distinct turn of a spare tile that fits, best gain first.
pub fn moves_at(board: &Board, spare: &TileSet, spot: Spot) -> Vec<Move> {
    if !board.is_in_reach(spot) {
        return Vec::new();
    }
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

/// The ways to lay a stray group against the largest, nearest first: each as its tiles, in the group's order. A lone
/// tile may also turn.
pub fn new_places(board: &Board, group: &[Spot]) -> impl Iterator<Item = Vec<(Spot, Tile)>> {
    let rest = board.without_all(group);
    let tiles: Option<Vec<(Spot, Tile)>> = group
        .iter()
        .map(|&spot| Some((spot, board.tile(spot)?)))
        .collect();
    let tiles = tiles
        .filter(|tiles| tiles.len() <= LARGEST_TO_MOVE)
        .unwrap_or_default();
    let mut shifts = BTreeSet::new();
    let largest = rest.groups().into_iter().next().unwrap_or_default();
    for free in largest
        .iter()
        .flat_map(|spot| Side::ALL.map(|side| spot.beside(side)))
    {
        if !rest.is_taken(free) {
            for (spot, _) in &tiles {
                let (rows, columns) = (free.row - spot.row, free.column - spot.column);
                shifts.insert((rows.abs() + columns.abs(), rows, columns));
            }
        }
    }
    let nearest = shifts.into_iter().take(MOST_PLACES_TO_TRY);
    nearest.filter_map(move |(_, rows, columns)| {
        let lay = |&(old, tile): &(Spot, Tile)| {
            let spot = old.shifted(rows, columns);
            let turns = if tiles.len() == 1 { Side::ALL.len() } else { 1 };
            let tile = tile
                .turns()
                .take(turns)
                .find(|&turn| rest.fits(spot, turn))?;
            (!rest.is_taken(spot)).then_some((spot, tile))
        };
        tiles.iter().map(lay).collect()
    })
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
    #[error("{0} holds no tile")]
    Empty(Spot),
    #[error("the tile at {spot} is {own}, and cannot be turned to {tile}")]
    NotATurn { spot: Spot, own: Tile, tile: Tile },
    #[error("without the tile at {0}, the board would fall apart")]
    Splits(Spot),
    #[error("the {} side of {tile} is {}, and does not match the tile at {}{}", side.name(), tile.side(*side).name(), spot.beside(*side),
        fitting_turn.map_or(String::new(), |turn| format!("; turned to {turn} it fits")))]
    Mismatch {
        spot: Spot,
        tile: Tile,
        side: Side,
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
    if !board.is_in_reach(spot) {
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

#[cfg(feature = "interactive")]
pub fn check_shift(board: &Board, shift: super::Shift) -> Result<(), IllegalMove> {
    let (spot, tile) = (shift.from, shift.tile);
    let own = board.tile(spot).ok_or(IllegalMove::Empty(spot))?;
    if own.kind() != tile.kind() {
        return Err(IllegalMove::NotATurn { spot, own, tile });
    }
    check_move(&board.without(spot), &only(own), shift.to, tile)?;
    if shift.applied(board).groups().len() > 1 {
        return Err(IllegalMove::Splits(spot));
    }
    Ok(())
}

/// Each legal move of a spare tile, in any turn, best gain first.
#[cfg(feature = "interactive")]
pub fn places_for(board: &Board, spare: &TileSet, tile: Tile) -> Result<Vec<Move>, IllegalMove> {
    if spare.count(tile) == 0 {
        return Err(IllegalMove::NotSpare(tile));
    }
    let at = |spot| moves_at(board, &only(tile), spot);
    let mut moves: Vec<Move> = board.frontier().into_iter().flat_map(at).collect();
    moves.sort_by_key(|candidate| std::cmp::Reverse(candidate.gain));
    Ok(moves)
}

#[cfg(feature = "interactive")]
fn only(tile: Tile) -> TileSet {
    TileSet::from_iter([(tile, 1)])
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
