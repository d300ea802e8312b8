use serde_json::{Value, json};

use crate::server::expect;
use crate::support::{Client, Folder, data, range};
use crate::{PUZZLE, WORDS, small};

fn begin(client: &mut Client, command: &str, name: &str) -> u64 {
    client.begin(
        "workspace/executeCommand",
        json!({ "command": format!("puzzle-ls.{command}"), "arguments": [client.uri(name)] }),
    )
}

pub fn run(client: &mut Client, command: &str, name: &str) -> Value {
    let id = begin(client, command, name);
    client.finish(id)["result"].take()
}

pub fn heard(client: &Client, text: &str) -> bool {
    client
        .heard
        .iter()
        .any(|message| message.to_string().contains(text))
}

/// A search that cannot meet its bound, and so runs for as long as it may.
fn long_job(folder: &Folder, seconds: f64) -> (Client, u64) {
    folder.write("tiles.txt", data("benches/data/course14.tiles.txt"));
    let mut client = Client::new(folder);
    client.notify(
        "workspace/didChangeConfiguration",
        json!({ "settings": { "puzzle-ls": { "time": seconds } } }),
    );
    client.open("board.txt", "", "PCPC PRRC\n");
    let id = begin(&mut client, "completeBoard", "board.txt");
    (client, id)
}

