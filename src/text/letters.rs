//! Letters as a reader sees them, where a file has a character and then its marks.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

/// Whether it is no letter itself, and belongs to the character before it: a decomposed accent, a Russian stress
/// mark, a Hindi virama, a Thai tone mark or a Persian non-joiner.
pub fn is_attached(c: char) -> bool {
    match c {
        ..'\u{300}' => false,
        // These make an emoji of a symbol or a digit: ✏️, 1️⃣.
        '\u{fe0f}' | '\u{20e3}' => false,
        '\u{200c}' | '\u{200d}' => true,
        _ => !c.is_alphanumeric() && c.general_category_group() == GeneralCategoryGroup::Mark,
    }
}

/// Whether a word goes on through it.
pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || is_attached(c)
}

/// Its characters, without what is attached to them.
pub fn base_chars(text: &str) -> impl DoubleEndedIterator<Item = char> {
    text.chars().filter(|&c| !is_attached(c))
}

/// Whether it ends in a letter or a digit, with or without marks.
pub fn ends_in_letter(text: &str) -> bool {
    base_chars(text)
        .next_back()
        .is_some_and(char::is_alphanumeric)
}

/// As the tables of known names have it: in small letters, with its accents composed.
pub fn as_name(text: &str) -> String {
    text.to_lowercase().nfc().collect()
}
