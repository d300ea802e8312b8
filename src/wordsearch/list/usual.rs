//! What most of a list's lines are like, and so which lines are something other than entries.

use super::columns::Header;
use super::line::{Break, Line, Shape};
use super::split::{Mark, columns, cut};
use crate::text::{Slice, is_rule};
use crate::wordsearch::heading::{
    ends_in_a_list_name, heads_a_list, is_bare_heading, is_blank_to_fill, is_field_name,
    is_like_a_title, is_plain_heading, names_a_list, names_a_part,
};
use crate::wordsearch::skipped::Skipped;
use crate::wordsearch::spelling::bracketed_length;
use crate::wordsearch::tally::{commonest, most};
use crate::wordsearch::wording::{
    Case, ends_a_sentence, ends_in_a_name, is_prose, is_sentence, words,
};

pub struct Usual {
    pub shape: Shape,
    pub has_bullet: bool,
    case: Case,
    follows_blank: bool,
    /// Its hints follow colons, so a colon marks no heading or label.
    has_colon: bool,
    is_sentence: bool,
}

impl Usual {
    pub fn of(top: &[Line]) -> Usual {
        let is_entry = |line: &&Line| {
            let text = line.text.text;
            !is_rule(text) && !text.ends_with(':') && !text.starts_with('©')
        };
        let mut lines: Vec<&Line> = top.iter().filter(is_entry).collect();
        let has_colon = have_colons(&lines, top.len());
        let mut without_prose = lines.clone();
        without_prose.retain(|line| {
            line.has_bullet || !is_prose(line.text.text) || line.shape() == Shape::OneWord
        });
        if without_prose.len() * 2 >= lines.len() {
            lines = without_prose;
        }
        let bullets = lines.iter().filter(|line| line.has_bullet).count();
        let has_bullet = bullets > 1 && bullets * 2 > lines.len();
        lines.retain(|line| line.has_bullet || !has_bullet);
        // The higher a line stands, the likelier it is something else. So the first has no vote, and the last wins a tie.
        let voters = || lines[usize::from(lines.len() > 1)..].iter().rev();
        Usual {
            shape: commonest(voters().map(|line| line.shape())).unwrap_or_default(),
            has_bullet,
            case: commonest(voters().map(|line| line.case())).unwrap_or_default(),
            follows_blank: voters().count() > 1
                && most(voters(), |line| line.follows == Break::Blank),
            has_colon,
            is_sentence: most(voters(), |line| {
                ends_a_sentence(line.text.text) || is_sentence(line.text.text)
            }),
        }
    }

    /// A rule, a copyright line, or a heading with its colon. In a list of `WORD: hint`, a bare `WORD:` is a
    /// half-typed entry.
    pub fn skipped_anywhere(&self, line: &Line) -> Option<Skipped> {
        let text = line.text.text;
        if is_rule(text) {
            return Some(Skipped::Rule);
        }
        if text.starts_with('©') {
            return Some(Skipped::Prose);
        }
        let label = text.trim_end_matches('*').strip_suffix([':', '：'])?;
        let is_heading =
            !label.contains([':', '\t', '=']) && (!self.has_colon || names_a_part(label));
        // `cat,a pet that says:`
        let is_row =
            self.shape == Shape::Parts && label.contains([',', ';', '|']) && !label.contains(", ");
        (is_heading && !is_row).then_some(Skipped::Heading)
    }

    /// A line above the entries that is unlike them, in itself or in how it is set off.
    pub fn skipped_above(&self, line: &Line, below: &[Line]) -> Option<Skipped> {
        if below.is_empty()
            || line.has_bullet
            || self.after_label(line).is_some()
            || is_header_row(line, below)
        {
            None
        } else if is_plain_heading(line.text.text) {
            Some(Skipped::Heading)
        } else if names_two_columns(line) {
            Some(Skipped::HeaderRow)
        } else if self.is_field(line)
            || (self.is_remark(line) && (self.differs(line) || self.is_set_off(below)))
        {
            Some(Skipped::Prose)
        } else {
            self.is_title(line, below).then_some(Skipped::Title)
        }
    }

    /// A first line that stands apart or names a list, but is just like the entries.
    pub fn may_be_title(&self, line: &Line, below: &[Line]) -> bool {
        let [next, after, ..] = below else {
            return false;
        };
        let stands_apart =
            next.follows == Break::Blank && after.follows == Break::None && !self.follows_blank;
        let has_hint = line.shape() == Shape::Parts
            || (line.shape(), self.shape) == (Shape::Words, Shape::Words);
        let could_be = (stands_apart && (!has_hint || line.case() != self.case))
            || heads_a_list(line.text.text);
        could_be && !line.has_bullet && !is_header_row(line, below)
    }

    /// A heading or remark among the entries or below them, which follows a blank line or lacks their bullet.
    pub fn skipped_between(&self, line: &Line) -> Option<Skipped> {
        let follows_blank = line.follows == Break::Blank;
        if line.has_bullet || !(self.has_bullet || (follows_blank && self.differs(line))) {
            return None;
        }
        let is_heading =
            is_like_a_title(line.text.text) || (self.has_bullet && line.case() != Case::Small);
        let is_rest_of_hint =
            self.has_bullet && (line.shape(), self.shape) == (Shape::Words, Shape::Parts);
        if self.is_remark(line) {
            Some(Skipped::Prose)
        } else if follows_blank && is_heading && line.shape() != Shape::Parts {
            Some(Skipped::Heading)
        } else {
            (is_rest_of_hint || (follows_blank && self.is_aside(line))).then_some(Skipped::Prose)
        }
    }

