//! Judging boards, and ranking them as a tournament.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::Serialize;

use crate::carcassonne::{SetFile, Terrain};
use crate::workspace::{FileId, Source, View, Workspace};

#[derive(Default, Serialize)]
pub struct Entry {
    pub path: String,
    pub valid: bool,
    pub total: usize,
    pub cities: usize,
    pub roads: usize,
    pub temples: usize,
    /// What its score line says, true or not.
    pub stated: Option<usize>,
    /// The same in words, unless it is true.
    #[serde(skip)]
    pub false_score: Option<String>,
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
        let score = analysis.score();
        let false_score = match analysis.file.score_line.map(|line| line.stated) {
            Some(Some(stated)) if stated.value != score.total() => Some(stated.value.to_string()),
            Some(None) => Some("no whole number".into()),
            _ => None,
        };
        Entry {
            path: view.source.id.to_string(),
            valid: reason.is_none(),
            total: score.total(),
            cities: score.points(Terrain::City),
            roads: score.points(Terrain::Road),
            temples: score.temple_points(),
            stated: analysis.file.stated_score(),
            false_score,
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
    let valid = entries.iter().filter(|entry| entry.valid);
    let totals: Vec<usize> = valid.map(|entry| entry.total).collect();
    for entry in entries.iter_mut().filter(|entry| entry.valid) {
        entry.rank = Some(rank_among(&totals, entry.total));
    }
    entries
}

/// `totals` are best first. Equal ones share a rank.
pub fn rank_among(totals: &[usize], total: usize) -> usize {
    totals.partition_point(|&other| other > total) + 1
}

/// The partner of all the boards, if they have the same, or copies of one.
pub fn shared_set<'a>(
    workspace: &Workspace,
    boards: impl Iterator<Item = &'a Arc<Source>>,
) -> Option<Arc<Source>> {
    let mut sets = boards.map(|board| workspace.analysis(&board.id)?.pair.list_file.clone());
    let first = sets.next()??;
    let tiles = |file: &Source| SetFile::parse(&file.text).set;
    let wanted = tiles(&first);
    let is_same = |other: Arc<Source>| other.id == first.id || tiles(&other) == wanted;
    sets.all(|other| other.is_some_and(is_same))
        .then_some(first)
}
