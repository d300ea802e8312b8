//! The styles that boards are written in: telling them apart, and reading and writing one row of each.

use crate::text::{COMMAS, Slice, is_separator};

/// A tile with its mark.
pub(super) const TILE_WIDTH: usize = 5;
/// And a space.
pub(super) const CELL_WIDTH: usize = TILE_WIDTH + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Aligned columns, with `.` for an empty cell.
    #[default]
    Standard,
    /// Tiles separated by spaces. Each tab is an empty cell.
    Course,
    /// Every cell is six characters wide.
    FixedWidth,
    /// `00000` is an empty cell.
    Zeros,
    /// One separator between fields. An empty field is an empty cell.
    Spreadsheet(char),
}

impl Style {
    /// The first rule that holds decides. Most of them count, so that one slip does not change the style.
    pub(super) fn of(rows: &[Slice]) -> Style {
        let tokens = || {
            rows.iter()
                .flat_map(|row| row.tokens(is_separator).map(move |token| (*row, token)))
        };
        let followed_by = |separator: char| {
            tokens()
                .filter(|(row, token)| row.past(*token).text.starts_with(separator))
                .count()
        };
        let holds = |c: char| rows.iter().any(|row| row.text.contains(c));
        if let Some(separator) = COMMAS
            .into_iter()
            .find(|&c| holds(c) && followed_by(c) >= followed_by(' '))
        {
            return Style::Spreadsheet(separator);
        }
        if tokens().any(|(_, token)| token.text == ".") {
            return Style::Standard;
        }
        let most = |test: fn(&str) -> bool| {
            tokens().filter(|(_, token)| test(token.text)).count() * 2 > tokens().count()
        };
        if tokens().any(|(_, token)| token.text == "00000") && most(|token| token.len() == 5) {
            return Style::Zeros;
        }
        if rows.iter().any(|row| row.text.trim_end().contains('\t')) {
            return if followed_by('\t') > followed_by(' ') {
                Style::Spreadsheet('\t')
            } else {
                Style::Course
            };
        }
        let steps: Vec<usize> = rows
            .iter()
            .flat_map(|&row| fixed_steps(row))
            .map(|(step, _)| step)
            .collect();
        let slips = steps.iter().filter(|&&step| step % CELL_WIDTH != 0).count();
        let has_gap =
            |row: &Slice| row.text.trim_end().contains("       ") || row.text.starts_with("      ");
        if rows.iter().any(has_gap) && slips <= (steps.len() / 4).max(1) {
            return Style::FixedWidth;
        }
        if holds('\t') || (holds('_') && most(|token| token.len() == 5)) {
            return Style::Course;
        }
        if holds('0') && most(|token| token.ends_with(['0', '1'])) {
            Style::Zeros
        } else {
            Style::Standard
        }
    }

    /// Whether a line with nothing but white space is a row of empty cells.
    pub(super) fn counts_blank(self, line: &str) -> bool {
        match self {
            Style::Course | Style::Spreadsheet('\t') => line.contains('\t'),
            Style::FixedWidth => line.len() >= CELL_WIDTH,
            _ => false,
        }
    }

    pub fn is_empty_cell(self, cell: &str) -> bool {
        matches!(cell, "" | "." | "\t")
            || (self == Style::Zeros && cell.bytes().all(|byte| byte == b'0'))
    }

    /// Visits every cell of a row, the empty ones too, for as long as `visit` returns true.
    pub(super) fn read_row<'a>(
        self,
        row: Slice<'a>,
        mut visit: impl FnMut(Slice<'a>) -> bool,
    ) -> bool {
        match self {
            Style::Standard | Style::Zeros => row.tokens(is_separator).all(visit),
            Style::Spreadsheet(separator) => row
                .fields(|c| c == separator)
                .all(|field| visit(field.trim().unquoted())),
            Style::Course => row.fields(|c| c == '\t').all(|part| {
                let tab = row.past(part);
                part.tokens(is_separator).all(&mut visit)
                    && (tab.is_empty() || visit(tab.before(1)))
            }),
            Style::FixedWidth => {
                let mut previous = row.before(0);
                let end = row.after(row.text.len());
                let last = fixed_steps(row)
                    .last()
                    .map_or(0, |(_, tile)| tile.start - row.start);
                fixed_steps(row)
                    .chain([(row.text[last..].chars().count(), end)])
                    .all(|(step, tile)| {
                        // Rounding lets a half-typed tile push its neighbours a little.
                        let cells = (step + CELL_WIDTH / 2) / CELL_WIDTH;
                        let from = std::mem::replace(&mut previous, tile);
                        let blank = |n: usize| {
                            row.after(
                                row.text
                                    .floor_char_boundary(from.start - row.start + n * CELL_WIDTH),
                            )
                            .before(0)
                        };
                        let blanks = (usize::from(!from.is_empty())..cells).map(blank);
                        blanks
                            .chain(Some(tile).filter(|tile| !tile.is_empty()))
                            .all(&mut visit)
                    })
            }
        }
    }

    /// An empty string is an empty cell.
    pub(super) fn write_row(self, cells: &[String]) -> String {
        let mut row: String = cells.iter().map(|cell| self.write_cell(cell)).collect();
        match self {
            Style::Standard | Style::Zeros => row.truncate(row.trim_end().len()),
            // A lone cell keeps its separator, which shows the style.
            Style::Spreadsheet(_) if cells.len() > 1 => drop(row.pop()),
            Style::Spreadsheet(_) | Style::FixedWidth | Style::Course => {}
        }
        row
    }

    /// With the separator after it.
    pub(super) fn empty_cell(self) -> String {
        self.write_cell("")
    }

    pub(super) fn is_aligned(self) -> bool {
        matches!(self, Style::Standard | Style::Zeros | Style::FixedWidth)
    }

    /// What a tile is padded to.
    pub(super) fn tile_width(self) -> usize {
        if self.is_aligned() { TILE_WIDTH } else { 0 }
    }

    pub(super) fn separator(self) -> char {
        match self {
            Style::Spreadsheet(separator) => separator,
            Style::Standard | Style::Zeros | Style::FixedWidth | Style::Course => ' ',
        }
    }

    fn write_cell(self, cell: &str) -> String {
        let empty = match self {
            Style::Standard => ".",
            Style::Zeros => "00000",
            Style::Course => "\t",
            Style::FixedWidth | Style::Spreadsheet(_) => "",
        };
        let cell = if cell.is_empty() { empty } else { cell };
        format!("{cell:0$}{1}", self.tile_width(), self.separator())
    }
}

/// Each tile of a row, and how many characters after the start of the one before it starts.
fn fixed_steps(row: Slice<'_>) -> impl Iterator<Item = (usize, Slice<'_>)> {
    row.tokens(is_separator).scan(0, move |previous, tile| {
        let start = tile.start - row.start;
        Some((
            row.text[std::mem::replace(previous, start)..start]
                .chars()
                .count(),
            tile,
        ))
    })
}
