//! Files: their kinds, their partners, and unsaved text laid over the disk.

mod analysis;
mod cache;
mod earlier;
mod environment;
mod folder;
pub mod gate;
mod guess;
mod id;
mod kind;
mod members;
mod problem;
mod source;
#[cfg(test)]
pub(crate) mod tests;

use std::path::PathBuf;
use std::sync::Arc;

pub use analysis::{Game, Pair, PairAnalysis, View};
use cache::Cache;
pub use environment::Environment;
use folder::Folder;
pub use guess::Guess;
pub use id::FileId;
pub use kind::Kind;
use kind::Name;
use members::Members;
pub use problem::{Diagnostic, Problem};
use rustc_hash::FxHashMap;
pub use source::{FileEdit, Source};

use crate::host::{Entry, Stamp};
use crate::text::{Unread, limits, lines};

/// A copy is cheap. It keeps the open files as they were, and shares the caches.
#[derive(Clone)]
pub struct Workspace {
    pub environment: Environment,
    /// A command visits each pair once. So it lists a folder once, even while it writes there, and keeps only the
    /// last analysis.
    pub is_single_pass: bool,
    open: Arc<OpenFiles>,
    caches: Arc<Caches>,
}

#[derive(Clone, Default)]
struct OpenFiles {
    sources: FxHashMap<FileId, Arc<Source>>,
    /// By their folders' keys.
    members: FxHashMap<PathBuf, Members>,
}

#[derive(Default)]
struct Caches {
    files: Cache<FileId, (Stamp, Arc<Source>)>,
    /// By their folders' keys.
    listings: Cache<PathBuf, (Stamp, Arc<Members>)>,
    /// By the id of the pair's first file.
    analyses: Cache<FileId, Arc<PairAnalysis>>,
}

impl Workspace {
    pub fn new(environment: Environment) -> Workspace {
        Workspace {
            environment,
            is_single_pass: false,
            open: Arc::default(),
            caches: Arc::default(),
        }
    }

    /// Lays a text over whatever the disk has.
    pub fn open(&mut self, source: Arc<Source>) {
        let open = Arc::make_mut(&mut self.open);
        if let Some(old) = open.sources.get_mut(&source.id)
            && old.kind == source.kind
            && old.id.path() == source.id.path()
        {
            *old = source;
            return;
        }
        open.remove(&source.id);
        if let Some(folder) = source.id.folder_key() {
            let members = open.members.entry(folder.into()).or_default();
            members.insert(source.id.clone(), source.kind);
        }
        open.sources.insert(source.id.clone(), source);
    }

    pub fn close(&mut self, id: &FileId) {
        Arc::make_mut(&mut self.open).remove(id);
        self.caches.files.clear();
        self.caches.listings.clear();
        // An analysis remembers its pair's earlier revisions.
        let is_open = |source: &Arc<Source>| self.open.sources.contains_key(&source.id);
        self.caches
            .analyses
            .retain(|analysis| analysis.pair.sources().any(is_open));
    }

    /// For when files are known to have come or gone.
    pub fn forget_folders(&self) {
        self.caches.listings.clear();
    }

    /// The open text, or else the disk's. A closed file is read again whenever it has changed.
    pub fn source(&self, id: &FileId) -> Option<Arc<Source>> {
        if let Some(open) = self.open.sources.get(id) {
            return Some(open.clone());
        }
        let (path, host) = (id.path()?, self.environment.host);
        let stamp = host
            .stamp(path)
            .filter(|stamp| stamp.entry == Entry::File)?;
        let known = self.caches.files.get(id);
        if let Some((then, source)) = &known
            && then.still_holds(stamp)
        {
            return Some(source.clone());
        }
        let kind = Kind::of_name(&id.name())?;
        tracing::debug!(file = %id, "reading from disk");
        let read = match host.read_input(path) {
            Ok(bytes) => Source::from_bytes(id.clone(), kind, bytes, &self.environment),
            Err(error) => Source::faulty(id.clone(), kind, Unread::Unopened(error.to_string())),
        };
        // The old revision has its analysis already.
        let source = match known {
            Some((_, old)) if old.says_the_same(&read) => old,
            _ => Arc::new(read),
        };
        self.caches
            .files
            .insert(id.clone(), (stamp, source.clone()));
        Some(source)
    }

