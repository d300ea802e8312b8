//! Inlay hints. They stand at line ends, so that columns stay aligned.

mod board;

use serde::Deserialize;

use crate::text::{Span, counted, line_around, printable};
use crate::wordsearch::{Point, WordSearchAnalysis, spell};
use crate::workspace::{Game, View};

/// Counting the places left for a word scans the grid. One request may scan this many cells.
const CELLS_TO_SCAN: usize = 1_000_000;
const LONGEST_LEFTOVER: usize = 40;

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
        Game::WordSearch(analysis) if analysis.grid.is_empty() || analysis.words().is_empty() => {}
        Game::WordSearch(analysis) => {
            if view.holds_grid() {
                hints.of_grid(analysis, kinds);
            }
            if view.holds_list() && kinds.words {
                hints.of_words(analysis);
            }
            if kinds.total
                && !view.holds_grid()
                && let Some(count) = analysis.list.count_line
            {
                hints.add(count.span, || total(analysis));
            }
        }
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

    fn of_grid(&mut self, analysis: &WordSearchAnalysis, kinds: HintKinds) {
        if kinds.rows {
            for (index, row) in analysis.puzzle.rows.iter().enumerate() {
                self.add(row.span, || points(row_points(analysis, index)));
            }
        }
        if kinds.total {
            self.add(analysis.puzzle.head(), || total(analysis));
        }
    }

    fn of_words(&mut self, analysis: &WordSearchAnalysis) {
        let mut scans = if analysis.has_open_cells() {
            CELLS_TO_SCAN / analysis.grid.cells().len()
        } else {
            0
        };
        for (index, word) in analysis.words().iter().enumerate() {
            let shares_line = |other: usize| {
                let other = analysis.words().get(other).map(|other| other.span.start);
                other.is_some_and(|other| {
                    !self.text[other.min(word.span.start)..other.max(word.span.start)]
                        .contains(['\n', '\r'])
                })
            };
            let name = if shares_line(index.wrapping_sub(1)) || shares_line(index + 1) {
                format!("{} ", printable(&word.text))
            } else {
                String::new()
            };
            match analysis.solution.found[index].run {
                Some(run) => self.add(word.span, || {
                    format!("{name}{run}, {}", points(analysis.points_won(index)))
                }),
                None if scans > 0 => self.add(word.span, || {
                    scans -= 1;
                    let places = analysis.grid.places(&word.letters, analysis.settings.level);
                    format!("{name}{} left", counted(places.count(), "place"))
                }),
                None => {}
            }
        }
    }
}

fn row_points(analysis: &WordSearchAnalysis, row: usize) -> u64 {
    (0..analysis.grid.columns())
        .filter_map(|column| analysis.solution.winner(Point::new(row, column)))
        .map(|word| u64::from(analysis.words()[word].points))
        .sum()
}

fn points(points: u64) -> String {
    counted(points, "pt")
}

fn total(analysis: &WordSearchAnalysis) -> String {
    let mut letters = analysis
        .solution
        .leftover(&analysis.puzzle.grid)
        .map(|(_, cell)| cell);
    let shown = spell(letters.by_ref().take(LONGEST_LEFTOVER));
    let more = if letters.next().is_some() { "…" } else { "" };
    let total = analysis.solution.total;
    if shown.is_empty() {
        format!("total {total}")
    } else {
        format!("total {total}, resulting word {shown}{more}")
    }
}
