//! Which files of a folder are partners.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::kind::Family;
use super::members::{Members, family};
use super::{FileId, Kind, Source};

/// The files of ours in one folder, whether open or on disk.
pub struct Folder<'a> {
    pub open: Option<&'a Members>,
    pub on_disk: Option<Arc<Members>>,
    pub sources: &'a FxHashMap<FileId, Arc<Source>>,
}

pub struct Partner {
    pub id: FileId,
    /// Whether the two belong together by name, or the list is only the folder's.
    pub is_own: bool,
}

impl Folder<'_> {
    /// The files that could be a file's partner, best first.
    pub fn partners(&self, source: &Source) -> Vec<Partner> {
        self.partners_of(source.kind, &family(&source.id, source.kind))
    }

    /// The puzzles that use a word list, or the boards that use a tile set.
    pub fn users(&self, list: &Source) -> Vec<FileId> {
        let kind = list.kind.partner();
        let own = family(&list.id, list.kind);
        let mut families = BTreeSet::from([&own]);
        if own == Family::default() {
            for members in self.open.into_iter().chain(self.on_disk.as_deref()) {
                families.extend(members.families(kind));
            }
        }
        families.retain(|family| {
            let partners = self.partners_of(kind, family);
            partners.first().is_some_and(|first| first.id == list.id)
        });
        families
            .into_iter()
            .flat_map(|family| self.named(kind, family))
            .collect()
    }

    fn partners_of(&self, kind: Kind, family: &Family) -> Vec<Partner> {
        let own = self.named(kind.partner(), family).into_iter();
        let mut all: Vec<_> = own.map(|id| Partner { id, is_own: true }).collect();
        if !kind.is_list() {
            let shared = self.named(kind.partner(), &Family::default());
            all.extend(shared.into_iter().map(|id| Partner { id, is_own: false }));
        }
        all
    }

    /// Open ones first.
    fn named(&self, kind: Kind, family: &Family) -> Vec<FileId> {
        let mut all = Vec::new();
        if let Some(open) = self.open {
            all.extend_from_slice(open.named(kind, family));
        }
        if let Some(on_disk) = &self.on_disk {
            let named = on_disk.named(kind, family).iter();
            all.extend(named.filter(|id| !self.sources.contains_key(id)).cloned());
        }
        all
    }
}
