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
