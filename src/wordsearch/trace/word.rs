//! The runs that nearly spell a missing word. The slip may be in the run or in the word.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::wordsearch::grid::Starts;
use crate::wordsearch::slip::{Cause, Difference, Miss, Respelling};
use crate::wordsearch::{Cell, Direction, Grid, Laid, Point, Run, WordSearchAnalysis};

/// In all the words' searches for runs that are one edit away. A grid of one letter would take billions.
const MOST_COMPARISONS: usize = 20_000_000;
/// So many runs are weighed for a word, and the likeliest of them kept.
const MOST_WEIGHED: usize = 32;
const MOST_KEPT: usize = 3;

/// For each of some missing words, its likeliest misses in order.
pub fn nearest_misses(
    analysis: &WordSearchAnalysis,
    words: &[usize],
    laid: &Laid,
) -> Vec<Vec<Miss>> {
    let grid = &*analysis.grid;
    let letters = |word: usize| analysis.words()[word].letters.as_slice();
    let mut comparisons = 0;
    let mut all: Vec<Vec<Miss>> = Vec::new();
    // A wrong letter where words cross explains them all.
    let mut wanted_by: FxHashMap<Vec<Respelling>, usize> = FxHashMap::default();
    for &word in words {
        let mut misses = one_edit_away(grid, letters(word), &mut comparisons);
        if misses.is_empty() {
            misses.extend(fewest_wrong_letters(grid, letters(word)));
        }
        recall(analysis, letters(word), laid, &mut misses);
        for miss in misses.iter().filter(|miss| miss.may_be_in_grid()) {
            *wanted_by
                .entry(miss.respellings(grid, letters(word)))
                .or_default() += 1;
        }
        all.push(misses);
    }
    for (misses, &word) in all.iter_mut().zip(words) {
        misses.sort_by_cached_key(|miss| {
            let covered = miss
                .run
                .points()
                .filter(|&point| analysis.solution.is_covered(point));
            let is_another_word = covered.count() + 1 >= miss.run.len;
            let is_astray = !analysis.settings.level.allows(miss.run.direction);
            let wanted = wanted_by.get(&miss.respellings(grid, letters(word)));
            let explained = Reverse(wanted.copied().unwrap_or(1));
            (is_another_word, is_astray, explained, miss.difference)
        });
        misses.truncate(MOST_KEPT);
    }
    all
}

/// An editor may have seen the slip being made, or the word being added.
fn recall(analysis: &WordSearchAnalysis, letters: &[Cell], laid: &Laid, misses: &mut Vec<Miss>) {
    let seen = |miss: &Miss| {
        Some(Miss {
            cause: laid.cause(miss.run, letters, analysis)?,
            ..*miss
        })
    };
    if let Some(only) = misses.iter().find_map(seen) {
        *misses = vec![only];
    } else if laid.is_new(letters, &analysis.grid) {
        misses.retain(|miss| miss.run.len == letters.len());
        for miss in misses {
            miss.cause = Cause::Chance;
        }
    }
}

/// One edit leaves the first letter or the last, so only the cells that have those are tried.
fn one_edit_away(grid: &Grid, letters: &[Cell], comparisons: &mut usize) -> Vec<Miss> {
    let mut misses = Vec::new();
    if letters.len() < 3 {
        return misses;
    }
    let reversed: Vec<Cell> = letters.iter().rev().copied().collect();
    let shortest_miss = letters.len() - 1;
    let starts = Direction::ALL.map(|direction| (direction, grid.starts(direction, shortest_miss)));
    for (offset, &cell) in grid.cells().iter().enumerate() {
        if cell != letters[0] && cell != reversed[0] {
            continue;
        }
        if *comparisons > MOST_COMPARISONS || misses.len() >= MOST_WEIGHED {
            break;
        }
        let start = grid.point(offset);
        let with_room = starts.iter().filter(|(_, starts)| starts.contains(start));
        let ends = [(letters, End::First), (&reversed[..], End::Last)];
        for (word, end) in ends.into_iter().filter(|(word, _)| word[0] == cell) {
            for &(direction, _) in with_room.clone() {
                let mut ray = Ray {
                    grid,
                    start,
                    direction,
                    comparisons,
                };
                for mut miss in ray.misses(word) {
                    if end == End::Last {
                        miss.run = miss.run.reversed();
                    }
                    if misses.iter().all(|known: &Miss| known.run != miss.run) {
                        misses.push(miss);
                    }
                }
            }
        }
    }
    misses
}

