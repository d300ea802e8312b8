//! Which of the listed words a grid is meant to hide.
//!
//! A word that is missing is a mistake, unless it was left out on purpose. So the generator notes that in the puzzle's
//! file, in a comment that it owns: `# picked by puzzle-ls: OTTER, TIGER` or `# left out by puzzle-ls: EMU`.

use rustc_hash::FxHashSet;

use super::{Cell, SettingLine, Settings, Word, spell};
use crate::text::{Edit, Slice, Span, apply, line_around};

const PICKED: &str = "picked by puzzle-ls";
const LEFT_OUT: &str = "left out by puzzle-ls";

/// Shorter words cannot be kept out of a grid, and so may be there by chance.
pub(super) const SHORTEST_AVOIDED: usize = 3;

/// Indices of the list's words, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Omitted {
    /// Those that `pick` has passed over.
    pub unpicked: Vec<usize>,
    /// Those that found no room, or that a `pick` which is no longer set passed over.
    pub dropped: Vec<usize>,
}

impl Omitted {
    /// By the puzzle's notes. Without any, a grid that has just `pick` words has picked those.
    pub fn read(
        puzzle: &str,
        words: &[Word],
        settings: &Settings,
        is_there: impl Fn(usize) -> bool,
    ) -> Omitted {
        let noted = |name| noted(puzzle, name, words, settings);
        let mut dropped = noted(LEFT_OUT).map_or_else(Vec::new, |note| note.words);
        dropped.retain(|&word| !is_there(word));
        let mut there: Vec<usize> = (0..words.len()).filter(|&word| is_there(word)).collect();
        let is_long = |word: &&usize| words[**word].letters.len() >= SHORTEST_AVOIDED;
        let meant = there.iter().filter(is_long).count()..=there.len() + dropped.len();
        let picked: FxHashSet<usize> = match (noted(PICKED), settings.pick) {
            (
                Some(Note {
                    words: known,
                    unknown,
                }),
                _,
            ) => {
                // A name that is no longer listed may have been respelt. Short words are there by chance.
                there.retain(|word| known.binary_search(word).is_err());
                there.sort_by_key(|&word| std::cmp::Reverse(words[word].letters.len()));
                there.into_iter().take(unknown).chain(known).collect()
            }
            (None, Some(pick)) if meant.contains(&pick) => there.into_iter().collect(),
            (None, _) => {
                return Omitted {
                    dropped,
                    ..Omitted::default()
                };
            }
        };
        let is_other =
            |word: &usize| !picked.contains(word) && dropped.binary_search(word).is_err();
        let mut unpicked: Vec<usize> = (0..words.len()).filter(is_other).collect();
        if settings.pick.is_none() {
            dropped.append(&mut unpicked);
            dropped.sort_unstable();
        }
        Omitted { unpicked, dropped }
    }

    pub fn is_empty(&self) -> bool {
        self.unpicked.is_empty() && self.dropped.is_empty()
    }

    pub fn is_unpicked(&self, word: usize) -> bool {
        self.unpicked.binary_search(&word).is_ok()
    }

    pub fn has(&self, word: usize) -> bool {
        self.is_unpicked(word) || self.dropped.binary_search(&word).is_ok()
    }

    /// The other words of a list of this length.
    pub fn others(&self, words: usize) -> impl Iterator<Item = usize> {
        (0..words).filter(|&word| !self.has(word))
    }

    /// A puzzle's text with these notes at its end, in the place of any that it had.
    pub fn noted_in(&self, puzzle: &str, words: &[Word]) -> String {
        let mut text = puzzle.to_string();
        while let Some(old) = first_note(&text) {
            text = apply(&text, &[Edit::removal(&text, old)]);
        }
        let mut picked = Vec::new();
        if !self.unpicked.is_empty() {
            picked.extend(self.others(words.len()));
        }
        for (name, noted) in [(PICKED, &picked), (LEFT_OUT, &self.dropped)] {
            let spelt = |&word: &usize| spell(words[word].letters.iter().copied());
            let names: Vec<String> = noted.iter().map(spelt).collect();
            if !names.is_empty() {
                let line = format!("# {name}: {}", names.join(", "));
                text = apply(&text, &[Edit::last_line(&text, &line)]);
            }
        }
        text
    }
}

/// Whether a line is the generator's, and not a user's remark.
pub fn is_generators_note(line: Slice) -> bool {
    SettingLine::read(line).is_some_and(|line| is_note(&line))
}

fn first_note(text: &str) -> Option<Span> {
    let line = SettingLine::all(text).find(is_note)?;
    Some(line_around(text, line.name.start))
}

fn is_note(line: &SettingLine) -> bool {
    let is_spelt = |name: &str| {
        !name.is_empty() && !name.contains(|c: char| c == ' ' || c.is_ascii_lowercase())
    };
    [PICKED, LEFT_OUT].contains(&line.name.text) && line.value.text.split(", ").all(is_spelt)
}

struct Note {
    words: Vec<usize>,
    /// How many of its names are not listed.
    unknown: usize,
}

/// `None` also for a note on another list, which has few of its names.
fn noted(puzzle: &str, name: &str, words: &[Word], settings: &Settings) -> Option<Note> {
    let line = SettingLine::find(puzzle, name).filter(is_note)?;
    let names: FxHashSet<Vec<Cell>> = settings.words_of(line.value.text).into_iter().collect();
    let is_named = |word: &usize| names.contains(&words[*word].letters);
    let words: Vec<usize> = (0..words.len()).filter(is_named).collect();
    let unknown = names.len().saturating_sub(words.len());
    (name == LEFT_OUT || unknown < words.len()).then_some(Note { words, unknown })
}
