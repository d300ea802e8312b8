//! A slip of the hand in a word or a row, as data. `trace` finds it.

use super::{Cell, Grid, Point, Run};

/// Fewer letters of a word lie in most grids by chance.
const TELLING_LETTERS: usize = 4;

/// How a word differs from a run. The more letters agree, the less it is chance, so the likeliest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difference {
    LettersSwapped,
    LetterLeftOut,
    LetterTwice,
    WrongLetter,
    ExtraLetter,
    WrongLetters,
}

/// Why a word is nearly spelt somewhere, as far as is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    SlipInGrid,
    SlipInWord,
    SlipInEither,
    /// So few letters agree that any grid may have them.
    SlipOrChance,
    /// The word is new.
    Chance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Miss {
    pub run: Run,
    pub difference: Difference,
    pub cause: Cause,
}

/// A cell, and the letter that a word needs in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Respelling {
    pub point: Point,
    pub letter: Cell,
}

impl Miss {
    pub(super) fn new(run: Run, difference: Difference) -> Miss {
        let agreeing = match difference {
            Difference::LettersSwapped | Difference::LetterTwice | Difference::ExtraLetter => {
                run.len
            }
            Difference::LetterLeftOut | Difference::WrongLetter => run.len - 1,
            Difference::WrongLetters => 0,
        };
        let cause = if agreeing < TELLING_LETTERS {
            Cause::SlipOrChance
        } else {
            Cause::SlipInEither
        };
        Miss {
            run,
            difference,
            cause,
        }
    }

    /// What would make the run spell the word. A run of another length never can.
    pub fn respellings(self, grid: &Grid, letters: &[Cell]) -> Vec<Respelling> {
        if self.run.len != letters.len() {
            return Vec::new();
        }
        let pairs = self.run.points().zip(letters);
        pairs
            .filter(|&(point, &letter)| grid[point] != letter)
            .map(|(point, &letter)| Respelling { point, letter })
            .collect()
    }

    /// Whether one slip in the grid would explain it.
    pub fn may_be_in_grid(self) -> bool {
        matches!(
            self.difference,
            Difference::WrongLetter | Difference::LettersSwapped
        ) && !matches!(self.cause, Cause::SlipInWord | Cause::Chance)
    }
}

/// Cells of one row, replaced by others.
#[derive(Clone, Debug, PartialEq)]
pub struct Splice {
    pub at: Point,
    pub removed: usize,
    /// Open where nothing tells the letter.
    pub inserted: Vec<Cell>,
}

/// A slip that gives a grid a row too many or too few.
#[derive(Clone, Debug, PartialEq)]
pub struct RowSlip {
    pub kind: RowSlipKind,
    pub row: usize,
    /// Of the rows that belong in its place.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowSlipKind {
    LeftOut,
    Extra,
    /// The row repeats the one above, in a grid that has no size line to show it.
    Twice,
    /// With the next row, on one line.
    Joined,
    /// Over two lines.
    Broken,
}

impl RowSlip {
    pub fn undone(&self, grid: &Grid) -> Grid {
        let removed = match self.kind {
            RowSlipKind::LeftOut => 0,
            RowSlipKind::Extra | RowSlipKind::Twice | RowSlipKind::Joined => 1,
            RowSlipKind::Broken => 2,
        };
        let (mut cells, columns) = (grid.cells().to_vec(), grid.columns());
        cells.splice(
            self.row * columns..(self.row + removed) * columns,
            self.cells.iter().copied(),
        );
        Grid::new(columns, cells)
    }
}

/// Pads or cuts a row at its end, for when nothing says better.
pub fn at_end(row: usize, cells: usize, width: usize) -> Splice {
    Splice {
        at: Point::new(row, cells.min(width)),
        removed: cells.saturating_sub(width),
        inserted: vec![Cell::OPEN; width.saturating_sub(cells)],
    }
}
