//! What a worksheet and its key say, whatever they are drawn as.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::base::Random;
use crate::text::counted;
use crate::wordsearch::{
    Cell, Clues, Grid, Level, Point, Run, Settings, Solution, Word, WordSearchAnalysis,
};

pub struct Answer {
    /// Its number on the worksheet, if the clues have numbers.
    pub number: Option<usize>,
    pub word: String,
    pub hint: Option<String>,
    pub run: Option<Run>,
    pub is_bonus: bool,
}

pub struct Sheet {
    pub(super) title: String,
    pub(super) instructions: String,
    pub(super) version: Option<usize>,
    pub(super) grid: Grid,
    /// With their numbers, if they have any.
    pub(super) clues: Vec<(Option<usize>, String)>,
    /// How many bonus words there are, in a sentence.
    pub(super) bonus_note: Option<String>,
    pub(super) answers: Vec<Answer>,
    /// The message and the cipher, for the key.
    pub(super) key_notes: Vec<String>,
    solution: Solution,
    /// The cells before this offset that no word covers spell the message.
    message_end: usize,
}

impl Sheet {
    /// The grid may be another version than the one that was analysed.
    pub fn new(analysis: &WordSearchAnalysis, grid: &Grid, version: Option<usize>) -> Sheet {
        let (settings, words) = (&analysis.settings, analysis.words());
        let solution = Solution::new(grid, words, settings.level);
        let bonus = settings.words_of(&settings.bonus);
        let is_bonus = |word: &Word| {
            bonus.contains(&word.letters)
                || word.letters == settings.folding.letters(&settings.bonus)
        };
        let shows_hints =
            settings.clues == Clues::Hints && words.iter().any(|word| word.hint.is_some());
        let is_numbered = shows_hints || settings.clues == Clues::Cipher;
        let cipher = (settings.clues == Clues::Cipher).then(|| cipher(analysis, version));
        let (mut clues, mut answers) = (Vec::new(), Vec::new());
        for (word, found) in words.iter().zip(&solution.found) {
            let shown = if settings.lowercase {
                small(&word.text, settings)
            } else {
                word.text.nfc().collect()
            };
            let hint = word
                .hint
                .as_ref()
                .map(|hint| hint.nfc().collect::<String>());
            let number = (is_numbered && !is_bonus(word)).then_some(clues.len() + 1);
            if !is_bonus(word) && settings.clues != Clues::None {
                let coded = cipher
                    .as_ref()
                    .map(|cipher| encipher(word, cipher, settings));
                clues.push((
                    number,
                    coded
                        .or(hint.clone().filter(|_| shows_hints))
                        .unwrap_or(shown.clone()),
                ));
            }
            answers.push(Answer {
                number,
                word: shown,
                hint,
                run: found.run,
                is_bonus: is_bonus(word),
            });
        }
        let bonus_count = answers.iter().filter(|answer| answer.is_bonus).count();
        let message_length = settings.message_letters().len();
        let pairs = cipher.iter().flatten().map(|(plain, coded)| {
            format!("{}={}", letter(*coded, settings), letter(*plain, settings))
        });
        let mut pairs: Vec<String> = pairs.collect();
        pairs.sort();
        let message = (message_length > 0).then(|| format!("Hidden message: {}", settings.message));
        Sheet {
            title: if settings.title.is_empty() {
                "Word Search".into()
            } else {
                settings.title.nfc().collect()
            },
            instructions: settings
                .instructions
                .clone()
                .unwrap_or_else(|| instructions(settings, shows_hints, words.len() - bonus_count)),
            version,
            grid: grid.clone(),
            clues,
            bonus_note: (bonus_count > 0).then(|| {
                format!(
                    "Bonus: the grid also hides {}.",
                    counted(bonus_count, "unlisted word")
                )
            }),
            answers,
            key_notes: message
                .into_iter()
                .chain(
                    (!pairs.is_empty())
                        .then(|| format!("Cipher (code=letter): {}", pairs.join(" "))),
                )
                .collect(),
            message_end: solution
                .leftover(grid)
                .take(message_length)
                .last()
                .map_or(0, |(offset, _)| offset + 1),
            solution,
        }
    }

