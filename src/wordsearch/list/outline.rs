//! What stands around a list's entries, in any form: a title, headings, prose and the count.

use super::bullet::{Counting, after_bullet};
use super::columns::Header;
use super::forms::points;
use super::split::{Mark, columns, cut, is_padding, without_comment};
use crate::text::{Number, Slice, Span, is_comment, lines_in};
use crate::wordsearch::heading::{
    is_bare_heading, is_blank_to_fill, is_field_name, is_like_a_title, is_rule, names_a_list,
    names_a_part,
};
use crate::wordsearch::skipped::Skipped;
use crate::wordsearch::spelling::bracketed_length;
use crate::wordsearch::tally::{commonest, most};
use crate::wordsearch::wording::{Case, ends_a_sentence, is_ascii_word, is_prose, is_sentence};

/// So many lines from the top decide how a list is read.
const SAMPLE: usize = 200;
/// The most lines that may stand above the first entry.
const LONGEST_LEAD: usize = 12;

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Without its bullet, and without padding.
    pub text: Slice<'a>,
    /// With its padding, which in a table is empty fields.
    pub padded: Slice<'a>,
    /// The file's text, up to the end of this part of the list.
    pub source: &'a str,
    has_bullet: bool,
    pub follows: Break,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Break {
    None,
    Blank,
    /// The rule under a Markdown table's header.
    TableRule,
}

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
    text: &'a str,
    regions: &'a [Span],
    pub counting: Counting,
    usual: Usual,
    /// The starts of the skipped lines above the first entry.
    lead: Vec<(usize, Skipped)>,
    pub count: Option<Number>,
    pub title: Option<Title<'a>>,
    /// The first lines of entries.
    pub sample: Vec<Line<'a>>,
}

/// What most lines are like.
#[derive(Default)]
struct Usual {
    shape: Shape,
    case: Case,
    has_bullet: bool,
    follows_blank: bool,
    has_colon: bool,
    is_sentence: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Shape {
    #[default]
    OneWord,
    Words,
    /// It has a separator, or numbers.
    Parts,
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str, regions: &'a [Span]) -> Self {
        let mut outline = Outline {
            text,
            regions,
            counting: Counting::No,
            usual: Usual::default(),
            lead: Vec::new(),
            count: None,
            title: None,
            sample: Vec::new(),
        };
        let mut top: Vec<Line> = outline.lines().take(SAMPLE).collect();
        let texts: Vec<Slice> = top.iter().map(|line| line.text).collect();
        outline.counting = Counting::of(&texts);
        if outline.counting != Counting::No {
            top = outline.lines().take(SAMPLE).collect();
        }
        outline.usual = Usual::of(&top);
        outline.read_lead(&top);
        let entries = top.into_iter().filter_map(|line| match outline.part(line) {
            Part::Entries(line) => Some(line),
            Part::Count | Part::Skipped(_) => None,
        });
        outline.sample = entries.collect();
        outline
    }

