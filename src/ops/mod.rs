//! The jobs that the command line and the server both offer: files in, a report or edits out.

pub mod arrange;
pub mod generate;
pub mod print;
pub mod reading;
mod refusal;
pub mod solve;
pub mod tidy;

pub use refusal::Refusal;

use crate::text::Diagnostic;

fn errors(diagnostics: impl IntoIterator<Item = Diagnostic>) -> Vec<Diagnostic> {
    diagnostics
        .into_iter()
        .filter(Diagnostic::is_error)
        .collect()
}
