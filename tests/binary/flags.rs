//! How long a flag lasts, and what is said of one that does nothing.

use crate::support::Folder;

#[test]
fn save_writes_the_flags_as_settings() {
    let folder = Folder::new(&[
        (
            "week/words.txt",
            "# Mine\r\n# level: all\r\nrope\r\ntent\r\n",
        ),
        ("week/box.txt", "4 4\n....\n....\n....\n...*\n"),
    ]);
    let flags = "--level primary --title Camp --shape week/box.txt --seed 3";
    let first = folder.run(&format!("generate week/words.txt {flags} --save"), 0);
    folder.run("print week/words.txt -o out.txt --no-key --save", 0);
    assert_eq!(
        folder.read("week/words.txt"),
        "# no-key: yes\r\n# title: Camp\r\n# shape: box.txt\r\n# seed: 3\r\n# Mine\r\n# level: primary\r\nrope\r\ntent\r\n"
    );
    assert_eq!(folder.run("generate week/words.txt", 0).out, first.out);
}

#[test]
fn save_adds_a_label_after_the_others() {
    let folder = Folder::new(&[("words.txt", "# label: date =\nrope\n")]);
    folder.run(
        "print words.txt -o - --label name=Pupil --label key=Mine --save",
        0,
    );
    let saved = "# label: date =\n# label: name=Pupil\n# label: key=Mine\nrope\n";
    assert_eq!(folder.read("words.txt"), saved);
}

#[test]
fn save_follows_a_new_grid_in_the_same_file() {
    let folder = Folder::new(&[("puzzle.txt", "2 4\n....\n....\n\nrope\ntent\n")]);
    folder.run(
        "generate puzzle.txt --from puzzle.txt -o puzzle.txt --force --level E --save",
        0,
    );
    let saved = folder.read("puzzle.txt");
    assert!(
        saved.starts_with("# level: E\n") && saved.contains("ROPE"),
        "{saved}"
    );
}

#[test]
fn a_command_that_fails_saves_nothing() {
    let folder = Folder::new(&[("words.txt", "glacier\n")]);
    folder.run("generate words.txt --size 3 --save", 1);
    folder.run("generate words.txt -o puzzle.txt --title Ice, --save", 2);
    folder.run("generate words.txt -o puzzle.txt --font nope.ttf --save", 2);
    assert_eq!(
        folder
            .run_with("generate - --size 9 --save", "ice\n")
            .status,
        2
    );
    assert!(folder.read("words.txt") == "glacier\n" && !folder.path("puzzle.txt").exists());
}

#[test]
fn an_empty_font_flag_clears_the_saved_font() {
    let folder = Folder::new(&[("words.txt", "# font: old.ttf\nrope\n")]);
    folder.run("print words.txt -o a.pdf --font= --save", 0);
    assert!(!folder.read("words.txt").contains("old.ttf"));
}

#[test]
fn generate_names_the_flags_that_a_later_command_will_lack() {
    let folder = Folder::new(&[("words.txt", "# level: primary\nrope\ntent\n")]);
    let said = |flags: &str| folder.run(&format!("generate words.txt {flags}"), 0).err;
    assert!(
        said("--message Hi --size 9 --rude strict")
            .contains("know of --message and --rude; add --save")
    );
    for flags in [
        "--size 9 --seed 1 --shape heart",
        "--level primary",
        "--level all --save",
    ] {
        assert!(!said(flags).contains("note"), "{flags}");
    }
}

#[test]
fn a_flag_that_does_nothing_gets_a_note() {
    let folder = crate::small();
    folder.write("board.txt", "RPRP\n");
    for (command, note) in [
        (
            "print puzzle.txt -o - --size 9 --seed 1",
            "--size and --seed have no effect",
        ),
        (
            "print puzzle.txt -o - --paper letter",
            "--paper has no effect",
        ),
        (
            "print puzzle.txt -o - --no-key --bare-key",
            "--bare-key has no effect",
        ),
        (
            "print board.txt -o - --versions 2",
            "--versions has no effect",
        ),
        (
            "generate words.txt --from puzzle.txt --size 9",
            "--size has no effect",
        ),
        (
            "book puzzle.txt -o - --filler xyz",
            "--filler has no effect",
        ),
        (
            "print puzzle.txt -o - --play --difficulty easy,hard",
            "one grid",
        ),
        (
            "print puzzle.txt -o - --play --copies 1 --save",
            "--copies has no effect",
        ),
        ("generate words.txt --paper letter", "--paper has no effect"),
        ("solve --large", "--large has no effect"),
        ("check puzzle.txt --copies 2", "--copies has no effect"),
        ("solve --title Hi", "--title has no effect"),
        ("check puzzle.txt --seed 1", "--seed has no effect"),
    ] {
        assert!(folder.run(command, 0).err.contains(note), "{command}");
    }
    assert_eq!(
        folder
            .run("print puzzle.txt -o - --seed 1 --versions 2 --title Hi", 0)
            .err,
        ""
    );
}

#[test]
fn a_size_that_a_drawing_overrules_gets_its_note_when_the_words_do_not_fit() {
    let folder = Folder::new(&[
        ("words.txt", "glacier\nsnow\n"),
        ("fish.txt", ".**.\n....\n*..*\n"),
    ]);
    for command in ["generate", "print -o a.pdf"] {
        let run = folder.run(
            &format!("{command} words.txt --shape fish.txt --size 12"),
            1,
        );
        assert!(run.err.contains("--size has no effect"), "{}", run.err);
    }
}
