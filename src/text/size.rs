//! The size of a grid or a board, as a file states it.

use std::fmt;

use super::{Number, Slice, Span, counted, is_times};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    pub fn new(rows: usize, columns: usize) -> Size {
        Size { rows, columns }
    }

    pub fn longer_side(self) -> usize {
        self.rows.max(self.columns)
    }

    pub fn swapped(self) -> Size {
        Size::new(self.columns, self.rows)
    }

    /// "2 rows and 3 columns".
    pub fn in_words(self) -> String {
        format!(
            "{} and {}",
            counted(self.rows, "row"),
            counted(self.columns, "column")
        )
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// The two numbers of a size, where they lie. For a lone number, both are that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatedSize {
    pub rows: Number,
    pub columns: Number,
}

impl StatedSize {
    /// `3 4` or `3x4` at the start of a text, and what follows it.
    pub fn read<'a>(
        text: Slice<'a>,
        is_separator: impl Fn(char) -> bool,
    ) -> Option<(StatedSize, Slice<'a>)> {
        let digits =
            |text: Slice<'a>| text.before(text.text.bytes().take_while(u8::is_ascii_digit).count());
        let rows = digits(text);
        let columns = digits(text.past(rows).trim_by(|c| is_separator(c) || is_times(c)));
        let size = StatedSize {
            rows: rows.number()?,
            columns: columns.number()?,
        };
        Some((size, text.past(columns)))
    }

    pub fn size(self) -> Size {
        Size::new(self.rows.value, self.columns.value)
    }

    pub fn span(self) -> Span {
        self.rows.span.through(self.columns.span)
    }
}

/// A size line that disagrees with the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeMismatch {
    /// `None` if the line cannot be read.
    pub stated: Option<Size>,
    pub actual: Size,
    /// "grid" or "board".
    pub noun: &'static str,
}

impl fmt::Display for SizeMismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let truth = format!("the {} has {}", self.noun, self.actual.in_words());
        let Some(stated) = self.stated else {
            return write!(
                f,
                "this size line cannot be read; expected rows, then columns, and {truth}"
            );
        };
        write!(
            f,
            "the size line says {} by {}, but ",
            stated.rows, stated.columns
        )?;
        if self.actual.rows == 0 {
            f.write_str("no rows follow")
        } else if stated.swapped() == self.actual {
            write!(f, "{truth}; they are swapped, as rows come first")
        } else {
            f.write_str(&truth)
        }
    }
}
