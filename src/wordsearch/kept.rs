//! What an analysis hands on to the next, so that a keystroke in one file does not read the other again.

use std::sync::Arc;

use super::dictionary::Dictionary;
use super::{Folding, Grid, List, ListPlace, Puzzle, Settings};

/// Each part is for the same text of its file. Whoever changes a file takes its part out.
#[derive(Clone, Debug, Default)]
pub struct Kept {
    pub puzzle: Option<KeptPuzzle>,
    pub list: Option<KeptList>,
}

#[derive(Clone, Debug)]
pub struct KeptPuzzle {
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) list_place: ListPlace,
    pub(super) folding: Folding,
}

#[derive(Clone, Debug)]
pub struct KeptList {
    pub(super) list: Arc<List>,
    pub(super) dictionary: Option<Arc<Dictionary>>,
    pub(super) settings: Arc<Settings>,
}

impl Kept {
    pub(super) fn is_empty(&self) -> bool {
        self.puzzle.is_none() && self.list.is_none()
    }

    pub(super) fn puzzle(&self, list_place: ListPlace, folding: Folding) -> Option<Arc<Puzzle>> {
        let kept = self.puzzle.as_ref()?;
        (kept.list_place == list_place && kept.folding == folding).then(|| kept.puzzle.clone())
    }

    pub(super) fn list(&self, settings: &Settings, grid: &Grid) -> Option<&KeptList> {
        let kept = self.list.as_ref()?;
        (*kept.settings == *settings && kept.list.is_same_beside(grid)).then_some(kept)
    }
}
