//! Between URIs and files. A file is known by its path, since one path has many spellings as a URI.

use std::path::{Path, PathBuf};

use lsp_types::Url;

#[cfg(target_family = "wasm")]
use super::web_path::{path_of, uri_of};
use crate::workspace::FileId;

pub fn file_id(uri: &Url) -> FileId {
    match path_of(uri) {
        // Neovim calls an unnamed buffer `file://`, which is the root folder.
        Some(path) if path.file_name().is_some() => FileId::at(path),
        _ => FileId::Buffer(uri.to_string()),
    }
}

pub fn uri(id: &FileId) -> Option<Url> {
    match id {
        FileId::Path(_) => uri_of(id.path()?),
        FileId::Buffer(uri) => Url::parse(uri).ok(),
    }
}

#[cfg(not(target_family = "wasm"))]
fn path_of(uri: &Url) -> Option<PathBuf> {
    // `to_file_path` would also take `git:` and `untitled:` for files on disk.
    (uri.scheme() == "file").then(|| uri.to_file_path().ok())?
}

#[cfg(not(target_family = "wasm"))]
fn uri_of(path: &Path) -> Option<Url> {
    Url::from_file_path(path).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(uri: &str) -> FileId {
        file_id(&Url::parse(uri).unwrap())
    }

    #[test]
    fn spellings_of_one_path_are_one_file() {
        assert_eq!(
            id("file:///c%3A/%C3%A9t%c3%a9%20%41/words.txt"),
            id("file:///c:/été A/words.txt")
        );
        assert_eq!(id("file:///c:/[1]/a.txt"), id("file:///c:/%5B1%5D/a.txt"));
    }

    #[test]
    fn other_schemes_and_unnamed_buffers_are_not_on_disk() {
        for uri in ["git:/a/words.txt?HEAD", "untitled:/a/words.txt", "file://"] {
            assert_eq!(id(uri).path(), None, "{uri}");
        }
    }
}
