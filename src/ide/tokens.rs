//! Semantic tokens: which letters are in words, and which features are complete.

use rustc_hash::FxHashSet;

use crate::carcassonne::{BoardAnalysis, Piece, Side, Spot, Terrain, Tile};
use crate::text::Span;
use crate::wordsearch::{Cell, Point, WordSearchAnalysis};
use crate::workspace::{Game, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Covered,
    Crossing,
    Leftover,
    Open,
    City,
    Road,
    Plain,
    Mark,
}

impl TokenKind {
    pub const NAMES: [&str; 8] = [
        "covered", "crossing", "leftover", "open", "city", "road", "plain", "mark",
    ];
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub span: Span,
    pub kind: TokenKind,
    pub is_complete: bool,
}

impl Token {
    fn new(span: Span, kind: TokenKind) -> Token {
        Token {
            span,
            kind,
            is_complete: false,
        }
    }

    fn is_continued_by(self, next: Token) -> bool {
        self.span.end == next.span.start
            && self.kind == next.kind
            && self.is_complete == next.is_complete
    }
}

/// In order, and with neighbours of one kind joined.
pub fn tokens(view: &View, range: Span) -> Vec<Token> {
    let mut tokens = Vec::new();
    match view.game() {
        Game::WordSearch(analysis) => {
            if view.holds_grid() {
                of_grid(analysis, view.text(), range, &mut tokens);
            }
            if view.holds_list() && !analysis.grid.is_empty() {
                of_words(analysis, &mut tokens);
            }
        }
        Game::Carcassonne(analysis) if view.holds_grid() => of_board(analysis, &mut tokens),
        Game::Carcassonne(analysis) => {
            for entry in &analysis.set_file.entries {
                if let Some(tile) = entry.tile {
                    of_sides(entry.span, tile, |_| false, &mut tokens);
                    if let Some(span) = mark_span(entry.span) {
                        push(&mut tokens, Token::new(span, TokenKind::Mark));
                    }
                }
            }
        }
    }
    tokens.retain(|token| !token.span.is_empty() && token.span.meets(range));
    tokens.sort_by_key(|token| token.span);
    tokens
}

fn push(tokens: &mut Vec<Token>, token: Token) {
    match tokens.last_mut() {
        Some(last) if last.is_continued_by(token) => last.span.end = token.span.end,
        _ => tokens.push(token),
    }
}

fn of_words(analysis: &WordSearchAnalysis, tokens: &mut Vec<Token>) {
    for (word, found) in analysis.words().iter().zip(&analysis.solution.found) {
        let kind = match found.run {
            Some(_) => TokenKind::Covered,
            None => TokenKind::Open,
        };
        tokens.push(Token::new(word.span, kind));
    }
}

fn of_grid(analysis: &WordSearchAnalysis, text: &str, range: Span, tokens: &mut Vec<Token>) {
    let mut uses = vec![0u8; analysis.grid.cells().len()];
    for point in analysis.solution.runs().flat_map(|(_, run)| run.points()) {
        let count = &mut uses[analysis.grid.offset(point)];
        *count = count.saturating_add(1);
    }
    for (row, written) in analysis
        .puzzle
        .rows
        .iter()
        .enumerate()
        .filter(|(_, row)| row.span.meets(range))
    {
        for (column, span) in written
            .cells(text)
            .take(analysis.grid.columns())
            .enumerate()
        {
            let point = Point::new(row, column);
            let kind = match analysis.grid[point] {
                Cell::OPEN => TokenKind::Open,
                // With no words, no letter is left over.
                cell if !cell.is_letter() || analysis.words().is_empty() => continue,
                _ => match uses[analysis.grid.offset(point)] {
                    0 => TokenKind::Leftover,
                    1 => TokenKind::Covered,
                    _ => TokenKind::Crossing,
                },
            };
            push(tokens, Token::new(span, kind));
        }
    }
}

fn of_board(analysis: &BoardAnalysis, tokens: &mut Vec<Token>) {
    let complete: FxHashSet<&(Spot, Piece)> = analysis.score().complete_pieces().collect();
    let full: FxHashSet<Spot> = analysis
        .score()
        .temples
        .iter()
        .filter(|temple| temple.is_full())
        .map(|temple| temple.spot)
        .collect();
    for (spot, tile) in analysis.file.board.tiles() {
        let span = analysis.file.span(spot).unwrap_or_default();
        of_sides(
            span,
            tile,
            |piece| complete.contains(&(spot, piece)),
            tokens,
        );
        if let Some(span) = mark_span(span) {
            let mark = Token {
                span,
                kind: TokenKind::Mark,
                is_complete: full.contains(&spot),
            };
            push(tokens, mark);
        }
    }
}

fn of_sides(span: Span, tile: Tile, is_complete: impl Fn(Piece) -> bool, tokens: &mut Vec<Token>) {
    for side in Side::ALL {
        let kind = match tile.side(side) {
            Terrain::City => TokenKind::City,
            Terrain::Road => TokenKind::Road,
            Terrain::Plain => TokenKind::Plain,
        };
        let start = span.start + side as usize;
        push(
            tokens,
            Token {
                span: Span::new(start, start + 1),
                kind,
                is_complete: tile.piece_at(side).is_some_and(&is_complete),
            },
        );
    }
}

/// What follows the four sides of a tile.
fn mark_span(tile: Span) -> Option<Span> {
    (tile.len() > 4).then(|| Span::new(tile.start + 4, tile.end))
}
