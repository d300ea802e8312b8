//! Which lines of a puzzle file are rows, and which are words. `docs/formats.md` states these rules.
//!
//! 1. The grid's core is the streak of lines of one shape and width that looks most like a grid.
//! 2. A size line extends the core to the rows that it counts, or ends it there.
//! 3. Without one, a line or two that touch the core are rows too.
//! 4. With a word list of its own, so is every line that is not clearly set off.
//! 5. What is left below the grid is words. What is left above is a title, or else the words.

use std::ops::Range;

use super::line::{Line, Shape};
use super::roles::{Role, Roles, SizeLine, is_title_case};
use super::unclear;
use crate::text::{Diagnostic, Slice};

/// How far ahead "most lines" are counted.
const LOOKAHEAD: usize = 64;

#[derive(Default)]
pub struct Regions<'a> {
    pub size: Option<SizeLine>,
    pub rows: Vec<Line<'a>>,
    pub words: Vec<Slice<'a>>,
    /// The one message for a layout that was not understood.
    pub unclear: Option<Diagnostic>,
}

struct Reader<'a, 'b> {
    lines: &'b [Line<'a>],
    roles: &'b [Role],
    size: Option<(usize, usize)>,
    has_own_list: bool,
}

impl<'a> Regions<'a> {
    pub fn find(lines: &[Line<'a>], has_own_list: bool) -> Self {
        let mut roles = Roles::new(lines);
        let mut regions = Regions {
            size: roles.size,
            ..Regions::default()
        };
        if let Some(at) = roles.second_size {
            regions.unclear = Some(unclear::second_grid(&lines[at]));
        }
        let lines = &lines[..roles.of.len()];
        let reader = Reader {
            lines,
            roles: &roles.of,
            size: roles.size.and_then(SizeLine::size),
            has_own_list,
        };
        let Some(core) = reader.core() else {
            return regions;
        };
        // A lone number above the grid is its size both ways.
        let above = core
            .start
            .checked_sub(1)
            .filter(|&above| roles.size.is_none() && roles.of[above] == Role::Count);
        if let Some((above, side)) =
            above.and_then(|above| Some((above, lines[above].content.number()?)))
        {
            roles.of[above] = Role::Size;
            regions.size = Some(SizeLine::Stated([side, side]));
        }
        let reader = Reader {
            lines,
            roles: &roles.of,
            size: roles.size.and_then(SizeLine::size),
            has_own_list,
        };
        let rows = reader.rows(core.clone());
        regions.unclear = regions.unclear.or_else(|| reader.unclear(&core, &rows));
        regions.rows = lines[rows.clone()]
            .iter()
            .zip(&roles.of[rows.clone()])
            .filter(|(_, role)| **role == Role::Text)
            .map(|(line, _)| *line)
            .collect();
        if regions.unclear.is_none() {
            let words = reader.words(rows);
            // A count on the size line is ignored when the words are in another file.
            let after_size = roles
                .after_size
                .filter(|rest| !words.is_empty() || rest.number().is_none());
            regions.words = after_size.into_iter().chain(words).collect();
        }
        regions
    }
}

impl<'a> Reader<'a, '_> {
    fn is_text(&self, at: usize) -> bool {
        self.roles.get(at) == Some(&Role::Text)
    }

    /// Whether a line could be a row of the grid that another starts.
    fn fits(&self, at: usize, first: &Line) -> bool {
        let Some(line) = self.lines.get(at).filter(|_| self.is_text(at)) else {
            return false;
        };
        match (first.shape, line.shape) {
            (Shape::Separated, Shape::Separated) => true,
            (Shape::Separated, shape) => {
                shape == Shape::Prose && line.width == first.width && line.width <= 4
            }
            (Shape::Solid, Shape::Prose) => line.gaps == 1 && line.has_width(first.width),
            _ => line.width == first.width,
        }
    }

    /// The lines from here to the next blank line, heading or count.
    fn block_from(&self, start: usize, most: usize) -> Range<usize> {
        let continues =
            |&at: &usize| self.is_text(at) && (at == start || !self.lines[at].follows_blank);
        start..start + (start..).take(most).take_while(continues).count()
    }

    fn is_double_spaced(&self, rows: &Range<usize>) -> bool {
        rows.len() > 1
            && self.lines[rows.start + 1].follows_blank
            && self.lines[rows.end - 1].follows_blank
    }

    /// Whether nothing sets a line off from the one above it. Among double-spaced rows, a blank does not.
    fn is_joined(&self, at: usize, rows: &Range<usize>) -> bool {
        at > 0
            && self.is_text(at - 1)
            && self.is_text(at)
            && (!self.lines[at].follows_blank || self.is_double_spaced(rows))
    }

