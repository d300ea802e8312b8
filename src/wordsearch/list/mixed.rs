//! The doubt about a list that seems to give its hints in two ways: `CHAT the cat` beside `New York: the big apple`.

use super::entry::Entry;
use super::evidence::Witness;
use super::forms::{Parser, before_other_script};
use super::line::Line;
use super::markup::Markup;
use super::outline::Outline;
use super::reading::Reading;
use super::split::{at_each_space, at_space, cut};
use super::word::FEWEST_LETTERS;
use crate::text::{Edit, Slice, Span, counted, quoted};
use crate::wordsearch::spelling::{bracketed_length, clusters};
use crate::wordsearch::wording::{is_marked_by_capitals, is_sentence, starts_with_article};
use crate::wordsearch::{Choice, Doubt, Folding, Matter};

/// Without an article or a sentence, one alone is as likely a phrase, such as `USB stick`.
const FEWEST_SUSPECTS: usize = 2;
/// Articles in one language that join a phrase in another: `PC de bureau`, `TV en direct`.
const JOINTS: [&str; 5] = ["de", "des", "du", "en", "o"];

/// For a list that is read as phrases, which would hide such hints in the grid.
pub fn doubt(reading: &Reading, outline: &Outline, witness: Witness) -> Option<Doubt> {
    let Entries { marked, unmarked } = Entries::of(reading, &outline.sample);
    if !marked.iter().any(|entry| entry.hint.is_some()) {
        return None;
    }
    let doubted = doubted(&unmarked);
    let example = doubted.first()?;
    let entries: Vec<Entry> = doubted.iter().map(|suspect| suspect.entry).collect();
    if witness.holds(&entries, &[]) {
        return None;
    }
    let phrase = example.entry.word;
    let title = format!("Keep {} as one phrase", quoted(phrase.text));
    let mut choices = vec![Choice::by_settings(title, reading.settings())];
    choices.extend(colon_choices(reading, outline));
    Some(Doubt {
        matter: Matter::UnmarkedHint {
            phrase: phrase.text.into(),
            hint: example.hint.text.into(),
        },
        span: phrase.span(),
        choices,
    })
}

/// The clear suspects, or else the unclear, if they outnumber the other phrases.
fn doubted<'a>(unmarked: &[Entry<'a>]) -> Vec<Suspect<'a>> {
    let (clear, unclear) = Suspect::clear_and_unclear(unmarked);
    let is_other_phrase =
        |entry: &&Entry| at_space(entry.word).is_some() && word_before_hint(entry.word).is_none();
    let other_phrases = unmarked.iter().filter(is_other_phrase).count();
    let are_many = unclear.len() >= FEWEST_SUSPECTS && unclear.len() > other_phrases;
    if clear.is_empty() && are_many {
        unclear
    } else {
        clear
    }
}

/// One for the clear suspects alone, since `USB stick` may stand beside them, and one for all.
fn colon_choices(reading: &Reading, outline: &Outline) -> impl Iterator<Item = Choice> {
    let unmarked = Entries::of(reading, &outline.lines_of_entries()).unmarked;
    let (clear, unclear) = Suspect::clear_and_unclear(&unmarked);
    let choice = |example: &Suspect, suspects: &[Suspect]| {
        let lines = counted(suspects.len(), "line");
        let example = format!("{}: {}", example.word.text, example.hint.text);
        let title = format!("Put a colon in {lines}, as in {}", quoted(&example));
        Choice::by_edits(title, suspects.iter().map(Suspect::colon).collect())
    };
    let all = [&clear[..], &unclear].concat();
    let for_clear = clear.first().map(|example| choice(example, &clear));
    let for_all = unclear.first().map(|example| choice(example, &all));
    for_clear.into_iter().chain(for_all)
}

/// The first entry of each line, by whether a separator or emphasis shows where its word ends.
#[derive(Default)]
struct Entries<'a> {
    marked: Vec<Entry<'a>>,
    unmarked: Vec<Entry<'a>>,
}

