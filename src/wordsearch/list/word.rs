//! How an entry becomes a word, and what keeps it from being one.

use super::entry::Entry;
use super::reading::RequiredNumbers;
use super::split::whole_number;
use crate::text::{Slice, limits};
use crate::wordsearch::word::{Rank, Word};
use crate::wordsearch::{Cell, Diagnostics, Problem, Settings};

pub const FEWEST_LETTERS: usize = 2;

impl Word {
    pub(super) fn read(
        mut entry: Entry,
        required: RequiredNumbers,
        settings: &Settings,
        found: &mut Diagnostics,
    ) -> Option<Word> {
        let with_marks = entry.word;
        if settings.has_markers {
            entry.word = without_markers(entry.word);
        }
        let text = entry.word_text();
        let letters = read_letters(&text, entry.word, settings, found)?;
        let Rank { points, priority } = read_numbers(&entry, required, found);
        // A quoted field may run over several lines, and editors mark one.
        let first_line = entry
            .word
            .text
            .bytes()
            .position(|byte| matches!(byte, b'\n' | b'\r'));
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
}

fn read_letters(
    text: &str,
    written: Slice,
    settings: &Settings,
    found: &mut Diagnostics,
) -> Option<Vec<Cell>> {
    let word = || text.to_string();
    let (problem, place) = match settings.folding.word(text) {
        Ok(letters) if letters.len() < FEWEST_LETTERS => (Problem::ShortWord(word()), written),
        Ok(letters) if letters.len() > limits::WORD_LETTERS => (
            Problem::LongWord {
                word: word(),
                letters: letters.len(),
            },
            written,
        ),
        Ok(letters) => return Some(letters),
        Err(Slice {
            start: at,
            text: stray,
        }) => {
            let place = if text == written.text {
                written.after(at).before(stray.len())
            } else {
                written
            };
            match stray {
                "/" => (Problem::SlashedEnding(word()), place),
                _ => (
                    Problem::StrayCharacter {
                        word: word(),
                        stray: stray.into(),
                    },
                    place,
                ),
            }
        }
    };
    found.add(problem, place.span());
    None
}

/// Only the first fault is reported.
fn read_numbers(entry: &Entry, required: RequiredNumbers, found: &mut Diagnostics) -> Rank {
    let mut numbers = Rank::USUAL;
    if let Some(points) = entry.points.and_then(value_of) {
        numbers.points = points;
    } else if required.points {
        report_number(entry, "points", entry.points, found);
        return numbers;
    }
    if let Some(priority) = entry.priority.and_then(value_of) {
        numbers.priority = priority;
    } else if required.priority {
        report_number(entry, "priority", entry.priority, found);
    }
    numbers
}

fn value_of(written: Slice) -> Option<u32> {
    whole_number(written)?.value.try_into().ok()
}

fn report_number(
    entry: &Entry,
    name: &'static str,
    written: Option<Slice>,
    found: &mut Diagnostics,
) {
    if let Some(written) = written {
        let typed = written.text.into();
        found.add(Problem::BadNumber { typed, name }, written.span());
    } else {
        let word = entry.word.text.into();
        found.add(Problem::MissingNumber { word, name }, entry.whole);
    }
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
