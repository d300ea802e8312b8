//! The search for the best board. `docs/search.md` explains the method.

mod anneal;
mod blocks;
mod canvas;
mod cycles;
mod dice;
mod exact;
mod faces;
mod outlook;
mod position;

use std::num::NonZero;

use exact::Known;
use outlook::{Outlook, SpareKind};
use position::Position;

use super::{Board, Bound, Score, TileSet, bound};
use crate::base::Budget;
use crate::host::HostRef;

const MOST_THREADS: usize = 256;
/// With up to so many spare tiles the exact search goes first, for this share of the time.
const MOST_TO_PROVE: usize = 14;
const PROOF_SHARE: f64 = 0.3;
/// With more than so many, a brief search comes before it. That often meets the bound, and Ctrl-C then has a good board.
const MOST_TO_PROVE_AT_ONCE: usize = 7;
const CYCLES_OF_FIRST_LOOK: usize = 8;
/// The bound of a set of up to so many tiles is its best score, once that is proved.
const MOST_FOR_EXACT_BOUND: usize = 6;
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
    /// No board that keeps the placed tiles scores more.
    pub reachable: usize,
}

impl Arrangement {
    pub fn is_optimal(&self) -> bool {
        self.total == self.bound
    }
}

/// A score that no board beats which keeps the tiles of `placed`, a legal board of the set. It takes no search.
pub fn reachable(set: &TileSet, placed: &Board, score: &Score) -> usize {
    let spare = set.spare(placed);
    let outlook = Outlook::of(
        &Position::new(placed, score, &spare),
        &SpareKind::all(&spare),
    );
    (outlook.ceiling)
        .min(Bound::keeping(set, placed, score).total())
        .min(bound(set))
}

/// The best board found that keeps the tiles of `placed`, which must be a legal board of the set.
pub fn arrange(set: &TileSet, placed: &Board, search: Search, budget: &Budget) -> Arrangement {
    let (spare, score) = (set.spare(placed), Score::of(placed));
    let is_large = spare.len() > MOST_AT_ONCE || placed.frame().area() > LARGEST_CANVAS;
    let mut known = Known {
        reachable: reachable(set, placed, &score),
        board: placed.clone(),
        total: score.total(),
    };
    if spare.len() <= MOST_TO_PROVE {
        if spare.len() > MOST_TO_PROVE_AT_ONCE && !is_large {
            let (time, goal) = (budget.part(PROOF_SHARE), known.reachable);
            known.offer(cycles::search_for(
                CYCLES_OF_FIRST_LOOK,
                placed,
                &spare,
                search,
                &time,
                goal,
            ));
        }
        let start = Position::new(placed, &score, &spare);
        let budget = budget.part(PROOF_SHARE);
        exact::prove(&start, &SpareKind::all(&spare), &mut known, &budget);
    }
    if known.total < known.reachable || spare.len() > MOST_TO_PROVE {
        let anneal = if is_large {
            blocks::arrange
        } else {
            cycles::search
        };
        known.offer(anneal(placed, &spare, search, budget, known.reachable));
    }
    let Known {
        reachable,
        board,
        total,
    } = known;
    let has_exact_bound = placed.is_empty() && set.len() <= MOST_FOR_EXACT_BOUND;
    Arrangement {
        total,
        board,
        bound: if has_exact_bound {
            reachable
        } else {
            bound(set)
        },
        reachable,
    }
}

fn progress(best: usize, bound: usize) -> String {
    format!("best {best}, bound {bound}")
}
