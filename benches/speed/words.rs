use std::collections::BTreeMap;
use std::process::Command;

use crate::baseline::{self, in_turns, show};
use crate::support::{BINARY, Folder, data};
use crate::{measure, milliseconds, random_puzzle};

pub fn solve() {
    let (rows, words) = random_puzzle(1000, 10_000);
    let mut lines: BTreeMap<(usize, usize), String> = BTreeMap::new();
    for (row, text) in rows.iter().enumerate() {
        for (column, letter) in text.chars().enumerate() {
            [row, column, row + column, 1000 + row - column]
                .into_iter()
                .enumerate()
                .for_each(|line| lines.entry(line).or_default().push(letter));
        }
    }
    let straight: String = lines
        .values()
        .map(|line| format!("{line}\n{}\n", line.chars().rev().collect::<String>()))
        .collect();
    let folder = Folder::new(&[
        ("puzzle.txt", &rows.join("\n")),
        ("words.txt", &words.join("\n")),
        ("straight", &straight),
    ]);
    let grep = || {
        Command::new("grep")
            .args(["-obFf", "words.txt", "straight"])
            .env("LC_ALL", "C")
            .current_dir(folder.path(""))
            .output()
            .unwrap()
    };
    let (peer, ours) = (
        measure(7, |_| assert!(grep().status.success())).median,
        measure(31, |_| folder.run("solve", 0)).median,
    );
    println!(
        "  1000x1000, 10,000 words: {ours:.0} ms; grep -F {peer:.0} ms, {:.1} times as long",
        peer / ours
    );
    beside_baseline(1000, 10_000, 31);
    beside_baseline(4000, 500_000, 3);
    for side in [400, 1265, 4000] {
        let words: String = (2..=200).map(|length| "a".repeat(length) + "\n").collect();
        let folder = Folder::new(&[
            (
                "puzzle.txt",
                &format!("{}\n", "a".repeat(side)).repeat(side),
            ),
            ("words.txt", &words),
        ]);
        println!(
            "  {side}x{side} of one letter, 199 words of it: {:.0} ms",
            measure(3, |_| folder.run("solve", 0)).median
        );
    }
}

fn beside_baseline(side: usize, count: usize, runs: usize) {
    let (rows, words) = random_puzzle(side, count);
    let folder = Folder::new(&[
        ("puzzle.txt", &rows.join("\n")),
        ("words.txt", &words.join("\n")),
    ]);
    let programs = [BINARY.into(), baseline::program()];
    let solve = |which: usize| {
        let mut command = Command::new(&programs[which]);
        command.arg("solve").current_dir(folder.path(""));
        milliseconds(|| assert!(command.output().unwrap().status.success()))
    };
    show(
        &format!("{side}x{side}, {count} words"),
        in_turns(runs, solve),
    );
}

pub fn generate() {
    let [hundred, thousands] = [100, 5000].map(|count| random_puzzle(1000, count).1.join("\n"));
    let (alps, states) = (
        data("examples/alps/words.txt"),
        data("benches/data/states.words.txt"),
    );
    let folder = Folder::new(&[
        ("alps", &alps),
        ("states", &states),
        ("100", &hundred),
        ("5000", &thousands),
    ]);
    for (list, size, seeds) in [
        ("alps", "auto", 50),
        ("alps", "14x15", 50),
        ("alps", "14 --search dense --time 60", 20),
        ("states", "20", 50),
        ("states", "19", 50),
        ("100", "40", 50),
        ("5000", "200", 3),
    ] {
        let times = measure(seeds, |seed| {
            folder.run(&format!("generate {list} --size {size} --seed {seed}"), 0)
        });
        println!(
            "  {list} in {size}, {seeds} seeds: median {:.0} ms, worst {:.0} ms",
            times.median, times.worst
        );
    }
}
