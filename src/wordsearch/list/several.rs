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

pub fn doubt(reading: &Reading, sample: &[Line]) -> Option<Doubt> {
    let is_plain = matches!(reading.form, Form::Phrases | Form::Bank(_));
    if !is_plain || !sample.iter().any(|line| line.text.text.contains(", ")) {
        return None;
    }
    let entries = attempt(reading.clone(), sample, &[]).reading.entries;
    groups(&entries, reading).or_else(|| last_two(&entries, reading, sample))
}

/// Puts the words of each group on a line below its label. Its title names the group that is doubted.
pub fn heading_choice(label: &str, words: &str, reading: &Reading, outline: &Outline) -> Choice {
    let lines = outline.lines_of_entries();
    let entries = attempt(reading.clone(), &lines, &[]).reading.entries;
    let groups = entries.iter().filter(|entry| is_group(entry));
    let (label, words) = (quoted(label), quoted(words));
    let line_end = newline(outline.text);
    let as_heading = |entry: &Entry| {
        let joint = Span::new(entry.word.end(), entry.hint?.start);
        Some(Edit::new(joint, format!(":{line_end}")))
    };
    Choice::by_edits(
        format!("Hide {words}, under the heading {label}"),
        groups.filter_map(as_heading).collect(),
    )
}

/// For a list in which every line is a group.
fn groups(entries: &[Entry], reading: &Reading) -> Option<Doubt> {
    if !entries.iter().all(is_group) {
        return None;
    }
    let first = entries.first()?;
    let title = format!("Hide {}, with its hint", quoted(first.word.text));
    Some(Doubt {
        matter: Matter::Heading {
            label: first.word.text.into(),
            words: first.hint?.text.into(),
        },
        span: first.whole,
        choices: vec![Choice::by_settings(title, reading.settings())],
    })
}

/// `Fruit: apple, pear, plum`
fn is_group(entry: &Entry) -> bool {
    let is_short = |part: Slice| part.text.split(' ').nth(2).is_none();
    let is_list = |hint: Slice| {
        columns(hint).nth(2).is_some() && columns(hint).all(is_short) && !is_sentence(hint.text)
    };
    Case::of_first_word(entry.word.text) != Case::Small && entry.hint.is_some_and(is_list)
}

/// `cat, dog, hen and pig`
fn last_two(entries: &[Entry], reading: &Reading, sample: &[Line]) -> Option<Doubt> {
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
    Some(Doubt {
        matter,
        span: last.whole,
        choices: vec![
            Choice::by_settings(format!("Hide {phrase} whole"), reading.settings()),
            Choice::by_edits(format!("Leave {joint} out"), vec![edit]),
        ],
    })
}
