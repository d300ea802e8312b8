use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use lsp_types::Url;
use serde_json::{Value, json};

use super::Folder;

pub fn position(line: usize, character: usize) -> Value {
    json!({ "line": line, "character": character })
}

pub fn range(line: usize, start: usize, end: usize) -> Value {
    json!({ "start": position(line, start), "end": position(line, end) })
}

/// Answers the server's requests as an obliging editor would, and records all that the server says.
pub struct Client {
    pub process: Child,
    pub capabilities: Value,
    /// The server's requests and notifications, but for diagnostics.
    pub heard: Vec<Value>,
    /// Which of a question's answers it takes.
    pub choice: Option<usize>,
    /// Whether it leaves questions unanswered.
    pub is_away: bool,
    pub answers: HashMap<u64, Value>,
    diagnostics: HashMap<String, Value>,
    inbox: Receiver<Value>,
    root: PathBuf,
    last_id: u64,
}

impl Client {
    /// A client that can do everything.
    pub fn new(folder: &Folder) -> Client {
        let capabilities = json!({
            "workspace": { "applyEdit": true, "workspaceEdit": { "documentChanges": true, "resourceOperations": ["create"] } },
            "window": { "workDoneProgress": true, "showDocument": { "support": true } },
            "textDocument": {
                "publishDiagnostics": { "relatedInformation": true },
                "hover": { "contentFormat": ["markdown"] },
                "completion": { "completionItem": { "snippetSupport": true } },
                "codeAction": { "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } } },
            },
        });
        Client::start(folder.command("--stdio"), folder, capabilities)
    }

    pub fn start(mut command: Command, folder: &Folder, capabilities: Value) -> Client {
        let mut process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let (sender, inbox) = channel();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        std::thread::spawn(move || {
            while read_message(&mut output).is_some_and(|message| sender.send(message).is_ok()) {}
        });
        let (heard, answers, diagnostics) = Default::default();
        let mut client = Client {
            process,
            capabilities: Value::Null,
            choice: None,
            is_away: false,
            heard,
            answers,
            diagnostics,
            inbox,
            root: folder.path(""),
            last_id: 0,
        };
        let params = json!({ "capabilities": capabilities, "rootUri": client.uri(""), "initializationOptions": { "time": 0.2 } });
        client.capabilities = client.request("initialize", params)["capabilities"].take();
        client.notify("initialized", json!({}));
        client
    }

    /// A name with a colon is a URI already.
    pub fn uri(&self, name: &str) -> String {
        if name.contains(':') {
            name.into()
        } else {
            Url::from_file_path(self.root.join(name)).unwrap().into()
        }
    }

    pub fn send_bytes(&mut self, body: &[u8]) {
        let frame = [
            format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(),
            body,
        ]
        .concat();
        self.process
            .stdin
            .as_mut()
            .unwrap()
            .write_all(&frame)
            .unwrap();
    }

    pub fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = json!("2.0");
        self.send_bytes(message.to_string().as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "method": method, "params": params }));
    }

    pub fn begin(&mut self, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        self.send(json!({ "id": self.last_id, "method": method, "params": params }));
        self.last_id
    }

    /// The whole response.
    #[track_caller]
    pub fn finish(&mut self, id: u64) -> Value {
        self.wait(|client| client.answers.contains_key(&id));
        self.answers.remove(&id).unwrap()
    }

    #[track_caller]
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.begin(method, params);
        let mut answer = self.finish(id);
        assert!(answer.get("error").is_none(), "{method}: {answer}");
        answer["result"].take()
    }

    /// A request about a document. A bare method name is one of `textDocument/`.
    #[track_caller]
    pub fn ask(&mut self, method: &str, name: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({ "uri": self.uri(name) });
        self.request(
            &if method.starts_with("puzzle-ls/") {
                method.into()
            } else {
                format!("textDocument/{method}")
            },
            params,
        )
    }

    pub fn open(&mut self, name: &str, language: &str, text: &str) {
        self.notify("textDocument/didOpen", json!({ "textDocument": { "uri": self.uri(name), "languageId": language, "version": 0, "text": text } }));
    }

    pub fn change(&mut self, name: &str, range: Value, text: &str) {
        self.last_id += 1;
        let document = json!({ "uri": self.uri(name), "version": self.last_id });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": [{ "range": range, "text": text }] }),
        );
    }

    pub fn diagnostics(&self, name: &str) -> Option<&Value> {
        self.diagnostics.get(&self.uri(name))
    }

    /// The codes of a file's errors and warnings, once any list has been published for it.
    pub fn codes(&self, name: &str) -> Option<Vec<String>> {
        let grave = self
            .diagnostics(name)?
            .as_array()?
            .iter()
            .filter(|found| found["severity"].as_u64() <= Some(2));
        Some(
            grave
                .map(|found| found["code"].as_str().unwrap().into())
                .collect(),
        )
    }

    #[track_caller]
    pub fn wait(&mut self, done: impl Fn(&Client) -> bool) {
        while !done(self) {
            let Ok(message) = self.inbox.recv_timeout(Duration::from_secs(60)) else {
                panic!(
                    "the server fell silent; diagnostics: {:?}; heard: {:?}",
                    self.diagnostics, self.heard
                )
            };
            self.handle(message);
        }
    }

    /// A figure of the server's from Linux's /proc, in kilobytes.
    #[cfg(target_os = "linux")]
    pub fn memory(&self, field: &str) -> usize {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        status
            .lines()
            .find_map(|line| {
                line.strip_prefix(field)?
                    .split_whitespace()
                    .nth(1)?
                    .parse()
                    .ok()
            })
            .unwrap()
    }

    fn handle(&mut self, mut message: Value) {
        match (message["method"].as_str(), message.get("id").cloned()) {
            (None, id) => drop(
                self.answers
                    .insert(id.and_then(|id| id.as_u64()).unwrap_or(0), message),
            ),
            (Some("textDocument/publishDiagnostics"), _) => {
                self.diagnostics.insert(
                    message["params"]["uri"].as_str().unwrap().into(),
                    message["params"]["diagnostics"].take(),
                );
            }
            (Some("window/showMessageRequest"), _) if self.is_away => self.heard.push(message),
            (Some(method), id) => {
                let result = match method {
                    "workspace/applyEdit" => json!({ "applied": true }),
                    "window/showDocument" => json!({ "success": true }),
                    "window/showMessageRequest" => json!(
                        self.choice
                            .map(|index| &message["params"]["actions"][index])
                    ),
                    "workspace/configuration" => json!([{ "hints": { "rows": false } }]),
                    _ => Value::Null,
                };
                id.into_iter()
                    .for_each(|id| self.send(json!({ "id": id, "result": result })));
                self.heard.push(message);
            }
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}

fn read_message(output: &mut BufReader<impl Read>) -> Option<Value> {
    let headers: Vec<String> = output
        .lines()
        .map_while(Result::ok)
        .take_while(|line| !line.is_empty())
        .collect();
    let mut body = vec![
        0;
        headers
            .iter()
            .find_map(|line| line.strip_prefix("Content-Length: ")?.parse().ok())?
    ];
    output.read_exact(&mut body).ok()?;
    serde_json::from_slice(&body).ok()
}
