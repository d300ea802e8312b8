//! How a sheet writes letters and words, and orders them.

use icu_collator::Collator;
use icu_collator::options::CollatorOptions;
use icu_locale_core::Locale;
use unicode_normalization::UnicodeNormalization;

use crate::wordsearch::{Cell, Settings, Sort, Word};

pub fn letter(cell: Cell, settings: &Settings) -> String {
    if settings.printing.lowercase {
        settings.folding.small(cell)
    } else {
        cell.to_string()
    }
}

/// A word in mixed case, such as `Monday`, is spelt as it should be, and stays so among small letters.
pub fn word(word: &Word, settings: &Settings) -> String {
    let text: String = word.text.nfc().collect();
    if !settings.printing.lowercase || text.contains(char::is_lowercase) {
        return text;
    }
    let text = if settings.folding.is_turkic {
        text.replace('I', "ı").replace('İ', "i")
    } else {
        text
    };
    text.to_lowercase().nfc().collect()
}

/// How many letters each word of a phrase has.
pub fn lengths(phrase: &str, settings: &Settings) -> Vec<usize> {
    let words = phrase.split_whitespace();
    let lengths = words.map(|word| settings.folding.letters(word).len());
    lengths.filter(|&length| length > 0).collect()
}

/// The words' indices, in the order in which they are listed. Each language has its own alphabet.
pub fn order(words: &[Word], settings: &Settings) -> Vec<usize> {
    let mut order: Vec<usize> = (0..words.len()).collect();
    if settings.printing.sort == Sort::Alphabetical {
        let locale = settings.language.parse().unwrap_or(Locale::UNKNOWN);
        if let Ok(collator) = Collator::try_new(locale.into(), CollatorOptions::default()) {
            order.sort_by(|&a, &b| collator.compare(&words[a].text, &words[b].text));
        }
    }
    order
}
