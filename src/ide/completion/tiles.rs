//! Completion in boards and tile sets.

use super::{Completion, CompletionKind};
use crate::carcassonne::{BoardAnalysis, Deck, Move, Spot, Typed, moves_at};
use crate::ide::hover::of_tile;
use crate::text::{Edit, Slice, Span, counted};

/// The first cell of a row that a blank line above or below the board would start.
pub fn new_row(analysis: &BoardAnalysis, line: Slice) -> Option<Spot> {
    let rows = &analysis.file.rows;
    match rows.partition_point(|row| row.span.start < line.start) {
        _ if !line.trim().is_empty() => None,
        above if above == rows.len() => Some(Spot::new(above as i32, 0)),
        0 => Some(Spot::new(-1, 0)),
        _ => None,
    }
}

pub fn of_board(
    analysis: &BoardAnalysis,
    text: &str,
    spot: Spot,
    offset: usize,
) -> Vec<Completion> {
    let board = analysis.file.board.without(spot);
    let typing = analysis.file.typing(text, spot, offset);
    let is_filtered =
        analysis.file.board.is_taken(spot) && analysis.file.board.tile(spot).is_none();
    let item = |candidate: Move| {
        let Typed { spelt, edit } = typing(candidate.tile);
        let detail = format!("+{}", counted(candidate.gain, "point"));
        Completion {
            documentation: Some(of_tile(candidate.tile)),
            is_filtered,
            ..Completion::new(CompletionKind::Tile, spelt, detail, edit)
        }
    };
    moves_at(&board, &analysis.spare_for(spot), spot)
        .into_iter()
        .map(item)
        .collect()
}

/// In a tile set, a half-typed tile becomes one of the well-known ones.
pub fn of_set(line: Slice, offset: usize) -> Vec<Completion> {
    let token = line
        .tokens(|c| !c.is_alphabetic())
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
    let item = |(tile, _)| Completion {
        documentation: Some(of_tile(tile)),
        ..Completion::new(
            CompletionKind::Tile,
            tile.to_string(),
            "",
            Edit::new(span, tile.to_string()),
        )
    };
    tiles.map(item).collect()
}
