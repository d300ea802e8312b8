//! The ordinary use of each command on a word search.

use serde_json::json;

use crate::support::{Folder, data};
use crate::{PUZZLE, small};

#[test]
fn solve_reports_as_text_and_json() {
    let folder = small();
    let report = "Resulting Word is: bat\nTotal points: 73\nWord ca is at (1,1) SE\nWord bag is at (2,1) E\nWord has is at (1,3) SW\n";
    for arguments in [
        "solve",
        "solve .",
        "solve puzzle.txt",
        "solve puzzle.txt words.txt",
    ] {
        assert_eq!(folder.run(arguments, 0).out, report);
    }
    assert_eq!(folder.run_with("solve - words.txt", PUZZLE).out, report);
    folder.write("words.txt", "xyz\n");
    assert!(
        folder
            .run("solve", 1)
            .out
            .ends_with("Word xyz is not in the puzzle\n")
    );
    assert_eq!(
        folder.json("solve", 1)["words"],
        json!([{ "word": "xyz", "row": null, "column": null, "direction": null, "occurrences": 0 }])
    );
}

#[test]
fn check_shows_excerpts_and_links() {
    let names = ["puzzle.txt", "words.txt", "tiles.txt", "board.txt"];
    let folder = Folder::new(&[]);
    names
        .iter()
        .for_each(|name| folder.write(name, data(&format!("examples/mistakes/{name}"))));
    insta::assert_snapshot!(folder.run("check", 1).out);
    assert!(folder.run("check --color always", 1).out.contains('\u{1b}'));
    let first = &folder.json("check puzzle.txt", 1)[0];
    assert_eq!(
        (
            &first["path"],
            &first["line"],
            &first["column"],
            &first["code"]
        ),
        (
            &json!("puzzle.txt"),
            &json!(1),
            &json!(1),
            &json!("size-mismatch")
        )
    );
}

#[test]
fn generate_reports_its_seed_and_repeats_it() {
    let folder = Folder::new(&[("words.txt", "camp\nrope\nsnow\n")]);
    let first = folder.json("generate words.txt --size 6x7", 0);
    let again = folder.run(
        &format!(
            "generate words.txt --size 6x7 --seed {} --watch 0",
            first["seed"]
        ),
        0,
    );
    assert_eq!(
        json!(again.out.lines().skip(1).collect::<Vec<_>>()),
        first["grid"]
    );
    assert!(
        again.out.starts_with("6 7\n") && again.err.contains("rope at ("),
        "{again:?}"
    );
    assert!(
        folder
            .run("generate words.txt --shape heart", 0)
            .out
            .contains('*')
    );
}

#[test]
fn generate_names_what_is_wrong_and_writes_nothing() {
    let folder = Folder::new(&[("holes.txt", "***\n***\n")]);
    for (words, flags, status, named) in [
        ("", "", 1, "words.txt has no words"),
        ("cat\nx\n", "", 1, "`x` needs at least two letters"),
        (
            "hippopotamus\n",
            "--size 5",
            1,
            "`hippopotamus` has 12 letters",
        ),
        ("cat\n", "--size 3 --message impossiblylong", 1, "`message`"),
        ("cat\n", "--shape holes.txt", 1, "holes.txt has no room"),
        ("cat\n", "--shape blob", 2, "circle, diamond"),
        ("cat\n", "--level hard", 2, "primary"),
        ("# size: 999\ncat\n", "", 1, "bad-setting"),
    ] {
        folder.write("words.txt", words);
        assert!(
            folder
                .run(&format!("generate words.txt -o puzzle.txt {flags}"), status)
                .err
                .contains(named),
            "{words} {flags}"
        );
        assert!(!folder.path("puzzle.txt").exists());
    }
    folder.write("words.txt", "cat\nhippopotamus\n");
    assert_eq!(
        folder.json("generate words.txt --size 5 --on-failure drop", 0)["dropped"],
        json!(["hippopotamus"])
    );
}

#[test]
fn filling_in_place_keeps_the_files_style_and_words() {
    let folder = Folder::new(&[(
        "puzzle.txt",
        "# mine\r\nr o p e\r\n. . . .\r\n\r\nrope\r\ntent\r\n",
    )]);
    folder.run(
        "generate puzzle.txt --from puzzle.txt -o puzzle.txt --force --level E",
        0,
    );
    assert_eq!(
        folder.read("puzzle.txt"),
        "# mine\r\nr o p e\r\nt e n t\r\n\r\nrope\r\ntent\r\n"
    );
}

