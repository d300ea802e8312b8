//! The parsers of a grid's rows: cells that are joined, separated, or fields that may be blank.

use unicode_segmentation::UnicodeSegmentation;

use super::line::{Line, Shape, clusters, is_between_cells, is_delimiter};
use super::numbering::label;
use crate::text::{Slice, Span};
use crate::wordsearch::Cell;
use crate::wordsearch::tally::commonest;
use crate::wordsearch::wording::is_ascii_word;

#[derive(Debug)]
pub struct Row {
    /// From its first cell to its last.
    pub span: Span,
    /// With the separators around it.
    pub whole: Span,
    /// How many cells are written, which in a wrong row is not the grid's width.
    pub width: usize,
    pub(super) shape: Shape,
    pub(super) cells: Cells,
    /// Its number, in a numbered grid.
    pub(super) label: Option<Span>,
}

/// How a row's text gives its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cells {
    /// Separators are no cells.
    Separators,
    /// A stray separator has taken a cell's place.
    Strays,
    /// A blank field is an open cell.
    Fields,
}

/// Where a grid's columns lie in its lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    pub width: usize,
    /// So many blank fields stand before the first column.
    margin: usize,
    /// Blank fields are usual in this grid, so a line of nothing else is a row too.
    pub is_sparse: bool,
}

impl Columns {
    /// The width is the size line's while any row has it, else that of most rows, and of those the first.
    pub fn of(rows: &[Line], stated: Option<usize>) -> Columns {
        let usual = commonest(rows.iter().take(500).map(|row| row.width)).unwrap_or(0);
        let width = stated
            .filter(|&width| rows.iter().any(|row| row.width == width))
            .unwrap_or(usual);
        let filled: Vec<Filled> = rows.iter().take(500).filter_map(Filled::of).collect();
        let margin = filled.iter().map(|row| row.first).min().unwrap_or(0);
        let end = filled.iter().map(|row| row.last + 1).max().unwrap_or(0);
        let has_blanks = |row: &&Filled| {
            row.cells < row.last + 1 - margin || (row.cells != usual && row.fields >= end)
        };
        if filled.iter().filter(has_blanks).count() < 2 {
            return Columns {
                width,
                margin,
                is_sparse: false,
            };
        }
        // A blank column at the edge is the grid's if that gives the stated width, or else a square.
        let border =
            usize::from(rows[0].whole.text.trim_start().starts_with(['|', '│']) && margin > 0);
        let fields = filled.iter().map(|row| row.fields).min().unwrap_or(0);
        let wanted = stated.unwrap_or(rows.len());
        let is_whole = end <= border + wanted && border + wanted <= fields;
        if is_whole && (stated.is_some() || fields == wanted + 2 * border) {
            Columns {
                width: wanted,
                margin: border,
                is_sparse: true,
            }
        } else {
            Columns {
                width: end - margin,
                margin,
                is_sparse: true,
            }
        }
    }

    pub fn fit(self, line: &Line) -> bool {
        line.width == self.width || self.fields_of(line).is_some()
    }

    /// The part of a line that has the grid's columns, if blank fields make up its width.
    fn fields_of<'a>(self, line: &Line<'a>) -> Option<Slice<'a>> {
        let end = self.margin + self.width;
        let is_within = |filled: Filled| filled.first >= self.margin && filled.last < end;
        if line.width >= self.width || (line.width > 0 && !Filled::of(line).is_some_and(is_within))
        {
            return None;
        }
        let mut fields = line.whole.fields(is_delimiter);
        let (first, last) = (fields.clone().nth(self.margin)?, fields.nth(end - 1)?);
        // The separator that ends a row starts no cell.
        let is_trailing = !self.is_sparse
            && last.end() == line.whole.end()
            && line.whole.text.trim_end().ends_with('|');
        (!is_trailing).then(|| {
            line.whole
                .before(last.end() - line.whole.start)
                .after(first.start - line.whole.start)
        })
    }
}

/// Which of a line's fields hold cells.
#[derive(Clone, Copy)]
struct Filled {
    first: usize,
    last: usize,
    cells: usize,
    fields: usize,
}

impl Filled {
    fn of(line: &Line) -> Option<Filled> {
        if line.shape != Shape::Separated || !line.whole.text.contains(is_delimiter) {
            return None;
        }
        let fields = line
            .whole
            .fields(is_delimiter)
            .map(|field| field.trim_by(is_between_cells));
        let mut filled = fields
            .clone()
            .enumerate()
            .filter(|(_, field)| !field.is_empty());
        if filled.clone().any(|(_, field)| clusters(field.text) > 1) {
            return None;
        }
        let (first, _) = filled.next()?;
        let last = filled.last().map_or(first, |(last, _)| last);
        Some(Filled {
            first,
            last,
            cells: line.width,
            fields: fields.count(),
        })
    }
}

impl Row {
    pub(super) fn new(line: &Line, columns: Columns) -> Row {
        let (span, cells, width) = match columns.fields_of(line) {
            Some(fields) => (fields.span(), Cells::Fields, columns.width),
            None if line.has_strays_for(columns.width) => {
                (line.content.span(), Cells::Strays, columns.width)
            }
            None => (line.content.span(), Cells::Separators, line.width),
        };
        Row {
            span,
            whole: line.whole.span(),
            width,
            shape: line.shape,
            cells,
            label: label(line).map(Slice::span),
        }
    }

    /// A blank field's span is empty.
    pub fn cells<'a>(&self, text: &'a str) -> impl Iterator<Item = Span> + use<'a> {
        let form = self.cells;
        let is_boundary = move |c: char| match form {
            Cells::Separators => is_between_cells(c),
            Cells::Strays => false,
            Cells::Fields => is_delimiter(c),
        };
        self.span
            .slice(text)
            .fields(is_boundary)
            .flat_map(move |part| {
                let filled = if form == Cells::Fields {
                    part.trim_by(is_between_cells)
                } else {
                    part
                };
                let middle = part.start + part.text.floor_char_boundary(part.text.len() / 2);
                let blank =
                    (form == Cells::Fields && filled.is_empty()).then_some(Span::at(middle));
                let clusters = filled.text.grapheme_indices(true);
                clusters
                    .map(move |(at, cluster)| filled.after(at).before(cluster.len()).span())
                    .chain(blank)
            })
    }

    /// Adds exactly `width` cells: a short row ends in bad ones, and a long one is cut.
    pub(super) fn read(&self, text: &str, width: usize, cells: &mut Vec<Cell>) {
        let end = cells.len() + width;
        let written = self.span.of(text);
        if !written.is_empty() && is_ascii_word(written) {
            cells.extend(written.bytes().take(width).map(Cell::from_alphanumeric));
        } else {
            cells.extend(
                self.cells(text)
                    .take(width)
                    .map(|span| Cell::read(span.of(text))),
            );
        }
        cells.resize(end, Cell::BAD);
    }

    /// Whether its cells are neither all joined nor all apart.
    pub fn is_in_words(&self, text: &str) -> bool {
        (2..self.width).contains(&self.span.slice(text).tokens(is_between_cells).count())
    }

    /// Whether each byte is a cell.
    pub(super) fn is_plain(&self) -> bool {
        self.shape == Shape::Solid && self.span.len() == self.width
    }
}
