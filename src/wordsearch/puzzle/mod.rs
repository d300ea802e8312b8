//! The puzzle file: its grid as typed, where each cell lies, and the lines that hold its words.
//!
//! `outline` sets rules and answers aside. `candidates` proposes which lines are the rows, `trial` tries each
//! proposal, and `decide` takes one. `row` then reads the cells, and `rest` accounts for the other lines.

mod candidates;
mod decide;
mod edit;
mod line;
mod numbering;
mod outline;
mod pattern;
mod reading;
mod rest;
mod row;
mod size;
mod surroundings;
mod trial;
mod unknown;

use std::sync::Arc;

use candidates::Candidates;
use line::{Break, Line, Shape, is_delimiter};
use numbering::Numbering;
use outline::Outline;
use reading::Reading;
use rest::Rest;
use row::Row;
pub use size::SizeLine;
use surroundings::Context;
pub use surroundings::ListPlace;
use trial::attempt;
use unknown::Unclear;

use super::skipped::Skipped;
use super::slip::at_end;
use super::{Cell, Diagnostic, Diagnostics, Doubt, Folding, Grid, Point, Problem};
use crate::text::{self, Code, Size, SizeMismatch, Span, Unread, foreign, limits, lines_in};

#[derive(Debug, Default)]
pub struct Puzzle {
    /// Letters are as typed. A short row ends in bad cells, and a long one is cut.
    pub grid: Arc<Grid>,
    pub rows: Vec<Row>,
    pub size_line: Option<SizeLine>,
    /// The parts of the file that hold its word list, if it has one.
    pub word_regions: Vec<Span>,
    /// The layout was not understood, so nothing else can be said of the file.
    pub is_unclear: bool,
    /// The file lists where its words are, which no edit keeps true.
    pub has_answers: bool,
    pub doubt: Option<Doubt>,
    pub diagnostics: Diagnostics,
    has_unreadable_grid: bool,
    row_numbering: Option<Numbering>,
    /// The lines that number the columns.
    column_numbers: Vec<(Span, Numbering)>,
}

impl Puzzle {
    pub fn parse(text: &str, list_place: ListPlace, folding: Folding) -> Puzzle {
        Puzzle::read(text, list_place, folding).unwrap_or_else(|unclear| Puzzle {
            is_unclear: true,
            has_unreadable_grid: matches!(unclear, Unclear::Grid(_)),
            diagnostics: unclear.diagnostic().widen().into(),
            ..Puzzle::default()
        })
    }

