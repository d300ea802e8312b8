//! What a file is known by. One file can have several spellings, and they are one id.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::text::printable;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum FileId {
    Path(Arc<FilePath>),
    /// Text with no place on disk, such as an untitled buffer or standard input. It has no partner.
    Buffer(String),
}

impl FileId {
    pub fn at(path: impl Into<PathBuf>) -> FileId {
        let spelt = path.into();
        FileId::Path(Arc::new(FilePath {
            key: Spellings::HERE.key(&spelt).components().collect(),
            spelt,
        }))
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            FileId::Path(path) => Some(&path.spelt),
            FileId::Buffer(_) => None,
        }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.path()?.parent()
    }

    /// The same for all the files of a folder, however each spells it.
    pub fn folder_key(&self) -> Option<&Path> {
        match self {
            FileId::Path(path) => path.key.parent(),
            FileId::Buffer(_) => None,
        }
    }

    /// Without its folder.
    pub fn name(&self) -> String {
        match self {
            FileId::Path(path) => {
                let name = path.spelt.file_name().unwrap_or_default();
                name.to_string_lossy().into()
            }
            FileId::Buffer(name) => name.clone(),
        }
    }
}

impl fmt::Display for FileId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            FileId::Path(path) => f.write_str(&printable(&path.spelt.to_string_lossy())),
            FileId::Buffer(name) => f.write_str(&printable(name)),
        }
    }
}

/// A path that keeps its spelling, and compares as the file system would.
#[derive(Clone, Debug, Eq)]
pub struct FilePath {
    spelt: PathBuf,
    /// It has no doubled separators or the like, so that equal keys have equal bytes, which are quick to compare.
    key: PathBuf,
}

impl PartialEq for FilePath {
    fn eq(&self, other: &Self) -> bool {
        self.key.as_os_str() == other.key.as_os_str()
    }
}

impl Ord for FilePath {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other {
            Ordering::Equal
        } else {
            self.key.cmp(&other.key)
        }
    }
}

impl PartialOrd for FilePath {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for FilePath {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.as_os_str().hash(state);
    }
}

/// Which spellings a platform's usual file system takes for one name.
#[derive(Clone, Copy)]
enum Spellings {
    Exact,
    AnyCase,
    /// Also `é` as one character or as two.
    AnyCaseOrComposition,
}

impl Spellings {
    const HERE: Spellings = if cfg!(windows) {
        Spellings::AnyCase
    } else if cfg!(target_os = "macos") {
        Spellings::AnyCaseOrComposition
    } else {
        Spellings::Exact
    };

    fn key(self, path: &Path) -> PathBuf {
        match (self, path.to_str()) {
            (Spellings::Exact, _) | (_, None) => path.into(),
            (Spellings::AnyCase, Some(text)) => text.to_lowercase().into(),
            (Spellings::AnyCaseOrComposition, Some(text)) => {
                text.nfc().collect::<String>().to_lowercase().into()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platform_has_its_own_spellings_of_one_name() {
        let others = ["/Été/WORDS.txt", "/e\u{301}te\u{301}/words.txt"];
        for (spellings, expected) in [
            (Spellings::Exact, [false, false]),
            (Spellings::AnyCase, [true, false]),
            (Spellings::AnyCaseOrComposition, [true, true]),
        ] {
            let key = |path: &str| spellings.key(Path::new(path));
            let are_same = others.map(|other| key(other) == key("/été/words.txt"));
            assert_eq!(are_same, expected);
        }
    }
}
