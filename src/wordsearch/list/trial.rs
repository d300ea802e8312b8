//! Tries a reading on a list's sample: which lines it explains, and which signs speak for it.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use super::bullet::is_bullet;
use super::entry::Entry;
use super::forms::Parser;
use super::line::Line;
use super::reading::{Form, Reading};
use super::scored;
use super::split::{Mark, at_space, columns, cut, is_space, whole_number};
use super::word::FEWEST_LETTERS;
use crate::text::{Slice, base_chars, ends_in_letter};
use crate::wordsearch::Folding;
use crate::wordsearch::choose::{Candidate, Sign, signs};
use crate::wordsearch::tally::most;
use crate::wordsearch::wording::{
    Case, differ_in_script, ends_in_a_name, is_ascii_word, is_capitals, is_marked_by_capitals,
    is_plain, is_sentence, starts_with_article,
};

/// In words. Anything longer is more likely a word with its hint.
const LONGEST_PHRASE: usize = 5;

pub struct Trial<'a> {
    pub reading: Reading,
    pub entries: Vec<Entry<'a>>,
    /// The lines that give no word at all.
    pub unusable: Vec<Slice<'a>>,
}

impl PartialEq for Trial<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

/// A line, and what a reading makes of it.
struct Read<'t, 'a> {
    line: Slice<'a>,
    entries: &'t [Entry<'a>],
}

/// `misshapen` has the starts of the lines that a table does not explain, whatever their entries are.
pub fn attempt<'a>(
    reading: Reading,
    sample: &[Line<'a>],
    misshapen: &[usize],
) -> Candidate<Trial<'a>> {
    let (mut entries, mut places) = (
        Vec::with_capacity(sample.len()),
        Vec::with_capacity(sample.len()),
    );
    let mut parser = Parser::new(&reading.form);
    for line in sample.iter().skip(usize::from(reading.has_header)) {
        if !parser.has_read(line) {
            let first = entries.len();
            parser.read(line, &mut entries);
            places.push((line.text, first..entries.len()));
        }
    }
    let telling = places
        .into_iter()
        .filter(|(line, _)| !is_too_short_to_tell(line.text));
    let all: Vec<Read> = telling
        .map(|(line, range)| Read {
            line,
            entries: &entries[range],
        })
        .collect();
    let (usable, unusable): (Vec<&Read>, Vec<&Read>) =
        all.iter().partition(|read| read.is_usable());
    let is_odd = oddness(&reading.form, &all);
    let odd = usable
        .iter()
        .filter(|read| {
            is_odd(read) || read.has_numbered_hint() || misshapen.contains(&read.line.start)
        })
        .count();
    // A list is seldom all of a piece: some words lack their hints, and some lines are half typed.
    let forgiven = all.len().saturating_sub(1) / 4;
    Candidate {
        unexplained: (odd + unusable.len()).saturating_sub(forgiven),
        signs: signs_of(&reading, &all),
        needs_grid: false,
        reading: Trial {
            unusable: unusable.iter().map(|read| read.line).collect(),
            reading,
            entries,
        },
    }
}

pub fn is_too_short_to_tell(line: &str) -> bool {
    base_chars(line).nth(2).is_none() && base_chars(line).all(char::is_alphabetic)
}

/// A short line above one that tells of it, and is no entry in its own right.
pub fn is_card(word: Slice, hint: Slice) -> bool {
    let is_entry = |line: Slice| {
        cut(line).is_some_and(|cut| cut.mark != Mark::Comma)
            || at_space(line)
                .is_some_and(|(first, rest)| is_marked_by_capitals(first.text, rest.text))
    };
    let is_term = word_count(word.text) <= 3 && !is_sentence(word.text) && cut(word).is_none();
    let is_told = is_sentence(hint.text)
        || (word_count(hint.text) > 3 && cut(hint).is_none() && !ends_in_a_name(hint.text));
    is_term && is_told && !is_entry(hint)
}

