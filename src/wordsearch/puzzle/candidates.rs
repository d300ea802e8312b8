//! The readings that are worth trying on a puzzle file.

use std::cmp::Reverse;
use std::ops::Range;

use super::line::{Break, Line, Shape};
use super::numbering::Numbering;
use super::pattern::Pattern;
use super::reading::{Reading, Role};
use super::size::{self, SizeOption};
use super::surroundings::ListPlace;

/// So many lines around a possible grid are looked at.
pub const MARGIN: usize = 64;
const MOST_STREAKS: usize = 3;
/// From each end of a possible grid, so many places are tried where it could start or end.
const MOST_CUTS: usize = 3;

/// A row that is off by more cells may be something else.
const LONGEST_SLIP: usize = 2;

/// A size line and just the rows that it counts, which is taken at once. Some of them may have slips.
pub fn written_form<'l, 'a>(lines: &'l [Line<'a>]) -> Option<Reading<'l, 'a>> {
    let (first, rows) = lines.split_first()?;
    let stated = size::on_one_line(first)?;
    let size = stated.size.size();
    if stated.rest.is_some() || rows.len() != size.rows {
        return None;
    }
    let is_whole = |row: &Line| row.width == size.columns;
    let is_near = |row: &Line| {
        row.width.abs_diff(size.columns) <= LONGEST_SLIP
            && row.shape == rows[0].shape
            && row.follows == Break::None
            && Role::of(row) == Role::Text
    };
    let is_written =
        rows.iter().all(is_whole) || (rows.iter().any(is_whole) && rows.iter().all(is_near));
    is_written.then(|| Reading::new(lines, 1..lines.len(), &size::options(lines, 0)))
}

pub struct Candidates<'l, 'a> {
    pub readings: Vec<Reading<'l, 'a>>,
    /// The lines that can tell them apart.
    pub sample: Range<usize>,
}

/// `unlabelled` has the same lines without rows' numbers.
pub fn candidates<'l, 'a>(
    lines: &'l [Line<'a>],
    unlabelled: Option<&'l [Line<'a>]>,
    list_place: ListPlace,
) -> Candidates<'l, 'a> {
    let mut streaks: Vec<Streak> = [Some(lines), unlabelled]
        .into_iter()
        .flatten()
        .flat_map(Streak::likeliest)
        .collect();
    let greatest = streaks.iter().map(Streak::bulk).max().unwrap_or(0);
    let most_cells = streaks.iter().map(Streak::cells).max().unwrap_or(0);
    let is_narrow_grid = |streak: &Streak| streak.alike >= 3 && streak.cells() * 3 >= most_cells;
    streaks.retain(|streak| {
        streak.bulk() * 4 >= greatest || is_narrow_grid(streak) || streak.is_surely_rows()
    });
    let start = streaks
        .iter()
        .map(|streak| streak.range.start)
        .min()
        .unwrap_or(0);
    let end = streaks
        .iter()
        .map(|streak| streak.range.end)
        .max()
        .unwrap_or(0);
    let sample = start.saturating_sub(MARGIN)..lines.len().min(end + MARGIN);
    let near = (0..sample.start.min(3)).chain(sample.clone());
    let sizes: Vec<SizeOption> = near
        .flat_map(|index| size::options(lines, index))
        .take(12)
        .collect();
    let mut readings = Vec::new();
    for streak in streaks {
        for rows in streak.ranges(&sizes, list_place) {
            let mut reading = Reading::new(streak.lines, rows, &sizes);
            reading.row_numbering = Numbering::of_rows(reading.row_lines());
            let is_labelled = !std::ptr::eq(streak.lines, lines);
            if reading.row_numbering.is_some() == is_labelled && !readings.contains(&reading) {
                readings.push(reading);
            }
        }
    }
    if readings.is_empty() {
        readings.push(Reading::new(lines, lines.len()..lines.len(), &sizes));
    }
    Candidates { readings, sample }
}

/// Lines that are alike in shape and width. It steps over blank lines, and over single lines that are not alike.
struct Streak<'l, 'a> {
    lines: &'l [Line<'a>],
    range: Range<usize>,
    alike: usize,
    width: usize,
}

