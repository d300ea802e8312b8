//! The examples in the manual and in `--help` are run.

use std::path::Path;
use std::process::Command;

use crate::support::{BINARY, Folder, data};

/// A block after a line such as `` `words.txt` `` is saved under that name. In a `console` block, each `$` line
/// is run and must print the lines below it, of which `…` stands for any.
#[cfg(unix)]
#[test]
fn the_manuals_examples_do_what_it_says() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = root
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|entry| format!("docs/{}", entry.unwrap().file_name().to_string_lossy()));
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut commands = 0;
    for page in pages
        .filter(|page| page.ends_with(".md"))
        .chain(["README.md".into()])
    {
        let (folder, text) = (Folder::new(&[]), data(&page));
        assert!(
            Command::new("cp")
                .arg("-R")
                .arg(root.join("examples"))
                .arg(folder.path(""))
                .status()
                .unwrap()
                .success()
        );
        let parts: Vec<&str> = text.split("```").collect();
        for pair in parts.chunks_exact(2) {
            let (language, block) = pair[1].split_once('\n').unwrap();
            if let Some(name) = pair[0]
                .lines()
                .last()
                .and_then(|line| line.strip_prefix('`')?.strip_suffix('`'))
            {
                folder.write(name, block);
            }
            for example in format!("\n{block}")
                .split("\n$ ")
                .skip(1)
                .filter(|_| language == "console")
            {
                let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
                let output = Command::new("sh")
                    .args(["-c", &format!("exec 2>&1; {command}")])
                    .env("PATH", &path)
                    .current_dir(folder.path(""))
                    .output()
                    .unwrap();
                let printed = String::from_utf8_lossy(&output.stdout);
                let mut rest = printed.as_ref();
                for part in expected.split('…').map(str::trim) {
                    rest = rest
                        .split_once(part)
                        .unwrap_or_else(|| {
                            panic!("{page}: {command}\nexpected {part}\nin {printed}")
                        })
                        .1;
                }
                assert!(
                    output.status.success()
                        || expected.contains("error")
                        || expected.contains("invalid"),
                    "{page}: {command}\n{printed}"
                );
                commands += 1;
            }
        }
    }
    assert!(commands >= 10, "only {commands} examples were found");
}

#[test]
fn each_command_has_an_example_in_its_help() {
    let folder = Folder::new(&[]);
    let help = folder.run("--help", 0).out;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
        .collect();
    assert_eq!(
        commands.len(),
        11 + usize::from(cfg!(feature = "interactive"))
    );
    for command in commands {
        assert!(
            folder
                .run(&format!("{command} --help"), 0)
                .out
                .contains(&format!("\n  puzzle-ls {command}")),
            "{command}"
        );
    }
    assert!(
        folder
            .run("completions bash", 0)
            .out
            .contains("--on-failure")
    );
    assert!(folder.run("explain nested-word", 0).out.contains("KANSAS"));
    assert!(folder.run("explain nested", 2).err.contains("did you mean"));
}
