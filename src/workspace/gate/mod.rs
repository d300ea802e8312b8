//! The one gate for every write, and for every edit that an editor is handed.
//!
//! `owner` says whether a file is ours, `loss` whether an edit does only what it means to, and `replace` puts the
//! bytes on the disk. Nothing else in the crate writes a file.

mod denial;
mod loss;
mod owner;
mod replace;
#[cfg(test)]
mod tests;

use std::fs;
use std::path::Path;

pub use denial::{Cause, Denial};
pub use loss::Intent;
pub use owner::{check_output, check_owner, check_printout};

use super::{FileEdit, FileId, Source, View, disk};
use crate::render::Format;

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
        check_unchanged(path, old)?;
        replace::replace(path, &bytes)
    };
    write().map_err(|cause| cause.of(&old.id))?;
    Ok(new)
}

/// Replaces only an earlier printout, or an empty file.
pub fn save_printout(path: &Path, format: Format, bytes: &[u8]) -> Result<(), Denial> {
    check_printout(path, format)?;
    replace::replace(path, bytes).map_err(|cause| cause.of(&FileId::at(path)))
}

/// Whether a path leads to a pipe or a device.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

/// Only for a pipe or device that the command line names as its output, since this waits for a reader.
pub fn send_to_stream(path: &Path, bytes: &[u8]) -> Result<(), Denial> {
    let send = || {
        if !is_stream(path) {
            return Err(Cause::Changed);
        }
        Ok(fs::write(path, bytes)?)
    };
    send().map_err(|cause| cause.of(&FileId::at(path)))
}

/// The bytes of a revision, if they decode to its text again.
fn encode(view: &View, new: &Source) -> Result<Vec<u8>, Cause> {
    let encoding = new.decoded.encoding;
    let bytes = new.decoded.encode(&new.text);
    let bytes = bytes.map_err(|letter| Cause::Unencodable { encoding, letter })?;
    let named = (!new.decoded.is_guess).then_some(encoding);
    let back = Source::from_bytes(
        new.id.clone(),
        new.kind,
        bytes.clone(),
        named,
        view.overrides(),
    );
    match back.fault {
        Some(fault) => Err(Cause::WouldBeUnreadable(fault.message)),
        None if back.text != new.text => Err(Cause::WouldReadOtherwise),
        None => Ok(bytes),
    }
}

fn check_unchanged(path: &Path, old: &Source) -> Result<(), Cause> {
    if !path.exists() {
        return Ok(());
    }
    if !path.is_file() {
        return Err(Cause::NotRegular);
    }
    if old.decoded.encode(&old.text) != Ok(disk::read(path)?) {
        return Err(Cause::Changed);
    }
    Ok(())
}
