//! A scored list: `WORD POINTS PRIORITY`, then perhaps a hint.

use crate::text::Slice;
use crate::wordsearch::list::entry::Entry;
use crate::wordsearch::list::reading::Priority;
use crate::wordsearch::list::split::{cut, is_padding, whole_number, without_comment};

pub fn read(line: Slice<'_>, priority: Priority) -> Entry<'_> {
    complete(line).unwrap_or_else(|| incomplete(line, priority))
}

/// A line that has both numbers. The first two in a row count.
pub fn complete(line: Slice<'_>) -> Option<Entry<'_>> {
    if !line.text.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let mut tokens = line.tokens(is_padding).skip(1).peekable();
    while let Some(points) = tokens.next() {
        let priority = tokens.peek()?.trim_end_by(|c| c == ':');
        if whole_number(points).is_some() && whole_number(priority).is_some() {
            let entry = with_numbers(line, points, Some(priority));
            return cut(entry.word).is_none().then_some(entry);
        }
    }
    None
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
    let is_in_phrase =
        before.text.chars().count() >= 3 && line.text[..before.start - line.start].ends_with(' ');
    if first > 1 && first + 1 == tokens.len() && !is_in_phrase {
        with_numbers(line, before, Some(tokens[first]))
    } else {
        with_numbers(line, tokens[first], tokens.get(first + 1).copied())
    }
}

fn with_numbers<'a>(line: Slice<'a>, points: Slice<'a>, priority: Option<Slice<'a>>) -> Entry<'a> {
    let is_joint = |c: char| is_padding(c) || matches!(c, ':' | '=');
    let word = line.before(points.start - line.start).trim_end_by(is_joint);
    let last = priority.unwrap_or(points);
    let rest = line.past(last);
    let hint = rest.after(rest.text.len() - rest.text.trim_start_matches(is_joint).len());
    let mut entry = if hint.is_empty() || hint.text.starts_with("# ") {
        Entry::new(line.span().through(last.span()), word)
    } else {
        Entry::new(line.span(), word).with_hint(hint)
    };
    entry.points = Some(points.unquoted());
    entry.priority = priority.map(Slice::unquoted);
    entry
}
