//! The board file: the board that it holds, and where each cell lies.

mod edit;
mod score_line;
mod style;
mod typing;

use score_line::{ScoreLine, read_closing_score, read_score};
pub use style::Style;

use super::heading::{content, skip_title};
use super::set_file::{read_tile, unknown_layout};
use super::{Board, Diagnostics, Frame, Problem, Side, Spelling, Spot};
use crate::text::{
    Code, Diagnostic, Size, SizeMismatch, Slice, Span, StatedSize, Unread, foreign, is_comment,
    is_separator, is_times, limits, lines,
};

/// Empty cells included: enough for 10,000 tiles in any sensible shape.
const MOST_CELLS: usize = limits::GRID_SIDE * limits::GRID_SIDE;
const MOST_ROWS: usize = 10 * limits::TILES;

const ADVICE: &str = "write a row to a line, each tile as its north, east, south and west sides (C city, R road, P plain) and `.` for an empty cell, as in `. PRRP PPRR`";

#[derive(Debug)]
pub struct Row {
    /// The line without its comment.
    pub span: Span,
    pub cells: Vec<Span>,
}

#[derive(Debug, Default)]
pub struct BoardFile {
    pub board: Board,
    pub rows: Vec<Row>,
    pub size_line: Option<StatedSize>,
    pub score_line: Option<ScoreLine>,
    /// No row stands before this offset.
    title_end: usize,
    pub style: Style,
    pub spelling: Spelling,
    pub diagnostics: Diagnostics,
}

impl BoardFile {
    pub fn parse(text: &str) -> BoardFile {
        if let Some(foreign) = foreign::other_format(text, ADVICE) {
            return BoardFile::refused(foreign);
        }
        let mut file = BoardFile::default();
        let mut rows: Vec<Slice> = Vec::new();
        let mut has_content = false;
        // `score 6 (my best)` is several words too.
        if content(text).next().and_then(read_score).is_none() {
            file.title_end = skip_title(text, &mut file.diagnostics);
        }
        let title_end = file.title_end;
        for line in lines(text)
            .filter(|&line| line.start >= title_end && !line.is_empty() && !is_comment(line))
        {
            let row = if line.text.contains('#') {
                line.without_comment().trim_end_by(|c| c == ' ')
            } else {
                line
            };
            if !has_content && let Some(size) = read_size(row) {
                file.size_line = Some(size);
            } else if file.score_line.is_none()
                && let Some(score) = read_score(row)
            {
                file.score_line = Some(score);
            } else if rows.len() == MOST_ROWS {
                return BoardFile::too_large(row.span());
            } else {
                rows.push(row);
            }
            has_content |= !row.trim_by(is_separator).is_empty();
        }
        file.take_closing_score(&mut rows);
        file.style = Style::of(&rows[..rows.len().min(1000)]);
        rows.retain(|row| !row.trim().is_empty() || file.style.counts_blank(row.text));
        let mut cells_left = MOST_CELLS;
        for row in rows {
            if !file.read_row(row, &mut cells_left) {
                return BoardFile::too_large(Span::at(row.start));
            }
        }
        if let Some(table) = file.as_table_of_numbers(text) {
            return BoardFile::refused(table);
        }
        let cells: usize = file.rows.iter().map(|row| row.cells.len()).sum();
        let explained = cells - file.diagnostics.count(Code::BadTile);
        if let Some(unknown) = unknown_layout(text, &file.diagnostics, explained, ADVICE) {
            return BoardFile::refused(unknown);
        }
        let typed = |(spot, _)| Some(file.span(spot)?.of(text));
        file.spelling = Spelling::of(file.board.tiles_in_any_order().filter_map(typed));
        file.check_size();
        file
    }

