//! The layouts that cannot be read. Each gets one message, in place of an error on every line.

use super::line::{Line, Shape};
use super::roles::is_title_case;
use crate::text::{Code, Diagnostic};

pub const HOW_TO_SETTLE: &str =
    "If it is a title, start it with `#`; if it is a word, put a `Words:` line above the words";

/// Several short lines in the grid's block are indented or have gaps, or several of its rows have spaces.
pub fn spaces_for_holes(block: &[Line], rows: &[Line]) -> Option<Diagnostic> {
    let indent =
        |line: &Line| line.whole.text.len() - line.whole.text.trim_start_matches(' ').len();
    let least = block.iter().map(indent).min()?;
    let widest = block.iter().map(|line| line.width).max()?;
    let is_short = |line: &&Line| line.width < widest;
    let has_gap = |line: &Line| line.shape == Shape::Separated && line.content.text.contains("   ");
    let mut shaped = block
        .iter()
        .filter(is_short)
        .filter(|line| indent(line) > least || has_gap(line));
    let mut spaced = rows
        .iter()
        .filter(is_short)
        .filter(|line| line.shape == Shape::Prose && line.content.text.contains(' '));
    let message =
        "spaces seem to stand for holes here, which cannot be read; write `*` for each hole";
    shaped
        .nth(1)
        .or(spaced.nth(2))
        .map(|line| Diagnostic::new(Code::BadCell, line.whole.span(), message))
}

pub fn separated_grid_among<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> Option<Diagnostic> {
    let mut rows =
        lines.filter(|line| line.shape == Shape::Separated && line.width > 2 && !line.has_digit());
    rows.next()
        .filter(|_| rows.next().is_some())
        .map(second_grid)
}

pub fn second_grid(line: &Line) -> Diagnostic {
    let message =
        "a second grid seems to start here; a file holds one puzzle, so move it to its own";
    Diagnostic::new(Code::BadCell, line.content.span(), message)
}

/// These lines touch a grid that has no size line and no separators, and were not taken for rows.
pub fn rows_or_words<'a>(mut lines: impl Iterator<Item = &'a Line<'a>>) -> Option<Diagnostic> {
    let line =
        lines.find(|line| line.shape == Shape::Solid && !is_title_case(line.content.text))?;
    let message = format!(
        "this line and those beside it could be rows of the wrong length, a title or words. {HOW_TO_SETTLE}"
    );
    Some(Diagnostic::new(
        Code::RowLength,
        line.content.span(),
        message,
    ))
}
