//! A line as one word and its hint, which several forms fall back on.

use crate::text::Slice;
use crate::wordsearch::list::entry::Entry;
use crate::wordsearch::list::markup::{Markup, emphasised};
use crate::wordsearch::list::split::{is_comma, whole_number, without_comment};

pub fn hinted<'a>(line: Slice<'a>, word: Slice<'a>, hint: Slice<'a>) -> Entry<'a> {
    let mut entry = Entry::new(line.span(), word).with_hint(hint);
    if hint.text.contains("**") {
        entry.markup = Markup::Markdown;
    }
    entry
}

/// A line with no separator. A single number after the word is a hint.
pub fn unsplit(line: Slice<'_>) -> Entry<'_> {
    let bare = without_comment(line);
    let last_space = bare.text.rfind(' ').unwrap_or(0);
    let last = bare.after(last_space).trim();
    if last_space > 0 && whole_number(last).is_some() {
        hinted(line, bare.before(last_space).trim(), last)
    } else {
        Entry::plain(bare)
    }
}

/// `**Xylem:** carries water`, where emphasis marks the word and may take in its separator.
pub fn with_emphasis(line: Slice<'_>) -> Option<Entry<'_>> {
    let (word, rest) = emphasised(line)?;
    if rest.text.starts_with(|c: char| is_comma(c) || c == '(') {
        return None;
    }
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ':' | '=' | '-' | '–' | '—');
    let hint = rest.after(rest.text.len() - rest.text.trim_start_matches(is_separator).len());
    let entry = hinted(line, word.trim_end_by(is_separator), hint);
    Some(Entry {
        markup: Markup::Markdown,
        ..entry
    })
}
