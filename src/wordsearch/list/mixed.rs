//! The doubt about a list that seems to give its hints in two ways: `CHAT the cat` beside `New York: the big apple`.

use super::entry::Entry;
use super::evidence::Witness;
use super::forms::{Parser, before_other_script};
use super::line::Line;
use super::markup::Markup;
use super::outline::Outline;
use super::reading::Reading;
use super::split::{at_each_space, at_space, cut};
use crate::text::{Edit, Slice, Span, counted, quoted};
use crate::wordsearch::spelling::{bracketed_length, clusters};
use crate::wordsearch::wording::{is_capitals, is_sentence, starts_with_article};
use crate::wordsearch::{Choice, Doubt, Folding, Matter};

/// Without an article or a sentence, one alone is as likely a phrase, such as `USB stick`.
const FEWEST_SUSPECTS: usize = 2;

/// For a list that is read as phrases, which would hide such hints in the grid.
pub fn doubt(phrases: &Reading, outline: &Outline, witness: Witness) -> Option<Doubt> {
    let Entries { marked, unmarked } = Entries::of(phrases, &outline.sample);
    if !marked.iter().any(|entry| entry.hint.is_some()) {
        return None;
    }
    let suspects = Suspect::all_among(&unmarked);
    let is_phrase = |entry: &&Entry| at_space(entry.word).is_some();
    let other_phrases = unmarked.iter().filter(is_phrase).count() - suspects.len();
    let are_many = suspects.len() >= FEWEST_SUSPECTS && suspects.len() > other_phrases;
    let example = suspects
        .iter()
        .find(|suspect| suspect.reads_like_a_hint() || are_many)?;
    let entries: Vec<Entry> = suspects.iter().map(|suspect| suspect.entry).collect();
    if witness.holds(&entries, &[]) {
        return None;
    }
    let phrase = example.entry.word;
    let with_colon = format!("{}: {}", example.word.text, example.hint.text);
    let as_read = Choice::by_settings(
        format!("Keep {} as one phrase", quoted(phrase.text)),
        phrases.settings(),
    );
    let colons = colons(phrases, outline);
    let title = format!(
        "Put a colon in {}, as in {}",
        counted(colons.len(), "line"),
        quoted(&with_colon)
    );
    Some(Doubt {
        matter: Matter::UnmarkedHint {
            phrase: phrase.text.into(),
            hint: example.hint.text.into(),
        },
        span: phrase.span(),
        choices: vec![as_read, Choice::by_edits(title, colons)],
    })
}

fn colons(phrases: &Reading, outline: &Outline) -> Vec<Edit> {
    let unmarked = Entries::of(phrases, &outline.lines_of_entries()).unmarked;
    let colon = |Suspect { word, hint, .. }| Edit::new(Span::new(word.end(), hint.start), ": ");
    Suspect::all_among(&unmarked)
        .into_iter()
        .map(colon)
        .collect()
}

/// The first entry of each line, by whether a separator or emphasis shows where its word ends.
#[derive(Default)]
struct Entries<'a> {
    marked: Vec<Entry<'a>>,
    unmarked: Vec<Entry<'a>>,
}

impl<'a> Entries<'a> {
    fn of(phrases: &Reading, lines: &[Line<'a>]) -> Self {
        let (mut parser, mut in_line) = (Parser::new(&phrases.form), Vec::new());
        let mut all = Entries::default();
        for line in lines.iter().skip(usize::from(phrases.has_header)) {
            parser.read(line, &mut in_line);
            let Some(first) = in_line.drain(..).next() else {
                continue;
            };
            if first.markup != Markup::None || cut(first.whole.slice(line.source)).is_some() {
                all.marked.push(first);
            } else {
                all.unmarked.push(first);
            }
        }
        all
    }
}

/// A phrase that may be a word and its hint.
struct Suspect<'a> {
    entry: Entry<'a>,
    word: Slice<'a>,
    hint: Slice<'a>,
}

impl<'a> Suspect<'a> {
    fn all_among(entries: &[Entry<'a>]) -> Vec<Self> {
        entries.iter().copied().filter_map(Suspect::of).collect()
    }

    fn of(entry: Entry<'a>) -> Option<Self> {
        let phrase = entry.word;
        let word = leading_capitals(phrase).or_else(|| before_other_script(phrase))?;
        let hint = phrase.past(word).trim();
        let letters = Folding::default().word(word.text).ok()?;
        (letters.len() > 1 && !is_bracketed(hint)).then_some(Suspect { entry, word, hint })
    }

    fn reads_like_a_hint(&self) -> bool {
        starts_with_article(self.hint.text) || is_sentence(self.hint.text)
    }
}

/// The `POMME DE TERRE (f)` of `POMME DE TERRE (f) A vegetable`.
fn leading_capitals(phrase: Slice<'_>) -> Option<Slice<'_>> {
    let starts_in_small_letters = |rest: Slice| {
        let telling_words = 1 + usize::from(starts_with_article(rest.text));
        let mut words = rest.text.split_whitespace().take(telling_words);
        !is_bracketed(rest) && words.any(|word| word.contains(char::is_lowercase))
    };
    let (word, _) = at_each_space(phrase).find(|&(_, rest)| starts_in_small_letters(rest))?;
    let hidden = clusters(word.text).filter(|cluster| cluster.is_in_grid);
    is_capitals(&hidden.map(|cluster| cluster.text).collect::<String>()).then_some(word)
}

/// A part in brackets stays out of the grid with no colon before it.
fn is_bracketed(text: Slice) -> bool {
    bracketed_length(text.text).is_some()
}
