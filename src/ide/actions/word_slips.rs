//! Undoes a slip of the hand in a grid or a word. Where it could be in either, each file offers its own fix first.

use super::Proposal;
use super::grid::with_grid;
use crate::text::{Edit, Span, has_word, line_around, quoted};
use crate::wordsearch::{
    Cause, Cell, Direction, Grid, Level, Miss, Respelling, RowSlip, RowSlipKind, Run, Splice, Word,
    WordSearchAnalysis, spell,
};
use crate::workspace::View;
use crate::workspace::gate::Intent;

/// Of a phrase that is hidden as one word.
const MOST_PARTS: usize = 3;

/// `placing` writes the word over leftover cells.
pub fn of_word(
    view: &View,
    analysis: &WordSearchAnalysis,
    index: usize,
    misses: &[Miss],
    mut placing: Option<Proposal>,
) -> Vec<Proposal> {
    let mut all = of_entry(view, analysis, index);
    for &Miss { run, cause, .. } in misses {
        let in_grid = respell_grid(view, analysis, index, run);
        let in_word = respell_word(view, analysis, index, run);
        let likeliest_first = match cause {
            Cause::SlipInWord | Cause::SlipInEither => [in_word, in_grid, None],
            Cause::SlipInGrid => [in_grid, in_word, None],
            Cause::SlipOrChance => [in_grid, placing.take(), in_word],
            Cause::Chance => [placing.take(), in_grid, None],
        };
        all.extend(likeliest_first.into_iter().flatten());
    }
    all.extend(placing);
    all
}

/// Among words with hints, a line without a separator may have lost it after a word that the grid has.
pub fn of_entry(view: &View, analysis: &WordSearchAnalysis, word: usize) -> Vec<Proposal> {
    let (text, word) = (view.text(), &analysis.words()[word]);
    let (None, Some(separator)) = (&word.hint, analysis.list.hint_separator(text)) else {
        return Vec::new();
    };
    let line = line_around(text, word.span.start).slice(text).trim();
    let spaces = line
        .text
        .match_indices(' ')
        .take(MOST_PARTS)
        .map(|(at, _)| at);
    let ends_a_word = |&at: &usize| {
        let letters = analysis.settings.folding.letters(line.before(at).text);
        letters.len() > 1 && analysis.grid.places(&letters, Level::ALL).next().is_some()
    };
    let start_hint = |at| {
        let title = format!("Make {} the hint", quoted(line.after(at).trim().text));
        let edit = Edit::new(line.after(at).before(1).span(), separator);
        Proposal::new("insert-separator", title, &view.source, [edit]).meaning(Intent::Reading)
    };
    spaces.filter(ends_a_word).map(start_hint).collect()
}

fn respell_grid(
    view: &View,
    analysis: &WordSearchAnalysis,
    word: usize,
    run: Run,
) -> Option<Proposal> {
    let word = &analysis.words()[word];
    if run.len != word.letters.len() {
        return None;
    }
    let mut grid = Grid::clone(&analysis.grid);
    grid.write(run, &word.letters);
    let title = format!("Change {} at {run} to {}", analysis.spelt(run), word.text);
    with_grid("respell-grid", title, view, analysis, &grid)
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
    change_word(
        view,
        analysis,
        word,
        &word.respelt(&in_grid, analysis.settings.folding),
    )
}

pub fn change_word(
    view: &View,
    analysis: &WordSearchAnalysis,
    word: &Word,
    to: &str,
) -> Option<Proposal> {
    let (title, edits) = (
        format!("Change the word to {to}"),
        analysis.list.rename(word, to),
    );
    Some(Proposal::new(
        "respell-word",
        title,
        view.list_file()?,
        edits,
    ))
}

/// If the cell beside a wrong one has the letter that it needs, the two were likely swapped.
pub fn of_cells(
    view: &View,
    analysis: &WordSearchAnalysis,
    respellings: &[Respelling],
) -> Vec<Proposal> {
    let old = &analysis.grid;
    let mut choices = Vec::new();
    if let [wanted] = *respellings {
        for point in [Direction::W, Direction::E].map(|side| wanted.point.moved(side, 1)) {
            if old.get(point) == Some(wanted.letter) && !analysis.solution.is_covered(point) {
                let mut swap = vec![
                    wanted,
                    Respelling {
                        point,
                        letter: old[wanted.point],
                    },
                ];
                swap.sort();
                choices.push(swap);
            }
        }
    }
    choices.push(respellings.into());
    let change = |cells: Vec<Respelling>| {
        let mut grid = Grid::clone(old);
        for wanted in &cells {
            grid[wanted.point] = wanted.letter;
        }
        let letters = |grid: &Grid| spell(cells.iter().map(|wanted| grid[wanted.point]));
        let title = format!("Change {} to {}", letters(old), letters(&grid));
        with_grid("respell-grid", title, view, analysis, &grid)
    };
    choices.into_iter().filter_map(change).collect()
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
