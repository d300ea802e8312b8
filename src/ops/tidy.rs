//! The changes that need no choice: formatting, and correcting size, count and score lines.

use crate::text::{Code, Edit};
use crate::workspace::{FileEdit, Game, View};

/// A file's form is detected from its layout, so an odd one could read differently once tidy. It is left alone.
pub fn format(view: &View) -> Vec<Edit> {
    let change = FileEdit::new(&view.source, alignments(view));
    let is_safe = change.edits.is_empty()
        || meaning(&view.after(std::slice::from_ref(&change))) == meaning(view);
    if is_safe { change.edits } else { Vec::new() }
}

fn meaning(view: &View) -> String {
    match view.game() {
        Game::Words(study) => {
            let words: Vec<_> = study
                .words()
                .iter()
                .map(|word| (&word.text, &word.hint, word.rank()))
                .collect();
            format!("{} {words:?}", study.puzzle.grid)
        }
        Game::Tiles(table) => {
            format!(
                "{:?} {:?}",
                table.file.board.tiles().collect::<Vec<_>>(),
                table.set_file.set
            )
        }
    }
}

fn alignments(view: &View) -> Vec<Edit> {
    let text = view.text();
    match view.game() {
        Game::Words(study) => {
            let rows = view.holds_layout().then(|| study.puzzle.format(text));
            rows.into_iter()
                .chain(view.holds_supply().then(|| study.list.format(text)))
                .flatten()
                .collect()
        }
        Game::Tiles(table) if view.holds_layout() => table.file.format(text),
        Game::Tiles(table) => table.set_file.format(text),
    }
}

pub fn fix_all(view: &View) -> Vec<Edit> {
    // While a row is wrong, it is not known whether the size line is.
    let has = |code: Code| view.diagnostics().iter().any(|found| found.code == code);
    let is_safe = |code: Code| has(code) && !(code == Code::SizeMismatch && has(Code::RowLength));
    [Code::SizeMismatch, Code::CountMismatch, Code::WrongScore]
        .into_iter()
        .filter(|&code| is_safe(code))
        .flat_map(|code| correct_line(view, code))
        .collect()
}

/// Makes a size, count or score line say what is so.
pub fn correct_line(view: &View, code: Code) -> Vec<Edit> {
    let text = view.text();
    match (view.game(), code) {
        (Game::Words(study), Code::SizeMismatch | Code::MissingSize) if !study.grid.is_empty() => {
            study.puzzle.state_size(text, study.grid.size())
        }
        (Game::Words(study), Code::CountMismatch) => {
            study.list.correct_count().into_iter().collect()
        }
        (Game::Tiles(table), Code::SizeMismatch) if !table.file.rows.is_empty() => {
            table.file.state_size(text, table.file.frame())
        }
        (Game::Tiles(table), Code::CountMismatch) => {
            table.set_file.correct_total().into_iter().collect()
        }
        (Game::Tiles(table), Code::WrongScore) => table
            .file
            .state_score(text, table.score.total())
            .into_iter()
            .collect(),
        _ => Vec::new(),
    }
}
