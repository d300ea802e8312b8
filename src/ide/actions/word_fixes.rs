//! Quick fixes in puzzles and word lists.

use super::grid::with_grid;
use super::{Proposal, reading};
use crate::text::{Code, Diagnostic, Edit, limits, line_around, newline};
use crate::wordsearch::{
    Cell, Grid, Key, SettingLine, Sizing, Solution, Word, WordSearchAnalysis, nearest_miss,
};
use crate::workspace::View;
use crate::workspace::gate::Intent;

/// In a grid of up to so many cells, a wrong row is corrected at the column that restores the most words.
const LARGEST_TO_ALIGN: usize = 50 * 50;

pub fn proposals(
    view: &View,
    analysis: &WordSearchAnalysis,
    diagnostic: &Diagnostic,
) -> Vec<Proposal> {
    let (text, offset) = (view.text(), diagnostic.span.start);
    let regrid = |title: &str, grid: Option<Grid>| {
        grid.and_then(|grid| with_grid(view, analysis, title.into(), &grid))
            .into_iter()
            .collect()
    };
    let word = analysis.list.word_at(offset).filter(|_| view.holds_list());
    let point = || analysis.puzzle.point_at(text, offset);
    match (diagnostic.code, word) {
        (Code::RowLength, _) => point()
            .map(|point| fit_row(view, analysis, point.row))
            .into_iter()
            .collect(),
        (Code::MessageMismatch, _) => regrid("Write the message in again", analysis.with_message()),
        (Code::RudeWord, _) => regrid(
            "Change a leftover letter",
            point().and_then(|point| analysis.without_rude_words(point)),
        ),
        (Code::BadSetting, _) => nearest_setting(view, diagnostic).into_iter().collect(),
        (Code::AssumedHints | Code::AmbiguousLayout, _) => reading::of_doubt(view, diagnostic),
        (Code::SkippedLine, _) => reading::of_skipped_line(view, analysis, diagnostic),
        (Code::BadEntry | Code::CountMismatch, _) => reading::of_entry(view, analysis, diagnostic),
        (Code::DuplicateWord, _) => without_duplicate(view, analysis, diagnostic),
        (Code::WordNotFound, Some(word)) => {
            near_miss_fixes(view, analysis, &analysis.words()[word])
                .into_iter()
                .chain(place(view, analysis, word))
                .collect()
        }
        (Code::NestedWord, Some(word)) => place(view, analysis, word).into_iter().collect(),
        (Code::RepeatedWord, Some(word)) => {
            regrid("Change a leftover letter", analysis.without_repeats(word))
        }
        (Code::UnplaceableWord, Some(word)) => grow(view, analysis, &analysis.words()[word])
            .into_iter()
            .collect(),
        _ => Vec::new(),
    }
}

/// Removes the entry that adds nothing to the other. Where each has something of its own, one becomes a comment.
fn without_duplicate(
    view: &View,
    analysis: &WordSearchAnalysis,
    diagnostic: &Diagnostic,
) -> Vec<Proposal> {
    let (text, list) = (view.text(), &analysis.list);
    let mut duplicates = list.duplicates.iter();
    let Some(later) = duplicates.find(|word| word.span == diagnostic.span) else {
        return Vec::new();
    };
    let Some(first) = list.words.iter().find(|word| word.letters == later.letters) else {
        return Vec::new();
    };
    let here = |title: &str, edits: Vec<Edit>| Proposal::new(title, &view.source, edits);
    vec![if later.adds_nothing_to(first, text) {
        here("Remove this entry", list.remove(text, later))
    } else if first.adds_nothing_to(later, text) {
        here(
            "Remove the first entry, which says less",
            list.remove(text, first),
        )
    } else {
        here("Make this entry a comment", list.comment_out(text, later)).meaning(Intent::Reading)
    }]
}

fn fit_row(view: &View, analysis: &WordSearchAnalysis, row: usize) -> Proposal {
    let (text, written, width) = (
        view.text(),
        &analysis.puzzle.rows[row],
        analysis.grid.columns(),
    );
    let last = written.width.min(width);
    let words_found = |&column: &usize| {
        let mut cells: Vec<Cell> = written
            .cells(text)
            .map(|cell| analysis.settings.folding.fold(Cell::read(cell.of(text))))
            .collect();
        cells.splice(
            column..column + written.width.saturating_sub(width),
            std::iter::repeat_n(Cell::OPEN, width - last),
        );
        let is_sound = !cells.contains(&Cell::BAD);
        let grid = Grid::from_fn(analysis.grid.rows(), width, |point| {
            if point.row == row {
                cells[point.column]
            } else {
                analysis.grid[point]
            }
        });
        (
            is_sound,
            Solution::new(&grid, analysis.words(), analysis.settings.level)
                .runs()
                .count(),
        )
    };
    let is_small =
        analysis.grid.cells().len().max(written.width) <= LARGEST_TO_ALIGN && width <= 100;
    let column = (0..=last)
        .filter(|_| is_small)
        .max_by_key(words_found)
        .unwrap_or(last);
    let title = if written.width < width {
        "Pad the row with open cells"
    } else {
        "Trim the row"
    };
    let place = if column < last {
        format!(" at column {}", column + 1)
    } else {
        String::new()
    };
    Proposal::new(
        format!("{title}{place}"),
        &view.source,
        [analysis.puzzle.fit_row(text, row, column)],
    )
}

