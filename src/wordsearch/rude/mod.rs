//! The words that filler must not spell. The lists are in ROT13, so that nobody meets them by accident.

use std::sync::{Arc, Mutex, PoisonError};

use super::dictionary::Dictionary;
use super::{Cell, Direction, Folding, Grid, Run, Settings};

const ENGLISH: &str = include_str!("en.txt");
const OTHERS: [(&str, &str); 6] = [
    ("de", include_str!("de.txt")),
    ("es", include_str!("es.txt")),
    ("fr", include_str!("fr.txt")),
    ("it", include_str!("it.txt")),
    ("nl", include_str!("nl.txt")),
    ("pt", include_str!("pt.txt")),
];

/// English, the `language` with and without its accents, and the `avoid` setting.
pub fn dictionary(settings: &Settings) -> Arc<Dictionary> {
    type Key = (String, String, Folding);
    // Building one takes longer than checking a usual grid, and the settings seldom change.
    static LAST: Mutex<Option<(Key, Arc<Dictionary>)>> = Mutex::new(None);
    let key = (
        settings.language.clone(),
        settings.avoid.clone(),
        settings.folding,
    );
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last.take_if(|(known, _)| *known != key);
    last.get_or_insert_with(|| (key, Arc::new(build(settings))))
        .1
        .clone()
}

fn build(settings: &Settings) -> Dictionary {
    let own = OTHERS
        .iter()
        .find(|(language, _)| *language == settings.language)
        .map_or("", |(_, list)| list);
    let decoded = |list: &str, folding: Folding| -> Vec<Vec<Cell>> {
        list.chars()
            .map(rot13)
            .collect::<String>()
            .lines()
            .filter_map(|word| folding.word(word).ok())
            .collect()
    };
    let words = [
        decoded(ENGLISH, Folding::default()),
        decoded(own, Folding::default()),
        decoded(
            own,
            Folding {
                ignores_accents: true,
                is_turkic: false,
            },
        ),
        settings.words_of(&settings.avoid),
    ];
    Dictionary::new(words.iter().flatten().map(Vec::as_slice))
}

/// Visits each run that spells a rude word and lies in no longer one.
pub fn for_each(grid: &Grid, dictionary: &Dictionary, mut visit: impl FnMut(Run)) {
    for axis in Direction::AXES {
        dictionary.scan_axis(grid, axis, |line, found| {
            let pattern = &dictionary.patterns()[found.pattern];
            let run = Run {
                start: line.start.moved(axis, found.start),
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
