//! What a host says of its files.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use thiserror::Error;

use crate::text::limits;

/// One byte past the limit is enough to know that an input is too large.
pub const MOST_BYTES: u64 = limits::FILE_BYTES as u64 + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    File,
    Folder,
    /// A pipe or a device. Opening one may wait for ever.
    Stream,
}

/// When a file or folder last changed.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub entry: Entry,
    pub size: u64,
    /// Since some fixed moment.
    pub modified: Duration,
    /// Clocks tick coarsely, so a change just after a fresh one may leave the time as it is.
    pub is_settled: bool,
}

impl Stamp {
    pub fn still_holds(self, now: Stamp) -> bool {
        self.is_settled && (self.modified, self.size) == (now.modified, now.size)
    }
}

#[derive(Debug, Error)]
pub enum FileError {
    #[error("it is read-only")]
    ReadOnly,
    #[error("another program, such as a viewer, holds it open; close it there")]
    HeldOpen,
    #[error("{}; its new text is in {}", describe(error), copy.display())]
    HalfWritten { error: io::Error, copy: PathBuf },
    #[error("{}", describe(.0))]
    Io(io::Error),
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> FileError {
        const SHARING_VIOLATION: i32 = 32;
        if cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION) {
            FileError::HeldOpen
        } else {
            FileError::Io(error)
        }
    }
}

/// An error without its number, which means nothing to most users.
fn describe(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_string()
}
