//! What a missing word is close to.

use crate::wordsearch::{Cell, Direction, Grid, Level, Point, Puzzle, Run, Study};

/// The run that differs from a word in the fewest letters, if they are few enough for a slip.
pub fn nearest_miss(grid: &Grid, letters: &[Cell]) -> Option<Run> {
    let mut allowed = (letters.len() / 3).clamp(1, 3);
    let mut nearest = None;
    for direction in Direction::ALL {
        let ((rows, columns), stride) = (grid.starts(direction, letters.len()), grid.stride(direction));
        for start in rows.flat_map(|row| columns.clone().map(move |column| row * grid.columns() + column)) {
            let cells =
                (0..letters.len()).map(|step| grid.cells()[start.wrapping_add(stride.wrapping_mul(step))]);
            let differing = cells.clone().zip(letters).filter(|(cell, letter)| cell != *letter);
            let slips = differing.take(allowed + 1).count();
            if slips <= allowed && cells.clone().all(Cell::is_letter) {
                nearest = Some(Run { start: grid.point(start), direction, len: letters.len() });
                if slips <= 1 {
                    return nearest;
                }
                allowed = slips - 1;
            }
        }
    }
    nearest
}

/// A grid as it may be once its bad cells and its rows of the wrong length are mended.
pub struct Doubts {
    /// Every cell in doubt is open.
    grid: Grid,
    /// The cells written in each row of the wrong length.
    wrong_rows: Vec<(usize, Vec<Cell>)>,
}

impl Doubts {
    pub fn new(study: &Study, text: &str) -> Doubts {
        let Puzzle { rows, .. } = &study.puzzle;
        let (height, width) = study.grid.size();
        let is_sure = |point: Point| rows[point.row].width == width && study.grid[point] != Cell::BAD;
        let read = |row: usize| {
            rows[row]
                .cells(text)
                .take(2 * width)
                .map(|cell| study.settings.folding.fold(Cell::read(cell.of(text))))
                .collect()
        };
        Doubts {
            grid: Grid::from_fn(
                height,
                width,
                |point| if is_sure(point) { study.grid[point] } else { Cell::OPEN },
            ),
            wrong_rows: (0..height)
                .filter(|&row| rows[row].width != width)
                .map(|row| (row, read(row)))
                .collect(),
        }
    }

    pub fn could_complete(&self, letters: &[Cell]) -> bool {
        let along_wrong_row = |run: &Run| {
            run.direction.step().0 == 0
                && self.wrong_rows.binary_search_by_key(&run.start.row, |(row, _)| *row).is_ok()
        };
        let reversed: Vec<Cell> = letters.iter().rev().copied().collect();
        self.grid.places(letters, Level::ALL).any(|run| !along_wrong_row(&run))
            || self.wrong_rows.iter().any(|(_, row)| {
                [letters, &reversed].into_iter().any(|word| could_hold(row, self.grid.columns(), word))
            })
    }
}

/// Whether a row holds a word once one stretch is put into it, or taken out, to give it the width.
fn could_hold(row: &[Cell], width: usize, word: &[Cell]) -> bool {
    let (lacking, surplus) = (width.saturating_sub(row.len()), row.len().saturating_sub(width));
    let agree = |cell: &Cell, letter: &Cell| cell == letter || matches!(*cell, Cell::OPEN | Cell::BAD);
    (0..(width + 1).saturating_sub(word.len())).any(|start| {
        // The word's head lies before the stretch, and its tail after it.
        let head = row.iter().skip(start).zip(word).take_while(|(cell, letter)| agree(cell, letter)).count();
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
