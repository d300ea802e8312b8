//! Judging boards, and ranking them as a tournament.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::Serialize;

use crate::carcassonne::Terrain;
use crate::workspace::{FileId, Source, View, Workspace};

#[derive(Default, Serialize)]
pub struct Entry {
    pub path: String,
    pub valid: bool,
    pub total: usize,
    pub cities: usize,
    pub roads: usize,
    pub temples: usize,
    /// Equal scores share a rank. An invalid board has none.
    pub rank: Option<usize>,
    pub reason: Option<String>,
}

impl Entry {
    /// The view is the board's, with the tournament's tile set.
    pub fn judged(view: &View) -> Entry {
        let Some(analysis) = view.carcassonne() else {
            return Entry::invalid(&view.source.id, "this is not a board");
        };
        let reason = match view.diagnostics().iter().find(|found| found.is_error()) {
            Some(error) => Some(format!("{}: {}", error.code().name(), error.message())),
            None if analysis.file.board.is_empty() => Some("the board has no tiles".into()),
            None => None,
        };
        let score = &analysis.score;
        Entry {
            path: view.source.id.to_string(),
            valid: reason.is_none(),
            total: score.total(),
            cities: score.points(Terrain::City),
            roads: score.points(Terrain::Road),
            temples: score.temple_points(),
            rank: None,
            reason,
        }
    }

    pub fn invalid(board: &FileId, reason: &str) -> Entry {
        Entry {
            path: board.to_string(),
            reason: Some(reason.into()),
            ..Entry::default()
        }
    }
}

/// Best first, and the invalid ones last.
pub fn ranked(mut entries: Vec<Entry>) -> Vec<Entry> {
    entries.sort_by_key(|entry| (!entry.valid, Reverse(entry.total)));
    for index in 0..entries.len() {
        let total = entries[index].total;
        let ahead = entries.partition_point(|other| other.valid && other.total > total);
        entries[index].rank = entries[index].valid.then_some(ahead + 1);
    }
    entries
}

/// The partner of all the boards, if they have the same.
pub fn shared_set<'a>(
    workspace: &Workspace,
    boards: impl Iterator<Item = &'a Arc<Source>>,
) -> Option<Arc<Source>> {
    let mut sets = boards.map(|board| workspace.analysis(&board.id)?.pair.list_file.clone());
    let first = sets.next()??;
    let is_shared = sets.all(|other| other.is_some_and(|other| other.id == first.id));
    is_shared.then_some(first)
}