/// The letter of a word from which it is compared.
#[derive(PartialEq)]
enum End {
    First,
    Last,
}

/// The letters from a cell on, in one direction.
struct Ray<'a> {
    grid: &'a Grid,
    start: Point,
    direction: Direction,
    comparisons: &'a mut usize,
}

impl Ray<'_> {
    /// The runs that agree with a word again after one edit. It has three letters or more, and the ray has its first.
    fn misses(&mut self, word: &[Cell]) -> Vec<Miss> {
        let mut misses = Vec::new();
        // After any one edit, the second or third letter is still second or third. Most rays end here.
        let early = [self.letter(1), self.letter(2)];
        if !early.contains(&Some(word[1])) && !early.contains(&Some(word[2])) {
            return misses;
        }
        let at = self.agreeing(0, word);
        if at == word.len() {
            return misses;
        }
        let (from_slip, after_slip) = (&word[at..], &word[at + 1..]);
        if self.letter(at).is_some() {
            if self.spells(at + 1, from_slip) {
                misses.push(self.miss(word.len() + 1, Difference::LetterLeftOut));
            }
            if self.spells(at + 1, after_slip) {
                misses.push(self.miss(word.len(), Difference::WrongLetter));
            }
        }
        if let [first, second, rest @ ..] = from_slip
            && self.spells(at, &[*second, *first])
            && self.spells(at + 2, rest)
        {
            misses.push(self.miss(word.len(), Difference::LettersSwapped));
        }
        // Any two letters are in the grid by chance.
        if word.len() > 3 && self.spells(at, after_slip) {
            let difference = if word[at] == word[at - 1] {
                Difference::LetterTwice
            } else {
                Difference::ExtraLetter
            };
            misses.push(self.miss(word.len() - 1, difference));
        }
        misses
    }

    fn miss(&self, len: usize, difference: Difference) -> Miss {
        let run = Run {
            start: self.start,
            direction: self.direction,
            len,
        };
        Miss::new(run, difference)
    }

    fn spells(&mut self, from: usize, letters: &[Cell]) -> bool {
        self.agreeing(from, letters) == letters.len()
    }

    fn agreeing(&mut self, from: usize, letters: &[Cell]) -> usize {
        let pairs = letters.iter().zip(from..);
        let count = pairs
            .take_while(|&(&letter, step)| self.letter(step) == Some(letter))
            .count();
        *self.comparisons += count + 1;
        count
    }

    fn letter(&self, step: usize) -> Option<Cell> {
        let cell = self.grid.get(self.start.moved(self.direction, step))?;
        cell.is_letter().then_some(cell)
    }
}

/// The run that differs from a word in the fewest letters, if they are few enough for a slip.
fn fewest_wrong_letters(grid: &Grid, letters: &[Cell]) -> Option<Miss> {
    let mut allowed = (letters.len() / 3).clamp(1, 3) as u32;
    let (mut nearest, mut slips) = (None, Vec::new());
    for direction in Direction::ALL {
        let Starts { rows, columns } = grid.starts(direction, letters.len());
        let stride = grid.stride(direction);
        if rows.is_empty() || columns.is_empty() {
            continue;
        }
        // A letter at a time over all starts, which compiles to vector instructions.
        let first = grid.offset(Point::new(rows.start, columns.start));
        slips.clear();
        slips.resize((rows.len() - 1) * grid.columns() + columns.len(), 0);
        for (step, letter) in letters.iter().enumerate() {
            let cells = &grid.cells()[first.wrapping_add(stride.wrapping_mul(step))..];
            for (slips, cell) in slips.iter_mut().zip(cells) {
                *slips += u32::from(cell != letter);
            }
        }
        if !slips
            .iter()
            .fold(false, |any, &slips| any | (slips <= allowed))
        {
            continue;
        }
        for (at, &slips) in slips.iter().enumerate() {
            let run = || Run {
                start: grid.point(first + at),
                direction,
                len: letters.len(),
            };
            if slips <= allowed
                && columns.contains(&run().start.column)
                && run().points().all(|point| grid[point].is_letter())
            {
                let difference = if slips == 1 {
                    Difference::WrongLetter
                } else {
                    Difference::WrongLetters
                };
                nearest = Some(Miss::new(run(), difference));
                if slips <= 1 {
                    return nearest;
                }
                allowed = slips - 1;
            }
        }
    }
    nearest
}
