//! What a teacher should know of a sheet before it is handed out.

use crate::text::{listed, quoted};
use crate::wordsearch::{Cell, Clues, Only, Word, WordSearchAnalysis, spell};

/// So many words make a line more likely to be a word with its hint than a phrase.
const LONG_PHRASE: usize = 3;

pub fn absent_message(analysis: &WordSearchAnalysis) -> Option<String> {
    let warning = "the grid does not spell the message, so its sheet has none; generate another grid to hide it";
    analysis.message_cells().is_none().then(|| warning.into())
}

pub fn harder_grid(analysis: &WordSearchAnalysis) -> Option<String> {
    let settings = &analysis.settings;
    let warning = "the written grid is printed as it is, though it is harder than the `difficulty`; generate another grid to make it easier";
    (settings.difficulty().is_some() && !analysis.fits(settings.level)).then(|| warning.into())
}

pub fn unlisted_bonus(analysis: &WordSearchAnalysis) -> Option<String> {
    let settings = &analysis.settings;
    let is_listed = |letters: &[Cell]| analysis.words().iter().any(|word| word.letters == letters);
    let mut unlisted = settings.bonus_words(analysis.words());
    unlisted.retain(|letters| !is_listed(letters));
    let names = listed(
        unlisted.into_iter().map(|letters| quoted(&spell(letters))),
        3,
    );
    (!names.is_empty())
        .then(|| format!("a `bonus` word is hidden only if it is in the list too; add {names}"))
}

/// For a list that has no grid yet.
pub fn unmatched_key(analysis: &WordSearchAnalysis) -> Option<String> {
    let settings = &analysis.settings;
    let warning = "this is the key of a new grid; for that of a sheet that you have printed, give the `seed` that was reported then";
    (settings.printing.only == Some(Only::Key) && settings.seed.is_none()).then(|| warning.into())
}

/// Among hints, such a phrase has probably lost its separator.
pub fn unhinted_phrases(analysis: &WordSearchAnalysis) -> Option<String> {
    let words = analysis.words();
    let has_hints = words.iter().any(|word| word.hint.is_some());
    if !has_hints || analysis.settings.printing.clues != Clues::Hints {
        return None;
    }
    let is_suspect =
        |word: &&Word| word.hint.is_none() && word.text.split_whitespace().count() >= LONG_PHRASE;
    let names = listed(
        words
            .iter()
            .filter(is_suspect)
            .map(|word| quoted(&word.text)),
        3,
    );
    (!names.is_empty()).then(|| format!("hidden whole, with no hint: {names}"))
}

pub fn running_on(pages: usize) -> Option<String> {
    (pages > 1).then(|| format!("the list runs on, so a worksheet has {pages} pages"))
}
