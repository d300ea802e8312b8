//! What the user hears of a file whose encoding had to be guessed.

use std::path::Path;

use thiserror::Error;

use crate::host::{Entry, HostRef};
use crate::text::{
    Code, Coded, Decoded, Diagnostic, Encoding, Severity, Slice, Span, decode, lines, quoted,
};
use crate::wordsearch::{Overrides, Settings};

const HOW_TO_CHANGE: &str =
    "Name its language (`# language: pl`) or its encoding (`--encoding`), or save it as UTF-8";

#[derive(Clone, Debug)]
pub struct Guess {
    encoding: Encoding,
    /// The first word that depends on the guess, if an editor has opened the file in another way.
    shown_otherwise: Option<String>,
}

#[derive(Clone, Debug, Error, PartialEq)]
pub enum Guessed {
    #[error("the file is not UTF-8, and was read as {}, which gives {}. Is that wrong? {HOW_TO_CHANGE}", encoding.name(), quoted(word))]
    Plausibly { encoding: Encoding, word: String },
    #[error("the file is not UTF-8, and was read as {}, which gives {} where a letter belongs. {HOW_TO_CHANGE}", encoding.name(), quoted(stray))]
    Unusably { encoding: Encoding, stray: String },
    #[error("the file is not UTF-8. It seems to be {}, in which {} is {}; reopen it with its encoding, and then save it as UTF-8", encoding.name(), quoted(shown), quoted(meant))]
    OtherwiseByEditor {
        encoding: Encoding,
        shown: String,
        meant: String,
        is_usable: bool,
    },
}

impl Coded for Guessed {
    fn code(&self) -> Code {
        match self {
            Guessed::Plausibly { .. }
            | Guessed::OtherwiseByEditor {
                is_usable: true, ..
            } => Code::GuessedEncoding,
            Guessed::Unusably { .. } | Guessed::OtherwiseByEditor { .. } => Code::UnreadableFile,
        }
    }

    fn severity(&self) -> Severity {
        if matches!(
            self,
            Guessed::OtherwiseByEditor {
                is_usable: true,
                ..
            }
        ) {
            Severity::Warning
        } else {
            self.code().severity()
        }
    }
}

impl Guess {
    pub(super) fn of(decoded: Decoded) -> Option<Guess> {
        decoded.is_guess.then_some(Guess {
            encoding: decoded.encoding,
            shown_otherwise: None,
        })
    }

    /// For a file that an editor has decoded by itself.
    pub fn of_open_file(host: HostRef, path: &Path, shown: &str) -> Option<Guess> {
        if shown.is_ascii() || host.entry(path) != Some(Entry::File) {
            return None;
        }
        let bytes = host.read_input(path).ok()?;
        let (text, decoded) = decode(bytes, None, |bytes| language(bytes, &[])).ok()?;
        let guess = Guess::of(decoded)?;
        let word = first_word(&text)?.text;
        Some(Guess {
            shown_otherwise: (!shown.contains(word)).then(|| word.into()),
            ..guess
        })
    }

    /// What to say of a file that has these other diagnostics.
    pub(super) fn report(
        &self,
        text: &str,
        found: &[Diagnostic<impl Coded>],
    ) -> Option<Diagnostic<Guessed>> {
        let (encoding, word) = (self.encoding, first_word(text)?);
        let unusable = unusable_letters(text, found);
        if let Some(meant) = &self.shown_otherwise
            && !text.contains(meant)
        {
            let is_usable = unusable.is_none() && !text.contains(char::REPLACEMENT_CHARACTER);
            let problem = Guessed::OtherwiseByEditor {
                encoding,
                shown: word.text.into(),
                meant: meant.clone(),
                is_usable,
            };
            return Some(Diagnostic::new(problem, word.span()));
        }
        Some(match unusable {
            Some(span) => Diagnostic::new(
                Guessed::Unusably {
                    encoding,
                    stray: span.of(text).into(),
                },
                span,
            ),
            None => Diagnostic::new(
                Guessed::Plausibly {
                    encoding,
                    word: word.text.into(),
                },
                word.span(),
            ),
        })
    }
}

fn unusable_letters(text: &str, found: &[Diagnostic<impl Coded>]) -> Option<Span> {
    let codes = [Code::BadEntry, Code::BadCell, Code::UnknownLayout];
    let mut faults = found.iter().filter(|fault| codes.contains(&fault.code()));
    match faults.find(|fault| !fault.span.of(text).is_ascii()) {
        Some(fault) => Some(fault.span),
        None => foreign_words(text).take(200).find_map(symbol_inside),
    }
}

/// The `language` of a file that is not decoded yet. Its line is ASCII in every encoding that is guessed.
pub(super) fn language(bytes: &[u8], overrides: &Overrides) -> String {
    let mut settings = Settings::default();
    settings.read(&String::from_utf8_lossy(bytes), &mut Default::default());
    settings.apply(overrides);
    settings.language
}

fn first_word(text: &str) -> Option<Slice<'_>> {
    foreign_words(text).next()
}

/// The words that are not ASCII.
fn foreign_words(text: &str) -> impl Iterator<Item = Slice<'_>> {
    lines(text)
        .filter(|line| !line.text.is_ascii())
        .flat_map(|line| line.tokens(|c| c.is_ascii() && !c.is_ascii_alphanumeric()))
        .filter(|word| !word.text.is_ascii())
}

/// `ó³w` is no word, though a cell can hold each of its characters.
fn symbol_inside(word: Slice) -> Option<Span> {
    let is_inside = |&(at, symbol): &(usize, &str)| {
        at > 0 && word.text[at + symbol.len()..].starts_with(char::is_lowercase)
    };
    let mut symbols = word
        .text
        .match_indices(['¹', '²', '³', '¼', '½', '¾', '¿', '¡']);
    symbols
        .find(is_inside)
        .map(|(at, symbol)| word.after(at).before(symbol.len()).span())
}
