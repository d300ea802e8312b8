//! A cell or a row that was left out, typed twice or mistyped, and shifts or spoils the words around it.
//!
//! Each possible undoing is tried. The one that brings back the most letters of words wins, and a word that then lacks
//! only cells that were put in tells their letters.

use std::cmp::Reverse;
use std::ops::Range;

use crate::text::Size;
use crate::wordsearch::slip::{RowSlip, RowSlipKind, Splice, at_end};
use crate::wordsearch::solve::find;
use crate::wordsearch::{Cell, Direction, Grid, Level, Point, Run, WordSearchAnalysis};

/// For all the slips of a file. A step is about one cell looked at.
const MOST_STEPS: usize = 10_000_000;
/// A whole row of open cells completes short words by chance. So a row is blamed only if that brings back many letters,
/// or a few that are half of all the missing ones.
const MANY_LETTERS: usize = 6;
const FEW_LETTERS: usize = 3;

/// Finds undoings for as long as its steps last, and then none.
pub struct Tracer<'a> {
    analysis: &'a WordSearchAnalysis,
    steps_left: usize,
}

impl<'a> Tracer<'a> {
    pub fn new(analysis: &'a WordSearchAnalysis) -> Self {
        Tracer {
            analysis,
            steps_left: MOST_STEPS,
        }
    }

    /// For a row of the wrong length, as it is written.
    pub fn fit(&mut self, row: usize, written: &[Cell]) -> Option<Splice> {
        let last = at_end(row, written.len(), self.analysis.grid.columns());
        self.best_splice(written, &last, 0..last.at.column + 1)
    }

    /// For a cell that cannot be read.
    pub fn replace(&mut self, at: Point) -> Option<Splice> {
        let splice = Splice {
            at,
            removed: 1,
            inserted: vec![Cell::OPEN],
        };
        self.best_splice(
            self.analysis.grid.row(at.row),
            &splice,
            at.column..at.column + 1,
        )
    }

    /// For a grid that has a row fewer than its size line says.
    pub fn row_left_out(&mut self) -> Option<RowSlip> {
        let Size { rows, columns } = self.analysis.grid.size();
        self.best_row(
            RowSlipKind::LeftOut,
            0..rows + 1,
            &vec![Cell::OPEN; columns],
        )
    }

    /// For a grid that has a row more.
    pub fn extra_row(&mut self) -> Option<RowSlip> {
        let kind = RowSlipKind::Extra;
        match self.copied_row() {
            Some(row) => Some(RowSlip {
                kind,
                row,
                cells: Vec::new(),
            }),
            None => self.best_row(kind, 0..self.analysis.grid.rows(), &[]),
        }
    }

    /// For a grid with no size line, where only the words can show that a copy is not meant.
    pub fn row_twice(&mut self) -> Option<RowSlip> {
        self.analysis.solution.missing().next()?;
        let row = self.copied_row()?;
        self.best_row(RowSlipKind::Twice, row..row + 1, &[])
    }

    fn copied_row(&self) -> Option<usize> {
        let grid = &self.analysis.grid;
        let has_letters = |row: usize| grid.row(row).iter().any(|cell| cell.is_letter());
        (1..grid.rows()).find(|&row| grid.row(row) == grid.row(row - 1) && has_letters(row))
    }

    fn best_row(
        &mut self,
        kind: RowSlipKind,
        rows: Range<usize>,
        cells: &[Cell],
    ) -> Option<RowSlip> {
        let analysis = self.analysis;
        let words = longest_first(analysis, |_| true);
        self.spend(rows.len(), &words, cells.len())?;
        let try_row = |row| {
            let slip = RowSlip {
                kind,
                row,
                cells: cells.into(),
            };
            Attempt::new(slip.undone(&analysis.grid), row, 0..cells.len()).tried(analysis, &words)
        };
        let best = rows.map(try_row).max_by_key(|attempt| attempt.merit)?;
        let found: usize = analysis.solution.runs().map(|(_, run)| run.len).sum();
        let needed = (letters_in(&words) - found)
            .div_ceil(2)
            .clamp(FEW_LETTERS, MANY_LETTERS);
        (best.merit.word_letters >= found + needed).then(|| RowSlip {
            kind,
            row: best.row,
            cells: best.gap_cells(),
        })
    }

    /// Tries a splice at each of some columns. Of equals it takes the last.
    fn best_splice(
        &mut self,
        written: &[Cell],
        splice: &Splice,
        columns: Range<usize>,
    ) -> Option<Splice> {
        let (analysis, row) = (self.analysis, splice.at.row);
        let is_at_stake =
            |run: Option<Run>| run.is_none_or(|run| run.points().any(|point| point.row == row));
        let words = longest_first(analysis, is_at_stake);
        self.spend(columns.len(), &words, splice.inserted.len())?;
        let try_column = |column: usize| {
            let removed = &written[column..column + splice.removed];
            let was_typed_twice =
                removed.iter().any(|cell| cell.is_letter()) && written[..column].ends_with(removed);
            let cells = [
                &written[..column],
                &splice.inserted,
                &written[column + splice.removed..],
            ]
            .concat();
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
            let attempt = Attempt::new(grid, row, column..column + splice.inserted.len())
                .tried(analysis, &words);
            (
                (Reverse(bad_cells), attempt.merit, was_typed_twice),
                attempt,
            )
        };
        let (_, best) = columns.map(try_column).max_by_key(|&(rank, _)| rank)?;
        Some(Splice {
            at: Point::new(row, best.gap.start),
            removed: splice.removed,
            inserted: best.gap_cells(),
        })
    }

    /// Each attempt searches the grid, and tries each letter of each word in each cell of its gap.
    fn spend(&mut self, attempts: usize, words: &[&[Cell]], gap: usize) -> Option<()> {
        let each = self.analysis.grid.cells().len()
            + self.analysis.words().len()
            + letters_in(words) * (gap + 1);
        let steps = attempts
            .saturating_mul(each)
            .saturating_mul(Direction::ALL.len());
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }
}

fn letters_in(words: &[&[Cell]]) -> usize {
    words.iter().map(|letters| letters.len()).sum()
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
        let solution = analysis.solved_in(&self.grid);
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

    fn gap_cells(&self) -> Vec<Cell> {
        let cell = |column| self.grid[Point::new(self.row, column)];
        self.gap.clone().map(cell).collect()
    }

    fn is_in_gap(&self, point: Point) -> bool {
        point.row == self.row && self.gap.contains(&point.column)
    }

    fn outside_gap(&self, run: Run) -> usize {
        run.points().filter(|&point| !self.is_in_gap(point)).count()
    }
}
