//! What a grid should be like, beyond the promises that every grid keeps.

use super::Generated;
use super::sizes::Needs;
use crate::wordsearch::{Direction, Settings, Sizing};

/// Cells for each hundred letters, in a good puzzle.
const ROOMY: usize = 180;
/// In a smaller grid, a few words cannot hide.
const SMALLEST_ROOMY_SIDE: usize = 8;
/// Of each hundred words, where diagonals are aimed at.
const DIAGONALS: usize = 35;

pub fn roomy_side(needs: Needs, extra_cells: usize) -> usize {
    needs.side(ROOMY, extra_cells).max(SMALLEST_ROOMY_SIDE)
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
    if settings.sizing() == Sizing::Roomy && !settings.message.is_empty() {
        diagonals
    } else {
        0
    }
}
