//! Every request over the wire, in text where bytes, characters and UTF-16 units all differ.

use serde_json::{Value, json};

use crate::support::{Client, Folder, position, range};

/// `𐐀` takes two UTF-16 units, so the second cell of a row starts at column 3.
const PUZZLE: &str = "2 4\n𐐀 É T É\n𐐀 Œ U F\n";
const WORDS: &str = "𐐀𐐀, été, œuf\n";

fn open(puzzle: &str) -> (Folder, Client) {
    let folder = Folder::new(&[]);
    let capabilities = json!({ "textDocument": {
        "rename": { "prepareSupport": true },
        "documentSymbol": { "hierarchicalDocumentSymbolSupport": true },
        "codeAction": { "codeActionLiteralSupport": {}, "dataSupport": true },
    } });
    let mut client = Client::start(folder.command("serve"), &folder, capabilities);
    client.open("puzzle.txt", "", puzzle);
    client.wait(|client| client.codes("puzzle.txt").is_some());
    client.open("words.txt", "", WORDS);
    (folder, client)
}

fn at(line: usize, column: usize) -> Value {
    json!({ "position": position(line, column) })
}

fn ranges(places: &Value) -> Vec<Value> {
    let places = places.as_array().unwrap().iter();
    places.map(|place| place["range"].clone()).collect()
}

#[test]
fn a_word_and_its_cells_lead_to_each_other() {
    let (_folder, mut client) = open(PUZZLE);
    let word = client.ask("definition", "puzzle.txt", at(2, 5));
    assert_eq!(
        word,
        json!([{ "uri": client.uri("words.txt"), "range": range(0, 11, 14) }])
    );
    let first_cell = client.ask("definition", "words.txt", at(0, 12));
    assert_eq!(first_cell[0]["uri"], client.uri("puzzle.txt"));
    assert_eq!(first_cell[0]["range"]["start"], position(2, 3));

    let cells = [range(2, 3, 4), range(2, 5, 6), range(2, 7, 8)];
    let mut params = at(0, 12);
    params["context"] = json!({ "includeDeclaration": false });
    assert_eq!(
        ranges(&client.ask("references", "words.txt", params)),
        cells
    );
    assert_eq!(
        ranges(&client.ask("documentHighlight", "puzzle.txt", at(2, 5))),
        cells
    );
}

#[test]
fn a_rename_changes_the_word_and_its_cells() {
    let (_folder, mut client) = open(PUZZLE);
    assert_eq!(
        client.ask("prepareRename", "words.txt", at(0, 12)),
        json!({ "range": range(0, 11, 14), "placeholder": "œuf" })
    );
    let mut params = at(0, 12);
    params["textDocument"] = json!({ "uri": client.uri("words.txt") });
    params["newName"] = json!("œufs");
    let id = client.begin("textDocument/rename", params.clone());
    let refusal = client.finish(id)["error"]["message"].to_string();
    assert!(refusal.contains("`œuf` takes 3 cells"), "{refusal}");

    params["newName"] = json!("œuñ");
    let changes = client.request("textDocument/rename", params)["changes"].take();
    assert_eq!(
        changes[client.uri("words.txt")],
        json!([{ "range": range(0, 11, 14), "newText": "œuñ" }])
    );
    assert_eq!(
        changes[client.uri("puzzle.txt")],
        json!([{ "range": range(2, 7, 8), "newText": "Ñ" }])
    );
}

#[test]
fn what_is_shown_lies_at_its_place() {
    let (_folder, mut client) = open(PUZZLE);
    let hover = client.ask("hover", "words.txt", at(0, 7));
    assert_eq!(hover["range"], range(0, 6, 9));
    assert!(hover["contents"]["value"].as_str().unwrap().contains("été"));

    let symbols = client.ask("documentSymbol", "words.txt", json!({}));
    assert_eq!(
        ranges(&symbols),
        [range(0, 0, 4), range(0, 6, 9), range(0, 11, 14)]
    );
    let hints = client.ask(
        "inlayHint",
        "words.txt",
        json!({ "range": range(0, 0, 14) }),
    );
    let mut hints = hints.as_array().unwrap().iter();
    assert!(hints.any(|hint| hint["position"] == position(0, 14)));

    let tokens = client.ask("semanticTokens/full", "puzzle.txt", json!({}))["data"].take();
    assert_eq!(tokens.as_array().unwrap()[..3], [1, 0, 2]);
    let tokens = client.ask(
        "semanticTokens/range",
        "puzzle.txt",
        json!({ "range": range(2, 0, 8) }),
    )["data"]
        .take();
    assert_eq!(tokens.as_array().unwrap()[..3], [2, 0, 2]);

    let lenses = client.ask("codeLens", "words.txt", json!({}));
    assert_eq!(
        lenses[0]["command"]["arguments"][0],
        client.uri("words.txt")
    );
    let preview = client.ask("puzzle-ls/preview", "puzzle.txt", json!({}));
    assert_eq!(
        preview["cells"][5],
        json!({ "row": 2, "column": 2, "range": range(2, 3, 4) })
    );
    assert_eq!(
        client.ask("puzzle-ls/status", "puzzle.txt", json!({})),
        "3 of 3 words"
    );
}

