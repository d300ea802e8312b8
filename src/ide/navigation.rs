//! Between a word and its cells, and between a tile and its entry in the set.

use std::sync::Arc;

use super::cursor::{Target, side_at, target, text_of};
use crate::carcassonne::{BoardAnalysis, Spot, Tile};
use crate::text::Span;
use crate::wordsearch::WordSearchAnalysis;
use crate::workspace::{Source, View};

pub struct Place {
    pub source: Arc<Source>,
    pub span: Span,
}

/// Whether the references of a listed word or tile include its own entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declaration {
    Included,
    Excluded,
}

#[derive(Default)]
struct Ends {
    /// In the grid or board.
    uses: Vec<Span>,
    /// In the word list or tile set.
    entries: Vec<Span>,
}

pub fn definition(view: &View, offset: usize) -> Vec<Place> {
    let Some(target) = target(view, offset) else {
        return Vec::new();
    };
    let Ends { mut uses, entries } = ends(view, target);
    // One place, so that the editor jumps and does not ask.
    uses.truncate(1);
    if matches!(target, Target::Word(..) | Target::Entry(..)) {
        places(view.grid_file(), uses)
    } else {
        places(view.list_file(), entries)
    }
}

pub fn references(view: &View, offset: usize, declaration: Declaration) -> Vec<Place> {
    let Some(target) = target(view, offset) else {
        return Vec::new();
    };
    let Ends { uses, mut entries } = ends(view, target);
    if declaration == Declaration::Excluded
        && matches!(target, Target::Word(..) | Target::Entry(..))
    {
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
        _ => references(view, offset, Declaration::Included)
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
fn ends(view: &View, target: Target) -> Ends {
    match target {
        Target::Cell(analysis, point) => {
            ends_of_words(view, analysis, analysis.solution.words_at(point))
        }
        Target::Word(analysis, word) => ends_of_words(view, analysis, [word]),
        Target::Spot(analysis, spot) => match analysis.file.board.tile(spot) {
            Some(tile) => ends_of_tile(analysis, tile),
            None => Ends::default(),
        },
        Target::Entry(analysis, tile, _) => ends_of_tile(analysis, tile),
    }
}

fn ends_of_words(
    view: &View,
    analysis: &WordSearchAnalysis,
    words: impl IntoIterator<Item = usize>,
) -> Ends {
    let mut ends = Ends::default();
    for word in words {
        ends.entries.push(analysis.words()[word].span);
        for point in analysis.solution.found[word].points() {
            let span = analysis.puzzle.span(text_of(view.grid_file()), point);
            if !ends.uses.contains(&span) {
                ends.uses.push(span);
            }
        }
    }
    ends
}

fn ends_of_tile(analysis: &BoardAnalysis, tile: Tile) -> Ends {
    let BoardAnalysis { file, set_file, .. } = analysis;
    let laid = file
        .board
        .tiles()
        .filter(|(_, other)| other.kind() == tile.kind());
    Ends {
        uses: laid.filter_map(|(spot, _)| file.span(spot)).collect(),
        entries: set_file.entries_of(tile).map(|entry| entry.span).collect(),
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
    if piece.is_none() && analysis.score().temple_on(spot).is_some() {
        return spot
            .around()
            .chain([spot])
            .filter(|&other| analysis.file.board.is_taken(other))
            .filter_map(|other| analysis.file.span(other))
            .collect();
    }
    let features = analysis
        .score()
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
