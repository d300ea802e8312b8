//! The outline: a list's words, a board's features, a set's tiles.

use crate::carcassonne::ScoreItem;
use crate::text::{Span, counted, printable};
use crate::workspace::{Game, View};

/// No outline is of use beyond this, and editors slow down.
const MOST_SYMBOLS: usize = 5_000;

#[derive(Clone, Copy, Debug)]
pub enum SymbolKind {
    Word,
    Feature,
    Tile,
}

#[derive(Debug)]
pub struct Symbol {
    pub name: String,
    pub detail: String,
    pub kind: SymbolKind,
    pub span: Span,
}

pub fn symbols(view: &View) -> Vec<Symbol> {
    match view.game() {
        Game::WordSearch(analysis) => {
            let words = analysis
                .words()
                .iter()
                .zip(&analysis.solution.found)
                .filter_map(|(word, found)| {
                    let span = if view.holds_list() {
                        word.span
                    } else {
                        analysis.puzzle.span(view.text(), found.run?.start)
                    };
                    let detail = found.run.map(|run| run.to_string()).unwrap_or_default();
                    Some(Symbol {
                        name: printable(&word.text).into(),
                        detail,
                        kind: SymbolKind::Word,
                        span,
                    })
                });
            words.take(MOST_SYMBOLS).collect()
        }
        Game::Carcassonne(analysis) if view.holds_grid() => {
            let symbol = |ScoreItem {
                              description,
                              points,
                              spot,
                              ..
                          }| {
                Some(Symbol {
                    name: description,
                    detail: format!("{} at {spot}", counted(points, "point")),
                    kind: SymbolKind::Feature,
                    span: analysis.file.span(spot)?,
                })
            };
            analysis
                .score()
                .items()
                .filter_map(symbol)
                .take(MOST_SYMBOLS)
                .collect()
        }
        Game::Carcassonne(analysis) => {
            let entries = analysis
                .set_file
                .entries
                .iter()
                .filter(|entry| entry.tile.is_some())
                .take(MOST_SYMBOLS);
            entries
                .map(|entry| Symbol {
                    name: entry.span.of(view.text()).into(),
                    detail: format!("x{}", entry.copies()),
                    kind: SymbolKind::Tile,
                    span: entry.span,
                })
                .collect()
        }
    }
}
