//! Marking the report that a student's word search program printed.

mod claim;
mod places;
mod sums;
mod table;
#[cfg(test)]
mod tests;

use serde::Serialize;

use super::solve::solve;
use super::{Refusal, errors};
use crate::text::{counted, limits, lines, quoted};
use crate::wordsearch::WordSearchAnalysis;
use crate::workspace::{FileId, Source, View};
use claim::{Claim, squashed};
use places::Places;
use sums::Sums;

const LEFTOVER: &str = "the resulting word";
const TOTAL: &str = "the total";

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

    fn add_all(&mut self, line: Option<usize>, messages: impl IntoIterator<Item = String>) {
        for message in messages {
            self.add(line, message);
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
    let (mut leftover, mut total, mut table) = (None, None, Vec::new());
    for (number, line) in (1..).zip(lines(&report.text)) {
        let essence = squashed(line.text);
        let mut claim = Claim::read(&essence);
        if claim.is_none()
            && let Some(behind) = Claim::behind_prompt(&essence)
        {
            marked.add(
                Some(number),
                "other text stands before the resulting word".into(),
            );
            claim = Some(behind);
        }
        let fault = match claim {
            Some(Claim::Word { word, whereabouts }) => places.judge(&word, whereabouts),
            Some(Claim::Leftover(text)) => keep_first(&mut leftover, (number, text), LEFTOVER),
            Some(Claim::Total(text)) => keep_first(&mut total, (number, text), TOTAL),
            None if essence.is_empty() => None,
            None if table::is_row(analysis, line.text) => {
                table.push((number, line.text));
                None
            }
            None => Some(format!(
                "{} is not a line of the report",
                quoted(line.text.trim())
            )),
        };
        marked.add_all(Some(number), fault);
    }
    // The other lines rest on the places, wherever they stand.
    let sums = Sums::new(analysis, places.solutions());
    let lacking = |what, right| format!("there is no line for {what}, which is {right}");
    match leftover {
        Some((line, text)) => marked.add_all(Some(line), sums.judge_leftover(&text)),
        None => marked.add(None, lacking(LEFTOVER, sums.shown_leftover())),
    }
    match total {
        Some((line, text)) => marked.add_all(Some(line), sums.judge_total(&text)),
        None => marked.add(None, lacking(TOTAL, sums.total().to_string())),
    }
    for Difference { line, message } in table::judge(analysis, &sums.solutions, &table) {
        marked.add(line, message);
    }
    marked.add_all(None, places.unmentioned());
    (marked.differences).sort_by_key(|difference| difference.line.unwrap_or(usize::MAX));
    marked
}

fn keep_first<T>(kept: &mut Option<T>, new: T, what: &str) -> Option<String> {
    if kept.is_some() {
        return Some(format!("{what} has a line already"));
    }
    *kept = Some(new);
    None
}
