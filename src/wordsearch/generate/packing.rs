//! Words on a grid, which can be laid and lifted.

use crate::wordsearch::guard::{Guard, Spelt};
use crate::wordsearch::{Cell, Grid, Overlap, Point, Run, Word};

const NOBODY: u16 = u16::MAX;

/// The words that use a cell, first come first.
#[derive(Clone, Copy)]
pub struct Owners([u16; 4]);

impl Owners {
    pub const NONE: Owners = Owners([NOBODY; 4]);

    pub fn iter(self) -> impl Iterator<Item = usize> {
        self.0
            .into_iter()
            .take_while(|&word| word != NOBODY)
            .map(usize::from)
    }

    pub fn is_empty(self) -> bool {
        self.0[0] == NOBODY
    }

    pub fn is_full(self) -> bool {
        self.0[3] != NOBODY
    }

    pub fn add(&mut self, word: usize) {
        if let Some(slot) = self.0.iter_mut().find(|slot| **slot == NOBODY) {
            *slot = word as u16;
        }
    }

    pub fn has(self, word: usize) -> bool {
        self.0.contains(&(word as u16))
    }
}

pub struct Packing<'a> {
    pub words: &'a [Word],
    pub overlap: Overlap,
    /// The letters and holes that stay whatever is laid.
    pub base: &'a Grid,
    pub grid: Grid,
    pub owners: Vec<Owners>,
    pub runs: Vec<Option<Run>>,
    pub covered: usize,
    /// How many words run in each direction, indexed by it: a table, since every step of the search updates it.
    pub directions: [usize; 8],
}

impl<'a> Packing<'a> {
    pub fn new(words: &'a [Word], overlap: Overlap, base: &'a Grid) -> Self {
        let owners = vec![Owners::NONE; base.cells().len()];
        Packing {
            words,
            overlap,
            base,
            grid: base.clone(),
            owners,
            runs: vec![None; words.len()],
            covered: 0,
            directions: [0; 8],
        }
    }

    /// How many cells are not holes.
    pub fn room(&self) -> usize {
        self.base.cells().len() - self.base.count(Cell::HOLE)
    }

    pub fn letters_of(&self, words: &[usize]) -> usize {
        words
            .iter()
            .map(|&word| self.words[word].letters.len())
            .sum()
    }

    pub fn owners_at(&self, point: Point) -> Owners {
        self.owners[self.grid.offset(point)]
    }

    pub fn lay(&mut self, word: usize, run: Run) {
        self.grid.write(run, &self.words[word].letters);
        for point in run.points() {
            let owners = &mut self.owners[self.grid.offset(point)];
            self.covered += usize::from(owners.is_empty());
            owners.add(word);
        }
        self.runs[word] = Some(run);
        self.directions[run.direction as usize] += 1;
    }

    pub fn lift(&mut self, word: usize) -> Option<Run> {
        let run = self.runs[word].take()?;
        for point in run.points() {
            let owners = &mut self.owners[self.grid.offset(point)];
            if let Some(slot) = owners.iter().position(|owner| owner == word) {
                owners.0[slot..].rotate_left(1);
                owners.0[3] = NOBODY;
            }
            if owners.is_empty() {
                self.covered -= 1;
                self.grid[point] = self.base[point];
            }
        }
        self.directions[run.direction as usize] -= 1;
        Some(run)
    }

    /// Lays a word and lifts those in its way, unless its letters would spell something else as well.
    pub fn try_lay(&mut self, word: usize, run: Run, ejected: &[usize], guard: &mut Guard) -> bool {
        let lifted: Vec<(usize, Run)> = ejected
            .iter()
            .filter_map(|&other| Some((other, self.lift(other)?)))
            .collect();
        let new_cells: Vec<Point> = run
            .points()
            .filter(|&point| self.grid[point] == Cell::OPEN)
            .collect();
        self.lay(word, run);
        let is_laid = |word: Option<u32>, other: Run| {
            let own = word.and_then(|word| self.runs[word as usize]);
            own.is_some_and(|own| own.has_same_cells(other))
        };
        let is_meant = |spelt, other: Run| match spelt {
            Spelt::Listed(words) => {
                is_laid(words.forwards, other) || is_laid(words.backwards, other)
            }
            Spelt::Rude => run.covers(other.start) && run.covers(other.end()),
        };
        let is_clean = new_cells
            .into_iter()
            .all(|point| guard.allows(&self.grid, point, is_meant));
        if !is_clean {
            self.lift(word);
            for (other, run) in lifted {
                self.lay(other, run);
            }
        }
        is_clean
    }

    /// Whether two words may lie along each other, sharing several cells.
    pub fn may_run_along(&self, word: usize, other: usize) -> bool {
        self.overlap == Overlap::Any && !self.words[word].is_marked && !self.words[other].is_marked
    }

    /// The cells that are neither holes nor in a word, in reading order.
    pub fn leftover(&self) -> Vec<Point> {
        self.grid
            .points()
            .filter(|&point| self.owners_at(point).is_empty() && self.grid[point] != Cell::HOLE)
            .collect()
    }
}
