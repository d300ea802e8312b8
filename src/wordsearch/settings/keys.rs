//! The table of keys, which serves comments, flags, completion and the help text.

use thiserror::Error;

use super::{Clues, ListForm, Overlap, Paper, Settings, Sizing};
use crate::text::{Size, Slice, StatedSize, is_times, limits, quoted};
use crate::wordsearch::list::{Column, Role, Separator};

const MOST_SHEETS: usize = 500;

#[derive(Debug)]
pub struct Key {
    pub name: &'static str,
    pub help: &'static str,
    /// What a value looks like, for the help text; empty for a switch.
    pub placeholder: &'static str,
    /// Values to offer. Some keys take others too.
    pub values: &'static [&'static str],
    pub is_for_printing: bool,
    /// A file may be older than the key, and have a comment that only looks like it.
    pub(in crate::wordsearch) is_later: bool,
    set: fn(&mut Settings, &str) -> Option<()>,
}

const fn key(
    name: &'static str,
    placeholder: &'static str,
    values: &'static [&'static str],
    help: &'static str,
    set: fn(&mut Settings, &str) -> Option<()>,
) -> Key {
    Key {
        name,
        help,
        placeholder,
        values,
        is_for_printing: false,
        is_later: false,
        set,
    }
}

const YES_NO: &[&str] = &["yes", "no"];
const OVERLAPS: &[&str] = &["cross", "any", "none"];
const LISTS: &[&str] = &["hints", "phrases", "points", "bank", "table"];
const SEPARATORS: &[&str] = &[
    "tab",
    "comma",
    "semicolon",
    "pipe",
    "colon",
    "space",
    "line",
];
const ACCENTS: &[&str] = &["keep", "ignore"];
const MARKERS: &[&str] = &["none", "hint-hunt"];
const CLUES: &[&str] = &["hints", "words", "cipher", "none"];
const PAPERS: &[&str] = &["a4", "letter"];

#[rustfmt::skip]
pub static KEYS: &[Key] = &[
    key("title", "TEXT", &[], "The worksheet's title", |s, v| put(&mut s.title, Some(v.into()))),
    key("instructions", "TEXT", &[], "The line under the title", |s, v| put(&mut s.instructions, Some(Some(v.into())))),
    key("level", "LEVEL", &["all", "primary", "secondary"],
        "Directions: all, primary (E, S), secondary (E, S, SE, NE), or a list such as E,S,SE",
        |s, v| put(&mut s.level, v.parse().ok())),
    key("size", "SIZE", &["auto", "tight", "15x15"],
        "The grid: auto, tight (the smallest found), ROWSxCOLUMNS or N, up to 200",
        |s, v| put(&mut s.size, size(v))),
    key("seed", "N", &["random"], "A number that makes the same grid again, or random",
        |s, v| put(&mut s.seed, if v == "random" { Some(None) } else { v.parse().ok().map(Some) })),
    key("message", "TEXT", &[], "Text that the leftover cells spell", |s, v| put(&mut s.message, Some(v.into()))),
    key("overlap", "RULE", OVERLAPS, "What two words may share: cross (one cell), any or none",
        |s, v| put(&mut s.overlap, choice(v, OVERLAPS, [Overlap::Cross, Overlap::Any, Overlap::None].map(Some)))),
    key("list", "FORM", LISTS, "How the list is read: hints, phrases, points, bank or table",
        |s, v| put(&mut s.reading.form, choice(v, LISTS, [ListForm::Hints, ListForm::Phrases, ListForm::Points, ListForm::Bank, ListForm::Table].map(Some)))),
    later(key("separator", "TEXT", SEPARATORS, "What parts a table's columns: tab, comma, semicolon, pipe, colon, space, line, or any text",
        |s, v| put(&mut s.reading.separator, Separator::parse(v).map(Some)))),
    later(key("columns", "ROLES", &["word, hint", "hint, word", "word, points, priority"],
        "Each column's role in order: word, hint, points, priority, or - to leave it out",
        |s, v| put(&mut s.reading.columns, columns(v).map(Some)))),
    later(key("header", "yes|no", YES_NO, "Whether a table's first row is a header: yes or no",
        |s, v| put(&mut s.reading.has_header, yes(v).map(Some)))),
    key("accents", "RULE", ACCENTS, "keep, or ignore (É is E, ß is SS)",
        |s, v| put(&mut s.folding.ignores_accents, choice(v, ACCENTS, [false, true]))),
    key("language", "TAG", &["en", "fr", "de", "es", "it", "nl", "pt", "tr"],
        "A language tag such as fr or pt-BR, for casing and for which words are rude", set_language),
    key("avoid", "WORDS", &[], "More words that the filler must not spell", |s, v| put(&mut s.avoid, Some(v.into()))),
    key("filler", "LETTERS", &[], "The letters or digits to draw filler from",
        |s, v| put(&mut s.filler, v.contains(char::is_alphanumeric).then(|| v.into()))),
    key("bonus", "WORDS", &[], "Listed words that the worksheet only counts", |s, v| put(&mut s.bonus, Some(v.into()))),
    key("markers", "KIND", MARKERS, "none, or hint-hunt (a leading X and a trailing Q are marks)",
        |s, v| put(&mut s.has_markers, choice(v, MARKERS, [false, true]))),
    printing(key("clues", "KIND", CLUES, "What the list holds: hints, words, cipher or none",
        |s, v| put(&mut s.clues, choice(v, CLUES, [Clues::Hints, Clues::Words, Clues::Cipher, Clues::None])))),
    printing(key("one-per-line", "", YES_NO, "Each clue on a line, with a blank for the answer", |s, v| put(&mut s.one_per_line, yes(v)))),
    printing(key("copies", "N", &[], "How many of each worksheet, from 1 to 500", |s, v| put(&mut s.copies, sheets(v)))),
    printing(key("versions", "N", &[], "How many different grids of the same words, from 1 to 500", |s, v| put(&mut s.versions, sheets(v)))),
    printing(key("no-key", "", YES_NO, "Leave out the answer key", |s, v| put(&mut s.no_key, yes(v)))),
    printing(key("bare-key", "", YES_NO, "Blank the filler in the answer key", |s, v| put(&mut s.bare_key, yes(v)))),
    printing(key("large", "", YES_NO, "Large print", |s, v| put(&mut s.large, yes(v)))),
    printing(key("lowercase", "", YES_NO, "Small letters, for early readers", |s, v| put(&mut s.lowercase, yes(v)))),
    printing(key("paper", "PAPER", PAPERS, "a4 or letter", |s, v| put(&mut s.paper, choice(v, PAPERS, [Paper::A4, Paper::Letter].map(Some))))),
    printing(key("font", "FILE", &[], "A TrueType or OpenType font, for scripts that the built-in one lacks", |s, v| put(&mut s.font, Some(v.into())))),
];

