//! The changes that need no choice: formatting, and correcting size, count and score lines.

use super::reading::open_question;
use crate::text::{Code, Edit, StatedSize};
use crate::wordsearch::SizeLine;
use crate::workspace::gate::{self, Denial, Intent};
use crate::workspace::{FileEdit, Game, Source, View};

/// A file's form is chosen by its layout, so an odd one could read differently once tidy. It is left alone.
pub fn format(view: &View) -> Vec<Edit> {
    if_safe(view, alignments(view))
}

/// Nobody looks at these edits before they are made, so they need a file that is surely ours and surely read.
fn if_safe(view: &View, edits: Vec<Edit>) -> Vec<Edit> {
    let change = [FileEdit::new(&view.source, edits)];
    let is_safe = !change[0].edits.is_empty()
        && open_question(view).is_none()
        && gate::check_owner(view, &view.source).is_ok()
        && gate::check(view, &change, &Intent::Tidy).is_ok();
    let [FileEdit { edits, .. }] = change;
    if is_safe { edits } else { Vec::new() }
}

fn alignments(view: &View) -> Vec<Edit> {
    let text = view.text();
    match view.game() {
        Game::WordSearch(analysis) => {
            let rows = view.holds_grid().then(|| analysis.puzzle.format(text));
            rows.into_iter()
                .chain(view.holds_list().then(|| analysis.list.format(text)))
                .flatten()
                .collect()
        }
        Game::Carcassonne(analysis) if view.holds_grid() => analysis.file.format(text),
        Game::Carcassonne(analysis) => analysis.set_file.format(text),
    }
}

/// Corrects the size, count and score lines whose numbers are near the truth.
pub fn fix_all(view: &View) -> Vec<Edit> {
    if_safe(view, corrections(view))
}

/// Saves what `fix_all` would do, and returns the new revision. Other people's files are passed over.
pub fn fix_and_save(view: &View) -> Result<Option<Source>, Denial> {
    let change = FileEdit::new(&view.source, corrections(view));
    if change.edits.is_empty() || gate::check_owner(view, &view.source).is_err() {
        return Ok(None);
    }
    gate::save(view, &change, &Intent::Tidy).map(Some)
}

fn corrections(view: &View) -> Vec<Edit> {
    if open_question(view).is_some() {
        return Vec::new();
    }
    let has = |code: Code| view.diagnostics().iter().any(|found| found.code == code);
    // While a row is wrong, it is not known whether the size line is.
    let is_known = |code: Code| code != Code::SizeMismatch || !has(Code::RowLength);
    [Code::SizeMismatch, Code::CountMismatch, Code::WrongScore]
        .into_iter()
        .filter(|&code| has(code) && is_known(code) && is_near_the_truth(view, code))
        .flat_map(|code| correct_line(view, code))
        .collect()
}

/// A count or size that is off by a slip, and not `300` above three words.
fn is_near_the_truth(view: &View, code: Code) -> bool {
    let is_near =
        |stated: usize, actual: usize| stated.abs_diff(actual) <= stated.min(actual).max(8);
    let is_near_size = |stated: (usize, usize), (rows, columns): (usize, usize)| {
        stated == (columns, rows) || (is_near(stated.0, rows) && is_near(stated.1, columns))
    };
    match (view.game(), code) {
        (Game::WordSearch(analysis), Code::SizeMismatch) => {
            let stated = analysis.puzzle.size_line.and_then(SizeLine::size);
            stated.is_none_or(|stated| is_near_size(stated, analysis.grid.size()))
        }
        (Game::WordSearch(analysis), Code::CountMismatch) => {
            analysis.list.count_line.is_none_or(|count| {
                let (entries, found) = (analysis.list.entry_count, &analysis.list.diagnostics);
                // It may count a line that was skipped, or a contest's cases.
                let counts_others = count.value == entries + found.count(Code::SkippedLine)
                    || (analysis.is_one_file && found.has(Code::BadEntry));
                is_near(count.value, entries) && !counts_others
            })
        }
        (Game::Carcassonne(analysis), Code::SizeMismatch) => {
            let frame = analysis.file.frame();
            analysis
                .file
                .size_line
                .is_none_or(|StatedSize { rows, columns }| {
                    is_near_size((rows.value, columns.value), (frame.rows(), frame.columns()))
                })
        }
        (Game::Carcassonne(analysis), Code::CountMismatch) => analysis
            .set_file
            .total
            .is_none_or(|total| is_near(total.value, analysis.set_file.copies())),
        _ => true,
    }
}

/// Makes a size, count or score line say what is so.
pub fn correct_line(view: &View, code: Code) -> Vec<Edit> {
    let text = view.text();
    match (view.game(), code) {
        (Game::WordSearch(analysis), Code::SizeMismatch | Code::MissingSize)
            if !analysis.grid.is_empty() =>
        {
            analysis.puzzle.state_size(text, analysis.grid.size())
        }
        (Game::WordSearch(analysis), Code::CountMismatch) => {
            analysis.list.correct_count().into_iter().collect()
        }
        (Game::Carcassonne(analysis), Code::SizeMismatch) if !analysis.file.rows.is_empty() => {
            analysis.file.state_size(text, analysis.file.frame())
        }
        (Game::Carcassonne(analysis), Code::CountMismatch) => {
            analysis.set_file.correct_total().into_iter().collect()
        }
        (Game::Carcassonne(analysis), Code::WrongScore) => analysis
            .file
            .state_score(text, analysis.score.total())
            .into_iter()
            .collect(),
        _ => Vec::new(),
    }
}
