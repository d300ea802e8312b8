//! The readings that are worth trying on a list, given what its settings state.

use super::columns::Header;
use super::entry::Entry;
use super::line::Line;
use super::reading::{Commas, Form, Priority, Reading};
use super::scored;
use super::split::{columns, is_space};
use super::tables;
use super::trial::{Trial, attempt, is_card, is_too_short_to_tell};
use crate::text::{COMMAS, Slice, is_in_word};
use crate::wordsearch::ListForm;
use crate::wordsearch::choose::{Candidate, Sign};
use crate::wordsearch::settings::{Column, Role, Separator, Stated};
use crate::wordsearch::tally::most;
use crate::wordsearch::wording::is_ascii_word;

/// The reading of a list that states its form or is in the written form, which is taken at once.
pub fn settled(sample: &[Line], stated: &Stated) -> Option<Reading> {
    let header = header_names(sample, stated);
    let has_header = stated.has_header.unwrap_or(header.is_some());
    let is_open = stated.separator.is_none() && stated.columns.is_none() && !has_header;
    let form = match (stated.form, &stated.separator) {
        (_, Some(separator)) if separator.is_line_end() => Form::Cards,
        (Some(ListForm::Points), _) => Form::Points(Priority::Optional),
        (Some(ListForm::Bank), separator) => Form::Bank(separator.clone()),
        (Some(ListForm::Hints), None) => Form::Hints(Commas::StartHints),
        (Some(ListForm::Hints), Some(separator)) if separator.is_space() => {
            Form::Hints(Commas::BelongToHints)
        }
        (Some(ListForm::Hints | ListForm::Table), _) => return None,
        _ if !is_open => return None,
        _ if is_scored(sample) => Form::Points(Priority::Required),
        (Some(ListForm::Phrases), _) => Form::Phrases,
        (None, _) if sample.iter().all(is_in_written_form) => Form::Phrases,
        (None, _) => return None,
    };
    Some(Reading { form, has_header })
}

/// In the order in which a doubt falls back on them, which keeps earlier releases' readings.
pub fn candidates<'a>(sample: &[Line<'a>], stated: &Stated) -> Vec<Candidate<Trial<'a>>> {
    let header = header_names(sample, stated);
    let has_header = stated.has_header.unwrap_or(header.is_some());
    let names = stated.columns.clone().or(header);
    // Without a table, the names must be in the order that a line has.
    let line_form = names.as_deref().map(form_with_columns);
    let is_table = stated.separator.is_some()
        || stated.form == Some(ListForm::Table)
        || line_form == Some(None);
    let header_row = if has_header { sample.first() } else { None };
    let mut separators = stated
        .separator
        .clone()
        .map_or_else(|| tables::separators(sample, header_row), |own| vec![own]);
    if is_table && separators.is_empty() {
        separators.push(tables::last_resort(sample));
    }
    let is_known = is_table || has_header || names.is_some();
    separators.retain(|separator| {
        is_known || sample.len() > 1 || sample.iter().all(|line| is_one_pair(line, separator))
    });
    let mut all: Vec<_> = separators
        .iter()
        .flat_map(|separator| tables::candidates(separator, sample, stated))
        .collect();
    let of = |form| attempt(Reading { form, has_header }, sample, &[]);
    if is_known && !all.is_empty() {
        for table in &mut all {
            table.signs.push(Sign::Header);
        }
        if !is_table && let Some(Some(form)) = line_form {
            all.push(of(form));
        }
        return all;
    }
    if let Some(Some(form @ Form::Points(_))) = line_form {
        return vec![of(form)];
    }
    let mut lines = line_candidates(sample, of);
    if stated.form == Some(ListForm::Phrases) {
        lines.retain(|candidate| candidate.reading.reading.form == Form::Phrases);
    }
    // `le chat, the cat` was always a pair, and `cat, dog` two words.
    let has_long_hints = |table: &mut Candidate<Trial>| {
        let is_long = |entry: &Entry| entry.hint.is_some_and(|hint| hint.text.contains(' '));
        most(sample, |line| columns(line.text).count() == 2)
            && most(&table.reading.entries, is_long)
    };
    let pairs: Vec<_> = all.extract_if(.., has_long_hints).collect();
    pairs.into_iter().chain(lines).chain(all).collect()
}

