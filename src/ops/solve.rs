//! The word search report.

use std::fmt;

use serde::{Serialize, Serializer};

use super::points_table::PointsTable;
use super::{Refusal, errors};
use crate::text::printable;
use crate::wordsearch::{Found, WordSearchAnalysis};
use crate::workspace::View;

/// It is written as it is worked out, since that of a large grid has megabytes.
pub struct Report<'a> {
    analysis: &'a WordSearchAnalysis,
    cells: Option<PointsTable>,
}

#[derive(Serialize)]
struct Json<'a> {
    leftover: String,
    total: u64,
    words: Vec<Place<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<&'a PointsTable>,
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
        Report {
            analysis,
            cells: None,
        }
    }

    pub fn add_cells(&mut self) {
        self.cells = Some(PointsTable::new(self.analysis, &self.analysis.solution));
    }

    pub fn is_complete(&self) -> bool {
        self.places().all(|place| place.occurrences > 0)
    }

    fn places(&self) -> impl Iterator<Item = Place<'a>> {
        let (words, solution) = (self.analysis.words(), &self.analysis.solution);
        let picked = (0..words.len()).filter(|&word| !solution.omitted.is_unpicked(word));
        picked.map(|word| {
            let Found {
                run, occurrences, ..
            } = solution.found[word];
            Place {
                word: &words[word].text,
                row: run.map(|run| run.start.row + 1),
                column: run.map(|run| run.start.column + 1),
                direction: run.map(|run| run.direction.name()),
                occurrences,
            }
        })
    }
}

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = Json {
            leftover: self.analysis.leftover().to_string(),
            total: self.analysis.solution.total,
            words: self.places().collect(),
            cells: self.cells.as_ref(),
        };
        json.serialize(serializer)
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
            self.analysis.leftover(),
            self.analysis.solution.total
        )?;
        for place in self.places() {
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