/// The test for a line that a form can read, though it is not like the form's lines.
fn oddness(form: &Form, all: &[Read]) -> Box<dyn Fn(&Read) -> bool> {
    let is_alone = all.len() == 1;
    match form {
        Form::Phrases => Box::new(move |read| {
            read.is_misread() || read.is_scored() || (is_alone && read.is_run_of_words())
        }),
        Form::Hints(_) => {
            let repeats = repeats(all);
            let has_capitals = are_marked_by_capitals(all);
            Box::new(move |read| {
                let is_bare_word = has_capitals && is_capitals(read.line.text);
                let lacks_hint = !read.is_split_by_spaces() && !is_bare_word;
                let has_columns = read.entries[0]
                    .hint
                    .is_some_and(|hint| has_wide_gap(hint.text) || hint.text.contains('\t'));
                lacks_hint
                    || has_columns
                    || repeats(read)
                    || read.is_scored()
                    || (is_alone && read.is_run_of_words())
            })
        }
        Form::Cards => Box::new(|read| {
            let Entry { word, hint, .. } = read.entries[0];
            !hint.is_some_and(|hint| is_card(word, hint))
        }),
        Form::Bank(_) => {
            let repeats = repeats(all);
            Box::new(move |read| read.is_misread() || read.is_scored() || repeats(read))
        }
        Form::Points(_) | Form::Table(_) => {
            let required = form.required_numbers();
            Box::new(move |read| {
                let entry = &read.entries[0];
                let lacks = |number: Option<Slice>| number.and_then(whole_number).is_none();
                let lacks_number = (required.points && lacks(entry.points))
                    || (required.priority && lacks(entry.priority));
                let has_columns = entry.hint.is_some_and(|hint| hint.text.contains('\t'));
                lacks_number || has_columns || word_count(entry.word.text) > LONGEST_PHRASE
            })
        }
    }
}

/// The test for a line with a word that another line has too, as `New` is in `New York` and `New Jersey`. In
/// columns, only a repeat within one column tells of anything but a slip.
fn repeats(all: &[Read]) -> impl Fn(&Read) -> bool + use<> {
    // The start of the last line that had each word.
    let mut lines = FxHashMap::default();
    let mut repeating = FxHashSet::default();
    for read in all {
        let has_columns = read.entries.len() > 1 && columns(read.line).nth(1).is_some();
        for (index, entry) in read.entries.iter().enumerate() {
            let key = (
                if has_columns { index } else { 0 },
                in_small_letters(entry.word.text),
            );
            if let Some(other) = lines.insert(key, read.line.start) {
                repeating.extend([other, read.line.start]);
            }
        }
    }
    move |read| repeating.contains(&read.line.start)
}

fn in_small_letters(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        word.into()
    } else {
        word.to_lowercase().into()
    }
}

fn signs_of(reading: &Reading, all: &[Read]) -> Vec<Sign> {
    let hinted = || all.iter().filter_map(Read::word_and_hint);
    let has_marks = || are_marked_by_capitals(all) || most(hinted(), |(_, hint)| is_sentence(hint));
    let are_in_another_script = || most(hinted(), |(word, hint)| differ_in_script(word, hint));
    let is_noun = |read: &Read| matches!(read.entries, [only] if only.hint.is_none() && starts_with_article(only.word.text));
    signs([
        (Sign::Numbers, matches!(reading.form, Form::Points(_))),
        (
            Sign::Articles,
            reading.form == Form::Phrases && most(all, is_noun),
        ),
        (
            Sign::MarkedHints,
            match reading.form {
                Form::Hints(_) => {
                    (has_marks() || are_in_another_script()) && !most(all, Read::has_arrow_as_hint)
                }
                Form::Table(_) => has_marks(),
                Form::Cards => true,
                Form::Phrases | Form::Points(_) | Form::Bank(_) => false,
            },
        ),
    ])
}

/// A hint without letters, as in `NOON 12:00`, has no say.
fn are_marked_by_capitals(all: &[Read]) -> bool {
    let hinted = all.iter().filter_map(Read::word_and_hint);
    most(
        hinted.filter(|(_, hint)| hint.contains(char::is_alphabetic)),
        |(word, hint)| is_marked_by_capitals(word, hint),
    )
}

