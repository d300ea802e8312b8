//! The changes that need no choice: formatting, and correcting size, count and score lines.

use super::reading::open_doubt;
use crate::carcassonne::{self, BoardAnalysis};
use crate::text::{Code, Edit, SizeMismatch};
use crate::wordsearch::{self, WordSearchAnalysis};
use crate::workspace::gate::{self, Denial, Intent};
use crate::workspace::{FileEdit, Game, Problem, Source, View};

/// A file's form is chosen by its layout, so an odd one could read differently once tidy. It is left alone.
pub fn format(view: &View) -> Vec<Edit> {
    if_safe(view, alignments(view))
}

/// Nobody looks at these edits before they are made, so they need a file that is surely ours and surely read.
fn if_safe(view: &View, edits: Vec<Edit>) -> Vec<Edit> {
    let change = [FileEdit::new(&view.source, edits)];
    let is_safe = !change[0].edits.is_empty()
        && open_doubt(view).is_none()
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
    [Statement::Size, Statement::Count, Statement::Score]
        .into_iter()
        .filter(|&statement| is_slip(view, statement))
        .flat_map(|statement| correct(view, statement))
        .collect()
}

/// A line that states what the rest of its file shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Statement {
    Size,
    Count,
    Score,
}

/// Whether the line is surely off by a slip, and so may be corrected unasked.
pub fn is_slip(view: &View, statement: Statement) -> bool {
    let found = view.diagnostics();
    let has = |code| found.iter().any(|found| found.code() == code);
    let is_off = match statement {
        // While a row is wrong, it is not known whether the size line is.
        Statement::Size => {
            !has(Code::RowLength) && found.iter().any(|found| is_near_size(view, &found.problem))
        }
        Statement::Count => found
            .iter()
            .any(|found| is_near_count(view, &found.problem)),
        Statement::Score => {
            let line = view.carcassonne().and_then(|board| board.file.score_line);
            has(Code::WrongScore) && line.is_some_and(|line| line.is_certain)
        }
    };
    is_off && open_doubt(view).is_none()
}

/// Makes the line say what is so.
pub fn correct(view: &View, statement: Statement) -> Vec<Edit> {
    let text = view.text();
    match view.game() {
        Game::WordSearch(analysis) => match statement {
            Statement::Size if !analysis.grid.is_empty() => {
                analysis.puzzle.state_size(text, analysis.grid.size())
            }
            Statement::Count => analysis.list.correct_count().into_iter().collect(),
            Statement::Size | Statement::Score => Vec::new(),
        },
        Game::Carcassonne(analysis) => {
            let BoardAnalysis { file, set_file, .. } = analysis.as_ref();
            match statement {
                Statement::Size if file.rows.is_empty() => Vec::new(),
                Statement::Size => file.state_size(text, file.frame()),
                Statement::Count => set_file.correct_total().into_iter().collect(),
                Statement::Score => file
                    .state_score(text, analysis.score().total())
                    .into_iter()
                    .collect(),
            }
        }
    }
}

/// Not `300` above three words.
fn is_near(stated: usize, actual: usize) -> bool {
    stated.abs_diff(actual) <= stated.min(actual).max(8)
}

fn is_near_size(view: &View, problem: &Problem) -> bool {
    // A row that looks typed twice may be meant, as long as it spoils no word.
    if let Problem::WordSearch(wordsearch::Problem::WrongRows { .. }) = problem {
        return view
            .word_search()
            .is_some_and(|analysis| analysis.solution.missing().next().is_none());
    }
    let (Problem::WordSearch(wordsearch::Problem::SizeMismatch(mismatch))
    | Problem::Carcassonne(carcassonne::Problem::SizeMismatch(mismatch))) = problem
    else {
        return false;
    };
    let SizeMismatch { stated, actual, .. } = *mismatch;
    stated.is_none_or(|stated| {
        stated.swapped() == actual
            || (is_near(stated.rows, actual.rows) && is_near(stated.columns, actual.columns))
    })
}

fn is_near_count(view: &View, problem: &Problem) -> bool {
    let (&Problem::WordSearch(wordsearch::Problem::CountMismatch { stated, actual })
    | &Problem::Carcassonne(carcassonne::Problem::CountMismatch { stated, actual })) = problem
    else {
        return false;
    };
    let counts_others = |analysis| may_count_others(analysis, stated);
    is_near(stated, actual) && !view.word_search().is_some_and(counts_others)
}

/// A count may take in a line that was skipped, or a contest's cases.
fn may_count_others(analysis: &WordSearchAnalysis, stated: usize) -> bool {
    let found = &analysis.list.diagnostics;
    stated == analysis.list.entry_count + found.count(Code::SkippedLine)
        || (analysis.is_one_file && found.has(Code::BadEntry))
}
