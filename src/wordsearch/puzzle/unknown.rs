//! The puzzle files that cannot be read. Each gets one message, in place of an error on every line.

use std::ops::Range;

use super::candidates::MARGIN;
use super::line::{Break, Line, Shape, clusters, is_between_cells};
use super::reading::Reading;
use super::size;
use super::trial::Trial;
use crate::text::foreign::{TABLE_OF_NUMBERS, is_mostly_unexplained, unknown_layout};
use crate::text::{Diagnostic, Unread, base_chars};
use crate::wordsearch::tally::most;

pub const ADVICE: &str = "write the size and then a row to a line, as in `2 3`, `CAT`, `DOG`, with any words below a `Words:` line";
/// A second grid is looked for so many lines below the first.
const FURTHEST_GRID: usize = 1000;
/// So many lines of one length in a row are no chance, whatever follows them.
const LONG_RUN: usize = 7;

pub enum Unclear {
    /// The file is a puzzle, in a layout that cannot be read.
    Grid(Diagnostic<Unread>),
    Other(Diagnostic<Unread>),
}

impl Unclear {
    pub fn diagnostic(self) -> Diagnostic<Unread> {
        let (Unclear::Grid(only) | Unclear::Other(only)) = self;
        only
    }
}

impl From<Diagnostic<Unread>> for Unclear {
    fn from(only: Diagnostic<Unread>) -> Unclear {
        Unclear::Other(only)
    }
}

/// Why even the best reading will not do.
pub fn layout(best: &Trial) -> Option<Unclear> {
    let reading @ Reading { lines, rows, .. } = best.reading();
    if lines.len() > 2
        && most(lines.iter().take(MARGIN), has_numbers)
        && most(reading.row_lines(), has_numbers)
    {
        return Some(unknown_layout(lines[0].content.span(), TABLE_OF_NUMBERS, ADVICE).into());
    }
    if let Some(line) = spaces_for_holes(best) {
        let looks_like = "a grid with spaces for holes";
        return Some(Unclear::Grid(unknown_layout(
            line.whole.span(),
            looks_like,
            "write `*` for each hole",
        )));
    }
    if let Some(line) = lines
        .iter()
        .take(MARGIN)
        .filter(|line| ends_in_a_word(line))
        .nth(1)
    {
        let looks_like = "a grid with its words beside it";
        return Some(Unclear::Grid(unknown_layout(
            line.content.span(),
            looks_like,
            "move the words below the grid",
        )));
    }
    if let Some(line) = second_grid(best).or_else(|| second_grid_in_rows(best)) {
        let advice = "move the one that starts here to a file of its own or, if it is the solution, head it `Answers:`";
        return Some(Unclear::Grid(unknown_layout(
            line.content.span(),
            "several puzzles in one file",
            advice,
        )));
    }
    let unexplained = || best.wrong_rows.iter().chain(&best.left_out);
    let is_counted = reading
        .stated_size()
        .is_some_and(|size| size.rows == rows.len());
    if is_counted || !is_mostly_unexplained(unexplained().count(), best.around.context.sample.len())
    {
        return None;
    }
    let first = &lines[*unexplained().min()?];
    let looks_like = if first.is_junk() {
        "a picture, or a grid of other things than letters"
    } else {
        "a word list or other text, with no grid"
    };
    Some(unknown_layout(first.content.span(), looks_like, ADVICE).into())
}

/// Numbers of several digits, and no letters.
fn has_numbers(line: &Line) -> bool {
    line.shape != Shape::Solid
        && !line.content.text.contains(char::is_alphabetic)
        && line.words().next().is_some()
}

/// `C A T X   CAT`
fn ends_in_a_word(line: &Line) -> bool {
    let is_word = |word: &str| base_chars(word).count() > 2 && line.content.text.ends_with(word);
    let starts_with_cells = line
        .content
        .tokens(is_between_cells)
        .take(3)
        .all(|cell| clusters(cell.text) == 1);
    line.shape == Shape::Separated && starts_with_cells && line.words().last().is_some_and(is_word)
}

