//! One line of a puzzle file, before it is known what the line is for.

use unicode_segmentation::UnicodeSegmentation;

use crate::text::{COLUMN_MARKS, Slice, base_chars};
use crate::wordsearch::Cell;
use crate::wordsearch::wording::is_ascii_word;

pub fn is_between_cells(c: char) -> bool {
    c.is_whitespace() || is_delimiter(c) || matches!(c, '"' | '\'' | '[' | ']')
}

/// Between two of these lies a field, which may be blank.
pub fn is_delimiter(c: char) -> bool {
    COLUMN_MARKS.contains(&c) || c == '│'
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// `CAT`
    Solid,
    /// `C A T`
    Separated,
    /// `THE CAT`
    Prose,
}

/// What parts a line from the one above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    None,
    Blank,
    /// Several blank lines, which set lines off even where rows are double spaced.
    Blanks,
    Rule,
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// As written, comment and all.
    pub raw: Slice<'a>,
    /// Without its comment, or its number in a numbered grid.
    pub whole: Slice<'a>,
    /// Without the separators around it either.
    pub content: Slice<'a>,
    pub shape: Shape,
    /// How many cells it has, separators aside.
    pub width: usize,
    pub follows: Break,
}

impl<'a> Line<'a> {
    /// `None` for a line of nothing but separators.
    pub fn new(raw: Slice<'a>, follows: Break) -> Option<Self> {
        let mut line = Line {
            raw,
            whole: raw,
            content: raw,
            shape: Shape::Solid,
            width: raw.text.len(),
            follows,
        };
        if !is_ascii_word(raw.text) {
            line.whole = without_comment(raw);
            line.content = line.whole.trim_by(is_between_cells);
            let (mut tokens, mut singles) = (0, 0);
            line.width = 0;
            for token in line.content.tokens(is_between_cells) {
                let width = clusters(token.text);
                tokens += 1;
                singles += usize::from(width == 1);
                line.width += width;
            }
            if tokens > 1 {
                line.shape = if singles * 2 > tokens {
                    Shape::Separated
                } else {
                    Shape::Prose
                };
            } else if singles == 1 && line.fields() > 2 && line.content.number().is_none() {
                line.shape = Shape::Separated;
            }
        }
        (line.width > 0).then_some(line)
    }

    pub fn fields(&self) -> usize {
        1 + self.whole.text.matches(is_delimiter).count()
    }

    /// Whether stray separators in a row of joined cells make up a width.
    pub fn has_strays_for(&self, width: usize) -> bool {
        self.shape == Shape::Prose && self.width < width && clusters(self.content.text) == width
    }

    /// `cat, dog, bird`
    pub fn is_word_list(&self) -> bool {
        self.shape == Shape::Prose && self.content.text.contains([',', ';', '\t'])
    }

    /// Its tokens, without bullets and the like.
    pub fn words(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let tokens = self.content.text.split(|c| is_between_cells(c) || c == ':');
        tokens.filter(|token| {
            token.matches(char::is_alphanumeric).nth(1).is_some() && !token.ends_with(['.', ')'])
        })
    }

    pub fn has_digit(&self) -> bool {
        self.content.text.bytes().any(|byte| byte.is_ascii_digit())
    }

    /// Whether most of it is no cell at all.
    pub fn is_junk(&self) -> bool {
        let start = || {
            base_chars(self.content.text)
                .take(40)
                .filter(|&c| !is_between_cells(c))
        };
        let is_junk = |c: &char| {
            !c.is_alphanumeric()
                && u8::try_from(*c).map(Cell::from_ascii).unwrap_or(Cell::BAD) == Cell::BAD
        };
        start().filter(is_junk).count() * 2 > start().count()
    }

    /// Whether it has open cells or holes where a word would have letters.
    pub fn is_begun(&self) -> bool {
        let text = self.content.text;
        self.shape == Shape::Solid
            && (text.starts_with(['.', '_', '?', '+'])
                || text.contains("..")
                || !text.contains(char::is_alphanumeric))
    }

    /// Separated cells or open ones. `CAT 1 2` is mostly single characters too.
    pub fn is_no_word(&self) -> bool {
        let is_scored = || {
            self.has_digit()
                && self
                    .words()
                    .next()
                    .is_some_and(|word| self.content.text.starts_with(word))
        };
        self.is_begun() || (self.shape == Shape::Separated && !is_scored())
    }

    pub fn has_small_letters(&self) -> bool {
        let start = self.content.text.chars().take(40);
        start.filter(|c| c.is_lowercase()).count() > 2
    }

    /// `Alps`, but not `aLPSx`, which may be a row with a word picked out.
    pub fn is_title_case(&self) -> bool {
        let is_word = |word: &str| !word.chars().skip(1).any(char::is_uppercase);
        self.shape != Shape::Separated
            && self.content.text.starts_with(char::is_uppercase)
            && self.has_small_letters()
            && self.content.text.split([' ', '-']).all(is_word)
    }
}

pub fn clusters(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else {
        text.graphemes(true).count()
    }
}

/// A `#` among separated cells is a bad cell. After a space, it starts a comment if a word follows or
/// joined cells come before.
fn without_comment(line: Slice) -> Slice {
    let Some(at) = line.text.find('#') else {
        return line;
    };
    let has_word = line
        .after(at + 1)
        .tokens(is_between_cells)
        .any(|token| base_chars(token.text).count() > 2);
    let mut before = line.before(at).tokens(is_between_cells);
    let follows_joined =
        before.next().is_some_and(|row| clusters(row.text) > 2) && before.next().is_none();
    if (has_word || follows_joined) && line.text[..at].ends_with(char::is_whitespace) {
        line.before(at).trim_end_by(char::is_whitespace)
    } else {
        line
    }
}
