//! Runs annealing again and again on every thread, each time from a new start, and keeps the best board.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::anneal::Annealer;
use super::faces::{Charges, Faces};
use super::{Search, progress};
use crate::base::{Budget, Random};
use crate::carcassonne::{Board, TileSet};

/// The clock is read, and the temperature set, after at most so many moves: about a millisecond.
const MOVES_AT_A_TIME: usize = 80_000;
const FEWEST_STEPS: usize = 25;
/// A cycle's last stretch is so cold that the tiles still mismatched leave their places.
const QUENCH: f64 = 0.04;
const OTHER_STARTS: usize = 12;

/// How a cycle searches. Its charges and weight are in sixteenths.
#[derive(Clone, Copy)]
struct Recipe {
    charges: Charges,
    /// The weight of the true score.
    exactness: i32,
    cooling: Cooling,
}

/// A cycle's first and last temperature, in points.
#[derive(Clone, Copy)]
struct Cooling {
    hot: f64,
    cold: f64,
}

const WARM: Cooling = Cooling {
    hot: 0.44,
    cold: 0.2,
};
const MILD: Cooling = Cooling {
    hot: 0.27,
    cold: 0.205,
};
const COOL: Cooling = Cooling {
    hot: 0.24,
    cold: 0.18,
};

/// Sets differ in what suits them, so cycles take these in turn. High charges soon give a legal board of any size.
/// Low ones keep a board fluid when it is nearly at its best, which finds the last point in a set of about thirty.
#[rustfmt::skip]
const RECIPES: [Recipe; 11] = [
    Recipe { charges: Charges { mismatch: 21, open_road: 22, open_city: 24, temple_bonus: 16 }, exactness: 0, cooling: WARM },
    Recipe { charges: Charges { mismatch: 18, open_road: 18, open_city: 18, temple_bonus: 16 }, exactness: 0, cooling: WARM },
    Recipe { charges: Charges { mismatch: 13, open_road: 14, open_city: 20, temple_bonus: 8 }, exactness: 0, cooling: COOL },
    Recipe { charges: Charges { mismatch: 14, open_road: 13, open_city: 20, temple_bonus: 12 }, exactness: 2, cooling: MILD },
    Recipe { charges: Charges { mismatch: 18, open_road: 16, open_city: 12, temple_bonus: 16 }, exactness: 5, cooling: WARM },
    Recipe { charges: Charges { mismatch: 14, open_road: 12, open_city: 22, temple_bonus: 11 }, exactness: 2, cooling: MILD },
    Recipe { charges: Charges { mismatch: 13, open_road: 13, open_city: 21, temple_bonus: 8 }, exactness: 0, cooling: COOL },
    Recipe { charges: Charges { mismatch: 14, open_road: 13, open_city: 18, temple_bonus: 12 }, exactness: 1, cooling: MILD },
    Recipe { charges: Charges { mismatch: 14, open_road: 14, open_city: 21, temple_bonus: 10 }, exactness: 1, cooling: MILD },
    Recipe { charges: Charges { mismatch: 13, open_road: 15, open_city: 19, temple_bonus: 8 }, exactness: 0, cooling: COOL },
    Recipe { charges: Charges { mismatch: 14, open_road: 13, open_city: 23, temple_bonus: 13 }, exactness: 2, cooling: MILD },
];

struct Best {
    score: usize,
    board: Board,
}

struct Shared<'a> {
    placed: &'a Board,
    spare: &'a TileSet,
    budget: &'a Budget,
    bound: usize,
    cycles: usize,
    best_score: AtomicUsize,
    best: Mutex<Option<Best>>,
}

pub fn search(
    placed: &Board,
    spare: &TileSet,
    search: Search,
    budget: &Budget,
    bound: usize,
) -> Board {
    search_for(usize::MAX, placed, spare, search, budget, bound)
}

