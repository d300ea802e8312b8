//! What is wrong between a grid and its words.

mod doubts;
mod found;
mod leftovers;
mod missing;
mod near_misses;
mod rows;
mod unlisted;
mod unmet;

use doubts::Doubts;
use missing::{Checker, Missed, listed_word};

use super::{
    Cell, Diagnostic, Diagnostics, Findings, Laid, Problem, Run, Texts, WordSearchAnalysis,
};
use crate::text::{Code, limits, listed, quoted};

pub fn check(analysis: &WordSearchAnalysis, texts: Texts, laid: &Laid) -> Findings {
    let (mut found, mut of_words) = (analysis.faults(), Diagnostics::default());
    let text = texts.puzzle.unwrap_or_default();
    if analysis.grid.is_empty() {
        Checker {
            analysis,
            text,
            of_words: &mut of_words,
        }
        .check_against_size();
    } else {
        check_grid(analysis, text, laid, &mut found.puzzle, &mut of_words);
        // A row too many or too few is one slip, and has its own diagnostic.
        if !analysis.puzzle.is_damaged()
            && !found.puzzle.has(Code::SizeMismatch)
            && !found.puzzle.has(Code::RepeatedRow)
        {
            unmet::check(analysis, texts, &mut found);
        }
    }
    unmet::check_pick(analysis, texts, &mut found);
    if texts.is_own_list || analysis.is_one_file || texts.puzzle.is_none() {
        analysis.list_side(&mut found).merge(of_words);
    } else {
        // A borrowed list answers to another puzzle, so this one carries the errors itself.
        let errors = of_words.errors_in_partner(analysis.puzzle.head(), "listed here");
        found.puzzle.merge(errors);
    }
    found
}

fn check_grid(
    analysis: &WordSearchAnalysis,
    text: &str,
    laid: &Laid,
    of_grid: &mut Diagnostics,
    of_words: &mut Diagnostics,
) {
    let meant = rows::explain(analysis, text, of_grid);
    let is_damaged = meant.is_some() || analysis.puzzle.is_damaged();
    let mut missed = Vec::new();
    if analysis.solution.missing().next().is_some() {
        let doubts = match meant {
            Some(meant) => Some(Doubts::in_grid(meant)),
            None => is_damaged.then(|| Doubts::new(analysis, text)),
        };
        missed = Checker {
            analysis,
            text,
            of_words,
        }
        .check_against_grid(doubts, laid);
    }
    for &word in &analysis.solution.omitted.dropped {
        let problem = || Problem::LeftOut(listed_word(analysis, word));
        of_words.add_with(Code::MissingWords, || {
            Diagnostic::new(problem(), analysis.words()[word].span)
        });
    }
    report_open_cells(analysis, text, of_grid);
    report_missing_words(analysis, &missed, of_grid);
    near_misses::report(analysis, text, &missed, of_grid);
    // In a damaged grid, what is found may be an accident of the damage.
    if !is_damaged && !analysis.words().is_empty() {
        let near_runs: Vec<Run> = missed.iter().filter_map(Missed::near_run).collect();
        found::check(analysis, text, &near_runs, of_words);
        unlisted::check(analysis, text, laid, &near_runs, of_grid, of_words);
        leftovers::check(analysis, text, &near_runs, of_grid);
    }
}

fn report_open_cells(analysis: &WordSearchAnalysis, text: &str, of_grid: &mut Diagnostics) {
    let WordSearchAnalysis { grid, puzzle, .. } = analysis;
    let Some(first) = grid.cells().iter().position(|&cell| cell == Cell::OPEN) else {
        return;
    };
    let problem = match analysis.list.entry_count {
        0 => Problem::NoWordsYet,
        _ => Problem::OpenCells(grid.count(Cell::OPEN)),
    };
    of_grid.add(problem, puzzle.span(text, grid.point(first)));
}

fn report_missing_words(
    analysis: &WordSearchAnalysis,
    missed: &[Missed],
    of_grid: &mut Diagnostics,
) {
    if missed.is_empty() {
        return;
    }
    let words = missed.iter().map(|missed| &analysis.words()[missed.word]);
    let names = listed(words.clone().map(|word| quoted(&word.text)), 5);
    let mut diagnostic = Diagnostic::new(Problem::MissingWords { names }, analysis.puzzle.head());
    for word in words.take(limits::DIAGNOSTICS) {
        let label = format!("{} is listed here", quoted(&word.text));
        diagnostic = diagnostic.link_partner(word.span, label);
    }
    of_grid.push(diagnostic);
}
