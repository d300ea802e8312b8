//! What the command line says of itself.

use crate::support::Folder;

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
        14 + usize::from(cfg!(feature = "interactive"))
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

#[test]
fn the_log_goes_to_standard_error_at_the_level_that_is_set() {
    let folder = crate::small();
    let logged = |level: &str| {
        let run = folder
            .command("check .")
            .env("PUZZLE_LS_LOG", level)
            .output()
            .unwrap();
        assert!(run.status.success() && run.stdout.is_empty());
        String::from_utf8(run.stderr).unwrap()
    };
    assert!(logged("debug").contains("reading from disk"));
    assert!(logged("").starts_with("Checked 2 files"));
    assert!(logged("loud").contains("expected off, error"));
}
