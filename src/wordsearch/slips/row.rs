//! A cell or a row that was left out, typed twice or mistyped, and shifts or spoils the words around it.
//!
//! Each possible undoing is tried. The one that brings back the most letters of words wins, and a word that then lacks
//! only cells that were put in tells their letters.

use std::cmp::Reverse;
use std::ops::Range;

use crate::text::Size;
use crate::wordsearch::solve::find;
use crate::wordsearch::{Cell, Direction, Grid, Level, Point, Run, Solution, WordSearchAnalysis};

/// Each undoing solves a whole grid, so a larger one, or more words, are not tried.
const MOST_CELLS: usize = 50 * 50;
const MOST_SIDE: usize = 100;
const MOST_WORDS: usize = 300;
/// A whole row of open cells completes short words by chance. So a row is blamed only if that brings back so many
/// letters, or half of all that are missing.
const LETTERS_TO_BLAME_A_ROW: usize = 6;

/// Cells of one row, replaced by others.
#[derive(Clone, Debug, PartialEq)]
pub struct Splice {
    pub at: Point,
    pub removed: usize,
    /// Open where nothing tells the letter.
    pub inserted: Vec<Cell>,
}

/// A grid with one row more or less.
#[derive(Clone, Debug, PartialEq)]
pub struct Regrown {
    pub row: usize,
    pub grid: Grid,
}

pub fn can_try(analysis: &WordSearchAnalysis) -> bool {
    analysis.grid.cells().len() <= MOST_CELLS
        && analysis.grid.size().longer_side() <= MOST_SIDE
        && analysis.words().len() <= MOST_WORDS
}

/// Pads or cuts a row at its end, for when nothing says better.
pub fn at_end(row: usize, cells: usize, width: usize) -> Splice {
    Splice {
        at: Point::new(row, cells.min(width)),
        removed: cells.saturating_sub(width),
        inserted: vec![Cell::OPEN; width.saturating_sub(cells)],
    }
}

/// For a row of the wrong length, as it is written.
pub fn fit(analysis: &WordSearchAnalysis, row: usize, written: &[Cell]) -> Splice {
    let last = at_end(row, written.len(), analysis.grid.columns());
    let at_column = |column| Splice {
        at: Point::new(row, column),
        ..last.clone()
    };
    best_splice(analysis, row, written, (0..=last.at.column).map(at_column)).unwrap_or(last)
}

/// For a cell that cannot be read.
pub fn replace(analysis: &WordSearchAnalysis, at: Point) -> Option<Splice> {
    let splice = Splice {
        at,
        removed: 1,
        inserted: vec![Cell::OPEN],
    };
    best_splice(
        analysis,
        at.row,
        analysis.grid.row(at.row),
        [splice].into_iter(),
    )
}

/// For a grid that has a row fewer than its size line says.
pub fn insert_row(analysis: &WordSearchAnalysis) -> Option<Regrown> {
    let Size { rows, columns } = analysis.grid.size();
    let with_row = |row: usize| {
        let mut cells = analysis.grid.cells().to_vec();
        cells.splice(row * columns..row * columns, vec![Cell::OPEN; columns]);
        Attempt::new(Grid::new(columns, cells), row, 0..columns)
    };
    best_rows(analysis, (0..=rows).map(with_row))
}

/// For a grid that has a row more.
pub fn delete_row(analysis: &WordSearchAnalysis) -> Option<Regrown> {
    let (grid, columns) = (&analysis.grid, analysis.grid.columns());
    let without_row = |row: usize| {
        let mut cells = grid.cells().to_vec();
        cells.drain(row * columns..(row + 1) * columns);
        Attempt::new(Grid::new(columns, cells), row, 0..0)
    };
    let is_copy = |&row: &usize| {
        grid.row(row) == grid.row(row - 1) && grid.row(row).iter().any(|cell| cell.is_letter())
    };
    match (1..grid.rows()).find(is_copy) {
        Some(row) => Some(Regrown {
            row,
            grid: without_row(row).grid,
        }),
        None => best_rows(analysis, (0..grid.rows()).map(without_row)),
    }
}

fn best_rows(
    analysis: &WordSearchAnalysis,
    attempts: impl Iterator<Item = Attempt>,
) -> Option<Regrown> {
    let words = longest_first(analysis, |_| true);
    let before: usize = analysis.solution.runs().map(|(_, run)| run.len).sum();
    let best = attempts
        .map(|attempt| attempt.tried(analysis, &words))
        .max_by_key(|attempt| attempt.merit)?;
    let missing = words.iter().map(|letters| letters.len()).sum::<usize>() - before;
    let needed = LETTERS_TO_BLAME_A_ROW.min(missing.div_ceil(2)).max(1);
    (best.merit.word_letters >= before + needed).then_some(Regrown {
        row: best.row,
        grid: best.grid,
    })
}

