//! All that can be wrong with a file of any kind.

use thiserror::Error;

use super::guess::Guessed;
use crate::text::{self, Code, Coded, Severity, Unread};
use crate::{carcassonne, wordsearch};

pub type Diagnostic = text::Diagnostic<Problem>;

#[derive(Clone, Debug, Error, PartialEq)]
pub enum Problem {
    #[error(transparent)]
    WordSearch(#[from] wordsearch::Problem),
    #[error(transparent)]
    Carcassonne(#[from] carcassonne::Problem),
    #[error(transparent)]
    Unread(#[from] Unread),
    #[error(transparent)]
    Guessed(#[from] Guessed),
}

impl Problem {
    fn inner(&self) -> &dyn Coded {
        match self {
            Problem::WordSearch(problem) => problem,
            Problem::Carcassonne(problem) => problem,
            Problem::Unread(problem) => problem,
            Problem::Guessed(problem) => problem,
        }
    }
}

impl Coded for Problem {
    fn code(&self) -> Code {
        self.inner().code()
    }

    fn severity(&self) -> Severity {
        self.inner().severity()
    }
}