fn nearest_setting(view: &View, diagnostic: &Diagnostic) -> Option<Proposal> {
    let SettingLine { name, value } =
        SettingLine::read(line_around(view.text(), diagnostic.span.start).slice(view.text()))?;
    let (typed, nearest) = match Key::named(name.text) {
        Some(key) => (
            value.without_comment(),
            key.nearest_value(value.without_comment().trim().text)?,
        ),
        None => (name, Key::nearest(name.text)?.name),
    };
    let space = if typed.is_empty() { " " } else { "" };
    // A value runs to the end of its line, so a remark after it needs a line of its own.
    let has_remark = typed.start == value.start && typed.end() < value.end();
    let line_end = if has_remark { newline(view.text()) } else { "" };
    let edit = Edit::new(typed.span(), format!("{space}{nearest}{line_end}"));
    Some(
        Proposal::new(format!("Change to {nearest}"), &view.source, [edit])
            .meaning(Intent::Reading),
    )
}

fn near_miss_fixes(view: &View, analysis: &WordSearchAnalysis, word: &Word) -> Vec<Proposal> {
    let Some(run) = nearest_miss(&analysis.grid, &word.letters) else {
        return Vec::new();
    };
    let mut grid = Grid::clone(&analysis.grid);
    grid.write(run, &word.letters);
    let in_grid: Vec<Cell> = run.points().map(|point| analysis.grid[point]).collect();
    let respelt = word.respelt(&in_grid, analysis.settings.folding);
    let of_grid = with_grid(
        view,
        analysis,
        format!("Change {} at {run} to {}", analysis.spelt(run), word.text),
        &grid,
    );
    of_grid
        .into_iter()
        .chain([Proposal::new(
            format!("Change the word to {respelt}"),
            &view.source,
            [Edit::new(word.span, respelt.clone())],
        )])
        .collect()
}

fn place(view: &View, analysis: &WordSearchAnalysis, word: usize) -> Option<Proposal> {
    let is_small = analysis.grid.rows().max(analysis.grid.columns()) <= limits::GENERATED_SIDE;
    let (run, grid) = is_small.then(|| analysis.with_word_placed(word))??;
    with_grid(
        view,
        analysis,
        format!(
            "Place {} over leftover cells, at {run}",
            analysis.words()[word].text
        ),
        &grid,
    )
}

/// The least growth that gives the word a place.
fn grow(view: &View, analysis: &WordSearchAnalysis, word: &Word) -> Option<Proposal> {
    let len = word.letters.len();
    if let (true, Sizing::Fixed(rows, columns)) = (analysis.grid.is_empty(), analysis.settings.size)
    {
        let sizes = [
            (rows, columns.max(len)),
            (rows.max(len), columns),
            (rows.max(len), columns.max(len)),
        ];
        let (rows, columns) = sizes.into_iter().find(|&(rows, columns)| {
            Grid::open(rows, columns).longest_line(analysis.settings.level) >= len
        })?;
        let size = format!("{rows}x{columns}");
        return Some(
            Proposal::new(
                format!("Grow the size to {size}"),
                &view.source,
                [SettingLine::edit(view.text(), "size", &size)],
            )
            .meaning(Intent::Reading),
        );
    }
    let (rows, columns) = analysis.grid.size();
    let sizes = [
        (rows, columns.max(len)),
        (rows + 1, columns.max(len)),
        (rows.max(len), columns + 1),
        (rows + len, columns.max(len)),
    ];
    let has_place = |&(rows, columns): &(usize, usize)| {
        analysis
            .grid
            .resized(rows, columns)
            .places(&word.letters, analysis.settings.level)
            .next()
            .is_some()
    };
    let (rows, columns) = sizes
        .into_iter()
        .filter(|_| !analysis.puzzle.is_damaged() && rows.max(columns) <= limits::GENERATED_SIDE)
        .find(has_place)?;
    with_grid(
        view,
        analysis,
        format!("Grow the grid to {rows}x{columns}"),
        &analysis.puzzle.grid.resized(rows, columns),
    )
}
