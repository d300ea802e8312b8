//! The plain form: a word or phrase to a line, perhaps with a hint after a separator; or words between commas.

use super::bank;
use super::one_entry::{hinted, unsplit, with_emphasis};
use crate::text::Slice;
use crate::wordsearch::list::entry::Entry;
use crate::wordsearch::list::split::{Mark, cut};

pub fn read<'a>(line: Slice<'a>, entries: &mut Vec<Entry<'a>>) {
    if let Some(entry) = with_emphasis(line) {
        return entries.push(entry);
    }
    match cut(line) {
        Some(cut) if cut.mark == Mark::Comma => bank::read_columns(line, entries),
        Some(cut) => entries.push(hinted(line, cut.head, cut.tail)),
        None => entries.push(unsplit(line)),
    }
}
