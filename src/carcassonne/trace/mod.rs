//! Finds the slip of the hand behind a board's faults: the likeliest small edit after which it is legal.
//!
//! `guess` lists the edits that are worth a try, `rows` makes them and drops those that leave a mismatch in their own
//! rows, `odds` weighs the rest, and `search` takes the best.

mod guess;
mod odds;
mod rows;
mod search;

use rows::Rows;
pub(super) use search::find;

use super::{Board, BoardFile, Frame, Slip};

impl Slip {
    /// The board as it was meant, and the rows and columns to write it with.
    pub fn undone(self, file: &BoardFile) -> (Board, Frame) {
        let rows = Rows::of(file);
        let rows = rows.with(&rows.undoing(self));
        (rows.board(), rows.frame())
    }
}
