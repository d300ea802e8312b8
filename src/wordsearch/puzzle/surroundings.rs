//! The lines around a possible grid, in blocks: which of them are words or titles, and which look like rows.

use std::cell::OnceCell;
use std::ops::Range;

use super::line::{Break, Line, Shape};
use super::pattern::Pattern;
use super::reading::{Reading, Role};
use crate::text::Size;
use crate::wordsearch::heading::{heads_a_list, names_a_list, names_a_part};
use crate::wordsearch::solve::find;
use crate::wordsearch::tally::{commonest, most};
use crate::wordsearch::{Cell, Folding, Grid, Level};

/// A larger grid is not searched to tell its rows from words, which would be far shorter than they are.
const MOST_CELLS_TO_SEARCH: usize = 200 * 200;
/// So many of a block's words are looked for in the grid.
const MOST_WORDS_TO_SEARCH: usize = 32;

/// Where a puzzle's words are expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListPlace {
    /// A word list of the puzzle's name has entries.
    Partner,
    Unknown,
}

/// What every reading of a file is tried against.
pub struct Context<'a> {
    pub text: &'a str,
    /// The lines that are looked at.
    pub sample: Range<usize>,
    pub list_place: ListPlace,
    pub folding: Folding,
}

pub struct Surroundings<'l, 'a> {
    pub reading: Reading<'l, 'a>,
    pub pattern: Pattern,
    pub context: &'l Context<'a>,
    grid: OnceCell<Grid>,
}

impl<'l, 'a> Surroundings<'l, 'a> {
    pub fn new(reading: Reading<'l, 'a>, context: &'l Context<'a>) -> Self {
        let pattern = Pattern::of(reading.row_lines(), reading.columns.width);
        Surroundings {
            reading,
            pattern,
            context,
            grid: OnceCell::new(),
        }
    }

    /// The runs of text outside the grid, and each other line on its own.
    pub fn blocks(&self) -> impl Iterator<Item = Range<usize>> {
        let (rows, sample) = (&self.reading.rows, &self.context.sample);
        let goes_on = |index: &usize| {
            self.is_text(*index) && !self.pattern.is_set_off(&self.reading.lines[*index])
        };
        [sample.start..rows.start, rows.end..sample.end]
            .into_iter()
            .flat_map(move |mut rest| {
                std::iter::from_fn(move || {
                    let start = rest.next()?;
                    if self.is_text(start) {
                        rest.start += rest.clone().take_while(goes_on).count();
                    }
                    Some(start..rest.start)
                })
            })
    }

    /// The lines of a block that no word list has, and those that look like rows unless they are shown to be words.
    pub fn unexplained_in(&self, block: Range<usize>) -> Vec<usize> {
        let (lines, rows) = (self.reading.lines, &self.reading.rows);
        if !self.is_text(block.start) {
            let heads_the_rows =
                block.end == rows.start && heads_a_list(lines[block.start].content.text);
            return if heads_the_rows {
                block.collect()
            } else {
                Vec::new()
            };
        }
        let is_touching = self.touches(block.clone());
        let expects_rows = self.context.list_place == ListPlace::Partner && block.start >= rows.end;
        let is_words = if self.is_announced(block.start)
            && (!is_touching || self.reading.agrees_with_size())
        {
            true
        } else if is_touching {
            !expects_rows && self.are_words_beside_rows(&lines[block.clone()])
        } else {
            (!expects_rows || self.has_one_break()) && self.are_words_apart(block.clone())
        };
        let is_like_row = |line: &Line| {
            if is_touching {
                self.pattern.could_be_row(line)
            } else {
                line.shape == self.pattern.shape
            }
        };
        let is_unexplained = |&index: &usize| {
            lines[index].is_no_word() || (!is_words && (expects_rows || is_like_row(&lines[index])))
        };
        block.filter(is_unexplained).collect()
    }

    /// Whether nothing parts some lines from the grid.
    pub fn touches(&self, block: Range<usize>) -> bool {
        let (rows, lines) = (&self.reading.rows, self.reading.lines);
        let is_joined = |index: usize| {
            lines
                .get(index)
                .is_some_and(|line| !self.pattern.is_set_off(line))
        };
        (block.start == rows.end && is_joined(rows.end))
            || (block.end == rows.start && is_joined(rows.start))
    }

    /// Whether a count stands above a line, or a heading that does not name the grid, or a rule below the grid.
    pub fn is_announced(&self, index: usize) -> bool {
        let (lines, rows) = (self.reading.lines, &self.reading.rows);
        if index >= rows.end && lines[index].follows == Break::Rule {
            return true;
        }
        if index == 0 || index == rows.end || self.is_text(index - 1) {
            return false;
        }
        let above = lines[index - 1].content.text;
        match self.reading.role(index - 1) {
            Role::Count => true,
            Role::Heading => names_a_list(above) || !names_a_part(above),
            Role::Rule => index > rows.end,
            Role::Text | Role::Sizing | Role::ColumnNumbers(_) => false,
        }
    }

