//! Finds many words in a line at once, forwards and backwards.
//!
//! A small filter on the first few letters passes few places. At those, a table gives the few sorted words
//! that start alike, and a search among them the longest that is there. The shorter ones are its prefixes, which each word links to.

use std::ops::Range;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::filter::{Filter, WINDOW};
use super::{Cell, Direction, Grid, Point};
use crate::text::Size;

/// The letters of a window, padded if there are fewer.
type Opening = [Cell; WINDOW];

/// A word, or a word reversed.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    start: u32,
    len: u32,
    /// The longest other pattern that this one starts with. It sorts earlier.
    pub prefix: Option<u32>,
    pub words: Words,
}

/// The words that a pattern spells. A palindrome is both.
#[derive(Clone, Copy, Debug, Default)]
pub struct Words {
    pub forwards: Option<u32>,
    pub backwards: Option<u32>,
}

/// A pattern before sorting, when it may still have a twin.
struct Spelling {
    /// The first three letters, which settle most comparisons.
    head: u64,
    start: u32,
    len: u32,
    word: u32,
    is_reversed: bool,
}

impl Pattern {
    pub fn len(&self) -> usize {
        self.len as usize
    }
}

/// The longest pattern that starts at one place of a line.
#[derive(Clone, Copy)]
pub struct Match {
    pub start: usize,
    pub pattern: usize,
    /// Whether it lies inside no longer match.
    pub is_free: bool,
}

/// The rest of a line, from one place on.
#[derive(Clone, Copy)]
struct Rest<'a> {
    cells: &'a [Cell],
    stride: usize,
    len: usize,
    /// How far along the line that is.
    start: usize,
}

impl Rest<'_> {
    fn letters(self) -> impl Iterator<Item = Cell> {
        (0..self.len).map(move |step| self.cells[step * self.stride])
    }
}

/// What the earlier places of a line have shown.
#[derive(Clone, Copy, Default)]
struct Progress {
    /// The furthest end of a match. One that ends no further lies inside that match.
    reach: usize,
    /// The last search, and how far the line repeats its first letter: in such a stretch, results repeat too.
    known: Option<usize>,
    same_until: usize,
}

#[derive(Debug)]
pub struct Dictionary {
    letters: Vec<Cell>,
    patterns: Vec<Pattern>,
    /// The patterns that have each opening.
    by_opening: FxHashMap<Opening, Range<u32>>,
    /// The lengths that openings have, longest first.
    opening_lengths: Vec<usize>,
    filter: Filter,
    longest: usize,
}

