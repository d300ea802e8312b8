//! Tries a reading on a puzzle file: which lines it explains, and which signs speak for it.

use std::ops::Range;

use super::reading::{Reading, Role};
use super::surroundings::{Context, ListPlace, Surroundings};
use crate::wordsearch::choose::{Candidate, Sign, signs};

pub struct Trial<'l, 'a> {
    pub around: Surroundings<'l, 'a>,
    /// The indexes of the rows that are not like the others.
    pub wrong_rows: Vec<usize>,
    /// The indexes of the other lines that it does not explain.
    pub left_out: Vec<usize>,
}

impl PartialEq for Trial<'_, '_> {
    fn eq(&self, other: &Self) -> bool {
        self.reading() == other.reading()
    }
}

pub fn attempt<'l, 'a>(
    reading: Reading<'l, 'a>,
    context: &'l Context<'a>,
) -> Candidate<Trial<'l, 'a>> {
    let around = Surroundings::new(reading, context);
    let trial = Trial {
        wrong_rows: around
            .reading
            .rows
            .clone()
            .filter(|&index| !is_sound_row(&around, index))
            .collect(),
        left_out: around
            .blocks()
            .flat_map(|block| around.unexplained_in(block))
            .collect(),
        around,
    };
    let is_set_off = trial.left_out.is_empty() && !trial.is_frayed();
    Candidate {
        unexplained: trial.wrong_rows.len() + trial.left_out.len(),
        signs: signs([
            (Sign::Header, trial.has_size_line()),
            (Sign::Numbers, trial.is_numbered()),
            (Sign::SetOff, is_set_off),
            (Sign::Unbroken, is_set_off && trial.is_unbroken()),
        ]),
        needs_grid: false,
        reading: trial,
    }
}

impl<'l, 'a> Trial<'l, 'a> {
    pub fn reading(&self) -> &Reading<'l, 'a> {
        &self.around.reading
    }

    /// Whether the grid holds most of the lines that are taken for words.
    pub fn holds_its_words(&self) -> bool {
        let around = &self.around;
        let is_word = |&index: &usize| {
            around.reading.role(index) == Role::Text && !self.left_out.contains(&index)
        };
        let lines = around
            .blocks()
            .flatten()
            .filter(is_word)
            .map(|index| &around.reading.lines[index]);
        let words: Vec<&str> = lines.filter_map(|line| line.words().next()).collect();
        around.holds_most(words.into_iter())
    }

    /// A lone number further down may as well count the words.
    fn has_size_line(&self) -> bool {
        let size = self.reading().size;
        self.reading().agrees_with_size()
            && size.is_some_and(|size| !size.is_lone_number() || size.first < 2)
    }

    fn is_numbered(&self) -> bool {
        self.reading().row_numbering.is_some() || self.reading().column_numbers().next().is_some()
    }

    /// Three uneven lines at the grid's edge may as well be words, unless something says that they are rows.
    fn is_frayed(&self) -> bool {
        let Range { start, end } = self.reading().rows;
        let is_counted = self
            .reading()
            .stated_size()
            .is_some_and(|size| size.rows >= end - start);
        if is_counted || self.around.context.list_place == ListPlace::Partner || end - start <= 3 {
            return false;
        }
        self.wrong_rows.starts_with(&[start, start + 1, start + 2])
            || self.wrong_rows.ends_with(&[end - 3, end - 2, end - 1])
    }

    /// The rows are one block, from its first line on.
    fn is_unbroken(&self) -> bool {
        let (reading, pattern) = (self.reading(), &self.around.pattern);
        let goes_on_above = reading.rows.start.checked_sub(1).is_some_and(|above| {
            reading.role(above) == Role::Text
                && self.around.touches(above..above + 1)
                && pattern.could_be_row(&reading.lines[above])
        });
        !goes_on_above
            && !reading
                .row_lines()
                .iter()
                .skip(1)
                .any(|row| pattern.is_set_off(row))
    }
}

fn is_sound_row(around: &Surroundings, index: usize) -> bool {
    let line = &around.reading.lines[index];
    // A row may spell `WORDS` if the size line counts it, or if nothing follows.
    let may_spell_one =
        around.reading.agrees_with_size() || index + 1 == around.reading.lines.len();
    let is_heading =
        Role::of(line) == Role::Heading && (line.content.text.ends_with(':') || !may_spell_one);
    around.reading.columns.fit(line) && around.pattern.fits(line) && !is_heading && !line.is_junk()
}