impl<'l, 'a> Streak<'l, 'a> {
    fn likeliest(lines: &'l [Line<'a>]) -> Vec<Self> {
        let mut best: Vec<Streak> = Vec::new();
        let mut start = 0;
        while start < lines.len() {
            let streak = Streak::starting_at(lines, start);
            // A line that was stepped over may start a streak of its own.
            start = if streak.alike > 2 {
                streak.range.end
            } else {
                start + 1
            };
            if streak.alike > 1 || streak.could_stand_alone() {
                let place = best.partition_point(|other| other.rank() >= streak.rank());
                best.insert(place, streak);
                best.truncate(MOST_STREAKS);
            }
        }
        best
    }

    fn starting_at(lines: &'l [Line<'a>], start: usize) -> Self {
        let first = &lines[start];
        let is_alike = |index: &usize| {
            lines.get(*index).is_some_and(|line| {
                line.shape == first.shape
                    && (line.width == first.width || line.shape == Shape::Separated)
            })
        };
        let mut streak = Streak {
            lines,
            range: start..start + 1,
            alike: 1,
            width: first.width,
        };
        while let Some(next) = (streak.range.end..streak.range.end + 2).find(is_alike) {
            streak.range.end = next + 1;
            streak.alike += 1;
            streak.width = streak.width.max(lines[next].width);
        }
        streak
    }

    /// One line is a grid of one row, unless it is a size line or a heading.
    fn could_stand_alone(&self) -> bool {
        let (index, line) = (self.range.start, &self.lines[self.range.start]);
        let follows_size = index > 0 && size::on_one_line(&self.lines[index - 1]).is_some();
        let is_size = !size::options(self.lines, index).is_empty();
        index < MARGIN && (follows_size || !is_size) && !matches!(Role::of(line), Role::Heading)
    }

    fn cells(&self) -> usize {
        self.alike * self.width
    }

    /// Grids are large, and roughly square.
    fn bulk(&self) -> usize {
        let side = self.alike.min(self.width);
        let bulk = side * side * self.width.min(4 * self.alike);
        if self.lines[self.range.start].shape == Shape::Prose {
            bulk.div_ceil(16)
        } else {
            bulk
        }
    }

    /// However small, it looks like no list, or stands where the rows belong.
    fn is_surely_rows(&self) -> bool {
        let first = &self.lines[self.range.start];
        let above = self
            .range
            .start
            .checked_sub(1)
            .map(|index| &self.lines[index]);
        let stated = above
            .and_then(size::on_one_line)
            .map(|line| line.size.columns.value);
        (self.alike > 1 && (first.shape == Shape::Separated || first.is_begun()))
            || stated == Some(self.width)
    }

    fn rank(&self) -> (bool, usize) {
        (self.is_surely_rows(), self.bulk())
    }

    /// The rows of each reading that has part of this streak, the longest first.
    fn ranges(&self, sizes: &[SizeOption], list_place: ListPlace) -> Vec<Range<usize>> {
        let pattern = Pattern::of(&self.lines[self.range.clone()], self.width);
        let widest = self.with_neighbours(&pattern, list_place);
        let cuts = self.cuts(widest.clone(), &pattern);
        let stated = sizes
            .iter()
            .filter_map(|size| size.line.size())
            .map(|size| size.rows);
        let heights: Vec<usize> = stated.take(2).chain([self.width]).collect();
        let mut ranges = Vec::new();
        for &cut in &cuts {
            ranges.extend(cuts.iter().map(|&end| cut..end));
            for &height in &heights {
                ranges.push(cut..cut.saturating_add(height));
                ranges.push(cut.saturating_sub(height)..cut);
            }
        }
        ranges.retain(|rows| {
            let is_within =
                !rows.is_empty() && widest.start <= rows.start && rows.end <= widest.end;
            let alike = || {
                self.lines[rows.clone()]
                    .iter()
                    .filter(|line| pattern.fits(line))
                    .count()
            };
            is_within && alike() * 2 >= self.alike.min(rows.len())
        });
        ranges.sort_by_key(|rows| (Reverse(rows.len()), rows.start));
        ranges.dedup();
        ranges
    }

    /// With the lines beside it that could be rows of the wrong length.
    fn with_neighbours(&self, pattern: &Pattern, list_place: ListPlace) -> Range<usize> {
        let is_row = |index: &usize| pattern.could_be_row(&self.lines[*index]);
        let is_joined = |index: usize| !pattern.is_set_off(&self.lines[index]);
        let above = (0..self.range.start).rev().take(MARGIN);
        let above = above
            .take_while(|index| {
                is_row(index) && (is_joined(index + 1) || *index + 1 == self.range.start)
            })
            .count();
        let below = (self.range.end..self.lines.len()).take_while(|&index| {
            let is_text = || Role::of(&self.lines[index]) == Role::Text;
            (is_row(&index) && (is_joined(index) || index == self.range.end))
                || (list_place == ListPlace::Partner && is_text())
        });
        self.range.start - above..self.range.end + below.take(4 * MARGIN).count()
    }

    /// The places where a grid could start or end.
    fn cuts(&self, widest: Range<usize>, pattern: &Pattern) -> Vec<usize> {
        let stands_out = |line: &Line| {
            Role::of(line) != Role::Text
                || !pattern.fits(line)
                || line.has_digit()
                || Numbering::of_columns(line).is_some()
        };
        let is_cut = |&index: &usize| {
            let (above, below) = (&self.lines[index - 1], &self.lines[index]);
            pattern.is_set_off(below)
                || (stands_out(above) != stands_out(below))
                || (index == widest.start + 1 && stands_out(above))
        };
        let inner = widest.start + 1..widest.end;
        let first = inner.clone().take(MARGIN).filter(is_cut).take(MOST_CUTS);
        let last = inner
            .clone()
            .rev()
            .take(MARGIN)
            .filter(is_cut)
            .take(MOST_CUTS);
        let breaks = inner.filter(|&index| {
            self.lines[index].follows != Break::None && pattern.is_set_off(&self.lines[index])
        });
        let ends = [widest.start, self.range.start, self.range.end, widest.end];
        let mut cuts: Vec<usize> = first
            .chain(last)
            .chain(breaks.take(MOST_CUTS))
            .chain(ends)
            .collect();
        cuts.sort_unstable();
        cuts.dedup();
        cuts
    }
}
