//! A listed word.

use super::Cell;
use crate::text::Span;

#[derive(Clone, Debug)]
pub struct Word {
    /// As typed, without markup or HINT-HUNT's marks.
    pub text: String,
    /// As it lies in a grid.
    pub letters: Vec<Cell>,
    pub hint: Option<String>,
    pub points: u32,
    pub priority: u32,
    /// A marked word shares at most one cell with any other.
    pub is_marked: bool,
    pub span: Span,
    /// With its numbers and its hint.
    pub entry: Span,
}

impl Word {
    /// Whether it has another entry's hint and points, if that has any.
    pub fn says_all_of(&self, other: &Word) -> bool {
        (other.hint.is_none() || other.hint == self.hint)
            && (!other.has_points() || other.rank() == self.rank())
    }

    /// Whether it has other points or another priority than a word without any.
    pub fn has_points(&self) -> bool {
        self.rank() != Rank::USUAL
    }

    pub fn rank(&self) -> Rank {
        Rank {
            priority: self.priority,
            points: self.points,
        }
    }
}

/// Where words cross, the higher rank takes the cell. The priority counts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank {
    pub priority: u32,
    pub points: u32,
}

impl Rank {
    pub(super) const USUAL: Rank = Rank {
        priority: 0,
        points: 1,
    };
}
