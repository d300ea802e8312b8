//! The words that filler must not spell. The lists are in ROT13, so that nobody meets them by accident.

use std::sync::{Arc, Mutex, PoisonError};

use super::dictionary::Dictionary;
use super::{Cell, Direction, Folding, Grid, Rude, Run, Settings};

struct Lists {
    language: &'static str,
    usual: &'static str,
    /// What makes a class giggle, or hurts.
    strict: &'static str,
}

macro_rules! lists {
    ($language:literal) => {
        Lists {
            language: $language,
            usual: include_str!(concat!($language, ".txt")),
            strict: include_str!(concat!("strict/", $language, ".txt")),
        }
    };
}

const ENGLISH: Lists = lists!("en");
const OTHERS: [Lists; 6] = [
    lists!("de"),
    lists!("es"),
    lists!("fr"),
    lists!("it"),
    lists!("nl"),
    lists!("pt"),
];

impl Lists {
    fn words(&self, rude: Rude, folding: Folding) -> Vec<Vec<Cell>> {
        let more = match rude {
            Rude::Usual => "",
            Rude::Strict => self.strict,
        };
        let decoded = |line: &str| line.chars().map(rot13).collect::<String>();
        let lines = self.usual.lines().chain(more.lines());
        lines
            .filter_map(|line| folding.word(&decoded(line)).ok())
            .collect()
    }
}

/// English, the `language` with and without its accents, and the `avoid` setting.
pub fn dictionary(settings: &Settings) -> Arc<Dictionary> {
    type Key = (String, String, Folding, Rude);
    // Building one takes longer than checking a usual grid, and the settings seldom change.
    static LAST: Mutex<Option<(Key, Arc<Dictionary>)>> = Mutex::new(None);
    let key = (
        settings.language.clone(),
        settings.avoid.clone(),
        settings.folding,
        settings.rude(),
    );
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last.take_if(|(known, _)| *known != key);
    last.get_or_insert_with(|| (key, Arc::new(build(settings))))
        .1
        .clone()
}

fn build(settings: &Settings) -> Dictionary {
    let rude = settings.rude();
    let mut words = ENGLISH.words(rude, Folding::default());
    if let Some(own) = OTHERS.iter().find(|own| own.language == settings.language) {
        let without_accents = Folding {
            ignores_accents: true,
            ..Folding::default()
        };
        words.extend(own.words(rude, Folding::default()));
        words.extend(own.words(rude, without_accents));
    }
    words.extend(settings.words_of(&settings.avoid));
    Dictionary::new(words.iter().map(Vec::as_slice))
}

/// Visits each run that spells a rude word and lies in no longer one.
pub fn for_each(grid: &Grid, dictionary: &Dictionary, mut visit: impl FnMut(Run)) {
    for axis in Direction::AXES {
        dictionary.scan_axis(grid, axis, |start, found| {
            let pattern = &dictionary.patterns()[found.pattern];
            let run = Run {
                start,
                direction: axis,
                len: pattern.len(),
            };
            if found.is_free {
                visit(if pattern.words.forwards.is_some() {
                    run
                } else {
                    run.reversed()
                });
            }
        });
    }
}

fn rot13(c: char) -> char {
    if c.is_ascii_lowercase() {
        char::from((c as u8 - b'a' + 13) % 26 + b'a')
    } else {
        c
    }
}
