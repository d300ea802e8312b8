//! All that the core and the server need of the machine. Tests run in memory, and a browser has a host of its own.

mod files;
#[cfg(test)]
pub mod memory;
#[cfg(not(target_family = "wasm"))]
pub mod native;
#[cfg(target_family = "wasm")]
pub mod web;

use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use files::{Entry, FileError, MOST_BYTES, Stamp};
use futures::future::BoxFuture;
use parley::fontique::Collection;

/// A host lasts as long as the program.
pub type HostRef = &'static dyn Host;

pub trait Host: Sync {
    /// What a path leads to, if anything. The empty path is the current folder.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    /// The names in a folder. One that cannot be read has none.
    fn list(&self, folder: &Path) -> Vec<OsString>;

    /// Whether the path itself is a symbolic link.
    fn is_link(&self, path: &Path) -> bool;

    /// As much of a range of bytes as the file has.
    fn read(&self, path: &Path, range: Range<u64>) -> Result<Vec<u8>, FileError>;

    /// Puts bytes in a regular file's place, whole or not at all. Only the gate calls this.
    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError>;

    /// A folder of our own, which goes when the program ends.
    fn scratch_folder(&self) -> Option<PathBuf>;

    /// Finding them takes a while, so they are asked for only when a sheet needs one.
    fn installed_fonts(&self) -> Collection;

    /// The time since some fixed moment. It never runs backwards.
    fn now(&self) -> Duration;

    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()>;

    /// Unpredictable bits.
    fn entropy(&self) -> u64;

    fn cores(&self) -> usize;

    /// Calls `work` with each number below `count`, side by side where it can, and waits for them all.
    fn in_parallel(&self, count: usize, work: &(dyn Fn(usize) + Sync));

    /// Starts a task that takes turns with the server's others.
    fn spawn(&self, task: BoxFuture<'static, ()>);

    /// Starts work that would hold the server's tasks up.
    fn spawn_blocking(&self, work: Box<dyn FnOnce() + Send>);

    /// Blocking work calls this now and then, for a host that has only one thread.
    fn let_tasks_run(&self) {}

    /// Hands JSON-RPC messages to the client.
    fn send(&self, messages: &[Vec<u8>]);
}

impl dyn Host {
    /// An unpredictable seed, short enough to read out and type again.
    pub fn fresh_seed(&self) -> u64 {
        self.entropy() % 999_999 + 1
    }

    pub fn entry(&self, path: &Path) -> Option<Entry> {
        self.stamp(path).map(|stamp| stamp.entry)
    }

    pub fn read_input(&self, path: &Path) -> Result<Vec<u8>, FileError> {
        self.read(path, 0..MOST_BYTES)
    }
}
