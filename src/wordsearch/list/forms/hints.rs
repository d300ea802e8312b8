//! A word, a space and its hint, as HINT-HUNT has them.

use super::one_entry::{hinted, unsplit, with_emphasis};
use crate::text::{Slice, base_chars};
use crate::wordsearch::list::entry::Entry;
use crate::wordsearch::list::reading::Commas;
use crate::wordsearch::list::split::{Cut, Mark, at_space, cut, without_comment};
use crate::wordsearch::wording::{differ_in_script, ends_a_sentence, is_marked_by_capitals};

/// The first space splits the line, unless a separator, a wide gap or another script follows what could be a phrase.
pub fn read(line: Slice<'_>, commas: Commas) -> Entry<'_> {
    if let Some(entry) = with_emphasis(line) {
        return entry;
    }
    if let Some(cut) = cut(line) {
        let is_in_hint = cut.mark == Mark::Comma && commas == Commas::BelongToHints;
        let is_phrase = could_be_phrase(cut.head) || is_numbered_name(cut);
        if !cut.head.text.contains(' ') || (is_phrase && !is_in_hint) {
            return hinted(line, cut.head, cut.tail);
        }
    }
    let bare = without_comment(line);
    let before_gap = bare.text.find("   ").map(|gap| bare.before(gap));
    let word = before_gap
        .or_else(|| before_other_script(bare))
        .filter(|&head| could_be_phrase(head) && !ends_a_sentence(head.text))
        .or_else(|| at_space(bare).map(|(first, _)| first));
    match word {
        Some(word) => hinted(line, word, line.past(word).trim()),
        None => unsplit(line),
    }
}

/// The `computer room` of `computer room 计算机房`.
pub fn before_other_script(line: Slice<'_>) -> Option<Slice<'_>> {
    if line.text.is_ascii() {
        return None;
    }
    let tokens = line.tokens(char::is_whitespace);
    let other = tokens
        .take(4)
        .find(|token| differ_in_script(line.text, token.text))?;
    let head = line.before(other.start - line.start).trim();
    let is_lone_letter = base_chars(other.text).count() == 1 && other.end() < line.end();
    (!is_lone_letter).then_some(head)
}

/// `New York`, but not `CHAT the cat` or the `NOON 12` of `NOON 12:00`.
fn could_be_phrase(head: Slice) -> bool {
    at_space(head).is_none_or(|(first, rest)| {
        !is_marked_by_capitals(first.text, rest.text)
            && rest
                .text
                .starts_with(|c: char| c.is_alphabetic() || matches!(c, '(' | '&'))
    })
}

/// `Apollo 11: a mission`, but not `NOON 12:00` or `SEVEN 10 - 3`.
fn is_numbered_name(cut: Cut) -> bool {
    let is_numbered = at_space(cut.head).is_some_and(|(_, rest)| rest.number().is_some());
    cut.mark == Mark::Hint && is_numbered && !cut.tail.text.starts_with(char::is_numeric)
}
