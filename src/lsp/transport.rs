//! Hands the client's messages to tower-lsp's service, and its answers to the host.
//!
//! tower-lsp's own loop reorders edits, stalls behind slow requests, and ends on a bad frame or hangs on `exit`.

use std::io;
use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures::{FutureExt, SinkExt, StreamExt};
use tokio::sync::mpsc;
use tower_lsp::LspService;
use tower_lsp::jsonrpc::{Error, Request, Response};
use tower_service::Service;

use super::handlers;
use super::message::{Message, send};
use super::server::Server;
use crate::host::HostRef;

/// At the end of the input, answers that are still being worked out get this long.
const GRACE: Duration = Duration::from_millis(50);

pub enum Ending {
    AfterShutdown,
    Abrupt,
}

/// Fails with the error that ends the messages, if one does.
pub async fn dispatch(
    host: HostRef,
    mut messages: mpsc::UnboundedReceiver<io::Result<Message>>,
) -> io::Result<Ending> {
    let (mut service, socket) = handlers::service(host);
    let (outgoing, mut answers) = socket.split();
    host.spawn(Box::pin(
        outgoing.for_each(move |request| async move { send(host, &request) }),
    ));
    let mut ending = Ending::Abrupt;
    while let Some(message) = messages.recv().await {
        let request = match message? {
            Message::Request(request) => request,
            Message::Response(response) => {
                let _ = answers.send(response).await;
                continue;
            }
            Message::Refused(response) => {
                tracing::warn!(?response, "refused a message");
                send(host, &response);
                continue;
            }
        };
        match (request.method(), request.id()) {
            ("exit", _) => return Ok(ending),
            ("shutdown", _) => ending = Ending::AfterShutdown,
            // tower-lsp would take it for a notification, which may go unanswered.
            (method, Some(id)) if method.starts_with("$/") => {
                send(
                    host,
                    &Response::from_error(id.clone(), Error::method_not_found()),
                );
                continue;
            }
            _ => {}
        }
        call(host, &mut service, request).await;
    }
    host.sleep(GRACE).await;
    Ok(ending)
}

/// Runs a handler up to its first wait before the next message is looked at, so edits are stored in order.
async fn call(host: HostRef, service: &mut LspService<Server>, request: Request) {
    let is_ready = std::future::poll_fn(|context| service.poll_ready(context));
    if is_ready.await.is_err() {
        return;
    }
    let id = request.id().cloned();
    tracing::debug!(method = request.method(), ?id, "received");
    let answer = AssertUnwindSafe(service.call(request)).catch_unwind();
    let mut handler = Box::pin(async move {
        let response = match answer.await {
            Ok(response) => response.ok().flatten(),
            Err(_) => id.map(|id| Response::from_error(id, Error::internal_error())),
        };
        if let Some(response) = response {
            send(host, &response);
        }
    });
    if futures::poll!(&mut handler).is_pending() {
        host.spawn(handler);
    }
}
