//! What the leftover letters spell: the message, and nothing rude.

use crate::text::{Code, Diagnostic, Diagnostics, counted, quoted};
use crate::wordsearch::{Direction, Point, Run, WordSearchAnalysis, rude, spell};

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
            if let Some(point) = run
                .points()
                .find(is_leftover)
                .filter(|_| !is_read_in_message)
            {
                let message = || {
                    format!(
                        "leftover letters help to spell {} at {run}",
                        quoted(&analysis.spelt(run))
                    )
                };
                found.add_with(Code::RudeWord, || {
                    Diagnostic::new(Code::RudeWord, analysis.puzzle.span(text, point), message())
                });
            }
        },
    );
}

fn report_message(analysis: &WordSearchAnalysis, text: &str, found: &mut Diagnostics) {
    let message = analysis.settings.message_letters();
    let leftover: Vec<_> = analysis
        .solution
        .leftover(&analysis.grid)
        .take(message.len())
        .collect();
    let wanted = quoted(&spell(message.iter().copied()));
    match leftover
        .iter()
        .zip(&message)
        .find(|((_, cell), letter)| cell != *letter)
    {
        Some(((offset, _), _)) if leftover.len() == message.len() => {
            let spelt = quoted(&spell(leftover.iter().map(|&(_, cell)| cell)));
            let span = analysis.puzzle.span(text, analysis.grid.point(*offset));
            found.add(
                Code::MessageMismatch,
                span,
                format!("the leftover letters start {spelt}, but the message is {wanted}"),
            );
        }
        _ => {
            let room = counted(leftover.len(), "leftover cell");
            found.add(
                Code::MessageMismatch,
                analysis.puzzle.head(),
                format!(
                    "the message {wanted} needs {} cells, but the grid has {room}",
                    message.len()
                ),
            );
        }
    }
}