    fn touches_above(&self, at: usize) -> bool {
        self.is_joined(at, &(0..0))
    }

    fn core(&self) -> Option<Range<usize>> {
        let (mut best, mut start) = (None, 0);
        while start < self.lines.len() {
            if self.is_text(start) {
                let streak = self.streak(start);
                let likeness = self.likeness(&streak);
                start = streak.end - 1;
                best = best
                    .filter(|&(known, _)| known >= likeness)
                    .or(Some((likeness, streak)));
            }
            start += 1;
        }
        best.map(|(_, streak)| streak)
    }

    /// Lines that fit the first. It steps over one that does not, and over a blank if most lines after it fit.
    fn streak(&self, start: usize) -> Range<usize> {
        let first = &self.lines[start];
        let mostly_fit = |lines: Range<usize>| {
            lines.clone().filter(|&at| self.fits(at, first)).count() * 2 >= lines.len().max(1)
        };
        let mut rows = start..start + 1;
        while self.is_text(rows.end) {
            let next = rows.end;
            let block = self.block_from(next, LOOKAHEAD);
            let is_airy = block.len() == 1 && (rows.len() == 1 || self.is_double_spaced(&rows));
            let ahead = if block.len() == 1 {
                next..self.lines.len().min(next + LOOKAHEAD)
            } else {
                block
            };
            let is_most = ahead.len() != 2 || ahead.clone().all(|at| self.fits(at, first));
            if self.lines[next].follows_blank && !is_airy && !(mostly_fit(ahead) && is_most) {
                break;
            }
            if self.fits(next, first) {
                rows.end += 1;
            } else if self.fits(next + 1, first) && (is_airy || !self.lines[next + 1].follows_blank)
            {
                rows.end += 2;
            } else {
                break;
            }
        }
        rows
    }

    /// Grids are large and roughly square, stand apart, and agree with the size line.
    fn likeness(&self, streak: &Range<usize>) -> u128 {
        let first = &self.lines[streak.start];
        let fitting = streak.clone().filter(|&at| self.fits(at, first)).count();
        let is_edge = |at: usize| !self.touches_above(at);
        let signs = [
            first.shape != Shape::Prose,
            first.shape != Shape::Prose,
            first.shape == Shape::Separated,
            (is_edge(streak.start) || is_edge(streak.start - 1))
                && (is_edge(streak.end) || is_edge(streak.end + 1)),
            self.size.is_some_and(|(rows, _)| rows == streak.len()),
            self.size
                .is_some_and(|(_, columns)| first.has_width(columns)),
            self.roles[streak.start.saturating_sub(2)..streak.start].contains(&Role::Size),
        ];
        let side = fitting.min(first.width) as u128;
        let width = first.width.min(4 * fitting) as u128;
        (side * side * width) << (2 * signs.into_iter().filter(|&sign| sign).count())
    }

    fn rows(&self, core: Range<usize>) -> Range<usize> {
        let first = &self.lines[core.start];
        let can_be_row = |at: usize| {
            let line = &self.lines[at];
            let is_near = line.width.abs_diff(first.width) <= 1;
            match (first.shape, line.shape) {
                (Shape::Separated, _) => {
                    line.shape == Shape::Separated || (line.width == 1 && first.width == 2)
                }
                (_, Shape::Prose) => is_near && line.gaps == 1,
                _ => {
                    is_near
                        || !is_title_case(line.content.text)
                        || is_title_case(first.content.text)
                }
            }
        };
        let above = (0..core.start)
            .rev()
            .take_while(|&at| self.is_joined(at + 1, &core) && can_be_row(at))
            .count();
        let is_counted = |at: usize| {
            self.size.is_some() && first.shape != Shape::Separated && !self.lines[at].is_word_list()
        };
        let below = (core.end..)
            .take_while(|&at| self.is_joined(at, &core) && (can_be_row(at) || is_counted(at)))
            .count();
        let rows = match self.size {
            Some(size) => self.counted_rows(&core, size, above, below),
            None => {
                let few = |count: usize| if count <= 2 { count } else { 0 };
                core.start - few(above)..core.end + few(below)
            }
        };
        if self.has_own_list {
            self.all_rows(rows.start.min(core.start - above)..rows.end, &core)
        } else {
            rows
        }
    }

