//! Undoes a slip of the hand in a grid or a word. Where it could be in either, each file offers its own fix first.

use super::Proposal;
use super::grid::with_grid;
use crate::wordsearch::{Cell, Difference, Grid, Miss, Respelling, Run, WordSearchAnalysis, spell};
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
    for &Miss { run, difference } in misses {
        let mut both = Vec::new();
        if run.len == word.letters.len() {
            let mut grid = Grid::clone(&analysis.grid);
            grid.write(run, &word.letters);
            let title = format!("Change {} at {run} to {}", analysis.spelt(run), word.text);
            both.extend(with_grid("respell-grid", title, view, analysis, &grid));
        }
        both.extend(respell_word(view, analysis, index, run));
        let is_chance = run.len < SHORTEST_SURELY_MISSPELT && difference == Difference::WrongLetter;
        if !is_chance && difference != Difference::WrongLetters {
            both.reverse();
        }
        all.extend(both);
    }
    all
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
