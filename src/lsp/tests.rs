//! The server on a host in memory. `tests/binary` has the tests over the wire.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use lsp_types::*;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tower_lsp::LanguageServer;
use tower_lsp::jsonrpc::{Error, Result};

use super::error::JobError;
use super::server::Server;
use super::state::Activity;
use super::{handlers, worker};
use crate::base::Cancel;
use crate::host::Host;
use crate::host::memory::Memory;

struct Session {
    host: &'static Memory,
    server: Server,
    sent: mpsc::UnboundedReceiver<Value>,
}

fn path(name: &str) -> PathBuf {
    Path::new(if cfg!(windows) {
        "C:\\lesson"
    } else {
        "/lesson"
    })
    .join(name)
}

fn uri(name: &str) -> Url {
    Url::from_file_path(path(name)).unwrap()
}

fn in_session(files: &[(&str, &str)], test: impl AsyncFnOnce(Session)) {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .build();
    runtime.unwrap().block_on(async {
        let host = Memory::empty();
        for (name, text) in files {
            host.replace(&path(name), text.as_bytes()).unwrap();
        }
        let (sender, sent) = mpsc::unbounded_channel();
        let on_send = move |bytes: &[u8]| _ = sender.send(serde_json::from_slice(bytes).unwrap());
        assert!(host.on_send.set(Box::new(on_send)).is_ok());
        // Without its socket, the server's requests to the client fail at once.
        let (service, _) = handlers::service(host);
        let server = service.inner().clone();
        server
            .initialize(InitializeParams::default())
            .await
            .unwrap();
        test(Session { host, server, sent }).await;
    });
}

impl Session {
    async fn open(&self, name: &str, text: &str) {
        let text_document = TextDocumentItem::new(uri(name), String::new(), 1, text.into());
        self.server
            .did_open(DidOpenTextDocumentParams { text_document })
            .await;
    }

    async fn run(&self, command: &str, name: &str) -> Result<Option<Value>> {
        let params = json!({ "command": format!("puzzle-ls.{command}"), "arguments": [uri(name)] });
        self.server
            .execute_command(serde_json::from_value(params).unwrap())
            .await
    }

    async fn hover(&self, name: &str) -> Result<Option<Hover>> {
        let params =
            json!({ "textDocument": { "uri": uri(name) }, "position": Position::new(0, 1) });
        self.server
            .hover(serde_json::from_value(params).unwrap())
            .await
    }

    async fn next_codes(&mut self, name: &str) -> Vec<Value> {
        loop {
            let next = tokio::time::timeout(Duration::from_secs(30), self.sent.recv());
            let mut message = next.await.expect("the server fell silent").unwrap();
            let params = message["params"].take();
            if params["uri"] == json!(uri(name)) {
                let found = params["diagnostics"].as_array().unwrap();
                return found.iter().map(|found| found["code"].clone()).collect();
            }
        }
    }
}

#[test]
fn a_lesson_is_made_in_memory_and_no_file_is_touched_under_the_lock() {
    in_session(&[("words.txt", "été\nhiver\n")], async |mut session| {
        let (server, under_lock) = (session.server.clone(), Arc::new(AtomicUsize::new(0)));
        let counter = under_lock.clone();
        let count = move |_: &Path| _ = counter.fetch_add(server.is_locked().into(), SeqCst);
        assert!(session.host.on_access.set(Box::new(count)).is_ok());

        session.open("words.txt", "été\nhiver\n").await;
        assert!(session.next_codes("words.txt").await.is_empty());
        assert!(
            session
                .run("generate", "words.txt")
                .await
                .unwrap()
                .is_some()
        );
        assert!(session.hover("words.txt").await.unwrap().is_some());
        assert!(session.run("print", "words.txt").await.unwrap().is_some());

        let text_document = TextDocumentIdentifier::new(uri("words.txt"));
        let saved = DidSaveTextDocumentParams {
            text_document: text_document.clone(),
            text: None,
        };
        session.server.did_save(saved).await;
        let rename = json!({ "textDocument": text_document, "position": Position::new(0, 0), "newName": "été" });
        assert!(
            session
                .server
                .rename(serde_json::from_value(rename).unwrap())
                .await
                .is_ok()
        );
        session
            .server
            .did_close(DidCloseTextDocumentParams { text_document })
            .await;
        assert!(session.next_codes("words.txt").await.is_empty());

        assert_eq!(
            session.host.list(&path("")),
            ["puzzle.pdf", "puzzle.txt", "words.txt"]
        );
        assert_eq!(under_lock.load(SeqCst), 0);
    });
}

#[test]
fn a_panic_is_an_internal_error_and_stops_no_other_file() {
    in_session(&[("bad.puzzle.txt", "AB\n")], async |mut session| {
        let fail = |asked: &Path| assert!(asked != path("bad.puzzle.txt"), "a bug");
        assert!(session.host.on_access.set(Box::new(fail)).is_ok());
        session.open("bad.words.txt", "cat\n").await;
        session.open("tiles.txt", "RPXP\n").await;
        assert_eq!(session.next_codes("tiles.txt").await, ["bad-tile"]);

        let document = TextDocumentIdentifier::new(uri("tiles.txt"));
        let answer = session.server.ask(&document, |_| -> u8 { panic!("a bug") });
        assert_eq!(answer.await, Err(Error::internal_error()));
        assert_eq!(
            session.run("solve", "bad.words.txt").await,
            Err(Error::internal_error())
        );
        let (server, cancel) = (&session.server, Cancel::default());
        let job = worker::run(server, "Failing", Duration::ZERO, &cancel, |_| -> u8 {
            panic!("a bug")
        });
        assert!(matches!(job.await, Err(JobError::Panicked(_))));
        assert_eq!(server.state().jobs.activity(), Activity::Idle);
        assert!(session.hover("tiles.txt").await.is_ok());
    });
}

#[test]
fn a_panic_in_one_analysis_stops_no_other_diagnostics_of_its_round() {
    in_session(&[], async |mut session| {
        // Only a grid this large is searched on several threads.
        let large = format!("{}\n", "AB".repeat(160)).repeat(320);
        let fail = |(): &()| panic!("a bug");
        assert!(session.host.on_parallel.set(Box::new(fail)).is_ok());
        session.open("large.puzzle.txt", &large).await;
        session.open("large.words.txt", "cat\n").await;
        session.open("tiles.txt", "RPXP\n").await;
        assert!(session.next_codes("large.words.txt").await.is_empty());
        assert_eq!(session.next_codes("tiles.txt").await, ["bad-tile"]);
    });
}

#[test]
fn the_edited_file_is_published_before_its_partner() {
    let files = [("puzzle.txt", "2 4\nROPE\nTENT\n")];
    in_session(&files, async |mut session| {
        session.open("words.txt", "rope\nskis\n").await;
        for name in ["words.txt", "puzzle.txt"] {
            let message = session.sent.recv().await.unwrap();
            assert_eq!(message["params"]["uri"], json!(uri(name)));
        }
    });
}
