//! Word searches: their two kinds of file, the solver, the checks and the generator.

mod analysis;
mod cell;
mod check;
mod choose;
mod dictionary;
mod direction;
mod generate;
mod grid;
mod guard;
mod heading;
mod kind;
mod list;
mod puzzle;
mod repair;
mod rude;
mod settings;
mod skipped;
mod solve;
mod spelling;
mod tally;
#[cfg(test)]
pub(crate) mod tests;
mod wording;

pub use analysis::{Findings, Texts, WordSearchAnalysis};
pub use cell::{Cell, Folding, spell};
pub use check::{check, nearest_miss};
pub use choose::{Choice, Doubt};
pub use direction::{Direction, Level};
pub use generate::{Failure, Generated, OnFailure, Request, Shape, Start, generate};
pub use grid::{Grid, Point, Run};
pub use kind::is_puzzle;
pub use list::{List, Word, as_title, as_word};
pub use puzzle::{Puzzle, SizeLine};
pub use settings::{
    Clues, KEYS, Key, ListForm, Overlap, Overrides, Paper, SettingLine, Settings, Sizing,
};
pub use solve::{Found, Solution};
