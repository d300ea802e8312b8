//! Completion in boards and tile sets.

use std::cmp::Reverse;

use super::{Completion, CompletionKind};
use crate::carcassonne::{BoardAnalysis, Deck, Move, Score, Spot, moves_at};
use crate::ide::hover::of_tile;
use crate::text::{Edit, Slice, Span, counted};
use crate::workspace::{FileEdit, View};

/// A blank line beside a wide board stands for only so many cells.
const MOST_SPOTS: usize = 30;

/// The legal moves at the cursor.
pub fn of_board(view: &View, analysis: &BoardAnalysis, offset: usize) -> Vec<Completion> {
    if analysis.file.lacks_cell_at(view.text(), offset) {
        return in_deleted_cell(view, offset);
    }
    let mut spots = analysis.file.spots_to_type(view.text(), offset);
    let names_spots = spots.len() > 1;
    if names_spots {
        spots.retain(|&spot| analysis.file.board.touches(spot));
    }
    let mut found = Vec::new();
    for spot in spots.into_iter().take(MOST_SPOTS) {
        for (gain, mut item) in at_spot(analysis, view.text(), spot, offset) {
            if names_spots {
                item.detail += &format!(" in column {}", spot.column + 1);
            }
            found.push((gain, item));
        }
    }
    // Not every editor sorts by what is typed so far.
    let goes_on = |item: &Completion| {
        let typed = view.text()[item.edit.span.start..offset]
            .trim()
            .to_lowercase();
        !item.is_filtered || item.label.to_lowercase().starts_with(&typed)
    };
    found.sort_by_cached_key(|(gain, item)| (!goes_on(item), Reverse(*gain)));
    found.into_iter().map(|(_, item)| item).collect()
}

/// The user has deleted a cell in order to type over it, so it is put back to see what fits.
fn in_deleted_cell(view: &View, offset: usize) -> Vec<Completion> {
    let put_back = view.after(&[FileEdit::new(
        &view.source,
        [Edit::new(Span::at(offset), ".")],
    )]);
    let Some(analysis) = put_back.carcassonne() else {
        return Vec::new();
    };
    let mut items = of_board(&put_back, analysis, offset);
    let moved_back = |at: usize| if at > offset { at - 1 } else { at };
    for item in &mut items {
        for edit in item.also.iter_mut().chain([&mut item.edit]) {
            edit.span = Span::new(moved_back(edit.span.start), moved_back(edit.span.end));
        }
    }
    items
}

/// Each with its gain.
fn at_spot(
    analysis: &BoardAnalysis,
    text: &str,
    spot: Spot,
    offset: usize,
) -> Vec<(usize, Completion)> {
    let file = &analysis.file;
    let board = file.board.without(spot);
    let typing = file.typing(text, spot, offset);
    let has_score = file.score_line.is_some() && board.is_settled();
    let total = has_score.then(|| Score::of(&board).total());
    let item = |Move { tile, gain, .. }| {
        let (label, detail) = (
            file.spelling.write(tile),
            format!("+{}", counted(gain, "point")),
        );
        let score = total.and_then(|total| file.update_score(text, total + gain));
        let item = Completion {
            documentation: Some(of_tile(&label, tile)),
            is_filtered: file.board.is_unreadable(spot),
            also: typing.also.iter().cloned().chain(score).collect(),
            ..Completion::new(CompletionKind::Tile, label, detail, typing.edit(tile))
        };
        (gain, item)
    };
    moves_at(&board, &analysis.spare_for(spot), spot)
        .into_iter()
        .map(item)
        .collect()
}

/// In a tile set, a half-typed tile becomes one of the well-known ones.
pub fn of_set(
    view: &View,
    analysis: &BoardAnalysis,
    line: Slice,
    offset: usize,
) -> Vec<Completion> {
    let token = line
        .tokens(|c| !c.is_alphabetic() && !matches!(c, '_' | '*' | '+'))
        .find(|token| token.span().touches(offset) && !token.text.starts_with(['x', 'X']));
    let Some(span) = token
        .map(Slice::span)
        .or(line.trim().is_empty().then_some(Span::at(offset)))
    else {
        return Vec::new();
    };
    let course = Deck::Course.set();
    let tiles = Deck::Course.tiles().into_iter().chain(
        Deck::Base
            .tiles()
            .into_iter()
            .filter(|&(tile, _)| course.count(tile) == 0),
    );
    let spelling = analysis.set_file.spelling(view.text());
    let item = |(tile, _)| {
        let label = spelling.write(tile);
        Completion {
            documentation: Some(of_tile(&label, tile)),
            ..Completion::new(CompletionKind::Tile, &label, "", Edit::new(span, &label))
        }
    };
    tiles.map(item).collect()
}
