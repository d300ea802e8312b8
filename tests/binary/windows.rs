//! What only Windows does. CI runs these under Wine.

use std::fs::File;
use std::os::windows::fs::OpenOptionsExt;

use serde_json::json;

use crate::support::{Client, Folder};
use crate::{PUZZLE, WORDS, small};

/// As a PDF viewer does: others may read the file, and no more.
fn hold_open(folder: &Folder, name: &str) -> File {
    const FILE_SHARE_READ: u32 = 1;
    let mut options = File::options();
    options.read(true).share_mode(FILE_SHARE_READ);
    options.open(folder.path(name)).unwrap()
}

#[test]
fn wildcards_are_expanded() {
    let folder = Folder::new(&[
        ("ann.board.txt", "PCPC PRRC\n"),
        ("bob.board.txt", "RPRP\n"),
        ("notes.txt", "buy milk\n"),
    ]);
    let ranking = folder.json("score *.board.txt", 0);
    let paths = ranking.as_array().unwrap().iter().map(|row| &row["path"]);
    assert_eq!(
        paths.collect::<Vec<_>>(),
        ["ann.board.txt", "bob.board.txt"]
    );
    assert!(folder.run("score *.none", 2).err.contains("*.none"));
}

#[test]
fn a_name_in_another_case_is_the_same_file() {
    let folder = Folder::new(&[("Alps.Puzzle.txt", PUZZLE), ("ALPS.WORDS.TXT", WORDS)]);
    assert_eq!(folder.json("solve alps.puzzle.txt", 0)["total"], 73);
    let checked = folder.run("check alps.words.txt Alps.Words.txt", 0);
    assert!((checked.out + &checked.err).contains("Checked 2 files"));
    folder.run("generate alps.words.txt -o Alps.Words.txt --force", 2);
    assert_eq!(folder.read("alps.words.txt"), WORDS);
}

#[test]
fn a_drive_letter_may_be_small_or_escaped() {
    let folder = small();
    let mut client = Client::new(&folder);
    let usual = client.uri("words.txt");
    let (drive, rest) = usual["file:///".len()..].split_once(':').unwrap();
    let as_vs_code = format!("file:///{}%3A{rest}", drive.to_lowercase());
    client.open("puzzle.txt", "", PUZZLE);
    client.open(&as_vs_code, "", "bag\ndog\n");
    client.wait(|client| client.codes(&as_vs_code) == Some(vec!["word-not-found".into()]));
    let status = client.ask("puzzle-ls/status", "puzzle.txt", json!({}));
    assert!(
        status.as_str().unwrap().ends_with("1 of 2 words"),
        "{status}"
    );
}

#[test]
fn a_printout_that_a_viewer_holds_open_is_named() {
    let folder = small();
    folder.run("print puzzle.txt -o sheet.pdf", 0);
    let viewer = hold_open(&folder, "sheet.pdf");
    let message = folder.run("print puzzle.txt -o sheet.pdf", 2).err;
    assert!(
        message.contains("sheet.pdf") && message.contains("holds it open"),
        "{message}"
    );
    assert_eq!(folder.path("").read_dir().unwrap().count(), 3);
    drop(viewer);
    folder.run("print puzzle.txt -o sheet.pdf", 0);
}

#[test]
fn the_editor_prints_under_the_next_name_while_a_viewer_holds_one_open() {
    let folder = small();
    folder.run("print puzzle.txt -o puzzle.pdf", 0);
    let _viewer = hold_open(&folder, "puzzle.pdf");
    let mut client = Client::new(&folder);
    client.open("puzzle.txt", "", PUZZLE);
    let command = json!({ "command": "puzzle-ls.print", "arguments": [client.uri("puzzle.txt")] });
    let printed = client.request("workspace/executeCommand", command);
    assert!(
        printed["path"].as_str().unwrap().ends_with("puzzle-2.pdf"),
        "{printed}"
    );
}

#[test]
fn a_tournament_ends_all_that_an_entrant_started() {
    // The child holds a file open for as long as it lives.
    let start_child = |name: &str| {
        format!(
            "start /b cmd /c \"%~dp0spin.bat\" {name}\r\n:wait\r\nif not exist \"%~dp0{name}.ready\" goto wait\r\n"
        )
    };
    let folder = Folder::new(&[
        ("tiles.txt", "CPPP x2\n"),
        (
            "spin.bat",
            "call :spin %1 > \"%~dp0%1.held\"\r\n:spin\r\n@echo off\r\necho. > \"%~dp0%1.ready\"\r\n:on\r\ngoto on\r\n",
        ),
        (
            "forks.bat",
            &(start_child("left") + "echo PCPP PPPC> %2\r\n"),
        ),
        (
            "hangs.bat",
            &(start_child("stuck") + "@echo off\r\n:on\r\ngoto on\r\n"),
        ),
        ("fails.cmd", "exit 3\r\n"),
        ("notes.py", ""),
    ]);
    let standings = folder.json(
        "tournament forks.bat hangs.bat fails.cmd --tiles tiles.txt --time 10",
        0,
    );
    let rows = standings.as_array().unwrap().iter();
    let statuses: Vec<_> = rows.map(|row| &row["rounds"][0]["status"]).collect();
    assert_eq!(statuses, ["ok", "timed-out", "crashed"], "{standings}");
    for name in ["left.held", "stuck.held"] {
        let mut alone = File::options();
        alone
            .write(true)
            .share_mode(0)
            .open(folder.path(name))
            .unwrap();
    }
    assert!(folder.run("tournament notes.py", 2).err.contains(".exe"));
}
