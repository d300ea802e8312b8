//! What a grid says of a list's readings.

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
    pub grid: &'a Grid,
    pub folding: Folding,
}

impl Witness<'_> {
    /// The sign goes to the reading with the most words in the grid. A full grid must hold most of that reading's
    /// words, and nearly as large a share as of any other's, so that a few hints found by chance decide nothing.
    /// An open grid, too, must hold most words of an unusual reading.
    pub fn give_sign(self, candidates: &mut [Candidate<Trial>]) {
        let each: Vec<Words> = candidates
            .iter()
            .map(|candidate| self.words(&candidate.reading.entries))
            .collect();
        let held = self.held(each.iter().flatten());
        let found: Vec<usize> = each
            .iter()
            .map(|words| words.iter().filter(|word| held.contains(word)).count())
            .collect();
        let percent = |index: usize| 100 * found[index] / each[index].len().max(1);
        let best_percent = (0..each.len()).map(percent).max().unwrap_or(0);
        let is_full = !self.grid.cells().contains(&Cell::OPEN);
        let is_unusual: Vec<bool> = candidates.iter().map(|own| own.needs_grid).collect();
        let rank = |index: usize| {
            let is_credible = if is_full {
                percent(index) > 50 && percent(index) * 8 > best_percent * 7
            } else {
                percent(index) > 50 || !is_unusual[index]
            };
            let missing = if is_full {
                each[index].len() - found[index]
            } else {
                0
            };
            (is_credible && found[index] > 0).then_some((found[index], Reverse(missing)))
        };
        let best = (0..each.len()).filter_map(rank).max();
        for (index, candidate) in candidates.iter_mut().enumerate() {
            if best.is_some() && rank(index) == best {
                candidate.signs.push(Sign::Grid);
            }
        }
    }

    /// Whether each of some entries is in the grid in its own right, and not for one of the `others`.
    pub fn holds(self, entries: &[Entry], others: &[Entry]) -> bool {
        let (own, others) = (self.words(entries), self.words(others));
        let held = self.held(own.iter().chain(&others));
        !own.is_empty()
            && own
                .iter()
                .all(|word| held.contains(word) && !others.contains(word))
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

    /// The words that have a free occurrence: `cat` has none where it is only part of `cats`.
    fn held<'w>(self, words: impl Iterator<Item = &'w Vec<Cell>>) -> FxHashSet<&'w Vec<Cell>> {
        let distinct: Vec<&Vec<Cell>> = words.collect::<FxHashSet<_>>().into_iter().collect();
        let found = find(
            self.grid,
            distinct.iter().map(|word| word.as_slice()),
            Level::ALL,
        );
        let free = distinct
            .into_iter()
            .zip(found)
            .filter(|(_, found)| found.free > 0);
        free.map(|(word, _)| word).collect()
    }
}
