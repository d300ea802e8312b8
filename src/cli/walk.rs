//! Finds the files in a folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use ignore::{DirEntry, WalkBuilder};

use super::output::{self, Stop};
use crate::host::Entry;
use crate::host::native::NATIVE;
use crate::workspace::{FileId, Kind};

/// Our files, without those that Git would leave out. Outside a repository, only the folder's own `.gitignore` files count.
pub fn walk(folder: &Path) -> Vec<Result<PathBuf, Stop>> {
    let whole = fs::canonicalize(folder).unwrap_or_default();
    let is_in_repository = whole.ancestors().any(|above| above.join(".git").exists());
    let consulted = if is_in_repository { usize::MAX } else { 1 };
    if let Some(pipe) = whole.ancestors().take(consulted).find_map(piped_gitignore) {
        return vec![Err(not_entered(&pipe))];
    }
    let (send_pipe, pipes) = mpsc::channel();
    let may_enter = move |entry: &DirEntry| {
        let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
        if is_folder && let Some(pipe) = piped_gitignore(entry.path()) {
            let _ = send_pipe.send(pipe);
            return false;
        }
        true
    };
    let entries = WalkBuilder::new(folder)
        .ignore(false)
        .require_git(is_in_repository)
        .parents(is_in_repository)
        .filter_entry(may_enter)
        .sort_by_file_name(Ord::cmp)
        .build();
    let mut found = Vec::new();
    for entry in entries {
        match entry {
            Ok(entry) if is_ours(&entry) => found.push(Ok(entry.into_path())),
            Ok(_) => {}
            Err(error) => found.push(Err(Stop::usage(error))),
        }
    }
    found.extend(pipes.try_iter().map(|pipe| Err(not_entered(&pipe))));
    found
}

/// Every file that is not hidden. Students' work counts whatever their `.gitignore` says.
pub fn all_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in visible(folder).build() {
        match entry {
            Ok(entry) if entry.path().is_file() => files.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => output::warning(error),
        }
    }
    files
}

pub fn subfolders(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = visible(folder).max_depth(Some(1)).build().flatten().skip(1);
    entries
        .map(DirEntry::into_path)
        .filter(|path| path.is_dir())
}

fn visible(folder: &Path) -> WalkBuilder {
    let mut walk = WalkBuilder::new(folder);
    walk.standard_filters(false)
        .hidden(true)
        .sort_by_file_name(Ord::cmp);
    walk
}

fn is_ours(entry: &DirEntry) -> bool {
    Kind::of_name(&entry.file_name().to_string_lossy()).is_some() && entry.path().is_file()
}

/// Entering its folder would wait for ever for somebody to write to it.
fn piped_gitignore(folder: &Path) -> Option<PathBuf> {
    let path = folder.join(".gitignore");
    (NATIVE.entry(&path) == Some(Entry::Stream)).then_some(path)
}

fn not_entered(pipe: &Path) -> Stop {
    Stop::usage(format!(
        "cannot search the folder of {}: it is not a regular file",
        FileId::at(pipe.strip_prefix(".").unwrap_or(pipe))
    ))
}
