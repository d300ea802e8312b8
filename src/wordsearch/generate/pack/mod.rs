//! Finds places for words. While there is room it spreads them; then it ejects words to make room.
//!
//! The heaviest waiting word goes where the words that it ejects weigh least. Words grow heavier while they
//! wait, so the hard ones end up settled and the easy ones move around them. Only integers are used.

mod places;
mod tuning;

use tuning::Tuning;

use super::loads::{Loads, PINNED, Sharing};
use super::packing::Packing;
use crate::base::Random;
use crate::wordsearch::grid::Starts;
use crate::wordsearch::guard::Guard;
use crate::wordsearch::{Cell, Difficulty, Direction, Level, Point, Run, Search, Word};

/// How many random places a word is offered while there is room.
const SAMPLES: usize = 24;

const TABOO_STEPS: usize = 10;
const HEAVIEST: i32 = PINNED / 64;

/// Limits on the weight that a word may eject.
const NOTHING: i32 = 1;
const ANY_BUT_PINNED: i32 = PINNED / 2;

pub struct Packer<'a> {
    pub packing: Packing<'a>,
    pub waiting: Vec<usize>,
    pub steps: usize,
    /// The number of covered cells that leaves exactly the message.
    pub target: Option<usize>,
    /// Easy words keep apart wherever they can, and hard ones prefer diagonals.
    pub difficulty: Option<Difficulty>,
    levels: &'a [Level],
    tuning: Tuning,
    weights: Vec<i32>,
    loads: Loads,
    /// A word that was made to move does not go straight back.
    departures: Vec<Option<Departure>>,
    /// The packing with the fewest waiting words so far. There is none until a word has had to move.
    best: Option<Snapshot>,
    /// Whether the letters would take most of the cells, so that every word must seek crossings.
    is_crowded: bool,
}

/// Where a word lay, and the step at which it left.
#[derive(Clone, Copy)]
struct Departure {
    run: Run,
    step: usize,
}

struct Snapshot {
    waiting: usize,
    runs: Vec<Option<Run>>,
}

impl<'a> Packer<'a> {
    /// Words that are neither laid nor waiting play no part.
    pub fn new(
        packing: Packing<'a>,
        waiting: Vec<usize>,
        levels: &'a [Level],
        search: Search,
    ) -> Self {
        let tuning = Tuning::of(search);
        let weight = |(word, run): (&Word, &Option<Run>)| {
            if run.is_some() {
                PINNED
            } else {
                tuning.rest_weight(word)
            }
        };
        let weights = packing
            .words
            .iter()
            .zip(&packing.runs)
            .map(weight)
            .collect();
        let departures = vec![None; packing.words.len()];
        let letters: usize = packing.words.iter().map(|word| word.letters.len()).sum();
        let is_crowded = letters * 10 > packing.room() * 9;
        let loads = Loads::new(packing.base);
        let mut packer = Packer {
            packing,
            loads,
            waiting,
            steps: 0,
            target: None,
            difficulty: None,
            levels,
            tuning,
            weights,
            departures,
            best: None,
            is_crowded,
        };
        for word in 0..packer.weights.len() {
            packer.load(word, packer.packing.runs[word], 1);
        }
        packer
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
            && self
                .target
                .is_none_or(|target| self.packing.covered == target)
    }

    pub fn fewest_waiting(&self) -> usize {
        let now = self.waiting.len();
        self.best.as_ref().map_or(now, |best| best.waiting.min(now))
    }

    pub fn step(&mut self, random: &mut Random, guard: &mut Guard) {
        self.steps += 1;
        if let Some(steps) = self.tuning.restart_after
            && self.steps.is_multiple_of(steps * self.weights.len())
        {
            self.restart();
        }
        if self.waiting.is_empty() {
            self.shake(random);
        }
        let Some(place) =
            (0..self.waiting.len()).max_by_key(|&place| self.weights[self.waiting[place]])
        else {
            return;
        };
        let word = self.waiting[place];
        let is_new = self.best.is_none();
        if (is_new && self.spread(word, random, guard))
            || self.squeeze(
                word,
                self.levels[word].directions().collect(),
                ANY_BUT_PINNED,
                random,
                guard,
            )
        {
            self.waiting.retain(|&other| other != word);
            self.load(word, self.packing.runs[word], 1);
        }
        if self.best.is_some() {
            self.reweigh();
        }
    }

    /// Lifts a word at random, to get another packing.
    pub fn shake(&mut self, random: &mut Random) {
        self.remember();
        let movable: Vec<usize> = (0..self.weights.len())
            .filter(|&word| self.weights[word] < PINNED && self.packing.runs[word].is_some())
            .collect();
        if let Some(word) = random.pick(&movable) {
            self.eject(word);
        }
    }

    pub fn eject_all(&mut self, words: Vec<usize>) {
        for word in words {
            self.eject(word);
        }
    }

    fn eject(&mut self, word: usize) {
        if let Some(run) = self.packing.lift(word) {
            self.load(word, Some(run), -1);
            self.departures[word] = Some(Departure {
                run,
                step: self.steps,
            });
            self.waiting.push(word);
        }
    }

    /// Goes back to the packing that held the most words.
    pub fn restore_best(&mut self) {
        self.remember();
        let Some(Snapshot { runs, .. }) = self.best.take() else {
            return;
        };
        for word in 0..runs.len() {
            if self.weights[word] < PINNED {
                self.eject(word);
            }
        }
        self.waiting.sort_unstable();
        for word in std::mem::take(&mut self.waiting) {
            match runs[word] {
                Some(run) => self.packing.lay(word, run),
                None => self.waiting.push(word),
            }
            self.load(word, runs[word], 1);
        }
    }

