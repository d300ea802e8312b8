//! Paths in a worker, whose files the editor fetches from any of its file systems. They are as on Unix, and those of
//! another file system start with its scheme and authority, as in `/vscode-vfs:github/words.txt`.

use std::path::{Path, PathBuf};

use lsp_types::Url;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub fn path_of(uri: &Url) -> Option<PathBuf> {
    // A query names another revision of a file.
    if uri.scheme() == "untitled" || uri.query().is_some() || uri.cannot_be_a_base() {
        return None;
    }
    let root = match (uri.scheme(), uri.authority()) {
        ("file", "") => String::new(),
        (scheme, authority) => format!("/{scheme}:{authority}"),
    };
    let path = root + uri.path();
    let path = percent_decode_str(&path);
    Some(path.decode_utf8().ok()?.into_owned().into())
}

pub fn uri_of(path: &Path) -> Option<Url> {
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

    #[test]
    fn a_file_of_any_file_system_has_a_path_that_leads_back() {
        for (uri, path) in [
            ("file:///a%20b/%C3%A9%25.txt", "/a b/é%.txt"),
            ("file:///c:/a.txt", "/c:/a.txt"),
            ("file://school/share/a.txt", "/file:school/share/a.txt"),
            ("vscode-vfs://github/a.txt", "/vscode-vfs:github/a.txt"),
            ("remote://box%3A80/a.txt", "/remote:box:80/a.txt"),
        ] {
            let uri = Url::parse(uri).unwrap();
            assert_eq!(path_of(&uri).unwrap().to_str(), Some(path));
            assert_eq!(uri_of(Path::new(path)), Some(uri));
        }
        for uri in ["git:/a.txt?HEAD", "untitled:/a.txt"] {
            assert_eq!(path_of(&Url::parse(uri).unwrap()), None);
        }
    }
}
