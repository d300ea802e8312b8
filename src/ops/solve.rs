//! The word search report.

use std::fmt;

use serde::Serialize;

use super::points_table::PointsTable;
use super::{Refusal, errors};
use crate::text::printable;
use crate::wordsearch::{Found, Word, WordSearchAnalysis};
use crate::workspace::View;

#[derive(Serialize)]
pub struct Report<'a> {
    leftover: String,
    total: u64,
    words: Vec<Place<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<PointsTable>,
}

#[derive(Serialize)]
struct Place<'a> {
    word: &'a str,
    row: Option<usize>,
    column: Option<usize>,
    direction: Option<&'static str>,
    occurrences: usize,
}

/// A damaged grid is solved as far as it can be read.
pub fn solve(view: &View) -> Result<Report<'_>, Refusal> {
    let analysis = view.word_search().ok_or(Refusal::NothingToSolve)?;
    if analysis.grid.is_empty() || analysis.words().is_empty() {
        Refusal::unless_sound(view, |view| errors(view.faults()))?;
        return Err(if analysis.grid.is_empty() {
            Refusal::lacking_grid(view)
        } else {
            Refusal::lacking_words(view)
        });
    }
    Ok(Report::new(analysis))
}

impl<'a> Report<'a> {
    pub fn new(analysis: &'a WordSearchAnalysis) -> Self {
        let place = |(word, found): (&'a Word, &Found)| Place {
            word: &word.text,
            row: found.run.map(|run| run.start.row + 1),
            column: found.run.map(|run| run.start.column + 1),
            direction: found.run.map(|run| run.direction.name()),
            occurrences: found.occurrences,
        };
        Report {
            leftover: analysis.leftover(),
            total: analysis.solution.total,
            words: analysis
                .words()
                .iter()
                .zip(&analysis.solution.found)
                .enumerate()
                .filter(|(word, _)| !analysis.solution.omitted.is_unpicked(*word))
                .map(|(_, word)| place(word))
                .collect(),
            cells: None,
        }
    }

    pub fn add_cells(&mut self, analysis: &WordSearchAnalysis) {
        self.cells = Some(PointsTable::new(analysis, &analysis.solution));
    }

    pub fn is_complete(&self) -> bool {
        self.words.iter().all(|place| place.occurrences > 0)
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(cells) = &self.cells {
            writeln!(f, "{cells}")?;
        }
        writeln!(
            f,
            "Resulting Word is: {}\nTotal points: {}",
            self.leftover, self.total
        )?;
        for place in &self.words {
            let word = printable(place.word);
            match (place.row, place.column, place.direction) {
                (Some(row), Some(column), Some(direction)) => {
                    writeln!(f, "Word {word} is at ({row},{column}) {direction}")?
                }
                _ => writeln!(f, "Word {word} is not in the puzzle")?,
            }
        }
        Ok(())
    }
}
