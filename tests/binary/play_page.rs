//! The file that `print --play` writes. `tests/browser` plays on it.

use serde_json::json;

use crate::support::{Client, Folder};

const LESSON: &str =
    "# message: Splendid\nbadger: It digs a sett\nhedgehog: It rolls up\notter: It swims\n";

#[test]
fn the_page_has_the_clues_but_no_answer_and_no_message() {
    let folder = Folder::new(&[("words.txt", LESSON)]);
    folder.run("print words.txt --play -o page.html", 0);
    let page = folder.read("page.html").to_lowercase();
    assert!(page.contains("it digs a sett") && page.contains("<script>"));
    for secret in [
        "badger",
        "hedgehog",
        "otter",
        "splendid",
        "answer key",
        "http",
    ] {
        assert!(!page.contains(secret), "{secret}");
    }
}

#[test]
fn the_page_is_printed_over_until_somebody_edits_it() {
    let folder = Folder::new(&[("words.txt", LESSON)]);
    folder.run("print words.txt --play -o page.html", 0);
    folder.run("print words.txt --play -o page.html", 0);
    folder.write("page.html", folder.read("page.html").replace("sett", "den"));
    folder.run("print words.txt --play -o page.html", 2);
    assert!(folder.read("page.html").contains("It digs a den"));
}

#[test]
fn only_one_word_search_is_played_and_only_on_a_web_page() {
    let folder = Folder::new(&[("words.txt", LESSON), ("board.txt", "PCPC\n")]);
    assert!(
        folder
            .run("print words.txt --play -o page.pdf", 2)
            .err
            .contains(".html")
    );
    assert!(
        folder
            .run("print board.txt --play -o page.html", 1)
            .err
            .contains("only a word search")
    );
    let run = folder.run("print words.txt --play -o - --versions 3", 0);
    assert!(run.err.contains("--versions has no effect"), "{}", run.err);
    assert_eq!(run.out.matches("role=\"grid\"").count(), 1);
}

#[test]
fn an_editors_print_writes_the_page_beside_the_list() {
    let folder = Folder::new(&[("woods.words.txt", LESSON)]);
    let mut client = Client::new(&folder);
    let arguments = json!([client.uri("woods.words.txt"), { "play": true }]);
    let params = json!({ "command": "puzzle-ls.print", "arguments": arguments });
    let answer = client.request("workspace/executeCommand", params);
    assert!(
        answer["path"]
            .as_str()
            .unwrap()
            .ends_with("woods.words.html")
    );
    assert!(folder.read("woods.words.html").contains("role=\"grid\""));
}
