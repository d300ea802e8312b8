//! Turns a changed board into edits of its file, in the file's own style.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{BoardFile, Style};
use crate::carcassonne::{Board, Frame, Score, Spelling, Spot};
use crate::text::{Edit, Span, StatedSize, line_around, replace_lines};

/// Rows are padded with empty cells only in a frame of up to this many.
const MOST_PADDED_CELLS: usize = 1 << 20;

impl BoardFile {
    /// The written frame, grown if need be to hold a changed board.
    pub fn frame_for(&self, board: &Board) -> Frame {
        board
            .tiles()
            .fold(self.frame(), |frame, (spot, _)| frame.including(spot))
    }

    /// Swaps a row with the next. Each takes its comment along.
    pub fn swap_rows(&self, text: &str, row: usize) -> Vec<Edit> {
        let [upper, lower] = [row, row + 1].map(|row| line_around(text, self.rows[row].span.start));
        vec![
            Edit::new(upper, lower.of(text)),
            Edit::new(lower, upper.of(text)),
        ]
    }

    /// Writes a changed board with just these rows and columns. The size and score lines follow.
    pub fn reframe(&self, text: &str, board: &Board, frame: Frame) -> Vec<Edit> {
        let mut edits = if frame == self.frame()
            && let Some(edits) = self.change_cells(board)
        {
            edits
        } else {
            let old: Vec<Span> = self.rows.iter().map(|row| row.span).collect();
            let mut new = self.row_texts(text, board, frame, self.style);
            self.keep_unchanged_rows(text, board, frame, &mut new);
            self.write_rows(text, &old, new)
        };
        if frame != self.frame() {
            edits.extend(self.state_size(text, frame));
        }
        // While a tile is wrong, the old score is the better clue to what was meant.
        if self.score_line.is_some() && board.is_settled() {
            edits.extend(self.update_score(text, Score::of(board).total()));
        }
        edits
    }

    /// Writes a finished board with its score, perhaps in another style.
    pub fn replace(&self, text: &str, board: &Board, style: Style) -> Vec<Edit> {
        let total = Score::of(board).total();
        let label = if style == Style::Zeros {
            "POINTS:"
        } else {
            "score"
        };
        let line = (style != Style::Course).then(|| format!("{label} {total}"));
        let mut new = self.row_texts(text, board, board.frame(), style);
        if self.score_line.is_none() {
            new.extend(line.clone());
        }
        // A row that is not understood may be a title or a note, so it stays, as a comment.
        let (mut old, mut edits) = (Vec::new(), Vec::new());
        for (index, row) in (0..).zip(&self.rows) {
            let is_lost = |spot: Spot| self.board.is_unreadable(spot) && !board.is_unreadable(spot);
            if (0..row.cells.len()).any(|column| is_lost(Spot::new(index, column as i32))) {
                edits.push(Edit::comment_out(text, row.span.start));
            } else {
                old.push(row.span);
            }
        }
        edits.extend(self.state_size(text, board.frame()));
        edits.extend(self.write_rows(text, &old, new));
        edits.extend(self.score_line.and_then(|old| match line {
            _ if style == self.style || old.has_remark => self.update_score(text, total),
            Some(line) => Edit::difference(text, old.span, &line),
            None => Some(Edit::removal(text, old.span)),
        }));
        edits
    }

    /// Follows a change of the board. A number that may be something else, such as a student's ID, stays.
    pub fn update_score(&self, text: &str, total: usize) -> Option<Edit> {
        let was_true = || self.stated_score() == Some(Score::of(&self.board).total());
        if !self.score_line?.is_certain && !was_true() {
            return None;
        }
        self.state_score(text, total)
    }

    pub fn state_score(&self, text: &str, total: usize) -> Option<Edit> {
        let line = self.score_line?;
        match line.stated {
            Some(stated) => Edit::difference(text, stated.span, &total.to_string()),
            None => Some(Edit::new(
                Span::new(line.label.end, line.span.end),
                format!(" {total}"),
            )),
        }
    }

