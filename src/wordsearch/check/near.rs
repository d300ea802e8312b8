//! What a missing word is close to.

use crate::wordsearch::grid::Starts;
use crate::wordsearch::{Cell, Direction, Grid, Level, Point, Puzzle, Run, WordSearchAnalysis};

/// The run that differs from a word in the fewest letters, if they are few enough for a slip.
pub fn nearest_miss(grid: &Grid, letters: &[Cell]) -> Option<Run> {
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
                nearest = Some(run());
                if slips <= 1 {
                    return nearest;
                }
                allowed = slips - 1;
            }
        }
    }
    nearest
}

/// A grid as it may be once its bad cells and its rows of the wrong length are corrected.
pub struct Doubts {
    /// Every cell in doubt is open.
    grid: Grid,
    /// The cells written in each row of the wrong length.
    wrong_rows: Vec<(usize, Vec<Cell>)>,
}

impl Doubts {
    pub fn new(analysis: &WordSearchAnalysis, text: &str) -> Doubts {
        let Puzzle { rows, .. } = &analysis.puzzle;
        let (height, width) = (analysis.grid.rows(), analysis.grid.columns());
        let is_sure =
            |point: Point| rows[point.row].width == width && analysis.grid[point] != Cell::BAD;
        let read = |row: usize| {
            rows[row]
                .cells(text)
                .take(2 * width)
                .map(|cell| analysis.settings.folding.fold(Cell::read(cell.of(text))))
                .collect()
        };
        Doubts {
            grid: Grid::from_fn(analysis.grid.size(), |point| {
                if is_sure(point) {
                    analysis.grid[point]
                } else {
                    Cell::OPEN
                }
            }),
            wrong_rows: (0..height)
                .filter(|&row| rows[row].width != width)
                .map(|row| (row, read(row)))
                .collect(),
        }
    }

    pub fn could_complete(&self, letters: &[Cell]) -> bool {
        let along_wrong_row = |run: &Run| {
            matches!(run.direction, Direction::E | Direction::W)
                && self
                    .wrong_rows
                    .binary_search_by_key(&run.start.row, |(row, _)| *row)
                    .is_ok()
        };
        let reversed: Vec<Cell> = letters.iter().rev().copied().collect();
        let is_in_row = |row: &[Cell]| {
            let width = self.grid.columns();
            could_hold(row, width, letters) || could_hold(row, width, &reversed)
        };
        let mut places = self.grid.places(letters, Level::ALL);
        places.any(|run| !along_wrong_row(&run))
            || self.wrong_rows.iter().any(|(_, row)| is_in_row(row))
    }
}

/// Whether a row holds a word once one stretch is put into it, or taken out, to give it the width.
fn could_hold(row: &[Cell], width: usize, word: &[Cell]) -> bool {
    let (lacking, surplus) = (
        width.saturating_sub(row.len()),
        row.len().saturating_sub(width),
    );
    let agree =
        |cell: &Cell, letter: &Cell| cell == letter || matches!(*cell, Cell::OPEN | Cell::BAD);
    (0..(width + 1).saturating_sub(word.len())).any(|start| {
        // The word's head lies before the stretch, and its tail after it.
        let head = row
            .iter()
            .skip(start)
            .zip(word)
            .take_while(|(cell, letter)| agree(cell, letter))
            .count();
        let before_end = &row[..(start + word.len() + surplus).saturating_sub(lacking)];
        let tail = before_end
            .iter()
            .rev()
            .zip(word.iter().rev())
            .take_while(|(cell, letter)| agree(cell, letter))
            .count();
        head + lacking + tail >= word.len()
    })
}