    /// The rows and columns as written, empty ones too.
    pub fn frame(&self) -> Frame {
        let columns = self
            .rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0);
        Frame {
            start: Spot::default(),
            end: Spot::new(self.rows.len() as i32, columns as i32),
        }
    }

    /// Whether the size line, if there is one, is right for this frame.
    pub fn states_size_of(&self, frame: Frame) -> bool {
        self.size_line
            .is_none_or(|line| line.size() == Size::new(frame.rows(), frame.columns()))
    }

    pub fn stated_score(&self) -> Option<usize> {
        Some(self.score_line?.stated?.value)
    }

    pub fn span(&self, spot: Spot) -> Option<Span> {
        self.rows
            .get(usize::try_from(spot.row).ok()?)?
            .cells
            .get(usize::try_from(spot.column).ok()?)
            .copied()
    }

    /// The letter of one side of a tile.
    pub fn side_span(&self, spot: Spot, side: Side) -> Span {
        let start = self.span(spot).unwrap_or_default().start + side as usize;
        Span::new(start, start + 1)
    }

    /// The cell under the cursor. Between cells that is the one before; past a row's end, the next one.
    pub fn spot_at(&self, text: &str, offset: usize) -> Option<Spot> {
        let row = self
            .rows
            .partition_point(|row| row.span.start <= offset)
            .checked_sub(1)?;
        let Row { span, cells } = &self.rows[row];
        if !span.touches(offset) {
            return None;
        }
        let started = cells.partition_point(|cell| cell.start <= offset);
        let is_past_end = started == cells.len()
            && cells.last().is_none_or(|last| {
                last.end < offset && !last.is_empty() || last.of(text) == "\t" && last.end == offset
            });
        Some(Spot::new(
            row as i32,
            if is_past_end {
                started
            } else {
                started.saturating_sub(1)
            } as i32,
        ))
    }

    fn take_closing_score(&mut self, rows: &mut Vec<Slice>) {
        let has_content = |row: &Slice| !row.trim_by(is_separator).is_empty();
        if self.score_line.is_none()
            && let Some(last) = rows.iter().rposition(has_content)
            && let Some(line) = read_closing_score(rows[last])
        {
            self.score_line = Some(line);
            rows.remove(last);
        }
    }

    fn read_row(&mut self, row: Slice, cells_left: &mut usize) -> bool {
        let mut cells = Vec::with_capacity(self.rows.last().map_or(0, |above| above.cells.len()));
        let fits = self.style.read_row(row, |cell| {
            let spot = Spot::new(self.rows.len() as i32, cells.len() as i32);
            cells.push(cell.span());
            if !self.style.is_empty_cell(cell.text) {
                match read_tile(cell, Some(spot), &mut self.diagnostics) {
                    Some(tile) => self.board.lay(spot, tile),
                    None => self.board.lay_unreadable(spot),
                }
            }
            *cells_left -= 1;
            *cells_left > 0 && self.board.len() <= limits::TILES
        });
        self.rows.push(Row {
            span: row.span(),
            cells,
        });
        fits
    }

    /// `1 0 FRFR 0`: each tile with its place and its turn. The zeros would pass for empty cells.
    fn as_table_of_numbers(&self, text: &str) -> Option<Diagnostic<Unread>> {
        let first = self.diagnostics.first(Code::BadTile)?;
        let is_number = |cell: &&Span| cell.of(text).parse::<i32>().is_ok();
        let has_place = |row: &Row| {
            let numbers = row.cells.iter().filter(is_number).count();
            numbers >= 2 && numbers + 1 == row.cells.len()
        };
        (self.rows.len() > 2 && self.rows.iter().all(has_place))
            .then(|| foreign::unknown_layout(first.span, foreign::TABLE_OF_NUMBERS, ADVICE))
    }

    fn check_size(&mut self) {
        let actual = Size::new(self.frame().rows(), self.frame().columns());
        if let Some(line) = self.size_line
            && line.size() != actual
        {
            let mismatch = SizeMismatch {
                stated: Some(line.size()),
                actual,
                noun: "board",
            };
            self.diagnostics
                .add(Problem::SizeMismatch(mismatch), line.span());
        }
    }

    fn too_large(span: Span) -> BoardFile {
        BoardFile::refused(Diagnostic::new(Unread::BoardTooLarge, span))
    }

    fn refused(why: Diagnostic<Unread>) -> BoardFile {
        BoardFile {
            diagnostics: why.widen().into(),
            ..BoardFile::default()
        }
    }
}

/// Zeros may be empty cells.
fn read_size(line: Slice) -> Option<StatedSize> {
    let bare = line.trim_by(|c| is_separator(c) || is_times(c));
    let (size, rest) = StatedSize::read(bare, is_separator)?;
    (rest.is_empty() && !line.text.contains("0000")).then_some(size)
}
