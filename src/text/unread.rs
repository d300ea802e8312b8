//! Why a whole file is not read. It is then the file's only diagnostic.

use thiserror::Error;

use super::encoding::DecodeError;
use super::{Code, Coded, Size};

#[derive(Clone, Debug, Error, PartialEq)]
pub enum Unread {
    /// The advice shows a form that works.
    #[error("this looks like {looks_like}, which cannot be read; {advice}")]
    UnknownLayout {
        looks_like: &'static str,
        advice: String,
    },

    /// With what the system says.
    #[error("{0}")]
    Unopened(String),
    #[error(transparent)]
    Undecodable(DecodeError),
    #[error("this is a binary file; save it as plain text")]
    Binary,
    #[error("this is {0}, and not text; type or paste its words instead")]
    NotText(&'static str),

    #[error("the file is larger than 32 MiB")]
    TooManyBytes,
    #[error("the file has more lines than a grid and its words may have")]
    TooManyLines,
    #[error("the grid is {} by {}, and the most is 4,000 by 4,000", .0.rows, .0.columns)]
    GridTooLarge(Size),
    #[error("a word list may have at most 500,000 entries")]
    ListTooLarge,
    #[error("a board may have at most 10,000 tiles, in 100,000 rows and 16 million cells")]
    BoardTooLarge,
    #[error("a set may have at most 10,000 tiles")]
    SetTooLarge,
}

impl Coded for Unread {
    fn code(&self) -> Code {
        match self {
            Unread::UnknownLayout { .. } => Code::UnknownLayout,
            Unread::Unopened(_) | Unread::Undecodable(_) | Unread::Binary | Unread::NotText(_) => {
                Code::UnreadableFile
            }
            Unread::TooManyBytes
            | Unread::TooManyLines
            | Unread::GridTooLarge(_)
            | Unread::ListTooLarge
            | Unread::BoardTooLarge
            | Unread::SetTooLarge => Code::TooLarge,
        }
    }
}
