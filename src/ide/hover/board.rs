//! Hovers in boards and tile sets.

use super::Hover;
use crate::carcassonne::{BoardAnalysis, Move, Side, Spot, Tile, moves_at};
use crate::ide::Markup;
use crate::ide::board_summary::{self, BOUND, NO_SET, POINTS};
use crate::render::tile_text;
use crate::text::{Span, counted, listed};
use crate::workspace::View;

const MOST_MOVES: usize = 5;
const MOST_SIDES: usize = 4;

/// The score line of a board, or the count line of a set.
pub fn of_summary(view: &View, offset: usize) -> Option<Hover> {
    let analysis = view.carcassonne()?;
    let (span, title): (Span, fn(&View, &BoardAnalysis) -> String) = if view.holds_grid() {
        (analysis.file.score_line?.span, board_summary::status)
    } else {
        (analysis.set_file.total?.span, board_summary::of_set)
    };
    let explanation = if analysis.set().is_some() {
        BOUND
    } else {
        NO_SET
    };
    span.touches(offset).then(|| Hover {
        span,
        text: Markup::default()
            .title(title(view, analysis))
            .paragraph(POINTS)
            .paragraph(explanation),
    })
}

pub fn of_entry(view: &View, analysis: &BoardAnalysis, tile: Tile, span: Span) -> Markup {
    let set = &analysis.set_file.set;
    let mut copies = format!("{} in the set", set.count(tile));
    if view.grid_file().is_some() {
        copies += &format!(", {} spare", set.spare(&analysis.file.board).count(tile));
    }
    let markup = of_tile(span.of(view.text()), tile).paragraph(copies + ".");
    // With no count line, the hint that names the bound stands here.
    let file = &analysis.set_file;
    if file.total.is_none() && file.entries.last().is_some_and(|last| last.span == span) {
        return markup.paragraph(BOUND);
    }
    markup
}

pub fn of_tile(title: impl Into<String>, tile: Tile) -> Markup {
    Markup::default().title(title).picture(tile_text(tile))
}

pub fn of_spot(analysis: &BoardAnalysis, spot: Spot) -> Markup {
    let Some(tile) = analysis.file.board.tile(spot) else {
        return what_would_fit(analysis, spot);
    };
    let features = analysis.score().features_on(spot).map(|feature| {
        let shortfall = feature.shortfall(MOST_SIDES);
        format!(
            "{}: {}{}",
            counted(feature.points(), "point"),
            feature.describe(),
            shortfall.map_or(String::new(), |why| format!("; {why}"))
        )
    });
    let temple = analysis.score().temple_on(spot);
    let temple = temple.map(|temple| {
        format!(
            "{}: {}",
            counted(temple.points(), "point"),
            temple.describe()
        )
    });
    of_tile(
        format!("{} at {spot}", analysis.file.spelling.spelt(tile)),
        tile,
    )
    .items(features.chain(temple))
    .paragraph(POINTS)
}

/// For an empty cell, or a half-typed tile.
fn what_would_fit(analysis: &BoardAnalysis, spot: Spot) -> Markup {
    let what = if analysis.file.board.is_taken(spot) {
        "Unfinished tile"
    } else {
        "Empty cell"
    };
    let mut markup = Markup::default().title(format!("{what} at {spot}"));
    let board = analysis.file.board.without(spot);
    if !board.is_in_reach(spot) {
        return markup.paragraph("It touches no tile by a side, so nothing can be laid here yet.");
    }
    let need = |side: Side| {
        let terrain = board.tile(spot.beside(side))?.side(side.opposite());
        Some(format!("{} to the {}", terrain.name(), side.name()))
    };
    let needs = listed(Side::ALL.into_iter().filter_map(need), Side::ALL.len());
    if !needs.is_empty() {
        markup = markup.paragraph(format!("A tile here needs {needs}."));
    }
    let moves = moves_at(&board, &analysis.spare_for(spot), spot);
    let source = if analysis.set().is_some() {
        "the spare tiles"
    } else {
        "the course's 14 tiles"
    };
    if moves.is_empty() {
        return markup.paragraph(format!("None of {source} fits."));
    }
    let line = |&Move { tile, gain, .. }: &Move| {
        format!(
            "{}: +{}",
            analysis.file.spelling.spelt(tile),
            counted(gain, "point")
        )
    };
    let mut lines: Vec<String> = moves.iter().take(MOST_MOVES).map(line).collect();
    if moves.len() > MOST_MOVES {
        lines.push(format!("and {} more", moves.len() - MOST_MOVES));
    }
    markup
        .paragraph(format!("Of {source}, these fit:"))
        .items(lines)
}
