use std::sync::{Arc, OnceLock};

use super::guess::{self, Guess};
use super::{Environment, FileId, Kind};
use crate::text::{
    Decoded, Diagnostic, Edit, LineIndex, Position, Span, Unit, Unread, apply, decode, foreign,
    limits,
};

/// One revision of a file. It never changes, so the same `Arc` means the same text.
#[derive(Debug)]
pub struct Source {
    pub id: FileId,
    pub kind: Kind,
    pub text: String,
    pub decoded: Decoded,
    pub guess: Option<Guess>,
    /// Why the file could not be read. Its text is then empty.
    pub fault: Option<Diagnostic<Unread>>,
    lines: OnceLock<LineIndex>,
}

impl Source {
    pub fn new(id: FileId, kind: Kind, text: String) -> Source {
        if text.len() > limits::FILE_BYTES {
            return Source::faulty(id, kind, Unread::TooManyBytes);
        }
        if memchr::memchr(0, text.as_bytes()).is_some() {
            return Source::faulty(id, kind, Unread::Binary);
        }
        Source {
            id,
            kind,
            text,
            decoded: Decoded::default(),
            guess: None,
            fault: None,
            lines: OnceLock::new(),
        }
    }

    pub fn from_bytes(id: FileId, kind: Kind, bytes: Vec<u8>, environment: &Environment) -> Source {
        if bytes.len() > limits::FILE_BYTES {
            return Source::faulty(id, kind, Unread::TooManyBytes);
        }
        if let Some(why) = foreign::binary_format(&bytes) {
            return Source::faulty(id, kind, why);
        }
        let language = |bytes: &[u8]| guess::language(bytes, &environment.overrides);
        match decode(bytes, environment.encoding, language) {
            Ok((text, decoded)) => Source {
                decoded,
                guess: Guess::of(decoded),
                ..Source::new(id, kind, text)
            },
            Err(why) => Source::faulty(id, kind, Unread::Undecodable(why)),
        }
    }

    pub fn faulty(id: FileId, kind: Kind, why: Unread) -> Source {
        Source {
            fault: Some(Diagnostic::new(why, Span::at(0))),
            ..Source::new(id, kind, String::new())
        }
    }

    pub fn edited(&self, edits: &[Edit]) -> Source {
        Source {
            decoded: self.decoded,
            guess: self.guess.clone(),
            ..Source::new(self.id.clone(), self.kind, apply(&self.text, edits))
        }
    }

    pub fn with_kind(&self, kind: Kind) -> Source {
        Source {
            kind,
            fault: self.fault.clone(),
            ..self.edited(&[])
        }
    }

    pub fn with_guess(self, guess: Option<Guess>) -> Source {
        Source { guess, ..self }
    }

    pub(super) fn says_the_same(&self, other: &Source) -> bool {
        self.text == other.text && self.decoded == other.decoded && self.fault == other.fault
    }

    pub fn is_blank(&self) -> bool {
        self.fault.is_none() && self.text.trim_start_matches('\u{feff}').trim().is_empty()
    }

    pub fn position(&self, offset: usize, unit: Unit) -> Position {
        self.index().position(&self.text, offset, unit)
    }

    pub fn offset(&self, line: usize, column: usize, unit: Unit) -> usize {
        self.index().offset(&self.text, line, column, unit)
    }

    fn index(&self) -> &LineIndex {
        self.lines.get_or_init(|| LineIndex::new(&self.text))
    }
}

/// Edits to one revision of a file.
#[derive(Clone, Debug)]
pub struct FileEdit {
    pub source: Arc<Source>,
    pub edits: Vec<Edit>,
}

impl FileEdit {
    pub fn new(source: &Arc<Source>, edits: impl IntoIterator<Item = Edit>) -> FileEdit {
        FileEdit {
            source: source.clone(),
            edits: edits.into_iter().collect(),
        }
    }

    pub fn result(&self) -> Source {
        self.source.edited(&self.edits)
    }
}
