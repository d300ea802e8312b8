//! What ten times the input costs. The baseline of each job is the same job at the smaller size.

use serde_json::json;

use crate::editor::Slip;
use crate::support::{Client, Folder, data, range};
use crate::{Times, measure, random_puzzle};

/// A label, the smaller size, and the milliseconds that the job takes at a size.
type Job = (&'static str, usize, fn(usize) -> f64);

const JOBS: [Job; 10] = [
    ("`check` on a folder of N pairs", 200, |n| {
        command(&pairs(n), "check")
    }),
    ("`fmt` on a folder of N pairs", 200, |n| {
        command(&pairs(n), "fmt --check")
    }),
    ("`score` on a folder of N boards of 30 tiles", 100, |n| {
        command(&boards(n), "score .")
    }),
    ("`fmt` on a one-line list of N words", 20_000, |n| {
        command(&one_line(n), "fmt --check words.txt")
    }),
    ("Hints in a one-line list of N words", 2000, one_line_hints),
    (
        "A keystroke in a list that N puzzles share",
        100,
        shared_list,
    ),
    ("A keystroke in a pair with N words", 10_000, long_list),
    (
        "The text of a sparse board of N rows and columns",
        200,
        sparse_board,
    ),
    ("The worksheet preview with N versions", 50, |n| {
        preview(44, n)
    }),
    ("The worksheet preview with N words", 200, |n| preview(n, 1)),
];

pub fn growth() {
    for (label, size, time) in JOBS {
        let (small, large) = (time(size), time(10 * size));
        println!(
            "  {label:50} N = {size:<6} {small:8.2} ms; ten times {large:8.2} ms; {:.1} times",
            large / small
        );
    }
    #[cfg(target_os = "linux")]
    for words in [10_000, 100_000] {
        let [opened, typed] = typing_memory(words);
        println!(
            "  Peak memory with {words} words: {opened} MB when opened, {typed} MB after 50 quick keys"
        );
    }
}

fn command(folder: &Folder, arguments: &str) -> f64 {
    measure(5, |_| folder.run(arguments, 0)).median
}

fn pairs(count: usize) -> Folder {
    let folder = Folder::new(&[]);
    for number in 0..count {
        folder.write(&format!("{number}.puzzle.txt"), "2 3\nCAT\nDOG\n");
        folder.write(&format!("{number}.words.txt"), "cat\ndog\n");
    }
    folder
}

fn boards(count: usize) -> Folder {
    let folder = Folder::new(&[("tiles.txt", &data("benches/data/course30-1.tiles.txt"))]);
    let board = folder.run("arrange tiles.txt - --time 0.2", 0).out;
    for number in 0..count {
        folder.write(&format!("{number}.board.txt"), &board);
    }
    folder
}

/// A grid of five cells for each word and at least 100 x 100, and the words with this between them.
fn pair(count: usize, separator: &str) -> Folder {
    let (rows, words) = random_puzzle((count * 5).isqrt().max(100), count);
    Folder::new(&[
        ("puzzle.txt", &rows.join("\n")),
        ("words.txt", &words.join(separator)),
    ])
}

fn one_line(count: usize) -> Folder {
    pair(count, ", ")
}

fn open(folder: &Folder, name: &str) -> Client {
    let mut client = Client::new(folder);
    client.open(name, "", &folder.read(name));
    client.wait(|client| client.codes(name).is_some());
    client
}

fn one_line_hints(count: usize) -> f64 {
    let folder = one_line(count);
    let mut client = open(&folder, "words.txt");
    let params = json!({ "range": range(0, 0, 1) });
    measure(5, |_| client.ask("inlayHint", "words.txt", params.clone())).median
}

fn keystroke(folder: &Folder) -> f64 {
    let (mut client, words) = (open(folder, "words.txt"), folder.read("words.txt"));
    let first = words.lines().next().unwrap();
    let slip = Slip::new(folder, "words.txt", "words.txt", [first, "Q%Z"]);
    Times::of((0..9).map(|_| slip.time(&mut client)).collect()).median
}

fn shared_list(puzzles: usize) -> f64 {
    let folder = Folder::new(&[("words.txt", "cat\ndog\n")]);
    for number in 0..puzzles {
        folder.write(&format!("{number}.puzzle.txt"), "2 3\nCAT\nDOG\n");
    }
    keystroke(&folder)
}

fn long_list(count: usize) -> f64 {
    keystroke(&pair(count, "\n"))
}

/// Tiles down the left and along the top, around an empty square.
fn sparse_board(side: usize) -> f64 {
    let board = format!("{}\n{}", "PPPPT ".repeat(side), "PPPPT\n".repeat(side - 1));
    command(
        &Folder::new(&[("board.txt", &board)]),
        "print board.txt -o -",
    )
}

fn preview(words: usize, versions: usize) -> f64 {
    let folder = pair(words, "\n");
    folder.write(
        "words.txt",
        format!("# versions: {versions}\n{}", folder.read("words.txt")),
    );
    let mut client = open(&folder, "puzzle.txt");
    let draw = |_| {
        let picture = client.ask(
            "puzzle-ls/preview",
            "puzzle.txt",
            json!({ "worksheet": true }),
        );
        assert!(picture["svg"].is_string(), "{picture}");
    };
    measure(5, draw).median
}

/// Each key brings a request for hints, which the next key cancels, as in an editor.
#[cfg(target_os = "linux")]
fn typing_memory(count: usize) -> [usize; 2] {
    let folder = pair(count, "\n");
    let mut client = open(&folder, "words.txt");
    let opened = client.memory("VmHWM");
    let shown = range(0, 0, 1);
    let params = json!({ "textDocument": { "uri": client.uri("words.txt") }, "range": shown });
    for _ in 0..50 {
        client.change("words.txt", range(0, 0, 0), "Q");
        let id = client.begin("textDocument/inlayHint", params.clone());
        std::thread::sleep(std::time::Duration::from_millis(10));
        client.notify("$/cancelRequest", json!({ "id": id }));
    }
    client.request("textDocument/inlayHint", params);
    [opened, client.memory("VmHWM")].map(|kilobytes| kilobytes / 1024)
}
