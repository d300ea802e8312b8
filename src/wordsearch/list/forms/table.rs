//! A table: CSV and its kin, Markdown's, and Anki's export.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::one_entry::{hinted, unsplit};
use crate::text::{Slice, Span, line_around, lines};
use crate::wordsearch::list::entry::Entry;
use crate::wordsearch::list::markup::{Markup, has_anki_marks};
use crate::wordsearch::list::reading::Table;
use crate::wordsearch::list::split::{cut, is_padding};
use crate::wordsearch::settings::{Role, Separator};

/// In bytes. A quote that stays open for longer is a slip, and must not swallow the rows below it.
const LONGEST_ROW: usize = 4000;

pub struct Row<'a> {
    pub whole: Slice<'a>,
    /// With their quotes, and without the spaces around them.
    pub fields: Vec<Slice<'a>>,
}

pub fn read<'a>(row: &Row<'a>, table: &Table) -> Entry<'a> {
    let whole = row.whole.trim_by(is_padding);
    if let [only] = row.fields[..] {
        // A row that was added by hand may have another separator.
        return cut(only).map_or_else(|| unsplit(only), |cut| hinted(only, cut.head, cut.tail));
    }
    let field = |role| row.fields.get(table.column(role)?).copied();
    let word = field(Role::Word).unwrap_or(whole.after(whole.text.len()));
    let mut entry = Entry::new(whole.span(), word);
    let number = |role| {
        field(role)
            .map(Slice::unquoted)
            .filter(|number| !number.is_empty())
    };
    entry.points = number(Role::Points);
    entry.priority = number(Role::Priority);
    if let Some(hint) = field(Role::Hint) {
        // A hint in the last column may hold the separator.
        let surplus = row
            .fields
            .iter()
            .skip(table.roles.len())
            .rfind(|field| !field.is_empty());
        let end = match surplus {
            Some(last) if table.roles.last() == Some(&Role::Hint) => last.end(),
            _ => hint.end(),
        };
        entry = entry.with_hint(
            row.whole
                .before(end - row.whole.start)
                .after(hint.start - row.whole.start),
        );
    }
    if table.is_html.unwrap_or_else(|| has_anki_marks(whole.text)) {
        entry.markup = Markup::Html;
    } else if whole.text.starts_with('|') {
        entry.markup = Markup::Markdown;
    }
    entry
}

/// Splits at a separator, with no regard for quotes.
pub fn split_at<'a>(line: Slice<'a>, separator: &Separator) -> Vec<Slice<'a>> {
    if separator.is_space() {
        return line.tokens(char::is_whitespace).collect();
    }
    let mut start = 0;
    let locate = |part: &str| {
        let field = line.after(start).before(part.len());
        start += part.len() + separator.text().len();
        field.trim()
    };
    match separator.text().as_bytes() {
        // Searching for a character needs no preparation, and for a string it does.
        &[byte] => line.text.split(char::from(byte)).map(locate).collect(),
        _ => line.text.split(separator.text()).map(locate).collect(),
    }
}

pub struct Splitter {
    separator: Separator,
    /// It takes longer to build than a short list takes to read, so it waits for the first quote.
    csv: Option<Reader>,
}

impl Splitter {
    pub fn new(separator: &Separator) -> Splitter {
        Splitter {
            separator: separator.clone(),
            csv: None,
        }
    }

    /// The row that starts with a line of a text.
    pub fn row<'a>(&mut self, line: Slice<'a>, text: &'a str) -> Row<'a> {
        if let Some(whole) = through_closing_quote(line, text) {
            let fields = self.fields(whole);
            let is_sound = |field: &Slice| {
                field.unquoted().start > field.start || !field.text.contains(['\n', '\r'])
            };
            if fields.iter().all(is_sound) && !self.swallows_rows(whole) {
                return Row { whole, fields };
            }
        }
        Row {
            whole: line,
            fields: self.fields(line),
        }
    }

    /// Whether a stray quote has met another several rows below, such as that of `12"`.
    fn swallows_rows(&self, whole: Slice) -> bool {
        let is_row = |line: Slice| {
            let fields = line.text.split_once(self.separator.text());
            fields.is_some_and(|(first, rest)| !first.contains('"') && !rest.starts_with(' '))
        };
        lines(whole.text).nth(2).is_some() && lines(whole.text).skip(1).all(is_row)
    }

    fn fields<'a>(&mut self, row: Slice<'a>) -> Vec<Slice<'a>> {
        let mut rest = if self.separator.text() == "|" {
            without_borders(row)
        } else {
            row
        };
        // CSV's quoting is defined for a separator of one byte.
        let delimiter = match self.separator.text().as_bytes() {
            &[byte] if byte != b' ' && rest.text.contains('"') => byte,
            _ => return split_at(rest, &self.separator),
        };
        let csv = self.csv.get_or_insert_with(|| {
            // No text holds a NUL, so line ends are data.
            ReaderBuilder::new()
                .delimiter(delimiter)
                .terminator(Terminator::Any(0))
                .build()
        });
        let mut fields = Vec::new();
        loop {
            // CSV knows a quote only at the very start of a field.
            rest = rest.trim_start_by(' ');
            let Some(length) = field_length(csv, rest.text) else {
                fields.push(rest.trim());
                return fields;
            };
            fields.push(rest.before(length).trim());
            rest = rest.after(length + 1);
        }
    }
}

/// `None` for the last field.
fn field_length(csv: &mut Reader, text: &str) -> Option<usize> {
    csv.reset();
    let (mut unquoted, mut done) = ([0; 256], 0);
    while done < text.len() {
        let (result, read, _) = csv.read_field(&text.as_bytes()[done..], &mut unquoted);
        done += read;
        if matches!(result, ReadFieldResult::Field { .. }) {
            return done.checked_sub(1);
        }
    }
    None
}

/// Markdown draws a bar on both sides of a row.
fn without_borders(row: Slice<'_>) -> Slice<'_> {
    let row = row.trim();
    if !row.text.starts_with('|') {
        return row;
    }
    let inner = row.after(1);
    inner.before(inner.text.strip_suffix('|').unwrap_or(inner.text).len())
}

/// A line that leaves a quote open, with the lines up to the one that closes it.
fn through_closing_quote<'a>(line: Slice<'a>, text: &'a str) -> Option<Slice<'a>> {
    let quotes = |span: Span| memchr::memchr_iter(b'"', span.of(text).as_bytes()).count();
    if quotes(line.span()).is_multiple_of(2) {
        return None;
    }
    let ahead = &text.as_bytes()[line.end()..text.len().min(line.end() + LONGEST_ROW)];
    let ends = memchr::memchr_iter(b'"', ahead).map(|at| line.end() + at);
    let mut count = 1;
    for at in ends {
        count += 1;
        let rest = text[at + 1..].bytes().take(LONGEST_ROW);
        let next_mark = rest
            .into_iter()
            .find(|byte| matches!(byte, b'"' | b'\n' | b'\r'));
        if count % 2 == 0 && next_mark != Some(b'"') {
            return Some(Span::new(line.start, line_around(text, at).end).slice(text));
        }
    }
    None
}
