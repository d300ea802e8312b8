//! How a grid and the text below it share a page.

use super::columns::ListStyle;
use super::flow::Flow;
use super::grid::Placing;
use super::scene::{Align, Area, Type};
use super::sheet::Sheet;
use crate::text::Size;

/// No letter of large print is smaller, unless the grid would not fit the paper.
pub const LARGE_PRINT: f32 = 18.0;
/// The most of its cell that a letter takes.
const FULLEST_CELL: f32 = 0.8;
/// A grid that must shrink to keep its list on the page keeps this much of its size.
const LEAST_SHRINKING: f32 = 0.8;
/// The width within the margins of A4, for which the sizes are given.
const USUAL_WIDTH: f32 = 511.0;
const GAP: f32 = 14.0;

/// The sizes of a page's parts, in points.
pub struct Sizes {
    pub title: Type,
    /// For all text above the grid but the title.
    pub heading: Type,
    /// Those that the list may have, from the largest down.
    list: Vec<f32>,
    largest_cell: f32,
    /// A cell may always shrink to this, so that the list stays on the page.
    least_cell: f32,
    least_letter: f32,
}

/// What `Sizes::fit` has chosen.
pub struct Fit {
    pub placing: Placing,
    pub list: ListStyle,
    /// Where the list starts.
    pub list_top: f32,
}

impl Sizes {
    pub fn of_worksheet(sheet: &Sheet, area: Area) -> Sizes {
        Sizes::new(
            sheet,
            area,
            &[20.0, 18.0, 16.0, 14.0, 13.0, 12.0, 11.0, 10.0],
        )
    }

    pub fn of_key(sheet: &Sheet, area: Area) -> Sizes {
        Sizes::new(sheet, area, &[14.0, 12.0, 11.0, 10.0, 9.0, 8.0])
    }

    fn new(sheet: &Sheet, area: Area, list: &[f32]) -> Sizes {
        let scale = (area.width.min(area.height) / USUAL_WIDTH).max(0.85);
        let title = |size: f32| Type::new(size * scale).bold().aligned(Align::Centre);
        if sheet.settings.printing.large {
            let scaled = |size: f32| (size * scale).max(LARGE_PRINT);
            let mut list = [26.0, 24.0, 22.0, 20.0].map(scaled).to_vec();
            list.push(LARGE_PRINT);
            return Sizes {
                title: title(28.0),
                heading: Type::new(scaled(LARGE_PRINT)),
                list,
                largest_cell: 80.0 * scale,
                least_cell: LARGE_PRINT / FULLEST_CELL,
                least_letter: LARGE_PRINT,
            };
        }
        Sizes {
            title: title(24.0),
            heading: Type::new(12.0 * scale),
            list: list.iter().map(|size| size * scale).collect(),
            largest_cell: 68.0 * scale,
            least_cell: 16.0 * scale.min(1.0),
            least_letter: 0.0,
        }
    }

    /// The size of a letter that would like so much of its cell.
    pub fn letter(&self, cell: f32, share: f32) -> f32 {
        let least = self.least_letter.min(cell * FULLEST_CELL + 0.01);
        (cell * share).max(least)
    }

    /// Shares the rest of the page between a grid and what `below` draws. `border` is kept free around the grid.
    pub fn fit(
        &self,
        flow: &mut Flow,
        grid: Size,
        border: f32,
        below: impl Fn(&mut Flow, ListStyle),
    ) -> Fit {
        let (rows, columns) = (grid.rows.max(1) as f32, grid.columns.max(1) as f32);
        let widest = ((flow.width() - 2.0 * border) / columns).min(self.largest_cell);
        flow.need((rows * widest).min(flow.area().height * 0.4) + GAP + border);
        let room = flow.room() - GAP - border;
        let alone = widest.min(room / rows);
        let style = |size: f32, air: f32| ListStyle {
            text: Type::new(size),
            air,
        };
        let height = |style| flow.height_of(|flow| below(flow, style));
        let cell_beside =
            |size: f32| alone.min((room - GAP - height(style(size, 0.0)) - 0.5) / rows);

        let fit = |cell: f32, list, gap: f32| {
            let left = flow.left() + (flow.width() - columns * cell) / 2.0;
            let top = flow.y + gap + border;
            Fit {
                placing: Placing {
                    corner: (left, top),
                    cell,
                },
                list,
                list_top: top + rows * cell + gap,
            }
        };

        // The list is as large as it can be without outweighing the grid.
        let outweighs = |&size: &f32| {
            let cell = cell_beside(size);
            if size <= self.heading.size {
                cell < alone.min(size * 2.2)
            } else {
                cell < size * 2.0 || cell < alone * 0.75
            }
        };
        let smallest = self.list.len() - 1;
        let size = self.list[self.list[..smallest].partition_point(outweighs)];
        let cell = cell_beside(size);
        if cell < self.least(alone) {
            // The list runs on, to as few pages as it can. Both are as large as that allows.
            let pages = |cell, size| {
                let top = fit(cell, style(size, 0.0), GAP).list_top;
                flow.pages_for(top, |flow| below(flow, style(size, 0.0)))
            };
            let fewest = pages(self.least(alone), size);
            let cell = if pages(alone, size) <= fewest {
                alone
            } else {
                self.least(alone)
            };
            let mut usual = self
                .list
                .iter()
                .copied()
                .filter(|&size| size <= self.heading.size);
            let size = usual
                .find(|&size| pages(cell, size) <= fewest)
                .unwrap_or(size);
            return fit(cell, style(size, 0.0), GAP);
        }
        if cell < alone {
            return fit(cell, style(size, 0.0), GAP);
        }
        // What is left goes between the list's lines, and then around the grid.
        let slack = |style| room - GAP - rows * cell - height(style) - 0.5;
        let mut airy = [0.9, 0.6, 0.3].map(|air| style(size, air)).into_iter();
        let list = airy
            .find(|&style| slack(style) >= 0.0)
            .unwrap_or(style(size, 0.0));
        fit(cell, list, GAP + slack(list).max(0.0) / 3.0)
    }

    /// The least that a cell of this size shrinks to.
    fn least(&self, cell: f32) -> f32 {
        if self.least_letter > 0.0 {
            return self.least_cell.min(cell);
        }
        self.least_cell.min(cell * LEAST_SHRINKING)
    }
}
