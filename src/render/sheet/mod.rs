//! What a worksheet and its key say, whatever they are drawn as.

mod cipher;
mod instructions;
mod spelling;

use unicode_normalization::UnicodeNormalization;

use self::cipher::Cipher;
use self::instructions::{as_seen, instructions};
use super::direction::TextDirection;
use super::labels::{Labels, joined};
use super::scene::About;
use crate::base::Random;
use crate::wordsearch::{
    Cell, Clues, Difficulty, Grid, Help, Label, Point, Run, Settings, Solution, Word,
    WordSearchAnalysis,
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

pub struct Sheet {
    pub(super) settings: Settings,
    pub(super) labels: Labels,
    /// That of most of its words. A page that is read from the right is mirrored.
    pub(super) direction: TextDirection,
    pub(super) title: String,
    pub(super) instructions: String,
    /// What tells it from the other versions.
    pub(super) version_label: Option<String>,
    pub(super) grid: Grid,
    /// In the order of the answers that are no bonus.
    pub(super) clues: Vec<ListItem>,
    /// The hints' answers, shuffled, if the pupils are to have them.
    pub(super) bank: Vec<String>,
    /// How many bonus words there are, in a sentence.
    pub(super) bonus_note: Option<String>,
    /// How many letters each word of the message has.
    pub(super) message_words: Vec<usize>,
    pub(super) answers: Vec<Answer>,
    /// The message and the cipher, for the key.
    pub(super) key_notes: Vec<String>,
    solution: Solution,
    /// The cells before this offset that no word covers spell the message.
    message_end: usize,
}

impl Sheet {
    pub fn new(analysis: &WordSearchAnalysis, version: Option<usize>) -> Sheet {
        let (settings, words) = (&analysis.settings, analysis.words());
        let labels = Labels::new(settings);
        let (grid, solution) = (&*analysis.grid, analysis.solution.clone());
        let direction = direction_of(words);
        let seed = analysis
            .lasting_seed()
            .wrapping_add(version.unwrap_or(1) as u64);
        let kind = match settings.printing.clues {
            Clues::Hints if words.iter().all(|word| word.hint.is_none()) => Clues::Words,
            kind => kind,
        };
        let cipher = (kind == Clues::Cipher).then(|| Cipher::new(analysis, seed));
        let bonus = settings.bonus_words(words);

        let (mut clues, mut bank, mut answers) = (Vec::new(), Vec::new(), Vec::new());
        for index in spelling::order(words, settings) {
            let word = &words[index];
            let is_bonus = bonus.contains(&word.letters);
            let is_numbered = matches!(kind, Clues::Hints | Clues::Cipher) && !is_bonus;
            let answer = Answer {
                number: is_numbered.then_some(clues.len() + 1),
                word: spelling::word(word, settings),
                hint: word.hint.as_ref().map(|hint| hint.nfc().collect()),
                run: solution.found[index].run,
                is_bonus,
            };
            if !is_bonus && kind != Clues::None {
                let text = match (&cipher, &answer.hint) {
                    (Some(cipher), _) => cipher.encipher(word, settings),
                    (None, Some(hint)) if kind == Clues::Hints => {
                        if settings.printing.help.contains(&Help::Bank) {
                            bank.push(answer.word.clone());
                        }
                        with_help(hint, word, settings)
                    }
                    _ => answer.word.clone(),
                };
                let number = answer.number;
                clues.push(ListItem { number, text });
            }
            answers.push(answer);
        }

        let bonus_count = answers.iter().filter(|answer| answer.is_bonus).count();
        let message_words = spelling::lengths(&settings.message, settings);
        let last_of_message = solution
            .leftover(grid)
            .take(message_words.iter().sum())
            .last();
        let mut key_notes = Vec::new();
        if !message_words.is_empty() {
            key_notes.push(joined([labels.get(Label::Message), &settings.message], " "));
        }
        if let Some(cipher) = &cipher {
            key_notes.push(joined(
                [labels.get(Label::Cipher), &cipher.table(settings)],
                " ",
            ));
        }
        let title = match settings.title.as_str() {
            "" => labels.get(Label::Title),
            own => own,
        };
        let bonus_note = labels.numbered(Label::Bonus, bonus_count);
        Sheet {
            settings: settings.clone(),
            direction,
            title: title.nfc().collect(),
            instructions: instructions(
                settings,
                &labels,
                kind,
                words.len() - bonus_count,
                direction,
            ),
            version_label: version.and_then(|version| version_label(version, settings, &labels)),
            grid: grid.clone(),
            clues,
            bank: shuffled(bank, seed),
            bonus_note: (bonus_count > 0 && !bonus_note.is_empty()).then_some(bonus_note),
            message_words,
            answers,
            key_notes,
            message_end: last_of_message.map_or(0, |(offset, _)| offset + 1),
            solution,
            labels,
        }
    }

    pub(super) fn about(&self) -> About {
        About {
            title: self.title.clone(),
            language: self.labels.language().into(),
            direction: self.direction,
        }
    }

    /// What a cell shows, if anything.
    pub(super) fn letter(&self, point: Point, part: Part) -> Option<String> {
        let is_blanked = part == Part::Key
            && self.settings.printing.bare_key
            && !self.is_covered(point)
            && self.grid.offset(point) >= self.message_end;
        let cell = self.grid[point];
        (cell != Cell::HOLE && !is_blanked).then(|| spelling::letter(cell, &self.settings))
    }

    pub(super) fn letters(&self, part: Part) -> Vec<(Point, String)> {
        let shown = |point| Some((point, self.letter(point, part)?));
        self.grid.points().filter_map(shown).collect()
    }

    pub(super) fn is_covered(&self, point: Point) -> bool {
        self.solution.is_covered(point)
    }

    pub(super) fn clue_layout(&self) -> Layout {
        if self.settings.printing.one_per_line {
            Layout::Blanks
        } else {
            Layout::Columns
        }
    }

    pub(super) fn bank_lines(&self) -> Vec<ListItem> {
        let line = |word: &String| ListItem {
            number: None,
            text: word.clone(),
        };
        self.bank.iter().map(line).collect()
    }

    /// `_ _   _ _ _`, which breaks only between the words.
    pub(super) fn message_blanks(&self) -> String {
        let word = |&length: &usize| vec!["_"; length].join("\u{a0}");
        let words: Vec<String> = self.message_words.iter().map(word).collect();
        words.join("\u{a0}\u{a0} ")
    }

    pub(super) fn key_heading(&self) -> String {
        let version = self.version_label.as_deref().unwrap_or_default();
        joined([self.labels.get(Label::Key), version], ", ")
    }

    /// The key's list of the ordinary words.
    pub(super) fn answer_lines(&self) -> Vec<ListItem> {
        let ordinary = self.answers.iter().filter(|answer| !answer.is_bonus);
        ordinary.map(|answer| self.line(answer)).collect()
    }

    pub(super) fn bonus_lines(&self) -> Vec<ListItem> {
        let bonus = self.answers.iter().filter(|answer| answer.is_bonus);
        bonus.map(|answer| self.line(answer)).collect()
    }

    fn line(&self, answer: &Answer) -> ListItem {
        let mut text = answer.word.clone();
        if let Some(run) = answer.run {
            let direction = self
                .labels
                .direction(as_seen(run.direction, self.direction));
            text += " ";
            text += &joined([&run.start.to_string(), direction], "\u{a0}");
        }
        if let Some(hint) = &answer.hint {
            text += &format!(" – {hint}");
        }
        ListItem {
            number: answer.number,
            text,
        }
    }
}

fn direction_of(words: &[Word]) -> TextDirection {
    let is_from_right = |word: &&Word| TextDirection::of(&word.text) == TextDirection::RightToLeft;
    if 2 * words.iter().filter(is_from_right).count() > words.len() {
        TextDirection::RightToLeft
    } else {
        TextDirection::LeftToRight
    }
}

fn version_label(version: usize, settings: &Settings, labels: &Labels) -> Option<String> {
    let difficulty = match settings.difficulty() {
        None => "",
        Some(Difficulty::Easy) => labels.get(Label::Easy),
        Some(Difficulty::Medium) => labels.get(Label::Medium),
        Some(Difficulty::Hard) => labels.get(Label::Hard),
    };
    let label = joined(
        [&labels.numbered(Label::Version, version), difficulty],
        " · ",
    );
    (!label.is_empty()).then_some(label)
}

/// `It purrs (C…) (3)`. What is added stays on the line of the hint's last word.
fn with_help(hint: &str, word: &Word, settings: &Settings) -> String {
    let (mut text, help) = (hint.to_string(), &settings.printing.help);
    if let (true, Some(&first)) = (help.contains(&Help::FirstLetter), word.letters.first()) {
        let letter = spelling::letter(first, settings);
        // The dots follow the letter in its own script, whatever the hint's is.
        let mark = TextDirection::of(&letter).mark_within(TextDirection::of(hint));
        text += &format!("\u{a0}({letter}…{mark})");
    }
    if help.contains(&Help::Lengths) {
        let lengths = spelling::lengths(&word.text, settings);
        let lengths: Vec<String> = lengths.iter().map(usize::to_string).collect();
        text += &format!("\u{a0}({})", lengths.join(",\u{a0}"));
    }
    text
}

/// Never in the order that they came in, which is that of the clues.
fn shuffled(words: Vec<String>, seed: u64) -> Vec<String> {
    let mut mixed = words.clone();
    Random::new(seed).shuffle(&mut mixed);
    if mixed == words {
        mixed.reverse();
    }
    mixed
}
