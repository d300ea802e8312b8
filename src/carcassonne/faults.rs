//! How far a board is from legal, in numbers.

use super::{Board, SetFile, Side, TileSet};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faults {
    pub unreadable: usize,
    /// Pairs of touching sides that differ.
    pub mismatches: usize,
    /// Groups apart from the largest.
    pub stray_groups: usize,
    /// Tiles beyond those that the set has.
    pub overused: usize,
}

impl Faults {
    pub fn of(board: &Board, set: &SetFile) -> Faults {
        let mut faults = Faults {
            unreadable: board.len(),
            stray_groups: board.groups().len().saturating_sub(1),
            ..Faults::default()
        };
        for (spot, tile) in board.tiles_in_any_order() {
            faults.unreadable -= 1;
            for side in [Side::East, Side::South] {
                let neighbour = board.tile(spot.beside(side));
                faults.mismatches +=
                    usize::from(neighbour.is_some_and(|other| !tile.matches(side, other)));
            }
        }
        if !set.entries.is_empty() {
            let lacking = TileSet::on(board).minus(&set.set).len();
            faults.overused = lacking.saturating_sub(set.wild_copies());
        }
        faults
    }

    pub fn is_legal(self) -> bool {
        self.total() == 0
    }

    /// The first rule that the board breaks, in a few words.
    pub fn reason(self) -> Option<&'static str> {
        let reasons = [
            (self.unreadable, "a tile cannot be read"),
            (self.mismatches, "touching sides differ"),
            (self.stray_groups, "the tiles are not all connected"),
            (self.overused, "the set lacks a tile"),
        ];
        let broken = reasons.into_iter().find(|&(count, _)| count > 0);
        broken.map(|(_, reason)| reason)
    }

    pub(super) fn total(self) -> usize {
        self.unreadable + self.mismatches + self.stray_groups + self.overused
    }

    pub(super) fn is_nowhere_worse_than(self, other: Faults) -> bool {
        self.unreadable <= other.unreadable
            && self.mismatches <= other.mismatches
            && self.stray_groups <= other.stray_groups
            && self.overused <= other.overused
    }
}
