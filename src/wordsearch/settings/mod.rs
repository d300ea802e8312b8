//! The settings of a word search.
//!
//! This file holds their values. `keys` names and parses each, and `line` reads and edits them in a file. `printing` has
//! those that change only the printout.

mod keys;
mod line;
mod printing;

pub use keys::{BadValue, Key};
pub use line::SettingLine;
pub(super) use line::second_title;
pub use printing::{Clues, Paper};

use self::printing::Printing;
use super::list::Stated;
use super::{Cell, Diagnostics, Folding, Level, Problem};
use crate::text::{COMMAS, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sizing {
    #[default]
    Auto,
    Tight,
    Fixed(Size),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlap {
    Cross,
    Any,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListForm {
    Hints,
    Phrases,
    Points,
    Bank,
    Table,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub title: String,
    pub instructions: Option<String>,
    pub level: Level,
    pub size: Sizing,
    pub seed: Option<u64>,
    pub message: String,
    overlap: Option<Overlap>,
    /// How the word list is to be read.
    pub reading: Stated,
    pub folding: Folding,
    /// The language alone, without region or script, in small letters.
    pub language: String,
    pub avoid: String,
    pub filler: String,
    pub bonus: String,
    pub has_markers: bool,
    pub printing: Printing,
}

/// Values that outrank a file's own, from flags.
pub type Overrides = [(&'static Key, String)];

impl Settings {
    /// Takes in a file's settings. One with a bad value is reported and changes nothing.
    pub fn read(&mut self, text: &str, found: &mut Diagnostics) {
        for line @ SettingLine { name, value } in SettingLine::all(text) {
            if self.reading.read_anki_line(line) {
                continue;
            }
            if let Some(key) = Key::named(name.text) {
                if let Err(bad) = key.apply(self, value.text) {
                    let place = if value.is_empty() { name } else { value };
                    found.add(Problem::BadValue(bad), place.span());
                }
            } else if let Some(nearest) = Key::nearest(name.text) {
                let typed = name.text.into();
                found.add(Problem::MisspeltKey { typed, nearest }, name.span());
            }
        }
    }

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

    pub fn message_letters(&self) -> Vec<Cell> {
        self.folding.letters(&self.message)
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
