//! The settings that change only the printout, with their keys.

use super::key::{Key, YES_NO, choice, key, later, put, yes};
use super::label::Wording;
use super::paper::{self, Paper};

const MOST_SHEETS: usize = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Clues {
    #[default]
    Hints,
    Words,
    Cipher,
    None,
}

/// What a pupil is given beside the hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Lengths,
    FirstLetter,
    Bank,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    #[default]
    Typed,
    Alphabetical,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Only {
    Sheet,
    Key,
    Grid,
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
    pub help: Vec<Help>,
    pub sort: Sort,
    pub only: Option<Only>,
    /// The last for a label counts.
    pub labels: Vec<Wording>,
}

impl Printing {
    pub fn has_worksheet(&self) -> bool {
        self.only != Some(Only::Key)
    }

    pub fn has_key(&self) -> bool {
        self.only.map_or(!self.no_key, |only| only == Only::Key)
    }
}

const CLUES: &[&str] = &["hints", "words", "cipher", "none"];
const HELPS: &[&str] = &["lengths", "first-letter", "bank", "none"];
const SORTS: &[&str] = &["typed", "alphabetical"];
const ONLY: &[&str] = &["sheet", "key", "grid", "all"];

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
    key("paper", "PAPER", paper::NAMES, paper::CHOICES, |s, v| put(&mut s.printing.paper, v.parse().ok().map(Some))),
    key("font", "FILE", &[], "A TrueType or OpenType font, which is used wherever it has the letter", |s, v| put(&mut s.printing.font, Some(v.into()))),
    later(key("help", "KINDS", HELPS, "What comes with the hints: lengths, first-letter, bank (the answers in a box), several of these, or none",
        |s, v| put(&mut s.printing.help, help(v)))),
    later(key("sort", "ORDER", SORTS, "The order of the words: typed or alphabetical",
        |s, v| put(&mut s.printing.sort, choice(v, SORTS, [Sort::Typed, Sort::Alphabetical])))),
    later(key("only", "PART", ONLY, "What is printed: sheet, key, grid (to paste into a document) or all",
        |s, v| put(&mut s.printing.only, choice(v, ONLY, [Some(Only::Sheet), Some(Only::Key), Some(Only::Grid), None])))),
    later(key("label", "NAME=TEXT", &["name = Pupil:", "date ="],
        "Other text for one of the sheet's own words, or none to remove it. The names include title, name, date, version, message, bank and key",
        |s, v| Wording::read(v).map(|wording| s.printing.labels.push(wording)))),
];

fn help(value: &str) -> Option<Vec<Help>> {
    let meanings = [
        Some(Help::Lengths),
        Some(Help::FirstLetter),
        Some(Help::Bank),
        None,
    ];
    let kinds = value
        .split(',')
        .map(|name| choice(name.trim(), HELPS, meanings));
    let kinds: Vec<Option<Help>> = kinds.collect::<Option<_>>()?;
    Some(kinds.into_iter().flatten().collect())
}

fn sheets(value: &str) -> Option<Option<usize>> {
    value
        .parse()
        .ok()
        .filter(|count| (1..=MOST_SHEETS).contains(count))
        .map(Some)
}
