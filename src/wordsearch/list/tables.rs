//! The ways in which a list's sample could be a table.

use super::columns::{Header, Values, roles};
use super::forms::table::{Row, Splitter};
use super::line::{Break, Line};
use super::reading::{Form, Reading, Table};
use super::scored;
use super::split::{Cut, Mark, at_space, cut, is_comma, is_padding};
use super::trial::{Trial, attempt, could_be_word, is_ending};
use crate::text::{Slice, is_attached};
use crate::wordsearch::choose::{Candidate, Sign, signs};
use crate::wordsearch::settings::{Column, Role, Separator, Stated};
use crate::wordsearch::spelling::is_silent;
use crate::wordsearch::tally::{commonest, counts, most};
use crate::wordsearch::wording::{is_marked_by_capitals, is_sentence, starts_with_article};

/// A row with more fields is a word bank, or not a list at all.
const MOST_COLUMNS: usize = 100;

/// The separators that most lines have, or that a header row has.
pub fn separators(sample: &[Line], header_row: Option<&Line>) -> Vec<Separator> {
    let is_used = |separator: &&str| {
        // A dash with a space after it parts a word from its hint in any form.
        let holds = |line: &Line| {
            line.padded.text.contains(*separator)
                && !(*separator == "–" && cut(line.text).is_some())
        };
        most(sample, holds) || header_row.is_some_and(holds)
    };
    let odd: Vec<Option<&str>> = sample
        .iter()
        .map(|line| odd_separator(line.text.text))
        .collect();
    let usual = commonest(odd.iter().copied()).flatten();
    let all = ["\t", ",", ";", "|", "，", "–"].into_iter().chain(usual);
    all.filter(is_used).map(Separator::new).collect()
}

/// For a list that is known to be a table, and has none of the usual separators.
pub fn last_resort(sample: &[Line]) -> Separator {
    let is_used = |separator: &&str| most(sample, |line| line.text.text.contains(*separator));
    Separator::new(
        [":", "=", " - ", " – ", " "]
            .into_iter()
            .find(is_used)
            .unwrap_or("\t"),
    )
}

/// The first run of symbols that no word can hold, such as `->` or `/////`.
fn odd_separator(line: &str) -> Option<&str> {
    let is_symbol = |c: char| {
        !c.is_alphanumeric() && !c.is_whitespace() && !is_comma(c) && !"()[]\"".contains(c)
    };
    let run = line
        .split(|c| !is_symbol(c))
        .map(|run| run.trim_start_matches(is_attached))
        .find(|run| !run.chars().all(is_silent))?;
    let (before, after) = line.split_once(run)?;
    let is_known = matches!(run, ":" | "=" | "：" | "|" | "#") || (run == "/" && is_ending(after));
    let is_inside = !before.is_empty() && !after.is_empty() && !before.contains(['\t', ',', ';']);
    let is_number = |text: &str| text.starts_with(char::is_numeric);
    // `four 2 + 2` has a sum for its hint.
    let is_operator = matches!(run, "+" | "−" | "×" | "*" | "÷")
        && before.split_whitespace().next_back().is_some_and(is_number)
        && is_number(after.trim_start());
    (!is_known && !is_operator && is_inside && run.len() < 20).then_some(run)
}

/// With and without a header, as far as that is open, and with words and hints either way round.
pub fn candidates<'a>(
    separator: &Separator,
    sample: &[Line<'a>],
    stated: &Stated,
) -> Vec<Candidate<Trial<'a>>> {
    let rows = rows(separator, sample);
    let Some((first, rest)) = rows.split_first() else {
        return Vec::new();
    };
    let is_underlined = sample
        .get(1)
        .is_some_and(|second| second.follows == Break::TableRule);
    let header = match stated.has_header {
        Some(true) => Header::Certain,
        Some(false) => Header::No,
        None if is_underlined => Header::Certain,
        None => Header::of(&first.fields, &fields(rest)),
    };
    let mut all = Vec::new();
    if header != Header::Certain {
        let body = Body {
            separator,
            stated,
            header: None,
            rows: &rows,
        };
        all.extend(body.candidates(sample));
    }
    if header != Header::No {
        let body = Body {
            separator,
            stated,
            header: Some(first),
            rows: rest,
        };
        for mut candidate in body.candidates(sample) {
            candidate
                .signs
                .extend(signs([(Sign::Header, header != Header::Possible)]));
            all.push(candidate);
        }
    }
    let is_headed =
        header == Header::Certain || (header != Header::No && hinted_word(first).is_none());
    // In `New York: a city, big` the comma is the hint's. No hint holds a tab.
    if !stated.has_layout() && !is_headed && separator.text() != "\t" && are_hinted_words(&rows) {
        for candidate in &mut all {
            candidate.needs_grid = true;
        }
    }
    all
}