    pub fn lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let (text, counting) = (self.text, self.counting);
        self.regions.iter().flat_map(move |&region| {
            let mut follows = Break::None;
            lines_in(text, region).filter_map(move |raw| {
                let mut line = Line {
                    text: raw,
                    padded: raw,
                    source: &text[..region.end],
                    has_bullet: false,
                    follows,
                };
                if raw.is_empty() || !is_ascii_word(raw.text) {
                    if is_comment(raw) {
                        return None;
                    }
                    line.text = raw.trim_by(is_padding);
                    if line
                        .text
                        .text
                        .chars()
                        .all(|c| matches!(c, '|' | '"') || is_padding(c))
                    {
                        follows = Break::Blank;
                        return None;
                    }
                    if let Some(rest) = after_bullet(line.text, counting) {
                        (line.text, line.has_bullet) = (rest, true);
                        line.padded = raw.after(rest.start - raw.start);
                    }
                }
                follows = if line.is_table_rule() {
                    Break::TableRule
                } else {
                    Break::None
                };
                Some(line)
            })
        })
    }

    pub fn part(&self, mut line: Line<'a>) -> Part<'a> {
        if self
            .count
            .is_some_and(|count| count.span.start == line.text.start)
        {
            return Part::Count;
        }
        if let Some(&(_, skipped)) = self
            .lead
            .iter()
            .find(|(start, _)| *start == line.text.start)
        {
            return Part::Skipped(skipped);
        }
        if is_ascii_word(line.text.text) && !self.usual.has_bullet {
            return Part::Entries(line);
        }
        if let Some(skipped) = self
            .skipped_anywhere(line)
            .or_else(|| self.skipped_between(line))
        {
            return Part::Skipped(skipped);
        }
        if let Some(rest) = self.after_label(line) {
            (line.text, line.padded) = (rest, rest);
        }
        Part::Entries(line)
    }

    pub fn take_title_as_entry(&mut self) {
        let start = self.title.map(|title| title.line.text.start);
        self.lead.retain(|&(own, _)| Some(own) != start);
    }

    /// Takes lines from the top for as long as each is something other than an entry.
    fn read_lead(&mut self, top: &[Line<'a>]) {
        for (index, &line) in top.iter().enumerate().take(LONGEST_LEAD) {
            let below = &top[index + 1..];
            if self.skipped_anywhere(line).is_some() {
                continue;
            }
            if let Some(count) = self.as_count(line, below).filter(|_| self.count.is_none()) {
                (self.count, self.title) = (Some(count), None);
                continue;
            }
            let is_first = self.lead.is_empty();
            let skipped = self.skipped_above(line, below);
            let may_be_title = index == 0 && self.may_be_title(line, below);
            if skipped.is_none() && !may_be_title {
                return;
            }
            self.lead
                .push((line.text.start, skipped.unwrap_or(Skipped::Title)));
            if is_first && matches!(skipped, None | Some(Skipped::Title)) {
                self.title = Some(Title {
                    line,
                    is_unlike_entries: skipped.is_some(),
                });
            }
        }
    }

    /// In a list of numbers, the first is a count only if it is right. `1984` above a few words is a word.
    fn as_count(&self, line: Line, below: &[Line]) -> Option<Number> {
        let count = line.text.without_comment().trim().number()?;
        let rest = || {
            self.lines()
                .filter(|other| other.text.start > line.text.start)
                .count()
        };
        let is_among_numbers = !below.is_empty()
            && below
                .iter()
                .take(3)
                .all(|line| line.text.number().is_some());
        let is_scored = below
            .first()
            .is_some_and(|next| points::complete(next.text).is_some());
        let is_far = count.value >= 1000
            && !is_scored
            && below.len() < SAMPLE / 2
            && self.usual.shape != Shape::Parts;
        let is_word = line.has_bullet || is_far || (is_among_numbers && count.value != rest());
        (!is_word).then_some(count)
    }

    /// In a list of `WORD: hint`, a bare `WORD:` is a half-typed entry.
    fn skipped_anywhere(&self, line: Line) -> Option<Skipped> {
        let text = line.text.text;
        if is_rule(text) {
            return Some(Skipped::Rule);
        }
        let label = text.trim_end_matches('*').strip_suffix([':', '：'])?;
        let is_heading =
            !label.contains([':', '\t', '=']) && (!self.usual.has_colon || names_a_part(label));
        // `cat,a pet that says:` is a row.
        let is_row = self.usual.shape == Shape::Parts
            && label.contains([',', ';', '|'])
            && !label.contains(", ");
        (is_heading && !is_row).then_some(Skipped::Heading)
    }

    /// A title or remark above the entries is unlike them, in itself or in how it is set off.
    fn skipped_above(&self, line: Line, below: &[Line]) -> Option<Skipped> {
        let text = line.text.text;
        let next = below.first()?;
        if line.has_bullet || self.after_label(line).is_some() || line.is_header_row(below) {
            return None;
        }
        if is_bare_heading(text)
            && (text.contains(' ')
                || text.eq_ignore_ascii_case("words")
                || text.eq_ignore_ascii_case("wordlist"))
        {
            return Some(Skipped::Heading);
        }
        if line.names_two_columns() {
            return Some(Skipped::HeaderRow);
        }
        let is_set_off = self.is_set_off(below);
        let differs = self.differs(line);
        if self.is_field(line) || (self.is_remark(line) && (differs || is_set_off)) {
            return Some(Skipped::Prose);
        }
        let has_capital = Case::of_first_word(text) != Case::Small;
        let is_hinted_too = line.shape() == Shape::Parts && self.usual.shape == Shape::Parts;
        let is_title = (is_rule(next.text.text) && !next.is_table_rule())
            || (line.shape() != Shape::Parts && next.is_header_row(&below[1..]))
            || (is_like_a_title(text) && (differs || is_set_off))
            || (is_bare_heading(text) && differs)
            || (is_set_off && differs && has_capital && !is_hinted_too)
            || (is_set_off
                && self.usual.has_bullet
                && (has_capital || next.follows == Break::Blank));
        is_title.then_some(Skipped::Title)
    }

    /// A first line that stands apart or names a list, but is just like the entries.
    fn may_be_title(&self, line: Line, below: &[Line]) -> bool {
        let stands_apart = matches!(below, [next, after, ..] if next.follows == Break::Blank && after.follows == Break::None);
        let is_plain = line.shape() != Shape::Parts
            && (line.shape(), self.usual.shape) != (Shape::Words, Shape::Words);
        let is_other_case = Case::of_first_word(line.text.text) != self.usual.case;
        let is_apart = stands_apart && !self.usual.follows_blank && (is_plain || is_other_case);
        let names_list =
            below.len() > 1 && is_bare_heading(line.text.text) && names_a_list(line.text.text);
        !line.has_bullet && !line.is_header_row(below) && (is_apart || names_list)
    }

    /// A heading or remark among the entries, or below them.
    fn skipped_between(&self, line: Line) -> Option<Skipped> {
        let text = line.text.text;
        let follows_blank = line.follows == Break::Blank;
        if line.has_bullet || !(follows_blank || self.usual.has_bullet) {
            return None;
        }
        let stands_out = self.differs(line) || self.usual.has_bullet;
        let lacks_bullet = self.usual.has_bullet && line.shape() != Shape::Parts;
        if stands_out && self.is_remark(line) {
            Some(Skipped::Prose)
        } else if follows_blank
            && stands_out
            && line.shape() != Shape::Parts
            && is_like_a_title(text)
        {
            Some(Skipped::Heading)
        } else if lacks_bullet && follows_blank && Case::of_first_word(text) != Case::Small {
            Some(Skipped::Heading)
        } else if lacks_bullet && line.shape() == Shape::Words && self.usual.shape == Shape::Parts {
            // The rest of a hint that was wrapped.
            Some(Skipped::Prose)
        } else {
            None
        }
    }

    /// Whether a line or two further down, something ends the lead.
    fn is_set_off(&self, below: &[Line]) -> bool {
        below.iter().take(2).enumerate().any(|(index, &next)| {
            let ends_lead = (next.follows == Break::Blank && !self.usual.follows_blank)
                || (next.has_bullet && self.usual.has_bullet)
                || self.skipped_anywhere(next).is_some()
                || (index == 0
                    && next
                        .text
                        .number()
                        .is_some_and(|count| count.value + 1 == below.len()));
            ends_lead
                && below.len() > index + 1
                && (index == 0 || self.differs(below[0]) && below[0].shape() != Shape::OneWord)
        })
    }

    fn differs(&self, line: Line) -> bool {
        line.shape() != self.usual.shape || Case::of_first_word(line.text.text) != self.usual.case
    }

    /// A sentence, a link, a note in brackets, or a field such as `Name: ____`.
    fn is_remark(&self, line: Line) -> bool {
        let text = line.text.text;
        let hinted = cut(line.text).filter(|cut| cut.mark != Mark::Comma || !text.contains(", "));

        let is_prose = hinted.is_none() && !self.usual.is_sentence && is_prose(text);
        self.is_field(line)
            || is_prose
            || is_blank_to_fill(text)
            || text.starts_with("http") && text.contains("://")
            || bracketed_length(text) == Some(text.len())
    }

    /// `Title: Pond life`, in a list whose entries have no colons.
    fn is_field(&self, line: Line) -> bool {
        let label = line.text.text.split_once(':').map(|(label, _)| label);
        !self.usual.has_colon && label.is_some_and(is_field_name)
    }

    /// The words of `Words: cat, dog`.
    fn after_label(&self, line: Line<'a>) -> Option<Slice<'a>> {
        if self.usual.has_colon || line.has_bullet {
            return None;
        }
        let colon = memchr::memchr(b':', line.text.text.as_bytes())?;
        let (label, rest) = (line.text.before(colon), line.text.after(colon + 1).trim());
        let is_plural = !label.text.eq_ignore_ascii_case("word");
        (is_bare_heading(label.text) && names_a_list(label.text) && is_plural && !rest.is_empty())
            .then_some(rest)
    }
}

impl Usual {
    /// The first line is left out, since it is the likeliest to be something else.
    fn of(top: &[Line]) -> Usual {
        let is_entry = |line: &&Line| !is_rule(line.text.text) && !line.text.text.ends_with(':');
        let mut entries: Vec<&Line> = top.iter().filter(is_entry).collect();
        let short = entries
            .iter()
            .filter(|line| line.has_bullet || !is_prose(line.text.text));
        let has_bullet = entries.iter().filter(|line| line.has_bullet).count() > 1
            && most(short, |line| line.has_bullet);
        entries.retain(|line| line.has_bullet || !has_bullet);
        let all = || entries.iter();
        let lines = || entries[usize::from(entries.len() > 1)..].iter().rev();
        let gives_hint = |line: &Line| {
            let label = line
                .text
                .text
                .split_once([':', '：'])
                .map(|(label, _)| label);
            label.is_some_and(|label| !is_bare_heading(label) && !is_field_name(label))
        };
        let with_colon = all().filter(|line| gives_hint(line)).count();
        Usual {
            shape: commonest(lines().map(|line| line.shape())).unwrap_or_default(),
            case: commonest(lines().map(|line| Case::of_first_word(line.text.text)))
                .unwrap_or_default(),
            has_bullet,
            follows_blank: lines().count() > 1
                && most(lines(), |line| line.follows == Break::Blank),
            has_colon: with_colon * 2 >= top.len() && top.len() > 1,
            is_sentence: most(lines(), |line| {
                ends_a_sentence(line.text.text) || is_sentence(line.text.text)
            }),
        }
    }
}

impl Line<'_> {
    fn shape(&self) -> Shape {
        if is_ascii_word(self.text.text) {
            Shape::OneWord
        } else if cut(self.text).is_some()
            || self.text.text.contains('|')
            || points::complete(self.text).is_some()
        {
            Shape::Parts
        } else if without_comment(self.text).text.contains(' ') {
            Shape::Words
        } else {
            Shape::OneWord
        }
    }

    fn is_table_rule(&self) -> bool {
        self.text.text.starts_with(['|', '-', ':', '+'])
            && self.text.text.contains('|')
            && is_rule(self.text.text)
    }

    /// A table's header, which the table's parser reads.
    fn is_header_row(&self, below: &[Line]) -> bool {
        let fields: Vec<Slice> = columns(self.text).take(50).collect();
        below.first().is_some_and(Line::is_table_rule)
            || Header::by_names(&fields) >= Header::Likely
            || Header::by_names(&self.names()) == Header::Certain
    }

    /// The line's fields, if each is one word.
    pub fn names(&self) -> Vec<Slice<'_>> {
        self.text
            .tokens(|c| is_padding(c) || c == '|')
            .take(50)
            .collect()
    }

    /// `English - Spanish`
    fn names_two_columns(&self) -> bool {
        let is_capitalised = Case::of_first_word(self.text.text) != Case::Small;
        cut(self.text).is_some_and(|cut| {
            is_capitalised
                && cut.mark == Mark::Hint
                && Header::by_names(&[cut.head, cut.tail]) >= Header::Likely
        })
    }
}
