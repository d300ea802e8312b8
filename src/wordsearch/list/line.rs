//! One line of a word list, before it is known what the line is for.

use super::bullet::{Counting, after_bullet};
use super::scored;
use super::split::{cut, is_padding, without_comment};
use crate::text::{Slice, Span, is_comment, is_rule, lines_in};
use crate::wordsearch::wording::{Case, is_ascii_word};

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Without its bullet, and without padding.
    pub text: Slice<'a>,
    /// With its padding, which in a table is empty fields.
    pub padded: Slice<'a>,
    /// The file's text, up to the end of this part of the list.
    pub source: &'a str,
    pub has_bullet: bool,
    pub follows: Break,
}

/// What parts a line from the one above it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Break {
    None,
    Blank,
    /// The rule under a Markdown table's header.
    TableRule,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Shape {
    #[default]
    OneWord,
    Words,
    /// It has a separator, or numbers.
    Parts,
}

pub fn lines(text: &str, region: Span, counting: Counting) -> impl Iterator<Item = Line<'_>> {
    let mut follows = Break::None;
    lines_in(text, region).filter_map(move |raw| {
        let mut line = Line {
            text: raw,
            padded: raw,
            source: &text[..region.end],
            has_bullet: false,
            follows,
        };
        if !raw.is_empty() && is_ascii_word(raw.text) {
            follows = Break::None;
            return Some(line);
        }
        if is_comment(raw) {
            return None;
        }
        if raw
            .text
            .chars()
            .all(|c| is_padding(c) || matches!(c, '|' | '"'))
        {
            follows = Break::Blank;
            return None;
        }
        line.text = raw.trim_by(is_padding);
        if let Some(rest) = after_bullet(line.text, counting) {
            (line.text, line.has_bullet) = (rest, true);
            line.padded = raw.after(rest.start - raw.start);
        }
        follows = if line.is_table_rule() {
            Break::TableRule
        } else {
            Break::None
        };
        Some(line)
    })
}

impl<'a> Line<'a> {
    /// Its words within so many bytes.
    pub fn start(mut self, most: usize) -> Self {
        if self.text.text.len() > most {
            let start = &self.text.text[..self.text.text.floor_char_boundary(most)];
            self.text = self
                .text
                .before(start.rfind(is_padding).unwrap_or(start.len()))
                .trim_by(is_padding);
            self.padded = self.padded.before(self.text.end() - self.padded.start);
        }
        self
    }

    pub fn shape(&self) -> Shape {
        let text = self.text;
        if is_ascii_word(text.text) {
            Shape::OneWord
        } else if cut(text).is_some() || text.text.contains('|') || scored::complete(text).is_some()
        {
            Shape::Parts
        } else if without_comment(text).text.contains(' ') {
            Shape::Words
        } else {
            Shape::OneWord
        }
    }

    pub fn case(&self) -> Case {
        Case::of_first_word(self.text.text)
    }

    pub fn is_table_rule(&self) -> bool {
        is_rule(self.text.text) && self.text.text.contains('|')
    }

    /// What stands before its first colon.
    pub fn label(&self) -> Option<&'a str> {
        self.text
            .text
            .split_once([':', '：'])
            .map(|(label, _)| label)
    }

    /// The line's fields, if each is one word.
    pub fn names(&self) -> Vec<Slice<'a>> {
        self.text
            .tokens(|c| is_padding(c) || c == '|')
            .take(50)
            .collect()
    }
}
