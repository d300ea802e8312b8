//! A listed word, and what keeps an entry from being one.

use super::entry::Entry;
use super::split::whole_number;
use crate::text::{Code, Diagnostics, Slice, Span, limits, quoted};
use crate::wordsearch::{Cell, Settings};

#[derive(Clone, Debug)]
pub struct Word {
    /// As typed, without markup or HINT-HUNT's marks.
    pub text: String,
    /// As it lies in a grid.
    pub letters: Vec<Cell>,
    pub hint: Option<String>,
    pub points: u32,
    pub priority: u32,
    /// A marked word shares at most one cell with any other.
    pub is_marked: bool,
    pub span: Span,
    /// With its numbers and its hint.
    pub entry: Span,
}

impl Word {
    /// `required` says whether the entry must have points, and whether a priority.
    pub(super) fn read(
        mut entry: Entry,
        required: [bool; 2],
        settings: &Settings,
        found: &mut Diagnostics,
    ) -> Option<Word> {
        let with_marks = entry.word;
        if settings.has_markers {
            entry.word = without_markers(entry.word);
        }
        let text = entry.word_text();
        let letters = read_letters(&text, entry.word, settings, found)?;
        let [points, priority] = read_numbers(&entry, required, found);
        // A quoted field may run over several lines, and editors mark one.
        let first_line = memchr::memchr2(b'\n', b'\r', entry.word.text.as_bytes());
        Some(Word {
            text: text.into(),
            letters,
            hint: entry.hint_text().map(Into::into),
            points,
            priority,
            is_marked: entry.word.text.len() < with_marks.text.len(),
            span: first_line
                .map_or(entry.word, |end| entry.word.before(end))
                .span(),
            entry: entry.whole,
        })
    }

    /// Whether it has another entry's hint and points, if that has any.
    pub fn says_all_of(&self, other: &Word) -> bool {
        (other.hint.is_none() || other.hint == self.hint)
            && (!other.has_points() || other.rank() == self.rank())
    }

    /// Whether it has other points or another priority than a word without any.
    pub fn has_points(&self) -> bool {
        self.rank() != (0, 1)
    }

    /// Where words cross, the higher rank takes the cell.
    pub fn rank(&self) -> (u32, u32) {
        (self.priority, self.points)
    }
}

fn read_letters(
    text: &str,
    written: Slice,
    settings: &Settings,
    found: &mut Diagnostics,
) -> Option<Vec<Cell>> {
    let (code, span, message) = match settings.folding.word(text) {
        Ok(letters) if letters.len() < 2 => (
            Code::BadEntry,
            written.span(),
            "needs at least two letters".into(),
        ),
        Ok(letters) if letters.len() > limits::WORD_LETTERS => {
            let message = format!("has {} letters, and the most is 200", letters.len());
            (Code::TooLarge, written.span(), message)
        }
        Ok(letters) => return Some(letters),
        Err((at, stray)) => {
            let place = if text == written.text {
                written.after(at).before(stray.len())
            } else {
                written
            };
            let advice = if stray == "/" {
                "; put it in brackets, as in `amigo(/a)`, to show it without hiding it"
            } else {
                ""
            };
            (
                Code::BadEntry,
                place.span(),
                format!("has {}, which no cell can hold{advice}", quoted(stray)),
            )
        }
    };
    let what = if text.is_empty() {
        "a word".into()
    } else {
        quoted(text)
    };
    found.add(code, span, format!("{what} {message}"));
    None
}

/// Only the first fault is reported.
fn read_numbers(entry: &Entry, required: [bool; 2], found: &mut Diagnostics) -> [u32; 2] {
    let mut values = [1, 0];
    for (index, name) in ["points", "priority"].into_iter().enumerate() {
        let written = entry.numbers[index];
        if let Some(value) = written
            .and_then(whole_number)
            .and_then(|number| number.value.try_into().ok())
        {
            values[index] = value;
        } else if let Some(text) = written.filter(|_| required[index]) {
            let message = format!(
                "{} is not a number for the {name}; expected a whole number, up to {}",
                quoted(text.text),
                u32::MAX
            );
            found.add(Code::BadEntry, text.span(), message);
            break;
        } else if required[index] {
            let message = format!(
                "{} lacks its {name}; in a scored list each line is WORD POINTS PRIORITY",
                quoted(entry.word.text)
            );
            found.add(Code::BadEntry, entry.whole, message);
            break;
        }
    }
    values
}

fn without_markers(mut word: Slice<'_>) -> Slice<'_> {
    if word.text.starts_with(['X', 'x']) {
        word = word.after(1);
    }
    if word.text.ends_with(['Q', 'q']) {
        word = word.before(word.text.len() - 1);
    }
    word
}
