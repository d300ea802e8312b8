//! The line on which a board states its score.

use crate::carcassonne::Tile;
use crate::text::{Number, Slice, Span, has_word, is_separator};

#[derive(Clone, Copy, Debug)]
pub struct ScoreLine {
    pub span: Span,
    pub label: Span,
    pub stated: Option<Number>,
    /// Whether words follow, as in `score 6 (my best)`. They lie outside the span, and no edit touches them.
    pub has_remark: bool,
}

/// `score 16` or `POINTS: 16`, even with a slip in the label.
pub fn read_score(line: Slice) -> Option<ScoreLine> {
    let line = line.trim_by(is_separator);
    let label = line.before(
        line.text
            .find(|c: char| !c.is_alphabetic())
            .unwrap_or(line.text.len()),
    );
    let is_like = |name: &str| strsim::levenshtein(&label.text.to_lowercase(), name) <= 1;
    let is_tile = || Tile::parse(label.text).is_ok();
    if !(4..8).contains(&label.text.len())
        || is_tile()
        || !["score", "points", "total"].into_iter().any(is_like)
    {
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
            stated: rest.number(),
            has_remark,
        });
    }
    let stated = first_number(rest);
    Some(ScoreLine {
        span: stated.map_or(label.span(), |number| label.span().through(number.span)),
        label: label.span(),
        stated,
        has_remark,
    })
}

/// Not a part of `4,500`.
fn first_number(text: Slice) -> Option<Number> {
    let words = text.tokens(|c| c.is_whitespace() || c == ':');
    let mut words =
        words.filter(|word| word.tokens(is_separator).filter_map(Slice::number).count() == 1);
    words.next()?.tokens(is_separator).find_map(Slice::number)
}
