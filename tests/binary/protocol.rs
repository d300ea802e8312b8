//! What the protocol and its clients ask of the server, beyond its features.

use serde_json::json;

use crate::server::expect;
use crate::support::{Client, Folder, position, range};
use crate::{PUZZLE, WORDS, small};

#[test]
fn initialize_takes_any_value_that_is_not_used() {
    for odd in [
        json!({ "rootUri": "" }),
        json!({ "rootUri": "/a/b", "workspaceFolders": [{ "uri": "b" }] }),
        json!({ "trace": "compact" }),
        json!({ "capabilities": { "textDocument": { "hover": { "contentFormat": ["html"] } } } }),
    ] {
        let request = json!({ "jsonrpc": "2.0", "id": 1, "method": "initialize", "params": odd });
        let request = request.to_string();
        let frame = format!("Content-Length: {}\r\n\r\n{request}", request.len());
        let answer = small().run_with("serve", &frame).out;
        assert!(answer.contains("hoverProvider"), "{odd}: {answer}");
    }
}

#[test]
fn an_unknown_request_is_answered_even_under_a_dollar() {
    let folder = small();
    let mut client = Client::new(&folder);
    for method in ["$/nothing", "nothing"] {
        let id = client.begin(method, json!({}));
        assert_eq!(client.finish(id)["error"]["code"], -32601);
    }
}

#[test]
fn a_client_with_no_capabilities_is_sent_nothing_that_needs_one() {
    let folder = Folder::new(&[("tiles.txt", "PCPC x2\nPRRC\n")]);
    let mut client = Client::start(folder.command("serve"), &folder, json!({}));
    assert_eq!(client.capabilities["renameProvider"], true);
    assert_eq!(client.capabilities["codeActionProvider"], true);
    client.open("board.txt", "", "PCPC PRRC\n.\nscore 99\n");
    let items = client.ask(
        "completion",
        "board.txt",
        json!({ "position": position(1, 0) }),
    );
    let symbols = client.ask("documentSymbol", "board.txt", json!({}));
    for item in [&items["items"][0], &symbols[0]] {
        assert!((1..=18).contains(&item["kind"].as_u64().unwrap()), "{item}");
        assert!(item["labelDetails"].is_null() && !item["documentation"].is_object());
    }
    let at_score = json!({ "range": range(2, 6, 6), "context": { "diagnostics": [] } });
    let mut actions = client.ask("codeAction", "board.txt", at_score);
    assert!(!actions.to_string().contains("applyEdit"), "{actions}");
    client.request("workspace/executeCommand", actions[0].take());
    client.wait(|client| !client.heard.is_empty());
    assert_eq!(client.heard[0]["method"], "window/showMessage");
    assert!(client.heard[0].to_string().contains("cannot apply"));
}

#[test]
fn a_file_that_opens_under_another_spelling_leaves_nothing_under_the_first() {
    let folder = Folder::new(&[("[1]/words.txt", "dog\n")]);
    let mut client = Client::new(&folder);
    client.open("[1]/puzzle.txt", "", PUZZLE);
    expect(&mut client, "[1]/words.txt", &["word-not-found"]);
    let escaped = client.uri("[1]/words.txt").replace("[1]", "%5B1%5D");
    client.open(&escaped, "", WORDS);
    expect(&mut client, &escaped, &[]);
    expect(&mut client, "[1]/words.txt", &[]);
}

#[test]
fn every_name_of_ours_is_watched() {
    let folder = small();
    let watching =
        json!({ "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } } });
    let mut client = Client::start(folder.command("serve"), &folder, watching);
    client.wait(|client| !client.heard.is_empty());
    let watchers = &client.heard[0]["params"]["registrations"][0]["registerOptions"]["watchers"];
    let mut globs = ignore::overrides::OverrideBuilder::new("/");
    for watcher in watchers.as_array().unwrap() {
        globs.add(watcher["globPattern"].as_str().unwrap()).unwrap();
    }
    let (globs, names) = (
        globs.build().unwrap(),
        crate::support::data("tests/data/names.tsv"),
    );
    let ours = names
        .lines()
        .filter_map(|line| Some(line.split_once("\tpuzzle-")?.0));
    for name in ours.chain(["words", "Tiles", "board", "puzzle"]) {
        assert!(
            globs.matched(format!("/a/{name}"), false).is_whitelist(),
            "{name}"
        );
    }
    assert!(!globs.matched("/a/main.rs", false).is_whitelist());
}
