//! A small parser for each form of a word list.

mod bank;
mod cards;
mod hints;
mod one_entry;
mod phrases;
mod points;
pub mod table;

pub use hints::before_other_script;
use table::Splitter;

use super::entry::Entry;
use super::line::Line;
use super::reading::{Form, Table};
use crate::text::Slice;
use crate::wordsearch::wording::is_ascii_word;

pub struct Parser<'r> {
    form: &'r Form,
    splitter: Option<Splitter>,
    /// Where the last entry ended. A card or a quoted field can run over several lines.
    done: usize,
}

impl<'r> Parser<'r> {
    pub fn new(form: &'r Form) -> Self {
        Parser {
            form,
            splitter: None,
            done: 0,
        }
    }

    /// Whether a line belongs to an entry that began above it.
    pub fn has_read(&self, line: &Line) -> bool {
        line.text.start < self.done
    }

    /// Adds a line's entries.
    pub fn read<'a>(&mut self, line: &Line<'a>, entries: &mut Vec<Entry<'a>>) {
        let text = || out_of_its_cell(line.text);
        match self.form {
            Form::Table(table) => entries.push(self.read_row(table, line)),
            Form::Cards => {
                let entry = cards::read(line);
                self.done = entry.whole.end;
                entries.push(entry);
            }
            _ if is_ascii_word(line.text.text) => entries.push(Entry::plain(line.text)),
            Form::Phrases => phrases::read(text(), entries),
            Form::Hints(commas) => entries.push(hints::read(text(), *commas)),
            Form::Points(priority) => entries.push(points::read(text(), *priority)),
            Form::Bank(separator) => bank::read(text(), separator.as_ref(), entries),
        }
    }

    fn read_row<'a>(&mut self, table: &Table, line: &Line<'a>) -> Entry<'a> {
        let splitter = self
            .splitter
            .get_or_insert_with(|| Splitter::new(&table.separator));
        let row = splitter.row(line.padded, line.source);
        self.done = row.whole.end();
        table::read(&row, table)
    }
}

/// A spreadsheet of one column quotes each line that has a comma: `"cat: a pet, furry"`.
fn out_of_its_cell(line: Slice<'_>) -> Slice<'_> {
    let inner = line.unquoted();
    if inner.text.contains('"') {
        line
    } else {
        inner.trim()
    }
}
