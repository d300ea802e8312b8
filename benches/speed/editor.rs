use std::process::Command;

use serde_json::json;

use crate::support::{Client, Folder, data, position, range};
use crate::{Times, measure, milliseconds, random_puzzle};

/// An open file, and an edit that breaks its first `good` text, which shows in the diagnostics of `shown_in`.
struct Case {
    label: &'static str,
    folder: Folder,
    name: &'static str,
    shown_in: &'static str,
    good: String,
    bad: &'static str,
}

impl Case {
    fn start(&self) -> Client {
        let mut ruff = Command::new("ruff");
        ruff.arg("server");
        let mut client = if self.name.ends_with(".py") {
            Client::start(ruff, &self.folder, json!({}))
        } else {
            Client::new(&self.folder)
        };
        client.open(self.name, "", &self.folder.read(self.name));
        client.wait(|client| client.codes(self.shown_in).is_some());
        client
    }

    fn keystroke(&self, client: &mut Client) -> f64 {
        let slip = Slip::new(
            &self.folder,
            self.name,
            self.shown_in,
            [&self.good, self.bad],
        );
        Times::of((0..300).map(|_| slip.time(client)).collect()).median
    }
}

/// An edit that turns a file's first `good` text into `bad`, and so changes the diagnostics of `shown_in`.
pub struct Slip<'a> {
    name: &'a str,
    shown_in: &'a str,
    good: &'a str,
    bad: &'a str,
    line: usize,
    column: usize,
}

impl<'a> Slip<'a> {
    pub fn new(
        folder: &Folder,
        name: &'a str,
        shown_in: &'a str,
        [good, bad]: [&'a str; 2],
    ) -> Self {
        let text = folder.read(name);
        let place = |(line, text): (usize, &str)| Some((line, text.find(good)?));
        let (line, column) = text.lines().enumerate().find_map(place).unwrap();
        Slip {
            name,
            shown_in,
            good,
            bad,
            line,
            column,
        }
    }

    /// From the slip to its diagnostics. It is then undone.
    pub fn time(&self, client: &mut Client) -> f64 {
        let over = |text: &str| range(self.line, self.column, self.column + text.len());
        let clean = client.codes(self.shown_in);
        let time = milliseconds(|| {
            client.change(self.name, over(self.good), self.bad);
            client.wait(|client| client.codes(self.shown_in) != clean);
        });
        client.change(self.name, over(self.bad), self.good);
        client.wait(|client| client.codes(self.shown_in) == clean);
        // Between real keystrokes, the server falls asleep.
        std::thread::sleep(std::time::Duration::from_millis(3));
        time
    }
}

fn cases() -> [Case; 4] {
    let grid = |label, puzzle: &str, words: &str, name, good: &str| Case {
        label,
        folder: Folder::new(&[("puzzle.txt", puzzle), ("words.txt", words)]),
        name,
        shown_in: "words.txt",
        good: good.into(),
        bad: "QZQZQ",
    };
    let board = |label, tiles: &str| {
        let folder = Folder::new(&[("tiles.txt", tiles)]);
        folder.run("arrange tiles.txt board.txt --seed 1 --time 2", 0);
        let good = folder
            .read("board.txt")
            .split_whitespace()
            .find(|cell| *cell != ".")
            .unwrap()
            .into();
        Case {
            label,
            folder,
            name: "board.txt",
            shown_in: "board.txt",
            good,
            bad: "X",
        }
    };
    let ((rows, words), base) = (
        random_puzzle(50, 440),
        data("benches/data/base72.tiles.txt"),
    );
    [
        grid(
            "alps",
            &data("examples/alps/puzzle.txt"),
            &data("examples/alps/words.txt"),
            "puzzle.txt",
            "ESSAV",
        ),
        board("72 tiles", &base),
        grid(
            "50x50, 440 words",
            &rows.join("\n"),
            &words.join("\n"),
            "words.txt",
            &words[0],
        ),
        board("720 tiles", &base.repeat(10)),
    ]
}

pub fn keystrokes() {
    Command::new("ruff")
        .arg("--version")
        .output()
        .expect("the baseline, ruff, must be on PATH");
    let python: String = std::iter::once("a = 1\n".into())
        .chain((0..60).map(|n| format!("v{n} = a + {n}\n")))
        .collect();
    let folder = Folder::new(&[("peer.py", &python)]);
    let peer = Case {
        label: "ruff server, 61 lines",
        folder,
        name: "peer.py",
        shown_in: "peer.py",
        good: "v0 = a".into(),
        bad: "v0 = z",
    };
    for case in [peer].into_iter().chain(cases()) {
        let mut running = Vec::new();
        let start = measure(21, |_| running.push(case.start())).median;
        running.truncate(1);
        print!(
            "  {:22} keystroke {:.2} ms, start {start:.1} ms",
            case.label,
            case.keystroke(&mut running[0])
        );
        #[cfg(target_os = "linux")]
        print!(
            ", resident {:.1} MB",
            running[0].memory("VmRSS") as f64 / 1024.0
        );
        println!();
    }
}

pub fn requests() {
    let methods = [
        "hover",
        "completion",
        "definition",
        "references",
        "documentHighlight",
        "inlayHint",
        "semanticTokens/full",
    ];
    let more = [
        "documentSymbol",
        "codeLens",
        "codeAction",
        "formatting",
        "puzzle-ls/preview",
    ];
    for case in cases().into_iter().take(2) {
        let mut client = case.start();
        println!(
            "  {}: keystroke {:.2} ms",
            case.label,
            case.keystroke(&mut client)
        );
        for method in methods.into_iter().chain(more) {
            let params = json!({
                "position": position(4, 13),
                "range": if method == "inlayHint" { json!({ "start": position(0, 0), "end": position(99, 0) }) } else { range(4, 13, 13) },
                "context": { "includeDeclaration": true, "diagnostics": [], "triggerKind": 1 },
                "options": { "tabSize": 4, "insertSpaces": true },
            });
            println!(
                "    {method:22} {:.2} ms",
                measure(200, |_| client.ask(method, case.name, params.clone())).median
            );
        }
    }
}
