//! Finds many words in a line at once, forwards and backwards.
//!
//! A small filter on the first few letters passes few places. At those, a binary search of the sorted words
//! finds the longest that starts there. The shorter ones are its prefixes, which each word links to.

use std::ops::Range;

use super::{Cell, Direction, Grid, Run};

/// The filter looks at this many letters, and at so many bits of each.
const WINDOW: usize = 5;
const LETTER_BITS: usize = 12;

/// A word, or a word reversed.
#[derive(Clone, Copy)]
pub struct Pattern {
    start: u32,
    len: u32,
    /// The longest other pattern that this one starts with. It sorts earlier.
    pub prefix: Option<u32>,
    pub words: Words,
}

/// The words that a pattern spells. A palindrome is both.
#[derive(Clone, Copy, Default)]
pub struct Words {
    pub forwards: Option<u32>,
    pub backwards: Option<u32>,
}

/// A pattern before sorting, when it may still have a twin.
struct Spelling {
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

pub struct Dictionary {
    letters: Vec<Cell>,
    patterns: Vec<Pattern>,
    /// The first three letters of each pattern, which settle most comparisons.
    heads: Vec<u64>,
    filter: Filter,
    /// The part of the window that patterns shorter than it are filtered by; 0 if there are none.
    short_mask: u64,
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
        let mut heads = Vec::with_capacity(sorted.len());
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
                heads.push(spelling.head);
            }
            let last = patterns.len() - 1;
            let words = &mut patterns[last].words;
            if spelling.is_reversed {
                words.backwards.get_or_insert(spelling.word);
            } else {
                words.forwards.get_or_insert(spelling.word);
            }
        }
        let shortest = patterns.iter().map(Pattern::len).min().unwrap_or(WINDOW);
        let short_mask = if shortest < WINDOW {
            (1 << (shortest * LETTER_BITS)) - 1
        } else {
            0
        };
        let mut filter = Filter::new(patterns.len());
        for pattern in &patterns {
            let key = window(text(pattern.start, pattern.len));
            filter.insert(if pattern.len() < WINDOW {
                key & short_mask
            } else {
                key
            });
        }
        let longest = patterns.iter().map(Pattern::len).max().unwrap_or(0);
        Dictionary {
            letters,
            patterns,
            heads,
            filter,
            short_mask,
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
        // The furthest end of a match so far. One that ends no further lies inside that match.
        let mut reach = 0;
        // The last search, and how far the line repeats its first letter: in such a stretch, results repeat too.
        let (mut known, mut same_until) = (None, 0);
        let mut look = |start: usize| {
            if start + self.longest > same_until {
                known = self.longest_at(&line[start..]);
                if start >= same_until {
                    same_until = start
                        + line[start..]
                            .iter()
                            .take_while(|&&cell| cell == line[start])
                            .count();
                }
            }
            if let Some(pattern) = known {
                let end = start + self.patterns[pattern].len();
                visit(Match {
                    start,
                    pattern,
                    is_free: end > reach,
                });
                reach = reach.max(end);
            }
        };
        let mut key = window(line);
        let mut start = 0;
        while let Some(next) = self.next_candidate(line, start..starts, &mut key) {
            look(next);
            start = next + 1;
        }
    }

    /// Scans every line of a grid along one axis. `visit` also gets the line.
    pub fn scan_axis(&self, grid: &Grid, axis: Direction, mut visit: impl FnMut(Run, Match)) {
        let mut gathered = Vec::new();
        for line in grid.lines(axis).filter(|line| line.len > 1) {
            let (cells, stride) = (&grid.cells()[grid.offset(line.start)..], grid.stride(axis));
            if axis != Direction::E {
                gathered.clear();
                gathered.extend((0..line.len).map(|step| cells[step * stride]));
            }
            let letters = if axis == Direction::E {
                &cells[..line.len]
            } else {
                &gathered
            };
            self.scan(letters, line.len - 1, |found| visit(line, found));
        }
    }

    /// The next place that passes the filter. `key` is the window at the first start, and then the one after that place.
    fn next_candidate(&self, line: &[Cell], starts: Range<usize>, key: &mut u64) -> Option<usize> {
        let mut rolling = *key;
        for start in starts {
            let passes = self.filter.holds(rolling)
                || (self.short_mask != 0 && self.filter.holds(rolling & self.short_mask));
            let incoming = line.get(start + WINDOW).map_or(0, |&cell| low_bits(cell));
            rolling = rolling >> LETTER_BITS | incoming << ((WINDOW - 1) * LETTER_BITS);
            if passes {
                *key = rolling;
                return Some(start);
            }
        }
        None
    }

    /// Every pattern that the text starts with is a prefix of the last one that sorts no later than the text.
    fn longest_at(&self, text: &[Cell]) -> Option<usize> {
        let letters = |pattern: &Pattern| &self.letters[pattern.start as usize..][..pattern.len()];
        let head = head(text);
        let first = self.heads.partition_point(|&other| other < head);
        let mut width = 1;
        while self.heads.get(first + width - 1) == Some(&head) {
            width *= 2;
        }
        let near = &self.patterns[first..(first + width - 1).min(self.patterns.len())];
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

fn head(letters: &[Cell]) -> u64 {
    (0..3).fold(0, |head, at| {
        head << Cell::BITS | letters.get(at).map_or(0, |cell| cell.bits())
    })
}

fn window(letters: &[Cell]) -> u64 {
    letters
        .iter()
        .take(WINDOW)
        .rev()
        .fold(0, |key, &cell| key << LETTER_BITS | low_bits(cell))
}

fn low_bits(cell: Cell) -> u64 {
    cell.bits() & ((1 << LETTER_BITS) - 1)
}

/// A Bloom filter whose two bits for a key lie in one word, so that a test is one load.
struct Filter {
    words: Vec<u64>,
}

impl Filter {
    fn new(keys: usize) -> Filter {
        Filter {
            words: vec![0; (keys / 2).next_power_of_two().max(64)],
        }
    }

    fn place(&self, key: u64) -> Place {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Place {
            word: (hash >> 32) as usize & (self.words.len() - 1),
            bits: 1 << (hash >> 58) | 1 << (hash >> 52 & 63),
        }
    }

    fn insert(&mut self, key: u64) {
        let Place { word, bits } = self.place(key);
        self.words[word] |= bits;
    }

    fn holds(&self, key: u64) -> bool {
        let Place { word, bits } = self.place(key);
        self.words[word] & bits == bits
    }
}

/// Where a key lies in the filter.
struct Place {
    word: usize,
    bits: u64,
}
