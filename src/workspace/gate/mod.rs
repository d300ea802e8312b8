//! The one gate for every write, and for every edit that an editor is handed.
//!
//! `owner` says whether a file is ours, and `loss` whether an edit does only what it means to. Nothing else in the
//! crate has the host replace a file.

mod denial;
mod loss;
mod owner;

#[cfg(test)]
mod tests;

use std::path::Path;

pub use denial::{Cause, Denial};
pub use loss::Intent;
pub use owner::{check_output, check_owner, check_printout};

use super::{Environment, FileEdit, FileId, Source, View};
use crate::host::{Entry, HostRef};
use crate::render::Sealed;

/// Passes a change that reads back as intended, and loses nothing that the user wrote.
pub fn check(view: &View, change: &[FileEdit], intent: &Intent) -> Result<(), Denial> {
    for file in change {
        loss::check_file(view, file, intent).map_err(|cause| cause.of(&file.source.id))?;
    }
    loss::check_pair(view, change, intent).map_err(|cause| cause.of(&view.source.id))
}

/// An editor decodes a file in its own way, and may save it unasked once it is edited.
pub fn check_for_editor(view: &View, change: &[FileEdit], intent: &Intent) -> Result<(), Denial> {
    for FileEdit { source, .. } in change {
        let is_garbled =
            source.guess.is_some() && source.text.contains(char::REPLACEMENT_CHARACTER);
        if source.decoded.is_guess || is_garbled {
            return Err(Cause::GuessedEncoding.of(&source.id));
        }
    }
    check(view, change, intent)
}

/// Saves an edit in its file's encoding, and returns the new revision. A blank file need not exist yet.
pub fn save(view: &View, change: &FileEdit, intent: &Intent) -> Result<Source, Denial> {
    let (old, new) = (&change.source, change.result());
    check_owner(view, old)?;
    check(view, std::slice::from_ref(change), intent)?;
    let write = || {
        let path = old.id.path().ok_or(Cause::NotRegular)?;
        let bytes = encode(view, &new)?;
        check_unchanged(view.host(), path, old)?;
        Ok(view.host().replace(path, &bytes)?)
    };
    write().map_err(|cause: Cause| cause.of(&old.id))?;
    Ok(new)
}

/// Replaces only an earlier printout, or an empty file.
pub fn save_printout(
    host: HostRef,
    path: &Path,
    kind: impl Into<Sealed>,
    bytes: &[u8],
) -> Result<(), Denial> {
    check_printout(host, path, kind)?;
    host.replace(path, bytes)
        .map_err(|error| Cause::File(error).of(&FileId::at(path)))
}

/// The bytes of a revision, if they decode to its text again.
fn encode(view: &View, new: &Source) -> Result<Vec<u8>, Cause> {
    let encoding = new.decoded.encoding;
    let bytes = new.decoded.encode(&new.text);
    let bytes = bytes.map_err(|letter| Cause::Unencodable { encoding, letter })?;
    let environment = Environment {
        encoding: (!new.decoded.is_guess).then_some(encoding),
        ..view.environment().clone()
    };
    let back = Source::from_bytes(new.id.clone(), new.kind, bytes.clone(), &environment);
    match back.fault {
        Some(fault) => Err(Cause::WouldBeUnreadable(fault.problem)),
        None if back.text != new.text => Err(Cause::WouldReadOtherwise),
        None => Ok(bytes),
    }
}

fn check_unchanged(host: HostRef, path: &Path, old: &Source) -> Result<(), Cause> {
    match host.entry(path) {
        None => Ok(()),
        Some(Entry::Folder | Entry::Stream) => Err(Cause::NotRegular),
        Some(Entry::File) if old.decoded.encode(&old.text) == Ok(host.read_input(path)?) => Ok(()),
        Some(Entry::File) => Err(Cause::Changed),
    }
}
