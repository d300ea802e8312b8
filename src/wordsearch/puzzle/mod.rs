//! The puzzle file: its grid as typed, where each cell lies, and the lines that hold its words.

mod edit;
mod line;
mod regions;
mod roles;
mod unclear;

use std::sync::Arc;

use line::{Line, Shape};
use regions::Regions;
pub use roles::SizeLine;
use rustc_hash::FxHashMap;
use unclear::HOW_TO_SETTLE;

use super::{Cell, Grid, Point};
use crate::text::{
    Code, Diagnostic, Diagnostics, Span, counted, is_comment, limits, lines, quoted,
};

#[derive(Debug)]
pub struct Row {
    /// From its first cell to its last.
    pub span: Span,
    /// With the separators around it.
    pub whole: Span,
    /// How many cells are written, which in a wrong row is not the grid's width.
    pub width: usize,
    shape: Shape,
    keeps_gaps: bool,
}

impl Row {
    pub fn cells<'a>(&self, text: &'a str) -> impl Iterator<Item = Span> + use<'a> {
        line::cells(self.span.slice(text), self.keeps_gaps.then_some(self.shape))
    }

    /// Whether each byte is a cell.
    fn is_plain(&self) -> bool {
        self.shape == Shape::Solid && self.span.len() == self.width
    }
}

#[derive(Debug, Default)]
pub struct Puzzle {
    /// Letters are as typed. A short row ends in bad cells, and a long one is cut.
    pub grid: Arc<Grid>,
    pub rows: Vec<Row>,
    pub size_line: Option<SizeLine>,
    /// The lines of the word list, if the file has one.
    pub word_lines: Vec<Span>,
    /// The layout was not understood, so nothing else can be said of the file.
    pub is_unclear: bool,
    pub diagnostics: Diagnostics,
}

impl Puzzle {
    pub fn parse(text: &str, has_own_list: bool) -> Puzzle {
        let mut content = Vec::new();
        let mut follows_blank = false;
        for raw in lines(text).filter(|&line| !is_comment(line)) {
            let line = Line::new(raw, follows_blank);
            follows_blank = line.is_none();
            content.extend(line);
            if content.len() > limits::GRID_SIDE + limits::LIST_ENTRIES {
                return Puzzle::refused(
                    Code::TooLarge,
                    raw.span(),
                    "the file has more lines than a grid and its words may have",
                );
            }
        }
        let Regions {
            size,
            rows,
            words,
            unclear,
        } = Regions::find(&content, has_own_list);
        if let Some(unclear) = unclear {
            return Puzzle::refused(unclear.code, unclear.span, &unclear.message);
        }
        let width = grid_width(&rows, size);
        if rows.len() > limits::GRID_SIDE || width > limits::GRID_SIDE {
            let message = format!(
                "the grid is {} by {width}, and the most is 4,000 by 4,000",
                rows.len()
            );
            return Puzzle::refused(Code::TooLarge, Span::at(rows[0].content.start), &message);
        }
        let mut puzzle = Puzzle {
            size_line: size,
            word_lines: words.iter().map(|line| line.span()).collect(),
            ..Puzzle::default()
        };
        let mut cells = Vec::with_capacity(rows.len() * width);
        for (index, line) in rows.iter().enumerate() {
            let is_doubtful = size.is_none() && (index == 0 || index + 2 >= rows.len());
            puzzle.read_row(text, line, width, is_doubtful, &mut cells);
        }
        puzzle.grid = Arc::new(Grid::new(width, cells));
        puzzle.check_size();
        puzzle
    }

    /// Whether some row or cell is wrong, so that what the grid holds is in doubt.
    pub fn is_damaged(&self) -> bool {
        self.is_unclear
            || self.diagnostics.has(Code::RowLength)
            || self.diagnostics.has(Code::BadCell)
    }

    /// The size line, or else the first row: where remarks on the whole grid go.
    pub fn head(&self) -> Span {
        self.size_line
            .map(SizeLine::span)
            .or(self.rows.first().map(|row| row.span))
            .unwrap_or_default()
    }

    /// For a cell that a short row lacks, the row's end.
    pub fn span(&self, text: &str, point: Point) -> Span {
        let row = &self.rows[point.row];
        let start = row.span.start + point.column;
        let span = if row.is_plain() {
            (start < row.span.end).then(|| Span::new(start, start + 1))
        } else {
            row.cells(text).nth(point.column)
        };
        span.unwrap_or(Span::at(row.span.end))
    }

