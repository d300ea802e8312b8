//! The lines of a puzzle file that are neither rows nor words: sizes, counts, headings and rules.

use super::line::{Line, Shape};
use crate::text::{Number, Slice, Span};
use crate::wordsearch::heading::{is_bare_heading, is_rule, names_a_part};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A row, a word or a title.
    Text,
    Size,
    Count,
    Heading,
}

#[derive(Clone, Copy, Debug)]
pub enum SizeLine {
    /// For a lone number, both are that number.
    Stated([Number; 2]),
    HalfTyped(Span),
}

impl SizeLine {
    pub fn span(self) -> Span {
        match self {
            SizeLine::Stated([rows, columns]) => rows.span.through(columns.span),
            SizeLine::HalfTyped(span) => span,
        }
    }

    pub fn size(self) -> Option<(usize, usize)> {
        match self {
            SizeLine::Stated([rows, columns]) => Some((rows.value, columns.value)),
            SizeLine::HalfTyped(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Roles<'a> {
    pub of: Vec<Role>,
    pub size: Option<SizeLine>,
    /// The count or the words that follow the size on its line.
    pub after_size: Option<Slice<'a>>,
    /// A second size line, where another puzzle starts.
    pub second_size: Option<usize>,
}

impl<'a> Roles<'a> {
    pub fn new(lines: &[Line<'a>]) -> Self {
        let mut roles = Roles::default();
        while let Some(line) = lines.get(roles.of.len()) {
            let at = roles.of.len();
            if roles.size.is_none() && roles.read_size(lines, at) {
                continue;
            }
            if at + 1 < lines.len() && size_at(lines, at).is_some_and(|(_, rest)| rest.is_empty()) {
                roles.second_size = Some(at);
                break;
            }
            roles.of.push(match line.content.number() {
                Some(_) if !is_row_of_digits(lines, at) => Role::Count,
                _ if is_heading(lines, at) => Role::Heading,
                _ => Role::Text,
            });
        }
        roles
    }

    fn read_size(&mut self, lines: &[Line<'a>], at: usize) -> bool {
        let line = &lines[at];
        let (size, taken) = if let Some((size, rest)) = size_at(lines, at) {
            self.after_size = Some(rest).filter(|rest| !rest.is_empty());
            (SizeLine::Stated(size), 1)
        } else if let Some(size) = size_on_two_lines(lines, at) {
            (SizeLine::Stated(size), 2)
        } else if at == 0 && is_half_typed_size(lines) {
            (SizeLine::HalfTyped(line.content.span()), 1)
        } else {
            return false;
        };
        self.size = Some(size);
        self.of.extend(std::iter::repeat_n(Role::Size, taken));
        true
    }
}

/// In a grid of digits, a row can look like a size line. Then it is one only if it describes the next line.
fn size_at<'a>(lines: &[Line<'a>], at: usize) -> Option<([Number; 2], Slice<'a>)> {
    let (size @ [rows, columns], rest) = lines[at].size()?;
    let describes = |line: &Line| line.has_width(columns.value);
    let is_like = |other: &Line| other.shape == lines[at].shape && other.width == lines[at].width;
    let looks_like_row = neighbours(lines, at).any(|other| is_like(other) && other.has_digit());
    let is_exact = at == 0 && lines.get(1).is_some_and(describes) && lines.len() > rows.value;
    let has_fitting_rest = rest.is_empty()
        || rest.number().is_some()
        || (lines[at].shape == Shape::Prose && lines.get(at + 1).is_some_and(describes));
    let is_inside_grid = at > 0 && is_like(&lines[at - 1]) && lines.get(at + 1).is_none_or(is_like);
    (has_fitting_rest && !is_inside_grid && (is_exact || !looks_like_row)).then_some((size, rest))
}

/// One number to a line, near the top, unless the lines around them show that they are rows of digits.
fn size_on_two_lines(lines: &[Line], at: usize) -> Option<[Number; 2]> {
    let number = |at: usize| lines.get(at)?.content.number();
    let (rows, columns) = (number(at)?, number(at + 1)?);
    let is_at_top =
        at == 0 || (at < 3 && (!lines[at - 1].has_digit() || lines[at - 1].shape == Shape::Prose));
    let width = lines[at].width.max(lines[at + 1].width);
    let is_count_next =
        number(at + 2).is_some() && lines.get(at + 3).is_some_and(|next| !next.has_digit());
    let are_rows = lines
        .get(at + 2)
        .is_some_and(|next| next.width == width && next.width != columns.value);
    (is_at_top && (!are_rows || (is_count_next && width < 3))).then_some([rows, columns])
}

/// `15x`, or `15 1a`.
fn is_half_typed_size(lines: &[Line]) -> bool {
    let text = lines[0].content.text;
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let strays = lines[0].width.saturating_sub(digits);
    let is_like_next = lines.get(1).is_some_and(|next| {
        next.has_digit() || (next.shape == lines[0].shape && next.width == lines[0].width)
    });
    (1..=8).contains(&digits)
        && (strays == 1 || (strays == 2 && digits > 1 && text.contains(['x', 'X', '×'])))
        && strays <= digits
        && !is_like_next
}

fn is_row_of_digits(lines: &[Line], at: usize) -> bool {
    let width = lines[at].width;
    let is_like = |other: &&Line| other.shape == Shape::Solid && !other.follows_blank;
    neighbours(lines, at).any(|other| {
        other.shape == Shape::Solid && other.width == width && (width > 2 || other.has_digit())
    }) || (at > 0
        && neighbours(lines, at)
            .filter(is_like)
            .any(|other| other.width > 2 && other.content.number().is_some()))
}

fn is_heading(lines: &[Line], at: usize) -> bool {
    let line = &lines[at];
    let text = line.content.text;
    // A slip at the end of a row does not make it a heading.
    let is_like_row = |width: usize| {
        neighbours(lines, at).any(|other| {
            other.shape == line.shape && other.width == width && line.shape != Shape::Prose
        })
    };
    if let Some(label) = text.strip_suffix(':') {
        return names_a_part(label) || !(is_like_row(line.width) || is_like_row(line.width - 1));
    }
    let is_ruled = |at: usize| {
        let Some(rule) = lines.get(at).filter(|rule| is_rule(rule.content.text)) else {
            return false;
        };
        // `-` is also an open cell, so a rule as wide as the lines around it is a row.
        let as_wide = |other: &Line| {
            other.width.abs_diff(rule.width) <= 1
                && (other.shape == Shape::Separated) == (rule.shape == Shape::Separated)
        };
        let follows_title =
            at == 1 && (lines[0].shape == Shape::Prose || is_title_case(lines[0].content.text));
        let is_table = rule.whole.text.contains("|-")
            || rule.whole.text.contains("+-") && rule.whole.text.trim().starts_with('+');
        let starts_grid =
            lines[at + 1..].iter().take(2).all(as_wide) && (at + 1 < lines.len() || at < 2);
        let is_in_grid = at > 1 && as_wide(&lines[at - 1]) && lines[at - 1].shape != Shape::Prose;
        rule.content.text.matches('=').count() > 1
            || follows_title
            || is_table
            || !(is_in_grid || starts_grid)
    };
    let is_underlined = is_ruled(at + 1)
        && at
            .checked_sub(1)
            .is_none_or(|above| line.follows_blank || is_ruled(above));
    let is_above_capitals = at == 0
        && is_title_case(text)
        && lines.len() > 1
        && lines[1..].iter().take(2).all(is_capitals);
    let is_named = is_bare_heading(text) && (line.follows_blank || !is_like_row(line.width));
    is_ruled(at)
        || (is_underlined && line.shape != Shape::Separated)
        || is_above_capitals
        || is_named
}

pub fn is_title_case(text: &str) -> bool {
    text.starts_with(char::is_uppercase) && text.chars().filter(|c| c.is_lowercase()).count() > 2
}

fn is_capitals(line: &Line) -> bool {
    line.content.text.matches(char::is_lowercase).count() * 3 < line.width
}

fn neighbours<'a, 'b>(lines: &'a [Line<'b>], at: usize) -> impl Iterator<Item = &'a Line<'b>> {
    [at.wrapping_sub(1), at + 1]
        .into_iter()
        .filter_map(|other| lines.get(other))
}
