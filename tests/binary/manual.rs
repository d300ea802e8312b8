//! The examples in the manual are run, in a POSIX shell.
//!
//! A block after a line such as `` `words.txt` `` is saved under that name. In a `console` block, each `$` line is
//! run and must print the lines below it, of which `…` stands for any. It must succeed, unless `$ echo $?` follows
//! and shows its status.

use std::path::Path;
use std::process::Command;

use crate::support::{BINARY, Folder, data};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

struct Example<'a> {
    command: &'a str,
    output: &'a str,
    status: i32,
}

#[test]
fn the_manuals_examples_do_what_it_says() {
    let mut commands = 0;
    for page in pages() {
        let (folder, text) = (Folder::new(&[]), data(&page));
        let mut copy = Command::new("cp");
        copy.arg("-R").arg(Path::new(ROOT).join("examples"));
        assert!(copy.arg(folder.path("")).status().unwrap().success());
        let parts: Vec<&str> = text.split("```").collect();
        for pair in parts.chunks_exact(2) {
            let (language, block) = pair[1].split_once('\n').unwrap();
            let line_above = pair[0].lines().last().unwrap_or_default();
            if let Some(name) = line_above
                .strip_prefix('`')
                .and_then(|rest| rest.strip_suffix('`'))
            {
                folder.write(name, block);
            }
            if language == "console" {
                for example in examples(block) {
                    check(&example, &folder, &page);
                    commands += 1;
                }
            }
        }
    }
    assert!(commands >= 10, "only {commands} examples were found");
}

fn pages() -> Vec<String> {
    let mut pages = vec!["README.md".to_string()];
    for entry in Path::new(ROOT).join("docs").read_dir().unwrap() {
        pages.push(format!("docs/{}", entry.unwrap().file_name().display()));
    }
    pages.retain(|page| page.ends_with(".md"));
    pages
}

fn examples(block: &str) -> Vec<Example<'_>> {
    let mut all: Vec<Example> = Vec::new();
    for part in block.strip_prefix("$ ").unwrap().split("\n$ ") {
        match part.split_once('\n').unwrap_or((part, "")) {
            ("echo $?", status) => all.last_mut().unwrap().status = status.trim().parse().unwrap(),
            (command, output) => all.push(Example {
                command,
                output,
                status: 0,
            }),
        }
    }
    all
}

fn check(example: &Example, folder: &Folder, page: &str) {
    let programs = Path::new(BINARY).parent().unwrap().display();
    let run = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {}", example.command)])
        .env(
            "PATH",
            format!("{programs}:{}", std::env::var("PATH").unwrap()),
        )
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&run.stdout);
    let context = format!("{page}: {}\n{printed}", example.command);
    let mut rest = printed.as_ref();
    for part in example.output.split('…').map(str::trim) {
        let found = rest.split_once(part);
        rest = found.unwrap_or_else(|| panic!("{context}\nlacks {part}")).1;
    }
    assert_eq!(run.status.code(), Some(example.status), "{context}");
}
