//! Sets aside what stands around a list's entries in any form: a title, headings, prose and the count.

use super::bullet::Counting;
use super::line::{Line, Shape, lines};
use super::usual::Usual;
use crate::text::{Number, Slice, Span, limits};
use crate::wordsearch::skipped::Skipped;
use crate::wordsearch::wording::is_ascii_word;

/// So many lines from the top decide how a list is read.
const SAMPLE: usize = 200;
/// In bytes. A line may hold a whole list.
const LONGEST_SAMPLED_LINE: usize = 10_000;
/// The most lines that may stand above the first entry.
const LONGEST_LEAD: usize = 12;

pub enum Part<'a> {
    Entries(Line<'a>),
    Count,
    Skipped(Skipped),
}

/// A first line that could be a word as well as the title.
#[derive(Clone, Copy)]
pub struct Title<'a> {
    pub line: Line<'a>,
    pub is_unlike_entries: bool,
}

pub struct Outline<'a> {
    pub text: &'a str,
    regions: &'a [Span],
    pub counting: Counting,
    usual: Usual,
    /// The starts of the skipped lines above the first entry.
    lead: Vec<(usize, Skipped)>,
    pub count: Option<Number>,
    pub title: Option<Title<'a>>,
    pub is_title_an_entry: bool,
    /// The first lines of entries.
    pub sample: Vec<Line<'a>>,
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str, regions: &'a [Span]) -> Self {
        let top_with = |counting| -> Vec<Line> {
            let all = regions
                .iter()
                .flat_map(|&region| lines(text, region, counting));
            all.take(SAMPLE)
                .map(|line| line.start(LONGEST_SAMPLED_LINE))
                .collect()
        };
        let mut top = top_with(Counting::No);
        let counting = Counting::of(&top.iter().map(|line| line.text).collect::<Vec<Slice>>());
        if counting != Counting::No {
            top = top_with(counting);
        }
        let usual = Usual::of(&top);
        let mut outline = Outline {
            text,
            regions,
            counting,
            usual,
            lead: Vec::new(),
            count: None,
            title: None,
            is_title_an_entry: false,
            sample: Vec::new(),
        };
        outline.read_lead(&top);
        outline.sample = outline.with_entries(top.into_iter());
        outline
    }

    /// For a fix, which must reach past the sample.
    pub fn lines_of_entries(&self) -> Vec<Line<'a>> {
        self.with_entries(self.lines().take(limits::LIST_ENTRIES))
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let (text, counting) = (self.text, self.counting);
        self.regions
            .iter()
            .flat_map(move |&region| lines(text, region, counting))
    }

    pub fn part(&self, mut line: Line<'a>) -> Part<'a> {
        let start = line.text.start;
        if self.count.is_some_and(|count| count.span.start == start) {
            return Part::Count;
        }
        if let Some(&(_, skipped)) = self.lead.iter().find(|(own, _)| *own == start) {
            return Part::Skipped(skipped);
        }
        if is_ascii_word(line.text.text) && !self.usual.has_bullet {
            return Part::Entries(line);
        }
        if let Some(skipped) = self
            .usual
            .skipped_anywhere(&line)
            .or_else(|| self.usual.skipped_between(&line))
        {
            return Part::Skipped(skipped);
        }
        if let Some(rest) = self.usual.after_label(&line) {
            (line.text, line.padded) = (rest, rest);
        }
        Part::Entries(line)
    }

    pub fn take_title_as_entry(&mut self) {
        let start = self.title.map(|title| title.line.text.start);
        self.lead.retain(|&(own, _)| Some(own) != start);
        self.is_title_an_entry = true;
    }

    fn with_entries(&self, lines: impl Iterator<Item = Line<'a>>) -> Vec<Line<'a>> {
        let kept = lines.filter_map(|line| match self.part(line) {
            Part::Entries(line) => Some(line),
            Part::Count | Part::Skipped(_) => None,
        });
        kept.collect()
    }

    /// Takes lines from the top for as long as each is something other than an entry.
    fn read_lead(&mut self, top: &[Line<'a>]) {
        for (index, line) in top.iter().enumerate().take(LONGEST_LEAD) {
            let below = &top[index + 1..];
            if self.usual.skipped_anywhere(line).is_some() {
                continue;
            }
            if self.count.is_none()
                && let Some(count) = self.as_count(line, below)
            {
                // No word stands above the count.
                (self.count, self.title) = (Some(count), None);
                continue;
            }
            let skipped = self.usual.skipped_above(line, below);
            if skipped.is_none() && (index > 0 || !self.usual.may_be_title(line, below)) {
                return;
            }
            if self.lead.is_empty() && matches!(skipped, None | Some(Skipped::Title)) {
                self.title = Some(Title {
                    line: *line,
                    is_unlike_entries: skipped.is_some(),
                });
            }
            self.lead
                .push((line.text.start, skipped.unwrap_or(Skipped::Title)));
        }
    }

    /// In a list of numbers, the first is a count only if it is right. `1984` above a few words is a word.
    fn as_count(&self, line: &Line, below: &[Line]) -> Option<Number> {
        let count = line.text.without_comment().trim().number()?;
        let lines_below = || {
            self.lines()
                .filter(|other| other.text.start > line.text.start)
                .count()
        };
        let is_among_numbers = !below.is_empty()
            && below
                .iter()
                .take(3)
                .all(|line| line.text.number().is_some());
        let is_far =
            count.value >= 1000 && below.len() < SAMPLE / 2 && self.usual.shape != Shape::Parts;
        let is_word =
            line.has_bullet || is_far || (is_among_numbers && count.value != lines_below());
        (!is_word).then_some(count)
    }
}
