//! What a grid should be like, beyond the promises that every grid keeps.

use rustc_hash::FxHashSet;

use super::Generated;
use super::sizes::Needs;
use crate::text::limits::GENERATED_SIDE;
use crate::wordsearch::{Difficulty, Direction, Point, Settings, Sizing};

/// Cells for each hundred letters, in a good puzzle and in an easy one.
const ROOMY: usize = 180;
const SMALL: usize = 140;
/// In a smaller grid, a few words cannot hide.
const SMALLEST_ROOMY_SIDE: usize = 8;
const SMALLEST_EASY_SIDE: usize = 6;
/// Of each hundred words, where diagonals are aimed at.
const DIAGONALS: usize = 35;
/// So many letters of a message in a row catch the eye.
const READABLE: usize = 5;

pub fn roomy_side(settings: &Settings, needs: Needs, extra_cells: usize) -> usize {
    let usual = needs.side(ROOMY, extra_cells).max(SMALLEST_ROOMY_SIDE);
    match settings.difficulty() {
        Some(Difficulty::Easy) => needs.side(SMALL, extra_cells).max(SMALLEST_EASY_SIDE),
        Some(Difficulty::Medium) | None => usual,
        Some(Difficulty::Hard) => (usual + usual / 4).min(GENERATED_SIDE),
    }
}

/// How far a grid is from its aim: mostly, how many more words should lie in some direction.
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
    let misdirected = match settings.difficulty() {
        Some(Difficulty::Hard) => lacking(words / 2 + 1, Direction::is_diagonal),
        Some(Difficulty::Medium) => diagonals,
        Some(Difficulty::Easy) => {
            lacking(words / 4, |way| way == Direction::E)
                + lacking(words / 4, |way| way == Direction::S)
        }
        None if has_room => diagonals,
        None => 0,
    };
    // Directions count for more.
    2 * misdirected + usize::from(has_room && gives_message_away(settings, generated))
}

/// Whether no word breaks the start of the message, so that it can be read off the top row.
fn gives_message_away(settings: &Settings, generated: &Generated) -> bool {
    let Generated {
        grid, placements, ..
    } = generated;
    let covered: FxHashSet<Point> = placements
        .iter()
        .flat_map(|(_, run)| run.points())
        .collect();
    let leftover = grid
        .points()
        .filter(|point| grid[*point].is_letter() && !covered.contains(point));
    let start: Vec<Point> = leftover
        .take(settings.message_letters().len().min(READABLE))
        .collect();
    let are_neighbours = |pair: &[Point]| pair[1] == Point::new(pair[0].row, pair[0].column + 1);
    start.len() > 2 && start.windows(2).all(are_neighbours)
}
