//! What the user hears of a file whose encoding had to be guessed.

use std::path::Path;

use crate::host::{Entry, HostRef};
use crate::text::{
    Code, Decoded, Diagnostic, Encoding, Severity, Slice, Span, decode, lines, quoted,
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

    /// Adds the report to a file's diagnostics. It replaces them if the guess gives unusable letters.
    pub(super) fn report(&self, text: &str, found: &mut Vec<Diagnostic>) {
        let Some(word) = first_word(text) else {
            return;
        };
        let is_unusable = |fault: &&Diagnostic| {
            let codes = [Code::BadEntry, Code::BadCell, Code::UnknownLayout];
            codes.contains(&fault.code) && !fault.span.of(text).is_ascii()
        };
        let unusable = found
            .iter()
            .find(is_unusable)
            .map(|fault| fault.span)
            .or_else(|| foreign_words(text).take(200).find_map(symbol_inside));
        let (name, shown) = (self.encoding.name(), quoted(word.text));
        let report = match self.shown_otherwise.as_deref() {
            Some(meant) if !text.contains(meant) => {
                let message = format!(
                    "the file is not UTF-8. It seems to be {name}, in which {shown} is {}; reopen it with its encoding, and then save it as UTF-8",
                    quoted(meant)
                );
                if unusable.is_some() || text.contains(char::REPLACEMENT_CHARACTER) {
                    Diagnostic::new(Code::UnreadableFile, word.span(), message)
                } else {
                    Diagnostic::new(Code::GuessedEncoding, word.span(), message)
                        .with_severity(Severity::Warning)
                }
            }
            _ => {
                let guess = format!("the file is not UTF-8, and was read as {name}");
                match unusable {
                    Some(span) => {
                        let message = format!(
                            "{guess}, which gives {} where a letter belongs. {HOW_TO_CHANGE}",
                            quoted(span.of(text))
                        );
                        Diagnostic::new(Code::UnreadableFile, span, message)
                    }
                    None => {
                        let message =
                            format!("{guess}, which gives {shown}. Is that wrong? {HOW_TO_CHANGE}");
                        Diagnostic::new(Code::GuessedEncoding, word.span(), message)
                    }
                }
            }
        };
        if report.is_error() {
            found.clear();
        }
        found.insert(0, report);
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