/// Several short lines in the grid's block are indented or have gaps.
fn spaces_for_holes<'l, 'a>(best: &Trial<'l, 'a>) -> Option<&'l Line<'a>> {
    let Reading { lines, rows, .. } = best.reading();
    if best.wrong_rows.len() + best.left_out.len() < 2 || rows.is_empty() {
        return None;
    }
    let is_joined = |line: &&Line| line.follows == Break::None;
    let above = lines[1..=rows.start]
        .iter()
        .rev()
        .take_while(is_joined)
        .count();
    let below = lines[rows.end..].iter().take_while(is_joined).count();
    let block = &lines[rows.start - above..rows.end + below];
    let indent =
        |line: &Line| line.whole.text.len() - line.whole.text.trim_start_matches(' ').len();
    let least = block.iter().map(indent).min()?;
    let widest = block.iter().map(|line| line.width).max()?;
    let has_gap = |line: &Line| match line.shape {
        Shape::Separated => line.content.text.contains("   "),
        Shape::Solid | Shape::Prose => line.has_strays_for(widest) && !line.has_small_letters(),
    };
    let is_shaped = |line: &&Line| line.width < widest && (indent(line) > least || has_gap(line));
    block.iter().filter(is_shaped).nth(1)
}

/// Lines of one width that follow a second size line, or that are neither rows nor words.
fn second_grid<'l, 'a>(best: &Trial<'l, 'a>) -> Option<&'l Line<'a>> {
    let Reading { lines, rows, .. } = best.reading();
    let have_width = |range: Range<usize>, width: usize| {
        lines.get(range).is_some_and(|rows| {
            rows.iter()
                .all(|row| row.width == width && !row.has_digit())
        })
    };
    let is_size_of_grid = |&index: &usize| {
        let size = size::on_one_line(&lines[index]).map(|line| line.size);
        size.is_some_and(|size| {
            size.rows.value > 1 && have_width(index + 1..index + 3, size.columns.value)
        })
    };
    let starts_other_rows = |&&index: &&usize| {
        let line = &lines[index];
        let mut block = index..index + if line.shape == Shape::Separated { 2 } else { 4 };
        // In a long list, a few words in a row have one length by chance. Rows start after a break or a title.
        let is_after_word =
            index > 0 && lines[index - 1].shape == Shape::Solid && line.shape == Shape::Solid;
        let is_apart = line.follows != Break::None || (index != rows.end && !is_after_word);
        let below = lines[index + 1..].iter().take(LONG_RUN);
        let mut group =
            below.take_while(|next| next.follows == Break::None && next.shape == line.shape);
        let is_even = line.shape != Shape::Solid || group.all(|next| next.width == line.width);
        line.width > 2
            && is_apart
            && is_even
            && have_width(block.clone(), line.width)
            && block.all(|index| best.left_out.binary_search(&index).is_ok())
    };
    let second_size = (0..lines.len().min(rows.end + FURTHEST_GRID))
        .filter(is_size_of_grid)
        .nth(1);
    let other_rows = || {
        best.left_out
            .iter()
            .find(starts_other_rows)
            .map(|&index| index.max(rows.start))
    };
    lines.get(second_size.or_else(other_rows)?)
}

/// Grids of one width pass for a single tall one, with a break in it: after a square, or beside a line of words.
fn second_grid_in_rows<'l, 'a>(best: &Trial<'l, 'a>) -> Option<&'l Line<'a>> {
    let (reading, pattern) = (best.reading(), &best.around.pattern);
    let (rows, width) = (reading.row_lines(), pattern.width);
    if reading
        .stated_size()
        .is_some_and(|size| size.rows == rows.len())
    {
        return None;
    }
    let is_between =
        |index: usize| !pattern.could_be_row(&rows[index]) && rows[index].width.abs_diff(width) > 1;
    let starts_grid = |&index: &usize| {
        let is_second_square = width > 4 && index == width && rows.len() == 2 * width;
        pattern.is_set_off(&rows[index])
            && (is_second_square || is_between(index - 1) || is_between(index))
    };
    (2..rows.len().saturating_sub(1))
        .find(starts_grid)
        .map(|index| &rows[index])
}
