//! A spreadsheet's last row, which sums the others and is no word.

use super::Word;
use super::bullet::{Counting, after_bullet};
use crate::text::{COLUMN_MARKS, line_around, names_a_total};
use crate::wordsearch::tally::most;

/// `Total,78` is known by being the sum, and `Total,,78` by the gap where the others have their hints.
pub fn is_row_of_totals(text: &str, last: &Word, others: &[Word]) -> bool {
    let row = last.entry.of(text);
    let is_named = last.text.starts_with(char::is_uppercase) && names_a_total(&last.text);
    if !is_named || !row.contains(COLUMN_MARKS) || others.len() < 2 {
        return false;
    }
    let line = line_around(text, last.entry.start).slice(text);
    if after_bullet(line.trim(), Counting::No).is_some() {
        return false;
    }
    let lacks_hint = last.hint.is_none() && most(others, |word| word.hint.is_some());
    let sum: Option<u64> = others.iter().map(number).sum();
    (lacks_hint && row.contains(|c: char| c.is_ascii_digit()))
        || sum.is_some_and(|sum| number(last) == Some(sum))
}

/// A lone number after a word is read as its hint.
fn number(word: &Word) -> Option<u64> {
    match &word.hint {
        Some(hint) if !word.has_points() => hint.parse::<u32>().ok().map(u64::from),
        Some(_) | None => Some(word.points.into()),
    }
}
