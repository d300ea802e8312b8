//! The search for the best board. `docs/search.md` explains the method.

mod anneal;
mod blocks;
mod canvas;
mod cycles;
mod exhaustive;
mod faces;

use std::num::NonZero;

use super::{Board, Score, TileSet, bound};
use crate::base::Budget;
use crate::host::HostRef;

const MOST_THREADS: usize = 256;
/// More spare tiles than this are arranged in blocks.
const MOST_AT_ONCE: usize = 300;
/// The search keeps an array of all the cells around the placed tiles, up to this many.
const LARGEST_CANVAS: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub seed: u64,
    pub threads: usize,
}

impl Search {
    /// By default, a fresh seed and all cores.
    pub fn new(host: HostRef, seed: Option<u64>, threads: Option<NonZero<usize>>) -> Search {
        let threads = threads.map_or_else(|| host.cores(), NonZero::get);
        Search {
            seed: seed.unwrap_or_else(|| host.fresh_seed()),
            threads: threads.min(MOST_THREADS),
        }
    }
}

#[derive(Debug)]
pub struct Arrangement {
    pub board: Board,
    pub total: usize,
    /// No board of the set scores more.
    pub bound: usize,
}

impl Arrangement {
    pub fn is_optimal(&self) -> bool {
        self.total == self.bound
    }
}

/// The best board found that keeps the tiles of `placed`, which must be a legal board of the set.
pub fn arrange(set: &TileSet, placed: &Board, search: Search, budget: &Budget) -> Arrangement {
    let spare = set.spare(placed);
    let mut bound = bound(set);
    let board = if let Some(best) = exhaustive::best(placed, &spare, budget) {
        if placed.is_empty() {
            bound = Score::of(&best).total();
        }
        best
    } else if spare.len() > MOST_AT_ONCE || placed.frame().area() > LARGEST_CANVAS {
        blocks::arrange(placed, &spare, search, budget, bound)
    } else {
        cycles::search(placed, &spare, search, budget, bound)
    };
    Arrangement {
        total: Score::of(&board).total(),
        board,
        bound,
    }
}

fn progress(best: usize, bound: usize) -> String {
    format!("best {best}, bound {bound}")
}
