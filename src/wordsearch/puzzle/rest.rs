//! What the lines around a puzzle's grid are: its words, or lines that are skipped.

use super::line::{Line, Shape};
use super::reading::Role;
use super::surroundings::{ListPlace, Surroundings};
use crate::text::{Slice, Span};
use crate::wordsearch::heading::{heads_a_list, is_blank_to_fill};
use crate::wordsearch::skipped::Skipped;
use crate::wordsearch::wording::is_prose;

/// More lines above the grid are too many for a title.
const LONGEST_TITLE: usize = 3;

#[derive(Default)]
pub struct Rest<'a> {
    /// The parts of the file that hold its word list.
    pub words: Vec<Span>,
    pub skipped: Vec<(Slice<'a>, Skipped)>,
}

impl<'a> Rest<'a> {
    pub fn new(around: &Surroundings<'_, 'a>) -> Self {
        let reading = &around.reading;
        let (lines, rows) = (reading.lines, &reading.rows);
        let has_words_below = are_words_below(around);
        let has_words_above = are_words_above(around);
        let on_size_line = reading.size.and_then(|size| size.rest);
        let has_words = has_words_above
            || has_words_below
            || on_size_line.is_some_and(|rest| rest.number().is_none());
        let mut rest = Rest::default();
        let mut previous = None;
        for index in (0..rows.start).chain(rows.end..lines.len()) {
            let line = &lines[index];
            let is_among_words = if index < rows.start {
                has_words_above
            } else {
                has_words_below
            };
            // Far from the grid every line is the list's, which has its own way with headings.
            let is_far = is_among_words
                && index > rows.end + 2
                && index + 1 < lines.len()
                && line.shape == Shape::Solid;
            let role = if is_far {
                Role::Text
            } else {
                reading.role(index)
            };
            let skipped = match role {
                Role::Sizing => {
                    if has_words {
                        rest.words.extend(on_size_line.map(Slice::span));
                    }
                    continue;
                }
                Role::ColumnNumbers(_) => Some(Skipped::Numbering),
                Role::Count if is_contest_mark(around, index) => Some(Skipped::Numbering),
                // It counts the words of another file.
                Role::Count if !has_words && index < rows.start => continue,
                Role::Count if has_words => None,
                _ if is_among_words => None,
                Role::Count => Some(Skipped::Numbering),
                Role::Heading => Some(Skipped::Heading),
                Role::Rule => Some(Skipped::Rule),
                Role::Text if index < rows.start && !is_remark(line) => Some(Skipped::Title),
                Role::Text => Some(Skipped::Prose),
            };
            if let Some(skipped) = skipped {
                rest.skipped.push((line.content, skipped));
                continue;
            }
            match rest.words.last_mut() {
                Some(region) if previous.map(|previous| previous + 1) == Some(index) => {
                    region.end = line.raw.end()
                }
                _ => rest.words.push(line.raw.span()),
            }
            previous = Some(index);
        }
        rest
    }
}

fn is_remark(line: &Line) -> bool {
    let text = line.content.text;
    let has_separator = || text.contains([':', '\t', '=', ',']);
    let is_sentence = line.shape == Shape::Prose && !has_separator() && is_prose(text);
    is_sentence || text.contains("://") || is_blank_to_fill(text)
}

/// A contest's input starts with its count of cases, here 1, and may end with a 0.
fn is_contest_mark(around: &Surroundings, index: usize) -> bool {
    let reading = &around.reading;
    let value = reading.lines[index]
        .content
        .number()
        .map(|number| number.value);
    let is_above_size = reading.size.is_some_and(|size| size.first == index + 1);
    (index == 0 && value == Some(1) && is_above_size)
        || (index + 1 == reading.lines.len() && value == Some(0))
}

fn are_words_below(around: &Surroundings) -> bool {
    let (reading, lines) = (&around.reading, around.reading.lines);
    (reading.rows.end..lines.len()).any(|index| {
        let role = reading.role(index);
        let is_number = role == Role::Count && around.pattern.has_digits && lines[index].width > 1;
        is_number || (role == Role::Text && !is_remark(&lines[index]))
    })
}

/// Up to three lines above the grid are its title, unless the file has no other words and they look like some.
fn are_words_above(around: &Surroundings) -> bool {
    let reading = &around.reading;
    let has_own_list = around.context.list_place == ListPlace::Partner;
    let has_words_below = are_words_below(around);
    let above = (0..reading.rows.start).filter(|&index| reading.role(index) == Role::Text);
    let texts: Vec<usize> = above.take(LONGEST_TITLE + 1).collect();
    let lines = || texts.iter().map(|&index| &reading.lines[index]);
    let is_prose = |line: &Line| line.shape == Shape::Prose;
    if texts.len() > LONGEST_TITLE {
        return !has_words_below || !lines().all(is_prose);
    }
    if has_words_below || texts.is_empty() {
        return false;
    }
    let is_announced = texts
        .iter()
        .any(|&index| around.is_announced(index) && !is_contest_mark(around, index - 1));
    let are_single_words = texts.len() > 1 + usize::from(has_own_list) && !lines().any(is_prose);
    let is_labelled = |line: &Line| {
        line.content
            .text
            .split_once(':')
            .is_some_and(|(label, _)| heads_a_list(label))
    };
    let is_list = lines().any(|line| line.is_word_list() || is_labelled(line));
    let first_words = lines().filter_map(|line| line.words().next());
    let are_held = || match texts[..] {
        [only] => {
            let words = reading.lines[only].words();
            let is_held = |word| around.holds_most([word].into_iter());
            words.clone().nth(1).is_some() && words.take(4).all(is_held)
        }
        _ => around.holds_most(first_words),
    };
    is_announced || are_single_words || (!has_own_list && (is_list || are_held()))
}
