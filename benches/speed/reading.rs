//! Reading files, beside an earlier build that `PUZZLE_LS_BASELINE` names.

use std::process::Command;

use serde_json::json;

use crate::baseline::{self, in_turns, show};
use crate::editor::Slip;
use crate::support::{BINARY, Client, Folder, data};
use crate::{milliseconds, random_puzzle};

pub fn reading() {
    let baseline = baseline::program();
    let programs = [BINARY, &baseline];
    let (alps, scored) = (
        data("examples/alps/puzzle.txt"),
        data("examples/alps/words.txt"),
    );
    let words: Vec<&str> = scored
        .lines()
        .skip(1)
        .filter_map(|line| line.split(' ').next())
        .collect();
    let rows = alps.split_once('\n').unwrap().1;
    let one_file = format!("{rows}\n{}", written(&words, "{}"));
    for (label, puzzle, list) in [
        ("scored", &alps, scored.clone()),
        ("plain", &alps, written(&words, "{}")),
        (
            "hints after a space",
            &alps,
            written(&words, "{} a mountain word"),
        ),
        ("a table", &alps, written(&words, "{},up high")),
        ("in one file", &one_file, String::new()),
    ] {
        let folder = Folder::new(&[("puzzle.txt", puzzle), ("words.txt", &list)]);
        let shown_in = if list.is_empty() {
            "puzzle.txt"
        } else {
            "words.txt"
        };
        let slips = [
            ("grid", "puzzle.txt", ["ESSAV", "QZQZQ"]),
            ("list", shown_in, ["VASSE", "QZQZQ"]),
        ];
        for (part, name, letters) in slips {
            let mut clients = programs.map(|program| open(program, &folder, name, shown_in));
            let slip = Slip::new(&folder, name, shown_in, letters);
            let times = in_turns(500, |which| slip.time(&mut clients[which]));
            show(&format!("key in the {part}, alps words {label}"), times);
        }
    }
    let folder = Folder::new(&[("puzzle.txt", &alps), ("words.txt", &scored)]);
    let start = |which: usize| {
        let mut client = None;
        milliseconds(|| client = Some(open(programs[which], &folder, "puzzle.txt", "words.txt")))
    };
    show(
        "from the start to the first diagnostics",
        in_turns(200, start),
    );
    let (_, many) = random_puzzle(1000, 500_000);
    let many: Vec<&str> = many.iter().map(String::as_str).collect();
    for form in ["{}", "{} 12 1", "{}: a hint", "{} a hint", "{},a hint"] {
        let folder = Folder::new(&[("words.txt", &written(&many, form))]);
        let check = |which: usize| {
            let mut command = Command::new(programs[which]);
            command.arg("check").current_dir(folder.path(""));
            milliseconds(|| assert!(command.output().unwrap().status.success()))
        };
        show(
            &format!("check 500,000 of `{}`", form.replace("{}", "WORD")),
            in_turns(9, check),
        );
    }
}

fn written(words: &[&str], form: &str) -> String {
    words
        .iter()
        .map(|word| form.replace("{}", word) + "\n")
        .collect()
}

fn open(program: &str, folder: &Folder, name: &str, shown_in: &str) -> Client {
    let mut command = Command::new(program);
    command.arg("--stdio");
    let mut client = Client::start(command, folder, json!({}));
    client.open(name, "", &folder.read(name));
    client.wait(|client| client.codes(shown_in).is_some());
    client
}
