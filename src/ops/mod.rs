//! The jobs that the command line and the server both offer: files in, a report or edits out.

pub mod arrange;
pub mod generate;
pub mod print;
pub mod reading;
pub mod solve;
pub mod tidy;

use std::fmt;

use crate::text::{Diagnostic, Unit};
use crate::workspace::View;
use crate::workspace::gate::Denial;

/// Why a job was not done.
pub enum Refusal {
    /// Diagnostics that must be fixed first, each with its file.
    Faulty(Vec<(View, Diagnostic)>),
    Other(String),
}

impl Refusal {
    /// Refuses if either file of a pair has a diagnostic that `stops` the job.
    fn unless_sound(view: &View, stops: impl Fn(&View) -> Vec<Diagnostic>) -> Result<(), Refusal> {
        let found: Vec<_> = view
            .with_partner()
            .flat_map(|view| {
                stops(&view)
                    .into_iter()
                    .map(move |found| (view.clone(), found))
            })
            .collect();
        if found.is_empty() {
            Ok(())
        } else {
            Err(Refusal::Faulty(found))
        }
    }
}

impl From<String> for Refusal {
    fn from(message: String) -> Refusal {
        Refusal::Other(message)
    }
}

impl From<&str> for Refusal {
    fn from(message: &str) -> Refusal {
        Refusal::Other(message.into())
    }
}

impl From<Denial> for Refusal {
    fn from(denial: Denial) -> Refusal {
        Refusal::Other(denial.to_string())
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Refusal::Other(message) => f.write_str(message),
            Refusal::Faulty(found) => found.iter().take(1).try_for_each(|(view, first)| {
                let (line, _) = view.source.position(first.span.start, Unit::Chars);
                write!(
                    f,
                    "fix {}, line {}, first: {}",
                    view.source.id.name(),
                    line + 1,
                    first.message
                )
            }),
        }
    }
}

/// Says which file lacks words, or that there is no such file.
fn lacking_words(view: &View) -> Refusal {
    match view.list_file() {
        Some(list) => format!("{} has no words", list.id).into(),
        None => format!(
            "{} has no words of its own, and there is no words.txt beside it",
            view.source.id
        )
        .into(),
    }
}

fn lacking_grid(view: &View) -> Refusal {
    match view.grid_file() {
        Some(puzzle) => format!("{} has no grid", puzzle.id).into(),
        None => format!("{} has no puzzle yet; generate one first", view.source.id).into(),
    }
}

fn errors(diagnostics: impl IntoIterator<Item = Diagnostic>) -> Vec<Diagnostic> {
    diagnostics
        .into_iter()
        .filter(Diagnostic::is_error)
        .collect()
}
