//! The jobs that the command line and the server both offer: files in, a report or edits out.

pub mod arrange;
pub mod book;
pub mod breakdown;
mod cautions;
mod change;
pub mod deal;
pub mod edition;
pub mod generate;
pub mod lone_list;
pub mod mark;
pub mod orphan;
#[cfg(feature = "interactive")]
pub mod play;
mod points_table;
pub mod print;
pub mod rank;
pub mod reading;
mod refusal;
pub mod remarks;
pub mod save;
pub mod shape;
pub mod solve;
pub mod tidy;
pub mod tournament;

pub use change::{Change, grid_file_or_new};
pub use refusal::{Fault, Refusal};

use crate::workspace::Diagnostic;

fn errors(diagnostics: impl IntoIterator<Item = Diagnostic>) -> Vec<Diagnostic> {
    diagnostics
        .into_iter()
        .filter(Diagnostic::is_error)
        .collect()
}
