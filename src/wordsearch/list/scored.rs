//! A line with points and a priority. It is known before any form is chosen, since no title or row looks so.

use super::entry::Entry;
use super::split::{cut, is_padding, whole_number};
use crate::text::Slice;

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

pub fn with_numbers<'a>(
    line: Slice<'a>,
    points: Slice<'a>,
    priority: Option<Slice<'a>>,
) -> Entry<'a> {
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
