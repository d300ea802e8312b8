//! One line of a puzzle file, before it is known what the line is for.

use unicode_segmentation::UnicodeSegmentation;

use crate::text::{Number, Slice, Span};

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// `CAT`
    Solid,
    /// `C A T`
    Separated,
    /// `THE CAT`
    Prose,
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// As written, comment and all.
    pub raw: Slice<'a>,
    /// Without its comment.
    pub whole: Slice<'a>,
    /// Without the separators around it either.
    pub content: Slice<'a>,
    pub shape: Shape,
    /// How many cells it has, separators aside.
    pub width: usize,
    /// How many cells seem to be missing: empty fields, or stray separators in a solid row.
    pub gaps: usize,
    pub follows_blank: bool,
}

impl<'a> Line<'a> {
    /// `None` for a line of nothing but separators.
    pub fn new(raw: Slice<'a>, follows_blank: bool) -> Option<Self> {
        let mut line = Line {
            raw,
            whole: raw,
            content: raw,
            shape: Shape::Solid,
            width: raw.text.len(),
            gaps: 0,
            follows_blank,
        };
        if !is_alphanumeric(raw.text) {
            line.whole = without_comment(raw);
            line.content = line.whole.trim_by(is_separator);
            let (mut tokens, mut singles) = (0, 0);
            line.width = 0;
            for token in line.content.tokens(is_separator) {
                let width = if token.text.is_ascii() {
                    token.text.len()
                } else {
                    token.text.graphemes(true).count()
                };
                (tokens, singles, line.width) = (
                    tokens + 1,
                    singles + usize::from(width == 1),
                    line.width + width,
                );
            }
            if tokens > 1 {
                line.shape = if singles * 2 > tokens {
                    Shape::Separated
                } else {
                    Shape::Prose
                };
                line.gaps = cells(line.content, Some(line.shape)).count() - line.width;
            }
        }
        (line.width > 0).then_some(line)
    }

    pub fn has_width(&self, width: usize) -> bool {
        self.width == width || self.width + self.gaps == width
    }

    /// `cat, dog, bird`
    pub fn is_word_list(&self) -> bool {
        self.shape == Shape::Prose && self.content.text.contains([',', ';', '\t'])
    }

    pub fn has_digit(&self) -> bool {
        self.content.text.bytes().any(|byte| byte.is_ascii_digit())
    }

    /// `ROWS COLUMNS` in any of its forms, and what follows on the line.
    pub fn size(&self) -> Option<([Number; 2], Slice<'a>)> {
        let number = |text: Slice<'a>| {
            text.before(
                text.text
                    .find(|c: char| !c.is_ascii_digit())
                    .unwrap_or(text.text.len()),
            )
        };
        let rows = number(self.content);
        let rows_number = rows.number()?;
        let columns = number(
            self.content
                .past(rows)
                .trim_by(|c| is_separator(c) || matches!(c, 'x' | 'X' | '×')),
        );
        let rest = self.content.past(columns);
        let is_set_off = rest.is_empty() || rest.text.starts_with(is_separator);
        Some((
            [rows_number, columns.number().filter(|_| is_set_off)?],
            rest.trim_by(is_separator),
        ))
    }
}

/// Without an early exit, this compiles to vector instructions.
pub fn is_alphanumeric(text: &str) -> bool {
    text.as_bytes().chunks(64).all(|chunk| {
        chunk
            .iter()
            .fold(true, |all, byte| all & byte.is_ascii_alphanumeric())
    })
}

/// The cells of a row. If gaps keep their places, the row's shape says what a gap is.
pub fn cells(content: Slice<'_>, gaps: Option<Shape>) -> impl Iterator<Item = Span> {
    let mut field_is_empty = false;
    content
        .text
        .grapheme_indices(true)
        .filter_map(move |(at, cluster)| {
            let span = Span::new(content.start + at, content.start + at + cluster.len());
            if !cluster.chars().all(is_separator) {
                field_is_empty = false;
                return Some(span);
            }
            match gaps? {
                Shape::Separated if matches!(cluster, " " | "\"") => None,
                Shape::Separated => {
                    std::mem::replace(&mut field_is_empty, true).then_some(Span::at(span.start))
                }
                _ => Some(span),
            }
        })
}

/// A `#` among separated cells is a bad cell. After a space and before a word, it starts a comment.
fn without_comment(line: Slice) -> Slice {
    let Some(at) = line.text.find('#') else {
        return line;
    };
    let has_word = line
        .after(at + 1)
        .tokens(is_separator)
        .any(|token| token.text.chars().count() > 2);
    if has_word && line.text[..at].ends_with(char::is_whitespace) {
        line.before(at).trim_end_by(char::is_whitespace)
    } else {
        line
    }
}
