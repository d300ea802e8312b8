//! The doubt about a list that seems to give its hints in two ways: `CHAT the cat` beside `New York: the big apple`.

use super::entry::Entry;
use super::evidence::Witness;
use super::forms::{Parser, before_other_script};
use super::line::Line;
use super::markup::Markup;
use super::outline::Outline;
use super::reading::{Form, Reading};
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
pub fn doubt(has_header: bool, outline: &Outline, witness: Witness) -> Option<Doubt> {
    let survey = Survey::of(has_header, &outline.sample);
    let doubted = survey.doubted();
    let example = doubted.first()?;
    let entries: Vec<Entry> = doubted.iter().map(|suspect| suspect.entry).collect();
    if witness.holds(&entries, &[]) {
        return None;
    }
    let phrase = example.entry.word;
    let title = format!("Keep {} as one phrase", quoted(phrase.text));
    let form = Form::Phrases;
    let settings = Reading { form, has_header }.settings();
    Some(Doubt {
        matter: Matter::UnmarkedHint {
            phrase: phrase.text.into(),
            hint: example.hint.text.into(),
        },
        span: phrase.span(),
        choices: vec![Choice::by_settings(title, settings)],
    })
}

/// One for the clear suspects alone, since `USB stick` may stand beside them, and one for all.
pub fn colon_choices(has_header: bool, outline: &Outline) -> Vec<Choice> {
    let Survey { clear, unclear, .. } = Survey::of(has_header, &outline.lines_of_entries());
    let choice = |example: &Suspect, suspects: &[Suspect]| {
        let lines = counted(suspects.len(), "line");
        let example = format!("{}: {}", example.word.text, example.hint.text);
        let title = format!("Put a colon in {lines}, as in {}", quoted(&example));
        Choice::by_edits(title, suspects.iter().map(Suspect::colon).collect())
    };
    let all = [&clear[..], &unclear].concat();
    let for_clear = clear.first().map(|example| choice(example, &clear));
    let for_all = unclear.first().map(|example| choice(example, &all));
    for_clear.into_iter().chain(for_all).collect()
}

/// What the lines are, when they are read as phrases.
#[derive(Default)]
struct Survey<'a> {
    /// A separator or emphasis sets some hint off.
    has_marked_hint: bool,
    clear: Vec<Suspect<'a>>,
    unclear: Vec<Suspect<'a>>,
    other_phrases: usize,
}

impl<'a> Survey<'a> {
    fn of(has_header: bool, lines: &[Line<'a>]) -> Self {
        let (mut parser, mut entries) = (Parser::new(&Form::Phrases), Vec::new());
        let mut survey = Survey::default();
        for line in lines.iter().skip(usize::from(has_header)) {
            entries.clear();
            parser.read(line, &mut entries);
            let [first, ref later @ ..] = entries[..] else {
                continue;
            };
            if first.markup != Markup::None || cut(first.whole.slice(line.source)).is_some() {
                survey.has_marked_hint |= first.hint.is_some();
            } else if later.is_empty() {
                survey.add(first);
            } else {
                let suspect = Suspect::across_commas(first, later, line.source);
                survey.clear.extend(suspect);
            }
        }
        survey
    }

    fn add(&mut self, unmarked: Entry<'a>) {
        let phrase = unmarked.word;
        match Suspect::of(unmarked) {
            Some(suspect) if suspect.is_clear() => self.clear.push(suspect),
            Some(suspect) => self.unclear.push(suspect),
            None if at_space(phrase).is_some() && word_before_hint(phrase).is_none() => {
                self.other_phrases += 1;
            }
            None => {}
        }
    }

    /// The clear suspects, or else the unclear, if they outnumber the other phrases.
    fn doubted(&self) -> &[Suspect<'a>] {
        let unclear = self.unclear.len();
        let are_many = unclear >= FEWEST_SUSPECTS && unclear > self.other_phrases;
        if !self.has_marked_hint {
            &[]
        } else if self.clear.is_empty() && are_many {
            &self.unclear
        } else {
            &self.clear
        }
    }
}

/// A phrase that may be a word and its hint.
#[derive(Clone, Copy)]
struct Suspect<'a> {
    entry: Entry<'a>,
    word: Slice<'a>,
    hint: Slice<'a>,
}

impl<'a> Suspect<'a> {
    /// `None` too if a colon would leave no word to hide, as in `α particle`.
    fn of(entry: Entry<'a>) -> Option<Self> {
        let word = word_before_hint(entry.word)?;
        let hint = entry.word.past(word).trim();
        let letters = Folding::default().word(word.text).ok()?;
        (letters.len() >= FEWEST_LETTERS).then_some(Suspect { entry, word, hint })
    }

    /// `CHAT a pet, furry`, but not `USB stick, cable`, `"CHAT a pet", furry` or `CHAT a pet, POULE a hen`.
    fn across_commas(first: Entry<'a>, later: &[Entry<'a>], source: &'a str) -> Option<Self> {
        let clear = |entry| Suspect::of(entry).filter(Suspect::is_clear);
        let suspect = clear(first)?;
        let is_quoted = first.whole != first.word.span();
        if is_quoted || later.iter().any(|&entry| clear(entry).is_some()) {
            return None;
        }
        let hint = suspect
            .hint
            .span()
            .through(later.last()?.whole)
            .slice(source);
        Some(Suspect { hint, ..suspect })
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
