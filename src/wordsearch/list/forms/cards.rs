//! A word on one line and its hint on the next, as flash cards are copied from a page.

use crate::text::{Span, is_comment, lines_in};
use crate::wordsearch::list::entry::Entry;
use crate::wordsearch::list::line::Line;

/// A blank line or a comment below a word leaves it without a hint.
pub fn read<'a>(line: &Line<'a>) -> Entry<'a> {
    let rest = Span::new(line.text.start, line.source.len());
    let below = lines_in(line.source, rest).nth(1).map(|below| below.trim());
    match below.filter(|&below| !below.is_empty() && !is_comment(below)) {
        Some(hint) => Entry::new(line.text.span().through(hint.span()), line.text).with_hint(hint),
        None => Entry::plain(line.text),
    }
}
