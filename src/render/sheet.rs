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

/// A clue or an answer, with its number if the clues have numbers.
pub struct ListItem {
    pub number: Option<usize>,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Worksheet,
    Key,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    Columns,
    /// One item to a line, after a blank for its answer.
    Blanks,
}

impl Layout {
    pub fn of_clues(settings: &Settings) -> Layout {
        if settings.printing.one_per_line {
            Layout::Blanks
        } else {
            Layout::Columns
        }
    }
}

pub struct Sheet {
    pub(super) title: String,
    pub(super) instructions: String,
    pub(super) version: Option<usize>,
    pub(super) grid: Grid,
    pub(super) clues: Vec<ListItem>,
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
        let shows_hints = shows_hints(analysis);
        let is_numbered = shows_hints || settings.printing.clues == Clues::Cipher;
        let cipher = (settings.printing.clues == Clues::Cipher).then(|| cipher(analysis, version));
        let (mut clues, mut answers) = (Vec::new(), Vec::new());
        for (word, found) in words.iter().zip(&solution.found) {
            let shown = if settings.printing.lowercase {
                small(&word.text, settings)
            } else {
                word.text.nfc().collect()
            };
            let hint = word
                .hint
                .as_ref()
                .map(|hint| hint.nfc().collect::<String>());
            let number = (is_numbered && !is_bonus(word)).then_some(clues.len() + 1);
            if !is_bonus(word) && settings.printing.clues != Clues::None {
                let text = match (&cipher, &hint) {
                    (Some(cipher), _) => encipher(word, cipher, settings),
                    (None, Some(hint)) if shows_hints => hint.clone(),
                    _ => shown.clone(),
                };
                clues.push(ListItem { number, text });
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
        let message_end = solution
            .leftover(grid)
            .take(message_length)
            .last()
            .map_or(0, |(offset, _)| offset + 1);
        let mut key_notes = Vec::new();
        if message_length > 0 {
            key_notes.push(format!("Hidden message: {}", settings.message));
        }
        if let Some(cipher) = &cipher {
            key_notes.push(cipher_note(cipher, settings));
        }
        Sheet {
            title: if settings.title.is_empty() {
                "Word Search".into()
            } else {
                settings.title.nfc().collect()
            },
            instructions: settings
                .instructions
                .clone()
                .unwrap_or_else(|| instructions(analysis, words.len() - bonus_count)),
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
            key_notes,
            message_end,
            solution,
        }
    }

    /// What a cell shows, if anything.
    pub(super) fn letter(&self, point: Point, settings: &Settings, part: Part) -> Option<String> {
        let is_blanked = part == Part::Key
            && settings.printing.bare_key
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

    /// The key's list of the ordinary words.
    pub(super) fn answer_lines(&self) -> Vec<ListItem> {
        self.answers
            .iter()
            .filter(|answer| !answer.is_bonus)
            .map(Answer::line)
            .collect()
    }

    pub(super) fn bonus_lines(&self) -> Vec<ListItem> {
        self.answers
            .iter()
            .filter(|answer| answer.is_bonus)
            .map(Answer::line)
            .collect()
    }
}

impl Answer {
    fn line(&self) -> ListItem {
        let mut text = self.word.clone();
        if let Some(run) = self.run {
            text += &format!(" {}\u{a0}{}", run.start, run.direction);
        }
        if let Some(hint) = &self.hint {
            text += &format!(" – {hint}");
        }
        ListItem {
            number: self.number,
            text,
        }
    }
}

fn letter(cell: Cell, settings: &Settings) -> String {
    if settings.printing.lowercase {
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

fn shows_hints(analysis: &WordSearchAnalysis) -> bool {
    analysis.settings.printing.clues == Clues::Hints
        && analysis.words().iter().any(|word| word.hint.is_some())
}

fn instructions(analysis: &WordSearchAnalysis, count: usize) -> String {
    let settings = &analysis.settings;
    let task = match settings.printing.clues {
        Clues::Hints if shows_hints(analysis) => "Work out the word for each clue, and find it in the grid.".into(),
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
    let seed = analysis
        .lasting_seed()
        .wrapping_add(version.unwrap_or(1) as u64);
    Random::new(seed).shuffle(&mut letters);
    letters
        .iter()
        .copied()
        .zip(letters.iter().copied().cycle().skip(1))
        .collect()
}

fn cipher_note(cipher: &BTreeMap<Cell, Cell>, settings: &Settings) -> String {
    let pair =
        |(&plain, &coded)| format!("{}={}", letter(coded, settings), letter(plain, settings));
    let mut pairs: Vec<String> = cipher.iter().map(pair).collect();
    pairs.sort();
    format!("Cipher (code=letter): {}", pairs.join(" "))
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
