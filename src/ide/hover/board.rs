//! Hovers in boards and tile sets.

use crate::carcassonne::{BoardAnalysis, Feature, Spot, State, Terrain, Tile};
use crate::ide::Markup;
use crate::render::tile_text;
use crate::text::{counted, listed};

pub fn of_entry(analysis: &BoardAnalysis, tile: Tile) -> Markup {
    let set = &analysis.set_file.set;
    let spare = set.spare(&analysis.file.board).count(tile);
    of_tile(tile).paragraph(format!("{} in the set, {spare} spare.", set.count(tile)))
}

pub fn of_tile(tile: Tile) -> Markup {
    Markup::default()
        .title(tile.to_string())
        .picture(tile_text(tile))
}

pub fn of_spot(analysis: &BoardAnalysis, spot: Spot) -> Option<Markup> {
    let tile = analysis.file.board.tile(spot)?;
    let features = analysis.score.features_on(spot).map(|feature| {
        format!(
            "{}: {}{}",
            counted(feature.points(), "point"),
            feature.describe(),
            what_is_open(feature)
        )
    });
    let temple = analysis.score.temple_on(spot).map(|temple| {
        format!(
            "{}: {}",
            counted(temple.points(), "point"),
            temple.describe()
        )
    });
    Some(
        Markup::default()
            .title(format!("{tile} at {spot}"))
            .picture(tile_text(tile))
            .items(features.chain(temple)),
    )
}

fn what_is_open(feature: &Feature) -> String {
    match feature.state() {
        State::Complete => String::new(),
        State::Ring => ". A ring has no ends, so it is never complete".into(),
        State::DeadEnd => ". A road with a dead end is never complete".into(),
        State::Open => {
            let sides = listed(
                feature
                    .open
                    .iter()
                    .map(|(spot, side)| format!("{} of {spot}", side.name())),
                4,
            );
            let gain = if feature.terrain == Terrain::City {
                format!("; closing it adds {} or more", feature.pieces.len())
            } else {
                String::new()
            };
            format!(", open to the {sides}{gain}")
        }
    }
}
