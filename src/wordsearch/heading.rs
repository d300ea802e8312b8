//! The words and marks by which headings, labels and rules are known, in lists and in puzzles.

use super::wording::words;
use crate::text::{COLUMN_MARKS, as_name};

/// What the product writes to part a puzzle's words from its rows, and so never offers to take away.
pub const WORDS_HEADING: &str = "Words:";

#[rustfmt::skip]
const LIST_NAMES: &[&str] = &[
    "words", "word", "wordlist", "wordbank", "vocabulary", "vocab", "spellings", "spelling", "keywords",
    "glossary", "terms", "clues", "mots", "vocabulaire", "wörter", "vokabeln", "wortschatz", "palabras",
    "vocabulario", "parole", "palavras", "woorden", "słowa", "слова",
];
#[rustfmt::skip]
const GRID_NAMES: &[&str] = &["puzzle", "grid", "wordsearch", "letters", "grille", "gitter", "sopa"];
/// What else a heading such as `Find these words` is made of.
#[rustfmt::skip]
const SMALL_TALK: &[&str] = &[
    "list", "bank", "search", "file", "find", "to", "the", "these", "hidden", "following", "of", "for",
    "bonus", "extra", "challenge",
];
/// With a number, these start a title or a section: `Week 3`.
#[rustfmt::skip]
const SECTIONS: &[&str] = &[
    "week", "unit", "lesson", "chapter", "year", "grade", "term", "level", "list", "part", "module", "woche",
    "lektion", "kapitel", "semaine", "leçon", "unité", "semana", "lección", "unidad", "lezione", "урок",
];
/// The labels of lines that tell about the file or the pupil: `Title: Pond life`, `Name: ____`.
#[rustfmt::skip]
const FIELDS: &[&str] = &[
    "title", "name", "date", "class", "topic", "theme", "category", "subject", "author", "source",
    "instructions", "directions", "difficulty", "size", "count", "rows", "columns", "cols", "width", "height",
];

fn is_among(names: &[&str], word: &str) -> bool {
    if word.is_ascii() {
        names.iter().any(|name| name.eq_ignore_ascii_case(word))
    } else {
        word.len() < 30 && names.contains(&as_name(word).as_str())
    }
}

fn is_part_name(word: &str) -> bool {
    is_among(LIST_NAMES, word) || is_among(GRID_NAMES, word)
}

/// Whether a label, as in `Words to find:`, names a list or a grid.
pub fn names_a_part(label: &str) -> bool {
    label.len() < 80 && words(label).any(is_part_name)
}

pub fn names_a_list(label: &str) -> bool {
    label.len() < 80 && words(label).any(|word| is_among(LIST_NAMES, word))
}

pub fn ends_in_a_list_name(label: &str) -> bool {
    label.len() < 80
        && words(label)
            .last()
            .is_some_and(|word| is_among(LIST_NAMES, word))
}

/// A heading that needs no colon, since it has no other words: `Word bank`, `Puzzle file`.
pub fn is_bare_heading(line: &str) -> bool {
    names_a_part(line)
        && !line.contains(COLUMN_MARKS)
        && words(line).all(|word| is_part_name(word) || is_among(SMALL_TALK, word))
}

/// `Spelling` alone may be a word, and `Words` hardly.
pub fn is_plain_heading(text: &str) -> bool {
    let is_lone = |name: &&str| name.eq_ignore_ascii_case(text);
    if text.contains(' ') {
        is_bare_heading(text)
    } else {
        ["words", "wordlist"].iter().any(is_lone)
    }
}

/// `Words:` or `Word bank`, but not `Find the words:` or `Word search`, which may stand above a grid.
pub fn heads_a_list(line: &str) -> bool {
    let is_of_list = |word| is_among(LIST_NAMES, word) || is_among(&["list", "bank", "file"], word);
    names_a_list(line) && words(line).all(is_of_list)
}

/// `Week 3`, `Key Vocabulary`
pub fn is_like_a_title(line: &str) -> bool {
    let is_numbered = |(word, next): (&str, &str)| {
        next.starts_with(|c: char| c.is_ascii_digit()) && is_among(SECTIONS, word)
    };
    line.len() < 120
        && !line.starts_with(char::is_lowercase)
        && words(line).nth(1).is_some()
        && (names_a_part(line) || words(line).zip(words(line).skip(1)).any(is_numbered))
}

pub fn is_field_name(label: &str) -> bool {
    is_among(FIELDS, label.trim())
}

/// `Name: ______  Date: ______`
pub fn is_blank_to_fill(line: &str) -> bool {
    line.contains("___") && words(line).next().is_some() && words(line).all(is_field_name)
}

/// What stands below such a heading gives the puzzle away, and is neither rows nor words.
pub fn names_the_answers(label: &str) -> bool {
    let names = ["answers", "answer key", "solution", "solutions", "lösung"];
    is_among(&names, label)
}
