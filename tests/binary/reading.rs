//! How a file is read, as each front end shows it.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use crate::support::{Client, Folder};

const COLD: &str = "polar bear\nsea lion\n";

fn words(report: &Value) -> Vec<&str> {
    let words = report["words"].as_array().unwrap().iter();
    words.map(|word| word["word"].as_str().unwrap()).collect()
}

#[test]
fn a_spreadsheet_ends_in_a_right_worksheet() {
    let folder = Folder::new(&[(
        "food.csv",
        "Italian,English,page\nmela,apple,18\npane,bread,19\n",
    )]);
    let told = folder
        .run("generate food.csv -o puzzle.txt --seed 1", 0)
        .err;
    assert!(told.contains("`Italian,English,page` is skipped"), "{told}");
    assert_eq!(
        words(&folder.json("solve puzzle.txt food.csv", 0)),
        ["mela", "pane"]
    );
    let sheet = folder.run("print puzzle.txt food.csv -o - --no-key", 0);
    assert!(
        sheet.out.contains("2. bread") && !sheet.out.contains("19"),
        "{sheet:?}"
    );
    assert!(sheet.err.contains("skipped-line"), "{sheet:?}");
}

#[test]
fn no_grid_changes_how_its_list_is_read() {
    // Filler of these letters often spells the hints.
    let folder = Folder::new(&[("words.txt", "# filler: antants\nants\ttan\ntints\tnat\n")]);
    for seed in 0..12 {
        folder.run(
            &format!("generate words.txt -o puzzle.txt --force --size 5 --seed {seed}"),
            0,
        );
        assert_eq!(words(&folder.json("solve", 0)), ["ants", "tints"], "{seed}");
    }
}

#[test]
fn every_command_takes_a_file_for_the_same_kind() {
    let two = "C A T\nD O G\nCAT DOG\n\nH E N\nO W L\nHEN OWL\n";
    let one = "CATX\nDOGY\nQRSZ\n\nCAT\nDOG\n";
    let folder = Folder::new(&[
        ("two", two),
        ("one", one),
        ("list", "cat\ndog\nhen\n\nhorse\nzebra\n"),
    ]);
    for command in ["check two", "solve two", "generate two", "print two -o -"] {
        let run = folder.run(command, 1);
        assert_eq!(
            (run.out + &run.err).matches("several puzzles").count(),
            1,
            "{command}"
        );
    }
    assert_eq!(words(&folder.json("generate one", 0)), ["CAT", "DOG"]);
    assert_eq!(words(&folder.json("generate list", 0)).len(), 5);
    assert_eq!(folder.json("check list", 0), json!([]));
}

#[test]
fn with_nobody_to_ask_a_job_warns_and_changes_no_file() {
    let folder = Folder::new(&[("words.txt", COLD)]);
    let run = folder.run_with("generate words.txt", "2\n");
    assert!(
        run.status == 0 && run.err.contains("warning[assumed-hints]"),
        "{run:?}"
    );
    let mut client = Client::new(&folder);
    client.open("words.txt", "", COLD);
    assert_eq!(words(&generate(&mut client, "words.txt")), ["polar", "sea"]);
    client.wait(|client| json!(client.heard).to_string().contains("may be a phrase"));
    assert_eq!(folder.read("words.txt"), COLD);
}

/// `script`, from util-linux, gives the command a terminal.
#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_a_job_asks_and_writes_the_answer_down() {
    let folder = Folder::new(&[("words.txt", COLD), ("typed", "9\n2\n")]);
    let command = format!(
        "'{}' generate words.txt -o puzzle.txt",
        crate::support::BINARY
    );
    let output = std::process::Command::new("script")
        .args(["-qec", &command, "/dev/null"])
        .stdin(std::fs::File::open(folder.path("typed")).unwrap())
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    let shown = String::from_utf8_lossy(&output.stdout);
    assert!(
        shown.contains("2. Read as words or phrases: polar bear, sea lion"),
        "{shown}"
    );
    assert_eq!(folder.read("words.txt"), format!("# list: phrases\n{COLD}"));
    assert_eq!(words(&folder.json("solve", 0)), ["polar bear", "sea lion"]);
}

fn generate(client: &mut Client, name: &str) -> Value {
    let command = json!({ "command": "puzzle-ls.generate", "arguments": [client.uri(name)] });
    client.request("workspace/executeCommand", command)
}

fn asking_client(folder: &Folder) -> Client {
    let capabilities = json!({
        "workspace": { "applyEdit": true },
        "window": { "showMessage": {} },
        "textDocument": { "publishDiagnostics": { "tagSupport": { "valueSet": [1] } } },
    });
    Client::start(folder.command("--stdio"), folder, capabilities)
}

