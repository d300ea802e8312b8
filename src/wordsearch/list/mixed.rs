//! The doubt about a list that seems to give its hints in two ways: `CHAT the cat` beside `New York: the big apple`.

use super::entry::Entry;
use super::evidence::Witness;
use super::split::at_space;
use super::trial::Trial;
use crate::text::{Edit, Span, quoted};
use crate::wordsearch::wording::{differ_in_script, is_marked_by_capitals};
use crate::wordsearch::{Choice, Doubt, Matter};

/// One alone is as likely a phrase, such as `USB stick`.
const FEWEST_SUSPECTS: usize = 2;

/// For a list that is read as phrases, which would hide such hints in the grid.
pub fn doubt(phrases: &Trial, witness: Witness) -> Option<Doubt> {
    let (hinted, bare): (Vec<Entry>, Vec<Entry>) = phrases
        .entries
        .iter()
        .partition(|entry| entry.hint.is_some());
    let (suspects, plain_phrases): (Vec<Entry>, Vec<Entry>) = bare
        .into_iter()
        .filter(|entry| at_space(entry.word).is_some())
        .partition(seems_hinted);
    let are_many = suspects.len() >= FEWEST_SUSPECTS && suspects.len() > plain_phrases.len();
    if hinted.is_empty() || !are_many || witness.holds(&suspects, &[]) {
        return None;
    }
    let phrase = suspects[0].word;
    let (word, hint) = at_space(phrase)?;
    let as_read = Choice::by_settings(
        format!("Hide {} whole", quoted(phrase.text)),
        phrases.reading.settings(),
    );
    let with_colons = Choice::by_edits(
        format!(
            "Hide only {}, and put a colon in each such line",
            quoted(word.text)
        ),
        suspects.iter().filter_map(with_colon).collect(),
    );
    Some(Doubt {
        matter: Matter::UnmarkedHint {
            phrase: phrase.text.into(),
            hint: hint.text.into(),
        },
        span: phrase.span(),
        choices: vec![as_read, with_colons],
    })
}

/// A part in brackets is shown and not hidden, as it is.
fn seems_hinted(entry: &Entry) -> bool {
    at_space(entry.word).is_some_and(|(word, rest)| {
        let is_set_off =
            is_marked_by_capitals(word.text, rest.text) || differ_in_script(word.text, rest.text);
        is_set_off && rest.text.starts_with(char::is_alphanumeric)
    })
}

fn with_colon(entry: &Entry) -> Option<Edit> {
    let (word, hint) = at_space(entry.word)?;
    Some(Edit::new(Span::new(word.end(), hint.start), ": "))
}
