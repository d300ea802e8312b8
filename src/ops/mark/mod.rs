//! Marking the report that a student's word search program printed.

mod claim;
mod places;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::points_table::PointsTable;
use super::solve::solve;
use super::{Refusal, errors};
use crate::text::{counted, limits, lines, quoted};
use crate::wordsearch::{Solution, WordSearchAnalysis, spell};
use crate::workspace::{FileId, Source, View};
use claim::{Claim, squashed};
use places::Places;

#[derive(Serialize)]
pub struct Marked {
    pub path: String,
    pub correct: bool,
    /// In the order of the lines, and then what is lacking.
    pub differences: Vec<Difference>,
    /// How many more there are than are listed.
    pub unlisted: usize,
}

#[derive(Serialize)]
pub struct Difference {
    pub line: Option<usize>,
    pub message: String,
}

impl Marked {
    fn new(report: &FileId) -> Marked {
        Marked {
            path: report.to_string(),
            correct: true,
            differences: Vec::new(),
            unlisted: 0,
        }
    }

    pub fn unread(report: &FileId, why: String) -> Marked {
        let mut marked = Marked::new(report);
        marked.add(None, why);
        marked
    }

    pub fn summary(&self) -> String {
        match self.differences.len() + self.unlisted {
            0 => "correct".into(),
            count => counted(count, "difference"),
        }
    }

    fn add(&mut self, line: Option<usize>, message: String) {
        self.correct = false;
        if self.differences.len() < limits::DIAGNOSTICS {
            self.differences.push(Difference { line, message });
        } else {
            self.unlisted += 1;
        }
    }
}

/// The analysis, if the puzzle is fit to mark by. A damaged one would make right answers wrong.
pub fn answer_key(view: &View) -> Result<&WordSearchAnalysis, Refusal> {
    Refusal::unless_sound(view, |view| errors(view.faults()))?;
    solve(view)?;
    view.word_search().ok_or(Refusal::NothingToSolve)
}

pub fn mark(analysis: &WordSearchAnalysis, report: &Source) -> Marked {
    if let Some(fault) = &report.fault {
        return Marked::unread(&report.id, fault.message());
    }
    if report.is_blank() {
        return Marked::unread(&report.id, "the report is empty".into());
    }
    let (mut marked, mut places) = (Marked::new(&report.id), Places::new(analysis));
    let numbered = || {
        (1..)
            .zip(lines(&report.text))
            .filter(|(_, line)| !squashed(line.text).is_empty())
    };
    for (number, line) in numbered() {
        if let Some(Claim::Word { word, place }) = Claim::read(&squashed(line.text))
            && let Some(message) = places.judge(&word, place)
        {
            marked.add(Some(number), message);
        }
    }
    // The other lines rest on the places, wherever they stand.
    let sums = Sums {
        analysis,
        solutions: places.solutions(),
    };
    let table_rows = LazyCell::new(|| sums.table_rows());
    let (mut has_leftover, mut has_total) = (false, false);
    for (number, line) in numbered() {
        let message = match Claim::read(&squashed(line.text)) {
            Some(Claim::Word { .. }) => None,
            Some(Claim::Leftover(_)) if has_leftover => {
                Some("the resulting word has a line already".into())
            }
            Some(Claim::Total(_)) if has_total => Some("the total has a line already".into()),
            Some(Claim::Leftover(letters)) => {
                has_leftover = true;
                sums.judge_leftover(&letters)
            }
            Some(Claim::Total(total)) => {
                has_total = true;
                sums.judge_total(total)
            }
            None if table_rows.contains(&as_row(line.text)) => None,
            None => Some(format!(
                "{} is not a line of the report",
                quoted(line.text.trim())
            )),
        };
        message
            .into_iter()
            .for_each(|message| marked.add(Some(number), message));
    }
    marked.differences.sort_by_key(|difference| difference.line);
    let right = &sums.solutions[0];
    if !has_leftover {
        marked.add(
            None,
            format!(
                "there is no line for the resulting word, which is {}",
                sums.shown_leftover()
            ),
        );
    }
    if !has_total {
        marked.add(
            None,
            format!("there is no line for the total, which is {}", right.total),
        );
    }
    places
        .unmentioned()
        .for_each(|message| marked.add(None, message));
    marked
}

/// What follows from a report's places.
struct Sums<'a> {
    analysis: &'a WordSearchAnalysis,
    solutions: [Solution; 2],
}

impl Sums<'_> {
    fn judge_total(&self, total: u64) -> Option<String> {
        let is_right = self
            .solutions
            .iter()
            .any(|solution| solution.total == total);
        (!is_right).then(|| format!("the total is {}, not {total}", self.solutions[0].total))
    }

    fn judge_leftover(&self, text: &str) -> Option<String> {
        let letters = |text: &str| self.analysis.settings.folding.letters(text);
        let given = letters(text);
        let expected = self
            .solutions
            .each_ref()
            .map(|solution| letters(&self.leftover(solution)));
        if expected.contains(&given) {
            return None;
        }
        let same = given
            .iter()
            .zip(&expected[0])
            .take_while(|(a, b)| a == b)
            .count();
        let (right, wrong) = (self.shown_leftover(), shown_word(text));
        Some(format!(
            "the resulting word is {right}, not {wrong}; they part at letter {}",
            same + 1
        ))
    }

    fn leftover(&self, solution: &Solution) -> String {
        let cells = solution.leftover(&self.analysis.puzzle.grid);
        spell(cells.map(|(_, cell)| cell))
    }

    fn shown_leftover(&self) -> String {
        shown_word(&self.leftover(&self.solutions[0]))
    }

    /// A report may show the table of points too.
    fn table_rows(&self) -> FxHashSet<String> {
        let tables = self
            .solutions
            .each_ref()
            .map(|solution| PointsTable::new(self.analysis, solution).to_string());
        tables
            .iter()
            .flat_map(|table| table.lines().map(as_row))
            .collect()
    }
}

fn as_row(line: &str) -> String {
    line.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase()
}

fn shown_word(letters: &str) -> String {
    match letters {
        "" => "empty".into(),
        letters => quoted(letters),
    }
}
