//! Where each word is, and what the grid scores.

use std::cmp::Reverse;
use std::num::NonZero;
use std::sync::OnceLock;

use super::dictionary::{Dictionary, Words};
use super::occurrences::Tallies;
use super::{Cell, Direction, Grid, Level, Omitted, Point, Run, Word};
use crate::base::Threads;
use crate::text::Size;

/// From this many cells on, the four axes are scanned on threads of their own.
const CELLS_WORTH_THREADS: usize = 100_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// The occurrence that is reported and scored.
    pub run: Option<Run>,
    pub occurrences: usize,
    pub free: usize,
    /// A free occurrence other than the reported one.
    pub rival: Option<Run>,
}

#[derive(Debug, Default, Clone)]
pub struct Solution {
    /// One for each word, in order.
    pub found: Vec<Found>,
    pub total: u64,
    /// The words that the grid is not meant to hide. They are neither found nor missing.
    pub omitted: Omitted,
    /// The words that were found, highest rank first: the first to cover a cell wins it.
    ranking: Vec<u32>,
    size: Size,
    /// One bit for each cell.
    covered: Vec<u64>,
    /// For each covered cell, its winner. Only an editor asks, and for a large grid it takes a while to make.
    winners: OnceLock<Vec<u32>>,
}

impl Solution {
    pub fn new(grid: &Grid, words: &[Word], level: Level) -> Solution {
        let letters = words.iter().map(|word| word.letters.as_slice());
        Solution::scoring(find(grid, letters, level), grid, words)
    }

    /// With the words' dictionary made already.
    pub(super) fn on(
        threads: Threads,
        grid: &Grid,
        words: &[Word],
        dictionary: &Dictionary,
        level: Level,
    ) -> Solution {
        let found = find_on(threads, grid, dictionary, words.len(), level);
        Solution::scoring(found, grid, words)
    }

    pub fn without(omitted: Omitted, grid: &Grid, words: &[Word], level: Level) -> Solution {
        let sought: Vec<usize> = omitted.others(words.len()).collect();
        let letters = sought.iter().map(|&word| words[word].letters.as_slice());
        let mut found = vec![Found::default(); words.len()];
        for (&word, place) in sought.iter().zip(find(grid, letters, level)) {
            found[word] = place;
        }
        Solution {
            omitted,
            ..Solution::scoring(found, grid, words)
        }
    }

    /// What the grid scores if each word is taken to lie in this run, which is inside it.
    pub fn at(runs: &[Option<Run>], grid: &Grid, words: &[Word]) -> Solution {
        let found = |&run| Found {
            run,
            ..Found::default()
        };
        Solution::scoring(runs.iter().map(found).collect(), grid, words)
    }

    fn scoring(found: Vec<Found>, grid: &Grid, words: &[Word]) -> Solution {
        let is_found = |&word: &u32| found[word as usize].run.is_some();
        let mut ranking: Vec<u32> = (0..found.len() as u32).filter(is_found).collect();
        ranking.sort_by_key(|&word| Reverse(words[word as usize].rank()));
        let (mut covered, mut total) = (vec![0u64; grid.cells().len().div_ceil(64)], 0);
        for &word in &ranking {
            for offset in found[word as usize]
                .points()
                .map(|point| grid.offset(point))
            {
                let (bits, bit) = (&mut covered[offset / 64], 1 << (offset % 64));
                total += if *bits & bit == 0 {
                    u64::from(words[word as usize].points)
                } else {
                    0
                };
                *bits |= bit;
            }
        }
        Solution {
            found,
            total,
            omitted: Omitted::default(),
            ranking,
            size: grid.size(),
            covered,
            winners: OnceLock::new(),
        }
    }

    /// The word whose points a cell takes.
    pub fn winner(&self, point: Point) -> Option<usize> {
        let winners = self.winners.get_or_init(|| {
            let mut winners = vec![0; self.size.rows * self.size.columns];
            for &word in self.ranking.iter().rev() {
                for point in self.found[word as usize].points() {
                    winners[self.offset(point)] = word;
                }
            }
            winners
        });
        self.is_covered(point)
            .then(|| winners[self.offset(point)] as usize)
    }

    pub fn is_covered(&self, point: Point) -> bool {
        self.covers(self.offset(point))
    }

    fn offset(&self, point: Point) -> usize {
        point.row * self.size.columns + point.column
    }

    fn covers(&self, offset: usize) -> bool {
        self.covered[offset / 64] >> (offset % 64) & 1 == 1
    }

