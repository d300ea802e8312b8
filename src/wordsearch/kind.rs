//! Tells a puzzle from a word list, for a file whose name does not.

use super::tally::most;
use super::{Folding, ListPlace, Puzzle, Texts, WordSearchAnalysis};
use crate::base::Threads;
use crate::text::Size;

/// Words of one length make a grid too, so a small block with words around it must hold them.
pub fn is_puzzle(text: &str) -> bool {
    let puzzle = Puzzle::parse(text, ListPlace::Unknown, Folding::default());
    if puzzle.is_unmistakable() {
        return true;
    }
    let Size { rows, columns } = puzzle.grid.size();
    let even = puzzle
        .rows
        .iter()
        .filter(|row| row.width == columns)
        .count();
    if rows == 0 || even * 4 < rows * 3 {
        return false;
    }
    // A lone number may count the words.
    let stated = puzzle.size_line.and_then(|line| line.size());
    if stated.is_some_and(|size| size.rows != size.columns || size.columns == columns) {
        return true;
    }
    let has_other_text = puzzle.rows.iter().any(|row| {
        row.span
            .of(text)
            .contains(|c: char| c.is_numeric() || c == ':')
    });
    if rows < 3 || rows > 2 * columns || has_other_text || (puzzle.is_damaged() && rows <= 4) {
        return false;
    }
    let holds_words = || {
        let analysis = WordSearchAnalysis::new(
            Texts {
                puzzle: Some(text),
                ..Texts::default()
            },
            &[],
            Threads::One,
        );
        most(&analysis.solution.found, |found| found.run.is_some())
    };
    puzzle.word_regions.is_empty() || (rows.min(columns) >= 10 && even == rows) || holds_words()
}
