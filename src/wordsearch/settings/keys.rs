//! The table of keys, which serves comments, flags, completion and the help text.

use std::path::Path;

use super::key::{Key, YES_NO, choice, key, later, put, yes};
use super::{
    Column, Difficulty, ListForm, Overlap, Role, Rude, Search, Separator, Settings, ShapeSetting,
    Sizing, printing,
};
use crate::text::{Size, Slice, StatedSize, is_times, limits};
use crate::wordsearch::{Habit, Shape};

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
const SEARCHES: &[&str] = &["usual", "dense"];
const ACCENTS: &[&str] = &["keep", "ignore"];
const RUDE: &[&str] = &["usual", "strict"];
const MARKERS: &[&str] = &["none", "hint-hunt"];

#[rustfmt::skip]
static KEYS: &[Key] = &[
    key("title", "TEXT", &[], "The worksheet's title", |s, v| put(&mut s.title, Some(v.into()))),
    key("instructions", "TEXT", &[], "The line under the title", |s, v| put(&mut s.instructions, Some(Some(v.into())))),
    later(key("difficulty", "DEGREE", &["easy", "medium", "hard", "easy, medium, hard"],
        "easy (across and down), medium (diagonals too) or hard (all directions, and false starts); several print a sheet of each",
        |s, v| Difficulty::all_named(v).map(|all| s.set_difficulties(all)))),
    key("level", "LEVEL", &["all", "primary", "secondary", "across, down, diagonal, backwards"],
        "Directions: all, primary (E, S), secondary (E, S, SE, NE), a list such as E,S,SE, or any of across, down, diagonal, backwards. For easy or hard, set `difficulty`",
        |s, v| v.parse().ok().map(|level| s.set_level(level))),
    key("size", "SIZE", &["auto", "roomy", "tight", "15x15"],
        "The grid: auto, roomy (filler follows the message), tight (the smallest found), ROWSxCOLUMNS or N, up to 200",
        |s, v| put(&mut s.size, size(v).map(Some))),
    later(key("shape", "SHAPE", &["circle", "diamond", "heart", "star", "triangle", "none"],
        "circle, diamond, heart, star, triangle, none, or a puzzle file of `.` and `*`", |s, v| put(&mut s.shape, shape(v)))),
    later(key("pick", "N|all", &[], "How many of the words to hide, picked at random: a number, or all",
        |s, v| put(&mut s.pick, if v == "all" { Some(None) } else { v.parse().ok().filter(|&count| count > 0).map(Some) }))),
    key("seed", "N", &["random"], "A number that makes the same grid again, or random",
        |s, v| put(&mut s.seed, if v == "random" { Some(None) } else { v.parse().ok().map(Some) })),
    key("message", "TEXT", &[], "Text that the leftover cells spell", |s, v| put(&mut s.message, Some(v.into()))),
    key("overlap", "RULE", OVERLAPS, "What two words may share: cross (one cell), any or none",
        |s, v| put(&mut s.overlap, choice(v, OVERLAPS, [Overlap::Cross, Overlap::Any, Overlap::None].map(Some)))),
    later(key("search", "KIND", SEARCHES, "How words are packed: usual, or dense for a grid that is too tight for that",
        |s, v| put(&mut s.search, choice(v, SEARCHES, [Search::Usual, Search::Dense])))),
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
    key("language", "TAG", &["en", "ar", "de", "el", "es", "fr", "he", "hi", "it", "ja", "ko", "nl", "pl", "pt", "ru", "tr", "uk", "zh"],
        "A language tag such as fr or pt-BR, for the sheet's own words, for casing and for which words are rude", set_language),
    later(key("rude", "RULE", RUDE, "What the filler must not spell: usual, or strict (also what makes a class giggle or hurts)",
        |s, v| put(&mut s.rude, choice(v, RUDE, [Rude::Usual, Rude::Strict].map(Some))))),
    key("avoid", "WORDS", &[], "More words that the filler must not spell", |s, v| put(&mut s.avoid, Some(v.into()))),
    key("filler", "LETTERS", &[], "The letters or digits to draw filler from",
        |s, v| put(&mut s.filler, v.contains(char::is_alphanumeric).then(|| v.into()))),
    key("bonus", "WORDS", &[], "Listed words that the worksheet only counts", |s, v| put(&mut s.bonus, Some(v.into()))),
    key("markers", "KIND", MARKERS, "none, or hint-hunt (a leading X and a trailing Q are marks)",
        |s, v| put(&mut s.has_markers, choice(v, MARKERS, [false, true]))),
];

impl Key {
    pub fn all() -> impl Iterator<Item = &'static Key> {
        KEYS.iter().chain(printing::KEYS)
    }

    pub fn is_for_printing(&self) -> bool {
        printing::KEYS.contains(self)
    }

    /// Its name on the command line, where `--help` is taken.
    pub fn flag(&self) -> &'static str {
        match self.name {
            "help" => "hint-help",
            name => name,
        }
    }

    /// Whether a second value adds to the first, rather than replacing it.
    pub fn is_repeatable(&self) -> bool {
        self.name == "label"
    }

    pub fn named(name: &str) -> Option<&'static Key> {
        Key::all().find(|key| key.name.eq_ignore_ascii_case(name))
    }

    /// The key that is one slip from a name, or that has it as its flag.
    pub fn nearest(name: &str) -> Option<&'static Key> {
        let name = name.to_lowercase();
        Key::all().find(|key| {
            let is_near = key.name.len().abs_diff(name.len()) < 3;
            key.flag() == name || (is_near && strsim::osa_distance(key.name, &name) == 1)
        })
    }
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

fn size(value: &str) -> Option<Sizing> {
    if let Some(named) = choice(
        value,
        &["auto", "roomy", "tight"],
        [Sizing::Auto, Sizing::Roomy, Sizing::Tight],
    ) {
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

/// Only what is plainly a path is taken for one, so that a misspelt name is reported.
fn shape(value: &str) -> Option<Option<ShapeSetting>> {
    if let Some(shape) = Shape::named(value) {
        Some(Some(ShapeSetting::Named(shape)))
    } else if value.to_lowercase().ends_with(".txt") || Path::new(value).has_root() {
        Some(Some(ShapeSetting::Drawn(value.into())))
    } else {
        value.eq_ignore_ascii_case("none").then_some(None)
    }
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
        settings.folding.habit = Habit::of_language(&language);
        settings.language = language;
    })
}
