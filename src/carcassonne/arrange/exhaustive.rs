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
    let spare = spare.kinds().map(|(tile, left)| Spare { tile, left });
    let mut walk = Walk {
        best: placed.clone(),
        most_gained: 0,
        board: placed.clone(),
        spare: spare.collect(),
        offered: Vec::new(),
        steps: 0,
        budget,
    };
    if !placed.is_empty() {
        walk.offered = placed.frontier();
        walk.extend(0, 0)?;
        return Some(walk.best);
    }
    // Any board can be turned and shifted to put its first kind of tile, unturned, at the origin.
    walk.offered = vec![Spot::default()];
    for kind in 0..walk.spare.len() {
        walk.lay(0, kind, walk.spare[kind].tile, 0)?;
        walk.spare[kind].left = 0;
    }
    Some(walk.best)
}

#[derive(Clone, Copy)]
struct Spare {
    tile: Tile,
    left: usize,
}

/// Redelmeier's enumeration: a cell that was offered and passed over stays empty, so no board comes twice.
struct Walk {
    board: Board,
    spare: Vec<Spare>,
    offered: Vec<Spot>,
    best: Board,
    /// The points that `best` adds to the placed tiles.
    most_gained: usize,
    steps: usize,
    budget: Budget,
}

impl Walk {
    fn extend(&mut self, first_offer: usize, gained: usize) -> Option<()> {
        if gained > self.most_gained || self.best.is_empty() {
            self.most_gained = gained;
            self.best = self.board.clone();
        }
        for kind in 0..self.spare.len() {
            let Spare { tile, left } = self.spare[kind];
            if left == 0 {
                continue;
            }
            for offer in first_offer..self.offered.len() {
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
        self.spare[kind].left -= 1;
        self.extend(offer + 1, gained)?;
        self.spare[kind].left += 1;
        self.board.lift(spot);
        self.offered.truncate(known);
        Some(())
    }
}
