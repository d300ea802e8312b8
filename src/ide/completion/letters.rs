//! In a grid, the missing words that the letters around the cursor have begun.

use std::cmp::Reverse;

use super::{Completion, CompletionKind};
use crate::text::limits::GENERATED_SIDE;
use crate::wordsearch::{Cell, Direction, Grid, Point, Run, WordSearchAnalysis};

const MOST_ITEMS: usize = 20;

#[derive(PartialEq)]
struct Candidate {
    word: usize,
    run: Run,
    /// How many of its first letters the grid has.
    begun: usize,
}

pub fn complete(
    analysis: &WordSearchAnalysis,
    text: &str,
    point: Point,
    offset: usize,
) -> Vec<Completion> {
    let WordSearchAnalysis {
        puzzle, settings, ..
    } = analysis;
    let (row, width) = (&puzzle.rows[point.row], analysis.grid.columns());
    // Typing pushes open cells off the row's end. Those may go, but no letter.
    let loses_text =
        row.cells(text)
            .enumerate()
            .any(|(column, cell)| match Cell::read(cell.of(text)) {
                Cell::BAD => true,
                cell => column >= width && cell != Cell::OPEN,
            });
    if loses_text || analysis.grid.rows().max(width) > GENERATED_SIDE {
        return Vec::new();
    }
    let mut room = Grid::clone(&analysis.grid);
    for column in row.width..width {
        room[Point::new(point.row, column)] = Cell::OPEN;
    }
    // The letter just typed is before the cursor; in normal mode, it is under it.
    let mut anchors = vec![point];
    if point.column > 0 && puzzle.span(text, point).start >= offset {
        anchors.push(Point::new(point.row, point.column - 1));
    }
    let item = |Candidate { word, run, .. }| {
        let word = &analysis.words()[word];
        let mut grid = Grid::clone(&analysis.grid);
        grid.write(run, &word.letters);
        let mut also = puzzle.rewrite(text, &grid, settings.folding);
        also.retain(|edit| !edit.span.meets(row.whole));
        let last = grid
            .row(point.row)
            .iter()
            .rposition(|&cell| cell != Cell::BAD)
            .map_or(0, |last| last + 1);
        let cells: Vec<Cell> = grid.row(point.row)[..last]
            .iter()
            .map(|&cell| if cell == Cell::BAD { Cell::OPEN } else { cell })
            .collect();
        let edit = puzzle.rewrite_row(text, point.row, &cells, settings.folding);
        Completion {
            also,
            is_filtered: false,
            ..Completion::new(
                CompletionKind::Word,
                &word.text,
                format!("going {} from {}", run.direction, run.start),
                edit,
            )
        }
    };
    candidates(analysis, &room, &anchors)
        .into_iter()
        .take(MOST_ITEMS)
        .map(item)
        .collect()
}

/// The missing words that are begun and can run through an anchor. The furthest begun come first, then those across.
fn candidates(analysis: &WordSearchAnalysis, room: &Grid, anchors: &[Point]) -> Vec<Candidate> {
    let mut found = Vec::new();
    for word in analysis.solution.missing() {
        let letters = &analysis.words()[word].letters;
        for &anchor in anchors {
            for direction in analysis.settings.level.directions() {
                let runs = (0..letters.len()).map(|step| Run {
                    start: anchor.moved(direction.opposite(), step),
                    direction,
                    len: letters.len(),
                });
                for run in runs.filter(|&run| room.can_take(run, letters)) {
                    let begun = run
                        .points()
                        .take_while(|&point| room[point].is_letter())
                        .count();
                    if begun > 0 {
                        found.push(Candidate { word, run, begun });
                    }
                }
            }
        }
    }
    found.sort_by_key(|&Candidate { word, run, begun }| {
        (Reverse(begun), run.direction != Direction::E, word, run)
    });
    found.dedup();
    found
}
