//! The size line, in all its forms.

use std::ops::Range;

use super::line::{Line, Shape, is_between_cells};
use crate::text::{Size, Slice, Span, StatedSize, is_times};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeLine {
    Stated(StatedSize),
    HalfTyped(Span),
}

impl SizeLine {
    pub fn span(self) -> Span {
        match self {
            SizeLine::Stated(size) => size.span(),
            SizeLine::HalfTyped(span) => span,
        }
    }

    pub fn size(self) -> Option<Size> {
        match self {
            SizeLine::Stated(stated) => Some(stated.size()),
            SizeLine::HalfTyped(_) => None,
        }
    }
}

/// What could be a file's size line.
#[derive(Clone, Copy, Debug)]
pub struct SizeOption<'a> {
    pub line: SizeLine,
    /// The indexes of its first line and its last.
    pub first: usize,
    pub last: usize,
    /// The count or the words that follow the size on its line.
    pub rest: Option<Slice<'a>>,
}

impl SizeOption<'_> {
    pub fn covers(&self, index: usize) -> bool {
        (self.first..=self.last).contains(&index)
    }

    /// A lone number is the size only just above the rows. Elsewhere it counts the words.
    pub fn may_state(&self, rows: &Range<usize>) -> bool {
        if self.is_lone_number() {
            self.last + 1 == rows.start
        } else {
            self.last < rows.start
                || (self.first >= rows.end && self.first == self.last && self.rest.is_none())
        }
    }

    pub fn is_lone_number(&self) -> bool {
        matches!(self.line, SizeLine::Stated(StatedSize { rows, columns }) if rows == columns)
    }
}

/// The ways in which a line could start the size, the likeliest first.
pub fn options<'a>(lines: &[Line<'a>], index: usize) -> Vec<SizeOption<'a>> {
    let option = |line, last, rest| SizeOption {
        line,
        first: index,
        last,
        rest,
    };
    let number = |index: usize| lines.get(index)?.content.number();
    let line = &lines[index];
    if let Some(OneLine { size, rest }) = on_one_line(line) {
        return vec![option(SizeLine::Stated(size), index, rest)];
    }
    if let Some(side) = number(index) {
        let stated = |columns| {
            SizeLine::Stated(StatedSize {
                rows: side,
                columns,
            })
        };
        let square = option(stated(side), index, None);
        return match number(index + 1) {
            Some(columns) => vec![option(stated(columns), index + 1, None), square],
            None => vec![square],
        };
    }
    if index == 0 && is_half_typed(line) {
        return vec![option(
            SizeLine::HalfTyped(line.content.span()),
            index,
            None,
        )];
    }
    Vec::new()
}

/// A size that is written on one line.
pub struct OneLine<'a> {
    pub size: StatedSize,
    /// The count or the words that follow it.
    pub rest: Option<Slice<'a>>,
}

/// `ROWS COLUMNS`, perhaps after `Size:`.
pub fn on_one_line<'a>(line: &Line<'a>) -> Option<OneLine<'a>> {
    let is_labelled = line
        .content
        .text
        .get(..4)
        .is_some_and(|label| label.eq_ignore_ascii_case("size"));
    let content = if is_labelled {
        line.content
            .after(4)
            .trim_by(|c| matches!(c, ':' | '=' | ' '))
    } else {
        line.content
    };
    let (size, after) = StatedSize::read(content, is_between_cells)?;
    let rest = after.trim_by(is_between_cells);
    let has_words = line.shape == Shape::Prose && rest.text.starts_with(char::is_alphabetic);
    let is_size = rest.is_empty()
        || (after.text.starts_with(is_between_cells) && (rest.number().is_some() || has_words));
    is_size.then_some(OneLine {
        size,
        rest: (!rest.is_empty()).then_some(rest),
    })
}

/// `15x`, or `15 1a`.
fn is_half_typed(line: &Line) -> bool {
    let text = line.content.text;
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let strays = line.width.saturating_sub(digits);
    let has_times = text.contains(is_times);
    (1..=8).contains(&digits) && strays <= digits && (strays == 1 || (strays == 2 && has_times))
}
