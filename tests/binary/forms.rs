//! The requests with which a client offers a form, a board to click on and a place to drop files.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::support::{Client, Folder};

/// The first new text of a workspace edit.
fn new_text(edit: &Value) -> &str {
    edit["documentChanges"][0]["edits"][0]["newText"]
        .as_str()
        .unwrap()
}

fn error(client: &mut Client, method: &str, params: Value) -> String {
    let id = client.begin(method, params);
    client.finish(id)["error"]["message"].to_string()
}

#[test]
fn a_field_shows_its_setting_and_writes_it() {
    let folder = Folder::new(&[]);
    let mut client = Client::new(&folder);
    client.open("words.txt", "", "# title: Zoo\ncat\n");
    let fields = client.ask("puzzle-ls/settings", "words.txt", json!({}));
    assert_eq!([&fields[0]["name"], &fields[0]["value"]], ["title", "Zoo"]);

    let set = |value| json!({ "name": "size", "value": value });
    let edit = client.ask("puzzle-ls/setSetting", "words.txt", set("12"));
    assert_eq!(new_text(&edit).trim(), "# size: 12");
    let mut wrong = set("huge");
    wrong["textDocument"] = json!({ "uri": client.uri("words.txt") });
    assert!(error(&mut client, "puzzle-ls/setSetting", wrong).contains("huge"));
}

#[test]
fn an_open_cell_offers_the_tiles_that_fit() {
    let folder = Folder::new(&[("tiles.txt", "PCPP x2\nRRRR\n")]);
    let mut client = Client::new(&folder);
    client.open("board.txt", "", "PCPP\n");
    let playable = json!({ "playable": true });
    let open = client.ask("puzzle-ls/preview", "board.txt", playable)["open"].take();
    let east = json!({ "row": 1, "column": 2 });
    assert!(open.as_array().unwrap().contains(&east), "{open}");

    let moves = client.ask("puzzle-ls/moves", "board.txt", east);
    assert_eq!(moves.as_array().unwrap().len(), 1, "{moves}");
    assert!(new_text(&moves[0]["edit"]).contains("PPPC"), "{moves}");
    let taken = json!({ "row": 1, "column": 1 });
    assert_eq!(client.ask("puzzle-ls/moves", "board.txt", taken), json!([]));
}

#[test]
fn a_file_is_read_as_the_command_line_would_read_it() {
    let folder = Folder::new(&[]);
    let mut client = Client::new(&folder);
    let file =
        |name, bytes: &[u8]| json!({ "name": name, "base64": BASE64_STANDARD.encode(bytes) });
    let read = client.request(
        "puzzle-ls/readFile",
        file("a.csv", b"\xff\xfe\xe9\0t\0\xe9\0"),
    );
    assert_eq!(
        read,
        json!({ "kind": "words", "text": "été", "remark": null })
    );
    let tiles = client.request("puzzle-ls/readFile", file("tiles.txt", b"PCPP x2\n"));
    assert_eq!(tiles["kind"], "tiles");

    let workbook = file("class.xlsx", b"PK\x03\x04\0[Content_Types].xml");
    assert!(error(&mut client, "puzzle-ls/readFile", workbook).contains("workbook"));
    let photo = file("words.txt", b"\xff\xd8\xff\xe0\0\x10JFIF");
    assert!(error(&mut client, "puzzle-ls/readFile", photo).contains("a picture"));
    let font = file("plain.ttf", b"no font");
    assert!(error(&mut client, "puzzle-ls/readFile", font).contains("TrueType"));
}

#[test]
fn a_quiet_update_answers_why_it_failed_and_tells_nobody() {
    let folder = Folder::new(&[]);
    let mut client = Client::new(&folder);
    client.open("puzzle.txt", "", "");
    let mut update = |words: &str| {
        client.open("words.txt", "", words);
        let arguments = json!([client.uri("words.txt"), { "quiet": true }]);
        let params = json!({ "command": "puzzle-ls.updateGrid", "arguments": arguments });
        client.request("workspace/executeCommand", params)
    };
    assert_eq!(update("tiger\notter\n")["changed"], true);
    let failure = update("# size: 3\ntiger\n")["message"].to_string();
    assert!(failure.to_lowercase().contains("tiger"), "{failure}");
    assert!(!crate::jobs::heard(&client, "window/showMessage"));
}
