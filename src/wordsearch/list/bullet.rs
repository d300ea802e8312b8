//! The bullets, numbers and letters before the entries of a pasted list.

use super::split::at_space;
use crate::text::{COLUMN_MARKS, Slice};

/// A longer number counts no entries.
const MOST_DIGITS: usize = 6;

/// Some marks are bullets only in a list that counts with them: `1 cat`, but not `3 Musketeers`; `a. cat`, but
/// not `A. Lincoln`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    #[default]
    No,
    Numbers,
    Letters,
}

/// A line that starts with a number or a letter.
struct Counted<'a> {
    ordinal: usize,
    rest: Slice<'a>,
}

impl Counting {
    /// Most lines must follow on from the one before.
    pub fn of(lines: &[Slice]) -> Counting {
        let counts = |label: fn(Slice) -> Option<Counted>| {
            let ordinal = |line: Slice| label(line).map(|counted| counted.ordinal);
            let follows = |pair: &&[Slice]| {
                ordinal(pair[0]).is_some_and(|first| Some(first + 1) == ordinal(pair[1]))
            };
            let starts = lines
                .iter()
                .take(10)
                .any(|&line| matches!(ordinal(line), Some(1 | 2)));
            starts && lines.windows(2).filter(follows).count() * 2 >= lines.len()
        };
        if counts(bare_number) {
            Counting::Numbers
        } else if counts(dotted_letter) {
            Counting::Letters
        } else {
            Counting::No
        }
    }
}

/// What follows a line's bullet, if it has one.
pub fn after_bullet(line: Slice<'_>, counting: Counting) -> Option<Slice<'_>> {
    // No bullet starts with four letters, and most lines do.
    let start = line.text.bytes().take(4);
    if start.filter(u8::is_ascii_alphabetic).count() == 4 {
        return None;
    }
    let counted = match counting {
        Counting::No => None,
        Counting::Numbers => bare_number(line),
        Counting::Letters => dotted_letter(line),
    };
    let rest = counted
        .map(|counted| counted.rest)
        .or_else(|| after_mark(line))?
        .trim();
    let is_box = |mark: &&str| rest.text.starts_with(mark);
    let check_box = ["[ ] ", "[x] ", "[X] "].into_iter().find(is_box);
    Some(rest.after(check_box.map_or(0, str::len))).filter(|rest| !rest.is_empty())
}

/// A token that is nothing but a bullet: `-`, `3.`, `b)`, `(iv)`.
pub fn is_bullet(token: &str) -> bool {
    let is_number = |label: &str| label.len() <= MOST_DIGITS && label.parse::<u32>().is_ok();
    let is_letter =
        |label: &str| label.len() == 1 && label.starts_with(|c: char| c.is_ascii_alphabetic());
    let is_roman =
        |label: &str| !label.is_empty() && label.chars().all(|c| matches!(c, 'i' | 'v' | 'x'));
    if let Some(label) = token.strip_suffix(')') {
        let is_enclosed = label.strip_prefix('(').is_some_and(is_number);
        return is_enclosed || is_number(label) || is_letter(label) || is_roman(label);
    }
    matches!(token, "-" | "*" | "+" | "–" | "—" | ">")
        || (!token.is_empty() && token.chars().all(is_symbol))
        || token.strip_suffix('.').is_some_and(is_number)
}

/// The private-use range is where a word processor's symbol fonts keep theirs.
fn is_symbol(c: char) -> bool {
    matches!(c, '•' | '·' | '‣' | '⁃' | '・' | '→' | '\u{25a0}'..='\u{27bf}' | '\u{f020}'..='\u{f0ff}')
}

fn after_mark(line: Slice<'_>) -> Option<Slice<'_>> {
    if line.text.starts_with(is_symbol) {
        return Some(line.after(line.text.ceil_char_boundary(1)));
    }
    // A word processor's second level.
    if line.text.starts_with("o\t") {
        return Some(line.after(1));
    }
    if let Some((_, rest)) = at_space(line).filter(|(first, _)| is_bullet(first.text)) {
        return Some(rest);
    }
    // `1.cat`
    let rest = leading_number(line)?.rest;
    let word = rest.text.strip_prefix(['.', ')', '、'])?;
    word.starts_with(char::is_alphabetic)
        .then(|| rest.after(rest.text.len() - word.len()))
}

fn leading_number(line: Slice<'_>) -> Option<Counted<'_>> {
    let digits = line.text.bytes().take_while(u8::is_ascii_digit).count();
    if digits > MOST_DIGITS {
        return None;
    }
    let number = line.before(digits).number()?;
    Some(Counted {
        ordinal: number.value,
        rest: line.after(digits),
    })
}

/// `1 cat`, `1 - cat`, `1: cat`
fn bare_number(line: Slice<'_>) -> Option<Counted<'_>> {
    let Counted { ordinal, rest } = leading_number(line)?;
    let word = rest.text.trim_start_matches([' ', '-', '–', ':']);
    let is_set_off = word.len() < rest.text.len() && !word.starts_with(COLUMN_MARKS);
    is_set_off.then(|| Counted {
        ordinal,
        rest: rest.after(rest.text.len() - word.len()),
    })
}

fn dotted_letter(line: Slice<'_>) -> Option<Counted<'_>> {
    match line.text.as_bytes() {
        [letter, b'.', b' ' | b'\t', ..] if letter.is_ascii_alphabetic() => Some(Counted {
            ordinal: usize::from(letter.to_ascii_lowercase() - b'a') + 1,
            rest: line.after(2),
        }),
        _ => None,
    }
}
