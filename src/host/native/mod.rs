//! The host of the binary: the operating system's files, clock and threads, and tokio's tasks.

pub mod frames;
mod replace;

use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Seek, SeekFrom};
use std::num::NonZero;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use fontique::{Collection, CollectionOptions};
use futures::future::BoxFuture;
use tempfile::TempDir;

use super::{Entry, FileError, Host, HostRef, Stamp};

pub static NATIVE: HostRef = &Native;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);
static SCRATCH: Mutex<Option<TempDir>> = Mutex::new(None);

struct Native;

impl Host for Native {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let metadata = fs::metadata(or_current(path)).ok()?;
        let entry = if metadata.is_file() {
            Entry::File
        } else if metadata.is_dir() {
            Entry::Folder
        } else {
            Entry::Stream
        };
        let time = metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        let modified = time
            .duration_since(SystemTime::UNIX_EPOCH)
            .unwrap_or_default();
        let is_in_seconds = modified.subsec_nanos() == 0;
        let tick = Duration::from_millis(if is_in_seconds { 2000 } else { 25 });
        let age = time.elapsed().unwrap_or_else(|ahead| ahead.duration());
        Some(Stamp {
            entry,
            size: metadata.len(),
            modified,
            is_settled: age > tick,
        })
    }

    fn list(&self, folder: &Path) -> Vec<OsString> {
        let Ok(entries) = fs::read_dir(or_current(folder)) else {
            return Vec::new();
        };
        entries.flatten().map(|entry| entry.file_name()).collect()
    }

    fn is_link(&self, path: &Path) -> bool {
        path.is_symlink()
    }

    fn read(&self, path: &Path, range: Range<u64>) -> Result<Vec<u8>, FileError> {
        let mut file = File::open(path)?;
        // A pipe cannot seek, even to its start.
        if range.start > 0 {
            file.seek(SeekFrom::Start(range.start))?;
        }
        let most = range.end - range.start;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize + 1);
        file.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        replace::replace(path, bytes)
    }

    fn scratch_folder(&self) -> Option<PathBuf> {
        let mut scratch = SCRATCH.lock().ok()?;
        if scratch.is_none() {
            *scratch = tempfile::tempdir().ok();
        }
        Some(scratch.as_ref()?.path().into())
    }

    fn installed_fonts(&self) -> Collection {
        Collection::new(CollectionOptions::default())
    }

    fn now(&self) -> Duration {
        START.elapsed()
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        Box::pin(tokio::time::sleep(time))
    }

    fn entropy(&self) -> u64 {
        RandomState::new().hash_one(0)
    }

    fn cores(&self) -> usize {
        thread::available_parallelism().map_or(1, NonZero::get)
    }

    fn in_parallel(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        if count == 1 {
            return work(0);
        }
        // This thread only waits. What it allocates lies beside what the others read, and writing there slows them.
        thread::scope(|scope| {
            for part in 0..count {
                // The system may have no thread to give.
                if thread::Builder::new()
                    .spawn_scoped(scope, move || work(part))
                    .is_err()
                {
                    work(part);
                }
            }
        });
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        tokio::spawn(task);
    }

    fn spawn_blocking(&self, work: Box<dyn FnOnce() + Send>) {
        tokio::task::spawn_blocking(work);
    }

    fn send(&self, messages: &[Vec<u8>]) {
        // If the client has gone, the end of the input follows.
        let _ = frames::write(&mut io::stdout().lock(), messages);
    }
}

pub fn remove_scratch_folder() {
    if let Ok(mut scratch) = SCRATCH.lock() {
        *scratch = None;
    }
}

/// The folder of a bare name is the empty path, which the system does not take for the current one.
fn or_current(path: &Path) -> &Path {
    if path.as_os_str().is_empty() {
        Path::new(".")
    } else {
        path
    }
}
