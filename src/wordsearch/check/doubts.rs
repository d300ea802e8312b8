//! Which missing words a damaged grid may hold after all.

use crate::wordsearch::{Cell, Direction, Grid, Level, Point, Puzzle, Run, WordSearchAnalysis};

/// A grid as it may be once its bad cells and its rows of the wrong length are corrected.
pub struct Doubts {
    /// Every cell in doubt is open.
    grid: Grid,
    /// The cells written in each row of the wrong length.
    wrong_rows: Vec<(usize, Vec<Cell>)>,
}

impl Doubts {
    pub fn new(analysis: &WordSearchAnalysis, text: &str) -> Doubts {
        let Puzzle { rows, .. } = &*analysis.puzzle;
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

    /// For a grid that is corrected already, but for its open cells.
    pub fn in_grid(grid: Grid) -> Doubts {
        Doubts {
            grid,
            wrong_rows: Vec::new(),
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
