//! Changes to a word list, in its own style.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;
use unicode_width::UnicodeWidthStr;

use super::bullet::after_bullet;
use super::reading::Form;
use super::scored;
use super::split::is_padding;
use super::{List, Word};
use crate::text::{Edit, Slice, Span, is_in_word, is_line_end, line_around, lines_in, pad};
use crate::wordsearch::spelling::{Cluster, clusters};
use crate::wordsearch::wording::words;
use crate::wordsearch::{Cell, Folding};

impl List {
    pub fn correct_count(&self) -> Option<Edit> {
        self.count_line
            .map(|count| Edit::new(count.span, self.entry_count.to_string()))
    }

    pub fn remove(&self, text: &str, word: &Word) -> Vec<Edit> {
        let line = line_around(text, word.entry.start);
        // A bullet goes with its entry.
        let written = line.slice(text).trim_by(is_padding);
        let has_bullet =
            after_bullet(written, self.counting).is_some_and(|rest| rest.start == word.entry.start);
        let is_alone = has_bullet && word.entry.end >= written.end();
        let start = if is_alone {
            line.start
        } else {
            word.entry.start
        };
        let removal = Edit::removal(text, Span::new(start, word.entry.end));
        self.count_one_less().into_iter().chain([removal]).collect()
    }

    /// Gives a word, and each duplicate of it, a new text.
    pub fn rename(&self, word: &Word, name: &str) -> Vec<Edit> {
        let duplicates = self
            .duplicates
            .iter()
            .filter(|other| other.letters == word.letters);
        [word]
            .into_iter()
            .chain(duplicates)
            .map(|entry| Edit::new(entry.span, name))
            .collect()
    }

    /// What stands between a word and its hint, if a third of the first entries have one.
    pub fn hint_separator<'a>(&self, text: &'a str) -> Option<&'a str> {
        let sample = &self.words[..self.words.len().min(20)];
        let hinted = || sample.iter().filter(|word| word.hint.is_some());
        let model = hinted().next()?;
        let rest = &text[model.span.end..model.entry.end];
        let separator = rest.strip_suffix(model.hint.as_deref()?)?;
        (hinted().count() * 3 >= sample.len()).then_some(separator)
    }

    /// Makes an entry of a skipped line. One above a puzzle's grid moves to its words.
    pub fn take_in(&self, text: &str, line: Slice) -> Vec<Edit> {
        let entry = as_word(line);
        if self.regions.iter().any(|region| region.touches(line.start)) {
            return vec![entry];
        }
        let Some(last) = self.regions.last() else {
            return Vec::new();
        };
        vec![
            Edit::removal(text, line.span()),
            Edit::line_after(text, last.end, &entry.text),
        ]
    }

    /// For an entry that has its lines to itself, as any with a hint or points has.
    pub fn comment_out(&self, text: &str, word: &Word) -> Vec<Edit> {
        let whole = line_around(text, word.entry.start).through(word.entry);
        let marks = lines_in(text, whole).map(|line| Edit::comment_out(text, line.start));
        self.count_one_less().into_iter().chain(marks).collect()
    }

    fn count_one_less(&self) -> Option<Edit> {
        let count = self.count_line?;
        (count.value == self.entry_count)
            .then(|| Edit::new(count.span, (count.value - 1).to_string()))
    }

    /// Aligns the numbers of a scored list that is written with spaces. Other lists only lose trailing spaces.
    pub fn format(&self, text: &str) -> Vec<Edit> {
        let entries = || self.words.iter().chain(&self.duplicates);
        let columns = |word: &Word| {
            let item = scored::complete(word.entry.slice(text))?;
            let (points, priority) = (item.points?, item.priority?);
            let head = Span::new(word.entry.start, priority.end());
            let has_marks = head
                .of(text)
                .contains([',', ';', '\t', ':', '=', '"', '*', '`', '_', '(', '[']);
            (!has_marks).then_some((head, [item.word.text, points.text, priority.text]))
        };
        let rows: Vec<_> = match self.reading.form {
            Form::Points(_) => entries().filter_map(columns).collect(),
            _ => Vec::new(),
        };
        let [word, points, priority] = [0, 1, 2].map(|column| {
            rows.iter()
                .map(|(_, row)| row[column].width())
                .max()
                .unwrap_or(0)
        });
        let aligned = rows.iter().filter_map(|(head, row)| {
            Edit::difference(
                text,
                *head,
                &format!(
                    "{} {:>points$} {:>priority$}",
                    pad(row[0], word),
                    row[1],
                    row[2]
                ),
            )
        });
        let trailing = entries().filter_map(|word| trailing_spaces(text, word.entry.end));
        aligned
            .chain(trailing.map(|span| Edit::new(span, "")))
            .collect()
    }
}

