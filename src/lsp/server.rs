//! What the server's handlers and tasks share.

use std::ops::Deref;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use lsp_types::{ConfigurationItem, MessageType, TextDocumentIdentifier};
use serde_json::Value;

use tokio::sync::Notify;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, Result};

use super::capabilities::Abilities;
use super::config::{Config, SECTION};
use super::echo::Echoes;
use super::features::Snapshot;
use super::lane::Lane;
use super::notice;
use super::state::State;
use super::uri::file_id;
use crate::host::HostRef;
use crate::workspace::{FileId, Source, Workspace};

const REFRESH_DELAY: Duration = Duration::from_millis(30);

#[derive(Clone)]
pub struct Server(Arc<Shared>);

pub struct Shared {
    pub host: HostRef,
    pub client: Client,
    /// Wakes the task that publishes diagnostics.
    pub wake: Notify,
    /// Wakes the jobs that wait for an answer.
    pub cancelled: Notify,
    pub lane: Lane,
    pub echoes: Echoes,
    state: Mutex<State>,
}

impl Deref for Server {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Server {
    pub fn new(host: HostRef, client: Client) -> Server {
        Server(Arc::new(Shared {
            host,
            client,
            wake: Notify::new(),
            cancelled: Notify::new(),
            lane: Lane::new(host),
            echoes: Echoes::new(host),
            state: Mutex::new(State::new(host)),
        }))
    }

    /// Nothing may touch the disk while it holds this, since a slow disk would then stall every handler.
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cfg(test)]
    pub fn is_locked(&self) -> bool {
        self.state.try_lock().is_err()
    }

    /// The files as they are now.
    pub fn workspace(&self) -> Workspace {
        self.state().documents.snapshot()
    }

    /// Whether a file still has the text of this revision.
    pub fn is_current(&self, source: &Source) -> bool {
        if self.echoes.is_due(&source.id) {
            return false;
        }
        let now = self.workspace().source(&source.id);
        now.is_some_and(|now| now.text == source.text)
            && !self.state().documents.is_behind(&source.id)
    }

    /// Starts a task whose result nobody needs.
    pub fn spawn(&self, task: impl Future + Send + 'static) {
        self.host.spawn(Box::pin(async { _ = task.await }));
    }

    /// Ends every job, whether it works or waits for the user.
    pub fn cancel_jobs(&self) {
        self.state().jobs.cancel_all();
        self.cancelled.notify_waiters();
    }

    pub fn abilities(&self) -> Abilities {
        self.state().abilities
    }

    /// Has the diagnostics of a file's folder, or of every folder, published again.
    pub fn touch(&self, id: Option<FileId>) {
        let pending = &mut self.state().pending;
        pending.is_everything |= id.is_none();
        pending.files.extend(id);
        self.wake.notify_one();
    }

    /// Asks the client to fetch hints, tokens and lenses again, once for a burst of changes.
    pub fn refresh(&self) {
        if std::mem::replace(&mut self.state().is_refresh_due, true) {
            return;
        }
        let server = self.clone();
        self.spawn(async move {
            server.host.sleep(REFRESH_DELAY).await;
            server.state().is_refresh_due = false;
            let (abilities, client) = (server.abilities(), &server.client);
            futures::join!(
                async { abilities.refreshes_hints && client.inlay_hint_refresh().await.is_ok() },
                async {
                    abilities.refreshes_tokens && client.semantic_tokens_refresh().await.is_ok()
                },
                async { abilities.refreshes_lenses && client.code_lens_refresh().await.is_ok() },
            )
        });
    }

    /// Answers from the file as it is now, whatever edits come in meanwhile. A request that an edit overtakes
    /// while it waits for its turn is about a text that is gone.
    pub async fn ask<T: Send + 'static>(
        &self,
        document: &TextDocumentIdentifier,
        answer: impl Fn(Snapshot) -> T + Send + Sync + 'static,
    ) -> Result<Option<T>> {
        let (id, answer) = (file_id(&document.uri), Arc::new(answer));
        let asked_of = self.state().documents.version(&id);
        let prepare = || {
            let analysis = self.workspace().analysis_unless_dictionary(&id);
            let state = self.state();
            let is_behind = |source: &Arc<Source>| state.documents.is_behind(&source.id);
            let analysis = analysis.filter(|analysis| !analysis.pair.sources().any(is_behind));
            let bytes = analysis.as_ref().map_or(0, |analysis| analysis.bytes());
            let (id, answer, convert) = (id.clone(), answer.clone(), state.converter());
            let work = move || {
                if convert.version(&id) != asked_of {
                    return Err(Error::content_modified());
                }
                let view = analysis.and_then(|analysis| analysis.view(&id));
                Ok(view.map(|view| answer(Snapshot { view, convert })))
            };
            (bytes, work)
        };
        self.lane.run(prepare).await?
    }

    pub fn configure(&self, settings: &Value) {
        match Config::read(settings) {
            Some(Ok(config)) => self.state().config = config,
            Some(Err(error)) => {
                let why = format!("The {SECTION} settings were not changed: {error}");
                let client = self.client.clone();
                self.spawn(async move { notice::show(&client, MessageType::WARNING, &why).await });
            }
            None => {}
        }
    }

    pub fn fetch_configuration(&self) {
        let server = self.clone();
        self.spawn(async move {
            let item = ConfigurationItem {
                scope_uri: None,
                section: Some(SECTION.into()),
            };
            if server.abilities().configuration
                && let Ok(answers) = server.client.configuration(vec![item]).await
            {
                for settings in &answers {
                    server.configure(settings);
                }
            }
            server.refresh();
        });
    }

    pub fn disk_changed(&self) {
        self.workspace().forget_folders();
        self.touch(None);
    }
}
