//! What the server knows. It is plain data, behind one lock.

use std::collections::{BTreeMap, BTreeSet};

use lsp_types::ProgressToken;

use super::capabilities::Abilities;
use super::config::Config;
use super::convert::Converter;
use super::documents::Documents;
use crate::base::Cancel;
use crate::host::HostRef;
use crate::workspace::FileId;

pub struct State {
    pub documents: Documents,
    pub pending: Pending,
    pub jobs: Jobs,
    pub abilities: Abilities,
    pub config: Config,
    pub reports_written: usize,
    pub is_refresh_due: bool,
}

impl State {
    pub fn new(host: HostRef) -> State {
        State {
            documents: Documents::new(host),
            pending: Pending::default(),
            jobs: Jobs::default(),
            abilities: Abilities::default(),
            config: Config::default(),
            reports_written: 0,
            is_refresh_due: false,
        }
    }
    pub fn converter(&self) -> Converter {
        Converter {
            abilities: self.abilities,
            versions: self.documents.versions(),
        }
    }
}

/// What has happened since the last round of diagnostics.
#[derive(Default)]
pub struct Pending {
    /// Files that were opened, edited, saved or closed.
    pub files: BTreeSet<FileId>,
    pub is_everything: bool,
}

impl Pending {
    /// A change may matter to any file of its folder.
    pub fn touches(&self, id: &FileId) -> bool {
        let is_beside = |changed: &FileId| changed.folder_key() == id.folder_key();
        self.is_everything || self.files.iter().any(is_beside)
    }
}

/// Whether any job is at work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Idle,
    Working,
}

#[derive(Default)]
pub struct Jobs {
    /// By their progress tokens.
    running: BTreeMap<String, Cancel>,
    started: u64,
    /// The puzzles and boards that have a job, whether they exist yet or not.
    pub claimed: BTreeSet<FileId>,
}

impl Jobs {
    /// Returns the job's progress token.
    pub fn start(&mut self, cancel: Cancel) -> String {
        self.started += 1;
        let token = format!("puzzle-ls/{}", self.started);
        self.running.insert(token.clone(), cancel);
        token
    }

    pub fn finish(&mut self, token: &str) {
        self.running.remove(token);
    }

    pub fn activity(&self) -> Activity {
        if self.running.is_empty() {
            Activity::Idle
        } else {
            Activity::Working
        }
    }

    pub fn cancel(&self, token: &ProgressToken) {
        if let ProgressToken::String(token) = token
            && let Some(cancel) = self.running.get(token)
        {
            cancel.raise();
        }
    }

    pub fn cancel_all(&self) {
        for cancel in self.running.values() {
            cancel.raise();
        }
    }
}
