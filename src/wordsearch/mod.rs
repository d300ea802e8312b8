//! Word searches: their two kinds of file, the solver, the checks and the generator.

mod analysis;
mod cell;
mod check;
mod choose;
mod comments;
mod dictionary;
mod direction;
mod doubt;
mod filter;
mod generate;
mod grid;
mod guard;
mod heading;
mod heads;
mod kept;
mod kind;
mod laid;
mod lanes;
mod list;
mod occurrences;
mod problem;
mod puzzle;
mod repair;
mod rude;
mod selection;
mod settings;
mod shape;
mod skipped;
mod slip;
mod solve;
mod spelling;
mod tally;
#[cfg(test)]
pub(crate) mod tests;
mod trace;
mod word;
mod wording;

pub use analysis::{Findings, Texts, WordSearchAnalysis};
pub use cell::{Cell, Folding, Habit, spell};
pub use check::check;
pub use direction::{Direction, Level};
pub use doubt::{Choice, Doubt, Matter};
pub use generate::{Failure, Generated, OnFailure, Request, Start, generate, generate_without};
pub use grid::{Grid, Point, Run};
pub use heading::WORDS_HEADING;
pub use kept::Kept;
pub use kind::is_puzzle;
pub use laid::Laid;
pub use list::{List, as_title, as_word, bracket_ending};
pub use problem::{Diagnostic, Diagnostics, Listed, Problem, Unmet};
pub use puzzle::{ListPlace, Puzzle, SizeLine};
pub use selection::{Omitted, is_generators_note};
pub use settings::{
    BadValue, Clues, Difficulty, Help, Key, Label, ListForm, Only, Overlap, Overrides, Paper, Rude,
    Search, SettingLine, Settings, ShapeSetting, Sizing, Sort, Wording,
};
pub use shape::Shape;
pub use slip::{Cause, Miss, Respelling, RowSlip, RowSlipKind, Splice};
pub use solve::{Found, Solution};
pub use word::Word;
