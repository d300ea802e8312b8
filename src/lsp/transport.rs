//! Drives tower-lsp's service over standard input and output.
//!
//! tower-lsp's own loop reorders edits, stalls behind slow requests, and ends on a bad frame or hangs on `exit`.

use std::io::{self, BufReader};
use std::panic::AssertUnwindSafe;
use std::process::ExitCode;
use std::task::Poll;
use std::time::Duration;

use futures::{FutureExt, SinkExt, StreamExt};
use lsp_types::notification::Notification;
use serde::Serialize;
use tokio::sync::mpsc;
use tower_lsp::jsonrpc::{Error, Request, Response};
use tower_lsp::{ClientSocket, LspService};
use tower_service::Service;

use super::frames::{self, Frame};
use super::server::Server;

/// At the end of the input, answers that are still being worked out get this long.
const GRACE: Duration = Duration::from_millis(50);

pub fn serve() -> ExitCode {
    let Ok(runtime) = tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .build()
    else {
        return ExitCode::FAILURE;
    };
    let (sender, frames) = mpsc::unbounded_channel();
    // Reading never waits for the server, so a client that writes before it reads cannot deadlock.
    std::thread::spawn(move || {
        let mut input = BufReader::with_capacity(1 << 16, io::stdin().lock());
        while let Some(frame) = frames::read(&mut input).transpose() {
            let is_lost = frame.is_err();
            if sender.send(frame).is_err() || is_lost {
                break;
            }
        }
    });
    let status = runtime.block_on(async {
        let (mut service, socket) = Server::service();
        let status = dispatch(&mut service, socket, frames).await;
        service.inner().close();
        status
    });
    // Jobs may still be running, and nobody waits for them.
    runtime.shutdown_background();
    status
}

async fn dispatch(
    service: &mut LspService<Server>,
    socket: ClientSocket,
    mut frames: mpsc::UnboundedReceiver<io::Result<Frame>>,
) -> ExitCode {
    let (outgoing, mut answers) = socket.split();
    tokio::spawn(outgoing.for_each(|request| async move { send(&request) }));
    let mut status = ExitCode::FAILURE;
    while let Some(frame) = frames.recv().await {
        match frame {
            Ok(Frame::Request(request)) if request.method() == "exit" => return status,
            // tower-lsp would take it for a notification, which may go unanswered.
            Ok(Frame::Request(request))
                if request.method().starts_with("$/") && request.id().is_some() =>
            {
                let id = request.id().cloned().unwrap_or_default();
                send(&Response::from_error(id, Error::method_not_found()));
            }
            Ok(Frame::Request(request)) => {
                if request.method() == "shutdown" {
                    status = ExitCode::SUCCESS;
                }
                call(service, request).await;
            }
            Ok(Frame::Response(response)) => drop(answers.send(response).await),
            Ok(Frame::Refused(response)) => send(&response),
            Err(error) => {
                let _ = io::Write::write_all(
                    &mut io::stderr(),
                    format!("puzzle-ls: cannot read the client's messages: {error}\n").as_bytes(),
                );
                return ExitCode::FAILURE;
            }
        }
    }
    tokio::time::sleep(GRACE).await;
    status
}

/// Runs a handler up to its first wait before the next message is looked at, so edits are stored in order.
async fn call(service: &mut LspService<Server>, request: Request) {
    if std::future::poll_fn(|context| service.poll_ready(context))
        .await
        .is_err()
    {
        return;
    }
    let id = request.id().cloned();
    let mut handler = Box::pin(AssertUnwindSafe(service.call(request)).catch_unwind().map(
        |result| {
            let response = result.unwrap_or_else(|_| {
                Ok(id.map(|id| Response::from_error(id, Error::internal_error())))
            });
            response
                .into_iter()
                .flatten()
                .for_each(|response| send(&response));
        },
    ));
    if futures::poll!(&mut handler) == Poll::Pending {
        tokio::spawn(handler);
    }
}

/// Writes a notification at once. tower-lsp's client would first copy it into a tree of values, and queue it.
pub fn notify<N: Notification>(params: &N::Params) {
    #[derive(Serialize)]
    struct Message<'a, T> {
        jsonrpc: &'a str,
        method: &'a str,
        params: &'a T,
    }
    send(&Message {
        jsonrpc: "2.0",
        method: N::METHOD,
        params,
    });
}

fn send(message: &impl Serialize) {
    // If the client has gone, the end of the input follows.
    let _ = frames::write(&mut io::stdout().lock(), message);
}
