//! Undoes a slip of the hand in a grid or a word. Where it could be in either, each file offers its own fix first.

use super::Proposal;
use super::grid::with_grid;
use crate::text::{Edit, Span, has_word, quoted};
use crate::wordsearch::{
    Cell, Culprit, Difference, Grid, Miss, Respelling, RowSlip, RowSlipKind, Run, Splice,
    WordSearchAnalysis, spell,
};
use crate::workspace::View;

/// A shorter word nearly lies in any grid by chance, and is likelier new than misspelt.
const SHORTEST_SURELY_MISSPELT: usize = 5;

pub fn of_word(
    view: &View,
    analysis: &WordSearchAnalysis,
    index: usize,
    misses: &[Miss],
) -> Vec<Proposal> {
    let word = &analysis.words()[index];
    let mut all = Vec::new();
    for &miss in misses {
        let run = miss.run;
        let mut both = Vec::new();
        if run.len == word.letters.len() {
            let mut grid = Grid::clone(&analysis.grid);
            grid.write(run, &word.letters);
            let title = format!("Change {} at {run} to {}", analysis.spelt(run), word.text);
            both.extend(with_grid("respell-grid", title, view, analysis, &grid));
        }
        both.extend(respell_word(view, analysis, index, run));
        if is_likelier_in_word(miss) {
            both.reverse();
        }
        all.extend(both);
    }
    all
}

fn is_likelier_in_word(miss: Miss) -> bool {
    match (miss.culprit, miss.difference) {
        (Some(culprit), _) => culprit == Culprit::Word,
        (None, Difference::WrongLetter) => miss.run.len >= SHORTEST_SURELY_MISSPELT,
        (None, difference) => difference != Difference::WrongLetters,
    }
}

/// Makes the word what a run spells.
pub fn respell_word(
    view: &View,
    analysis: &WordSearchAnalysis,
    word: usize,
    run: Run,
) -> Option<Proposal> {
    let word = &analysis.words()[word];
    let in_grid: Vec<Cell> = run.points().map(|point| analysis.grid[point]).collect();
    let respelt = word.respelt(&in_grid, analysis.settings.folding);
    let title = format!("Change the word to {respelt}");
    let edits = analysis.list.rename(word, &respelt);
    Some(Proposal::new(
        "respell-word",
        title,
        view.list_file()?,
        edits,
    ))
}

pub fn of_cells(
    view: &View,
    analysis: &WordSearchAnalysis,
    respellings: &[Respelling],
) -> Vec<Proposal> {
    let mut grid = Grid::clone(&analysis.grid);
    for wanted in respellings {
        grid[wanted.point] = wanted.letter;
    }
    let letters = |grid: &Grid| spell(respellings.iter().map(|wanted| grid[wanted.point]));
    let title = format!("Change {} to {}", letters(&analysis.grid), letters(&grid));
    with_grid("respell-grid", title, view, analysis, &grid)
        .into_iter()
        .collect()
}

/// Words beside a row are the user's, and are never trimmed away.
pub fn of_row(view: &View, analysis: &WordSearchAnalysis, undoing: &Splice) -> Option<Proposal> {
    let (
        text,
        puzzle,
        Splice {
            at,
            removed,
            inserted,
        },
    ) = (view.text(), &analysis.puzzle, undoing);
    if let Some(remark) = puzzle.remark_after(text, at.row) {
        let title = format!("Make {} a comment", quoted(remark.of(text)));
        return Some(Proposal::new(
            "make-comment",
            title,
            &view.source,
            [Edit::new(Span::at(remark.start), "# ")],
        ));
    }
    let edit = puzzle.splice(text, undoing, analysis.settings.folding)?;
    if *removed > 1 && puzzle.rows[at.row].is_in_words(text) && has_word(edit.span.of(text)) {
        return None;
    }
    let mut title = if *removed > 0 {
        "Trim the row".into()
    } else if inserted.iter().any(|cell| cell.is_letter()) {
        format!("Insert {}", spell(inserted.iter().copied()))
    } else {
        "Pad the row with open cells".into()
    };
    if at.column + inserted.len() < analysis.grid.columns() {
        title += &format!(" at column {}", at.column + 1);
    }
    Some(Proposal::new("fit-row", title, &view.source, [edit]))
}

pub fn of_bad_cell(view: &View, analysis: &WordSearchAnalysis, undoing: &Splice) -> Proposal {
    let title = match undoing.inserted[..] {
        [letter] if letter.is_letter() => format!("Change to {letter}"),
        _ => "Make it an open cell".into(),
    };
    let edit = analysis
        .puzzle
        .splice(view.text(), undoing, analysis.settings.folding);
    Proposal::new("replace-cell", title, &view.source, edit)
}

pub fn of_whole_row(
    view: &View,
    analysis: &WordSearchAnalysis,
    slip: &RowSlip,
) -> Option<Proposal> {
    let (id, title) = match slip.kind {
        RowSlipKind::LeftOut => (
            "insert-row",
            format!("Insert the row {}", spell(slip.cells.iter().copied())),
        ),
        RowSlipKind::Extra | RowSlipKind::Twice => ("delete-row", "Delete this row".into()),
        RowSlipKind::Joined => ("split-row", "Split the line into its two rows".into()),
        RowSlipKind::Broken => ("join-rows", "Join the two lines".into()),
    };
    with_grid(
        id,
        title,
        view,
        analysis,
        &slip.undone(&analysis.puzzle.grid),
    )
}
