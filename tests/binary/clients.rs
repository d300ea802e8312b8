//! Real editors' capabilities, replayed.
//!
//! Each file in `tests/data/clients` is the `clientInfo` and `capabilities` of an editor's `initialize` request. To record
//! one, give the editor a script that runs `tee input.log | puzzle-ls serve` as its server.

use serde_json::{Value, json};

use crate::support::{Client, Folder, data, position, range};

/// The mistyped `X` comes after 10 bytes, 7 UTF-16 units or 6 characters.
const PUZZLE: &str = "2 4\n𐐀 É T É\n𐐀 Œ U X\n";
const WORDS: &str = "été\nœuf\n";

/// The form of a `WorkspaceEdit`.
enum Edits {
    Plain,
    Versioned,
}

/// The editor, the encoding agreed, the column of the `X`, the format of a hover, and the form of an edit.
const EDITORS: [(&str, &str, usize, &str, Edits); 5] = [
    ("eglot", "utf-32", 6, "plaintext", Edits::Versioned),
    ("helix", "utf-8", 10, "markdown", Edits::Versioned),
    ("neovim-0.11", "utf-8", 10, "markdown", Edits::Plain),
    ("neovim-0.12", "utf-8", 10, "markdown", Edits::Plain),
    ("vscode", "utf-16", 7, "markdown", Edits::Versioned),
];

#[test]
fn each_editor_is_answered_in_the_forms_that_it_takes() {
    for (editor, encoding, column, markup, form) in EDITORS {
        let recording = data(&format!("tests/data/clients/{editor}.json"));
        let capabilities =
            serde_json::from_str::<Value>(&recording).unwrap()["capabilities"].take();
        let folder = Folder::new(&[("puzzle.txt", PUZZLE), ("words.txt", WORDS)]);
        let mut client = Client::start(folder.command("serve"), &folder, capabilities);
        assert_eq!(
            client.capabilities["positionEncoding"], encoding,
            "{editor}"
        );

        client.open("puzzle.txt", "", PUZZLE);
        client.wait(|client| client.diagnostics("puzzle.txt").is_some());
        let cell = range(2, column, column + 1);
        let found = client
            .diagnostics("puzzle.txt")
            .unwrap()
            .as_array()
            .unwrap();
        let miss = found.iter().find(|found| found["code"] == "near-miss");
        let miss = miss.expect(editor).clone();
        assert_eq!(miss["range"], cell, "{editor}");

        let hover = client.ask(
            "hover",
            "puzzle.txt",
            json!({ "position": position(2, column) }),
        );
        assert_eq!(hover["range"], cell, "{editor}");
        assert_eq!(hover["contents"]["kind"], markup, "{editor}");

        let context = json!({ "diagnostics": [miss], "only": ["quickfix"] });
        let fixes = client.ask(
            "codeAction",
            "puzzle.txt",
            json!({ "range": cell, "context": context }),
        );
        let uri = client.uri("puzzle.txt");
        let edits = json!([{ "range": cell, "newText": "F" }]);
        let expected = match form {
            Edits::Plain => json!({ "changes": { uri: edits } }),
            Edits::Versioned => {
                let document = json!({ "uri": uri, "version": 0 });
                json!({ "documentChanges": [{ "textDocument": document, "edits": edits }] })
            }
        };
        assert_eq!(fixes[0]["edit"], expected, "{editor}");
    }
}
