//! Between URIs and files. A file is known by its path, since one path has many spellings as a URI.

use std::path::PathBuf;

use lsp_types::Url;

use crate::workspace::FileId;

pub fn file_id(uri: &Url) -> FileId {
    // `to_file_path` would also take `git:` and `untitled:` for files on disk.
    match (uri.scheme() == "file").then(|| uri.to_file_path()) {
        Some(Ok(path)) if cfg!(windows) => {
            FileId::Path(PathBuf::from(with_capital_drive(&path.to_string_lossy())))
        }
        Some(Ok(path)) => FileId::Path(path),
        _ => FileId::Buffer(uri.to_string()),
    }
}

pub fn uri(id: &FileId) -> Option<Url> {
    match id {
        FileId::Path(path) => Url::from_file_path(path).ok(),
        FileId::Buffer(uri) => Url::parse(uri).ok(),
    }
}

/// VS Code writes `c:`, and Neovim `C:`.
fn with_capital_drive(path: &str) -> String {
    match path.as_bytes() {
        [drive, b':', ..] if drive.is_ascii_lowercase() => {
            path[..1].to_ascii_uppercase() + &path[1..]
        }
        _ => path.into(),
    }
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
        assert_eq!(
            with_capital_drive(r"c:\Class\words.txt"),
            r"C:\Class\words.txt"
        );
        assert_eq!(
            with_capital_drive(r"\\server\c\words.txt"),
            r"\\server\c\words.txt"
        );
    }

    #[test]
    fn other_schemes_are_not_on_disk() {
        assert!(
            id("git:/class/words.txt?HEAD").path().is_none()
                && id("untitled:/class/words.txt").path().is_none()
        );
    }
}
