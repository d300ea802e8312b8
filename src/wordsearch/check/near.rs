//! What a missing word is close to.

use crate::wordsearch::grid::Starts;
use crate::wordsearch::{Cell, Direction, Grid, Point, Run};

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
