//! A reading of a puzzle file: which lines are the size and the rows, and what that makes of the rest.

use std::ops::Range;

use super::line::{Line, Shape};
use super::numbering::Numbering;
use super::row::{Columns, Row};
use super::size::SizeOption;
use crate::text::{Size, Span, is_rule};
use crate::wordsearch::Grid;
use crate::wordsearch::heading::is_plain_heading;

#[derive(Clone)]
pub struct Reading<'l, 'a> {
    /// All of the file's. The rows of a numbered grid are without their numbers.
    pub lines: &'l [Line<'a>],
    pub rows: Range<usize>,
    pub columns: Columns,
    pub size: Option<SizeOption<'a>>,
    pub row_numbering: Option<Numbering>,
}

impl PartialEq for Reading<'_, '_> {
    fn eq(&self, other: &Self) -> bool {
        (&self.rows, self.columns) == (&other.rows, other.columns)
    }
}

/// What a line is that is not a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A word or a title.
    Text,
    Sizing,
    Count,
    Heading,
    Rule,
    ColumnNumbers(Numbering),
}

impl<'l, 'a> Reading<'l, 'a> {
    /// Of the `sizes`, it takes one that agrees with the rows, or else the first above them.
    pub fn new(lines: &'l [Line<'a>], rows: Range<usize>, sizes: &[SizeOption<'a>]) -> Self {
        let with_size = |size: Option<SizeOption<'a>>| {
            let stated = size
                .and_then(|size| size.line.size())
                .map(|size| size.columns);
            let columns = Columns::of(&lines[rows.clone()], stated);
            Reading {
                lines,
                rows: rows.clone(),
                columns,
                size,
                row_numbering: None,
            }
        };
        let with_each = sizes
            .iter()
            .filter(|size| size.may_state(&rows))
            .map(|&size| with_size(Some(size)));
        // A size that is wrong must stand where a size belongs.
        let is_in_place = |reading: &Reading| {
            reading.size.is_some_and(|size| {
                let is_at_top = size.first == size.last || size.first < 3;
                size.last < rows.start && is_at_top && reading.numbering_at(size.first).is_none()
            })
        };
        let agreeing = with_each.clone().find(Reading::agrees_with_size);
        agreeing
            .or_else(|| with_each.into_iter().find(is_in_place))
            .unwrap_or_else(|| with_size(None))
    }

    pub fn row_lines(&self) -> &'l [Line<'a>] {
        &self.lines[self.rows.clone()]
    }

    pub fn stated_size(&self) -> Option<Size> {
        self.size?.line.size()
    }

    pub fn agrees_with_size(&self) -> bool {
        self.stated_size() == Some(Size::new(self.rows.len(), self.columns.width))
    }

    pub fn role(&self, index: usize) -> Role {
        let line = &self.lines[index];
        if self.size.is_some_and(|size| size.covers(index)) {
            Role::Sizing
        } else if let Some(numbering) = self.numbering_at(index) {
            Role::ColumnNumbers(numbering)
        } else {
            Role::of(line)
        }
    }

    /// The lines that number the columns, above the grid or below it.
    pub fn column_numbers(&self) -> impl Iterator<Item = (Span, Numbering)> {
        let beside = [self.rows.start.wrapping_sub(1), self.rows.end].into_iter();
        beside.filter_map(|index| {
            let line = self.lines.get(index)?;
            match self.role(index) {
                Role::ColumnNumbers(numbering) => Some((line.content.span(), numbering)),
                _ => None,
            }
        })
    }

    pub fn grid(&self, text: &str) -> Grid {
        let mut cells = Vec::new();
        for line in self.row_lines() {
            Row::new(line, self.columns).read(text, self.columns.width, &mut cells);
        }
        Grid::new(self.columns.width, cells)
    }

    /// In a grid of digits, or of letters with no row numbers, such a line is a row like the others.
    fn numbering_at(&self, index: usize) -> Option<Numbering> {
        if index + 1 != self.rows.start && index != self.rows.end {
            return None;
        }
        let (numbering, count) = Numbering::of_columns(&self.lines[index])?;
        let is_unlike_rows = match numbering {
            Numbering::From(_) => {
                self.row_lines()
                    .iter()
                    .take(20)
                    .filter(|row| row.has_digit())
                    .count()
                    * 2
                    < self.rows.len().min(20)
            }
            Numbering::Letters => self.row_numbering.is_some(),
        };
        (count == self.columns.width && is_unlike_rows).then_some(numbering)
    }
}

impl Role {
    /// As far as the line alone shows it.
    pub fn of(line: &Line) -> Role {
        let text = line.content.text;
        if line.content.number().is_some() {
            Role::Count
        } else if is_rule(text) {
            Role::Rule
        } else if line.shape != Shape::Separated && is_heading(line) {
            Role::Heading
        } else {
            Role::Text
        }
    }
}

fn is_heading(line: &Line) -> bool {
    let text = line.content.text;
    let names_grid = ["grid", "puzzle"]
        .iter()
        .any(|name| name.eq_ignore_ascii_case(text));
    text.ends_with(':') || names_grid || (!text.contains(':') && is_plain_heading(text))
}
