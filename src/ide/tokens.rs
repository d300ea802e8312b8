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

/// In order, and with neighbours of one kind joined.
pub fn tokens(view: &View, range: Span) -> Vec<Token> {
    let mut tokens = Vec::new();
    match view.game() {
        Game::WordSearch(analysis) => {
            if view.holds_grid() {
                of_grid(analysis, view.text(), range, &mut tokens);
            }
            let words = analysis
                .words()
                .iter()
                .zip(&analysis.solution.found)
                .filter(|_| view.holds_list() && !analysis.grid.is_empty());
            let kind = |is_found: bool| {
                if is_found {
                    TokenKind::Covered
                } else {
                    TokenKind::Open
                }
            };
            tokens.extend(words.map(|(word, found)| Token {
                span: word.span,
                kind: kind(found.run.is_some()),
                is_complete: false,
            }));
        }
        Game::Carcassonne(analysis) if view.holds_grid() => of_board(analysis, &mut tokens),
        Game::Carcassonne(analysis) => {
            for (span, tile) in analysis
                .set_file
                .entries
                .iter()
                .filter_map(|entry| Some((entry.span, entry.tile?)))
            {
                of_tile(span, tile, |_| false, false, &mut tokens);
            }
        }
    }
    tokens.retain(|token| !token.span.is_empty() && token.span.meets(range));
    tokens.sort_by_key(|token| token.span);
    tokens
}

fn push(tokens: &mut Vec<Token>, token: Token) {
    match tokens.last_mut() {
        Some(last)
            if (last.span.end, last.kind, last.is_complete)
                == (token.span.start, token.kind, token.is_complete) =>
        {
            last.span.end = token.span.end
        }
        _ => tokens.push(token),
    }
}

fn of_grid(analysis: &WordSearchAnalysis, text: &str, range: Span, tokens: &mut Vec<Token>) {
    let mut uses = vec![0u8; analysis.grid.cells().len()];
    for point in analysis.solution.runs().flat_map(|(_, run)| run.points()) {
        uses[analysis.grid.offset(point)] = (uses[analysis.grid.offset(point)] + 1).min(2);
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
                _ => [TokenKind::Leftover, TokenKind::Covered, TokenKind::Crossing]
                    [usize::from(uses[analysis.grid.offset(point)])],
            };
            push(
                tokens,
                Token {
                    span,
                    kind,
                    is_complete: false,
                },
            );
        }
    }
}

fn of_board(analysis: &BoardAnalysis, tokens: &mut Vec<Token>) {
    let complete: FxHashSet<&(Spot, Piece)> = analysis.score.complete_pieces().collect();
    let full: FxHashSet<Spot> = analysis
        .score
        .temples
        .iter()
        .filter(|temple| temple.is_full())
        .map(|temple| temple.spot)
        .collect();
    for (spot, tile) in analysis.file.board.tiles() {
        of_tile(
            analysis.file.span(spot).unwrap_or_default(),
            tile,
            |piece| complete.contains(&(spot, piece)),
            full.contains(&spot),
            tokens,
        );
    }
}

fn of_tile(
    span: Span,
    tile: Tile,
    is_complete: impl Fn(Piece) -> bool,
    is_full_temple: bool,
    tokens: &mut Vec<Token>,
) {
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
    if span.len() > 4 {
        push(
            tokens,
            Token {
                span: Span::new(span.start + 4, span.end),
                kind: TokenKind::Mark,
                is_complete: is_full_temple,
            },
        );
    }
}