    /// The file with its partner. Nothing is parsed until the analysis is viewed.
    pub fn analysis(&self, id: &FileId) -> Option<Arc<PairAnalysis>> {
        let pair = self.pair(self.source(id)?);
        let key = pair.sources().next()?.id.clone();
        let analyses = &self.caches.analyses;
        let analysis = match analyses.get(&key) {
            Some(known) if known.pair.is_same(&pair) => return Some(known),
            Some(known) if !self.is_single_pass => known.followed_by(pair),
            Some(_) | None => PairAnalysis::new(pair, &self.environment),
        };
        if self.is_single_pass {
            analyses.clear();
        }
        analyses.insert(key, analysis.clone());
        Some(analysis)
    }

    /// For an editor, which says nothing of a long list that no puzzle uses.
    pub fn analysis_unless_dictionary(&self, id: &FileId) -> Option<Arc<PairAnalysis>> {
        let analysis = self.analysis(id)?;
        if let (None, Some(list)) = (&analysis.pair.grid_file, &analysis.pair.list_file)
            && list.kind == Kind::Words
            && lines(&list.text).nth(limits::LONE_LIST_LINES).is_some()
            && self.users(list).is_empty()
        {
            return None;
        }
        Some(analysis)
    }

    pub fn view(&self, id: &FileId) -> Option<View> {
        self.analysis(id)?.view(id)
    }

    /// The puzzles that use a word list, or the boards that use a tile set.
    pub fn users(&self, list_file: &Source) -> Vec<FileId> {
        if !list_file.kind.is_list() {
            return Vec::new();
        }
        self.folder_of(&list_file.id).users(list_file)
    }

    fn pair(&self, source: Arc<Source>) -> Pair {
        for partner in self.folder_of(&source.id).partners(&source) {
            if let Some(read) = self.source(&partner.id) {
                return Pair {
                    is_own: partner.is_own,
                    ..Pair::new(source, Some(read))
                };
            }
        }
        let borrowers = if source.kind == Kind::Tiles {
            self.users(&source)
        } else {
            Vec::new()
        };
        Pair {
            borrowers,
            ..Pair::new(source, None)
        }
    }

    fn folder_of(&self, id: &FileId) -> Folder<'_> {
        Folder {
            open: id.folder_key().and_then(|key| self.open.members.get(key)),
            on_disk: self.listed_beside(id),
            sources: &self.open.sources,
        }
    }

    fn listed_beside(&self, id: &FileId) -> Option<Arc<Members>> {
        let (folder, key) = (id.folder()?, id.folder_key()?.to_path_buf());
        let host = self.environment.host;
        let stamp = host.stamp(folder)?;
        if let Some((then, members)) = self.caches.listings.get(&key)
            && (self.is_single_pass || then.still_holds(stamp))
        {
            return Some(members);
        }
        let members = Arc::new(Members::on_disk(host, folder));
        self.caches.listings.insert(key, (stamp, members.clone()));
        Some(members)
    }
}

impl OpenFiles {
    fn remove(&mut self, id: &FileId) {
        if let Some(old) = self.sources.remove(id)
            && let Some(folder) = id.folder_key()
            && let Some(members) = self.members.get_mut(folder)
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

/// Where another file must lie to be this one's partner. It keeps its own word for its kind.
pub fn path_beside(source: &Source, other: &Source) -> Option<PathBuf> {
    let [own, others] = [source, other].map(|file| Name::of_kind(&file.id.name(), file.kind));
    Some(source.id.path()?.with_file_name(own.with_part_of(&others)))
}
