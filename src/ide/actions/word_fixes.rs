//! Quick fixes in puzzles and word lists.

use super::grid::with_grid;
use super::{Proposal, reading};
use crate::text::{Code, Diagnostic, Edit, limits, line_around};
use crate::wordsearch::{Cell, Grid, Key, SettingLine, Size, Solution, Study, Word, nearest_miss};
use crate::workspace::View;
use crate::workspace::gate::Intent;

/// In a grid of up to so many cells, a wrong row is mended at the column that restores the most words.
const LARGEST_TO_ALIGN: usize = 50 * 50;

pub fn proposals(view: &View, study: &Study, diagnostic: &Diagnostic) -> Vec<Proposal> {
    let (text, offset) = (view.text(), diagnostic.span.start);
    let regrid = |title: &str, grid: Option<Grid>| {
        grid.and_then(|grid| with_grid(view, study, title.into(), &grid))
            .into_iter()
            .collect()
    };
    let word = study.list.word_at(offset).filter(|_| view.holds_supply());
    let point = || study.puzzle.point_at(text, offset);
    match (diagnostic.code, word) {
        (Code::RowLength, _) => point()
            .map(|point| fit_row(view, study, point.row))
            .into_iter()
            .collect(),
        (Code::MessageMismatch, _) => regrid("Write the message in again", study.with_message()),
        (Code::RudeWord, _) => regrid(
            "Change a leftover letter",
            point().and_then(|point| study.without_rude_words(point)),
        ),
        (Code::BadSetting, _) => nearest_setting(view, diagnostic).into_iter().collect(),
        (Code::AssumedHints | Code::AmbiguousLayout, _) => reading::of_doubt(view, diagnostic),
        (Code::SkippedLine, _) => reading::of_skipped_line(view, study, diagnostic),
        (Code::BadEntry | Code::CountMismatch, _) => reading::of_entry(view, study, diagnostic),
        (Code::DuplicateWord, _) => without_duplicate(view, study, diagnostic),
        (Code::WordNotFound, Some(word)) => near_miss_fixes(view, study, &study.words()[word])
            .into_iter()
            .chain(place(view, study, word))
            .collect(),
        (Code::NestedWord, Some(word)) => place(view, study, word).into_iter().collect(),
        (Code::RepeatedWord, Some(word)) => {
            regrid("Change a leftover letter", study.without_repeats(word))
        }
        (Code::UnplaceableWord, Some(word)) => grow(view, study, &study.words()[word])
            .into_iter()
            .collect(),
        _ => Vec::new(),
    }
}

/// Removes the entry that adds nothing to the other. Where each has something of its own, one becomes a comment.
fn without_duplicate(view: &View, study: &Study, diagnostic: &Diagnostic) -> Vec<Proposal> {
    let (text, list) = (view.text(), &study.list);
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

fn fit_row(view: &View, study: &Study, row: usize) -> Proposal {
    let (text, layout, width) = (view.text(), &study.puzzle.rows[row], study.grid.columns());
    let last = layout.width.min(width);
    let words_found = |&column: &usize| {
        let mut cells: Vec<Cell> = layout
            .cells(text)
            .map(|cell| study.settings.folding.fold(Cell::read(cell.of(text))))
            .collect();
        cells.splice(
            column..column + layout.width.saturating_sub(width),
            std::iter::repeat_n(Cell::OPEN, width - last),
        );
        let is_sound = !cells.contains(&Cell::BAD);
        let grid = Grid::from_fn(study.grid.rows(), width, |point| {
            if point.row == row {
                cells[point.column]
            } else {
                study.grid[point]
            }
        });
        (
            is_sound,
            Solution::new(&grid, study.words(), study.settings.level)
                .runs()
                .count(),
        )
    };
    let is_small = study.grid.cells().len().max(layout.width) <= LARGEST_TO_ALIGN && width <= 100;
    let column = (0..=last)
        .filter(|_| is_small)
        .max_by_key(words_found)
        .unwrap_or(last);
    let title = if layout.width < width {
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
        [study.puzzle.fit_row(text, row, column)],
    )
}

fn nearest_setting(view: &View, diagnostic: &Diagnostic) -> Option<Proposal> {
    let SettingLine { name, value } =
        SettingLine::read(line_around(view.text(), diagnostic.span.start).slice(view.text()))?;
    let (span, nearest) = match Key::named(name.text) {
        Some(key) => (value.span(), key.nearest_value(value.text)?),
        None => (name.span(), Key::nearest(name.text)?.name),
    };
    Some(
        Proposal::new(
            format!("Change to {nearest}"),
            &view.source,
            [Edit::new(
                span,
                format!("{}{nearest}", if span.is_empty() { " " } else { "" }),
            )],
        )
        .meaning(Intent::Reading),
    )
}

fn near_miss_fixes(view: &View, study: &Study, word: &Word) -> Vec<Proposal> {
    let Some(run) = nearest_miss(&study.grid, &word.letters) else {
        return Vec::new();
    };
    let mut grid = Grid::clone(&study.grid);
    grid.write(run, &word.letters);
    let in_grid: Vec<Cell> = run.points().map(|point| study.grid[point]).collect();
    let respelt = word.respelt(&in_grid, study.settings.folding);
    let of_grid = with_grid(
        view,
        study,
        format!("Change {} at {run} to {}", study.spelt(run), word.text),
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

fn place(view: &View, study: &Study, word: usize) -> Option<Proposal> {
    let is_small = study.grid.rows().max(study.grid.columns()) <= limits::GENERATED_SIDE;
    let (run, grid) = is_small.then(|| study.with_word_placed(word))??;
    with_grid(
        view,
        study,
        format!(
            "Place {} over leftover cells, at {run}",
            study.words()[word].text
        ),
        &grid,
    )
}

/// The least growth that gives the word a place.
fn grow(view: &View, study: &Study, word: &Word) -> Option<Proposal> {
    let len = word.letters.len();
    if let (true, Size::Fixed(rows, columns)) = (study.grid.is_empty(), study.settings.size) {
        let sizes = [
            (rows, columns.max(len)),
            (rows.max(len), columns),
            (rows.max(len), columns.max(len)),
        ];
        let (rows, columns) = sizes.into_iter().find(|&(rows, columns)| {
            Grid::open(rows, columns).longest_line(study.settings.level) >= len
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
    let (rows, columns) = study.grid.size();
    let sizes = [
        (rows, columns.max(len)),
        (rows + 1, columns.max(len)),
        (rows.max(len), columns + 1),
        (rows + len, columns.max(len)),
    ];
    let has_place = |&(rows, columns): &(usize, usize)| {
        study
            .grid
            .resized(rows, columns)
            .places(&word.letters, study.settings.level)
            .next()
            .is_some()
    };
    let (rows, columns) = sizes
        .into_iter()
        .filter(|_| !study.puzzle.is_damaged() && rows.max(columns) <= limits::GENERATED_SIDE)
        .find(has_place)?;
    with_grid(
        view,
        study,
        format!("Grow the grid to {rows}x{columns}"),
        &study.puzzle.grid.resized(rows, columns),
    )
}
