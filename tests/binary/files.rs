use crate::support::Folder;
use crate::{PUZZLE, WORDS, small};

#[test]
fn a_file_that_is_missing_empty_binary_or_huge_is_named() {
    let folder = small();
    assert!(
        folder
            .run("solve gone.txt", 2)
            .err
            .contains("cannot open gone.txt")
    );
    for (bytes, cause) in [
        (Vec::new(), "has no grid"),
        (b"PK\x03\x04\0\0".to_vec(), "unreadable-file"),
        (vec![b'a'; 33 << 20], "too-large"),
    ] {
        folder.write("puzzle.txt", bytes);
        let message = folder.run("solve", 1).err;
        assert!(
            message.contains("puzzle.txt") && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn each_limit_is_reported() {
    for (name, text) in [
        ("puzzle.txt", format!("{}\n", "a".repeat(4001)).repeat(2)),
        ("puzzle.txt", "ab\n".repeat(4001)),
        ("words.txt", "ab\n".repeat(500_001)),
        ("words.txt", "a".repeat(201)),
        ("tiles.txt", "RPRP x4000000000".into()),
        ("tiles.txt", "RPRP ".repeat(10_001)),
        ("board.txt", "PRPR ".repeat(10_001)),
    ] {
        let found = Folder::new(&[(name, &text)]).json("check", 1);
        assert_eq!(
            (found[0]["code"].as_str(), found.as_array().unwrap().len()),
            (Some("too-large"), 1),
            "{name}"
        );
    }
}

#[test]
fn kinds_come_from_the_flag_the_name_the_position_or_the_content() {
    let folder = Folder::new(&[
        ("a", PUZZLE),
        ("b", WORDS),
        ("c", "PRPR RPRP\n"),
        ("words.txt", PUZZLE),
    ]);
    assert_eq!(folder.json("solve a b", 0)["total"], 73);
    assert_eq!(folder.json("check c", 1)[0]["code"], "edge-mismatch");
    assert_eq!(folder.json("check c --as tiles", 0), serde_json::json!([]));
    folder.run("solve words.txt b", 2);
    assert_eq!(folder.json("solve words.txt b --as puzzle", 0)["total"], 73);
}

#[test]
fn fixing_and_formatting_keep_the_encoding_and_the_line_ends() {
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    let folder = Folder::new(&[]);
    folder.write("words.txt", b"9\rfor\xeat 10 1\rcaf\xe9 2 1\r");
    folder.write(
        "board.txt",
        utf16("\u{feff}# é\r\nPCPC   PRRC\r\nscore 1\r\n"),
    );
    assert!(folder.run("check --fix", 0).out.contains("windows-1252"));
    assert!(
        folder
            .run("fmt --check", 1)
            .out
            .contains("board.txt would be")
    );
    folder.run("fmt", 0);
    folder.run("fmt --check", 0);
    assert_eq!(
        std::fs::read(folder.path("words.txt")).unwrap(),
        b"2\rfor\xeat 10 1\rcaf\xe9   2 1\r"
    );
    assert_eq!(
        std::fs::read(folder.path("board.txt")).unwrap(),
        utf16("\u{feff}# é\r\nPCPC  PRRC\r\nscore 6\r\n")
    );
    assert_eq!(
        folder.run_with("fmt - --as board", ". RPRP\n").out,
        ".     RPRP\n"
    );
}

#[test]
fn nothing_that_a_user_wrote_is_overwritten() {
    let folder = small();
    folder.write("notes.txt", "buy milk\n");
    for arguments in [
        "generate words.txt -o puzzle.txt",
        "generate words.txt -o words.txt --force",
        "generate words.txt -o notes.txt --force",
        "print puzzle.txt -o words.txt",
        "print puzzle.txt -o notes.txt",
    ] {
        folder.run(arguments, 2);
    }
    assert_eq!(
        [
            folder.read("puzzle.txt"),
            folder.read("words.txt"),
            folder.read("notes.txt")
        ],
        [PUZZLE, WORDS, "buy milk\n"]
    );
}

#[test]
fn a_users_text_cannot_steer_the_terminal() {
    let run =
        Folder::new(&[("words.txt", "cat\nd\u{1b}[2Jog\u{202e}\n")]).run("check --color always", 1);
    assert!(
        !run.out.contains("\u{1b}[2J") && !run.out.contains('\u{202e}'),
        "{run:?}"
    );
}

#[test]
fn a_gitignore_above_the_repository_or_the_folder_hides_nothing() {
    let folder = Folder::new(&[
        (".gitignore", "*\n"),
        (".ignore", "*\n"),
        ("plain/tiles.txt", "RPXP\n"),
        ("repo/.git/HEAD", ""),
        ("repo/.gitignore", "build/\n"),
        ("repo/a/tiles.txt", "RPXP\n"),
        ("repo/a/build/tiles.txt", "RPXP\n"),
    ]);
    for name in ["plain", "repo", "repo/a"] {
        let found = folder.json(&format!("check {name}"), 1);
        assert_eq!(found.as_array().unwrap().len(), 1, "{name}");
    }
}

#[test]
fn a_board_that_cannot_be_saved_is_shown_without_its_escape_sequences() {
    let folder = Folder::new(&[
        ("tiles.txt", "RPRP x2\n"),
        ("board.txt", "# \u{1b}]0;title\u{7}\nRPRP\n"),
    ]);
    let mut permissions = folder.path("board.txt").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("board.txt"), permissions).unwrap();
    let shown = folder
        .run("arrange tiles.txt board.txt --color always", 2)
        .err;
    assert!(
        shown.contains("title") && shown.contains("\nRPRP\nRPRP\n"),
        "{shown}"
    );
    assert!(!shown.contains("\u{1b}]"), "{shown}");
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let folder = small();
    let mut child = folder.command("solve - words.txt").spawn().unwrap();
    drop(child.stdout.take());
    std::io::Write::write_all(&mut child.stdin.take().unwrap(), PUZZLE.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[cfg(target_os = "linux")]
mod linux {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use super::*;
    use crate::support::BINARY;

    #[test]
    fn a_replaced_file_keeps_its_permissions_and_its_link() {
        let folder = Folder::new(&[("real/list", "9\ncat\n")]);
        let set_mode = |mode| {
            std::fs::set_permissions(folder.path("real/list"), PermissionsExt::from_mode(mode))
                .unwrap()
        };
        symlink("real/list", folder.path("words.txt")).unwrap();
        set_mode(0o440);
        assert!(folder.run("check --fix", 2).err.contains("read-only"));
        set_mode(0o640);
        folder.run("check --fix", 0);
        assert!(folder.path("words.txt").is_symlink() && folder.read("real/list") == "1\ncat\n");
        assert_eq!(
            folder
                .path("real/list")
                .metadata()
                .unwrap()
                .permissions()
                .mode()
                & 0o777,
            0o640
        );
    }

    #[test]
    fn a_write_that_fails_loses_nothing() {
        let folder = small();
        let script = r#"trap '' XFSZ; ulimit -f 0; "$0" generate words.txt -o puzzle.txt --force; "$0" solve >/dev/full"#;
        let output = Command::new("sh")
            .args(["-c", script, BINARY])
            .current_dir(folder.path(""))
            .output()
            .unwrap();
        let messages = String::from_utf8_lossy(&output.stderr);
        assert!(
            messages.contains("cannot write puzzle.txt")
                && messages.contains("cannot write the result"),
            "{messages}"
        );
        assert_eq!(
            (
                folder.read("puzzle.txt").as_str(),
                folder.path("").read_dir().unwrap().count()
            ),
            (PUZZLE, 2)
        );
    }

    #[test]
    fn a_folder_is_checked_without_what_git_ignores_and_without_looping() {
        let folder = Folder::new(&[
            (".gitignore", "build/\n"),
            ("build/tiles.txt", "bad\n"),
            ("a/b/tiles.txt", "bad\n"),
            ("keyboard.txt", "bad\n"),
        ]);
        symlink("..", folder.path("a/b/up")).unwrap();
        let found = folder.json("check", 1);
        assert_eq!(
            (found.as_array().unwrap().len(), found[0]["path"].as_str()),
            (1, Some("a/b/tiles.txt"))
        );
    }
}

#[test]
fn a_guessed_encoding_is_reported_with_its_first_word() {
    let folder = Folder::new(&[]);
    let only_message = |arguments: &str, status| {
        let found = folder.json(arguments, status);
        assert_eq!(found.as_array().unwrap().len(), 1, "{found}");
        format!("{} {}", found[0]["code"], found[0]["message"])
    };
    let polish = b"kot\r\n\xbf\xf3\xb3w\r\n\xb3\xf3d\x9f\r\n";
    folder.write("words.txt", polish);
    assert!(only_message("check", 1).contains("unreadable-file"));
    assert!(only_message("check --language pl", 0).contains("windows-1250, which gives `żółw`"));
    let named = folder.json("check --encoding x-cp1250", 0);
    assert_eq!(named, serde_json::json!([]));
    folder.run("generate words.txt -o grid.txt --encoding windows-1250", 0);
    let sheet = folder.run("print grid.txt words.txt -o - --encoding windows-1250", 0);
    assert!(sheet.out.contains('Ż') && sheet.out.contains("łódź"));
    folder.write("words.txt", [b"zwierz\xeata\r\n", &polish[..]].concat());
    assert!(only_message("check", 1).contains("unreadable-file"));
    folder.write("words.txt", [b"# language: pl\r\n", &polish[..]].concat());
    assert!(only_message("check", 0).contains("guessed-encoding"));
    assert!(folder.run("generate words.txt", 0).err.contains("`żółw`"));
}

#[test]
fn a_file_of_another_sort_gets_one_message_that_names_it() {
    for (name, text, sort) in [
        ("tiles.txt", "3_0 7_1 2_2\n", "a table of numbers"),
        ("tiles.txt", "2 0 3 1 4 0 2\n", "a table of numbers"),
        ("board.txt", "3_0 7_1\n1_3 0_0\n", "a table of numbers"),
        (
            "board.txt",
            "Dear parents, we meet on Friday.\n",
            "other text",
        ),
        (
            "board.txt",
            "0 0 CRFR 0\n1 0 FRFR 0\n0 1 FFCF 0\n-1 0 FRRF 0\n",
            "a table of numbers",
        ),
        (
            "tiles.csv",
            "id,north,east\n1,city,road\n2,city,field\n",
            "each tile as",
        ),
        ("tiles.txt", "[\"RPRP\", \"CCCCS\"]\n", "JSON"),
        (
            "words.txt",
            "PK\x03\x04\0\0[Content_Types].xml",
            "a workbook",
        ),
    ] {
        let found = Folder::new(&[(name, text)]).json(&format!("check {name}"), 1);
        assert_eq!(found.as_array().unwrap().len(), 1, "{found}");
        assert_eq!(found[0]["code"], "unknown-layout");
        assert!(
            found[0]["message"].as_str().unwrap().contains(sort),
            "{found}"
        );
    }
}

#[test]
fn check_writes_one_line_for_quickfix_lists_and_for_github() {
    let folder = Folder::new(&[("50%,b.puzzle.txt", "2 4\nROPE\nTÉ%T\n")]);
    let expected = "expected a letter, a digit, `.` for an open cell or `*` for a hole";
    assert_eq!(
        folder.run("check --output-format concise", 1).out,
        format!("50%,b.puzzle.txt:3:3: error[bad-cell] `%` is not a cell; {expected}\n")
    );
    assert_eq!(
        folder.run("check --output-format github", 1).out,
        format!(
            "::error title=puzzle-ls (bad-cell),file=50%25%2Cb.puzzle.txt,line=3,col=3,endLine=3,endColumn=4::\
             50%25,b.puzzle.txt:3:3: error[bad-cell] `%25` is not a cell; {expected}\n"
        )
    );
    assert_eq!(
        folder.run("check --output-format json", 1).out,
        folder.run("check --json", 1).out
    );
}
