//! Why a file was left as it is.

use std::io;

use thiserror::Error;

use crate::text::{Encoding, quoted};
use crate::workspace::{FileId, Kind, disk};

#[derive(Debug, Error)]
#[error("cannot write {file}: {cause}")]
pub struct Denial {
    pub file: FileId,
    pub cause: Cause,
}

#[derive(Debug, Error)]
pub enum Cause {
    #[error("it does not look like {}, and is left as it is", .0.noun())]
    Foreign(Kind),
    #[error("it holds something other than a printout, and is left as it is")]
    NoPrintout,
    #[error("it cannot be read, and is left as it is: {0}")]
    Unreadable(String),
    #[error("how it is read is in doubt, so it is left as it is: {0}")]
    InDoubt(String),
    #[error("it is not a regular file")]
    NotRegular,
    #[error("it has changed meanwhile, and is left as it is")]
    Changed,
    #[error("it is read-only")]
    ReadOnly,
    #[error("another program, such as a viewer, holds it open; close it there")]
    HeldOpen,
    #[error("it is not UTF-8, and an editor would destroy its accents; save it as UTF-8 first")]
    GuessedEncoding,
    #[error("it is in {}, which has no `{letter}`; save it as UTF-8", encoding.name())]
    Unencodable { encoding: Encoding, letter: char },
    #[error("it could not be read afterwards: {0}")]
    WouldBeUnreadable(String),
    #[error("it would not be read back as intended")]
    WouldReadOtherwise,
    #[error("{} would be lost", quoted(.0))]
    WouldLose(String),
    #[error("{}", disk::describe(.0))]
    Io(io::Error),
}

impl Cause {
    pub(super) fn of(self, file: &FileId) -> Denial {
        Denial {
            file: file.clone(),
            cause: self,
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Cause {
        const SHARING_VIOLATION: i32 = 32;
        if cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION) {
            Cause::HeldOpen
        } else {
            Cause::Io(error)
        }
    }
}
