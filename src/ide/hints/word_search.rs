//! The hints of a puzzle and of its words.

use super::{HintKinds, Hints, points};
use crate::ide::hover::WORD_POINTS;
use crate::text::{Span, counted, printable};
use crate::wordsearch::{Point, WordSearchAnalysis, spell};
use crate::workspace::View;

/// Counting the places left for a word scans the grid. One request may scan this many cells.
const CELLS_TO_SCAN: usize = 1_000_000;
const LONGEST_LEFTOVER: usize = 40;

impl Hints<'_> {
    pub(super) fn of_word_search(
        &mut self,
        view: &View,
        analysis: &WordSearchAnalysis,
        kinds: HintKinds,
    ) {
        if analysis.grid.is_empty() || analysis.words().is_empty() {
            return;
        }
        if view.holds_grid() {
            self.of_grid(analysis, kinds);
        }
        if view.holds_list() && kinds.words {
            self.of_words(analysis);
        }
        if kinds.total
            && !view.holds_grid()
            && let Some(count) = analysis.list.count_line
        {
            self.of_total(count.span, analysis);
        }
    }

    fn of_grid(&mut self, analysis: &WordSearchAnalysis, kinds: HintKinds) {
        if kinds.rows && analysis.list.is_scored() {
            for (index, row) in analysis.puzzle.rows.iter().enumerate() {
                self.add_explained(row.span, Some(WORD_POINTS), || {
                    points(row_points(analysis, index))
                });
            }
        }
        if kinds.total {
            self.of_total(analysis.puzzle.head(), analysis);
        }
    }

    fn of_total(&mut self, place: Span, analysis: &WordSearchAnalysis) {
        if analysis.list.is_scored() {
            return self.add_explained(place, Some(WORD_POINTS), || total(analysis));
        }
        let (found, all) = (analysis.solution.runs().count(), analysis.words().len());
        let mut label = format!("{found} of {} in the grid", counted(all, "word"));
        if !analysis.settings.message.is_empty() {
            label += &format!(", leftover letters {}", leftover(analysis));
        }
        self.add(place, || label);
    }

    fn of_words(&mut self, analysis: &WordSearchAnalysis) {
        let is_scored = analysis.list.is_scored();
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
                Some(run) if is_scored => self.add_explained(word.span, Some(WORD_POINTS), || {
                    format!("{name}{run}, {}", points(analysis.points_won(index)))
                }),
                Some(run) => self.add(word.span, || format!("{name}{run}")),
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

fn total(analysis: &WordSearchAnalysis) -> String {
    let (total, leftover) = (analysis.solution.total, leftover(analysis));
    if leftover.is_empty() {
        format!("total {total}")
    } else {
        format!("total {total}, resulting word {leftover}")
    }
}

fn leftover(analysis: &WordSearchAnalysis) -> String {
    let mut letters = analysis
        .solution
        .leftover(&analysis.puzzle.grid)
        .map(|(_, cell)| cell);
    let shown = spell(letters.by_ref().take(LONGEST_LEFTOVER));
    shown + if letters.next().is_some() { "…" } else { "" }
}
