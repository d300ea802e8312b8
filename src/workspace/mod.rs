//! Files: their kinds, their partners, and unsaved text laid over the disk.

mod analysis;
pub mod disk;
mod guess;
mod id;
mod kind;
mod source;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use analysis::{Analysis, Game, Pair, View};
use disk::Stamp;
pub use guess::Guess;
pub use id::FileId;
pub use kind::Kind;
use kind::Name;
pub use source::{FileEdit, Source};

use crate::text::{Code, Encoding};
use crate::wordsearch::Key;

/// A file of ours in a folder.
#[derive(Clone)]
struct Member {
    id: FileId,
    kind: Kind,
    family: (String, String),
}

impl Member {
    fn new(id: FileId, kind: Kind) -> Member {
        Member {
            family: Name::of_kind(&id.name(), kind).family(),
            id,
            kind,
        }
    }
}

#[derive(Default)]
pub struct Workspace {
    pub encoding: Option<Encoding>,
    pub overrides: Vec<(&'static Key, String)>,
    open: BTreeMap<FileId, (Member, Arc<Source>)>,
    files: HashMap<FileId, (Stamp, Arc<Source>)>,
    folders: HashMap<PathBuf, (Stamp, Arc<[Member]>)>,
    /// By the id of the pair's first file.
    analyses: HashMap<FileId, Arc<Analysis>>,
}

impl Workspace {
    /// Lays a text over whatever the disk has.
    pub fn open(&mut self, source: Arc<Source>) {
        self.open.insert(
            source.id.clone(),
            (Member::new(source.id.clone(), source.kind), source),
        );
    }

    pub fn close(&mut self, id: &FileId) {
        self.open.remove(id);
        self.forget();
    }

    /// Drops all that was read from the disk or worked out.
    pub fn forget(&mut self) {
        self.files.clear();
        self.folders.clear();
        self.analyses.clear();
    }

    /// For when files are known to have come or gone.
    pub fn forget_folders(&mut self) {
        self.folders.clear();
    }

    /// The open text, or else the disk's. A closed file is read again whenever it has changed.
    pub fn source(&mut self, id: &FileId) -> Option<Arc<Source>> {
        if let Some((_, open)) = self.open.get(id) {
            return Some(open.clone());
        }
        let (path, kind) = (id.path()?, Kind::of_name(&id.name())?);
        let stamp = Stamp::of(path).filter(|stamp| stamp.is_file)?;
        let known = self.files.get(id);
        if let Some((_, source)) = known.filter(|(then, _)| then.still_holds(stamp)) {
            return Some(source.clone());
        }
        let read = match disk::read(path) {
            Ok(bytes) => {
                Source::from_bytes(id.clone(), kind, bytes, self.encoding, &self.overrides)
            }
            Err(error) => Source::faulty(
                id.clone(),
                kind,
                Code::UnreadableFile,
                &disk::describe(&error),
            ),
        };
        let unchanged = known
            .map(|(_, source)| source.clone())
            .filter(|old| old.text == read.text && old.fault == read.fault);
        let source = unchanged.unwrap_or_else(|| Arc::new(read));
        self.files.insert(id.clone(), (stamp, source.clone()));
        Some(source)
    }

    /// The file with its partner. Nothing is parsed until the analysis is viewed.
    pub fn analysis(&mut self, id: &FileId) -> Option<Arc<Analysis>> {
        let source = self.source(id)?;
        let (own, members) = (Member::new(id.clone(), source.kind), self.members(id));
        let (partner, is_own) = partners(&own, &members)
            .find_map(|(member, is_own)| Some((self.source(&member.id)?, is_own)))
            .unzip();
        let pair = Pair {
            is_own: is_own == Some(true),
            ..Pair::new(source, partner)
        };
        let key = pair.sources().next()?.id.clone();
        if self
            .analyses
            .get(&key)
            .is_none_or(|known| !known.pair.is_same(&pair))
        {
            self.analyses
                .insert(key.clone(), Analysis::new(pair, &self.overrides));
        }
        self.analyses.get(&key).cloned()
    }

    pub fn view(&mut self, id: &FileId) -> Option<View> {
        self.analysis(id)?.view(id)
    }

    /// The puzzles that use a word list, or the boards that use a tile set.
    pub fn users(&mut self, supply: &FileId) -> Vec<FileId> {
        let members = self.members(supply);
        let uses = |member: &&Member| {
            !member.kind.is_supply()
                && partners(member, &members)
                    .next()
                    .is_some_and(|(partner, _)| partner.id == *supply)
        };
        members
            .iter()
            .filter(uses)
            .map(|member| member.id.clone())
            .collect()
    }

    /// The files of ours in a file's folder, open ones first.
    fn members(&mut self, id: &FileId) -> Vec<Member> {
        let Some(folder) = id.folder() else {
            return Vec::new();
        };
        let listed = self.list(folder);
        let open = self
            .open
            .values()
            .map(|(member, _)| member)
            .filter(|member| member.id.folder_key() == id.folder_key());
        open.chain(
            listed
                .iter()
                .filter(|member| !self.open.contains_key(&member.id)),
        )
        .cloned()
        .collect()
    }

    fn list(&mut self, folder: &Path) -> Arc<[Member]> {
        let place = disk::or_current(Some(folder));
        let Some(stamp) = Stamp::of(place) else {
            return Arc::default();
        };
        if let Some((_, members)) = self
            .folders
            .get(folder)
            .filter(|(then, _)| then.still_holds(stamp))
        {
            return members.clone();
        }
        let names = std::fs::read_dir(place)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.file_name());
        let mut members: Vec<Member> = names
            .filter_map(|name| {
                Some(Member::new(
                    FileId::at(folder.join(&name)),
                    Kind::of_name(&name.to_string_lossy())?,
                ))
            })
            .collect();
        // Of `words` and `words.txt`, the second comes first.
        members.sort_by(|a, b| b.id.cmp(&a.id));
        self.folders.insert(folder.into(), (stamp, members.into()));
        self.folders[folder].1.clone()
    }
}

/// The files that could be a file's partner, best first, and whether each has the file's own name.
fn partners<'a>(
    file: &'a Member,
    members: &'a [Member],
) -> impl Iterator<Item = (&'a Member, bool)> {
    let others = || {
        members
            .iter()
            .filter(|other| other.kind == file.kind.partner())
    };
    let own = others()
        .filter(|other| other.family == file.family)
        .map(|other| (other, true));
    own.chain(
        others()
            .filter(|other| !file.kind.is_supply() && other.family == Default::default())
            .map(|other| (other, false)),
    )
}

/// Where a file's partner of its own name is, or would be.
pub fn partner_path(source: &Source) -> Option<PathBuf> {
    Some(
        source
            .id
            .path()?
            .with_file_name(Name::of_kind(&source.id.name(), source.kind).partner()),
    )
}