/// Each thread stops after so many cycles.
pub fn search_for(
    cycles: usize,
    placed: &Board,
    spare: &TileSet,
    search: Search,
    budget: &Budget,
    bound: usize,
) -> Board {
    let shared = Shared {
        placed,
        spare,
        budget,
        bound,
        cycles,
        best_score: AtomicUsize::new(0),
        best: Mutex::new(None),
    };
    let mut random = Random::new(search.seed);
    let mut seeds = vec![search.seed];
    seeds.resize_with(search.threads, || random.bits());
    budget
        .host()
        .in_parallel(seeds.len(), &|thread| shared.work(thread, seeds[thread]));
    shared
        .best
        .into_inner()
        .ok()
        .flatten()
        .map_or_else(|| placed.clone(), |best| best.board)
}

impl Shared<'_> {
    fn work(&self, thread: usize, seed: u64) {
        let mut random = Random::new(seed);
        let all: TileSet = self
            .spare
            .kinds()
            .chain(TileSet::on(self.placed).kinds())
            .collect();
        let mut tables: [Option<Faces>; RECIPES.len()] = Default::default();
        for cycle in 0..self.cycles {
            // The first thread always makes a board, however little time there is.
            if (cycle > 0 || thread > 0) && self.is_done() {
                return;
            }
            let recipe = (cycle + thread) % RECIPES.len();
            let Recipe {
                charges,
                exactness,
                cooling,
            } = RECIPES[recipe];
            let faces = tables[recipe].get_or_insert_with(|| Faces::new(&all, charges));
            let mut start =
                || Annealer::new(faces, self.placed, self.spare, exactness, random.bits());
            let mut annealer = start();
            // If some tiles cannot touch the others at all, the first tile decides which are used.
            if self.placed.is_empty() && annealer.left_out() * 5 > self.spare.len() {
                annealer = (0..OTHER_STARTS)
                    .map(|_| start())
                    .fold(annealer, |best, other| {
                        std::cmp::max_by_key(best, other, Annealer::best_score)
                    });
            }
            // Short cycles come first, for an early answer. Later ones grow, to reach deeper.
            let moves = 1500 * self.spare.len().pow(2).min(20_000) * (1 + cycle).isqrt();
            self.cool(&mut annealer, cooling, moves, thread);
            self.offer(&annealer);
        }
    }

    /// Cools over so many moves, or faster where the time left is too short for them. Only the first thread reports.
    fn cool(&self, annealer: &mut Annealer, cooling: Cooling, moves: usize, thread: usize) {
        let start = self.budget.used();
        let time = self.budget.left().max(Duration::from_micros(1));
        let steps = moves.div_ceil(MOVES_AT_A_TIME).max(FEWEST_STEPS);
        for step in 0..steps {
            let best = self
                .best_score
                .fetch_max(annealer.best_score(), Ordering::Relaxed)
                .max(annealer.best_score());
            if thread == 0 && step % 32 == 0 {
                self.budget.report(|| progress(best, self.bound));
            }
            if self.is_done() {
                break;
            }
            let by_moves = step as f64 / (steps - 1) as f64;
            let by_time = (self.budget.used() - start).div_duration_f64(time);
            annealer.run(cooling.temperature(by_moves.max(by_time)), moves / steps);
        }
        annealer.make_legal();
    }

    fn offer(&self, annealer: &Annealer) {
        let score = annealer.best_score();
        self.best_score.fetch_max(score, Ordering::Relaxed);
        if let Ok(mut best) = self.best.lock()
            && best.as_ref().is_none_or(|known| score > known.score)
        {
            *best = Some(Best {
                score,
                board: annealer.best_board(),
            });
        }
    }

    fn is_done(&self) -> bool {
        self.budget.is_spent() || self.best_score.load(Ordering::Relaxed) >= self.bound
    }
}

impl Cooling {
    /// When this share of a cycle is done.
    fn temperature(self, done: f64) -> f64 {
        if done > 1.0 - QUENCH {
            self.cold / 2.0
        } else {
            self.hot * (self.cold / self.hot).powf(done)
        }
    }
}
