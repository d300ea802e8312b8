//! One entry as it is written, which is what each form's parser gives.

use std::borrow::Cow;

use super::markup::{Markup, emphasised};
use crate::text::{Slice, Span};
use crate::wordsearch::Direction;

#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    /// With its numbers and its hint.
    pub whole: Span,
    pub word: Slice<'a>,
    /// These two are what stands in the numbers' places, which may be no number.
    pub points: Option<Slice<'a>>,
    pub priority: Option<Slice<'a>>,
    pub hint: Option<Slice<'a>>,
    pub markup: Markup,
}

impl<'a> Entry<'a> {
    /// An entry that is only a word.
    pub fn plain(word: Slice<'a>) -> Self {
        Entry::new(word.span(), word)
    }

    pub fn new(whole: Span, word: Slice<'a>) -> Self {
        let word = word.unquoted();
        let (word, markup) = match emphasised(word) {
            Some((inner, rest)) if rest.is_empty() => (inner, Markup::Markdown),
            _ => (without_place(word), Markup::None),
        };
        Entry {
            whole,
            word,
            points: None,
            priority: None,
            hint: None,
            markup,
        }
    }

    pub fn with_hint(self, hint: Slice<'a>) -> Self {
        let hint = (!hint.is_empty()).then_some(hint);
        Entry { hint, ..self }
    }

    pub fn word_text(&self) -> Cow<'a, str> {
        self.markup.strip(on_one_line(self.word.text.into()))
    }

    pub fn hint_text(&self) -> Option<Cow<'a, str>> {
        let text = self.markup.strip(on_one_line(unescaped(self.hint?)));
        (!text.is_empty()).then_some(text)
    }
}

/// Two entries are equal if they put the same on a worksheet.
impl PartialEq for Entry<'_> {
    fn eq(&self, other: &Self) -> bool {
        let numbers =
            |entry: &Self| [entry.points, entry.priority].map(|number| number.map(Slice::span));
        self.word_text() == other.word_text()
            && numbers(self) == numbers(other)
            && self.hint_text() == other.hint_text()
    }
}

/// Without a spreadsheet's quotes. Those of `"to be" or "not"` are the hint's own.
fn unescaped(field: Slice<'_>) -> Cow<'_, str> {
    let inner = field.unquoted().text;
    if inner.len() < field.text.len() && !inner.replace("\"\"", "").contains('"') {
        inner.replace("\"\"", "\"").into()
    } else {
        field.text.into()
    }
}

fn on_one_line(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.bytes().any(|byte| matches!(byte, b'\n' | b'\r')) {
        return text;
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ").into()
}

/// An answer key writes `OTTER(1,1,SE)`. On a worksheet that would give the word away.
fn without_place(word: Slice<'_>) -> Slice<'_> {
    let Some((before, place)) = word
        .text
        .strip_suffix(')')
        .and_then(|text| text.rsplit_once('('))
    else {
        return word;
    };
    let is_number = |part: &str| part.parse::<u16>().is_ok();
    let is_direction = |part: &str| Direction::ALL.iter().any(|way| way.name() == part);
    match place.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [row, column, way] if is_number(row) && is_number(column) && is_direction(way) => {
            word.before(before.len()).trim()
        }
        _ => word,
    }
}
