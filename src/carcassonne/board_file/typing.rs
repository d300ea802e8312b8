//! Where a tile can be typed at the cursor, and the edits that type it without moving any other tile.

use super::style::{CELL_WIDTH, TILE_WIDTH};
use super::{BoardFile, Row, Style};
use crate::carcassonne::{Spelling, Spot, Tile};
use crate::text::{Edit, Span, line_around};

/// The edits that type any tile into one cell.
pub struct Typing {
    /// It lies within the cursor's line, and reaches the cursor.
    span: Span,
    before: String,
    /// The tile is padded to this.
    width: usize,
    after: String,
    spelling: Spelling,
    /// Edits to other lines.
    pub also: Vec<Edit>,
}

impl Typing {
    pub fn edit(&self, tile: Tile) -> Edit {
        let Typing {
            before,
            width,
            after,
            ..
        } = self;
        Edit::new(
            self.span,
            format!("{before}{:width$}{after}", self.spelling.spelt(tile)),
        )
    }
}

impl BoardFile {
    /// The cells that the cursor may stand for. They lie outside the frame where the board can grow.
    pub fn spots_to_type(&self, text: &str, cursor: usize) -> Vec<Spot> {
        let line = line_around(text, cursor);
        let Some(spot) = self.spot_at(text, cursor) else {
            return self.in_new_row(text, line, cursor);
        };
        let row = &self.rows[spot.row as usize];
        let is_before_row = text[line.start..cursor].is_empty() && self.board.tile(spot).is_some();
        if is_before_row {
            return vec![Spot::new(spot.row, -1)];
        }
        let column = self
            .column_past_end(text, row, cursor)
            .unwrap_or(spot.column);
        vec![Spot::new(spot.row, column)]
    }

    /// Whether the cursor is in a gap of an aligned row, just where a cell would start.
    pub fn lacks_cell_at(&self, text: &str, offset: usize) -> bool {
        let is_in_gap = |row: &Row| {
            let (before, after) = (&text[row.span.start..offset], &text[offset..row.span.end]);
            let is_aligned =
                before.len() % CELL_WIDTH == 0 && (before.is_empty() || before.ends_with(' '));
            // A space before a full row makes room for a new column.
            let is_full = self.rows.len() > 1 && row.cells.len() == self.frame().columns();
            is_aligned
                && after.starts_with(' ')
                && !after.trim().is_empty()
                && !(before.is_empty() && is_full)
        };
        self.style == Style::Standard
            && self
                .rows
                .iter()
                .any(|row| row.span.touches(offset) && is_in_gap(row))
    }

    /// For one of `spots_to_type`. The size line follows.
    pub fn typing(&self, text: &str, spot: Spot, cursor: usize) -> Typing {
        let mut typing = match self.span(spot) {
            Some(cell) => self.over_cell(text, cell, cursor),
            None if spot.column < 0 => self.before_row(text, cursor),
            None => self.past_row(text, spot, cursor),
        };
        let frame = self.frame().including(spot);
        if frame != self.frame() {
            typing.also.extend(self.state_size(text, frame));
        }
        typing
    }

    /// A blank line above or below the rows starts a new one. Unless it is indented, any column may be meant.
    fn in_new_row(&self, text: &str, line: Span, cursor: usize) -> Vec<Spot> {
        let is_above_size = self
            .size_line
            .is_some_and(|size| line.start < size.span().start);
        let is_below_score = self
            .score_line
            .is_some_and(|score| score.span.start < line.start);
        let is_above_title = line.start < self.title_end;
        if !line.of(text).trim().is_empty() || is_above_title || is_above_size || is_below_score {
            return Vec::new();
        }
        let row = match self.rows.partition_point(|row| row.span.start < line.start) {
            above if above == self.rows.len() => above as i32,
            0 => -1,
            _ => return Vec::new(),
        };
        let indent = cursor - line.start;
        if indent >= CELL_WIDTH && self.style.is_aligned() {
            return vec![Spot::new(row, (indent / CELL_WIDTH) as i32)];
        }
        let columns = if self.board.is_empty() {
            1
        } else {
            self.frame().end.column
        };
        (0..columns).map(|column| Spot::new(row, column)).collect()
    }