#[test]
fn in_an_editor_a_job_asks_and_stops_if_it_gets_no_answer() {
    let folder = Folder::new(&[("words.txt", COLD), ("puzzle.txt", "")]);
    let mut client = asking_client(&folder);
    client.open("puzzle.txt", "", "");
    assert_eq!(generate(&mut client, "puzzle.txt"), Value::Null);
    assert_eq!(folder.read("words.txt"), COLD);
    client.choice = Some(1);
    assert_eq!(
        words(&generate(&mut client, "puzzle.txt")),
        ["polar bear", "sea lion"]
    );
    assert_eq!(folder.read("words.txt"), format!("# list: phrases\n{COLD}"));
}

#[test]
fn an_editor_shows_the_reading_and_greys_skipped_lines() {
    let folder = Folder::new(&[]);
    let mut client = asking_client(&folder);
    client.open(
        "puzzle.txt",
        "",
        "2 4\nROPE\nTENT\n\nword,hint\nrope,a line\n",
    );
    client.wait(|client| client.diagnostics("puzzle.txt").is_some());
    let skipped = &client.diagnostics("puzzle.txt").unwrap()[0];
    assert_eq!(
        (&skipped["code"], &skipped["tags"]),
        (&json!("skipped-line"), &json!([1]))
    );
    let lenses = client.ask("codeLens", "puzzle.txt", json!({}));
    let lens = &lenses[0];
    assert_eq!(lens["range"]["start"]["line"], 4);
    assert_eq!(
        lens["command"]["title"],
        "Read as a table (word, hint) with a header. Change…"
    );
}

#[test]
fn an_editor_hears_of_a_guessed_encoding_however_it_opened_the_file() {
    let folder = Folder::new(&[]);
    folder.write(
        "words.txt",
        b"\xea\xee\xf8\xea\xe0\n\xf1\xee\xe1\xe0\xea\xe0\n",
    );
    for (shown, code, severity) in [
        ("кошка\nсобака\n", "guessed-encoding", 3),
        ("êîøêà\nñîáàêà\n", "guessed-encoding", 2),
        ("\u{fffd}\u{fffd}\n\u{fffd}\u{fffd}\n", "unreadable-file", 1),
    ] {
        let mut client = Client::new(&folder);
        client.open("words.txt", "", shown);
        client.wait(|client| client.diagnostics("words.txt").is_some());
        let found = client.diagnostics("words.txt").unwrap().as_array().unwrap();
        assert_eq!(
            (found.len(), &found[0]["code"], &found[0]["severity"]),
            (1, &json!(code), &json!(severity))
        );
        assert!(
            found[0]["message"].as_str().unwrap().contains("`кошка`"),
            "{found:?}"
        );
    }
    let mut client = Client::new(&folder);
    client.open("words.txt", "", "êîøêà\nñîáàêà\n");
    client.wait(|client| {
        client
            .codes("words.txt")
            .is_some_and(|codes| codes.len() == 1)
    });
    folder.write("words.txt", "êîøêà\nñîáàêà\n");
    client.notify(
        "textDocument/didSave",
        json!({ "textDocument": { "uri": client.uri("words.txt") } }),
    );
    client.wait(|client| client.diagnostics("words.txt") == Some(&json!([])));
}

#[test]
fn a_long_list_is_no_puzzle_though_some_neighbours_have_one_length() {
    let mut random = Pcg64Mcg::seed_from_u64(2);
    let mut below = |limit: u64| (random.next_u64() % limit) as u8;
    let mut word = || -> String {
        (0..5 + below(4))
            .map(|_| char::from(b'A' + below(26)))
            .collect()
    };
    let words: Vec<String> = (0..1500).map(|_| word()).collect();
    let groups: Vec<String> = words.chunks(10).map(|group| group.join("\n")).collect();
    for text in [words.join("\n"), groups.join("\n\n")] {
        let folder = Folder::new(&[("vocabulary.txt", &text)]);
        let generated = folder.json("generate vocabulary.txt --size 200 --seed 1 --time 600", 0);
        assert_eq!(generated["words"].as_array().unwrap().len(), 1500);
    }
}

#[test]
fn a_name_that_gives_the_wrong_kind_is_told_how_to_overrule_it() {
    for grid in ["2 4\nROPE\nTENT", "XEPORQ\nJQZXVK\nZTENTX"] {
        let folder = Folder::new(&[("hidden-words.txt", &format!("{grid}\n\nrope\ntent\n"))]);
        for command in ["print", "book"] {
            let command = format!("{command} hidden-words.txt -o -");
            let refusal = folder.run(&command, 1).err;
            assert!(refusal.contains("add `--as puzzle`"), "{refusal}");
            folder.run(&format!("{command} --as puzzle"), 0);
        }
    }
    let folder = Folder::new(&[("words.txt", "cats\ndogs\nemus\n\ncat\ndog\nemu\n")]);
    folder.run("print words.txt -o -", 0);
}
