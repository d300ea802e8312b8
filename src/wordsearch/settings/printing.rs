//! The settings that change only the printout, with their keys.

use serde::Deserialize;

use super::key::{Key, YES_NO, choice, key, put, yes};

const MOST_SHEETS: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clues {
    #[default]
    Hints,
    Words,
    Cipher,
    None,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Printing {
    pub clues: Clues,
    pub one_per_line: bool,
    pub copies: Option<usize>,
    pub versions: Option<usize>,
    pub no_key: bool,
    pub bare_key: bool,
    pub large: bool,
    pub lowercase: bool,
    pub paper: Option<Paper>,
    pub font: String,
}

const CLUES: &[&str] = &["hints", "words", "cipher", "none"];
const PAPERS: &[&str] = &["a4", "letter"];

#[rustfmt::skip]
pub static KEYS: &[Key] = &[
    key("clues", "KIND", CLUES, "What the list holds: hints, words, cipher or none",
        |s, v| put(&mut s.printing.clues, choice(v, CLUES, [Clues::Hints, Clues::Words, Clues::Cipher, Clues::None]))),
    key("one-per-line", "", YES_NO, "Each clue on a line, with a blank for the answer", |s, v| put(&mut s.printing.one_per_line, yes(v))),
    key("copies", "N", &[], "How many of each worksheet, from 1 to 500", |s, v| put(&mut s.printing.copies, sheets(v))),
    key("versions", "N", &[], "How many different grids of the same words, from 1 to 500", |s, v| put(&mut s.printing.versions, sheets(v))),
    key("no-key", "", YES_NO, "Leave out the answer key", |s, v| put(&mut s.printing.no_key, yes(v))),
    key("bare-key", "", YES_NO, "Blank the filler in the answer key", |s, v| put(&mut s.printing.bare_key, yes(v))),
    key("large", "", YES_NO, "Large print", |s, v| put(&mut s.printing.large, yes(v))),
    key("lowercase", "", YES_NO, "Small letters, for early readers", |s, v| put(&mut s.printing.lowercase, yes(v))),
    key("paper", "PAPER", PAPERS, "a4 or letter", |s, v| put(&mut s.printing.paper, choice(v, PAPERS, [Paper::A4, Paper::Letter].map(Some)))),
    key("font", "FILE", &[], "A TrueType or OpenType font, for scripts that the built-in one lacks", |s, v| put(&mut s.printing.font, Some(v.into()))),
];

fn sheets(value: &str) -> Option<Option<usize>> {
    value
        .parse()
        .ok()
        .filter(|count| (1..=MOST_SHEETS).contains(count))
        .map(Some)
}