    /// In aligned columns, the spaces at a row's end may pass over cells.
    fn column_past_end(&self, text: &str, row: &Row, cursor: usize) -> Option<i32> {
        let last = row.cells.iter().rposition(|cell| !cell.is_empty())?;
        let cell = row.cells[last];
        let is_past_end = self.style.is_aligned() && cursor == row.span.end && cell.end < cursor;
        let cells_on = || (text[cell.start..cursor].chars().count() / CELL_WIDTH).max(1);
        is_past_end.then(|| (last + cells_on()) as i32)
    }

    fn over_cell(&self, text: &str, cell: Span, cursor: usize) -> Typing {
        let rest = &text[cell.end..line_around(text, cell.end).end.max(cell.end)];
        let spaces = rest.len() - rest.trim_start_matches(' ').len();
        let is_last = spaces == rest.len();
        let (padding, ending) = match self.style {
            Style::Course if cell.of(text) == "\t" => (spaces, " "),
            Style::FixedWidth => (spaces.min(TILE_WIDTH.saturating_sub(cell.len())), ""),
            Style::Standard | Style::Zeros if !is_last && spaces > 0 => (spaces, " "),
            Style::Standard | Style::Zeros | Style::Course | Style::Spreadsheet(_) => (0, ""),
        };
        let span = Span::new(cell.start.min(cursor), cursor.max(cell.end + padding));
        Typing {
            before: text[span.start..cell.start].into(),
            width: if padding > 0 { TILE_WIDTH } else { 0 },
            after: format!("{ending}{}", &text[cell.end + padding..span.end]),
            ..self.typing_at(span)
        }
    }

    /// Every other row gains an empty cell.
    fn before_row(&self, text: &str, cursor: usize) -> Typing {
        let spaces = text[cursor..].len() - text[cursor..].trim_start_matches(' ').len();
        let others = self.rows.iter().filter(|row| row.span.start != cursor);
        let indent = |row: &Row| Edit::new(Span::at(row.span.start), self.style.empty_cell());
        Typing {
            width: self.style.tile_width(),
            after: self.style.separator().into(),
            also: others.map(indent).collect(),
            ..self.typing_at(Span::new(cursor, cursor + spaces))
        }
    }

    /// The cells that the row lacks before this one are written empty.
    fn past_row(&self, text: &str, spot: Spot, cursor: usize) -> Typing {
        let line = line_around(text, cursor);
        let row = usize::try_from(spot.row)
            .ok()
            .and_then(|row| self.rows.get(row));
        let cells = row.map_or(&[][..], |row| &row.cells);
        let is_spreadsheet = matches!(self.style, Style::Spreadsheet(_));
        // With fixed widths, empty cells at the end are only the spaces that are about to be replaced.
        let last = cells
            .iter()
            .rposition(|cell| is_spreadsheet || !cell.is_empty());
        let skipped = spot.column as usize - last.map_or(0, |last| last + 1);
        if last.is_some() && skipped == 0 && !is_spreadsheet {
            return self.typing_at(Span::at(cursor));
        }
        let (start, mut before) = match last {
            Some(last) => {
                let padding = self.style.tile_width().saturating_sub(cells[last].len());
                let end = line.start + text[line.start..cursor].trim_end_matches(' ').len();
                (end, format!("{:padding$}{}", "", self.style.separator()))
            }
            None => (line.start, String::new()),
        };
        before += &self.style.empty_cell().repeat(skipped);
        Typing {
            before,
            ..self.typing_at(Span::new(start, cursor))
        }
    }

    fn typing_at(&self, span: Span) -> Typing {
        Typing {
            span,
            before: String::new(),
            width: 0,
            after: String::new(),
            spelling: self.spelling,
            also: Vec::new(),
        }
    }
}
