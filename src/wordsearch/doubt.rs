//! What the chooser leaves in doubt, and the ways to settle it.

use thiserror::Error;

use super::SettingLine;
use crate::text::{Code, Edit, Span, quoted};

/// A file that can be read in several ways.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub matter: Matter,
    pub span: Span,
    /// The first is the reading that is taken meanwhile. `List::ways_to_settle` may add more.
    pub(super) choices: Vec<Choice>,
}

impl Doubt {
    /// Otherwise the reading has won, and is only mentioned.
    pub fn is_open(&self) -> bool {
        !matches!(
            self.matter,
            Matter::Hints {
                is_marked: true,
                ..
            }
        )
    }
}

/// `taken` and `other` describe two readings.
#[derive(Clone, Debug, Error, PartialEq)]
pub enum Matter {
    #[error(
        "each line is read as a word and its hint, here {} and {}, but it may be a phrase or several words; `# list: hints`, `phrases` or `bank` settles it",
        quoted(word),
        quoted(hint)
    )]
    Hints {
        word: String,
        hint: String,
        is_marked: bool,
    },
    #[error("the list is read as {taken}. It could also be {other}; {settings} would say so")]
    Form {
        taken: String,
        other: String,
        settings: String,
    },
    #[error("{} is read as a word, but it may be the title; `# title:` or a bullet (`- `) before it settles it", quoted(.0))]
    Title(String),
    #[error(
        "this is a second title, but a file makes one puzzle, of all its words; give each lesson a file, or keep one title"
    )]
    SecondTitle { first: Span },
    #[error(
        "{} is read as a word with the hint {}, but it may head those words; `# list: phrases`, or a line end after the colon, settles it",
        quoted(label),
        quoted(words)
    )]
    Heading { label: String, words: String },
    #[error(
        "{} is read as one phrase, but {} may only end the list; a comma in its place, or `# list: bank`, settles it",
        quoted(phrase),
        quoted(joint)
    )]
    Conjunction { phrase: String, joint: String },
    #[error(
        "{} is read as one phrase; if {} is a hint, put a colon before it, and if not, add `# list: phrases`",
        quoted(phrase),
        quoted(hint)
    )]
    UnmarkedHint { phrase: String, hint: String },
    #[error(
        "{} may or may not be a row: the grid is read as {taken}, but could be {other}; a size line above it and `Words:` above the words settle it",
        quoted(line)
    )]
    Row {
        line: String,
        taken: String,
        other: String,
    },
}

impl Matter {
    pub fn code(&self) -> Code {
        if matches!(self, Matter::Hints { .. }) {
            Code::AssumedHints
        } else {
            Code::AmbiguousLayout
        }
    }
}

/// A reading, and how to write it down so that it is no longer guessed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    pub title: String,
    /// A setting with no value is removed.
    pub settings: Vec<(&'static str, Option<String>)>,
    pub other_edits: Vec<Edit>,
}

impl Choice {
    pub fn by_settings(title: String, settings: Vec<(&'static str, Option<String>)>) -> Choice {
        Choice {
            title,
            settings,
            other_edits: Vec::new(),
        }
    }

    pub fn by_edits(title: String, other_edits: Vec<Edit>) -> Choice {
        Choice {
            title,
            settings: Vec::new(),
            other_edits,
        }
    }

    pub fn edits(&self, text: &str) -> Vec<Edit> {
        let of_settings = self
            .settings
            .iter()
            .filter_map(|(name, value)| match value {
                Some(value) => Some(SettingLine::edit(text, name, value)),
                None => SettingLine::removal(text, name),
            });
        of_settings.chain(self.other_edits.clone()).collect()
    }
}
