//! A table's columns: what their names and their values say of their roles.

use crate::text::Slice;
use crate::wordsearch::settings::{Column, Role};
use crate::wordsearch::tally::{commonest, counts, most};
use crate::wordsearch::wording::Case;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    Empty,
    Numbers,
    /// `A2`, `w017`
    Ids,
    /// A few texts, over and over: `noun`, `verb`.
    Tags,
    Text,
}

impl Values {
    pub fn of_columns(rows: &[Vec<Slice>], width: usize) -> Vec<Values> {
        let column = |index: usize| {
            let fields = rows.iter().filter_map(|row| row.get(index));
            let texts = fields.map(|field| field.unquoted().text);
            Values::of(&texts.filter(|text| !text.is_empty()).collect::<Vec<_>>())
        };
        (0..width).map(column).collect()
    }

    fn of(texts: &[&str]) -> Values {
        if texts.is_empty() {
            Values::Empty
        } else if most(texts, |text| is_numeric(text)) {
            Values::Numbers
        } else if are_ids(texts) {
            Values::Ids
        } else if texts.len() >= 4 && counts(texts).len() * 2 <= texts.len() {
            Values::Tags
        } else {
            Values::Text
        }
    }
}

fn is_numeric(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && !text.contains(char::is_alphabetic)
}

/// Ids differ only in their digits, or have one letter at most, or are hexadecimal. `H2O` and `CO2` are words.
fn are_ids(texts: &[&str]) -> bool {
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    let stem = |text: &str| text.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let usual_stem = commonest(texts.iter().map(|text| &text[..stem(text)]));
    most(texts, |&text| {
        let is_short = text.is_ascii() && text.matches(char::is_alphabetic).count() <= 1;
        let is_numbered =
            texts.len() > 1 && stem(text) > 0 && Some(&text[..stem(text)]) == usual_stem;
        let is_hex = text.len() >= 8 && text.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
        is_short || (has_digit(text) && !text.contains(' ') && (is_numbered || is_hex))
    })
}

/// Names come first. Of the other columns, the first of text has the words and the next the hints.
pub fn roles(names: &[Column], values: &[Values]) -> Option<Vec<Role>> {
    let name = |index: usize| names.get(index).copied().unwrap_or(Column::Unknown);
    let all = || 0..values.len().max(names.len());
    let holds = |index: &usize, wanted: Values| values.get(*index) == Some(&wanted);
    let named = |role: Role| all().filter(move |&index| name(index) == Column::Role(role));
    let free = all().filter(|&index| {
        matches!(
            name(index),
            Column::Text | Column::Unknown | Column::Role(Role::Word)
        )
    });
    let word = named(Role::Word)
        .find(|index| holds(index, Values::Text))
        .or_else(|| named(Role::Word).next())
        .or_else(|| free.clone().find(|index| holds(index, Values::Text)))
        .or_else(|| free.clone().find(|index| holds(index, Values::Tags)))?;
    let others = free.filter(|&index| index != word);
    // A single number after a word is a hint.
    let is_pair = values.iter().filter(|&&held| held != Values::Empty).count() == 2;
    let is_second_of_pair =
        |index: &usize| is_pair && *index > word && !holds(index, Values::Empty);
    let hint = named(Role::Hint)
        .next()
        .or_else(|| others.clone().find(|index| holds(index, Values::Text)))
        .or_else(|| others.clone().find(is_second_of_pair));
    let (points, priority) = (named(Role::Points).next(), named(Role::Priority).next());
    let role = |index: usize| match Some(index) {
        _ if index == word => Role::Word,
        column if column == hint => Role::Hint,
        column if column == points => Role::Points,
        column if column == priority => Role::Priority,
        _ => Role::LeftOut,
    };
    Some(all().map(role).collect())
}

/// How much a table's first row looks like a header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Header {
    No,
    /// `word,mot` may be a header or a pair.
    Possible,
    Likely,
    /// It names the column of words, and all the others.
    Certain,
}

impl Header {
    pub fn by_names(row: &[Slice]) -> Header {
        let names: Vec<Column> = row
            .iter()
            .filter(|field| !field.is_empty())
            .map(|field| Column::named(field.unquoted().text))
            .collect();
        let known = names
            .iter()
            .filter(|&&name| name != Column::Unknown)
            .count();
        let has_role = names.iter().any(|name| name.is_word_or_hint());
        let word_columns = names
            .iter()
            .filter(|&&name| name == Column::Role(Role::Word))
            .count();
        let is_terse = is_terse(row);
        let names_texts = names.contains(&Column::Text) && known * 2 >= names.len();
        if names.len() < 2 {
            Header::No
        } else if known == names.len() && word_columns == 1 && is_terse {
            Header::Certain
        } else if word_columns == names.len() {
            Header::Possible
        } else if known >= 2 && (has_role || names_texts) {
            Header::Likely
        } else if has_role && is_terse {
            Header::Possible
        } else {
            Header::No
        }
    }

    /// A header also differs from the rows below it: it has text above numbers, or capitals that they lack.
    pub fn of(first: &[Slice], rows: &[Vec<Slice>]) -> Header {
        let by_names = Header::by_names(first);
        if by_names == Header::Certain || rows.is_empty() {
            return by_names;
        }
        let heads_numbers = first.iter().enumerate().any(|(index, name)| {
            let is_number =
                |row: &Vec<Slice>| row.get(index).is_some_and(|field| is_numeric(field.text));
            name.text.contains(char::is_alphabetic) && rows.len() > 1 && rows.iter().all(is_number)
        });
        let is_capitalised = |row: &[Slice]| {
            let mut texts = row
                .iter()
                .filter(|field| field.text.contains(char::is_alphabetic));
            texts.clone().count() > 1
                && texts.all(|field| Case::of_first_word(field.text) != Case::Small)
        };
        let stands_out =
            rows.len() > 1 && is_capitalised(first) && !rows.iter().any(|row| is_capitalised(row));
        // A list of languages has such names in every row.
        let is_named = Header::by_names(&rows[0]) < Header::Likely;
        let is_known = |name: &Slice| Column::named(name.unquoted().text) != Column::Unknown;
        let has_known_name = first.iter().any(is_known);
        let by_names = if is_named { by_names } else { Header::No };
        if heads_numbers || (stands_out && has_known_name) {
            Header::Likely
        } else if stands_out
            || (is_named && has_known_name && is_capitalised(first) && is_terse(first))
        {
            by_names.max(Header::Possible)
        } else {
            by_names
        }
    }
}

fn is_terse(row: &[Slice]) -> bool {
    row.iter().all(|field| !field.text.contains(' '))
}
