//! Has the words say where a wrong row, cell or size line went wrong.

use crate::text::{Code, Size, Span};
use crate::wordsearch::slip::{RowSlip, RowSlipKind, Splice};
use crate::wordsearch::trace::Tracer;
use crate::wordsearch::{
    Cell, Diagnostic, Diagnostics, Grid, Problem, SizeLine, WordSearchAnalysis,
};

/// A file with more wrong rows and cells has more than slips.
const MOST_SLIPS: usize = 10;
/// What a row too many or too few may cause.
const SYMPTOMS: [Code; 3] = [Code::SizeMismatch, Code::RowLength, Code::AmbiguousLayout];

/// Returns the grid as it was meant, if it has a row too many or too few.
pub fn explain(analysis: &WordSearchAnalysis, text: &str, found: &mut Diagnostics) -> Option<Grid> {
    if found.count(Code::RowLength) + found.count(Code::BadCell) > MOST_SLIPS {
        return None;
    }
    let mut tracer = Tracer::new(analysis);
    let Some(slip) = row_slip(analysis, text, &mut tracer) else {
        trace_cells(analysis, text, &mut tracer, found);
        return None;
    };
    let meant = slip
        .undone(&analysis.grid)
        .map(|cell| analysis.settings.folding.fold(cell));
    let rows = &analysis.puzzle.rows;
    let span = rows[slip.row.min(rows.len() - 1)].span;
    let is_last = slip.row == rows.len();
    let mut diagnostic = Diagnostic::new(Problem::WrongRows { slip, is_last }, span);
    if let Some(line) = analysis.puzzle.size_line {
        diagnostic = diagnostic.link(
            line.span(),
            format!("the size line says {} rows", meant.rows()),
        );
    }
    for code in SYMPTOMS {
        found.remove(code);
    }
    found.push(diagnostic);
    Some(meant)
}

/// One that leaves every row right, and the size line too.
fn row_slip(analysis: &WordSearchAnalysis, text: &str, tracer: &mut Tracer) -> Option<RowSlip> {
    let (puzzle, Size { rows, columns }) = (&analysis.puzzle, analysis.grid.size());
    let stated = puzzle.size_line.map(SizeLine::size);
    let allows = |rows| stated.is_none_or(|size| size == Some(Size::new(rows, columns)));
    let width = |row: usize| puzzle.rows[row].width;
    let wrong: Vec<usize> = (0..rows).filter(|&row| width(row) != columns).collect();
    let (kind, row) = match wrong[..] {
        [] if puzzle.is_damaged() => return None,
        [] if stated.is_none() => return tracer.row_twice(),
        [] if allows(rows + 1) => return tracer.row_left_out(),
        [] if allows(rows - 1) => return tracer.extra_row(),
        [row] if width(row) == 2 * columns && allows(rows + 1) => (RowSlipKind::Joined, row),
        [row, next]
            if next == row + 1 && width(row) + width(next) == columns && allows(rows - 1) =>
        {
            (RowSlipKind::Broken, row)
        }
        _ => return None,
    };
    let cells: Vec<Cell> = wrong
        .iter()
        .flat_map(|&row| written(analysis, text, row))
        .collect();
    let is_in_words = wrong
        .iter()
        .any(|&row| puzzle.rows[row].is_in_words(text) && puzzle.remark_after(text, row).is_some());
    let is_sound =
        cells.len().is_multiple_of(columns) && !cells.contains(&Cell::BAD) && !is_in_words;
    is_sound.then_some(RowSlip { kind, row, cells })
}

fn trace_cells(
    analysis: &WordSearchAnalysis,
    text: &str,
    tracer: &mut Tracer,
    found: &mut Diagnostics,
) {
    for diagnostic in found.iter_mut() {
        if let Problem::RowLength { undoing, .. } = &mut diagnostic.problem
            && let Some(splice) = fit(analysis, text, tracer, undoing.at.row)
            && splice != *undoing
        {
            diagnostic.span = span_of(analysis, text, &splice);
            *undoing = splice;
        } else if let Problem::BadCell { undoing, .. } = &mut diagnostic.problem {
            let point = analysis.puzzle.point_at(text, diagnostic.span.start);
            *undoing = point.and_then(|point| tracer.replace(point));
        }
    }
}

/// `None` for a row that is too long to be a slip.
fn fit(
    analysis: &WordSearchAnalysis,
    text: &str,
    tracer: &mut Tracer,
    row: usize,
) -> Option<Splice> {
    let width = analysis.puzzle.rows[row].width;
    if width > 2 * analysis.grid.columns() {
        return None;
    }
    let cells: Vec<Cell> = written(analysis, text, row)
        .map(|cell| analysis.settings.folding.fold(cell))
        .collect();
    if cells.len() == width {
        tracer.fit(row, &cells)
    } else {
        None
    }
}

/// A row's cells as they are typed, however many.
fn written(analysis: &WordSearchAnalysis, text: &str, row: usize) -> impl Iterator<Item = Cell> {
    analysis.puzzle.rows[row]
        .cells(text)
        .map(|cell| Cell::read(cell.of(text)))
}

/// The cells to remove, or else the one after the gap.
fn span_of(analysis: &WordSearchAnalysis, text: &str, splice: &Splice) -> Span {
    let row = &analysis.puzzle.rows[splice.at.row];
    let first = splice.at.column.min(row.width.saturating_sub(1));
    let cells = row.cells(text).skip(first).take(splice.removed.max(1));
    cells.reduce(Span::through).unwrap_or(row.span)
}