    /// Whether the grid holds at least half of some words. Those of two letters are there by chance.
    pub fn holds_most<'w>(&self, words: impl Iterator<Item = &'w str>) -> bool {
        let (reading, folding) = (&self.reading, self.context.folding);
        let mut words: Vec<Vec<Cell>> = words
            .take(MOST_WORDS_TO_SEARCH)
            .map(|word| folding.letters(word))
            .collect();
        words.retain(|word| word.len() > 2);
        words.sort();
        words.dedup();
        if words.is_empty() || reading.rows.len() * reading.columns.width > MOST_CELLS_TO_SEARCH {
            return false;
        }
        let grid = self.grid.get_or_init(|| {
            reading
                .grid(self.context.text)
                .map(|cell| folding.fold(cell))
        });
        let found = find(grid, words.iter().map(Vec::as_slice), Level::ALL);
        found.iter().filter(|found| found.run.is_some()).count() * 2 >= words.len()
    }

    /// A line that could be a row counts as text, unless its other role is borne out.
    fn is_text(&self, index: usize) -> bool {
        let (lines, pattern) = (self.reading.lines, &self.pattern);
        let line = &lines[index];
        match self.reading.role(index) {
            Role::Text => true,
            Role::ColumnNumbers(_) => false,
            Role::Sizing => {
                pattern.has_digits && pattern.could_be_row(line) && !self.reading.agrees_with_size()
            }
            Role::Count => {
                pattern.has_digits && (pattern.fits(line) || self.touches(index..index + 1))
            }
            Role::Heading => {
                pattern.could_be_row(line) || (pattern.fits(line) && index + 1 == lines.len())
            }
            Role::Rule => {
                let underlines_title = index == 1 && !pattern.could_be_row(&lines[0]);
                pattern.could_be_row(line) && !underlines_title
            }
        }
    }

    /// For lines that touch the grid. Those within the rows that a size line counts are never words.
    fn are_words_beside_rows(&self, lines: &[Line]) -> bool {
        let (reading, pattern) = (&self.reading, &self.pattern);
        let like_rows = lines.iter().filter(|line| pattern.could_be_row(line));
        let are_held = || self.holds_most(like_rows.clone().map(|line| line.content.text));
        if reading.agrees_with_size() {
            // A lone line that is one cell off is a slip in a wide grid, but may be a word beside a narrow one.
            let slack = usize::from(lines.len() == 1 && pattern.width > 5);
            let is_uneven = |line: &Line| {
                line.width.abs_diff(pattern.width) > slack || !pattern.could_be_row(line)
            };
            return lines.iter().any(is_uneven) || are_held();
        }
        let swapped = Size::new(pattern.width, reading.rows.len());
        let is_counted = reading
            .stated_size()
            .is_some_and(|size| size.rows > reading.rows.len() && size != swapped);
        !is_counted && like_rows.clone().nth(1).is_some() && are_held()
    }

    /// For a block that is set off: whether it is something other than more rows, or another grid.
    fn are_words_apart(&self, block: Range<usize>) -> bool {
        let (reading, pattern) = (&self.reading, &self.pattern);
        if reading.agrees_with_size() || pattern.shape == Shape::Separated {
            return true;
        }
        let lines = &reading.lines[block];
        let usual = commonest(lines.iter().map(|line| line.width)).unwrap_or(0);
        let is_even = most(lines, |line| {
            line.width == usual && line.shape == pattern.shape && pattern.could_be_row(line)
        });
        let (height, width) = (reading.rows.len(), pattern.width);
        let is_as_wide = match lines.len() {
            // A square grid lacks no row.
            1 => {
                (usual == width && height != width)
                    || (usual.abs_diff(width) <= 1 && height + 1 == width)
            }
            2 => usual == width,
            _ => usual >= width,
        };
        let has_open_cells = |line: &Line| line.content.text.contains(['.', '_', '*', '?']);
        let belong_in_grid = || {
            most(reading.row_lines(), has_open_cells)
                || self.holds_most(lines.iter().map(|line| line.content.text))
        };
        !is_even || !is_as_wide || (!lines.iter().any(has_open_cells) && belong_in_grid())
    }

    /// Beside a list of its own, a puzzle has words below a blank line only if that is its only one.
    fn has_one_break(&self) -> bool {
        let below = &self.reading.lines[self.reading.rows.start..self.context.sample.end];
        below
            .iter()
            .skip(1)
            .filter(|line| self.pattern.is_set_off(line))
            .count()
            == 1
    }
}
