//! The line on which a board states its score.

use crate::carcassonne::Tile;
use crate::carcassonne::heading::{is_like_a_tile, is_tile_sized};
use crate::text::{Number, Slice, Span, has_word, is_separator};

#[derive(Clone, Copy, Debug)]
pub struct ScoreLine {
    pub span: Span,
    pub label: Span,
    pub stated: Option<Number>,
    /// Whether it has words of the user's own, as in `score 6 (my best)`. No edit touches them.
    pub has_remark: bool,
    /// Whether its words say that it is this board's score. `Time: 3 seconds` and `Best possible score: 9` do not.
    pub is_certain: bool,
}

/// `score 16` or `POINTS: 16`, even with a slip in the label.
pub fn read_score(line: Slice) -> Option<ScoreLine> {
    let line = line.trim_by(is_separator);
    let label = line.before(
        line.text
            .find(|c: char| !c.is_alphabetic())
            .unwrap_or(line.text.len()),
    );
    if !names_a_score(label) {
        return None;
    }
    let rest = line
        .past(label)
        .trim_by(|c| is_separator(c) || matches!(c, ':' | '='));
    let has_remark = has_word(rest.text);
    if !has_remark {
        return Some(ScoreLine {
            span: line.span(),
            label: label.span(),
            stated: whole_number(rest),
            has_remark,
            is_certain: true,
        });
    }
    let stated = first_number(rest);
    Some(ScoreLine {
        span: stated.map_or(label.span(), |number| label.span().through(number.span)),
        label: label.span(),
        stated,
        has_remark,
        is_certain: true,
    })
}

/// Words and one number, such as `Final score: 16` or `Punkte 16`. Only a board's last line is read so.
pub fn read_closing_score(line: Slice) -> Option<ScoreLine> {
    let line = line.trim_by(is_separator);
    let tokens = || line.tokens(|c| is_separator(c) || matches!(c, ':' | '：' | '='));
    let is_cell = |token: Slice| is_like_a_tile(token) || token.text.starts_with("0000");
    let is_label = |token: Slice| has_word(token.text) && !is_tile_sized(token);
    if !tokens().any(is_label) || tokens().any(is_cell) {
        return None;
    }
    let mut numbers = tokens().filter(|token| token.text.contains(|c: char| c.is_ascii_digit()));
    let (Some(number), None) = (numbers.next(), numbers.next()) else {
        return None;
    };
    let is_mark = |c: char| c.is_ascii_punctuation() && c != '-';
    let stated = whole_number(number.trim_by(is_mark))?;
    let words = || line.tokens(|c| !c.is_alphabetic());
    let is_plain = |word: Slice| names_a_score(word) || is_filler(word);
    Some(ScoreLine {
        span: line.span().through(stated.span),
        label: Span::new(line.start, number.start),
        stated: Some(stated),
        has_remark: true,
        is_certain: words().any(names_a_score) && words().all(is_plain),
    })
}

fn names_a_score(word: Slice) -> bool {
    let is_like = |name: &str| strsim::levenshtein(&word.text.to_lowercase(), name) <= 1;
    (4..8).contains(&word.text.len())
        && Tile::parse(word.text).is_err()
        && ["score", "points", "total"].into_iter().any(is_like)
}

fn is_filler(word: Slice) -> bool {
    let fillers = ["board", "final", "is", "my", "the", "your"];
    fillers.contains(&word.text.to_lowercase().as_str())
}

/// Also `16.` and `16.0`, as some languages print it.
fn whole_number(text: Slice) -> Option<Number> {
    let (whole, fraction) = text.text.split_once('.').unwrap_or((text.text, ""));
    if fraction.contains(|c| c != '0') {
        return None;
    }
    text.before(whole.len()).number()
}

/// Not a part of `4,500`.
fn first_number(text: Slice) -> Option<Number> {
    let words = text.tokens(|c| c.is_whitespace() || c == ':');
    let mut words =
        words.filter(|word| word.tokens(is_separator).filter_map(Slice::number).count() == 1);
    words.next()?.tokens(is_separator).find_map(Slice::number)
}
