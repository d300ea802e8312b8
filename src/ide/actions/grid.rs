//! Edits at the cursor, with which a grid is built by hand.

use super::Proposal;
use crate::ide::commands::BREAKS_MESSAGE;
use crate::ide::cursor::Target;
use crate::text::Size;
use crate::text::limits::GENERATED_SIDE;
use crate::wordsearch::{Cell, Grid, Point, Run, SizeLine, Word, WordSearchAnalysis};
use crate::workspace::View;
use crate::workspace::gate::Intent;

const MOST_PLACEMENTS: usize = 40;

struct NewGrid {
    title: String,
    grid: Grid,
}

struct Placement<'a> {
    word: &'a Word,
    run: Run,
    /// Whether it crosses no letter.
    is_apart: bool,
    /// How many of the word's directions come before this one.
    turn: usize,
}

pub fn proposals(
    view: &View,
    analysis: &WordSearchAnalysis,
    target: Option<Target>,
) -> Vec<Proposal> {
    let Size { rows, columns } = analysis.grid.size();
    if rows.max(columns) > GENERATED_SIDE {
        return Vec::new();
    }
    let mut proposals = Vec::new();
    let mut propose = |id, NewGrid { mut title, grid }| {
        if analysis.loses_message(&grid) {
            title += BREAKS_MESSAGE;
        }
        proposals.extend(with_grid(id, title, view, analysis, &grid));
    };
    if view.holds_grid()
        && let Some(grown) = drawn(analysis)
    {
        propose("draw-grid", grown);
    }
    let mut words = Vec::new();
    match target {
        Some(Target::Word(_, word)) => words.push(word),
        Some(Target::Cell(_, point)) => {
            for placed in placements(analysis, point) {
                propose("place-word", placed);
            }
            words.extend(analysis.solution.words_at(point));
        }
        _ => {}
    }
    for word in words {
        if let Some(grid) = analysis.with_word_lifted(word) {
            let title = format!("Lift {} out of the grid", analysis.words()[word].text);
            propose("lift-word", NewGrid { title, grid });
        }
    }
    // Rows are written anew, which would lose what cannot be read.
    if let Some(Target::Cell(_, point)) = target
        && !analysis.puzzle.is_damaged()
    {
        for reshaped in reshapings(&analysis.puzzle.grid, point) {
            propose("reshape-grid", reshaped);
        }
    }
    proposals
}

pub fn with_grid(
    id: &'static str,
    title: String,
    view: &View,
    analysis: &WordSearchAnalysis,
    grid: &Grid,
) -> Option<Proposal> {
    let puzzle = view.grid_file()?;
    let folding = analysis.settings.folding;
    let edits = analysis.puzzle.rewrite(&puzzle.text, grid, folding);
    Some(Proposal::new(id, title, puzzle, edits).meaning(Intent::Grid(grid.clone(), folding)))
}

/// The grid grown to what its size line asks for.
fn drawn(analysis: &WordSearchAnalysis) -> Option<NewGrid> {
    let size @ Size { rows, columns } = analysis.puzzle.size_line.and_then(SizeLine::size)?;
    let is_larger = rows >= analysis.grid.rows()
        && columns >= analysis.grid.columns()
        && size != analysis.grid.size();
    let is_sensible = [rows, columns]
        .iter()
        .all(|side| (1..=GENERATED_SIDE).contains(side));
    (is_larger && is_sensible && !analysis.puzzle.is_damaged()).then(|| NewGrid {
        title: format!("Draw the open cells of a {rows}x{columns} grid"),
        grid: analysis.puzzle.grid.resized(size),
    })
}

/// Missing words that can start at a cell. In a full grid they go over leftover letters.
fn placements(analysis: &WordSearchAnalysis, start: Point) -> Vec<NewGrid> {
    if analysis.solution.missing().next().is_none() {
        return Vec::new();
    }
    let room = if analysis.has_open_cells() {
        Grid::clone(&analysis.grid)
    } else {
        analysis.bare_grid()
    };
    let mut ranked = Vec::new();
    for word in analysis
        .solution
        .missing()
        .map(|word| &analysis.words()[word])
    {
        let runs = analysis.settings.level.directions().map(|direction| Run {
            start,
            direction,
            len: word.letters.len(),
        });
        let fitting = runs.filter(|&run| room.can_take(run, &word.letters));
        for (turn, run) in fitting.enumerate() {
            let is_apart = run.points().all(|point| room[point] == Cell::OPEN);
            ranked.push(Placement {
                word,
                run,
                is_apart,
                turn,
            });
        }
    }
    // Crossings come first; then one direction of each word, then a second, so that no word is crowded out.
    ranked.sort_by_key(|placement| (placement.is_apart, placement.turn));
    ranked.truncate(MOST_PLACEMENTS);
    ranked.sort_by_key(|placement| (placement.is_apart, placement.word.span));
    let place = |Placement { word, run, .. }| {
        let mut grid = Grid::clone(&analysis.grid);
        grid.write(run, &word.letters);
        NewGrid {
            title: format!("Place {} going {}", word.text, run.direction),
            grid,
        }
    };
    ranked.into_iter().map(place).collect()
}

fn reshapings(grid: &Grid, at: Point) -> Vec<NewGrid> {
    let Size { rows, columns } = grid.size();
    // Each maps a row or column of the new grid to one of the old, or to none where it is new.
    let inserted =
        |new: usize| move |index: usize| (index != new).then(|| index - usize::from(index > new));
    let deleted = |old: usize| move |index: usize| Some(index + usize::from(index >= old));
    let by_rows = |count: usize, source: &dyn Fn(usize) -> Option<usize>| {
        Grid::from_fn(Size::new(count, columns), |point| {
            source(point.row).map_or(Cell::OPEN, |row| grid[Point { row, ..point }])
        })
    };
    let by_columns = |count: usize, source: &dyn Fn(usize) -> Option<usize>| {
        Grid::from_fn(Size::new(rows, count), |point| {
            source(point.column).map_or(Cell::OPEN, |column| grid[Point { column, ..point }])
        })
    };
    let all = [
        ("Insert a row above", by_rows(rows + 1, &inserted(at.row))),
        (
            "Insert a row below",
            by_rows(rows + 1, &inserted(at.row + 1)),
        ),
        (
            "Insert a column to the left",
            by_columns(columns + 1, &inserted(at.column)),
        ),
        (
            "Insert a column to the right",
            by_columns(columns + 1, &inserted(at.column + 1)),
        ),
        ("Delete this row", by_rows(rows - 1, &deleted(at.row))),
        (
            "Delete this column",
            by_columns(columns - 1, &deleted(at.column)),
        ),
    ];
    all.into_iter()
        .filter(|(_, grid)| !grid.is_empty())
        .map(|(title, grid)| NewGrid {
            title: title.into(),
            grid,
        })
        .collect()
}
