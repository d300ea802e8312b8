use serde_json::{Value, json};

use crate::support::{Client, Folder, position, range};
use crate::{PUZZLE, WORDS, small};

#[track_caller]
pub fn expect(client: &mut Client, name: &str, codes: &[&str]) {
    client.wait(|client| client.codes(name).is_some_and(|found| found == codes));
}

fn hints(client: &mut Client, name: &str) -> String {
    client
        .ask(
            "inlayHint",
            name,
            json!({ "range": { "start": position(0, 0), "end": position(9999, 0) } }),
        )
        .to_string()
}

fn tell(client: &mut Client, method: &str, name: &str) {
    client.notify(
        &format!("textDocument/{method}"),
        json!({ "textDocument": { "uri": client.uri(name) } }),
    );
}

#[test]
fn unsaved_text_counts_in_both_files_and_closing_clears() {
    let folder = small();
    let mut client = Client::new(&folder);
    client.open("puzzle.txt", "plaintext", PUZZLE);
    expect(&mut client, "puzzle.txt", &[]);
    client.change("puzzle.txt", range(2, 2, 3), "x");
    expect(&mut client, "words.txt", &["word-not-found"]);
    let link = &client.diagnostics("words.txt").unwrap()[0]["relatedInformation"][0]["location"];
    assert_eq!(
        *link,
        json!({ "uri": client.uri("puzzle.txt"), "range": range(2, 2, 3) })
    );
    client.open("words.txt", "plaintext", &WORDS.replace("bag", "bax"));
    expect(&mut client, "words.txt", &[]);
    tell(&mut client, "didClose", "puzzle.txt");
    expect(&mut client, "words.txt", &["word-not-found"]);
    tell(&mut client, "didClose", "words.txt");
    expect(&mut client, "words.txt", &[]);
}

#[test]
fn a_shared_set_reaches_closed_boards_and_a_vanished_partner_is_forgotten() {
    let folder = Folder::new(&[("a.board.txt", "RPRP\nRPRP\n"), ("b.board.txt", "RPRP\n")]);
    let mut client = Client::new(&folder);
    client.open("tiles.txt", "", "RPRP\n");
    expect(&mut client, "a.board.txt", &["tile-not-available"]);
    std::fs::remove_file(folder.path("a.board.txt")).unwrap();
    folder.write("b.board.txt", "\0");
    client.change("tiles.txt", range(1, 0, 0), "\n");
    expect(&mut client, "a.board.txt", &[]);
    expect(&mut client, "b.board.txt", &["unreadable-file"]);
}

#[test]
fn a_burst_of_edits_keeps_its_order_and_bad_frames_cost_nothing() {
    let folder = small();
    let mut client = Client::new(&folder);
    client.open("puzzle.txt", "", PUZZLE);
    for _ in 0..1000 {
        client.change("puzzle.txt", range(1, 1, 1), "😀\n");
        client.change(
            "puzzle.txt",
            json!({ "start": position(1, 1), "end": position(2, 0) }),
            "",
        );
    }
    client.send_bytes(b"{not json");
    client.notify("textDocument/didChange", json!({ "nonsense": true }));
    client.change("never-opened.txt", range(0, 0, 0), "x");
    client.change("puzzle.txt", range(99, 99, 999), "\n");
    assert!(hints(&mut client, "puzzle.txt").contains("total 73"));
    let lone = r#"{"jsonrpc":"2.0","method":"textDocument/didOpen","params":{"textDocument":{"uri":"untitled:1","languageId":"puzzle-board","version":0,"text":"\ud83d"}}}"#;
    client.send_bytes(lone.as_bytes());
    expect(&mut client, "untitled:1", &["bad-tile"]);
}

#[test]
fn positions_follow_the_clients_encoding() {
    let folder = small();
    for (encoding, column) in [("utf-8", 5), ("utf-16", 3), ("utf-32", 2)] {
        let mut client = Client::start(
            folder.command("serve"),
            &folder,
            json!({ "general": { "positionEncodings": [encoding] } }),
        );
        assert_eq!(client.capabilities["positionEncoding"], encoding);
        client.open("untitled:1", "puzzle-grid", "2 3\r\n𐐀b%\r\nabc\r\n");
        expect(&mut client, "untitled:1", &["bad-cell"]);
        assert_eq!(
            client.diagnostics("untitled:1").unwrap()[0]["range"],
            range(1, column, column + 1)
        );
    }
}

#[test]
fn documents_that_are_not_ours_to_judge_get_an_empty_list() {
    let folder = small();
    let mut client = Client::new(&folder);
    client.open("words.txt", "", WORDS);
    client.open(
        &client.uri("puzzle.txt").replace("file:", "git:"),
        "puzzle-grid",
        "1 1\nx\n",
    );
    assert!(hints(&mut client, "words.txt").contains("(1,1) SE"));
    for (name, text) in [
        ("keyboard.txt", "%".to_string()),
        ("dictionary/words.txt", "a\n".repeat(2001)),
    ] {
        client.open(name, "plaintext", &text);
        expect(&mut client, name, &[]);
    }
}

