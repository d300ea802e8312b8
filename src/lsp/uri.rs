//! Between URIs and files. A file is known by its path, since one path has many spellings as a URI.

use std::path::{Path, PathBuf};

use lsp_types::Url;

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

/// There the editor fetches the files, from any of its file systems. Paths are as on Unix, and those of another
/// file system start with its scheme and authority, as in `/vscode-vfs:github/words.txt`.
#[cfg(target_family = "wasm")]
fn path_of(uri: &Url) -> Option<PathBuf> {
    // A query names another revision of a file.
    if uri.scheme() == "untitled" || uri.query().is_some() || uri.cannot_be_a_base() {
        return None;
    }
    let root = match (uri.scheme(), uri.authority()) {
        ("file", "") => String::new(),
        (scheme, authority) => format!("/{scheme}:{authority}"),
    };
    let path = root + uri.path();
    let path = percent_encoding::percent_decode_str(&path);
    Some(path.decode_utf8().ok()?.into_owned().into())
}

#[cfg(target_family = "wasm")]
fn uri_of(path: &Path) -> Option<Url> {
    use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

    let mut names = path.to_str()?.strip_prefix('/')?.split('/').peekable();
    // `c:` is a drive.
    let root = names.next_if(|first| first.find(':').is_some_and(|colon| colon > 1));
    let (scheme, authority) = root.unwrap_or("file:").split_once(':')?;
    let authority = utf8_percent_encode(authority, NON_ALPHANUMERIC);
    let mut uri = Url::parse(&format!("{scheme}://{authority}/")).ok()?;
    uri.path_segments_mut().ok()?.clear().extend(names);
    Some(uri)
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