    /// `above` and `below` count the lines beside the core that could be rows.
    fn counted_rows(
        &self,
        core: &Range<usize>,
        (rows, columns): (usize, usize),
        above: usize,
        below: usize,
    ) -> Range<usize> {
        let first = &self.lines[core.start];
        if core.len() == columns && first.has_width(rows) && rows != columns {
            return core.clone();
        }
        let Some(lacking) = rows.checked_sub(core.len()) else {
            let cut = core.start + rows.max(1);
            // One odd line is a slip in a row, unless it is far off or there is little else.
            let odd = below + (cut..core.end).filter(|&at| !self.fits(at, first)).count();
            let is_uneven = odd > 1
                || (odd == 1
                    && core.end - cut <= 3
                    && (below == 0
                        || self.lines[core.end].width.abs_diff(first.width) > 1
                        || first.width < 6));
            let is_set_off =
                cut < core.end && self.lines[cut].follows_blank && !self.is_double_spaced(core);
            return match first.shape {
                Shape::Separated => core.clone(),
                _ if above > 1 && below == 0 && !is_set_off => core.end - rows.max(1)..core.end,
                _ if is_set_off || is_uneven => core.start..cut,
                _ => core.start - usize::from(above == 1)..core.end + usize::from(below == 1),
            };
        };
        // More lines above than the size line has room for are the words, which came first.
        let up = if above <= lacking {
            above
        } else {
            lacking.saturating_sub(below)
        };
        core.start - up..core.end + below.min(lacking - up)
    }

    /// Only a heading, a count line or the file's only blank line sets words off.
    fn all_rows(&self, mut rows: Range<usize>, core: &Range<usize>) -> Range<usize> {
        let is_blank = |at: usize| {
            at > 0 && self.is_text(at - 1) && self.is_text(at) && self.lines[at].follows_blank
        };
        let has_one_blank = (0..self.lines.len()).filter(|&at| is_blank(at)).count() == 1;
        let continues = |at: usize| self.is_joined(at, core) || (is_blank(at) && !has_one_blank);
        rows.end += (rows.end..).take_while(|&at| continues(at)).count();
        let above = (0..rows.start)
            .rev()
            .take_while(|&at| continues(at + 1))
            .count();
        // A line or two that did not pass for rows are the title.
        rows.start -= if above > 2 { above } else { 0 };
        rows
    }

    fn unclear(&self, core: &Range<usize>, rows: &Range<usize>) -> Option<Diagnostic> {
        let start = core.start
            - (0..core.start)
                .rev()
                .take_while(|&at| self.is_joined(at + 1, core))
                .count();
        let outside = (0..self.lines.len()).filter(|at| !rows.contains(at) && self.is_text(*at));
        let has_no_guide = self.size.is_none() && self.lines[core.start].shape == Shape::Solid;
        let below = self.touches_above(rows.end).then_some(rows.end);
        let above = self.touches_above(rows.start).then(|| rows.start - 1);
        let touching = below.into_iter().chain(above).filter(|_| has_no_guide);
        unclear::spaces_for_holes(
            &self.lines[self.block_from(start, usize::MAX)],
            &self.lines[rows.clone()],
        )
        .or_else(|| unclear::separated_grid_among(outside.map(|at| &self.lines[at])))
        .or_else(|| unclear::rows_or_words(touching.map(|at| &self.lines[at])))
    }

    /// Whether a count or a heading such as `Words:` stands above a line.
    fn is_announced(&self, at: usize) -> bool {
        let Some(above) = at.checked_sub(1) else {
            return false;
        };
        let heading = self.lines[above].content.text;
        self.roles[above] == Role::Count
            || (self.roles[above] == Role::Heading
                && heading.ends_with(':')
                && heading.to_lowercase().contains("word"))
    }

    fn words(&self, rows: Range<usize>) -> Vec<Slice<'a>> {
        let texts = |part: Range<usize>| part.filter(|&at| self.is_text(at)).count();
        let below = rows.end..self.lines.len();
        let mut above = 0..rows.start;
        let is_list = above.clone().any(|at| {
            self.is_text(at)
                && (self.is_announced(at) || self.lines[at].is_word_list() && !self.has_own_list)
        });
        let has_words_elsewhere = texts(below.clone()) > 0;
        let is_title = if has_words_elsewhere {
            texts(above.clone()) <= 3
        } else {
            !is_list && texts(above.clone()) <= 1 + usize::from(self.has_own_list)
        };
        let stands_alone =
            || !self.is_text(1) || (self.lines[1].follows_blank && !self.lines[2].follows_blank);
        if texts(above.clone()) > 2
            && self.is_text(0)
            && stands_alone()
            && !self.lines[0].is_word_list()
        {
            above.start = 1;
        }
        let kept = above
            .filter(|&at| !is_title || self.roles[at] == Role::Count)
            .chain(below);
        let words: Vec<usize> = kept.filter(|&at| self.roles[at] != Role::Size).collect();
        let has_words = words.iter().any(|&at| self.is_text(at));
        words
            .into_iter()
            .filter(|_| has_words)
            .map(|at| self.lines[at].raw)
            .collect()
    }
}
