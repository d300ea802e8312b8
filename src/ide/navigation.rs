//! Between a word and its cells, and between a tile and its entry in the set.

use std::sync::Arc;

use super::cursor::{Target, side_at, target, text_of};
use crate::carcassonne::{BoardAnalysis, Spot, Tile};
use crate::text::Span;
use crate::wordsearch::{Run, WordSearchAnalysis};
use crate::workspace::{Source, View};

pub struct Place {
    pub source: Arc<Source>,
    pub span: Span,
}

pub fn definition(view: &View, offset: usize) -> Vec<Place> {
    let Some(target) = target(view, offset) else {
        return Vec::new();
    };
    let (mut uses, entries) = ends(view, target);
    // One place, so that the editor jumps and does not ask.
    uses.truncate(1);
    if matches!(target, Target::Word(..) | Target::Entry(..)) {
        places(view.grid_file(), uses)
    } else {
        places(view.list_file(), entries)
    }
}

pub fn references(view: &View, offset: usize, with_own: bool) -> Vec<Place> {
    let Some(target) = target(view, offset) else {
        return Vec::new();
    };
    let (uses, mut entries) = ends(view, target);
    if !with_own && matches!(target, Target::Word(..) | Target::Entry(..)) {
        entries.clear();
    }
    places(view.list_file(), entries)
        .into_iter()
        .chain(places(view.grid_file(), uses))
        .collect()
}

pub fn highlights(view: &View, offset: usize) -> Vec<Span> {
    match target(view, offset) {
        Some(Target::Spot(analysis, spot)) => feature_spans(analysis, spot, offset),
        _ => references(view, offset, true)
            .into_iter()
            .filter(|place| place.source.id == view.source.id)
            .map(|place| place.span)
            .collect(),
    }
}

fn places(source: Option<&Arc<Source>>, spans: Vec<Span>) -> Vec<Place> {
    source
        .into_iter()
        .flat_map(|source| {
            spans.iter().map(|&span| Place {
                source: source.clone(),
                span,
            })
        })
        .collect()
}

/// Where the target's words or tile lie in the grid or board, and where they are listed.
fn ends(view: &View, target: Target) -> (Vec<Span>, Vec<Span>) {
    let of_words = |analysis: &WordSearchAnalysis, words: Vec<usize>| {
        let points = words
            .iter()
            .filter_map(|&word| analysis.solution.found[word].run)
            .flat_map(Run::points);
        let mut cells: Vec<Span> = Vec::new();
        for span in points.map(|point| analysis.puzzle.span(text_of(view.grid_file()), point)) {
            cells.extend((!cells.contains(&span)).then_some(span));
        }
        (
            cells,
            words
                .iter()
                .map(|&word| analysis.words()[word].span)
                .collect(),
        )
    };
    let of_tile = |analysis: &BoardAnalysis, tile: Tile| {
        let laid = analysis
            .file
            .board
            .tiles()
            .filter(|(_, other)| other.kind() == tile.kind());
        (
            laid.filter_map(|(spot, _)| analysis.file.span(spot))
                .collect(),
            analysis
                .set_file
                .entries_of(tile)
                .map(|entry| entry.span)
                .collect(),
        )
    };
    match target {
        Target::Cell(analysis, point) => {
            of_words(analysis, analysis.solution.words_at(point).collect())
        }
        Target::Word(analysis, word) => of_words(analysis, vec![word]),
        Target::Spot(analysis, spot) => analysis
            .file
            .board
            .tile(spot)
            .map(|tile| of_tile(analysis, tile))
            .unwrap_or_default(),
        Target::Entry(analysis, tile, _) => of_tile(analysis, tile),
    }
}

/// The letters of the feature under the cursor; off any, of all the tile's features, and its temple's neighbours.
fn feature_spans(analysis: &BoardAnalysis, spot: Spot, offset: usize) -> Vec<Span> {
    let piece = analysis
        .file
        .board
        .tile(spot)
        .zip(side_at(analysis, spot, offset))
        .and_then(|(tile, side)| tile.piece_at(side));
    if piece.is_none() && analysis.score.temple_on(spot).is_some() {
        return spot
            .around()
            .chain([spot])
            .filter(|&other| analysis.file.board.is_taken(other))
            .filter_map(|other| analysis.file.span(other))
            .collect();
    }
    let features = analysis
        .score
        .features_on(spot)
        .filter(|feature| piece.is_none_or(|piece| feature.pieces.contains(&(spot, piece))));
    features
        .flat_map(|feature| &feature.pieces)
        .flat_map(|&(spot, piece)| {
            piece
                .sides()
                .map(move |side| analysis.file.side_span(spot, side))
        })
        .collect()
}
