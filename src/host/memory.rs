//! A host for tests. Its files and the client's messages are in memory; its clock and threads are the machine's.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::Duration;

use fontique::{Collection, CollectionOptions};
use futures::future::BoxFuture;

use super::native::NATIVE;
use super::{Entry, FileError, Host, Stamp};

type Hook<T> = OnceLock<Box<dyn Fn(&T) + Send + Sync>>;

#[derive(Default)]
pub struct Memory {
    files: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
    /// Called before each look at the files.
    pub on_access: Hook<Path>,
    /// How often the installed fonts were asked for. There are none.
    pub font_searches: AtomicUsize,
    pub on_send: Hook<[u8]>,
    /// Called before work is shared among threads.
    pub on_parallel: Hook<()>,
}

impl Memory {
    pub fn empty() -> &'static Memory {
        Box::leak(Box::default())
    }

    fn files(&self, path: &Path) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        if let Some(hook) = self.on_access.get() {
            hook(path);
        }
        self.files.lock().expect("no access panics")
    }
}

impl Host for Memory {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let files = self.files(path);
        let (entry, size) = match files.get(path) {
            Some(bytes) => (Entry::File, bytes.len() as u64),
            None if files.keys().any(|file| file.starts_with(path)) => (Entry::Folder, 0),
            None => return None,
        };
        Some(Stamp {
            entry,
            size,
            modified: Duration::ZERO,
            is_settled: false,
        })
    }

    fn list(&self, folder: &Path) -> Vec<OsString> {
        let files = self.files(folder);
        let inside = files.keys().filter(|file| file.parent() == Some(folder));
        inside
            .filter_map(|file| Some(file.file_name()?.into()))
            .collect()
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    fn read(&self, path: &Path, range: Range<u64>) -> Result<Vec<u8>, FileError> {
        let files = self.files(path);
        let bytes = files
            .get(path)
            .ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        let within = |offset: u64| bytes.len().min(offset as usize);
        Ok(bytes[within(range.start)..within(range.end)].into())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        self.files(path).insert(path.into(), bytes.into());
        Ok(())
    }

    fn scratch_folder(&self) -> Option<PathBuf> {
        None
    }

    fn installed_fonts(&self) -> Collection {
        self.font_searches.fetch_add(1, Ordering::Relaxed);
        Collection::new(CollectionOptions {
            shared: false,
            system_fonts: false,
        })
    }

    fn now(&self) -> Duration {
        NATIVE.now()
    }

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        NATIVE.sleep(time)
    }

    fn entropy(&self) -> u64 {
        0
    }

    fn cores(&self) -> usize {
        1
    }

    fn in_parallel(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        if let Some(hook) = self.on_parallel.get() {
            hook(&());
        }
        NATIVE.in_parallel(count, work);
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        NATIVE.spawn(task);
    }

    fn spawn_blocking(&self, work: Box<dyn FnOnce() + Send>) {
        NATIVE.spawn_blocking(work);
    }

    fn send(&self, messages: &[Vec<u8>]) {
        if let Some(hook) = self.on_send.get() {
            for message in messages {
                hook(message);
            }
        }
    }
}
