//! A scored list: `WORD POINTS PRIORITY`, then perhaps a hint.

use crate::text::{Slice, base_chars};
use crate::wordsearch::list::entry::Entry;
use crate::wordsearch::list::reading::Priority;
use crate::wordsearch::list::scored::{complete, with_numbers};
use crate::wordsearch::list::split::{cut, is_padding, without_comment};

pub fn read(line: Slice<'_>, priority: Priority) -> Entry<'_> {
    complete(line).unwrap_or_else(|| incomplete(line, priority))
}

/// The word is kept, so that one mistake stays one.
fn incomplete(line: Slice<'_>, priority: Priority) -> Entry<'_> {
    let line = without_comment(line);
    let tokens: Vec<Slice> = line.tokens(is_padding).take(12).collect();
    let has_digit = |&index: &usize| tokens[index].text.contains(|c: char| c.is_ascii_digit());
    let Some(first) = (1..tokens.len()).find(has_digit) else {
        return Entry::new(line.span(), cut(line).map_or(line, |cut| cut.head));
    };
    if priority == Priority::Optional {
        return with_numbers(line, tokens[first].trim_end_by(|c| c == ':'), None);
    }
    // In `BAG x 2` the stray letter stands for the points; in `NEW YORK 2` the priority is missing.
    let before = tokens[first - 1];
    let is_in_phrase = base_chars(before.text).count() >= 3
        && line.text[..before.start - line.start].ends_with(' ');
    if first > 1 && first + 1 == tokens.len() && !is_in_phrase {
        with_numbers(line, before, Some(tokens[first]))
    } else {
        with_numbers(line, tokens[first], tokens.get(first + 1).copied())
    }
}
