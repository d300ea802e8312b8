use std::fmt::Display;

use thiserror::Error;
use tower_lsp::jsonrpc::{self, ErrorCode};

use super::tasks::Panicked;
use crate::ops::Refusal;
use crate::workspace::gate::Denial;

const REQUEST_FAILED: i64 = -32803;

/// The answer to a request that was understood, with a message for the user.
pub fn refused(why: impl Display) -> jsonrpc::Error {
    jsonrpc::Error {
        code: ErrorCode::ServerError(REQUEST_FAILED),
        message: why.to_string().into(),
        data: None,
    }
}

/// Why a command ended without its result.
#[derive(Debug, Error)]
pub enum JobError {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Denied(#[from] Denial),
    #[error("the job failed because of a bug; nothing was changed")]
    Panicked(#[from] Panicked),
    #[error("Cancelled; nothing was changed.")]
    Cancelled,
    #[error("another job is running on these files; wait for it, or cancel it")]
    Busy,
    #[error("this is not a puzzle, words, tiles or board file")]
    NotOurs,
    #[error("there is no other way to read this list")]
    NoOtherReading,
    #[error("the text changed while the job ran, so nothing was applied; run it again")]
    ChangedMeanwhile,
    #[error("the text has changed, so nothing was applied")]
    Stale,
    #[error("this editor cannot apply a server's edits; use the command line")]
    EditorCannotEdit,
    /// With the editor's own words.
    #[error("the editor did not apply the edit. {0}")]
    NotApplied(String),
}