    pub fn state_size(&self, text: &str, frame: Frame) -> Vec<Edit> {
        let Some(StatedSize { rows, columns }) = self.size_line else {
            return Vec::new();
        };
        [(rows, frame.rows()), (columns, frame.columns())]
            .into_iter()
            .filter_map(|(number, size)| Edit::difference(text, number.span, &size.to_string()))
            .collect()
    }

    /// Aligns the columns. In the other styles, white space has a meaning and stays.
    pub fn format(&self, text: &str) -> Vec<Edit> {
        if !matches!(self.style, Style::Standard | Style::Zeros) {
            return Vec::new();
        }
        let aligned = |row: &super::Row| {
            let cells: Vec<String> = row
                .cells
                .iter()
                .map(|cell| cell.of(text).to_string())
                .collect();
            Edit::difference(text, row.span, &self.style.write_row(&cells))
        };
        self.rows
            .iter()
            .filter(|row| !row.cells.is_empty())
            .filter_map(aligned)
            .collect()
    }

    /// Unless the board gains a column, a row whose cells stay as they are keeps its own spacing.
    fn keep_unchanged_rows(&self, text: &str, board: &Board, frame: Frame, new: &mut [String]) {
        if frame.start != Spot::default() || frame.columns() > self.frame().columns() {
            return;
        }
        let is_changed = |&spot: &Spot| {
            board.tile(spot) != self.board.tile(spot)
                || board.is_taken(spot) != self.board.is_taken(spot)
        };
        let spots = board.spots().into_iter().chain(self.board.spots());
        let changed: FxHashSet<i32> = spots.filter(is_changed).map(|spot| spot.row).collect();
        for ((index, old), new) in (0..).zip(&self.rows).zip(new) {
            if !changed.contains(&index) && old.cells.len() <= frame.columns() {
                *new = old.span.of(text).into();
            }
        }
    }

    /// The edits, if the change only puts tiles in the place of others of the same length.
    fn change_cells(&self, board: &Board) -> Option<Vec<Edit>> {
        if board.len() != self.board.len() {
            return None;
        }
        let changed = board
            .tiles()
            .filter(|&(spot, tile)| self.board.tile(spot) != Some(tile));
        let in_place = |(spot, tile)| {
            let (span, new) = (self.span(spot)?, self.spelling.write(tile));
            (self.board.is_taken(spot) && span.len() == new.len()).then(|| Edit::new(span, new))
        };
        changed.map(in_place).collect()
    }

    fn write_rows(&self, text: &str, old: &[Span], new: Vec<String>) -> Vec<Edit> {
        replace_lines(text, old, &new, self.score_line.map(|line| line.span.start))
    }

    fn row_texts(&self, text: &str, board: &Board, frame: Frame, style: Style) -> Vec<String> {
        let spelling = match style {
            _ if style == self.style => self.spelling,
            Style::Course => Spelling::COURSE,
            _ => Spelling::STANDARD,
        };
        let cell = |spot: Spot| match board.tile(spot) {
            Some(tile) if style != self.style || self.board.tile(spot) != Some(tile) => {
                spelling.write(tile)
            }
            _ if board.is_taken(spot) => self.span(spot).unwrap_or_default().of(text).to_string(),
            _ => String::new(),
        };
        let last_columns: FxHashMap<i32, i32> = board
            .spots()
            .into_iter()
            .map(|spot| (spot.row, spot.column))
            .collect();
        let row = |row: i32| {
            let last_taken = || {
                last_columns
                    .get(&row)
                    .copied()
                    .unwrap_or(frame.start.column)
            };
            let end = if frame.area() <= MOST_PADDED_CELLS {
                frame.end.column
            } else {
                last_taken() + 1
            };
            style.write_row(
                &(frame.start.column..end)
                    .map(|column| cell(Spot::new(row, column)))
                    .collect::<Vec<_>>(),
            )
        };
        (frame.start.row..frame.end.row).map(row).collect()
    }
}
