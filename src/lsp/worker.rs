//! Runs long work on a thread of its own, with progress and a way to cancel it.

use std::time::Duration;

use lsp_types::notification::Progress;
use lsp_types::request::WorkDoneProgressCreate;
use lsp_types::*;
use tokio::sync::watch;

use super::error::JobError;
use super::server::Server;
use super::tasks;
use crate::base::{Budget, Cancel};

const REPORT_EVERY: Duration = Duration::from_millis(100);

/// Fails if the work was cancelled, or panicked.
pub async fn run<T: Send + 'static>(
    server: &Server,
    title: &str,
    time: Duration,
    cancel: &Cancel,
    work: impl FnOnce(&Budget) -> T + Send + 'static,
) -> Result<T, JobError> {
    let token = server.state().jobs.start(cancel.clone());
    let (reports, latest) = watch::channel((0, String::new()));
    let host = server.host;
    let budget = Budget::new(host, time, cancel.clone()).reporting(move |share, state| {
        let _ = reports.send(((share * 100.0) as u32, state.into()));
        host.let_tasks_run();
    });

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
    server.state().jobs.finish(&token);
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