/// A line with a bullet is an entry wherever it stands.
pub fn as_word(line: Slice) -> Edit {
    let word = line.text.trim_end_matches([':', '：']);
    Edit::new(line.span(), format!("- {word}"))
}

pub fn as_title(line: Slice) -> Edit {
    let bare = line
        .text
        .trim_matches(['*', '"'])
        .trim_end_matches([':', '：']);
    let labelled = bare
        .split_once(':')
        .filter(|(label, _)| label.eq_ignore_ascii_case("title"));
    Edit::new(
        line.span(),
        format!(
            "# title: {}",
            labelled.map_or(bare, |(_, title)| title.trim())
        ),
    )
}

/// `amigo/a` becomes `amigo(/a)`, which shows the ending without hiding it.
pub fn bracket_ending(text: &str, slash: Span) -> Edit {
    let after = line_around(text, slash.start)
        .slice(text)
        .past(slash.slice(text))
        .trim_start_by(' ');
    let length = after
        .text
        .find(|c: char| !is_in_word(c) && !matches!(c, '-' | '/' | '\''));
    let ending = slash.through(after.before(length.unwrap_or(after.text.len())).span());
    Edit::new(ending, format!("({})", ending.of(text)))
}

/// The spaces from an offset to its line's end, if nothing else follows. A line may hold the whole list.
fn trailing_spaces(text: &str, offset: usize) -> Option<Span> {
    let end = text.len() - text[offset..].trim_start_matches(' ').len();
    (offset < end && is_line_end(text, end)).then(|| Span::new(offset, end))
}

impl Word {
    /// Whether another entry of this word has all that this one has, also in columns that are left out.
    pub fn adds_nothing_to(&self, other: &Word, text: &str) -> bool {
        let beside = |word: &Word| {
            let (before, after) = (
                &text[word.entry.start..word.span.start],
                &text[word.span.end..word.entry.end],
            );
            // `bank (river)` says more than its letters do.
            let own = if word.text.contains(['(', '[']) {
                word.text.as_str()
            } else {
                ""
            };
            [before, own, after]
                .into_iter()
                .flat_map(words)
                .map(str::to_lowercase)
                .collect::<FxHashSet<_>>()
        };
        other.says_all_of(self) && beside(self).is_subset(&beside(other))
    }

    /// The word with other letters, which may be one more or one fewer. It keeps its case, spaces and hyphens.
    pub fn respelt(&self, letters: &[Cell], folding: Folding) -> String {
        let mut new: Vec<Option<Cell>> = letters.iter().copied().map(Some).collect();
        let agreeing = self
            .letters
            .iter()
            .zip(letters)
            .take_while(|(old, new)| old == new)
            .count();
        let mut added = None;
        match letters.len().cmp(&self.letters.len()) {
            Ordering::Less => new.insert(agreeing, None),
            Ordering::Greater => added = new.remove(agreeing),
            Ordering::Equal => {}
        }
        let in_case_of = |text: &str, letter: Cell| {
            if text.contains(char::is_lowercase) {
                folding.small(letter)
            } else {
                letter.to_string()
            }
        };
        let (mut respelt, mut done) = (String::new(), 0);
        for Cluster {
            text, is_in_grid, ..
        } in clusters(&self.text)
        {
            let count = if is_in_grid {
                folding.letters(text).len()
            } else {
                0
            };
            let own = done..(done + count).min(new.len());
            done = own.end;
            if own.clone().all(|at| new[at] == Some(self.letters[at])) {
                respelt += text;
            } else {
                respelt.extend(
                    new[own]
                        .iter()
                        .flatten()
                        .map(|&letter| in_case_of(text, letter)),
                );
            }
            if done >= agreeing
                && let Some(letter) = added.take()
            {
                respelt += &in_case_of(&self.text, letter);
            }
        }
        respelt
    }
}
