//! The server's state, and what its handlers and tasks share.

use std::ops::Deref;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use lsp_types::{ConfigurationItem, MessageType, TextDocumentIdentifier};
use serde_json::Value;
use tempfile::TempDir;
use tokio::sync::Notify;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, Result};

use super::capabilities::Abilities;
use super::config::{Config, SECTION};
use super::convert::Converter;
use super::documents::Documents;
use super::features::Snapshot;
use super::jobs::Jobs;
use super::lane::Lane;
use super::publish::Pending;
use super::uri::file_id;
use crate::workspace::FileId;

const REFRESH_DELAY: Duration = Duration::from_millis(30);

#[derive(Clone)]
pub struct Server(Arc<Shared>);

pub struct Shared {
    pub client: Client,
    /// Wakes the task that publishes diagnostics.
    pub wake: Notify,
    pub lane: Lane,
    state: Mutex<State>,
    reports: OnceLock<Mutex<Option<TempDir>>>,
}

#[derive(Default)]
pub struct State {
    pub documents: Documents,
    pub pending: Pending,
    pub jobs: Jobs,
    pub abilities: Abilities,
    pub config: Config,
    is_refresh_due: bool,
}

impl State {
    pub fn converter(&self) -> Converter {
        Converter {
            abilities: self.abilities,
            versions: self.documents.versions(),
        }
    }
}

impl Deref for Server {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Server {
    pub fn new(client: Client) -> Server {
        Server(Arc::new(Shared {
            client,
            wake: Notify::new(),
            lane: Lane::default(),
            state: Mutex::default(),
            reports: OnceLock::new(),
        }))
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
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
        tokio::spawn(async move {
            tokio::time::sleep(REFRESH_DELAY).await;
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

    /// A new name in a folder that lasts as long as the server, since an editor keeps an open report's old text.
    pub fn report_path(&self) -> Option<PathBuf> {
        let folder = self
            .reports
            .get_or_init(|| Mutex::new(tempfile::tempdir().ok()))
            .lock()
            .ok()?;
        let folder = folder.as_ref()?.path();
        Some(folder.join(format!(
            "report-{}.txt",
            std::fs::read_dir(folder).ok()?.count() + 1
        )))
    }

    pub fn close(&self) {
        self.state().jobs.cancel(None);
        drop(
            self.reports
                .get()
                .and_then(|folder| folder.lock().ok()?.take()),
        );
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
            let mut state = self.state();
            let analysis = state.documents.analysis(&id);
            let analysis = analysis.filter(|analysis| !state.documents.is_behind(analysis));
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
        self.lane.run(prepare).await.unwrap_or(Ok(None))
    }

    pub fn configure(&self, settings: &Value) {
        match Config::read(settings) {
            Some(Ok(config)) => self.state().config = config,
            Some(Err(why)) => {
                let client = self.client.clone();
                tokio::spawn(async move { client.show_message(MessageType::WARNING, why).await });
            }
            None => {}
        }
    }

    pub fn fetch_configuration(&self) {
        let server = self.clone();
        tokio::spawn(async move {
            let item = ConfigurationItem {
                scope_uri: None,
                section: Some(SECTION.into()),
            };
            if server.abilities().configuration {
                server
                    .client
                    .configuration(vec![item])
                    .await
                    .iter()
                    .flatten()
                    .for_each(|settings| server.configure(settings));
            }
            server.refresh();
        });
    }

    pub fn disk_changed(&self) {
        self.state().documents.workspace().forget_folders();
        self.touch(None);
    }
}