#[test]
fn a_hint_hunt_file_is_read_and_its_encoding_reported() {
    let folder = Folder::new(&[]);
    folder.write("FRENCH.WDS", b"XTEN dix\r\nCAF\x90Q bar\r\n\x1a");
    let run = folder.run("generate FRENCH.WDS --markers hint-hunt --json", 0);
    assert!(
        run.out.contains(r#""word":"CAFÉ""#)
            && run.out.contains(r#""word":"TEN""#)
            && run.err.contains("cp437"),
        "{run:?}"
    );
}

#[test]
fn print_makes_copies_versions_and_keys() {
    let folder = Folder::new(&[("words.txt", &data("examples/french/words.txt"))]);
    folder.run("generate words.txt -o puzzle.txt --seed 1", 0);
    let pages = |flags: &str| {
        folder.run(&format!("print puzzle.txt -o out.txt {flags}"), 0);
        folder
            .read("out.txt")
            .split('\u{c}')
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (
            pages("").len(),
            pages("--copies 3").len(),
            pages("--no-key").len()
        ),
        (2, 4, 1)
    );
    let versions = pages("--versions 3");
    assert!(
        versions.len() == 6
            && versions[5].contains("Corrigé, Version 3")
            && versions == pages("--versions 3")
    );
    assert!(
        versions[0]
            .replace(' ', "")
            .contains(folder.read("puzzle.txt").lines().nth(1).unwrap())
    );
    assert!(pages("--clues words --lowercase --one-per-line")[0].contains("____ écureuil"));
    assert!(!pages("")[0].contains("it howls") && pages("")[1].contains("Mots bonus\nLOUP"));
    assert!(
        folder
            .run("print puzzle.txt -o out.doc", 2)
            .err
            .contains(".pdf, .html, .svg or .txt")
    );
    folder.write("puzzle.txt", "2 2\nab\nc.\n");
    assert!(
        folder
            .run("print puzzle.txt -o out.pdf", 1)
            .err
            .contains("open-cells")
            && !folder.path("out.pdf").exists()
    );
}

#[test]
fn an_added_word_gets_a_place_of_its_own_or_is_named() {
    let folder = Folder::new(&[
        ("puzzle.txt", "3 7\nSTARTLE\nQQQQQQQ\nQQQQQQQ\n"),
        ("words.txt", "# level: E\nstartle\nrats\n"),
    ]);
    let added = folder.json("generate words.txt --from puzzle.txt --seed 1", 0);
    let rats = &added["words"][1];
    assert!(rats["direction"] == "E" && rats["row"] != 1, "{added}");
    assert_eq!(added["grid"][0], "STARTLE");

    folder.write("puzzle.txt", "3 7\nSTARTLE\nQQQQQQQ\nQQQGODQ\n");
    folder.write("words.txt", "# level: E\nstartle\ndog\nhen\n");
    let run = folder.run("generate words.txt --from puzzle.txt --seed 1", 0);
    assert!(
        run.err.contains("had `dog` already, in a direction"),
        "{run:?}"
    );
}

#[test]
fn a_grid_is_not_written_under_a_printouts_name() {
    let folder = Folder::new(&[("words.txt", "goat\nsheep\n")]);
    let refusal = folder.run("generate words.txt -o new.pdf", 2).err;
    assert!(refusal.contains("puzzle-ls print"), "{refusal}");
    assert!(!folder.path("new.pdf").exists());
}

#[test]
fn answers_that_a_new_grid_outdates_are_kept_and_named() {
    let old = "2 4\nROPE\nTENT\n\nAnswers:\nrope (1,1)\n";
    let folder = Folder::new(&[("words.txt", "goat\nsheep\n"), ("puzzle.txt", old)]);
    let run = folder.run("generate words.txt -o puzzle.txt --force", 0);
    assert!(run.err.contains("the old grid's"), "{run:?}");
    assert!(
        folder
            .read("puzzle.txt")
            .ends_with("Answers:\nrope (1,1)\n")
    );
}

#[test]
fn the_table_has_each_cells_points_or_its_letter() {
    let folder = small();
    assert_eq!(
        folder.json("solve --cells", 0)["cells"],
        json!([[12, "b", 5], [23, 5, 23], [5, "a", "t"]])
    );
    assert_eq!(folder.json("solve", 0).get("cells"), None);
    let folder = Folder::new(&[
        ("puzzle.txt", "2 3\n山川*\n7火水\n"),
        ("words.txt", "山川 100 1\n"),
    ]);
    let shown = folder.run("solve --cells", 0).out;
    assert!(
        shown.starts_with("100 100   *\n  7  火  水\n\nResulting"),
        "{shown}"
    );
}

#[test]
fn a_grid_in_small_letters_is_the_same_grid() {
    let folder = Folder::new(&[(
        "words.txt",
        "# language: tr\n# shape: heart\nılık\niki\nçiçek\n",
    )]);
    let capitals = folder.run("generate words.txt --seed 1", 0).out;
    let small = capitals.replace('I', "ı").replace('İ', "i").to_lowercase();
    assert_eq!(
        folder.run("generate words.txt --seed 1 --lowercase", 0).out,
        small
    );
    folder.write("puzzle.txt", format!("# mine\n{capitals}"));
    let made = folder.json(
        "generate words.txt --seed 1 --lowercase -o puzzle.txt --force",
        0,
    );
    assert_eq!(folder.read("puzzle.txt"), format!("# mine\n{small}"));
    let solved = folder.json("solve", 0);
    assert_eq!(
        (&made["leftover"], &made["words"]),
        (&solved["leftover"], &solved["words"])
    );
    assert_eq!(
        made["grid"],
        json!(small.lines().skip(1).collect::<Vec<_>>())
    );
}