#[test]
fn a_board_is_completed_with_progress_in_one_edit() {
    let folder = Folder::new(&[]);
    let (mut client, id) = long_job(&folder, 0.3);
    assert!(client.finish(id)["result"]["total"].as_u64() > Some(50));
    client.wait(|client| heard(client, r#""kind":"end""#));
    let edits: Vec<_> = client
        .heard
        .iter()
        .filter(|message| message["method"] == "workspace/applyEdit")
        .collect();
    assert_eq!(
        (
            edits.len(),
            &edits[0]["params"]["edit"]["documentChanges"][0]["textDocument"]["version"]
        ),
        (1, &json!(0))
    );
}

#[test]
fn progress_ends_before_the_result_is_told() {
    let folder = Folder::new(&[]);
    let (mut client, _) = long_job(&folder, 0.35);
    client.wait(|client| heard(client, "window/showMessage"));
    assert!(heard(&client, r#""kind":"end""#));
}

#[test]
fn typing_during_a_job_is_answered_and_kept() {
    let folder = Folder::new(&[]);
    let (mut client, id) = long_job(&folder, 2.0);
    client.wait(|client| heard(client, r#""kind":"begin""#));
    client.change("board.txt", range(0, 8, 9), "P");
    expect(&mut client, "board.txt", &["edge-mismatch"]);
    client.finish(id);
    client.wait(|client| heard(client, "nothing was applied"));
    assert!(!heard(&client, "applyEdit"));
}

#[test]
fn a_job_is_cancelled_in_each_of_three_ways() {
    let folder = Folder::new(&[]);
    for way in 0..3 {
        let (mut client, id) = long_job(&folder, 1000.0);
        client.wait(|client| heard(client, r#""kind":"begin""#));
        match way {
            0 => drop(run(&mut client, "cancel", "board.txt")),
            1 => client.notify(
                "window/workDoneProgress/cancel",
                client.heard[0]["params"].clone(),
            ),
            _ => client.notify("$/cancelRequest", json!({ "id": id })),
        }
        client.finish(id);
        client.wait(|client| heard(client, "Cancelled"));
        assert!(!heard(&client, "applyEdit"));
    }
}

#[test]
fn the_server_ends_with_its_client_even_mid_job() {
    let folder = Folder::new(&[]);
    let (mut client, _) = long_job(&folder, 1000.0);
    client.wait(|client| heard(client, r#""kind":"begin""#));
    assert_eq!(client.process.wait().unwrap().code(), Some(1));
}

#[test]
fn hundreds_of_jobs_at_once_do_not_deadlock() {
    let folder = small();
    let mut client = Client::new(&folder);
    client.open("puzzle.txt", "", PUZZLE);
    let ids: Vec<u64> = (0..200)
        .map(|_| begin(&mut client, "solve", "puzzle.txt"))
        .collect();
    assert!(
        ids.into_iter()
            .all(|id| client.finish(id)["result"]["total"] == 73)
    );
    client.wait(|client| heard(client, "report-"));
    client.request("shutdown", Value::Null);
    assert_eq!(client.process.wait().unwrap().code(), Some(0));
}

#[test]
fn generate_creates_a_puzzle_and_replaces_none_unasked() {
    let folder = small();
    let mut client = Client::new(&folder);
    client.open("words.txt", "", WORDS);
    assert_eq!(run(&mut client, "generate", "words.txt"), Value::Null);
    assert!(heard(&client, "has a grid already") && !heard(&client, "applyEdit"));
    client.open("untitled:1", "puzzle-words", WORDS);
    run(&mut client, "generate", "untitled:1");
    client.wait(|client| heard(client, "save the file first"));
    client.open("zoo.words.txt", "", "tiger\n");
    run(&mut client, "generate", "zoo.words.txt");
    assert!(heard(&client, r#""ignoreIfExists":true"#) && heard(&client, "zoo.puzzle.txt"));
}

#[test]
fn words_are_added_and_grids_filled() {
    let folder = Folder::new(&[("words.txt", "# level: E\nrope\ntent\n")]);
    for (command, text) in [("addWords", "rope\nxxxx\n"), ("fillGrid", "rope\n....\n")] {
        let mut client = Client::new(&folder);
        client.open("puzzle.txt", "", text);
        assert_eq!(
            run(&mut client, command, "puzzle.txt")["grid"],
            json!(["ROPE", "TENT"])
        );
        assert!(heard(&client, r#""newText":"tent""#));
    }
}

#[test]
fn a_size_line_alone_gives_the_generated_grid_its_size() {
    let folder = small();
    let mut client = Client::new(&folder);
    client.open("puzzle.txt", "", "4 5\n");
    assert_eq!(
        run(&mut client, "generate", "puzzle.txt")["grid"]
            .as_array()
            .unwrap()
            .len(),
        4
    );
}

#[test]
fn words_that_do_not_fit_get_a_larger_grid_or_are_dropped_as_the_user_chooses() {
    let folder = Folder::new(&[("words.txt", "# size: 4\nglacier\nsnow\n")]);
    let outcomes = [None, Some(0), Some(1)].map(|choice| {
        let mut client = Client::new(&folder);
        client.choice = choice;
        client.open("puzzle.txt", "", "");
        let result = run(&mut client, "generate", "puzzle.txt");
        assert!(heard(&client, "Grow the grid") && !heard(&client, "search: dense"));
        assert_eq!(heard(&client, "applyEdit"), choice.is_some());
        result["grid"].as_array().map(Vec::len)
    });
    assert_eq!(outcomes, [None, Some(7), Some(4)]);
}

#[test]
fn a_client_that_cannot_create_or_show_files_still_gets_them() {
    let folder = Folder::new(&[("puzzle.pdf", "somebody's own")]);
    let mut client = Client::start(folder.command("serve"), &folder, json!({}));
    client.open("words.txt", "", "tiger\n");
    run(&mut client, "generate", "words.txt");
    client.wait(|client| heard(client, "puzzle.txt: Placed 1 word"));
    run(&mut client, "solve", "words.txt");
    client.wait(|client| heard(client, "Total points: 5. Resulting Word is: "));
    for _ in 0..2 {
        assert_eq!(
            run(&mut client, "print", "words.txt")["path"],
            folder.path("puzzle-2.pdf").to_str().unwrap()
        );
    }
    assert_eq!(folder.read("puzzle.pdf"), "somebody's own");
    assert!(!heard(&client, "$/progress") && !heard(&client, "showDocument"));
}

#[test]
fn a_second_job_on_a_pair_is_refused_from_either_file() {
    let folder = Folder::new(&[("other/words.txt", "tiger\n")]);
    let (mut client, first) = long_job(&folder, 1000.0);
    for name in ["board.txt", "tiles.txt"] {
        assert_eq!(run(&mut client, "completeBoard", name), Value::Null);
    }
    client.wait(|client| heard(client, "another job is running"));
    let twice = [(); 2].map(|()| begin(&mut client, "generate", "other/words.txt"));
    let grids = twice.map(|id| client.finish(id)["result"]["grid"].is_array());
    assert_eq!(grids, [true, false]);
    run(&mut client, "cancel", "board.txt");
    client.finish(first);
    assert!(run(&mut client, "print", "board.txt")["path"].is_string());
}

#[test]
fn a_job_is_not_applied_again_before_the_editor_has_told_of_its_edit() {
    let folder = small();
    let mut client = Client::new(&folder);
    client.open("puzzle.txt", "", "4 5\n");
    let grids = [(); 2].map(|()| run(&mut client, "generate", "puzzle.txt")["grid"].is_array());
    assert_eq!(grids, [true, false]);
}

#[test]
fn a_question_is_no_work_and_cancel_ends_it() {
    let folder = small();
    let mut client = Client::new(&folder);
    client.is_away = true;
    client.open("words.txt", "", WORDS);
    let id = begin(&mut client, "generate", "words.txt");
    client.wait(|client| heard(client, "has a grid already"));
    let question = client.heard.pop().unwrap();
    let lenses = client.ask("codeLens", "words.txt", json!({}));
    assert!(!lenses.to_string().contains("Cancel") && !heard(&client, "progress"));

    run(&mut client, "cancel", "words.txt");
    assert_eq!(client.finish(id)["result"], Value::Null);
    client.wait(|client| heard(client, "Cancelled"));
    client.send(json!({ "id": question["id"], "result": question["params"]["actions"][0] }));
    assert_eq!(run(&mut client, "solve", "words.txt")["total"], 73);
    assert!(!heard(&client, "applyEdit"));
}

#[test]
fn choices_for_one_printout_outrank_the_list() {
    let folder = Folder::new(&[("words.txt", "# versions: 2\n# paper: letter\ntiger\n")]);
    let mut client = Client::start(folder.command("serve"), &folder, json!({}));
    let usual = |client: &mut Client| client.ask("puzzle-ls/printChoices", "words.txt", json!({}));
    assert_eq!(usual(&mut client)["versions"], 2);
    run(&mut client, "generate", "words.txt");
    assert_eq!(
        usual(&mut client),
        json!({ "versions": 2, "paper": "letter", "key": true })
    );

    let mut print = |options: Value| {
        let arguments = json!([client.uri("words.txt"), options]);
        client.request(
            "workspace/executeCommand",
            json!({ "command": "puzzle-ls.print", "arguments": arguments }),
        )
    };
    assert_eq!(print(json!({ "versions": 501 })), Value::Null);
    print(json!({ "versions": 3, "paper": "a4", "key": false, "quiet": true }));
    client.wait(|client| heard(client, "from 1 to 500"));
    assert!(!heard(&client, "Wrote"));
    folder.run(
        "print puzzle.txt --versions 3 --paper a4 --no-key -o flags.pdf",
        0,
    );
    let bytes = |name| std::fs::read(folder.path(name)).unwrap();
    assert!(bytes("puzzle.pdf") == bytes("flags.pdf"));
}

#[test]
fn the_choice_of_a_key_outranks_only() {
    let folder = Folder::new(&[("puzzle.txt", PUZZLE)]);
    let mut client = Client::new(&folder);
    for (only, key, flags) in [("sheet", true, ""), ("key", false, "--no-key")] {
        folder.write("words.txt", WORDS);
        folder.run(&format!("print puzzle.txt -o flags.pdf {flags}"), 0);
        client.open("words.txt", "", &format!("# only: {only}\n{WORDS}"));
        let arguments = json!([client.uri("words.txt"), { "key": key }]);
        let params = json!({ "command": "puzzle-ls.print", "arguments": arguments });
        client.request("workspace/executeCommand", params);
        let bytes = |name| std::fs::read(folder.path(name)).unwrap();
        assert!(bytes("puzzle.pdf") == bytes("flags.pdf"), "{only}");
    }
}

#[test]
fn a_renamed_list_takes_its_grid_along_if_the_user_agrees() {
    let folder = Folder::new(&[("new.words.txt", WORDS), ("old.puzzle.txt", PUZZLE)]);
    let edits = json!({ "documentChanges": true, "resourceOperations": ["rename"] });
    let capabilities = json!({ "workspace": { "applyEdit": true, "workspaceEdit": edits }, "window": { "showMessage": {} } });
    let mut client = Client::start(folder.command("serve"), &folder, capabilities);
    client.open("old.words.txt", "", WORDS);
    let renamed = |client: &Client, kind: &str| {
        let [old, new] = ["old", "new"].map(|stem| client.uri(&format!("{stem}.{kind}.txt")));
        json!({ "oldUri": old, "newUri": new })
    };
    for choice in [None, Some(0)] {
        client.heard.clear();
        client.choice = choice;
        client.notify(
            "workspace/didRenameFiles",
            json!({ "files": [renamed(&client, "words")] }),
        );
        client.wait(|client| heard(client, "Rename old.puzzle.txt to new.puzzle.txt too?"));
        assert!(!heard(&client, "applyEdit"));
    }
    client.wait(|client| heard(client, "applyEdit"));
    let mut expected = renamed(&client, "puzzle");
    expected["kind"] = json!("rename");
    expected["options"] = json!({ "overwrite": false });
    assert_eq!(
        client.heard[1]["params"]["edit"]["documentChanges"],
        json!([expected])
    );
}

#[test]
fn a_refusal_names_its_file_without_the_folder() {
    let folder = Folder::new(&[("words.txt", "cat\n")]);
    let mut client = Client::new(&folder);
    assert!(run(&mut client, "solve", "words.txt").is_null());
    client.wait(|client| heard(client, "puzzle-ls: words.txt has no puzzle yet"));
}

#[test]
fn a_list_with_no_grid_is_previewed_and_printed() {
    let folder = Folder::new(&[("words.txt", "tiger\notter\n")]);
    let mut client = Client::new(&folder);
    let mut preview = || {
        client.ask(
            "puzzle-ls/preview",
            "words.txt",
            json!({ "worksheet": true }),
        )
    };
    let shown = preview();
    assert!(shown["svg"].as_str().unwrap().contains("otter") && shown == preview());

    let seed = run(&mut client, "print", "words.txt")["seed"]
        .as_u64()
        .unwrap();
    client.wait(|client| heard(client, &format!("seed {seed}")));
    folder.run(&format!("print words.txt --seed {seed} -o again.pdf"), 0);
    let bytes = |name| std::fs::read(folder.path(name)).unwrap();
    assert!(bytes("words.pdf") == bytes("again.pdf") && !folder.path("puzzle.txt").exists());
}

#[test]
fn another_layout_obeys_the_size_and_shape() {
    for (settings, flags) in [
        ("# size: 7x9\n", "--size 7x9"),
        ("# shape: heart\n", "--shape heart"),
        ("# shape: ring.txt\n", "--shape ring.txt"),
    ] {
        let words = format!("{settings}# seed: 1\nbag\nhas\n");
        let folder = Folder::new(&[
            ("puzzle.txt", PUZZLE),
            ("words.txt", &words),
            ("plain.txt", "# list: phrases\nbag\nhas\n"),
            ("ring.txt", "4 4\n....\n.**.\n.**.\n....\n"),
        ]);
        let is_unmet = folder.run("check", 0).out.contains("unmet-setting");
        assert_eq!(is_unmet, !settings.contains("ring"));
        let mut client = Client::new(&folder);
        let arguments = json!([client.uri("words.txt"), { "replace": true }]);
        let command = json!({ "command": "puzzle-ls.generate", "arguments": arguments });
        let made = client.request("workspace/executeCommand", command);
        let by_flag = folder.json(&format!("generate plain.txt --seed 1 {flags}"), 0);
        assert_eq!(made["grid"], by_flag["grid"]);
    }
}

#[test]
fn another_layout_of_an_older_spanish_grid_has_its_enye() {
    let words = "# language: es\n# accents: ignore\n# level: E\nniño\n";
    let folder = Folder::new(&[("puzzle.txt", "1 4\nNINO\n"), ("words.txt", words)]);
    let mut client = Client::new(&folder);
    let arguments = json!([client.uri("words.txt"), { "replace": true }]);
    let command = json!({ "command": "puzzle-ls.generate", "arguments": arguments });
    let made = client.request("workspace/executeCommand", command);
    assert_eq!(
        (&made["grid"][0], &made["words"][0]["row"]),
        (&json!("NIÑO"), &json!(1))
    );
}
