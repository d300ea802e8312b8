//! Runs long work on a thread of its own, with progress and a way to cancel it.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use lsp_types::notification::Progress;
use lsp_types::request::WorkDoneProgressCreate;
use lsp_types::*;
use tokio::sync::watch;

use super::error::JobError;
use super::server::Server;
use super::tasks;
use crate::base::{Budget, Cancel};
use crate::workspace::{FileId, partner_path};

const REPORT_EVERY: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Jobs {
    running: BTreeMap<String, Cancel>,
    started: u64,
    /// The puzzles and boards that have a job, whether they exist yet or not.
    claimed: BTreeSet<FileId>,
}

impl Jobs {
    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    /// Without a token, every job.
    pub fn cancel(&self, token: Option<&ProgressToken>) {
        let is_meant =
            |own: &String| token.is_none_or(|token| *token == ProgressToken::String(own.clone()));
        self.running
            .iter()
            .filter(|(own, _)| is_meant(own))
            .for_each(|(_, cancel)| cancel.raise());
    }
}

/// Keeps other jobs off a pair of files for as long as it lives.
pub struct Claim {
    server: Server,
    grid_file: FileId,
}

impl Claim {
    /// `None` while another job has the pair of this file.
    pub fn new(server: &Server, id: &FileId) -> Option<Claim> {
        let analysis = server.workspace().analysis(id);
        let grid_file = analysis.and_then(|analysis| match &analysis.pair.grid_file {
            Some(grid_file) => Some(grid_file.id.clone()),
            None => partner_path(analysis.pair.list_file.as_ref()?).map(FileId::at),
        });
        let grid_file = grid_file.unwrap_or_else(|| id.clone());
        let is_free = server.state().jobs.claimed.insert(grid_file.clone());
        is_free.then(|| Claim {
            server: server.clone(),
            grid_file,
        })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.server.state().jobs.claimed.remove(&self.grid_file);
    }
}

/// Fails if the work was cancelled, or panicked.
pub async fn run<T: Send + 'static>(
    server: &Server,
    title: &str,
    time: Duration,
    cancel: &Cancel,
    work: impl FnOnce(&Budget) -> T + Send + 'static,
) -> Result<T, JobError> {
    let token = {
        let jobs = &mut server.state().jobs;
        jobs.started += 1;
        let token = format!("puzzle-ls/{}", jobs.started);
        jobs.running.insert(token.clone(), cancel.clone());
        token
    };
    let (reports, latest) = watch::channel((0, String::new()));
    let budget = Budget::new(server.host, time, cancel.clone())
        .reporting(move |share, state| drop(reports.send(((share * 100.0) as u32, state.into()))));

    // A client that is slow to answer must not hold the result up, so progress has a task of its own.
    if server.abilities().progress {
        server.spawn(show_progress(
            server.clone(),
            ProgressToken::String(token.clone()),
            title.into(),
            latest,
        ));
    }
    server.refresh();
    let result = tasks::blocking(server.host, move || work(&budget)).await;
    server.state().jobs.running.remove(&token);
    server.refresh();
    if cancel.is_raised() {
        Err(JobError::Cancelled)
    } else {
        Ok(result?)
    }
}

/// Ends when the work drops its reporter.
async fn show_progress(
    server: Server,
    token: ProgressToken,
    title: String,
    mut latest: watch::Receiver<(u32, String)>,
) {
    if server
        .client
        .send_request::<WorkDoneProgressCreate>(WorkDoneProgressCreateParams {
            token: token.clone(),
        })
        .await
        .is_err()
    {
        return;
    }
    let send = |progress| {
        server.client.send_notification::<Progress>(ProgressParams {
            token: token.clone(),
            value: ProgressParamsValue::WorkDone(progress),
        })
    };
    send(WorkDoneProgress::Begin(WorkDoneProgressBegin {
        title,
        cancellable: Some(true),
        message: None,
        percentage: Some(0),
    }))
    .await;
    while latest.changed().await.is_ok() {
        let (percentage, message) = latest.borrow_and_update().clone();
        send(WorkDoneProgress::Report(WorkDoneProgressReport {
            cancellable: Some(true),
            message: Some(message),
            percentage: Some(percentage),
        }))
        .await;
        server.host.sleep(REPORT_EVERY).await;
    }
    send(WorkDoneProgress::End(WorkDoneProgressEnd::default())).await;
}
