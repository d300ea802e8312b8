//! Work that the host runs, with a way to wait for its result. It goes on if nobody waits.

use std::panic::AssertUnwindSafe;

use thiserror::Error;
use tokio::sync::oneshot;
use tower_lsp::jsonrpc;

use crate::host::HostRef;

#[derive(Debug, Error, PartialEq, Eq)]
#[error("the work panicked")]
pub struct Panicked;

impl From<Panicked> for jsonrpc::Error {
    fn from(Panicked: Panicked) -> jsonrpc::Error {
        jsonrpc::Error::internal_error()
    }
}

/// Work on this thread.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, Panicked> {
    std::panic::catch_unwind(AssertUnwindSafe(work)).map_err(|_| Panicked)
}

/// A task that takes turns with the handlers.
pub async fn detached<T: Send + 'static>(
    host: HostRef,
    task: impl Future<Output = T> + Send + 'static,
) -> Result<T, Panicked> {
    let (sender, result) = oneshot::channel();
    host.spawn(Box::pin(async move { drop(sender.send(task.await)) }));
    result.await.map_err(|_| Panicked)
}

/// Work on another thread.
pub async fn blocking<T: Send + 'static>(
    host: HostRef,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Panicked> {
    let (sender, result) = oneshot::channel();
    host.spawn_blocking(Box::new(move || drop(sender.send(work()))));
    result.await.map_err(|_| Panicked)
}
