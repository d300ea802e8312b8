//! An action, and the proposed change that may become one.

use std::sync::Arc;

use crate::ide::commands::Offer;
use crate::ops::tidy::{self, Statement};
use crate::text::Edit;
use crate::workspace::gate::{self, Intent};
use crate::workspace::{Diagnostic, FileEdit, Source, View};

#[derive(Clone, Debug, PartialEq)]
pub enum ActionKind {
    /// The first for a diagnostic is preferred if it leaves nothing else worse.
    QuickFix {
        diagnostic: Diagnostic,
        is_preferred: bool,
    },
    Rewrite,
    FixAll,
    Job,
}

#[derive(Debug)]
pub enum Effect {
    Change(FileEdit),
    Run(Offer),
}

#[derive(Debug)]
pub struct Action {
    /// What clients know it by. Unlike the title, it never changes.
    pub id: &'static str,
    pub title: String,
    pub kind: ActionKind,
    /// Whether it may be applied unseen, as `check --fix` does.
    pub is_safe: bool,
    pub effect: Effect,
}

impl Action {
    pub fn job(offer: Offer, kind: ActionKind) -> Action {
        Action {
            id: "run-job",
            title: offer.title.clone(),
            kind,
            is_safe: false,
            effect: Effect::Run(offer),
        }
    }
}

pub struct Proposal {
    id: &'static str,
    pub title: String,
    pub change: FileEdit,
    intent: Intent,
    /// The line that it makes true, if that is all it does.
    corrects: Option<Statement>,
    pub is_last_resort: bool,
    pub is_up_to_user: bool,
}

impl Proposal {
    /// One that corrects something, unless it is said to mean more.
    pub fn new(
        id: &'static str,
        title: impl Into<String>,
        source: &Arc<Source>,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Proposal {
        Proposal {
            id,
            title: title.into(),
            change: FileEdit::new(source, edits),
            intent: Intent::Correct,
            corrects: None,
            is_last_resort: false,
            is_up_to_user: false,
        }
    }

    pub fn correcting(view: &View, statement: Statement) -> Proposal {
        let (id, title) = match statement {
            Statement::Size => ("correct-size", "Correct the size line"),
            Statement::Count => ("correct-count", "Correct the count"),
            Statement::Score => ("correct-score", "Correct the score"),
        };
        Proposal {
            corrects: Some(statement),
            ..Proposal::new(id, title, &view.source, tidy::correct(view, statement))
        }
    }

    pub fn meaning(self, intent: Intent) -> Proposal {
        Proposal { intent, ..self }
    }

    /// For a fix that silences the evidence of a mistake, however little trouble it leaves.
    pub fn last_resort(self) -> Proposal {
        Proposal {
            is_last_resort: true,
            ..self
        }
    }

    /// For one of several choices that are all sound. It is neither tried out nor preferred.
    pub fn up_to_user(self) -> Proposal {
        Proposal {
            is_up_to_user: true,
            ..self
        }
    }

    /// `None` if it changes nothing, or the gate denies it.
    pub fn action(self, view: &View, kind: ActionKind) -> Option<Action> {
        let change = std::slice::from_ref(&self.change);
        if self.change.edits.is_empty() {
            return None;
        }
        if let Err(denial) = gate::check_for_editor(view, change, &self.intent) {
            tracing::debug!(self.id, %denial, "an action is not offered");
            return None;
        }
        let is_safe = match &kind {
            ActionKind::QuickFix { .. } => {
                self.corrects
                    .is_some_and(|statement| tidy::is_slip(view, statement))
                    && gate::check_owner(view, &view.source).is_ok()
            }
            ActionKind::FixAll => true,
            ActionKind::Rewrite | ActionKind::Job => false,
        };
        Some(Action {
            id: self.id,
            title: self.title,
            kind,
            is_safe,
            effect: Effect::Change(self.change),
        })
    }
}
