//! What a grid's rows are like, and so which other lines could be rows.

use super::line::{Break, Line, Shape, clusters};
use super::reading::Role;
use crate::wordsearch::heading::names_a_part;
use crate::wordsearch::tally::{commonest, most};

/// So many rows show what the others are like.
const SAMPLE: usize = 20;

pub struct Pattern {
    pub shape: Shape,
    pub width: usize,
    pub has_digits: bool,
    /// Its open cells are `-` or `+`.
    has_dashes: bool,
    has_small_letters: bool,
    is_title_case: bool,
    is_double_spaced: bool,
}

impl Pattern {
    pub fn of(rows: &[Line], width: usize) -> Pattern {
        let rows = &rows[..rows.len().min(SAMPLE)];
        let small = rows.iter().filter(|row| row.has_small_letters()).count();
        Pattern {
            shape: commonest(rows.iter().rev().map(|row| row.shape)).unwrap_or(Shape::Solid),
            width,
            has_digits: most(rows, Line::has_digit),
            has_dashes: rows
                .iter()
                .any(|row| row.width == width && row.content.text.contains(['-', '+'])),
            has_small_letters: small * 2 >= rows.len(),
            is_title_case: most(rows, Line::is_title_case),
            is_double_spaced: rows.len() > 2 && most(&rows[1..], |row| row.follows == Break::Blank),
        }
    }

    /// Separated cells are a row at any width, since no word is written so.
    pub fn fits(&self, line: &Line) -> bool {
        let has_width = line.width == self.width || line.shape == Shape::Separated;
        line.shape == self.shape && has_width && !self.is_title(line)
    }

    /// A row with a slip, as against a line in another shape or case.
    pub fn could_be_row(&self, line: &Line) -> bool {
        let is_near = line.width.abs_diff(self.width) <= 1;
        let is_other_case = line.has_small_letters() && !self.has_small_letters;
        let has_row_shape = match (self.shape, line.shape) {
            (Shape::Separated, Shape::Separated) => is_near || self.has_digits || !line.has_digit(),
            (Shape::Separated, Shape::Prose) => is_near && self.width <= 4,
            (Shape::Separated, Shape::Solid) => line.width == 1,
            (_, Shape::Solid) => !is_other_case && (is_near || !self.is_title(line)),
            // One stray separator.
            _ => is_near && !is_other_case && clusters(line.content.text) == line.width + 1,
        };
        if !has_row_shape {
            return false;
        }
        let text = line.content.text;
        match Role::of(line) {
            Role::Heading => is_near && !names_a_part(text),
            Role::Rule => is_near && (self.has_dashes || line.width == self.width),
            _ => self.has_digits || text.contains(|c: char| !c.is_ascii_digit() && c != ' '),
        }
    }

    /// Whether a line is parted from the one above it by more than the rows are.
    pub fn is_set_off(&self, line: &Line) -> bool {
        let between_rows = if self.is_double_spaced {
            Break::Blank
        } else {
            Break::None
        };
        line.follows > between_rows
    }

    fn is_title(&self, line: &Line) -> bool {
        !self.is_title_case && line.is_title_case()
    }
}