#[test]
fn a_huge_grid_waits_for_a_save() {
    let folder = Folder::new(&[]);
    let mut client = Client::new(&folder);
    client.open(
        "puzzle.txt",
        "",
        &format!("{}\n", "a".repeat(1001)).repeat(1000),
    );
    expect(&mut client, "puzzle.txt", &[]);
    client.change("puzzle.txt", range(5, 0, 1), "%");
    assert_eq!(
        client.ask("hover", "puzzle.txt", json!({ "position": position(0, 0) })),
        Value::Null
    );
    assert_eq!(client.codes("puzzle.txt"), Some(vec![]));
    tell(&mut client, "didSave", "puzzle.txt");
    expect(&mut client, "puzzle.txt", &["bad-cell"]);
}

#[test]
fn settings_come_from_the_client() {
    let folder = small();
    let mut client = Client::start(
        folder.command("serve"),
        &folder,
        json!({ "workspace": { "configuration": true, "inlayHint": { "refreshSupport": true } } }),
    );
    client.open("puzzle.txt", "", PUZZLE);
    client.wait(|client| {
        client
            .heard
            .iter()
            .any(|message| message["method"] == "workspace/inlayHint/refresh")
    });
    assert!(!hints(&mut client, "puzzle.txt").contains("pts"));
}

#[test]
fn a_plain_client_gets_plain_text_and_commands() {
    let folder = small();
    let mut client = Client::start(
        folder.command("serve"),
        &folder,
        json!({ "workspace": { "applyEdit": true } }),
    );
    client.open("puzzle.txt", "", &PUZZLE.replace("3 3", "4 3"));
    client.open("new.words.txt", "", "");
    let start = json!({ "position": position(1, 0) });
    assert_eq!(
        client.ask("hover", "puzzle.txt", start.clone())["contents"]["kind"],
        "plaintext"
    );
    assert!(
        !client
            .ask("completion", "new.words.txt", start)
            .to_string()
            .contains("${")
    );
    let fix = client.ask(
        "codeAction",
        "puzzle.txt",
        json!({ "range": range(0, 0, 0), "context": { "diagnostics": [] } }),
    )[0]
    .take();
    client.request("workspace/executeCommand", fix.clone());
    assert_eq!(
        client.heard[0]["params"]["edit"]["changes"][client.uri("puzzle.txt")],
        json!([{ "range": range(0, 0, 1), "newText": "3" }])
    );
    client.change("puzzle.txt", range(0, 0, 0), "\n");
    client.request("workspace/executeCommand", fix);
    client.wait(|client| client.heard.len() == 2);
    assert!(client.heard[1].to_string().contains("nothing was applied"));
}

#[test]
fn semantic_tokens_count_from_one_to_the_next() {
    let folder = Folder::new(&[]);
    let mut client = Client::new(&folder);
    client.open("board.txt", "", "# é\n.  RPPPT\nRRRR\n");
    assert_eq!(
        client.ask("semanticTokens/full", "board.txt", json!({}))["data"],
        json!([1, 3, 1, 5, 0, 0, 1, 3, 6, 0, 0, 3, 1, 7, 0, 1, 0, 4, 5, 0])
    );
}

#[test]
fn the_exit_status_says_whether_shutdown_came_first() {
    let folder = small();
    for (shutdown, status) in [(Some(Value::Null), 0), (Some(json!({})), 0), (None, 1)] {
        let mut client = Client::new(&folder);
        shutdown
            .into_iter()
            .for_each(|params| drop(client.request("shutdown", params)));
        client.send(json!({ "method": "exit" }));
        let _open_input = client.process.stdin.take();
        assert_eq!(client.process.wait().unwrap().code(), Some(status));
    }
    assert!(
        folder
            .run_with("serve", "no header\r\n\r\n")
            .err
            .contains("cannot read")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_edits() {
    let folder = small();
    let mut client = Client::new(&folder);
    client.open("puzzle.txt", "", PUZZLE);
    let mut kilobytes_after = |edits: usize| {
        for edit in 0..edits {
            client.change("puzzle.txt", range(1, 1, 2), ["x", "b"][edit % 2]);
            if edit % 20 == 19 {
                assert!(hints(&mut client, "puzzle.txt").contains("total 73"));
            }
        }
        client.memory("RssAnon")
    };
    let (early, late) = (kilobytes_after(1_000), kilobytes_after(99_000));
    assert!(late <= early + 512, "{early} kB, then {late} kB");
}
