//! Tries every board, when there are so few spare tiles that this is quick. The result is a proof.

use crate::base::Budget;
use crate::carcassonne::score::gain;
use crate::carcassonne::{Board, Side, Spot, Tile, TileSet};

const MOST_TILES: usize = 6;
const MOST_STEPS: usize = 200_000;
/// The share of the time that it may take from the ordinary search.
const TIME_SHARE: f64 = 0.3;

/// `None` if there were too many boards to try.
pub fn best(placed: &Board, spare: &TileSet, budget: &Budget) -> Option<Board> {
    if spare.len() > MOST_TILES {
        return None;
    }
    let budget = budget.part(TIME_SHARE);
    let (board, spare) = (placed.clone(), spare.kinds().collect());
    let mut walk = Walk {
        best: (0, placed.clone()),
        board,
        spare,
        offered: Vec::new(),
        steps: 0,
        budget,
    };
    if !placed.is_empty() {
        walk.offered = placed.frontier();
        walk.extend(0, 0)?;
        return Some(walk.best.1);
    }
    // Any board can be turned and shifted to put its first kind of tile, unturned, at the origin.
    walk.offered = vec![Spot::default()];
    for kind in 0..walk.spare.len() {
        walk.lay(0, kind, walk.spare[kind].0, 0)?;
        walk.spare[kind].1 = 0;
    }
    Some(walk.best.1)
}

/// Redelmeier's enumeration: a cell that was offered and passed over stays empty, so no board comes twice.
struct Walk {
    board: Board,
    spare: Vec<(Tile, usize)>,
    offered: Vec<Spot>,
    /// The most points gained, and the board.
    best: (usize, Board),
    steps: usize,
    budget: Budget,
}

impl Walk {
    fn extend(&mut self, first_offer: usize, gained: usize) -> Option<()> {
        if gained > self.best.0 || self.best.1.is_empty() {
            self.best = (gained, self.board.clone());
        }
        for kind in 0..self.spare.len() {
            let (tile, left) = self.spare[kind];
            for offer in (first_offer..self.offered.len()).filter(|_| left > 0) {
                for turn in tile.turns() {
                    if self.board.fits(self.offered[offer], turn) {
                        self.lay(offer, kind, turn, gained)?;
                    }
                }
            }
        }
        Some(())
    }

    fn lay(&mut self, offer: usize, kind: usize, tile: Tile, gained: usize) -> Option<()> {
        self.steps += 1;
        if self.steps > MOST_STEPS || (self.steps.is_multiple_of(64) && self.budget.is_spent()) {
            return None;
        }
        let (spot, known) = (self.offered[offer], self.offered.len());
        let gained = gained + gain(&self.board, spot, tile);
        let is_new = |&other: &Spot| !self.board.is_taken(other) && !self.board.touches(other);
        let beside = Side::ALL.map(|side| spot.beside(side)).into_iter();
        let new: Vec<Spot> = beside.filter(is_new).collect();
        self.offered.extend(new);
        self.board.lay(spot, tile);
        self.spare[kind].1 -= 1;
        self.extend(offer + 1, gained)?;
        self.spare[kind].1 += 1;
        self.board.lift(spot);
        self.offered.truncate(known);
        Some(())
    }
}
