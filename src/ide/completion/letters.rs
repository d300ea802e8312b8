//! In a grid, the missing words that the letters around the cursor have begun.

use super::{Completion, CompletionKind};
use crate::text::limits::GENERATED_SIDE;
use crate::wordsearch::{Cell, Direction, Grid, Point, Run, WordSearchAnalysis};

const MOST_ITEMS: usize = 20;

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
    (row.width..width).for_each(|column| room[Point::new(point.row, column)] = Cell::OPEN);
    // The letter just typed is before the cursor; in normal mode, it is under it.
    let before = Some(Point::new(point.row, point.column.saturating_sub(1)))
        .filter(|_| point.column > 0 && puzzle.span(text, point).start >= offset);
    let mut found: Vec<(usize, usize, Run)> = Vec::new();
    for word in analysis.solution.missing() {
        let letters = &analysis.words()[word].letters;
        for (anchor, direction) in before.into_iter().chain([point]).flat_map(|anchor| {
            settings
                .level
                .directions()
                .map(move |direction| (anchor, direction))
        }) {
            let runs = (0..letters.len()).map(|step| Run {
                start: anchor.moved(direction.opposite(), step),
                direction,
                len: letters.len(),
            });
            let begun = |run: Run| {
                run.points()
                    .take_while(|&point| room[point].is_letter())
                    .count()
            };
            found.extend(
                runs.filter(|&run| room.can_take(run, letters) && begun(run) > 0)
                    .map(|run| (begun(run), word, run)),
            );
        }
    }
    found.sort_by_key(|&(begun, word, run)| {
        (
            std::cmp::Reverse(begun),
            run.direction != Direction::E,
            word,
            run,
        )
    });
    found.dedup();
    let item = |(_, word, run): (usize, usize, Run)| {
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
    found.into_iter().take(MOST_ITEMS).map(item).collect()
}
