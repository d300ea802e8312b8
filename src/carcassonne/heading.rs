//! The title or header row above the tiles of a set or a board.

use super::{Diagnostics, Problem, Terrain};
use crate::text::{Slice, has_word, is_comment, is_rule, is_separator, lines};

/// A rule, a size line, a header and rows of empty cells may come first.
const LINES_TO_A_TILE: usize = 20;

/// The lines that say something, without their comments and padding.
pub fn content(text: &str) -> impl Iterator<Item = Slice<'_>> {
    lines(text)
        .filter(|&line| !is_comment(line))
        .map(|line| line.without_comment().trim_by(is_separator))
        .filter(|line| !line.is_empty())
}

/// Reports a file's title and any rule under it, and returns where they end. A title has tiles below it.
pub fn skip_title(text: &str, found: &mut Diagnostics) -> usize {
    let mut content = content(text);
    let (Some(title), Some(next)) = (content.next(), content.next()) else {
        return 0;
    };
    let has_tile = |line: Slice| line.tokens(is_separator).any(is_like_a_tile);
    let mut below = [next].into_iter().chain(content).take(LINES_TO_A_TILE);
    if !is_title(title) || !below.any(has_tile) {
        return 0;
    }
    found.add(Problem::Title(title.text.into()), title.span());
    if !is_rule(next.text) {
        return title.end();
    }
    found.add(Problem::Title(next.text.into()), next.span());
    next.end()
}

/// A spreadsheet's first row.
pub fn is_header(line: Slice) -> bool {
    let names = ["tile", "tiles", "type", "count", "copies", "number"];
    line.tokens(is_separator).all(|token| {
        names
            .iter()
            .any(|name| token.unquoted().text.eq_ignore_ascii_case(name))
    })
}

/// Several words, of which none is a tile, a slip away from one, or part of one.
fn is_title(line: Slice) -> bool {
    let tokens = || line.tokens(is_separator);
    let words = || tokens().filter(|token| has_word(token.text));
    words().count() > 1
        && !words().all(is_tile_sized)
        && !tokens().any(is_like_a_tile)
        && !is_header(line)
}

/// `XXXX YYYY` is a row of wrong tiles.
pub fn is_tile_sized(word: Slice) -> bool {
    word.text.len() == 4 && !word.text.contains(char::is_lowercase)
}

pub fn is_like_a_tile(token: Slice) -> bool {
    let text = token.unquoted().text;
    let letters = text.chars().take_while(|c| c.is_alphabetic());
    let sides = letters.clone().filter_map(Terrain::from_letter).count();
    let all = letters.count();
    (sides >= 3 && all <= sides + 2) || (sides >= 2 && all == sides)
}
