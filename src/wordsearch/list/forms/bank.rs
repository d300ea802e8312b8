//! A word bank: several words to a line.

use super::one_entry::hinted;
use super::table::split_at;
use crate::text::Slice;
use crate::wordsearch::list::bullet::{Counting, after_bullet, is_bullet};
use crate::wordsearch::list::entry::Entry;
use crate::wordsearch::list::split::{Mark, columns, cut, without_comment, without_full_stop};
use crate::wordsearch::settings::Separator;

/// Single spaces separate the words of a line that has no other separator.
pub fn read<'a>(line: Slice<'a>, separator: Option<&Separator>, entries: &mut Vec<Entry<'a>>) {
    let bare = without_full_stop(without_comment(line));
    if let Some(separator) = separator {
        return add(split_at(bare, separator).into_iter(), entries);
    }
    match cut(line) {
        Some(cut) if cut.mark == Mark::Hint => entries.push(hinted(line, cut.head, cut.tail)),
        _ if columns(bare).nth(1).is_some() || bare.text.starts_with('|') => {
            read_columns(line, entries)
        }
        _ => add(bare.tokens(char::is_whitespace), entries),
    }
}

pub fn read_columns<'a>(line: Slice<'a>, entries: &mut Vec<Entry<'a>>) {
    add(columns(without_full_stop(without_comment(line))), entries);
}

/// Each word may have a bullet of its own.
fn add<'a>(parts: impl Iterator<Item = Slice<'a>>, entries: &mut Vec<Entry<'a>>) {
    let words = parts.filter(|part| !part.is_empty() && !is_bullet(part.text));
    entries
        .extend(words.map(|word| Entry::plain(after_bullet(word, Counting::No).unwrap_or(word))));
}