/// `of` tries a form on the sample.
fn line_candidates<'a>(
    sample: &[Line<'a>],
    of: impl Fn(Form) -> Candidate<Trial<'a>>,
) -> Vec<Candidate<Trial<'a>>> {
    let phrases = of(Form::Phrases);
    let has_any = |test: fn(&Line) -> bool| sample.iter().any(test);
    let mut all = Vec::new();
    if has_any(|line| line.text.text.contains(is_space)) {
        let has_commas = has_any(|line| line.text.text.contains(COMMAS));
        let hints = of(Form::Hints(if has_commas {
            Commas::BelongToHints
        } else {
            Commas::StartHints
        }));
        all.extend((hints.reading != phrases.reading).then_some(hints));
    }
    let mut bank = of(Form::Bank(None));
    // Where both give the same words, several to a line, it is called a bank.
    if bank.reading == phrases.reading && bank.reading.entries.len() > sample.len() {
        all.extend([bank, phrases]);
    } else {
        bank.needs_grid = !is_like_a_bank(sample, &bank.reading, &phrases);
        all.extend([phrases, bank]);
    }
    if has_any(|line| scored::complete(line.text).is_some()) {
        all.push(of(Form::Points(Priority::Required)));
    }
    if sample
        .windows(2)
        .take(4)
        .any(|pair| is_card(pair[0].text, pair[1].text))
    {
        let cards = of(Form::Cards);
        all.extend((cards.unexplained == 0 && cards.reading.entries.len() > 1).then_some(cards));
    }
    all
}

/// Hints, or some phrases among single words, are no reason to split lines.
fn is_like_a_bank(sample: &[Line], bank: &Trial, phrases: &Candidate<Trial>) -> bool {
    let in_columns = sample
        .iter()
        .filter(|line| columns(line.text).nth(1).is_some())
        .count();
    let has_hints = phrases
        .reading
        .entries
        .iter()
        .any(|entry| entry.hint.is_some());
    if in_columns * 2 >= sample.len() {
        phrases.unexplained > 0
    } else {
        let have_spaces = most(sample, |line| line.text.text.contains(is_space));
        !has_hints && have_spaces && bank.entries.len() >= 2 * sample.len()
    }
}

/// The columns that a first line such as `word,points,priority` names beyond doubt.
fn header_names(sample: &[Line], stated: &Stated) -> Option<Vec<Column>> {
    if stated.has_header == Some(false) || !is_certain_header(sample) {
        return None;
    }
    let named = |name: Slice| Column::named(name.unquoted().text);
    Some(sample[0].names().into_iter().map(named).collect())
}

/// A line alone is no header, whatever its words are.
pub fn is_certain_header(sample: &[Line]) -> bool {
    sample.len() > 1 && Header::by_names(&sample[0].names()) == Header::Certain
}

/// The form other than a table, if any, whose lines have these parts.
fn form_with_columns(names: &[Column]) -> Option<Form> {
    use Role::{Hint, Points, Word};
    let role = |name: &Column| {
        if let Column::Role(role) = name {
            *role
        } else {
            Role::LeftOut
        }
    };
    match names.iter().map(role).collect::<Vec<_>>()[..] {
        [Word, Hint] => Some(Form::Phrases),
        [Word, Points] => Some(Form::Points(Priority::Optional)),
        [Word, Points, Role::Priority] | [Word, Points, Role::Priority, Hint] => {
            Some(Form::Points(Priority::Required))
        }
        _ => None,
    }
}

fn is_scored(sample: &[Line]) -> bool {
    let telling = sample
        .iter()
        .filter(|line| !is_too_short_to_tell(line.text.text));
    most(telling, |line| {
        !is_ascii_word(line.text.text)
            && scored::complete(line.text)
                .is_some_and(|entry| entry.word.text.len() > 1 && !entry.word.text.contains('|'))
    })
}

/// `CAT`, or `CAT: a pet`.
fn is_in_written_form(line: &Line) -> bool {
    let word = line
        .padded
        .text
        .split_once(": ")
        .map_or(line.padded.text, |(word, _)| word);
    is_ascii_word(word) || word.chars().all(is_in_word)
}

/// A single line is a table only if it is a pair, and not of words between commas.
fn is_one_pair(line: &Line, separator: &Separator) -> bool {
    !matches!(separator.text(), "," | ";" | "，")
        && line.text.text.matches(separator.text()).count() == 1
}
