//! Inlay hints. They stand at line ends, so that columns stay aligned.

mod board;
mod word_search;

use serde::Deserialize;

use crate::text::{Span, counted, line_around};
use crate::workspace::{Game, View};

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
pub struct HintKinds {
    pub words: bool,
    pub rows: bool,
    pub total: bool,
    pub tiles: bool,
}

impl Default for HintKinds {
    fn default() -> Self {
        HintKinds {
            words: true,
            rows: true,
            total: true,
            tiles: true,
        }
    }
}

#[derive(Debug)]
pub struct Hint {
    pub offset: usize,
    pub label: String,
    /// What its words mean, for editors that show it on hover.
    pub tooltip: Option<String>,
}

struct Hints<'a> {
    text: &'a str,
    range: Span,
    /// The line of the last hint.
    line: Span,
    found: Vec<Hint>,
}

/// In order.
pub fn hints(view: &View, range: Span, kinds: HintKinds) -> Vec<Hint> {
    let range = line_around(view.text(), range.start)
        .through(line_around(view.text(), range.end.max(range.start)));
    let mut hints = Hints {
        text: view.text(),
        range,
        line: line_around(view.text(), range.start),
        found: Vec::new(),
    };
    match view.game() {
        Game::WordSearch(analysis) => hints.of_word_search(view, analysis, kinds),
        Game::Carcassonne(analysis) if view.holds_grid() => hints.of_board(analysis, kinds),
        Game::Carcassonne(analysis) => {
            if kinds.tiles && view.grid_file().is_some() {
                hints.of_entries(analysis);
            }
            if kinds.total {
                hints.of_set(view, analysis);
            }
        }
    }
    hints.found.sort_by_key(|hint| hint.offset);
    hints.found
}

impl Hints<'_> {
    fn add(&mut self, span: Span, label: impl FnOnce() -> String) {
        self.add_explained(span, None, label);
    }

    fn add_explained(&mut self, span: Span, tooltip: Option<&str>, label: impl FnOnce() -> String) {
        if span.meets(self.range) {
            // A line may hold the whole list, so its end is sought once.
            if !(self.line.start..=self.line.end).contains(&span.end) {
                self.line = line_around(self.text, span.end);
            }
            self.found.push(Hint {
                offset: self.line.end,
                label: label(),
                tooltip: tooltip.map(String::from),
            });
        }
    }
}

fn points(points: u64) -> String {
    counted(points, "pt")
}