const fn printing(key: Key) -> Key {
    Key {
        is_for_printing: true,
        ..key
    }
}

const fn later(key: Key) -> Key {
    Key {
        is_later: true,
        ..key
    }
}

impl Key {
    pub fn named(name: &str) -> Option<&'static Key> {
        KEYS.iter().find(|key| key.name.eq_ignore_ascii_case(name))
    }

    /// The key that is one slip from a name.
    pub fn nearest(name: &str) -> Option<&'static Key> {
        let name = name.to_lowercase();
        KEYS.iter().find(|key| {
            key.name.len().abs_diff(name.len()) < 3 && strsim::osa_distance(key.name, &name) == 1
        })
    }

    pub fn nearest_value(&self, value: &str) -> Option<&'static str> {
        let value: String = value.to_lowercase().chars().take(20).collect();
        self.values
            .iter()
            .copied()
            .min_by_key(|known| strsim::osa_distance(known, &value))
    }

    pub fn apply(&'static self, settings: &mut Settings, value: &str) -> Result<(), BadValue> {
        (self.set)(settings, value).ok_or_else(|| BadValue {
            key: self,
            value: value.into(),
        })
    }

    fn expected(&self) -> &'static str {
        if self.placeholder.is_empty() {
            "It is yes or no"
        } else {
            self.help
        }
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Key) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Debug, Error, PartialEq)]
#[error("{} is not a value for `{}`. {}", quoted(value), key.name, key.expected())]
pub struct BadValue {
    pub key: &'static Key,
    pub value: String,
}

fn columns(value: &str) -> Option<Vec<Column>> {
    let columns = Column::all_named(value);
    let words = columns
        .iter()
        .filter(|&&column| column == Column::Role(Role::Word))
        .count();
    let all_have_roles = columns
        .iter()
        .all(|column| matches!(column, Column::Role(_)));
    (words == 1 && all_have_roles).then_some(columns)
}

fn put<T>(field: &mut T, value: Option<T>) -> Option<()> {
    value.map(|value| *field = value)
}

fn choice<T, const N: usize>(value: &str, names: &[&str], meanings: [T; N]) -> Option<T> {
    names
        .iter()
        .zip(meanings)
        .find(|(name, _)| name.eq_ignore_ascii_case(value))
        .map(|(_, meaning)| meaning)
}

fn yes(value: &str) -> Option<bool> {
    choice(
        value,
        &["yes", "true", "on", "no", "false", "off"],
        [true, true, true, false, false, false],
    )
}

fn sheets(value: &str) -> Option<Option<usize>> {
    value
        .parse()
        .ok()
        .filter(|count| (1..=MOST_SHEETS).contains(count))
        .map(Some)
}

fn size(value: &str) -> Option<Sizing> {
    if let Some(named) = choice(value, &["auto", "tight"], [Sizing::Auto, Sizing::Tight]) {
        return Some(named);
    }
    let written = Slice {
        text: value,
        start: 0,
    }
    .trim();
    let Size { rows, columns } = match StatedSize::read(written, char::is_whitespace) {
        Some((stated, rest)) if rest.is_empty() && value.contains(is_times) => stated.size(),
        _ => {
            let side = value.trim().parse().ok()?;
            Size::new(side, side)
        }
    };
    let sides = 1..=limits::GENERATED_SIDE;
    (sides.contains(&rows) && sides.contains(&columns))
        .then_some(Sizing::Fixed(Size { rows, columns }))
}

fn set_language(settings: &mut Settings, tag: &str) -> Option<()> {
    let mut parts = tag.split(['-', '_']);
    let language = parts.next()?.to_ascii_lowercase();
    let is_language = language == "none"
        || ((2..=3).contains(&language.len()) && language.bytes().all(|b| b.is_ascii_lowercase()));
    let is_subtag = |part: &str| {
        (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    (is_language && parts.all(is_subtag)).then(|| {
        settings.folding.is_turkic = matches!(language.as_str(), "tr" | "az");
        settings.language = language;
    })
}
