//! Reading within the limit, writing atomically, and knowing when a file has changed.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::text::limits;

/// Reads one byte past the limit, which is enough to know that the input is too large.
pub fn read_limited(input: impl Read, size_hint: u64) -> io::Result<Vec<u8>> {
    let most = limits::FILE_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(size_hint.min(most) as usize + 1);
    input.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    read_limited(file, size)
}

/// Replaces a file whole or not at all. Its permissions stay, and so does a symbolic link to it.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe cannot be replaced, only written to.
        return fs::write(path, bytes);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(
            io::ErrorKind::PermissionDenied,
            "the file is read-only",
        ));
    }
    let target = follow_links(path)?;
    // Created like any new file, so that the umask applies.
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let mut new = tempfile::Builder::new()
        .prefix(".puzzle-ls")
        .make_in(or_current(target.parent()), create)?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file_mut().write_all(bytes)?;
    new.as_file().sync_all()?;
    new.persist(&target).map(drop).map_err(|error| error.error)
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((fs::canonicalize(one), fs::canonicalize(other)), (Ok(one), Ok(other)) if one == other)
}

/// The folder of a bare name is the current one.
pub fn or_current(folder: Option<&Path>) -> &Path {
    folder
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// An error without its number, which means nothing to most users.
pub fn describe(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_string()
}

fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_path_buf();
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path = or_current(path.parent()).join(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// When a file or folder last changed.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    modified: SystemTime,
    size: u64,
    pub is_file: bool,
    /// Clocks tick coarsely, so a change just after a fresh one may leave the time as it is.
    is_settled: bool,
}

impl Stamp {
    pub fn of(path: &Path) -> Option<Stamp> {
        let metadata = fs::metadata(path).ok()?;
        let modified = metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        let is_in_seconds = modified
            .duration_since(SystemTime::UNIX_EPOCH)
            .is_ok_and(|time| time.subsec_nanos() == 0);
        let tick = Duration::from_millis(if is_in_seconds { 2000 } else { 25 });
        let is_settled = modified.elapsed().unwrap_or_else(|ahead| ahead.duration()) > tick;
        Some(Stamp {
            modified,
            size: metadata.len(),
            is_file: metadata.is_file(),
            is_settled,
        })
    }

    pub fn still_holds(self, now: Stamp) -> bool {
        self.is_settled && (self.modified, self.size) == (now.modified, now.size)
    }
}
