//! A spreadsheet's last rows, which sum the others up and are no words.

use super::Word;
use super::bullet::{Counting, after_bullet};
use crate::text::{COLUMN_MARKS, line_around, names_a_total};
use crate::wordsearch::tally::most;

/// How many of the last words are such rows.
pub fn count(text: &str, words: &[Word]) -> usize {
    let named = words
        .iter()
        .rev()
        .take_while(|word| is_named_row(text, word))
        .count();
    let others = &words[..words.len() - named];
    if named == 0 || others.len() < 2 {
        return 0;
    }
    // `Total,78` is known by being the sum, and `Total,,78` by the gap where the others have their hints.
    let sum: Option<u64> = others.iter().map(number).sum();
    let have_hints = most(others, |word| word.hint.is_some());
    let is_total = |row: &Word| {
        let has_figure = row.entry.of(text).contains(|c: char| c.is_ascii_digit());
        (have_hints && row.hint.is_none() && has_figure) || (sum.is_some() && number(row) == sum)
    };
    // An average below the sum goes with it.
    let first = words[others.len()..].iter().position(is_total);
    first.map_or(0, |first| named - first)
}

/// Whether it has columns and no bullet, and a name such as `Total`.
fn is_named_row(text: &str, word: &Word) -> bool {
    let name = word.text.as_str();
    let line = || line_around(text, word.entry.start).slice(text).trim();
    name.starts_with(char::is_uppercase)
        && (names_a_total(name) || ["Average", "Mean"].contains(&name))
        && word.entry.of(text).contains(COLUMN_MARKS)
        && after_bullet(line(), Counting::No).is_none()
}

/// A lone number after a word is read as its hint.
fn number(word: &Word) -> Option<u64> {
    match &word.hint {
        Some(hint) if !word.has_points() => hint.parse::<u32>().ok().map(u64::from),
        Some(_) | None => Some(word.points.into()),
    }
}