/// Most rows start with a word of their own, unlike the label in `Name it: it purrs,cat`.
fn are_hinted_words(rows: &[Row]) -> bool {
    counts(rows.iter().filter_map(hinted_word)).len() * 2 > rows.len()
}

/// Not after a Markdown border, nor in `10:30`, `two and two = ?` or `The ___ purrs - a pet`.
fn hinted_word<'a>(row: &Row<'a>) -> Option<&'a str> {
    let Cut { head, mark, tail } = cut(*row.fields.first()?)?;
    let word = head.text.trim_matches(['*', '_']);
    let is_word = word.contains(char::is_alphabetic) && !word.contains('_') && could_be_word(word);
    let is_hint = mark == Mark::Hint && tail.text.contains(char::is_alphanumeric);
    (is_word && is_hint && !row.whole.text.starts_with('|')).then_some(word)
}

fn rows<'a>(separator: &Separator, sample: &[Line<'a>]) -> Vec<Row<'a>> {
    let mut splitter = Splitter::new(separator);
    let mut rows: Vec<Row> = Vec::new();
    for line in sample {
        if rows
            .last()
            .is_none_or(|last| last.whole.end() <= line.text.start)
        {
            rows.push(splitter.row(line.padded, line.source));
        }
    }
    rows
}

fn fields<'a>(rows: &[Row<'a>]) -> Vec<Vec<Slice<'a>>> {
    rows.iter().map(|row| row.fields.clone()).collect()
}

struct Body<'t, 'a> {
    separator: &'t Separator,
    stated: &'t Stated,
    header: Option<&'t Row<'a>>,
    rows: &'t [Row<'a>],
}

