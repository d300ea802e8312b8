//! Which characters of a listed word go into the grid.

use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_segmentation::UnicodeSegmentation;

/// In bytes. A bracket that stays open for longer is a stray character.
const LONGEST_BRACKETED: usize = 300;

/// A grapheme cluster of a listed word.
pub struct Cluster<'a> {
    pub offset: usize,
    pub text: &'a str,
    /// Spaces, punctuation and bracketed parts are shown in the list, and left out of the grid.
    pub is_in_grid: bool,
}

pub fn clusters(word: &str) -> impl Iterator<Item = Cluster<'_>> {
    let mut bracket_end = 0;
    word.grapheme_indices(true).map(move |(offset, text)| {
        if offset >= bracket_end {
            bracket_end = offset + bracketed_length(&word[offset..]).unwrap_or(0);
        }
        Cluster {
            offset,
            text,
            is_in_grid: offset >= bracket_end && !text.starts_with(is_silent),
        }
    })
}

/// The length of the bracketed part that a text starts with.
pub fn bracketed_length(text: &str) -> Option<usize> {
    let open = text.chars().next()?;
    let close = match open {
        '(' => ')',
        '[' => ']',
        '（' => '）',
        '【' => '】',
        _ => return None,
    };
    let mut depth = 0;
    for (at, c) in text[..text.floor_char_boundary(LONGEST_BRACKETED)].char_indices() {
        depth += i32::from(c == open) - i32::from(c == close);
        if depth == 0 {
            return Some(at + c.len_utf8());
        }
    }
    None
}

/// What a word keeps in lists and loses in the grid. Marks that stand for a choice, a separator or a
/// symbol are not among them, since leaving those out would hide a word that nobody meant.
pub fn is_silent(c: char) -> bool {
    match c {
        '-' | '\'' | '.' | ',' | ';' | '!' | '?' | '&' | '"' | '_' => true,
        'ʼ' | '´' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => true,
        '（' | '）' | '【' | '】' | '：' | '•' | '§' | '¶' => false,
        _ if c.is_whitespace() => true,
        _ => !c.is_ascii() && c.general_category_group() == GeneralCategoryGroup::Punctuation,
    }
}
