//! Reading within the limit, and knowing when a file has changed.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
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
