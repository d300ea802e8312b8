//! Finds many words in a line at once, forwards and backwards.
//!
//! A small filter on the first few letters passes few places. At those, a search among the sorted words gives the
//! longest that is there. The shorter ones are its prefixes, which each word links to.

use super::filter::Filter;
use super::heads::{HeadCoder, Heads};
use super::{Cell, Direction, Grid, Point};
use crate::text::Size;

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
    /// One for each pattern.
    heads: Heads,
    coder: HeadCoder,
    filter: Filter,
    longest: usize,
}

impl Dictionary {
    /// Words are numbered in the order given. Of equal words, the first is found.
    pub fn new<'a>(words: impl IntoIterator<Item = &'a [Cell]>) -> Dictionary {
        Dictionary::of(&Vec::from_iter(words))
    }

    fn of(words: &[&[Cell]]) -> Dictionary {
        let (letters, mut spellings) = both_ways(words);
        let text = |it: &Spelling| &letters[it.start as usize..][..it.len as usize];
        let filter = Filter::new(spellings.iter().map(text));
        let coder = HeadCoder::for_letters(&letters);
        for spelling in &mut spellings {
            spelling.head = coder.head(text(spelling).iter().copied());
        }
        spellings.sort_unstable_by_key(|spelling| spelling.head);
        for alike in spellings.chunk_by_mut(|a, b| a.head == b.head) {
            alike.sort_unstable_by_key(|spelling| (text(spelling), spelling.start));
        }
        let mut dictionary = Dictionary {
            letters,
            patterns: Vec::with_capacity(spellings.len()),
            heads: Heads::with_capacity(spellings.len()),
            coder,
            filter,
            longest: words.iter().map(|word| word.len()).max().unwrap_or(0),
        };
        for spelling in spellings {
            dictionary.push(spelling);
        }
        dictionary
    }

    /// In sorted order, a pattern's prefixes are among the pattern before it and that one's prefixes.
    fn push(&mut self, spelling: Spelling) {
        let mut pattern = Pattern {
            start: spelling.start,
            len: spelling.len,
            prefix: None,
            words: Words::default(),
        };
        let prefix = self.patterns.len().checked_sub(1).and_then(|last| {
            let by_heads = self.coder.shared(self.heads[last], spelling.head);
            let shared = by_heads.unwrap_or_else(|| self.shared(last, self.text(&pattern)));
            self.prefix_within(last, shared)
        });
        if prefix.is_none_or(|at| self.patterns[at].len < pattern.len) {
            pattern.prefix = prefix.map(|at| at as u32);
            self.patterns.push(pattern);
            self.heads.push(spelling.head);
        }
        let last = self.patterns.len() - 1;
        let words = &mut self.patterns[last].words;
        if spelling.is_reversed {
            words.backwards.get_or_insert(spelling.word);
        } else {
            words.forwards.get_or_insert(spelling.word);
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
        let head = self.coder.head(rest.letters());
        let end = self.heads.count_up_to(head);
        let last = end.checked_sub(1)?;
        if let Some(shared) = self.coder.shared(self.heads[last], head) {
            return self.prefix_within(last, shared);
        }
        let first = match &self.heads[..last] {
            before if before.last() == Some(&head) => before.partition_point(|&own| own < head),
            _ => last,
        };
        let alike = &self.patterns[first..end];
        let text = if rest.stride == 1 {
            &rest.cells[..rest.len]
        } else {
            let needed = if let [only] = alike {
                only.len()
            } else {
                self.longest
            };
            gathered.clear();
            gathered.extend(rest.letters().take(needed));
            &gathered[..]
        };
        let at = (first + alike.partition_point(|it| self.text(it) <= text)).checked_sub(1)?;
        self.prefix_within(at, self.shared(at, text))
    }

    /// The longest of a pattern and its prefixes that has at most so many letters.
    fn prefix_within(&self, mut pattern: usize, letters: usize) -> Option<usize> {
        while self.patterns[pattern].len() > letters {
            pattern = self.patterns[pattern].prefix? as usize;
        }
        Some(pattern)
    }

    /// How many letters a pattern and a text start with alike.
    fn shared(&self, pattern: usize, text: &[Cell]) -> usize {
        let pairs = self.text(&self.patterns[pattern]).iter().zip(text);
        pairs.take_while(|(a, b)| a == b).count()
    }

    fn text(&self, pattern: &Pattern) -> &[Cell] {
        &self.letters[pattern.start as usize..][..pattern.len()]
    }
}

/// Each word's letters forwards and backwards, and where they lie. The heads are still to be packed.
fn both_ways(words: &[&[Cell]]) -> (Vec<Cell>, Vec<Spelling>) {
    let mut letters = Vec::with_capacity(words.iter().map(|word| 2 * word.len()).sum());
    let mut spellings = Vec::with_capacity(2 * words.len());
    for (word, cells) in (0..).zip(words).filter(|(_, cells)| !cells.is_empty()) {
        let (start, len) = (letters.len() as u32, cells.len() as u32);
        letters.extend_from_slice(cells);
        letters.extend(cells.iter().rev());
        let spelling = |start, is_reversed| Spelling {
            head: 0,
            start,
            len,
            word,
            is_reversed,
        };
        spellings.extend([spelling(start, false), spelling(start + len, true)]);
    }
    (letters, spellings)
}