#[test]
fn edits_lie_at_their_places_and_fixes_say_what_they_are() {
    let (_folder, mut client) = open("3 4\n𐐀 É T É\n𐐀 Œ  U X\n");
    let options = json!({ "options": { "tabSize": 2, "insertSpaces": true } });
    assert_eq!(
        client.ask("formatting", "puzzle.txt", options),
        json!([{ "range": range(2, 5, 6), "newText": "" }])
    );

    let mut fixes = |name: &str, range: Value| {
        let context = json!({ "diagnostics": [], "only": ["quickfix"] });
        client.ask(
            "codeAction",
            name,
            json!({ "range": range, "context": context }),
        )
    };
    assert_eq!(
        fixes("puzzle.txt", range(0, 0, 0))[0]["data"],
        json!({ "id": "correct-size", "safe": true })
    );
    let fix = fixes("words.txt", range(0, 11, 14))[0].take();
    assert_eq!(fix["data"], json!({ "id": "respell-grid", "safe": false }));
    assert_eq!(
        fix["edit"]["changes"][client.uri("puzzle.txt")],
        json!([{ "range": range(2, 8, 9), "newText": "F" }])
    );

    client.change("puzzle.txt", range(2, 3, 9), "Œ . .");
    let items = client.ask("completion", "puzzle.txt", at(2, 4))["items"].take();
    assert_eq!(
        items[0]["textEdit"]["range"]["end"],
        position(2, 8),
        "{items}"
    );
    assert!(
        items[0]["label"].as_str().unwrap().contains("œuf"),
        "{items}"
    );
}

#[test]
fn a_preview_has_the_key_as_a_page_or_in_characters() {
    let (_folder, mut client) = open(PUZZLE);
    let mut preview = |params: Value, key: &str| {
        let answer = client.ask("puzzle-ls/preview", "words.txt", params);
        answer[key].as_str().unwrap().to_string()
    };
    let pages = preview(json!({ "worksheet": true }), "svg");
    assert!(pages.contains("Name") && pages.contains("Answer key"));
    let text = preview(json!({ "text": true }), "text");
    assert!(text.contains("Œ-U-F"), "{text}");

    client.change("words.txt", range(0, 0, 0), "# no-key: yes\n");
    let pages = client.ask(
        "puzzle-ls/preview",
        "words.txt",
        json!({ "worksheet": true }),
    )["svg"]
        .to_string();
    assert!(pages.contains("Name") && !pages.contains("Answer key"));
}

#[test]
fn a_deal_has_as_many_tiles_as_were_asked_for() {
    let (_folder, mut client) = open(PUZZLE);
    let text = client.request("puzzle-ls/deal", json!({ "set": "base", "count": 30 }));
    let count = |line: &str| line.split_once('x').map_or(1, |(_, n)| n.parse().unwrap());
    assert_eq!(
        text.as_str().unwrap().lines().map(count).sum::<usize>(),
        30,
        "{text}"
    );
    for count in [0, 73] {
        let id = client.begin("puzzle-ls/deal", json!({ "set": "base", "count": count }));
        assert_eq!(
            client.finish(id)["error"]["message"],
            "a deal from this set has from 1 to 72 tiles"
        );
    }
}

#[test]
fn hints_at_one_place_are_set_apart() {
    let (_folder, mut client) = open(PUZZLE);
    let hints = client.ask("inlayHint", "words.txt", json!({ "range": range(0, 0, 1) }));
    let is_marked = |hint: &Value| hint["label"].as_str().unwrap().starts_with("· ");
    let marked: Vec<bool> = hints.as_array().unwrap().iter().map(is_marked).collect();
    assert_eq!(marked, [false, true, true]);
}

#[test]
fn the_list_of_tiles_closes_once_one_is_typed_in_full() {
    let (_folder, mut client) = open(PUZZLE);
    client.open("tiles.txt", "", "RPRP x2\nPRRP\n");
    let mut offered = |text: &str, trigger: u8| {
        client.open("board.txt", "", text);
        let mut params = at(0, text.len());
        params["context"] = json!({ "triggerKind": trigger });
        client.ask("completion", "board.txt", params)["items"] != json!([])
    };
    let (asked, typing) = (1, 3);
    assert!(offered("RPRP RP", typing));
    assert!(offered("RPRP RPRP", asked));
    assert!(!offered("RPRP RPRP", typing));
}
