//! A puzzle file's lines, without those that no reading takes for rows or words.

use super::line::{Break, Line, Shape};
use crate::text::{Diagnostic, Slice, Unread, is_comment, is_rule, limits, lines};
use crate::wordsearch::heading::names_the_answers;
use crate::wordsearch::skipped::Skipped;

#[derive(Default)]
pub struct Outline<'a> {
    pub lines: Vec<Line<'a>>,
    pub skipped: Vec<(Slice<'a>, Skipped)>,
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str) -> Result<Self, Diagnostic<Unread>> {
        let mut outline = Outline::default();
        let (mut follows, mut is_in_answers) = (Break::None, false);
        for raw in lines(text).filter(|&line| !is_comment(line)) {
            let Some(line) = Line::new(raw, follows) else {
                follows = follows.max(if follows == Break::None {
                    Break::Blank
                } else {
                    Break::Blanks
                });
                continue;
            };
            is_in_answers |= starts_the_answers(&line, &outline.lines);
            if is_in_answers {
                outline.skipped.push((raw.trim(), Skipped::Answers));
            } else if is_table_rule(raw.text) {
                outline.skipped.push((raw.trim(), Skipped::Rule));
            } else if is_rule(line.content.text) && !could_be_open_cells(line.content.text) {
                outline.skipped.push((raw.trim(), Skipped::Rule));
                follows = Break::Rule;
            } else {
                outline.lines.push(line);
                follows = Break::None;
            }
            if outline.lines.len() + outline.skipped.len()
                > limits::GRID_SIDE + limits::LIST_ENTRIES
            {
                return Err(Diagnostic::new(Unread::TooManyLines, raw.span()));
            }
        }
        Ok(outline)
    }
}

/// Among words, `solution:` may be one whose hint is still to be typed.
fn starts_the_answers(line: &Line, above: &[Line]) -> bool {
    let [_, .., before_last, last] = above else {
        return false;
    };
    let text = line.content.text;
    let label = text
        .strip_suffix(':')
        .or(text.contains(' ').then_some(text));
    let follows_rows = || {
        let is_like_the_last = |line: &Line| line.width == last.width && line.shape != Shape::Prose;
        is_like_the_last(before_last)
            && is_like_the_last(last)
            && text.starts_with(char::is_uppercase)
    };
    label.is_some_and(names_the_answers) && (line.follows != Break::None || follows_rows())
}

/// It runs between the rows, and sets nothing off.
fn is_table_rule(raw: &str) -> bool {
    let line = raw.trim();
    let is_drawn = |c: char| matches!(c, '\u{2500}'..='\u{257f}') && c != '│';
    is_rule(line)
        && (line.contains("|-")
            || line.contains("| --")
            || line.contains(":-")
            || line.contains(is_drawn)
            || (line.starts_with('+') && line.contains("+-")))
}

/// `-` and `+` are open cells too, so a reading decides on such a line. One `=` is a slip in it.
fn could_be_open_cells(rule: &str) -> bool {
    rule.starts_with(['-', '+', '=', ':']) && rule.matches('=').count() < 2
}
