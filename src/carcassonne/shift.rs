//! The best single move of a tile that lies on the board already.

use std::cmp::Reverse;

use super::score::gain;
use super::{Board, Spot, Tile};

/// The work grows with the square of the tiles, and an editor asks after each change.
const MOST_TILES: usize = 300;

/// A tile is lifted, and laid again in any turn, perhaps in the same cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub from: Spot,
    pub to: Spot,
    /// As it lies afterwards.
    pub tile: Tile,
}

impl Shift {
    pub fn applied(self, board: &Board) -> Board {
        let mut board = board.without(self.from);
        board.lay(self.to, self.tile);
        board
    }
}

#[derive(Clone, Copy, Debug)]
pub struct BestShift {
    pub shift: Shift,
    pub gain: usize,
}

/// `None` if no such move gains anything, or the board is too large, or its tiles do not all fit and connect.
pub fn best_shift(board: &Board) -> Option<BestShift> {
    let is_whole = |board: &Board| board.groups().len() == 1;
    if board.len() > MOST_TILES || !board.is_settled() || !is_whole(board) {
        return None;
    }
    let (mut rest, frontier) = (board.clone(), board.frontier());
    let mut gaining = Vec::new();
    for (from, lifted) in board.tiles() {
        rest.lift(from);
        let lost = gain(&rest, from, lifted);
        let places = frontier.iter().filter(|&&to| rest.touches(to));
        for &to in [&from].into_iter().chain(places) {
            for tile in lifted.turns().filter(|&turn| rest.fits(to, turn)) {
                let gain = gain(&rest, to, tile).saturating_sub(lost);
                let shift = Shift { from, to, tile };
                gaining.extend((gain > 0).then_some(BestShift { shift, gain }));
            }
        }
        rest.lay(from, lifted);
    }
    gaining.sort_by_key(|found| (Reverse(found.gain), found.shift.from != found.shift.to));
    (gaining.into_iter()).find(|found| is_whole(&found.shift.applied(board)))
}
