//! Runs long work on a thread of its own, with progress and a way to cancel it.

use std::pin::pin;
use std::time::Duration;

use futures::FutureExt;
use futures::future::select;
use lsp_types::notification::Progress;
use lsp_types::request::WorkDoneProgressCreate;
use lsp_types::*;
use tokio::sync::{oneshot, watch};

use super::error::JobError;
use super::server::Server;
use super::tasks;
use crate::base::{Budget, Cancel};

const REPORT_EVERY: Duration = Duration::from_millis(100);
/// The longest that a result waits for a client to take up the progress, so that it can be ended.
const WAIT_FOR_PROGRESS: Duration = Duration::from_millis(100);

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

    // A client that is slow to answer must not hold the work up, so progress has a task of its own.
    let (ended, has_ended) = oneshot::channel();
    if server.abilities().progress {
        let token = ProgressToken::String(token.clone());
        let progress = show_progress(server.clone(), token, title.into(), latest);
        server.spawn(progress.map(|()| ended.send(())));
    } else {
        drop(ended);
    }
    server.refresh();
    let result = tasks::blocking(host, move || work(&budget)).await;
    // In Helix, the end of the progress wipes any message that came before it.
    select(has_ended, host.sleep(WAIT_FOR_PROGRESS)).await;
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
    let mut until_dropped = latest.clone();
    let reporting = async {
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
    };
    // The end does not wait for the pause between two reports.
    let work_is_over = async { while until_dropped.changed().await.is_ok() {} };
    select(pin!(reporting), pin!(work_is_over)).await;
    send(WorkDoneProgress::End(WorkDoneProgressEnd::default())).await;
}