impl<'a> Entries<'a> {
    fn of(reading: &Reading, lines: &[Line<'a>]) -> Self {
        let (mut parser, mut in_line) = (Parser::new(&reading.form), Vec::new());
        let mut all = Entries::default();
        for line in lines.iter().skip(usize::from(reading.has_header)) {
            parser.read(line, &mut in_line);
            let is_alone = in_line.len() == 1;
            let Some(first) = in_line.drain(..).next() else {
                continue;
            };
            if first.markup != Markup::None || cut(first.whole.slice(line.source)).is_some() {
                all.marked.push(first);
            } else if is_alone || may_take_in_commas(first) {
                all.unmarked.push(first);
            }
        }
        all
    }
}

/// `CHAT a pet, furry` may be one entry, but not `USB stick, cable` or `"CHAT a pet", furry`.
fn may_take_in_commas(first: Entry) -> bool {
    let is_quoted = first.whole != first.word.span();
    !is_quoted && Suspect::of(first).is_some_and(|suspect| suspect.is_clear())
}

/// A phrase that may be a word and its hint.
#[derive(Clone, Copy)]
struct Suspect<'a> {
    entry: Entry<'a>,
    word: Slice<'a>,
    hint: Slice<'a>,
}

impl<'a> Suspect<'a> {
    fn clear_and_unclear(entries: &[Entry<'a>]) -> (Vec<Self>, Vec<Self>) {
        let all = entries.iter().copied().filter_map(Suspect::of);
        all.partition(Suspect::is_clear)
    }

    /// `None` too if a colon would leave no word to hide, as in `α particle`.
    fn of(entry: Entry<'a>) -> Option<Self> {
        let word = word_before_hint(entry.word)?;
        let hint = entry.word.past(word).trim();
        let letters = Folding::default().word(word.text).ok()?;
        (letters.len() >= FEWEST_LETTERS).then_some(Suspect { entry, word, hint })
    }

    fn is_clear(&self) -> bool {
        let is_joined = at_space(self.hint).is_some_and(|(first, rest)| match first.text {
            // `USB to HDMI`, but not `MANGER to eat`.
            "to" => rest.text.starts_with(char::is_uppercase),
            first => JOINTS.contains(&first),
        });
        !is_joined && (starts_with_article(self.hint.text) || is_sentence(self.hint.text))
    }

    fn colon(&self) -> Edit {
        Edit::new(Span::new(self.word.end(), self.hint.start), ": ")
    }
}

/// It ends where its capitals or its script do, whichever is first.
fn word_before_hint(phrase: Slice<'_>) -> Option<Slice<'_>> {
    let words = [leading_capitals(phrase), before_other_script(phrase)];
    let word = words.into_iter().flatten().min_by_key(|word| word.end())?;
    (!is_bracketed(phrase.past(word).trim())).then_some(word)
}

/// The `POMME DE TERRE (f)` of `POMME DE TERRE (f) A vegetable`.
fn leading_capitals(phrase: Slice<'_>) -> Option<Slice<'_>> {
    let ends_capitals = |token: &str| {
        let lacks_capitals =
            token.contains(char::is_alphanumeric) && !token.contains(char::is_uppercase);
        lacks_capitals || token.contains(char::is_lowercase)
    };
    let starts_hint = |rest: Slice| {
        let telling_tokens = 1 + usize::from(starts_with_article(rest.text));
        let mut tokens = rest.text.split_whitespace().take(telling_tokens);
        !is_bracketed(rest) && tokens.any(ends_capitals)
    };
    let (word, hint) = at_each_space(phrase).find(|&(_, rest)| starts_hint(rest))?;
    let hidden = clusters(word.text).filter(|cluster| cluster.is_in_grid);
    let hidden: String = hidden.map(|cluster| cluster.text).collect();
    is_marked_by_capitals(&hidden, hint.text).then_some(word)
}

/// A part in brackets stays out of the grid with no colon before it.
fn is_bracketed(text: Slice) -> bool {
    bracketed_length(text.text).is_some()
}
