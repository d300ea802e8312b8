//! The settings of a word search.
//!
//! This file holds their values. `keys` names and parses each, and `line` reads and edits them in a file. `printing` has
//! those that change only the printout.

mod anki;
mod column;
mod difficulty;
mod key;
mod keys;
mod label;
mod line;
mod paper;
mod printing;
mod separator;
mod stated;

pub use column::{Column, Role};
pub use difficulty::Difficulty;
pub use key::{BadValue, Key};
pub use label::{Label, Wording};
pub use line::SettingLine;
pub use paper::Paper;
pub use printing::{Clues, Help, Only, Sort};
pub use separator::Separator;
pub use stated::{ListForm, Stated};

use self::printing::Printing;
use super::{Cell, Folding, Level, Shape, Word};
use crate::text::{COMMAS, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizing {
    /// Roomy, or else such that the leftover cells are exactly the message.
    Auto,
    Roomy,
    Tight,
    Fixed(Size),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShapeSetting {
    Named(Shape),
    /// The path of a puzzle file, from the word file.
    Drawn(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlap {
    Cross,
    Any,
    None,
}

/// How words are packed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Search {
    #[default]
    Usual,
    Dense,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rude {
    Usual,
    Strict,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub title: String,
    pub instructions: Option<String>,
    difficulties: Vec<Difficulty>,
    /// The stated one, or else the difficulty's.
    pub level: Level,
    stated_level: Option<Level>,
    /// As stated. [`Settings::sizing`] is what applies.
    pub size: Option<Sizing>,
    pub shape: Option<ShapeSetting>,
    /// How many of the words a grid hides, if not all.
    pub pick: Option<usize>,
    pub seed: Option<u64>,
    pub message: String,
    overlap: Option<Overlap>,
    pub search: Search,
    /// How the word list is to be read.
    pub reading: Stated,
    pub folding: Folding,
    /// The language alone, without region or script, in small letters.
    pub language: String,
    rude: Option<Rude>,
    pub avoid: String,
    pub filler: String,
    pub bonus: String,
    pub has_markers: bool,
    pub printing: Printing,
}

/// Values that outrank a file's own, from flags.
pub type Overrides = [(&'static Key, String)];

impl Settings {
    pub fn apply(&mut self, overrides: &Overrides) {
        for (key, value) in overrides {
            // Flags are checked when they are parsed.
            let _ = key.apply(self, value);
        }
    }

    /// HINT-HUNT lets unmarked words overlap freely.
    pub fn overlap(&self) -> Overlap {
        self.overlap.unwrap_or(if self.has_markers {
            Overlap::Any
        } else {
            Overlap::Cross
        })
    }

    pub fn sizing(&self) -> Sizing {
        let implied = self.difficulty().map(|_| Sizing::Roomy);
        self.size.or(implied).unwrap_or(Sizing::Auto)
    }

    pub fn rude(&self) -> Rude {
        let implied = self.difficulty().map(|_| Rude::Strict);
        self.rude.or(implied).unwrap_or(Rude::Usual)
    }

    /// A grid that is made for a sheet is roomy, unless `size` says otherwise.
    pub fn for_printing(&self) -> Settings {
        Settings {
            size: self.size.or(Some(Sizing::Roomy)),
            ..self.clone()
        }
    }

    /// Whether both would lay words in the same way.
    pub fn lays_like(&self, other: &Settings) -> bool {
        let of = |it: &Settings| (it.difficulty(), it.level, it.size, it.overlap(), it.folding);
        of(self) == of(other)
            && self.search == other.search
            && (&self.shape, self.pick, self.seed) == (&other.shape, other.pick, other.seed)
    }

    /// Whether both would fill the leftover cells in the same way.
    pub fn fills_like(&self, other: &Settings) -> bool {
        let texts =
            |it: &Settings| [&it.message, &it.language, &it.avoid, &it.filler].map(String::clone);
        texts(self) == texts(other) && self.rude() == other.rude()
    }

    pub fn message_letters(&self) -> Vec<Cell> {
        self.folding.letters(&self.message)
    }

    /// The `bonus` words. Without commas the setting may be one phrase, if the list has that.
    pub fn bonus_words(&self, listed: &[Word]) -> Vec<Vec<Cell>> {
        let phrase = self.folding.letters(&self.bonus);
        let mut words = self.words_of(&self.bonus);
        if listed.iter().any(|word| word.letters == phrase) {
            words.retain(|part| listed.iter().any(|word| word.letters == *part));
            words.push(phrase);
        }
        words
    }

    /// The words of `avoid` or `bonus`: separated by commas, or by spaces where there is no comma.
    pub fn words_of(&self, value: &str) -> Vec<Vec<Cell>> {
        let has_commas = value.contains(COMMAS);
        let words =
            value.split(|c: char| COMMAS.contains(&c) || (!has_commas && c.is_whitespace()));
        words
            .map(|word| self.folding.letters(word))
            .filter(|letters| letters.len() > 1)
            .collect()
    }
}
