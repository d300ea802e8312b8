//! The ways to split a line that several forms share.

use crate::text::{COMMAS, Number, Slice};
use crate::wordsearch::spelling::bracketed_length;
use crate::wordsearch::wording::is_plain;

/// What an explicit separator does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// `:`, `=`, a dash, or a comma before a quote: a hint follows.
    Hint,
    /// A hint follows, or the next column of a word bank.
    Tab,
    /// A hint follows, or the next word.
    Comma,
}

/// A line cut at its first explicit separator.
#[derive(Clone, Copy)]
pub struct Cut<'a> {
    pub head: Slice<'a>,
    pub mark: Mark,
    pub tail: Slice<'a>,
}

pub fn is_comma(c: char) -> bool {
    COMMAS.contains(&c) || matches!(c, '、' | '，' | '；' | '،' | '؛')
}

/// A no-break or an ideographic space too.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() && c != '\t'
}

/// What a spreadsheet pads a line with.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || is_comma(c)
}

pub fn cut(line: Slice<'_>) -> Option<Cut<'_>> {
    if is_plain(line.text) {
        return None;
    }
    marks(without_comment(line).text).find_map(|(at, c)| {
        let (head, tail) = (line.before(at), line.after(at + c.len_utf8()));
        let is_open_before = head.text.ends_with(char::is_whitespace);
        let is_open_after = tail.text.starts_with(char::is_whitespace);
        let (mark, tail) = match c {
            ':' | '=' | '：' | '—' => (Mark::Hint, tail),
            '-' if is_open_before && tail.text.starts_with("- ") => (Mark::Hint, tail.after(1)),
            '-' | '–' if is_open_after || (is_open_before && tail.is_empty()) => {
                (Mark::Hint, tail)
            }
            '\t' => (Mark::Tab, tail),
            _ if !is_comma(c) => return None,
            _ if !line.text.starts_with('"') && tail.trim().text.starts_with('"') => {
                (Mark::Hint, tail)
            }
            _ => (Mark::Comma, tail),
        };
        let (head, tail) = (head.trim(), tail.trim());
        Some(Cut { head, mark, tail })
    })
}

/// The first word and the rest.
pub fn at_space(line: Slice<'_>) -> Option<(Slice<'_>, Slice<'_>)> {
    let at = line.text.find(char::is_whitespace)?;
    Some((line.before(at), line.after(at).trim()))
}

/// What stands before and after each run of spaces that is outside brackets.
pub fn at_each_space(line: Slice<'_>) -> impl Iterator<Item = (Slice<'_>, Slice<'_>)> {
    let starts_run = move |&(at, c): &(usize, char)| {
        c.is_whitespace() && !line.text[..at].ends_with(char::is_whitespace)
    };
    let spaces = marks(line.text).filter(starts_run);
    spaces.map(move |(at, _)| (line.before(at), line.after(at).trim()))
}

/// The parts of a line that tabs, commas, bars or several spaces set off.
pub fn columns(line: Slice<'_>) -> impl Iterator<Item = Slice<'_>> {
    let is_break = move |&(at, c): &(usize, char)| {
        is_comma(c) || matches!(c, '\t' | '|') || line.text[at..].starts_with("  ")
    };
    let breaks = marks(line.text).filter(is_break);
    let ends = breaks.map(|(at, c)| (at, at + c.len_utf8()));
    let parts = ends
        .chain([(line.text.len(), 0)])
        .scan(0, move |start, (end, next)| {
            Some(
                line.before(end)
                    .after(std::mem::replace(start, next))
                    .trim(),
            )
        });
    parts.filter(|part| !part.is_empty())
}

pub fn without_comment(line: Slice<'_>) -> Slice<'_> {
    let is_set_off =
        |&at: &usize| line.text[..at].ends_with(' ') && line.text[at..].starts_with("# ");
    let start = memchr::memchr_iter(b'#', line.text.as_bytes()).find(is_set_off);
    start.map_or(line, |at| line.before(at).trim_end_by(is_padding))
}

/// A spreadsheet may write 8 as `8.0`.
pub fn whole_number(token: Slice) -> Option<Number> {
    let token = token.unquoted();
    if let Some(number) = token.number() {
        return Some(number);
    }
    let whole = token.text.trim_end_matches('0').strip_suffix('.');
    token
        .before(whole.map_or(token.text.len(), str::len))
        .number()
}

/// The characters that could split a line: those outside brackets and a leading quotation, but for ASCII
/// letters and digits, which a search for bytes passes quickly.
fn marks(text: &str) -> impl Iterator<Item = (usize, char)> {
    let quotation = text.strip_prefix('"').and_then(|rest| rest.find('"'));
    let mut next = quotation.map_or(0, |close| close + 2);
    std::iter::from_fn(move || {
        loop {
            let at = next
                + text[next..]
                    .bytes()
                    .position(|byte| !byte.is_ascii_alphanumeric())?;
            if let Some(length) = bracketed_length(&text[at..]) {
                next = at + length;
                continue;
            }
            let c = text[at..].chars().next()?;
            next = at + c.len_utf8();
            return Some((at, c));
        }
    })
}

/// Words may be written as a sentence. Beside other full stops, as in `Mon., Tue.`, the last is its word's own.
pub fn without_full_stop(line: Slice<'_>) -> Slice<'_> {
    let is_stop = |c| matches!(c, '.' | '。');
    match line.text.strip_suffix(is_stop) {
        Some(words) if !words.contains(is_stop) => line.before(words.len()),
        _ => line,
    }
}
