//! Files: their kinds, their partners, and unsaved text laid over the disk.

mod analysis;
pub mod disk;
pub mod gate;
mod guess;
mod id;
mod kind;
mod members;
mod source;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

pub use analysis::{Game, Pair, PairAnalysis, View};
use disk::Stamp;
pub use guess::Guess;
pub use id::FileId;
pub use kind::Kind;
use kind::{Family, Name};
use members::{Members, family};
pub use source::{FileEdit, Source};

use crate::text::{Code, Encoding};
use crate::wordsearch::Key;

#[derive(Default)]
pub struct Workspace {
    pub encoding: Option<Encoding>,
    pub overrides: Vec<(&'static Key, String)>,
    /// A command visits each pair once. So it lists a folder once, even while it writes there, and keeps only the
    /// last analysis.
    pub is_single_pass: bool,
    open: HashMap<FileId, Arc<Source>>,
    /// This and `listings` are by their folders' keys.
    open_members: HashMap<PathBuf, Members>,
    files: HashMap<FileId, (Stamp, Arc<Source>)>,
    listings: HashMap<PathBuf, (Stamp, Members)>,
    /// By the id of the pair's first file.
    analyses: HashMap<FileId, Arc<PairAnalysis>>,
}

impl Workspace {
    /// Lays a text over whatever the disk has.
    pub fn open(&mut self, source: Arc<Source>) {
        let (id, kind) = (source.id.clone(), source.kind);
        self.remove_open(&id);
        if let Some(folder) = id.folder_key() {
            let members = self.open_members.entry(folder.into()).or_default();
            members.insert(id.clone(), kind);
        }
        self.open.insert(id, source);
    }

    pub fn close(&mut self, id: &FileId) {
        self.remove_open(id);
        self.files.clear();
        self.listings.clear();
        self.analyses.clear();
    }

    /// For when files are known to have come or gone.
    pub fn forget_folders(&mut self) {
        self.listings.clear();
    }

    /// The open text, or else the disk's. A closed file is read again whenever it has changed.
    pub fn source(&mut self, id: &FileId) -> Option<Arc<Source>> {
        if let Some(open) = self.open.get(id) {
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
        let unchanged = known.map(|(_, source)| source.clone()).filter(|old| {
            (&old.text, old.decoded, &old.fault) == (&read.text, read.decoded, &read.fault)
        });
        let source = unchanged.unwrap_or_else(|| Arc::new(read));
        self.files.insert(id.clone(), (stamp, source.clone()));
        Some(source)
    }

    /// The file with its partner. Nothing is parsed until the analysis is viewed.
    pub fn analysis(&mut self, id: &FileId) -> Option<Arc<PairAnalysis>> {
        let source = self.source(id)?;
        self.list_folder_of(id);
        let own = family(id, source.kind);
        let (partner, is_own) = self
            .partners(id, source.kind, &own)
            .into_iter()
            .find_map(|(partner, is_own)| Some((self.source(&partner)?, is_own)))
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
            if self.is_single_pass {
                self.analyses.clear();
            }
            self.analyses
                .insert(key.clone(), PairAnalysis::new(pair, &self.overrides));
        }
        self.analyses.get(&key).cloned()
    }

    pub fn view(&mut self, id: &FileId) -> Option<View> {
        self.analysis(id)?.view(id)
    }

    /// The puzzles that use a word list, or the boards that use a tile set.
    pub fn users(&mut self, list_file: &Source) -> Vec<FileId> {
        let (id, kind) = (&list_file.id, list_file.kind.partner());
        if !list_file.kind.is_list() {
            return Vec::new();
        }
        self.list_folder_of(id);
        let own = family(id, list_file.kind);
        let mut families = BTreeSet::from([&own]);
        if own == Family::default() {
            let all = [self.open_beside(id), self.listed_beside(id)];
            families.extend(all.into_iter().flatten().flat_map(|all| all.families(kind)));
        }
        let uses = |family: &&Family| {
            let partners = self.partners(id, kind, family);
            partners.first().is_some_and(|(first, _)| first == id)
        };
        let users = families.into_iter().filter(uses);
        users
            .flat_map(|family| self.named(id, kind, family))
            .collect()
    }

    /// The files that could be the partner of one of this kind and family, best first, and whether each has its name.
    fn partners(&self, beside: &FileId, kind: Kind, family: &Family) -> Vec<(FileId, bool)> {
        let own = self.named(beside, kind.partner(), family);
        let mut all: Vec<_> = own.into_iter().map(|id| (id, true)).collect();
        if !kind.is_list() {
            let shared = self.named(beside, kind.partner(), &Family::default());
            all.extend(shared.into_iter().map(|id| (id, false)));
        }
        all
    }

    /// Open ones first.
    fn named(&self, beside: &FileId, kind: Kind, family: &Family) -> Vec<FileId> {
        let [open, listed] = [self.open_beside(beside), self.listed_beside(beside)]
            .map(|members| members.map_or(&[][..], |members| members.named(kind, family)));
        let closed = listed.iter().filter(|id| !self.open.contains_key(id));
        open.iter().chain(closed).cloned().collect()
    }

    fn open_beside(&self, id: &FileId) -> Option<&Members> {
        self.open_members.get(id.folder_key()?)
    }

    fn listed_beside(&self, id: &FileId) -> Option<&Members> {
        Some(&self.listings.get(id.folder_key()?)?.1)
    }

    /// Brings the listing of a file's folder up to date.
    fn list_folder_of(&mut self, id: &FileId) {
        let Some((folder, key)) = id.folder().zip(id.folder_key()) else {
            return;
        };
        let Some(stamp) = Stamp::of(disk::or_current(Some(folder))) else {
            self.listings.remove(key);
            return;
        };
        let holds = |(then, _): &(Stamp, Members)| self.is_single_pass || then.still_holds(stamp);
        if !self.listings.get(key).is_some_and(holds) {
            self.listings
                .insert(key.into(), (stamp, Members::on_disk(folder)));
        }
    }

    fn remove_open(&mut self, id: &FileId) {
        if let Some(old) = self.open.remove(id)
            && let Some(members) = id
                .folder_key()
                .and_then(|key| self.open_members.get_mut(key))
        {
            members.remove(id, old.kind);
        }
    }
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
