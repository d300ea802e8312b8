//! Splits one line of a word list into its entries, once the list's form is known.

use super::form::{Form, Spaces};
use crate::text::{Number, Slice};

/// One entry as written.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub whole: Slice<'a>,
    pub word: Slice<'a>,
    /// Points and priority, or what stands in their places.
    pub numbers: [Option<Slice<'a>>; 2],
    pub hint: Option<Slice<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// `:`, `=`, ` - `, or a comma before a quote: a hint follows.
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
    pub separator: Separator,
    pub tail: Slice<'a>,
}

pub fn is_field_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

/// The commonest line, which no form splits.
pub fn is_one_word(line: Slice) -> bool {
    line.text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

pub fn cut(line: Slice<'_>) -> Option<Cut<'_>> {
    let quoted = line
        .text
        .strip_prefix('"')
        .and_then(|rest| rest.find('"'))
        .map_or(0, |close| close + 2);
    // Most bytes are ASCII letters, which a byte search passes far quicker than a search for characters.
    let quoted = quoted
        + line.text[quoted..]
            .bytes()
            .position(|byte| !byte.is_ascii_alphanumeric())?;
    line.text[quoted..]
        .char_indices()
        .filter(|(_, c)| !c.is_ascii_alphanumeric())
        .find_map(|(at, c)| {
            let (head, tail) = (
                line.before(quoted + at),
                line.after(quoted + at + c.len_utf8()),
            );
            let separator = match c {
                ':' | '=' | '：' => Separator::Hint,
                '-' | '–' | '—'
                    if head.text.ends_with(' ')
                        && (tail.is_empty() || tail.text.starts_with(' ')) =>
                {
                    Separator::Hint
                }
                '\t' => Separator::Tab,
                ',' | ';'
                    if !line.text.starts_with('"') && tail.text.trim_start().starts_with('"') =>
                {
                    Separator::Hint
                }
                ',' | ';' => Separator::Comma,
                _ => return None,
            };
            Some(Cut {
                head: head.trim(),
                separator,
                tail: tail.trim(),
            })
        })
}

/// The first word and the rest.
pub fn at_space(line: Slice<'_>) -> Option<(Slice<'_>, Slice<'_>)> {
    line.text
        .find(char::is_whitespace)
        .map(|at| (line.before(at), line.after(at).trim()))
}

/// `CHAT the cat: a pet` splits at its space, since a word in capitals ends where small letters start.
pub fn is_cued_by_case(head: Slice) -> bool {
    at_space(head).is_some_and(|(first, rest)| {
        first.text.chars().filter(|c| c.is_uppercase()).count() > 1
            && !first.text.contains(char::is_lowercase)
            && rest.text.contains(char::is_lowercase)
    })
}

/// The columns of a line: set off by tabs, commas, semicolons or several spaces.
pub fn columns(line: Slice<'_>) -> impl Iterator<Item = Slice<'_>> {
    let fields = line.tokens(|c| matches!(c, '\t' | ',' | ';' | '|'));
    let parts = fields.flat_map(|field| {
        let mut start = 0;
        field.text.split("  ").map(move |part| {
            let slice = field.after(start).before(part.len());
            start += part.len() + 2;
            slice
        })
    });
    parts.map(Slice::trim).filter(|part| !part.is_empty())
}

/// `WORD POINTS PRIORITY`, then perhaps a hint. The first two numbers in a row count.
pub fn scored(line: Slice<'_>) -> Option<Item<'_>> {
    let mut tokens = line.tokens(is_field_separator).skip(1).peekable();
    while let Some(token) = tokens.next() {
        if let Some(&next) = tokens
            .peek()
            .filter(|next| is_number(token) && is_number(next.trim_end_by(|c| c == ':')))
        {
            let item = with_numbers(line, [Some(token), Some(next.trim_end_by(|c| c == ':'))]);
            return Some(item).filter(|item| cut(item.word).is_none());
        }
    }
    None
}

pub fn split<'a>(line: Slice<'a>, form: &Form, mut visit: impl FnMut(Item<'a>)) {
    if !form.is_scored && is_one_word(line) {
        return visit(plain(line));
    }
    if form.is_scored {
        return visit(scored(line).unwrap_or_else(|| badly_scored(line)));
    }
    let hinted = |word: Slice<'a>, hint: Slice<'a>| Item {
        hint: Some(hint).filter(|hint| !hint.is_empty()),
        word: word.unquoted(),
        ..plain(line)
    };
    let by_space = form.spaces == Spaces::Hints;
    match cut(line) {
        Some(Cut {
            head, separator, ..
        }) if by_space
            && head.text.contains(' ')
            && (is_cued_by_case(head)
                || separator == Separator::Comma && !form.commas_give_hints) => {}
        Some(Cut {
            head,
            separator: Separator::Hint,
            tail,
        }) => return visit(hinted(head, tail)),
        Some(Cut {
            head,
            separator: Separator::Tab,
            tail,
        }) if form.spaces != Spaces::Bank => {
            return visit(hinted(head, tail));
        }
        Some(Cut {
            head,
            separator: Separator::Comma,
            tail,
        }) if form.commas_give_hints => {
            return visit(hinted(head, tail));
        }
        Some(_) => return columns(without_comment(line)).map(plain).for_each(visit),
        None => {}
    }
    let bare = without_comment(line);
    let last = bare
        .tokens(char::is_whitespace)
        .last()
        .filter(|last| last.start > line.start && is_number(*last));
    match (form.spaces, at_space(bare), last) {
        (Spaces::Bank, ..) if bare.text.contains("  ") => columns(bare).map(plain).for_each(visit),
        (Spaces::Bank, ..) => bare.tokens(char::is_whitespace).map(plain).for_each(visit),
        (Spaces::Hints, Some((first, _)), _) => visit(hinted(first, line.past(first).trim())),
        (_, _, Some(number)) => visit(hinted(
            line.before(number.start - line.start).trim(),
            number,
        )),
        _ => visit(plain(bare)),
    }
}

fn plain(word: Slice<'_>) -> Item<'_> {
    Item {
        whole: word,
        word: word.unquoted(),
        numbers: [None; 2],
        hint: None,
    }
}

/// A scored line that lacks a number. Its word is kept, so that one mistake stays one.
fn badly_scored(line: Slice<'_>) -> Item<'_> {
    let line = without_comment(line);
    let tokens: Vec<Slice> = line.tokens(is_field_separator).take(12).collect();
    let has_digit = |token: &Slice| token.text.contains(|c: char| c.is_ascii_digit());
    let Some(first) = tokens.iter().skip(1).position(has_digit).map(|at| at + 1) else {
        return cut(line).map_or(plain(line), |cut| Item {
            word: cut.head,
            ..plain(line)
        });
    };
    // In `BAG x 2` the stray letter stands for the points; in `NEW YORK 2` the priority is missing.
    let is_stray = first > 1
        && first + 1 == tokens.len()
        && (tokens[first - 1].text.chars().count() < 3
            || !line.text[..tokens[first - 1].start - line.start].ends_with(' '));
    let first = first - usize::from(is_stray);
    with_numbers(line, [Some(tokens[first]), tokens.get(first + 1).copied()])
}

fn with_numbers<'a>(line: Slice<'a>, numbers: [Option<Slice<'a>>; 2]) -> Item<'a> {
    let is_joint = |c: char| is_field_separator(c) || matches!(c, ':' | '=');
    let word = line
        .before(numbers[0].map_or(line.text.len(), |first| first.start - line.start))
        .trim_end_by(is_joint);
    let last = numbers[1].or(numbers[0]).unwrap_or(line);
    let rest = line.past(last);
    let hint = rest.after(rest.text.len() - rest.text.trim_start_matches(is_joint).len());
    let hint = Some(hint).filter(|hint| !hint.is_empty() && !hint.text.starts_with("# "));
    let whole = if hint.is_some() {
        line
    } else {
        line.before(last.end() - line.start)
    };
    Item {
        whole,
        word: word.unquoted(),
        numbers: numbers.map(|number| number.map(Slice::unquoted)),
        hint,
    }
}

/// A spreadsheet may write 8 as `8.0`.
pub fn whole_number(token: Slice) -> Option<Number> {
    let token = token.unquoted();
    token
        .before(
            token
                .text
                .trim_end_matches('0')
                .strip_suffix('.')
                .map_or(token.text.len(), str::len),
        )
        .number()
}

fn is_number(token: Slice) -> bool {
    whole_number(token).is_some()
}

fn without_comment(line: Slice<'_>) -> Slice<'_> {
    line.text
        .find(" # ")
        .map_or(line, |at| line.before(at).trim_end_by(is_field_separator))
}
