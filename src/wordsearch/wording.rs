//! What a piece of text looks like: its case, and whether it is a noun with its article or a sentence.

use crate::text::{is_attached, is_in_word};

#[rustfmt::skip]
const ARTICLES: &[&str] = &[
    "the", "a", "an", "to", "der", "die", "das", "ein", "eine", "le", "la", "les", "un", "une", "des", "du", "el",
    "los", "las", "una", "il", "lo", "gli", "i", "uno", "o", "os", "as", "um", "uma", "de", "het", "een", "en", "ett",
];
#[rustfmt::skip]
const JOINING_WORDS: &[&str] = &[
    "is", "are", "it", "has", "of", "in", "on", "for", "with", "that", "which", "who", "you", "from", "not",
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Case {
    /// Also a script that has no capitals.
    #[default]
    Small,
    Capitalised,
    Capitals,
}

impl Case {
    pub fn of_first_word(text: &str) -> Case {
        let word = if is_ascii_word(text) {
            text
        } else {
            words(text).next().unwrap_or_default()
        };
        if !word.starts_with(char::is_uppercase) {
            Case::Small
        } else if is_capitals(word) {
            Case::Capitals
        } else {
            Case::Capitalised
        }
    }
}

/// The runs of letters and digits.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c| !is_in_word(c))
        .map(|word| word.trim_start_matches(is_attached))
        .filter(|word| !word.is_empty())
}

pub fn is_ascii_word(text: &str) -> bool {
    // Without an early exit, a chunk of a long row compiles to vector instructions.
    let (chunks, rest) = text.as_bytes().as_chunks::<32>();
    let is_word = |chunk: &[u8; 32]| {
        chunk
            .iter()
            .fold(true, |all, byte| all & byte.is_ascii_alphanumeric())
    };
    chunks.iter().all(is_word) && rest.iter().all(u8::is_ascii_alphanumeric)
}

/// Only ASCII letters, digits and spaces, so that nothing in it can be a mark.
pub fn is_plain(text: &str) -> bool {
    text.bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || byte == b' ')
}

pub fn is_capitals(text: &str) -> bool {
    !text.contains(char::is_lowercase) && text.matches(char::is_uppercase).nth(1).is_some()
}

/// A word in capitals ends where small letters start: `CHAT`, `the cat`.
pub fn is_marked_by_capitals(word: &str, hint: &str) -> bool {
    is_capitals(word) && hint.contains(char::is_lowercase)
}

/// Whether one text starts in Latin letters and the other in another script: `garden`, `花园`.
pub fn differ_in_script(one: &str, other: &str) -> bool {
    let is_latin = |text: &str| {
        let first = text.chars().find(|c| c.is_alphabetic())?;
        Some(first < '\u{370}' || ('\u{1e00}'..'\u{1f00}').contains(&first))
    };
    is_latin(one)
        .zip(is_latin(other))
        .is_some_and(|(one, other)| one != other)
}

pub fn starts_with_article(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(first, _)| {
        ARTICLES
            .iter()
            .any(|article| article.eq_ignore_ascii_case(first))
    })
}

pub fn ends_a_sentence(text: &str) -> bool {
    text.ends_with(['.', '?', '!', '…', '。'])
}

/// `it purrs all day`, but not `Statue of Liberty` or `cat dog bird`.
pub fn is_sentence(text: &str) -> bool {
    let parts = text.split_whitespace();
    if is_ascii_word(text) || parts.clone().nth(2).is_none() {
        return false;
    }
    let is_joint = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_lowercase())
            && (ARTICLES.contains(&word) || JOINING_WORDS.contains(&word))
    };
    ends_a_sentence(text) || (!ends_in_a_name(text) && parts.into_iter().any(is_joint))
}

pub fn ends_in_a_name(text: &str) -> bool {
    let last = text.split_whitespace().next_back();
    last.is_some_and(|last| last.starts_with(char::is_uppercase))
}

/// A sentence that is too long to be a phrase in a list.
pub fn is_prose(text: &str) -> bool {
    if is_ascii_word(text) {
        return false;
    }
    let length = text.split_whitespace().take(8).count();
    (length >= 4 && ends_a_sentence(text))
        || (length >= 6 && is_sentence(text) && !text.contains(", "))
}
