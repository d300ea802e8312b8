//! What the leftover letters spell: the message, and nothing rude.

use crate::text::Code;
use crate::wordsearch::{
    Cell, Diagnostic, Diagnostics, Direction, Point, Problem, Run, WordSearchAnalysis, rude, spell,
};

pub fn check(
    analysis: &WordSearchAnalysis,
    text: &str,
    near_misses: &[Run],
    found: &mut Diagnostics,
) {
    // Until every word is in, it is not known which letters are left over.
    let is_settled = !analysis.has_open_cells()
        && analysis.solution.missing().next().is_none()
        && !analysis.list.diagnostics.has(Code::BadEntry);
    let message_cells = analysis.message_cells();
    if is_settled && message_cells.is_none() {
        report_message(analysis, text, found);
    }
    let in_message = |point: Point| {
        message_cells
            .as_ref()
            .is_some_and(|cells| cells.binary_search(&analysis.grid.offset(point)).is_ok())
    };
    rude::for_each(
        &analysis.grid,
        &rude::dictionary(&analysis.settings),
        |run| {
            let is_leftover = |&point: &Point| {
                !analysis.solution.is_covered(point)
                    && !near_misses.iter().any(|near| near.covers(point))
            };
            // The message's own words, such as CLASS, are the user's choice.
            let is_read_in_message = run.direction == Direction::E && run.points().all(in_message);
            if !is_read_in_message && let Some(leftover) = run.points().find(is_leftover) {
                found.add_with(Code::RudeWord, || {
                    let spelt = analysis.spelt(run);
                    Diagnostic::new(
                        Problem::RudeWord {
                            spelt,
                            run,
                            leftover,
                        },
                        analysis.puzzle.span(text, leftover),
                    )
                });
            }
        },
    );
}

fn report_message(analysis: &WordSearchAnalysis, text: &str, found: &mut Diagnostics) {
    let letters = analysis.settings.message_letters();
    let message = spell(letters.iter().copied());
    let leftover = analysis.solution.leftover(&analysis.grid);
    let (offsets, cells): (Vec<usize>, Vec<Cell>) = leftover.take(letters.len()).unzip();
    let first_wrong = cells
        .iter()
        .zip(&letters)
        .position(|(cell, letter)| cell != letter);
    if cells.len() == letters.len()
        && let Some(index) = first_wrong
    {
        let span = analysis
            .puzzle
            .span(text, analysis.grid.point(offsets[index]));
        let spelt = spell(cells);
        found.add(Problem::MessageMisspelt { spelt, message }, span);
    } else {
        let problem = Problem::MessageTooLong {
            message,
            needed: letters.len(),
            room: cells.len(),
        };
        found.add(problem, analysis.puzzle.head());
    }
}