    /// The words whose reported occurrences cover a cell.
    pub fn words_at(&self, point: Point) -> impl Iterator<Item = usize> {
        self.runs()
            .filter(move |(_, run)| run.covers(point))
            .map(|(word, _)| word)
    }

    pub fn runs(&self) -> impl Iterator<Item = (usize, Run)> {
        self.found
            .iter()
            .enumerate()
            .filter_map(|(word, found)| Some((word, found.run?)))
    }

    pub fn missing(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.found.len())
            .filter(|&word| self.found[word].run.is_none() && !self.omitted.has(word))
    }

    /// The letters that no word covers, in reading order, with their offsets in the grid.
    pub fn leftover<'a>(&'a self, grid: &'a Grid) -> impl Iterator<Item = (usize, Cell)> + 'a {
        let chunks = grid.cells().chunks(64).zip(&self.covered).enumerate();
        let uncovered = chunks.flat_map(|(chunk, (cells, &covered))| {
            let steps = set_bits(!covered).take_while(|&step| step < cells.len());
            steps.map(move |step| (chunk * 64 + step, cells[step]))
        });
        uncovered.filter(|(_, cell)| cell.is_letter())
    }
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = NonZero::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(lowest as usize)
    })
}

/// Finds distinct words. Occurrences are counted, never listed, since a grid of one letter has billions.
pub fn find<'a>(
    grid: &Grid,
    words: impl ExactSizeIterator<Item = &'a [Cell]>,
    level: Level,
) -> Vec<Found> {
    let count = words.len();
    if grid.is_empty() {
        return vec![Found::default(); count];
    }
    find_on(Threads::One, grid, &Dictionary::new(words), count, level)
}

fn find_on(
    threads: Threads,
    grid: &Grid,
    dictionary: &Dictionary,
    word_count: usize,
    level: Level,
) -> Vec<Found> {
    let mut found = vec![Found::default(); word_count];
    if found.is_empty() {
        return found;
    }
    let threads = if grid.cells().len() < CELLS_WORTH_THREADS {
        Threads::One
    } else {
        threads
    };
    let tallies = threads.map(Direction::AXES, |axis| {
        Tallies::along(axis, grid, dictionary)
    });
    let mut reported_is_free = vec![false; found.len()];
    for (axis, tallies) in Direction::AXES.into_iter().zip(tallies) {
        for (pattern, tally) in tallies.iter() {
            let pattern = &dictionary.patterns()[pattern];
            let Words {
                forwards,
                backwards,
            } = pattern.words;
            for (word, is_reversed) in [(forwards, false), (backwards, true)] {
                let Some(word) = word else { continue };
                let word = word as usize;
                let found = &mut found[word];
                // A palindrome is read both ways, and counted once.
                if !(is_reversed && forwards == backwards) {
                    found.occurrences += tally.count as usize;
                    found.free += tally.free as usize;
                }
                let is_free = tally.free > 0;
                // Two free places are enough to give both the reported occurrence and a rival.
                let places = if is_free {
                    [tally.first_free, tally.last_free]
                } else {
                    [tally.first; 2]
                };
                for place in places {
                    let run = Run {
                        start: grid.point(place as usize),
                        direction: axis,
                        len: pattern.len(),
                    };
                    let run = if is_reversed { run.reversed() } else { run };
                    found.consider(
                        Occurrence { run, is_free },
                        &mut reported_is_free[word],
                        level,
                    );
                }
            }
        }
    }
    found
}

struct Occurrence {
    run: Run,
    /// It lies inside no longer word.
    is_free: bool,
}

impl Found {
    /// The cells of the reported occurrence, if there is one.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        self.run.into_iter().flat_map(Run::points)
    }

    /// Keeps the first occurrence in `order` as the reported one, and a free one on other cells as its rival.
    fn consider(&mut self, occurrence: Occurrence, reported_is_free: &mut bool, level: Level) {
        let Occurrence { run, is_free } = occurrence;
        let order = |run: Run, is_free: bool| {
            (
                !level.allows(run.direction),
                !is_free,
                run.start,
                run.direction,
            )
        };
        let mut loser = is_free.then_some(run);
        if self
            .run
            .is_none_or(|best| order(run, is_free) < order(best, *reported_is_free))
        {
            loser = if *reported_is_free { self.run } else { None };
            self.run = Some(run);
            *reported_is_free = is_free;
        }
        let is_other = |other: &Run| self.run.is_some_and(|best| !best.has_same_cells(*other));
        self.rival = self.rival.filter(is_other).or(loser.filter(is_other));
    }
}
