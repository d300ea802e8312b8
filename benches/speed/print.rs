//! Worksheets beside an earlier build's, and a thick booklet beside a thin one.

use std::process::Command;

use crate::baseline::{self, in_turns, show};
use crate::milliseconds;
use crate::support::{BINARY, Folder, data};

pub fn versions() {
    let programs = [BINARY.into(), baseline::program()];
    let outputs = ["ours.pdf", "baseline.pdf"];
    let folder = Folder::new(&[("words.txt", &data("examples/alps/words.txt"))]);
    folder.run("generate words.txt -o puzzle.txt --seed 1", 0);
    for versions in ["1", "30"] {
        let print = |which: usize| {
            let mut command = Command::new(&programs[which]);
            command.args([
                "print",
                "puzzle.txt",
                "--versions",
                versions,
                "-o",
                outputs[which],
            ]);
            command.current_dir(folder.path(""));
            milliseconds(|| assert!(command.output().unwrap().status.success()))
        };
        let times = in_turns(15, print);
        let size = kilobytes(&folder, outputs[0]);
        show(
            &format!("alps words, {versions} with keys, {size} kB"),
            times,
        );
    }
}

pub fn book() {
    let counts = [100, 10];
    let folders = counts.map(lessons);
    let bind = |which: usize| milliseconds(|| folders[which].run("book lessons -o book.pdf", 0));
    let times @ [thick, thin] = in_turns(9, bind);
    for ((count, folder), time) in counts.iter().zip(&folders).zip(times) {
        let size = kilobytes(folder, "book.pdf");
        print!("  {count} lessons: {time:.0} ms, {size} kB");
        #[cfg(target_os = "linux")]
        print!(", at most {} MB of memory", peak_megabytes(folder));
        println!();
    }
    println!(
        "  Ten times the lessons take {:.1} times as long",
        thick / thin
    );
}

/// Lists with no grid, each of twenty states with hints.
fn lessons(count: usize) -> Folder {
    let (folder, states) = (Folder::new(&[]), data("benches/data/states.words.txt"));
    for lesson in 1..=count {
        let mut text = format!("# title: States, week {lesson}\n# seed: {lesson}\n");
        for (index, state) in states.lines().cycle().skip(lesson).take(20).enumerate() {
            text += &format!("{state}: stop {index} on our journey of week {lesson}\n");
        }
        folder.write(&format!("lessons/week-{lesson}.words.txt"), text);
    }
    folder
}

/// Of a server that makes the booklet, since it can still be asked afterwards.
#[cfg(target_os = "linux")]
fn peak_megabytes(folder: &Folder) -> usize {
    use serde_json::json;

    let mut client = crate::support::Client::new(folder);
    let arguments = json!([client.uri("lessons"), { "quiet": true }]);
    let params = json!({ "command": "puzzle-ls.book", "arguments": arguments });
    assert!(client.request("workspace/executeCommand", params)["path"].is_string());
    client.memory("VmHWM") / 1024
}

fn kilobytes(folder: &Folder, name: &str) -> u64 {
    folder.path(name).metadata().unwrap().len() / 1000
}