    fn load(&mut self, word: usize, run: Option<Run>, sign: i32) {
        if let Some(run) = run {
            let sharing = if self.packing.may_run_along(word, word) {
                Sharing::Freely
            } else {
                Sharing::OneCell
            };
            let weight = sign * self.weights[word];
            self.loads.add(self.packing.base, run, weight, sharing);
        }
    }

    fn remember(&mut self) {
        let waiting = self.waiting.len();
        if self.best.as_ref().is_none_or(|best| waiting < best.waiting) {
            let runs = self.packing.runs.clone();
            self.best = Some(Snapshot { waiting, runs });
        }
    }

    /// Lifts every word that may move, and forgets what the words have gained.
    fn restart(&mut self) {
        self.remember();
        for word in 0..self.weights.len() {
            if self.weights[word] < PINNED {
                self.eject(word);
                self.weights[word] = self.tuning.rest_weight(&self.packing.words[word]);
            }
        }
    }

    fn reweigh(&mut self) {
        let tuning = self.tuning;
        for &word in &self.waiting {
            self.weights[word] = (self.weights[word] + tuning.weight_step).min(HEAVIEST);
        }
        let is_paused =
            self.steps % tuning.pause_period >= tuning.pause_period - tuning.pause_steps;
        let period = tuning.decay_period * self.weights.len().div_ceil(64);
        if is_paused || !self.steps.is_multiple_of(period) {
            return;
        }
        for word in 0..self.weights.len() {
            let (weight, least) = (
                self.weights[word],
                tuning.rest_weight(&self.packing.words[word]),
            );
            if weight < PINNED && weight > least {
                self.load(word, self.packing.runs[word], -1);
                self.weights[word] = least + (weight - least) * tuning.decay_sixteenths / 16;
                self.load(word, self.packing.runs[word], 1);
            }
        }
    }

    /// How many more cells must be shared, if the leftover cells are to be exactly the message, or crossings few.
    fn crossings_wanted(&self) -> Option<usize> {
        let Some(target) = self.target else {
            return (self.difficulty == Some(Difficulty::Easy)).then_some(0);
        };
        let most_covered = self.packing.covered + self.packing.letters_of(&self.waiting);
        Some(most_covered.saturating_sub(target))
    }

    /// Lays a word in the least used direction without ejecting any: now and then across another word, and
    /// else in the emptiest of a few places.
    fn spread(&mut self, word: usize, random: &mut Random, guard: &mut Guard) -> bool {
        let mut directions: Vec<Direction> = self.levels[word].directions().collect();
        random.shuffle(&mut directions);
        directions.sort_by_key(|&direction| {
            let is_shunned = self.difficulty == Some(Difficulty::Hard) && !direction.is_diagonal();
            (self.packing.directions[direction as usize] + 1) * if is_shunned { 2 } else { 1 }
        });
        let len = self.packing.words[word].letters.len();
        let wanted = self.crossings_wanted();
        // This is drawn even where a message decides. To skip the draw would change a seed's grid.
        let crosses_anyway = self.is_crowded || random.below(4) == 0;
        let crosses = wanted.map_or(crosses_anyway, |wanted| wanted > 0);
        directions.into_iter().any(|direction| {
            let Starts { rows, columns } = self.packing.grid.starts(direction, len);
            let mut samples: Vec<(usize, Run)> = Vec::new();
            let tries = if crosses || rows.is_empty() || columns.is_empty() {
                0
            } else {
                SAMPLES
            };
            for _ in 0..tries {
                let start = Point::new(
                    rows.start + random.below(rows.len()),
                    columns.start + random.below(columns.len()),
                );
                let run = Run {
                    start,
                    direction,
                    len,
                };
                let shared = self.shared_cells(word, run, NOTHING, |_| {});
                if shared.is_some_and(|shared| wanted.is_none() || shared == 0) {
                    samples.push((self.crowding(run), run));
                }
            }
            // The emptiest of all would hug the edges.
            samples.truncate(3);
            samples.sort_by_key(|&(crowding, _)| crowding);
            samples
                .into_iter()
                .any(|(_, run)| self.packing.try_lay(word, run, &[], guard))
                || self.squeeze(word, vec![direction], NOTHING, random, guard)
        })
    }

    fn crowding(&self, run: Run) -> usize {
        let near = run
            .points()
            .flat_map(|point| Direction::ALL.map(|direction| point.moved(direction, 1)));
        near.filter(|&point| self.packing.grid.get(point).is_some_and(Cell::is_letter))
            .count()
    }

    /// Lays a word in its cheapest place, ejecting words that weigh less than `most` in all.
    fn squeeze(
        &mut self,
        word: usize,
        directions: Vec<Direction>,
        most: i32,
        random: &mut Random,
        guard: &mut Guard,
    ) -> bool {
        for run in self.shortlist(word, directions, most, random) {
            let mut ejected = Vec::new();
            if self
                .shared_cells(word, run, most, |other| ejected.push(other))
                .is_none()
            {
                continue;
            }
            if !ejected.is_empty() {
                self.remember();
            }
            let left: Vec<_> = ejected
                .iter()
                .map(|&other| self.packing.runs[other])
                .collect();
            if self.packing.try_lay(word, run, &ejected, guard) {
                for (&other, run) in ejected.iter().zip(left) {
                    self.load(other, run, -1);
                }
                self.waiting.extend(ejected);
                return true;
            }
        }
        if most > NOTHING {
            // Whatever keeps this word out must move.
            self.shake(random);
        }
        false
    }
}
