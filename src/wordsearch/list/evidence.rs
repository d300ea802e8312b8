//! What a grid says of a list's readings.

use std::cell::RefCell;
use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::entry::Entry;
use super::trial::Trial;
use crate::wordsearch::choose::{Candidate, Sign};
use crate::wordsearch::solve::find;
use crate::wordsearch::{Cell, Folding, Grid, Level};

/// Shorter words are in most grids by chance.
const SHORTEST_TELLING: usize = 3;

type Words = FxHashSet<Vec<Cell>>;

#[derive(Clone, Copy)]
pub struct Witness<'a> {
    /// It may be empty. Another thread may still be reading it, so it is fetched only for a question.
    pub grid: &'a dyn Fn() -> &'a Grid,
    pub folding: Folding,
    /// All that it is asked goes here.
    pub record: &'a RefCell<Vec<Testimony>>,
}

/// What a grid was asked, and what it said. A list reads the same beside any grid that says the same.
#[derive(Clone, Debug)]
pub enum Testimony {
    Favours {
        rivals: Vec<Rival>,
        answer: Vec<usize>,
    },
    Holds {
        own: Words,
        others: Words,
        answer: bool,
    },
}

/// A reading's words.
#[derive(Clone, Debug)]
pub struct Rival {
    words: Words,
    is_unusual: bool,
}

impl Testimony {
    pub fn is_true_of(&self, grid: &Grid) -> bool {
        match self {
            Testimony::Favours { rivals, answer } => favoured(grid, rivals) == *answer,
            Testimony::Holds {
                own,
                others,
                answer,
            } => holds(grid, own, others) == *answer,
        }
    }
}

impl Witness<'_> {
    pub fn give_sign(self, candidates: &mut [Candidate<Trial>]) {
        let rival = |candidate: &Candidate<Trial>| Rival {
            words: self.words(&candidate.reading.entries),
            is_unusual: candidate.needs_grid,
        };
        let rivals: Vec<Rival> = candidates.iter().map(rival).collect();
        let answer = favoured((self.grid)(), &rivals);
        for &index in &answer {
            candidates[index].signs.push(Sign::Grid);
        }
        self.record
            .borrow_mut()
            .push(Testimony::Favours { rivals, answer });
    }

    /// Whether each of some entries is in the grid in its own right, and not for one of the `others`.
    pub fn holds(self, entries: &[Entry], others: &[Entry]) -> bool {
        let (own, others) = (self.words(entries), self.words(others));
        let answer = holds((self.grid)(), &own, &others);
        self.record.borrow_mut().push(Testimony::Holds {
            own,
            others,
            answer,
        });
        answer
    }

    fn words(self, entries: &[Entry]) -> Words {
        let letters = entries
            .iter()
            .take(2000)
            .filter_map(|entry| self.folding.word(&entry.word_text()).ok());
        letters
            .filter(|letters| letters.len() >= SHORTEST_TELLING)
            .collect()
    }
}

/// The readings with the most words in the grid. A full grid must hold most of such a reading's words, and nearly as
/// large a share as of any other's, so that a few hints found by chance decide nothing. An open grid, too, must hold
/// most words of an unusual reading.
fn favoured(grid: &Grid, rivals: &[Rival]) -> Vec<usize> {
    let held = held(grid, rivals.iter().flat_map(|rival| &rival.words));
    let count_held = |rival: &Rival| {
        rival
            .words
            .iter()
            .filter(|word| held.contains(word))
            .count()
    };
    let found: Vec<usize> = rivals.iter().map(count_held).collect();
    let all = 0..rivals.len();
    let percent = |index: usize| 100 * found[index] / rivals[index].words.len().max(1);
    let best_percent = all.clone().map(percent).max().unwrap_or(0);
    let is_full = !grid.cells().contains(&Cell::OPEN);
    let rank = |index: usize| {
        let is_credible = if is_full {
            percent(index) > 50 && percent(index) * 8 > best_percent * 7
        } else {
            percent(index) > 50 || !rivals[index].is_unusual
        };
        let missing = if is_full {
            rivals[index].words.len() - found[index]
        } else {
            0
        };
        (is_credible && found[index] > 0).then_some((found[index], Reverse(missing)))
    };
    let best = all.clone().filter_map(rank).max();
    all.filter(|&index| best.is_some() && rank(index) == best)
        .collect()
}

fn holds(grid: &Grid, own: &Words, others: &Words) -> bool {
    let held = held(grid, own.iter().chain(others));
    !own.is_empty()
        && own
            .iter()
            .all(|word| held.contains(word) && !others.contains(word))
}

/// The words that have a free occurrence: `cat` has none where it is only part of `cats`.
fn held<'w>(grid: &Grid, words: impl Iterator<Item = &'w Vec<Cell>>) -> FxHashSet<&'w Vec<Cell>> {
    let distinct: Vec<&Vec<Cell>> = words.collect::<FxHashSet<_>>().into_iter().collect();
    let found = find(
        grid,
        distinct.iter().map(|word| word.as_slice()),
        Level::ALL,
    );
    let free = distinct
        .into_iter()
        .zip(found)
        .filter(|(_, found)| found.free > 0);
    free.map(|(word, _)| word).collect()
}
