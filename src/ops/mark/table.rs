//! The table of points, which a report may show too.

use super::Difference;
use crate::ops::points_table::PointsTable;
use crate::text::{counted, quoted};
use crate::wordsearch::{Point, Solution, WordSearchAnalysis};

/// Whether a line has a number or a letter for each column.
pub fn is_row(analysis: &WordSearchAnalysis, line: &str) -> bool {
    let is_cell = |text: &str| {
        text.parse::<u64>().is_ok() || analysis.settings.folding.letters(text).len() <= 1
    };
    let cells = || line.split_whitespace();
    cells().count() == analysis.puzzle.grid.columns() && cells().all(is_cell)
}

/// Holds the rows, each with its line, to the solution that they are nearest to.
pub fn judge(
    analysis: &WordSearchAnalysis,
    solutions: &[Solution],
    rows: &[(usize, &str)],
) -> Vec<Difference> {
    let Some(&(first_line, _)) = rows.first() else {
        return Vec::new();
    };
    let height = analysis.puzzle.grid.rows();
    if rows.len() != height {
        return vec![Difference {
            line: Some(first_line),
            message: format!("the table has {}, not {height}", counted(rows.len(), "row")),
        }];
    }
    let tables = solutions.iter().map(|it| PointsTable::new(analysis, it));
    let differences = tables.map(|table| wrong_rows(&table.to_string(), rows));
    differences.min_by_key(Vec::len).unwrap_or_default()
}

/// Names the first wrong cell of each.
fn wrong_rows(table: &str, rows: &[(usize, &str)]) -> Vec<Difference> {
    let mut found = Vec::new();
    for (row, (right, &(line, given))) in table.lines().zip(rows).enumerate() {
        let cells = right.split_whitespace().zip(given.split_whitespace());
        let wrong = (cells.enumerate()).find(|(_, (a, b))| a.to_uppercase() != b.to_uppercase());
        if let Some((column, (right, given))) = wrong {
            let (cell, right, given) = (Point::new(row, column), quoted(right), quoted(given));
            found.push(Difference {
                line: Some(line),
                message: format!("the table has {right} at {cell}, not {given}"),
            });
        }
    }
    found
}