impl<'a> Body<'_, 'a> {
    fn candidates(&self, sample: &[Line<'a>]) -> Vec<Candidate<Trial<'a>>> {
        let names = self.names();
        let width = self.width();
        if width > MOST_COLUMNS {
            return Vec::new();
        }
        let values = Values::of_columns(&fields(self.rows), width);
        let Some(roles) = roles(&names, &values) else {
            return Vec::new();
        };
        let is_named = names
            .iter()
            .any(|&name| matches!(name, Column::Role(Role::Word | Role::Hint)));
        let is_turnable = !is_named && roles.contains(&Role::Hint);
        let straight = self.candidate(roles.clone(), &values, sample);
        if self.may_start_with_words(&roles) {
            return vec![
                self.candidate(vec![Role::Word, Role::Hint], &values, sample),
                straight,
            ];
        }
        if !is_turnable {
            return vec![straight];
        }
        let swap = |role| match role {
            Role::Word => Role::Hint,
            Role::Hint => Role::Word,
            other => other,
        };
        let mut turned = self.candidate(roles.into_iter().map(swap).collect(), &values, sample);
        let has_sentences = |candidate: &Candidate<Trial>| {
            most(&candidate.reading.entries, |entry| {
                is_sentence(entry.word.text)
            })
        };
        turned.needs_grid = !has_sentences(&straight) || has_sentences(&turned);
        vec![straight, turned]
    }

    /// `1066` or `B12` may be a word with its hint, where `1` and `2`, or `w01` and `w02`, only count the rows.
    fn may_start_with_words(&self, roles: &[Role]) -> bool {
        if roles != [Role::LeftOut, Role::Word]
            || self.header.is_some()
            || self.stated.columns.is_some()
        {
            return false;
        }
        let number = |row: &Row| {
            let digits = row.fields[0]
                .text
                .trim_start_matches(|c: char| !c.is_ascii_digit());
            digits.parse::<u64>().ok()
        };
        let counts_on = |pair: &[Row]| {
            number(&pair[0])
                .zip(number(&pair[1]))
                .is_some_and(|(one, next)| one.checked_add(1) == Some(next))
        };
        let is_like_an_entry = |row: &Row| {
            row.fields[0].text.contains(char::is_alphabetic)
                || row
                    .fields
                    .get(1)
                    .is_some_and(|hint| hint.text.contains(' '))
        };
        !most(self.rows.windows(2), counts_on) && most(self.rows, is_like_an_entry)
    }

    /// Stated columns outrank a header's, and leave out those that they do not reach.
    fn names(&self) -> Vec<Column> {
        let of_header = || {
            let fields = self.header.into_iter().flat_map(|header| &header.fields);
            fields
                .map(|field| Column::named(field.unquoted().text))
                .collect()
        };
        let (mut names, unnamed): (Vec<Column>, _) = match &self.stated.columns {
            Some(columns) => (columns.clone(), Column::Role(Role::LeftOut)),
            None => (of_header(), Column::Unknown),
        };
        names.resize(names.len().max(self.width()), unnamed);
        for (index, name) in names.iter_mut().enumerate() {
            if self.stated.anki_columns.contains(&index) {
                *name = Column::Role(Role::LeftOut);
            }
        }
        names
    }

    /// The header's, or that of most rows. A space also stands inside the last column, so it gives no more
    /// columns than are named.
    fn width(&self) -> usize {
        let named = self.stated.columns.as_ref().map(Vec::len);
        let widths = self
            .rows
            .iter()
            .map(|row| row.fields.len())
            .filter(|&width| width > 1);
        match self.header {
            Some(header) => header.fields.len(),
            None if self.separator.is_space() => named.unwrap_or(2),
            None => commonest(widths).or(named).unwrap_or(1),
        }
    }

    fn candidate(
        &self,
        roles: Vec<Role>,
        values: &[Values],
        sample: &[Line<'a>],
    ) -> Candidate<Trial<'a>> {
        let table = Table {
            separator: self.separator.clone(),
            roles,
            is_html: self.stated.is_html,
        };
        let is_misshapen = |row: &&Row| !self.explains(row, &table);
        let misshapen: Vec<usize> = self
            .rows
            .iter()
            .filter(is_misshapen)
            .map(|row| row.whole.trim_by(is_padding).start)
            .collect();
        let filled = values.iter().filter(|&&held| held != Values::Empty).count();
        let has_numbers = values
            .iter()
            .any(|held| matches!(held, Values::Numbers | Values::Ids | Values::Tags));
        let is_pair = |row: &Row| {
            !is_running_text(row)
                || row.fields.last().is_some_and(|hint| {
                    starts_with_article(hint.text) && !starts_with_article(row.fields[0].text)
                })
        };
        let reading = Reading {
            form: Form::Table(table),
            has_header: self.header.is_some(),
        };
        let mut candidate = attempt(reading, sample, &misshapen);
        candidate.signs.extend(signs([
            (Sign::Numbers, has_numbers),
            (Sign::TwoColumns, filled == 2 && most(self.rows, is_pair)),
        ]));
        candidate
    }

    /// Whether a row has the table's shape. Where the columns are named, any may be missing.
    fn explains(&self, row: &Row, table: &Table) -> bool {
        let Some(word) = table
            .column(Role::Word)
            .and_then(|index| row.fields.get(index))
        else {
            return false;
        };
        if cut(*word).is_some_and(|cut| cut.mark != Mark::Comma) && row.fields.len() > 1 {
            return false;
        }
        if self.header.is_some() || self.stated.columns.is_some() {
            return true;
        }
        let has_hint_inside = at_space(*word)
            .is_some_and(|(first, rest)| is_marked_by_capitals(first.text, rest.text));
        let is_plain = |field: &Slice| {
            !field
                .text
                .contains(|c: char| c.is_ascii_digit() || c == '"')
                && !is_sentence(field.text)
        };
        let has_marked_hint = row
            .fields
            .get(1)
            .is_some_and(|hint| is_marked_by_capitals(word.text, hint.text));
        let are_plain = row.fields.iter().all(is_plain) && !has_marked_hint;
        let is_word_bank = row.fields.len() > 2 && are_plain && is_running_text(row);
        let width = table.roles.len();
        let is_even = row.fields.len() == width || (row.fields.len() > width && !are_plain);
        is_even && !has_hint_inside && !is_word_bank && scored::complete(row.whole).is_none()
    }
}

/// `cat, dog` is how a sentence lists things, and `cat,dog` how a spreadsheet does.
fn is_running_text(row: &Row) -> bool {
    let [first, second, ..] = row.fields[..] else {
        return false;
    };
    let between = row.whole.before(second.start - row.whole.start).past(first);
    matches!(between.text, ", " | "; " | "，")
}
