//! Has the words say where a wrong row, cell or size line went wrong.

use crate::text::{Code, SizeMismatch, Span};
use crate::wordsearch::slips::row::{self, Regrown, Splice};
use crate::wordsearch::{Cell, Diagnostic, Diagnostics, Problem, WordSearchAnalysis};

/// A file with more wrong rows and cells has more than slips.
const MOST_SLIPS: usize = 10;

/// Returns the grid as it was meant, if a whole row is lacking or too many.
pub fn explain(
    analysis: &WordSearchAnalysis,
    text: &str,
    found: &mut Diagnostics,
) -> Option<Regrown> {
    let slips = found.count(Code::RowLength) + found.count(Code::BadCell);
    if slips > MOST_SLIPS || !row::can_try(analysis) {
        return None;
    }
    let mut meant = None;
    for diagnostic in found.iter_mut() {
        if let Problem::RowLength { undoing, .. } = &mut diagnostic.problem {
            if let Some(splice) = fit(analysis, text, undoing.at.row) {
                if splice != *undoing {
                    diagnostic.span = span_of(analysis, text, &splice);
                }
                *undoing = splice;
            }
        } else if let Problem::BadCell { undoing, .. } = &mut diagnostic.problem {
            let point = analysis.puzzle.point_at(text, diagnostic.span.start);
            *undoing = point.and_then(|point| row::replace(analysis, point));
        } else if let Problem::SizeMismatch(mismatch) = diagnostic.problem
            && slips == 0
        {
            meant = explain_size(analysis, mismatch, diagnostic);
        }
    }
    meant
}

/// `None` for a row that is too long to be a slip.
fn fit(analysis: &WordSearchAnalysis, text: &str, index: usize) -> Option<Splice> {
    let written = &analysis.puzzle.rows[index];
    if written.width > 2 * analysis.grid.columns() {
        return None;
    }
    let read = |cell: Span| analysis.settings.folding.fold(Cell::read(cell.of(text)));
    let cells: Vec<Cell> = written.cells(text).map(read).collect();
    (cells.len() == written.width).then(|| row::fit(analysis, index, &cells))
}

/// The cells to remove, or else the one after the gap.
fn span_of(analysis: &WordSearchAnalysis, text: &str, splice: &Splice) -> Span {
    let row = &analysis.puzzle.rows[splice.at.row];
    let first = splice.at.column.min(row.width.saturating_sub(1));
    let cells = row.cells(text).skip(first).take(splice.removed.max(1));
    cells.reduce(Span::through).unwrap_or(row.span)
}

fn explain_size(
    analysis: &WordSearchAnalysis,
    mismatch: SizeMismatch,
    diagnostic: &mut Diagnostic,
) -> Option<Regrown> {
    let (stated, actual) = (mismatch.stated?, mismatch.actual);
    if stated.columns != actual.columns || stated.rows.abs_diff(actual.rows) != 1 {
        return None;
    }
    let (meant, problem) = if stated.rows > actual.rows {
        let meant = row::insert_row(analysis)?;
        (meant.clone(), Problem::RowLeftOut(meant))
    } else {
        let meant = row::delete_row(analysis)?;
        (meant.clone(), Problem::ExtraRow(meant))
    };
    let row = &analysis.puzzle.rows[meant.row.min(actual.rows - 1)];
    let label = format!("the size line says {} rows", stated.rows);
    *diagnostic = Diagnostic::new(problem, row.span).link(diagnostic.span, label);
    Some(meant)
}
