//! The files of ours in one folder, indexed so that finding a partner costs the same in any folder.

use std::collections::BTreeMap;
use std::path::Path;

use super::kind::{Family, Name};
use super::{FileId, Kind};
use crate::host::HostRef;

#[derive(Clone, Default)]
pub struct Members(BTreeMap<(Kind, Family), Vec<FileId>>);

impl Members {
    pub fn on_disk(host: HostRef, folder: &Path) -> Members {
        let mut members = Members::default();
        for name in host.list(folder) {
            if let Some(kind) = Kind::of_name(&name.to_string_lossy()) {
                members.insert(FileId::at(folder.join(name)), kind);
            }
        }
        members
    }

    pub fn insert(&mut self, id: FileId, kind: Kind) {
        let namesakes = self.0.entry((kind, family(&id, kind))).or_default();
        namesakes.push(id);
        // Of `words` and `words.txt`, the second comes first.
        namesakes.sort_by(|a, b| b.cmp(a));
    }

    pub fn remove(&mut self, id: &FileId, kind: Kind) {
        if let Some(namesakes) = self.0.get_mut(&(kind, family(id, kind))) {
            namesakes.retain(|other| other != id);
        }
    }

    pub fn named(&self, kind: Kind, family: &Family) -> &[FileId] {
        self.0.get(&(kind, family.clone())).map_or(&[], |ids| ids)
    }

    pub fn families(&self, kind: Kind) -> impl Iterator<Item = &Family> {
        let of_kind = self.0.keys().filter(move |(own, _)| *own == kind);
        of_kind.map(|(_, family)| family)
    }
}

pub fn family(id: &FileId, kind: Kind) -> Family {
    Name::of_kind(&id.name(), kind).family()
}