impl Dictionary {
    /// Words are numbered in the order given. Of equal words, the first is found.
    pub fn new<'a>(words: impl IntoIterator<Item = &'a [Cell]>) -> Dictionary {
        let (mut letters, mut sorted) = (Vec::new(), Vec::new());
        for (word, cells) in words
            .into_iter()
            .enumerate()
            .filter(|(_, cells)| !cells.is_empty())
        {
            for is_reversed in [false, true] {
                let start = letters.len();
                letters.extend_from_slice(cells);
                if is_reversed {
                    letters[start..].reverse();
                }
                sorted.push(Spelling {
                    head: head(&letters[start..]),
                    start: start as u32,
                    len: cells.len() as u32,
                    word: word as u32,
                    is_reversed,
                });
            }
        }
        let text = |start: u32, len: u32| &letters[start as usize..][..len as usize];
        sorted.sort_unstable_by(|a, b| {
            a.head
                .cmp(&b.head)
                .then_with(|| text(a.start, a.len).cmp(text(b.start, b.len)))
                .then(a.start.cmp(&b.start))
        });
        let mut patterns: Vec<Pattern> = Vec::with_capacity(sorted.len());
        // In sorted order, a pattern's prefixes are among the pattern before it and that one's prefixes.
        for spelling in sorted {
            let Spelling { start, len, .. } = spelling;
            let mut prefix = patterns.len().checked_sub(1).map(|last| last as u32);
            while let Some(other) = prefix.map(|at| patterns[at as usize])
                && !text(start, len).starts_with(text(other.start, other.len))
            {
                prefix = other.prefix;
            }
            if prefix.is_none_or(|at| patterns[at as usize].len < len) {
                patterns.push(Pattern {
                    start,
                    len,
                    prefix,
                    words: Words::default(),
                });
            }
            let last = patterns.len() - 1;
            let words = &mut patterns[last].words;
            if spelling.is_reversed {
                words.backwards.get_or_insert(spelling.word);
            } else {
                words.forwards.get_or_insert(spelling.word);
            }
        }
        let mut by_opening = FxHashMap::with_capacity_and_hasher(patterns.len(), FxBuildHasher);
        for (at, pattern) in (0..).zip(&patterns) {
            let opening = opening(text(pattern.start, pattern.len).iter().copied());
            by_opening.entry(opening).or_insert(at..at).end = at + 1;
        }
        let is_used = |&len: &usize| patterns.iter().any(|it| it.len().min(WINDOW) == len);
        let opening_lengths: Vec<usize> = (1..=WINDOW).rev().filter(is_used).collect();
        let shortest = opening_lengths.last().copied().unwrap_or(WINDOW);
        let texts = patterns.iter().map(|it| text(it.start, it.len));
        let filter = Filter::new(texts, shortest);
        let longest = patterns.iter().map(Pattern::len).max().unwrap_or(0);
        Dictionary {
            letters,
            patterns,
            by_opening,
            opening_lengths,
            filter,
            longest,
        }
    }

    pub fn patterns(&self) -> &[Pattern] {
        &self.patterns
    }

    pub fn longest(&self) -> usize {
        self.longest
    }

    /// Visits the matches that start in the first `starts` places of a line.
    pub fn scan(&self, line: &[Cell], starts: usize, mut visit: impl FnMut(Match)) {
        let (mut progress, mut gathered) = (Progress::default(), Vec::new());
        self.filter.visit_passing(line, 1, starts, |start| {
            let rest = Rest {
                cells: &line[start..],
                stride: 1,
                len: line.len() - start,
                start,
            };
            if let Some(found) = self.look(rest, &mut progress, &mut gathered) {
                visit(found);
            }
        });
    }

    /// Visits the matches along one of the `AXES`, with their first cells. All lines are scanned at once, in reading
    /// order, since that is how the cells lie in memory.
    pub fn scan_axis(&self, grid: &Grid, axis: Direction, mut visit: impl FnMut(Point, Match)) {
        let (Size { rows, columns }, stride) = (grid.size(), grid.stride(axis));
        let (mut lines, mut gathered) = (vec![Progress::default(); rows + columns], Vec::new());
        let cells = grid.cells();
        self.filter
            .visit_passing(cells, stride, cells.len(), |offset| {
                let point @ Point { row, column } = grid.point(offset);
                let (below, right) = (rows - row, columns - column);
                let (line, start, len) = match axis {
                    Direction::E => (row, column, right),
                    Direction::SE => (column + below, row, below.min(right)),
                    Direction::SW => (column + row, row, below.min(column + 1)),
                    _ => (column, row, below),
                };
                let rest = Rest {
                    cells: &cells[offset..],
                    stride,
                    len,
                    start,
                };
                // No word has one letter. Where a line has one cell, its stride may be 0.
                if len > 1
                    && let Some(found) = self.look(rest, &mut lines[line], &mut gathered)
                {
                    visit(point, found);
                }
            });
    }

    fn look(&self, rest: Rest, progress: &mut Progress, gathered: &mut Vec<Cell>) -> Option<Match> {
        let start = rest.start;
        if start + self.longest > progress.same_until {
            progress.known = self.longest_at(rest, gathered);
            if start >= progress.same_until {
                let same = rest.letters().take_while(|&cell| cell == rest.cells[0]);
                progress.same_until = start + same.count();
            }
        }
        let pattern = progress.known?;
        let end = start + self.patterns[pattern].len();
        let is_free = end > progress.reach;
        progress.reach = progress.reach.max(end);
        Some(Match {
            start,
            pattern,
            is_free,
        })
    }

    /// Every pattern that the text starts with is a prefix of the last one that sorts no later than the text.
    fn longest_at(&self, rest: Rest, gathered: &mut Vec<Cell>) -> Option<usize> {
        let letters = |pattern: &Pattern| &self.letters[pattern.start as usize..][..pattern.len()];
        let alike = |&len: &usize| self.by_opening.get(&opening(rest.letters().take(len)));
        let range = self.opening_lengths.iter().find_map(alike)?;
        let first = range.start as usize;
        let near = &self.patterns[first..range.end as usize];
        let text = if rest.stride == 1 {
            &rest.cells[..rest.len]
        } else {
            let needed = if let [only] = near {
                only.len()
            } else {
                self.longest
            };
            gathered.clear();
            gathered.extend(rest.letters().take(needed));
            &gathered[..]
        };
        let mut at =
            (first + near.partition_point(|pattern| letters(pattern) <= text)).checked_sub(1)?;
        let shared = letters(&self.patterns[at])
            .iter()
            .zip(text)
            .take_while(|(a, b)| a == b)
            .count();
        while self.patterns[at].len() > shared {
            at = self.patterns[at].prefix? as usize;
        }
        Some(at)
    }
}

fn opening(mut letters: impl Iterator<Item = Cell>) -> Opening {
    std::array::from_fn(|_| letters.next().unwrap_or(Cell::BAD))
}

fn head(letters: &[Cell]) -> u64 {
    (0..3).fold(0, |head, at| {
        head << Cell::BITS | letters.get(at).map_or(0, |cell| cell.bits())
    })
}