    /// Several words that lack what marks the entries: their bullet, or in `Share this page` their hint.
    fn is_aside(&self, line: &Line) -> bool {
        let text = line.text.text;
        let is_like_a_sentence = text.split_whitespace().nth(2).is_some()
            && line.case() == Case::Capitalised
            && !ends_in_a_name(text);
        line.shape() == Shape::Words
            && !self.follows_blank
            && (self.has_bullet || (self.shape == Shape::Parts && is_like_a_sentence))
    }

    /// The words of `Words: cat, dog`, or of `Look for these words: cat, dog, hen`.
    pub fn after_label<'a>(&self, line: &Line<'a>) -> Option<Slice<'a>> {
        if self.has_colon || self.has_bullet || line.has_bullet {
            return None;
        }
        let colon = memchr::memchr(b':', line.text.text.as_bytes())?;
        let rest = line.text.after(colon + 1).trim();
        let label = &line.text.text[..colon];
        let introduces_words = ends_in_a_list_name(label) && columns(rest).nth(2).is_some();
        ((is_list_label(label) || introduces_words) && !rest.is_empty()).then_some(rest)
    }

    fn is_title(&self, line: &Line, below: &[Line]) -> bool {
        let (text, next) = (line.text.text, &below[0]);
        let is_underlined = is_rule(next.text.text) && !next.is_table_rule();
        let heads_table = match line.shape() {
            Shape::Parts => groups_columns(line, next),
            Shape::OneWord | Shape::Words => is_header_row(next, &below[1..]),
        };
        if is_underlined || heads_table {
            return true;
        }
        if !self.is_set_off(below) {
            // `Word Processor` and `Power Grid` are phrases.
            let is_phrase = words(text).count() == 2
                && !text.contains(|c: char| c.is_ascii_digit())
                && !ends_in_a_list_name(text);
            return self.differs(line)
                && ((is_like_a_title(text) && !is_phrase) || is_bare_heading(text));
        }
        let is_hinted_too = (line.shape(), self.shape) == (Shape::Parts, Shape::Parts);
        let is_unlike = self.has_bullet || (self.differs(line) && !is_hinted_too);
        is_like_a_title(text) || (is_unlike && line.case() != Case::Small)
    }

    /// Whether a blank line, a heading, the count or the first bullet comes next, or after a second line of title.
    fn is_set_off(&self, below: &[Line]) -> bool {
        let starts_list = |line: &Line| {
            (line.follows == Break::Blank && !self.follows_blank)
                || (line.has_bullet && self.has_bullet)
                || self.skipped_anywhere(line).is_some()
        };
        let [next, after, rest @ ..] = below else {
            return false;
        };
        let is_count = next
            .text
            .number()
            .is_some_and(|count| count.value == below.len() - 1);
        let is_subtitle = self.differs(next) && next.shape() != Shape::OneWord;
        starts_list(next) || is_count || (is_subtitle && starts_list(after) && !rest.is_empty())
    }

    fn differs(&self, line: &Line) -> bool {
        line.shape() != self.shape || line.case() != self.case
    }

    /// A sentence, a link, a note in brackets, or a field.
    fn is_remark(&self, line: &Line) -> bool {
        let text = line.text.text;
        let has_hint =
            cut(line.text).is_some_and(|cut| cut.mark != Mark::Comma || !text.contains(", "));
        let is_link = text.starts_with("http") && text.contains("://");
        (is_prose(text) && !has_hint && !self.is_sentence)
            || is_link
            || bracketed_length(text) == Some(text.len())
            || self.is_field(line)
    }

    /// `Title: Pond life`, `Name: ____`, or Excel's `sep=;`.
    fn is_field(&self, line: &Line) -> bool {
        let text = line.text.text;
        (!self.has_colon && line.label().is_some_and(is_field_name))
            || is_blank_to_fill(text)
            || text == "sep="
    }
}

/// `Name: …` tells about the file, unless it is one of a list of such lines.
fn have_colons(lines: &[&Line], total: usize) -> bool {
    let labels: Vec<&str> = lines
        .iter()
        .filter_map(|line| line.label())
        .filter(|label| !is_list_label(label))
        .collect();
    let words = labels.iter().filter(|label| !is_field_name(label)).count();
    total > 1 && (words * 2 >= total || labels.len() == total)
}

/// `Words to find`, but not `word`, which may be listed with its hint.
fn is_list_label(label: &str) -> bool {
    label == "Find"
        || (is_bare_heading(label) && names_a_list(label) && !label.eq_ignore_ascii_case("word"))
}

/// A table's header, which the table's parser reads.
fn is_header_row(line: &Line, below: &[Line]) -> bool {
    let fields: Vec<Slice> = columns(line.text).take(50).collect();
    below.first().is_some_and(Line::is_table_rule)
        || Header::by_names(&fields) >= Header::Likely
        || Header::by_names(&line.names()) == Header::Certain
}

/// `Vocabulary,,Book` above `Word,Hint,Page`: a name that spans several columns fills only the first.
fn groups_columns(line: &Line, next: &Line) -> bool {
    let header = next.names();
    let filled = columns(line.text).filter(|field| !field.is_empty());
    Header::by_names(&header) == Header::Certain && filled.take(50).count() < header.len()
}

/// `English - Spanish`
fn names_two_columns(line: &Line) -> bool {
    let pair = cut(line.text).filter(|cut| cut.mark == Mark::Hint);
    line.case() != Case::Small
        && pair.is_some_and(|cut| Header::by_names(&[cut.head, cut.tail]) >= Header::Likely)
}
