//! The sizes to try when the user names none.

use crate::text::Size;
use crate::text::limits::GENERATED_SIDE;
use crate::wordsearch::{Cell, Grid, Shape};

/// What a grid must hold.
#[derive(Clone, Copy)]
pub struct Needs {
    pub shape: Option<Shape>,
    pub letters: usize,
    pub longest: usize,
}

impl Needs {
    pub fn grid(self, size: Size) -> Grid {
        self.shape
            .map_or_else(|| Grid::open(size), |shape| shape.grid(size))
    }

    /// The side of the smallest square with so many cells for each hundred letters.
    pub fn side(self, percent: usize, extra_cells: usize) -> usize {
        let cells = self.letters * percent / 100 + extra_cells;
        let least = cells.isqrt().max(self.longest).min(GENERATED_SIDE);
        (least..GENERATED_SIDE)
            .find(|&side| self.room(Size::new(side, side)) >= cells)
            .unwrap_or(GENERATED_SIDE)
    }

    /// Sizes in which the words can leave exactly so many cells over, best first: nearly square, and needing
    /// about `percent` crossings for each hundred letters.
    pub fn for_message(self, message: usize, percent: usize) -> Vec<Size> {
        let most_cells = self.letters + message;
        let sizes = (self.longest.min(GENERATED_SIDE)..=GENERATED_SIDE)
            .flat_map(|columns| (1..=columns).map(move |rows| Size { rows, columns }));
        let is_near = |&Size { rows, columns }: &Size| match self.shape {
            Some(_) => {
                columns - rows <= 3
                    && (most_cells * 3 / 4..=most_cells * 3).contains(&(rows * columns))
            }
            None => rows * columns <= most_cells,
        };
        let rank = |size @ Size { rows, columns }: Size| {
            let crossings = most_cells
                .checked_sub(self.room(size))
                .filter(|&crossings| crossings * 4 <= self.letters)?;
            Some((
                (crossings * 100 / self.letters).abs_diff(percent) + 25 * (columns - rows) / rows,
                size,
            ))
        };
        let mut ranked: Vec<_> = sizes.filter(is_near).filter_map(rank).collect();
        ranked.sort_unstable();
        ranked.into_iter().map(|(_, size)| size).collect()
    }

    /// The next smaller size: a row less, or a column less if that keeps it squarer.
    pub fn smaller(self, Size { rows, columns }: Size) -> Option<Size> {
        if columns > rows && columns > self.longest {
            Some(Size::new(rows, columns - 1))
        } else {
            (rows > 1).then(|| Size::new(rows - 1, columns))
        }
    }

    fn room(self, size: Size) -> usize {
        if self.shape.is_some() {
            self.grid(size).count(Cell::OPEN)
        } else {
            size.rows * size.columns
        }
    }
}
