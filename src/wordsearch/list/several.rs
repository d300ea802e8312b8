//! Doubts about entries that may each be several words, whichever form the list has.

use super::entry::Entry;
use super::line::Line;
use super::outline::Outline;
use super::reading::{Form, Reading};
use super::split::columns;
use super::trial::attempt;
use crate::text::{Edit, Slice, Span, newline, quoted};
use crate::wordsearch::wording::{Case, is_sentence};
use crate::wordsearch::{Choice, Doubt, Matter};

const CONJUNCTIONS: [&str; 5] = ["and", "und", "et", "y", "e"];

pub fn doubt(reading: &Reading, outline: &Outline) -> Option<Doubt> {
    let sample = &outline.sample;
    let is_plain = matches!(reading.form, Form::Phrases | Form::Bank(_));
    if !is_plain || !sample.iter().any(|line| line.text.text.contains(", ")) {
        return None;
    }
    let entries = attempt(reading.clone(), sample, &[]).reading.entries;
    let suspicion = groups(&entries, reading, outline).or_else(|| last_two(&entries, sample))?;
    let as_read = Choice::by_settings(suspicion.title_as_read, reading.settings());
    Some(Doubt {
        matter: suspicion.matter,
        span: suspicion.span,
        choices: vec![as_read, suspicion.as_several],
    })
}

/// A doubt, but for the settings that would keep the list as it is read.
struct Suspicion {
    span: Span,
    matter: Matter,
    title_as_read: String,
    as_several: Choice,
}

/// `Fruit: apple, pear, plum`, where every line is like that.
fn groups(entries: &[Entry], reading: &Reading, outline: &Outline) -> Option<Suspicion> {
    let is_group = |entry: &Entry| {
        let is_short = |part: Slice| part.text.split(' ').nth(2).is_none();
        let is_list = |hint: Slice| {
            columns(hint).nth(2).is_some() && columns(hint).all(is_short) && !is_sentence(hint.text)
        };
        Case::of_first_word(entry.word.text) != Case::Small && entry.hint.is_some_and(is_list)
    };
    if !entries.iter().all(is_group) {
        return None;
    }
    let (first, line_end) = (entries.first()?, newline(outline.sample[0].source));
    let (label, words) = (quoted(first.word.text), quoted(first.hint?.text));
    let matter = Matter::Heading {
        label: first.word.text.into(),
        words: first.hint?.text.into(),
    };
    let as_heading = |entry: &Entry| {
        let joint = Span::new(entry.word.end(), entry.hint?.start);
        Some(Edit::new(joint, format!(":{line_end}")))
    };
    let whole_list = attempt(reading.clone(), &outline.lines_of_entries(), &[]).reading;
    let groups = whole_list.entries.iter().filter(|entry| is_group(entry));
    Some(Suspicion {
        span: first.whole,
        matter,
        title_as_read: format!("Hide {label}, with its hint"),
        as_several: Choice::by_edits(
            format!("Hide {words}, under the heading {label}"),
            groups.filter_map(as_heading).collect(),
        ),
    })
}

/// `cat, dog, hen and pig`
fn last_two(entries: &[Entry], sample: &[Line]) -> Option<Suspicion> {
    let [.., before, last] = entries else {
        return None;
    };
    let text = sample[0].source;
    if entries.len() < 3 || text.get(before.whole.end..last.whole.start) != Some(", ") {
        return None;
    }
    let mut tokens = last.word.tokens(char::is_whitespace);
    let joint = tokens.find(|token| CONJUNCTIONS.contains(&token.text))?;
    let second = last.word.past(joint).trim();
    let first = last.word.before(joint.start - last.word.start).trim();
    if second.is_empty() {
        return None;
    }
    let comma = if first.is_empty() { "" } else { ", " };
    let matter = Matter::Conjunction {
        phrase: last.word.text.into(),
        joint: joint.text.into(),
    };
    let (phrase, joint) = (quoted(last.word.text), quoted(joint.text));
    let edit = Edit::new(Span::new(first.end(), second.start), comma);
    Some(Suspicion {
        span: last.whole,
        matter,
        title_as_read: format!("Hide {phrase} whole"),
        as_several: Choice::by_edits(format!("Leave {joint} out"), vec![edit]),
    })
}