    /// What a cell shows, if anything.
    pub(super) fn letter(&self, point: Point, settings: &Settings, is_key: bool) -> Option<String> {
        let is_blanked = is_key
            && settings.bare_key
            && !self.is_covered(point)
            && self.grid.offset(point) >= self.message_end;
        (self.grid[point] != Cell::HOLE && !is_blanked).then(|| letter(self.grid[point], settings))
    }

    pub(super) fn is_covered(&self, point: Point) -> bool {
        self.solution.is_covered(point)
    }

    pub(super) fn version_label(&self) -> Option<String> {
        self.version.map(|version| format!("Version {version}"))
    }

    /// The key's list of the ordinary words, or of the bonus words.
    pub(super) fn answer_lines(&self, bonus: bool) -> Vec<(Option<usize>, String)> {
        let line = |answer: &Answer| {
            let place = answer.run.map_or(String::new(), |run| {
                format!(" {}\u{a0}{}", run.start, run.direction)
            });
            let hint = answer
                .hint
                .as_ref()
                .map_or(String::new(), |hint| format!(" – {hint}"));
            (answer.number, format!("{}{place}{hint}", answer.word))
        };
        self.answers
            .iter()
            .filter(|answer| answer.is_bonus == bonus)
            .map(line)
            .collect()
    }
}

fn letter(cell: Cell, settings: &Settings) -> String {
    if settings.lowercase {
        settings.folding.small(cell)
    } else {
        cell.to_string()
    }
}

fn small(text: &str, settings: &Settings) -> String {
    if settings.folding.is_turkic {
        text.replace('I', "ı").replace('İ', "i")
    } else {
        text.into()
    }
    .to_lowercase()
    .nfc()
    .collect()
}

fn instructions(settings: &Settings, shows_hints: bool, count: usize) -> String {
    let task = match settings.clues {
        Clues::Hints if shows_hints => "Work out the word for each clue, and find it in the grid.".into(),
        Clues::Cipher => {
            "Each letter in the list stands for another. Crack the code, and find the words in the grid."
                .into()
        }
        Clues::None => format!("Find the {} hidden in the grid.", counted(count, "word")),
        _ => "Find these words in the grid.".into(),
    };
    let is_level = |name: &str| name.parse() == Ok(settings.level);
    let ways = match settings.level {
        Level::ALL => " Words run in any direction, backwards too.",
        _ if is_level("primary") => " Words run across and down.",
        _ if is_level("secondary") => " Words run across, down and diagonally.",
        _ => "",
    };
    let message = if settings.message_letters().is_empty() {
        ""
    } else {
        " The first letters left over spell a message."
    };
    format!("{task}{ways}{message}")
}

/// One cycle through the puzzle's letters, so that none stands for itself.
fn cipher(analysis: &WordSearchAnalysis, version: Option<usize>) -> BTreeMap<Cell, Cell> {
    let listed = analysis.words().iter().flat_map(|word| &word.letters);
    let distinct: BTreeSet<Cell> = listed
        .chain(analysis.grid.cells())
        .copied()
        .filter(|cell| cell.is_letter())
        .collect();
    let mut letters: Vec<Cell> = distinct.into_iter().collect();
    if letters.len() < 2 {
        letters = letters
            .into_iter()
            .filter(|&cell| !matches!(cell.to_string().as_str(), "A" | "B"))
            .chain(b"AB".map(Cell::from_ascii))
            .collect();
    }
    letters.sort_by_cached_key(Cell::to_string);
    Random::new(
        analysis
            .lasting_seed()
            .wrapping_add(version.unwrap_or(1) as u64),
    )
    .shuffle(&mut letters);
    letters
        .iter()
        .copied()
        .zip(letters.iter().copied().cycle().skip(1))
        .collect()
}

/// Spaces and hyphens stay, as they help to crack the code.
fn encipher(word: &Word, cipher: &BTreeMap<Cell, Cell>, settings: &Settings) -> String {
    let coded = |cluster: &str| match settings.folding.letters(cluster).as_slice() {
        [] => cluster.to_string(),
        cells => cells
            .iter()
            .filter_map(|cell| cipher.get(cell))
            .map(|&cell| letter(cell, settings))
            .collect(),
    };
    word.text.graphemes(true).map(coded).collect()
}
