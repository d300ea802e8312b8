//! What a command can do while it runs: work, ask, tell, show and apply.

use std::path::Path;
use std::time::Duration;

use lsp_types::{MessageType, ShowDocumentParams, Url, WorkspaceEdit};

use super::claim::Claim;
use super::config::Config;
use super::error::JobError;
use super::server::Server;
use super::uri::file_id;
use super::{dialog, notice, worker};
use crate::base::{Budget, Cancel};
use crate::ide::Command;
use crate::ops::Change;
use crate::workspace::gate::{self, Intent};
use crate::workspace::{FileEdit, FileId, View};

pub type Done<T> = Result<T, JobError>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    Editor,
    System,
}

pub struct Job {
    pub server: Server,
    pub id: FileId,
    pub config: Config,
    cancel: Cancel,
    /// `None` if another job has the pair, or while this one waits for the user.
    claim: Option<Claim>,
}

impl Job {
    pub fn new(server: Server, id: FileId, cancel: Cancel, command: Command) -> Job {
        let claim = if command.writes() {
            Claim::new(&server, &id)
        } else {
            None
        };
        let config = server.state().config.clone();
        Job {
            server,
            id,
            config,
            cancel,
            claim,
        }
    }

    pub fn has_claim(&self) -> bool {
        self.claim.is_some()
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_raised()
    }

    pub async fn view(&self) -> Done<View> {
        let prepare = || {
            let analysis = self.server.workspace().analysis(&self.id);
            let (bytes, id) = (
                analysis.as_ref().map_or(0, |own| own.bytes()),
                self.id.clone(),
            );
            (bytes, move || {
                analysis?.view(&id).inspect(|view| _ = view.game())
            })
        };
        self.server
            .lane
            .run(prepare)
            .await?
            .ok_or(JobError::NotOurs)
    }

    pub async fn work<T: Send + 'static>(
        &self,
        title: &str,
        time: Duration,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Done<T> {
        worker::run(&self.server, title, time, &self.cancel, work).await
    }

    /// Neovim applies a stale edit without complaint, so the server checks for itself.
    pub async fn apply(&self, view: &View, change: Change) -> Done<()> {
        let Change {
            edit: change,
            intent,
        } = change;
        let target = change.source.clone();
        let is_new = view.grid_file().is_none();
        let has_appeared = is_new && self.server.workspace().source(&target.id).is_some();
        if has_appeared
            || !view
                .with_partner()
                .all(|view| self.server.is_current(&view.source))
        {
            return Err(JobError::ChangedMeanwhile);
        }
        let convert = self.server.state().converter();
        if change.edits.is_empty() {
            return Ok(());
        }
        let is_open = convert.is_open(&target.id);
        let editor_can = convert.abilities.applies_edits
            && (!is_new || convert.abilities.creates_files)
            && !target.decoded.is_guess;
        if is_open || editor_can {
            gate::check_owner(view, &target)?;
            self.hand_over(view, &change, &intent).await?;
        } else {
            gate::save(view, &change, &intent)?;
            self.server.touch(Some(view.source.id.clone()));
        }
        if target.id != view.source.id
            && let Some(path) = target.id.path()
        {
            self.show(path, Viewer::Editor, None);
        }
        Ok(())
    }

    /// Has the editor make a change. An open file is stale from then until the editor's echo.
    pub async fn hand_over(&self, view: &View, change: &FileEdit, intent: &Intent) -> Done<()> {
        let (id, changes) = (&change.source.id, std::slice::from_ref(change));
        gate::check_for_editor(view, changes, intent)?;
        let convert = self.server.state().converter();
        if convert.is_open(id) {
            self.server.echoes.expect(id);
        }
        let exists = view.pair().sources().any(|source| source.id == *id);
        let edit = if exists {
            convert.workspace_edit(changes)
        } else {
            convert.creation(change)
        };
        let applied = apply_edit(&self.server, edit).await;
        applied.inspect_err(|_| self.server.echoes.forget(id))
    }

    /// If the file cannot be shown, the fallback is.
    pub fn show(&self, path: &Path, viewer: Viewer, fallback: Option<String>) {
        let server = self.server.clone();
        let convert = server.state().converter();
        let uri = convert.uri(&FileId::at(path));
        // Some clients answer only when the viewer closes.
        self.server.spawn(async move {
            if convert.abilities.shows_documents
                && let Some(uri) = uri
            {
                let params = ShowDocumentParams {
                    uri,
                    external: Some(viewer == Viewer::System),
                    take_focus: Some(true),
                    selection: None,
                };
                if server.client.show_document(params).await == Ok(true) {
                    return;
                }
            }
            if let Some(fallback) = fallback {
                notice::show(&server.client, MessageType::INFO, &fallback).await;
            }
        });
    }

    pub async fn tell(&self, kind: MessageType, message: &str) {
        notice::show(&self.server.client, kind, message).await;
    }

    /// Tells of a job's result in a file, and names that file if the editor cannot go there.
    pub async fn tell_of(&self, changed: &FileId, kind: MessageType, message: &str) {
        if *changed == self.id || self.server.abilities().shows_documents {
            return self.tell(kind, message).await;
        }
        let message = format!("{}: {message}", changed.name());
        self.tell(kind, &message).await;
    }

    /// Tells of a printout, and shows it.
    pub async fn announce(&self, path: &Path, remarks: &[String]) {
        let parts = [&[format!("Wrote {}", path.display())], remarks].concat();
        self.tell(MessageType::INFO, &parts.join("; ")).await;
        self.show(path, Viewer::System, None);
    }

    /// The index of the user's choice. A question may never be answered, so meanwhile other jobs may run.
    pub async fn ask(&mut self, question: String, choices: &[&str]) -> Done<Option<usize>> {
        self.claim = None;
        let choice = dialog::ask(&self.server, question, choices).await?;
        if self.is_cancelled() {
            return Err(JobError::Cancelled);
        }
        if choice.is_some() {
            self.claim = Some(Claim::new(&self.server, &self.id).ok_or(JobError::Busy)?);
        }
        Ok(choice)
    }
}

/// Applies an action's edit, if its files still have the versions that it was made for.
pub async fn apply_action(server: Server, edit: WorkspaceEdit, versions: Vec<(Url, i32)>) {
    let convert = server.state().converter();
    let is_current = versions
        .iter()
        .all(|(uri, version)| convert.version(&file_id(uri)) == Some(*version));
    let result = if is_current {
        apply_edit(&server, edit).await
    } else {
        Err(JobError::Stale)
    };
    if let Err(refusal) = result {
        let message = format!("puzzle-ls: {refusal}");
        notice::show(&server.client, MessageType::WARNING, &message).await;
    }
}

pub async fn apply_edit(server: &Server, edit: WorkspaceEdit) -> Done<()> {
    if !server.abilities().applies_edits {
        return Err(JobError::EditorCannotEdit);
    }
    match server.client.apply_edit(edit).await {
        Ok(response) if response.applied => Ok(()),
        Ok(response) => Err(JobError::NotApplied(
            response.failure_reason.unwrap_or_default(),
        )),
        Err(error) => Err(JobError::NotApplied(error.message.into())),
    }
}
