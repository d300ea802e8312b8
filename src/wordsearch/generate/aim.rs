//! What a grid should be like, beyond the promises that every grid keeps.

use super::Generated;
use super::sizes::Needs;
use crate::text::limits::GENERATED_SIDE;
use crate::wordsearch::{Difficulty, Direction, Level, Settings, Sizing};

/// Cells for each hundred letters, in a good puzzle and in an easy one.
const ROOMY: usize = 180;
const SMALL: usize = 140;
/// In a smaller grid, a few words cannot hide.
const SMALLEST_ROOMY_SIDE: usize = 8;
const SMALLEST_EASY_SIDE: usize = 6;
/// Of each hundred words, where diagonals are aimed at.
const DIAGONALS: usize = 35;

pub fn roomy_side(settings: &Settings, needs: Needs, extra_cells: usize) -> usize {
    let usual = needs.side(ROOMY, extra_cells).max(SMALLEST_ROOMY_SIDE);
    match settings.difficulty() {
        Some(Difficulty::Easy) => needs.side(SMALL, extra_cells).max(SMALLEST_EASY_SIDE),
        Some(Difficulty::Medium) | None => usual,
        Some(Difficulty::Hard) => (usual + usual / 4).min(GENERATED_SIDE),
    }
}

/// How many more words should lie in the harder directions.
pub fn shortfall(settings: &Settings, generated: &Generated) -> usize {
    let directions = || generated.placements.iter().map(|(_, run)| run.direction);
    let lacking = |wanted: usize, counts: fn(Direction) -> bool| {
        if !settings.level.directions().any(counts) {
            return 0;
        }
        wanted.saturating_sub(directions().filter(|&way| counts(way)).count())
    };
    let words = generated.placements.len();
    let diagonals = lacking((words * DIAGONALS).div_ceil(100), Direction::is_diagonal);
    let has_room = settings.sizing() == Sizing::Roomy && !settings.message.is_empty();
    match settings.difficulty() {
        Some(Difficulty::Hard) => {
            diagonals + lacking(words * 2 / 3 + 1, |way| !Level::PRIMARY.allows(way))
        }
        Some(Difficulty::Medium) => diagonals,
        None if has_room => diagonals,
        Some(Difficulty::Easy) | None => 0,
    }
}