/// Of equals, the last.
fn best_splice(
    analysis: &WordSearchAnalysis,
    row: usize,
    written: &[Cell],
    splices: impl Iterator<Item = Splice>,
) -> Option<Splice> {
    let is_at_stake =
        |run: Option<Run>| run.is_none_or(|run| run.points().any(|point| point.row == row));
    let words = longest_first(analysis, is_at_stake);
    let try_splice = |mut splice: Splice| {
        let column = splice.at.column;
        let removed = column..column + splice.removed;
        let was_typed_twice =
            !removed.is_empty() && written[..column].ends_with(&written[removed.clone()]);
        let mut cells = written.to_vec();
        cells.splice(removed, splice.inserted.iter().copied());
        let bad_cells = cells.iter().filter(|&&cell| cell == Cell::BAD).count();
        let mut grid = Grid::clone(&analysis.grid);
        grid.write(
            Run {
                start: Point::new(row, 0),
                direction: Direction::E,
                len: cells.len(),
            },
            &cells,
        );
        let gap = column..column + splice.inserted.len();
        let attempt = Attempt::new(grid, row, gap.clone()).tried(analysis, &words);
        splice.inserted = attempt.grid.row(row)[gap].to_vec();
        ((Reverse(bad_cells), attempt.merit, was_typed_twice), splice)
    };
    let (_, best) = splices.map(try_splice).max_by_key(|&(rank, _)| rank)?;
    Some(best)
}

/// The letters of the words that are wanted, by where they are found.
fn longest_first(
    analysis: &WordSearchAnalysis,
    is_wanted: impl Fn(Option<Run>) -> bool,
) -> Vec<&[Cell]> {
    let all = analysis.words().iter().zip(&analysis.solution.found);
    let wanted = all.filter(|(_, found)| is_wanted(found.run));
    let mut words: Vec<&[Cell]> = wanted.map(|(word, _)| word.letters.as_slice()).collect();
    words.sort_by_key(|letters| Reverse(letters.len()));
    words
}

/// A grid with one undoing made. The gap is the open cells that it put into the row.
struct Attempt {
    grid: Grid,
    row: usize,
    gap: Range<usize>,
    merit: Merit,
}

/// The letters that were there already, and now spell something.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    word_letters: usize,
    message_letters: usize,
}

impl Attempt {
    fn new(grid: Grid, row: usize, gap: Range<usize>) -> Attempt {
        Attempt {
            grid,
            row,
            gap,
            merit: Merit::default(),
        }
    }

    fn tried(mut self, analysis: &WordSearchAnalysis, words: &[&[Cell]]) -> Attempt {
        let found = find(&self.grid, words.iter().copied(), Level::ALL);
        for (letters, found) in words.iter().zip(found) {
            if found.run.is_some() {
                self.merit.word_letters += letters.len();
            } else if let Some(run) = self.place_through_gap(letters) {
                self.merit.word_letters += self.outside_gap(run);
                self.grid.write(run, letters);
            }
        }
        self.follow_message(analysis);
        self
    }

    /// Where the word lacks only cells of the gap, and more of it is there than is not.
    fn place_through_gap(&self, letters: &[Cell]) -> Option<Run> {
        let fits = |run: &Run| {
            let takes = |(point, &letter)| {
                let cell = self.grid.get(point);
                cell == Some(letter) || (cell == Some(Cell::OPEN) && self.is_in_gap(point))
            };
            run.points().zip(letters).all(takes) && self.outside_gap(*run) * 2 > run.len
        };
        for column in self.gap.clone() {
            for direction in Direction::ALL {
                let starting = |steps| Run {
                    start: Point::new(self.row, column).moved(direction.opposite(), steps),
                    direction,
                    len: letters.len(),
                };
                if let Some(run) = (0..letters.len()).map(starting).find(fits) {
                    return Some(run);
                }
            }
        }
        None
    }

    /// The hidden message tells the letters of leftover cells, as the words tell theirs.
    fn follow_message(&mut self, analysis: &WordSearchAnalysis) {
        let message = analysis.settings.message_letters();
        if message.is_empty() {
            return;
        }
        let solution = Solution::new(&self.grid, analysis.words(), analysis.settings.level);
        let mut wanted = message.into_iter();
        for point in self
            .grid
            .points()
            .filter(|&point| !solution.is_covered(point))
        {
            let cell = self.grid[point];
            if cell == Cell::HOLE {
                continue;
            }
            match wanted.next() {
                Some(letter) if cell == Cell::OPEN && self.is_in_gap(point) => {
                    self.grid[point] = letter
                }
                Some(letter) if cell == letter => self.merit.message_letters += 1,
                Some(_) | None => return,
            }
        }
    }

    fn is_in_gap(&self, point: Point) -> bool {
        point.row == self.row && self.gap.contains(&point.column)
    }

    fn outside_gap(&self, run: Run) -> usize {
        run.points().filter(|&point| !self.is_in_gap(point)).count()
    }
}
