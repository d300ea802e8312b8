//! The assignment's table: each cell's points, or its leftover letter.

use std::fmt;

use serde::{Serialize, Serializer};
use unicode_width::UnicodeWidthStr;

use crate::wordsearch::{Cell, Point, Solution, WordSearchAnalysis};

#[derive(Serialize)]
pub struct PointsTable(Vec<Vec<Worth>>);

enum Worth {
    Points(u32),
    Leftover(Cell),
}

impl PointsTable {
    pub fn new(analysis: &WordSearchAnalysis, solution: &Solution) -> PointsTable {
        let grid = &analysis.puzzle.grid;
        let worth = |point| match solution.winner(point) {
            Some(word) => Worth::Points(analysis.words()[word].points),
            None => Worth::Leftover(grid[point]),
        };
        let row = |row| {
            (0..grid.columns())
                .map(|column| worth(Point::new(row, column)))
                .collect()
        };
        PointsTable((0..grid.rows()).map(row).collect())
    }
}

impl fmt::Display for PointsTable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let widths = self.0.iter().flatten().map(|worth| worth.text().width());
        let widest = widths.max().unwrap_or(0);
        for row in &self.0 {
            for (column, text) in row.iter().map(Worth::text).enumerate() {
                let room = usize::from(column > 0) + widest - text.width();
                write!(f, "{:room$}{text}", "")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

impl Worth {
    fn text(&self) -> String {
        match self {
            Worth::Points(points) => points.to_string(),
            Worth::Leftover(cell) => cell.to_string(),
        }
    }
}

impl Serialize for Worth {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Worth::Points(points) => serializer.serialize_u32(*points),
            Worth::Leftover(cell) => serializer.collect_str(cell),
        }
    }
}