impl<'a> Read<'_, 'a> {
    /// Among several words, one with a slip leaves the line a row of words.
    fn is_usable(&self) -> bool {
        let usable = self
            .entries
            .iter()
            .filter(|entry| could_be_word(&entry.word_text()))
            .count();
        usable > 0 && usable * 2 >= self.entries.len()
    }

    fn word_and_hint(&self) -> Option<(&'a str, &'a str)> {
        let entry = self.entries.first()?;
        Some((entry.word.text, entry.hint?.text))
    }

    /// Whether a word is really a sentence or several columns, or a hint is.
    fn is_misread(&self) -> bool {
        match self.entries {
            [only] => {
                word_count(only.word.text) > LONGEST_PHRASE
                    || has_wide_gap(only.word.text)
                    || only.hint.is_some_and(|hint| hint.text.contains('\t'))
            }
            several => several.iter().any(|entry| {
                word_count(entry.word.text) >= LONGEST_PHRASE || is_sentence(entry.word.text)
            }),
        }
    }

    /// Split at its first space, `chien -> the dog` has a hint that starts with the arrow. A line of several
    /// arrows does not count, since a table of such lines would drop its third column.
    fn has_arrow_as_hint(&self) -> bool {
        let hint = self.entries.first().and_then(|entry| at_space(entry.hint?));
        hint.is_some_and(|(first, rest)| {
            matches!(first.text, "->" | "-->" | "→" | "⇒") && !rest.text.contains(first.text)
        })
    }

    /// In `1. always  6. before`, the second column goes on with the list.
    fn has_numbered_hint(&self) -> bool {
        let hint = self.entries[0].hint.and_then(at_space);
        hint.is_some_and(|(first, _)| {
            first.text.starts_with(|c: char| c.is_ascii_digit())
                && !matches!(first.text, "1." | "1)")
                && is_bullet(first.text)
        })
    }

    fn is_scored(&self) -> bool {
        scored::complete(self.line).is_some()
    }

    fn is_split_by_spaces(&self) -> bool {
        let Entry { word, hint, .. } = self.entries[0];
        hint.is_some_and(|hint| {
            let between = self.line.before(hint.start - self.line.start).past(word);
            between.text.trim_matches(is_space).is_empty()
        })
    }

    /// `said were once`, as against `New York City` or `CHAT the cat`.
    fn is_run_of_words(&self) -> bool {
        let bare = self
            .line
            .text
            .strip_suffix('.')
            .filter(|bare| !is_sentence(bare));
        let words = || bare.unwrap_or(self.line.text).split_whitespace();
        let are_all = |case: Case| words().all(|word| Case::of_first_word(word) == case);
        let is_plain = words().all(ends_in_letter) && !self.line.text.contains(['\t', ':', '=']);
        let length = words().count();
        let is_marked = self
            .line
            .text
            .split_once(' ')
            .is_some_and(|(word, rest)| is_marked_by_capitals(word, rest));
        let is_in_one_case = || are_all(Case::Small) || are_all(Case::Capitals);
        let is_no_phrase = length > LONGEST_PHRASE || (length >= 3 && is_in_one_case());
        is_plain && !is_marked && is_no_phrase
    }
}

/// `amigo/a` is a word, though it needs brackets.
pub fn could_be_word(text: &str) -> bool {
    if is_plain(text) {
        return text.bytes().filter(|&byte| byte != b' ').count() >= FEWEST_LETTERS;
    }
    match Folding::default().word(text) {
        Ok(letters) => letters.len() >= FEWEST_LETTERS || letters.len() == 1 && !text.is_ascii(),
        Err(stray) => stray.text == "/" && is_ending(&text[stray.end()..]),
    }
}

/// What follows the slash of `amigo/a` or `Lehrer/in`.
pub fn is_ending(text: &str) -> bool {
    let ending = text.split_whitespace().next().unwrap_or_default();
    !text.starts_with(['/', ' ']) && ending.nfc().nth(3).is_none()
}

fn word_count(text: &str) -> usize {
    if is_ascii_word(text) {
        return usize::from(!text.is_empty());
    }
    text.split_whitespace().take(LONGEST_PHRASE + 1).count()
}

/// Two spaces after a sentence are a typist's habit.
fn has_wide_gap(text: &str) -> bool {
    let mut pairs = text.as_bytes().windows(2).enumerate();
    pairs.any(|(at, pair)| pair == b"  " && ends_in_letter(&text[..at]))
}