    /// Whether the file has a form that no word list has: separated cells, open ones, or several grids.
    pub fn is_unmistakable(&self) -> bool {
        let separated = self
            .rows
            .iter()
            .filter(|row| row.shape == Shape::Separated && row.width > 2)
            .count();
        let is_even = self.rows.len() > 1 && !self.is_damaged();
        let is_begun = || self.grid.count(Cell::OPEN) * 4 > self.grid.cells().len();
        self.has_unreadable_grid || (is_even && (separated == self.rows.len() || is_begun()))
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

    fn read(text: &str, list_place: ListPlace, folding: Folding) -> Result<Puzzle, Unclear> {
        if let Some(foreign) = foreign::other_format(text, unknown::ADVICE) {
            return Err(foreign.into());
        }
        let Outline { lines, mut skipped } = Outline::new(text)?;
        let mut puzzle = Puzzle {
            has_answers: skipped.iter().any(|&(_, what)| what == Skipped::Answers),
            ..Puzzle::default()
        };
        if let Some(written) = candidates::written_form(&lines) {
            puzzle.read_grid(text, &written)?;
        } else {
            let unlabelled = numbering::without_labels(&lines);
            let Candidates { readings, sample } =
                candidates::candidates(&lines, unlabelled.as_deref(), list_place);
            let context = Context {
                text,
                sample,
                list_place,
                folding,
            };
            let best = decide::decide(
                readings
                    .into_iter()
                    .map(|reading| attempt(reading, &context))
                    .collect(),
            )?;
            puzzle.read_grid(text, best[0].reading())?;
            if !puzzle.is_damaged() {
                puzzle.doubt = decide::doubt(text, &best);
            }
            let rest = Rest::new(&best[0].around);
            puzzle.word_regions = rest.words;
            skipped.extend(rest.skipped);
        }
        for (line, skipped) in skipped {
            // The list reports its own.
            if !puzzle
                .word_regions
                .iter()
                .any(|region| region.touches(line.start))
            {
                puzzle.diagnostics.add_skipped(line, skipped);
            }
        }
        Ok(puzzle)
    }

    fn read_grid(&mut self, text: &str, reading: &Reading) -> Result<(), text::Diagnostic<Unread>> {
        let (lines, width) = (with_blank_rows(text, reading), reading.columns.width);
        if lines.len() > limits::GRID_SIDE || width > limits::GRID_SIDE {
            let problem = Unread::GridTooLarge(Size::new(lines.len(), width));
            return Err(text::Diagnostic::new(
                problem,
                Span::at(lines[0].content.start),
            ));
        }
        self.size_line = reading.size.map(|size| size.line);
        self.row_numbering = reading.row_numbering;
        self.column_numbers = reading.column_numbers().collect();
        let mut cells = Vec::with_capacity(lines.len() * width);
        for (index, line) in lines.iter().enumerate() {
            let row = Row::new(line, reading.columns);
            row.read(text, width, &mut cells);
            if row.width == width {
                self.check_cells(text, &row, &cells[index * width..]);
            } else {
                // A stray character in such a row is part of that one mistake.
                let is_at_edge = index == 0 || index + 2 >= lines.len();
                let problem = Problem::RowLength {
                    cells: row.width,
                    width,
                    may_be_no_row: is_at_edge && self.size_line.is_none(),
                    undoing: at_end(index, row.width, width),
                };
                let extra = row.cells(text).nth(width);
                let span = extra.map_or(row.span, |first| first.through(row.span));
                self.diagnostics.add(problem, span);
            }
            self.rows.push(row);
        }
        self.grid = Arc::new(Grid::new(width, cells));
        self.check_size();
        Ok(())
    }

    fn check_cells(&mut self, text: &str, row: &Row, cells: &[Cell]) {
        if !cells.contains(&Cell::BAD) {
            return;
        }
        for (span, _) in row
            .cells(text)
            .zip(cells)
            .filter(|&(_, &cell)| cell == Cell::BAD)
        {
            self.report_bad_cell(span.of(text), span);
        }
    }

    fn report_bad_cell(&mut self, cell: &str, span: Span) {
        self.diagnostics.add_with(Code::BadCell, || {
            let problem = Problem::BadCell {
                typed: cell.into(),
                undoing: None,
            };
            Diagnostic::new(problem, span)
        });
    }

    fn check_size(&mut self) {
        let actual = Size::new(self.grid.rows(), self.grid.columns());
        let stated = match self.size_line {
            None if actual.rows == 0 => return,
            None => {
                return self
                    .diagnostics
                    .add(Problem::MissingSize(actual), self.head());
            }
            Some(SizeLine::Stated(stated)) if stated.size() == actual => return,
            Some(SizeLine::Stated(stated)) => Some(stated.size()),
            Some(SizeLine::HalfTyped(_)) => None,
        };
        let mismatch = SizeMismatch {
            stated,
            actual,
            noun: "grid",
        };
        self.diagnostics
            .add(Problem::SizeMismatch(mismatch), self.head());
    }
}

/// Where blank fields are usual, a line of nothing else is a row: between the others, and below them as far as
/// the size line counts.
fn with_blank_rows<'a>(text: &'a str, reading: &Reading<'_, 'a>) -> Vec<Line<'a>> {
    let rows = reading.row_lines();
    if !reading.columns.is_sparse {
        return rows.to_vec();
    }
    let blank_rows = |start: usize, end: usize| {
        let between = lines_in(text, Span::new(start, end)).filter(|raw| {
            raw.text.contains(is_delimiter) && Line::new(*raw, Break::None).is_none()
        });
        let blank = |raw| Line {
            raw,
            whole: raw,
            content: raw,
            shape: Shape::Separated,
            width: 0,
            follows: Break::None,
        };
        between.map(blank).filter(|line| reading.columns.fit(line))
    };
    let mut all = Vec::new();
    let size = reading
        .size
        .filter(|size| size.last + 1 == reading.rows.start);
    let mut done = size.map_or(rows[0].raw.start, |size| reading.lines[size.last].raw.end());
    for row in rows {
        all.extend(blank_rows(done, row.raw.start));
        all.push(*row);
        done = row.raw.end();
    }
    let lacking = reading
        .stated_size()
        .map_or(0, |size| size.rows.saturating_sub(all.len()));
    let end = reading
        .lines
        .get(reading.rows.end)
        .map_or(text.len(), |next| next.raw.start);
    all.extend(blank_rows(done, end).take(lacking));
    all
}
