//! The built-in shapes, as open cells among holes.

use crate::text::Size;
use crate::wordsearch::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Circle,
    Diamond,
    Heart,
    Star,
    Triangle,
}

/// Fatter than a pentagram, so that its arms can hold words.
#[rustfmt::skip]
const STAR: [(f64, f64); 10] = [
    (0.0, -1.12), (0.34, -0.38), (1.14, -0.3), (0.56, 0.26), (0.72, 1.1),
    (0.0, 0.68), (-0.72, 1.1), (-0.56, 0.26), (-1.14, -0.3), (-0.34, -0.38),
];

impl Shape {
    pub const ALL: [Shape; 5] = [
        Shape::Circle,
        Shape::Diamond,
        Shape::Heart,
        Shape::Star,
        Shape::Triangle,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Shape::Circle => "circle",
            Shape::Diamond => "diamond",
            Shape::Heart => "heart",
            Shape::Star => "star",
            Shape::Triangle => "triangle",
        }
    }

    pub fn named(name: &str) -> Option<Shape> {
        Shape::ALL
            .into_iter()
            .find(|shape| shape.name().eq_ignore_ascii_case(name))
    }

    /// The one whose holes a grid has.
    pub fn of(grid: &Grid) -> Option<Shape> {
        let has_holes = grid.cells().contains(&Cell::HOLE);
        Shape::ALL
            .into_iter()
            .find(|shape| has_holes && shape.is_that_of(grid))
    }

    pub fn is_that_of(self, grid: &Grid) -> bool {
        let own = self.grid(grid.size());
        grid.points()
            .all(|point| (own[point] == Cell::HOLE) == (grid[point] == Cell::HOLE))
    }

    pub fn grid(self, size @ Size { rows, columns }: Size) -> Grid {
        let centre = |at: usize, side: usize| ((2 * at + 1) as f64 - side as f64) / side as f64;
        let slack = 1.0 / columns as f64;
        let holds =
            |row, column| self.holds(centre(column, columns).abs(), centre(row, rows), slack);
        Grid::from_fn(size, |point| {
            if holds(point.row, point.column) {
                Cell::OPEN
            } else {
                Cell::HOLE
            }
        })
    }

    /// For the right half of a square from -1 to 1, with y pointing down. Only arithmetic that gives the same
    /// bits on every platform is used.
    fn holds(self, x: f64, y: f64, slack: f64) -> bool {
        match self {
            Shape::Circle => x * x + y * y <= 1.0,
            Shape::Diamond => x + y.abs() <= 1.0 + slack / 2.0,
            Shape::Heart if y < -0.1 && (y < -0.5 || x > 0.5) => {
                (x - 0.5) * (x - 0.5) + (y + 0.42) * (y + 0.42) * 0.85 <= 0.27
            }
            Shape::Heart => x <= (1.0 - y) * 0.85 + slack * 0.7,
            Shape::Triangle => x <= (y + 1.0) / 2.0 + slack * 0.6,
            Shape::Star => {
                let edges = (0..STAR.len()).map(|at| (STAR[at], STAR[(at + 1) % STAR.len()]));
                let crosses = |&((x0, y0), (x1, y1)): &((f64, f64), (f64, f64))| {
                    (y0 > y) != (y1 > y) && x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
                };
                edges.filter(crosses).count() % 2 == 1
            }
        }
    }
}
