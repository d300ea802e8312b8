//! Why a file was left as it is.

use thiserror::Error;

use crate::host::FileError;
use crate::text::{Encoding, Unread, quoted};
use crate::wordsearch::Matter;
use crate::workspace::{FileId, Kind};

#[derive(Debug, Error)]
#[error("cannot write {file}: {cause}")]
pub struct Denial {
    pub file: FileId,
    pub cause: Cause,
}

#[derive(Debug, Error)]
pub enum Cause {
    #[error("it does not look like {}, and is left as it is; choose another name, or move it away", .0.noun())]
    Foreign(Kind),
    #[error("it is not a printout, or was edited since it was printed, and is left as it is")]
    NoPrintout,
    #[error("it is left as it is: {0}")]
    Unreadable(String),
    #[error("how it is read is in doubt, so it is left as it is: {0}")]
    InDoubt(Box<Matter>),
    #[error("it is not a regular file")]
    NotRegular,
    #[error("it has changed meanwhile, and is left as it is")]
    Changed,
    #[error("it is not UTF-8, and an editor would destroy its accents; save it as UTF-8 first")]
    GuessedEncoding,
    #[error("it is in {}, which has no `{letter}`; save it as UTF-8", encoding.name())]
    Unencodable { encoding: Encoding, letter: char },
    #[error("it could not be read afterwards: {0}")]
    WouldBeUnreadable(Unread),
    #[error("it would not be read back as intended")]
    WouldReadOtherwise,
    #[error("{} would be lost", quoted(.0))]
    WouldLose(String),
    #[error(transparent)]
    File(#[from] FileError),
}

impl Cause {
    pub fn of(self, file: &FileId) -> Denial {
        Denial {
            file: file.clone(),
            cause: self,
        }
    }
}