    /// The cell under the cursor, or else the one before it in its row.
    pub fn point_at(&self, text: &str, offset: usize) -> Option<Point> {
        let index = self
            .rows
            .partition_point(|row| row.whole.start <= offset)
            .checked_sub(1)?;
        let row = Some(&self.rows[index]).filter(|row| row.whole.touches(offset))?;
        let started = row
            .cells(text)
            .take(self.grid.columns())
            .take_while(|cell| cell.start <= offset)
            .count();
        Some(Point::new(index, started.saturating_sub(1)))
    }

    fn read_row(
        &mut self,
        text: &str,
        line: &Line,
        width: usize,
        is_doubtful: bool,
        cells: &mut Vec<Cell>,
    ) {
        let keeps_gaps = line.width != width && line.has_width(width);
        let written = if keeps_gaps { width } else { line.width };
        let row = Row {
            span: line.content.span(),
            whole: line.whole.span(),
            width: written,
            shape: line.shape,
            keeps_gaps,
        };
        let end = cells.len() + width;
        if line::is_alphanumeric(line.content.text) {
            cells.extend(
                line.content
                    .text
                    .bytes()
                    .take(width)
                    .map(Cell::from_alphanumeric),
            );
        } else {
            for span in row.cells(text).take(width) {
                let cell = Cell::read(span.of(text));
                // In a row of the wrong length, a stray character is part of that one mistake.
                if cell == Cell::BAD && written == width {
                    self.report_bad_cell(span.of(text), span);
                }
                cells.push(cell);
            }
        }
        cells.resize(end, Cell::BAD);
        if written != width {
            let mut message = format!(
                "row {} has {}, but the grid is {width} wide",
                self.rows.len() + 1,
                counted(written, "cell")
            );
            if is_doubtful {
                message = format!("{message}. {HOW_TO_SETTLE}");
            }
            let extra = row
                .cells(text)
                .nth(width)
                .map(|first| first.through(row.span));
            self.diagnostics
                .add(Code::RowLength, extra.unwrap_or(row.span), message);
        }
        self.rows.push(row);
    }

    fn report_bad_cell(&mut self, cell: &str, span: Span) {
        self.diagnostics.add_with(Code::BadCell, || {
            let what = if cell.trim().is_empty() {
                "this cell is empty".into()
            } else {
                format!("{} is not a cell", quoted(cell))
            };
            let message = format!(
                "{what}; expected a letter, a digit, `.` for an open cell or `*` for a hole"
            );
            Diagnostic::new(Code::BadCell, span, message)
        });
    }

    fn check_size(&mut self) {
        let (rows, columns) = self.grid.size();
        let actual = format!(
            "{} and {}",
            counted(rows, "row"),
            counted(columns, "column")
        );
        let message = match self.size_line.map(SizeLine::size) {
            None if rows == 0 => return,
            None => {
                return self.diagnostics.add(
                    Code::MissingSize,
                    self.head(),
                    format!("there is no size line; the grid has {actual}"),
                );
            }
            Some(Some(stated)) if stated == (rows, columns) => return,
            Some(None) => format!(
                "this size line cannot be read; expected rows, then columns, and the grid has {actual}"
            ),
            Some(Some((height, width))) if rows == 0 => {
                format!("the size line says {height} by {width}, but no rows follow")
            }
            Some(Some((height, width))) => {
                let swapped = if (width, height) == (rows, columns) {
                    "; they are swapped, as rows come first"
                } else {
                    ""
                };
                format!(
                    "the size line says {height} by {width}, but the grid has {actual}{swapped}"
                )
            }
        };
        self.diagnostics
            .add(Code::SizeMismatch, self.head(), message);
    }

    fn refused(code: Code, span: Span, message: &str) -> Puzzle {
        let mut puzzle = Puzzle {
            is_unclear: true,
            ..Puzzle::default()
        };
        puzzle.diagnostics.add(code, span, message);
        puzzle
    }
}

/// The size line's width while any row has it, else that of most rows, and of those the first.
fn grid_width(rows: &[Line], size: Option<SizeLine>) -> usize {
    let stated = size.and_then(SizeLine::size).map(|(_, columns)| columns);
    stated
        .filter(|&columns| rows.iter().any(|row| row.width == columns))
        .unwrap_or_else(|| {
            let mut votes: FxHashMap<usize, usize> = FxHashMap::default();
            rows.iter()
                .for_each(|row| *votes.entry(row.width).or_default() += 1);
            rows.iter()
                .rev()
                .map(|row| row.width)
                .max_by_key(|width| votes[width])
                .unwrap_or(0)
        })
}
