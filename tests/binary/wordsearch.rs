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
fn a_grid_that_depends_on_the_time_says_so() {
    let folder = Folder::new(&[(
        "words.txt",
        &crate::support::data("examples/alps/words.txt"),
    )]);
    let dropping = "generate words.txt --size 13 --seed 1 --on-failure drop --time";
    let [hurried, whole] = [0, 600].map(|time| folder.run(&format!("{dropping} {time}"), 0));
    assert!(hurried.err.contains("`--time`") && !whole.err.contains("`--time`"));
}

#[test]
fn words_that_do_not_fit_get_only_the_advice_that_may_help() {
    let words = crate::support::data("examples/alps/words.txt");
    let folder = Folder::new(&[("words.txt", &words)]);
    let (time, dense, room) = ("--time", "`# search: dense`", "--on-failure");
    for (flags, expected) in [
        ("--size 14", &[time, dense, room][..]),
        ("--size 14 --search dense", &[time, room]),
        ("--size 14 --on-failure grow", &[time]),
        ("--size tight", &[time]),
        ("--size 5", &[room]),
    ] {
        let run = folder.run(&format!("generate words.txt --seed 1 --time 0 {flags}"), 1);
        let mut advised = vec![time, dense, room];
        advised.retain(|remedy| run.err.contains(remedy));
        assert_eq!(advised, expected, "{flags}: {}", run.err);
    }
}

#[test]
fn dropping_is_advised_only_if_it_may_leave_a_word() {
    let folder = Folder::new(&[("words.txt", "fig\nyam\n")]);
    for (flags, ending) in [
        ("--size 3 --message superb", "--on-failure grow or drop"),
        ("--size 3 --message amazing", "--on-failure grow"),
        ("--size 3 --message marvellous", "--on-failure grow"),
        ("--size 2", "--on-failure grow"),
        ("--size 2 --on-failure drop", "fits the grid"),
        (
            "--size 3 --message amazing --on-failure drop",
            "the `message` takes 7 cells",
        ),
    ] {
        let print = format!("print words.txt -o a.pdf --seed 1 {flags}");
        let err = folder.run(&print, 1).err;
        assert!(err.trim_end().ends_with(ending), "{flags}: {err}");
    }
}

#[test]
fn no_version_is_made_once_time_has_run_out() {
    let folder = Folder::new(&[("words.txt", "glacier\nsnow\nrope\n")]);
    folder.run("generate words.txt -o puzzle.txt --seed 1", 0);
    let run = folder.run("print puzzle.txt -o a.pdf --versions 3 --time 0", 1);
    let message = "time ran out after 1 of 3 versions. Try a longer --time";
    assert!(run.err.contains(message), "{}", run.err);
}

#[test]
fn an_empty_sheet_is_blamed_on_the_clock_only_if_a_word_could_fit() {
    let folder = Folder::new(&[("words.txt", "glacier\nsnow\nrope\n")]);
    for (size, cause) in [
        (9, "before a word was placed. Try a longer --time"),
        (3, "none of its words fits"),
    ] {
        let print = format!("print words.txt -o a.pdf --size {size} --on-failure drop --time 0");
        let run = folder.run(&print, 1);
        assert!(run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_grid_that_lacks_only_its_filler_needs_no_time() {
    let folder = Folder::new(&[
        ("words.txt", "fig\nyam\n"),
        ("start.puzzle.txt", "3 3\nFIG\nYAM\n...\n"),
    ]);
    let generate = "generate words.txt --from start.puzzle.txt --seed 1";
    let hurried = folder.run(&format!("{generate} --time 0"), 0);
    assert_eq!(hurried.out, folder.run(generate, 0).out);
}

#[test]
fn a_later_version_with_no_room_is_advised_on_and_never_printed_empty() {
    let folder = Folder::new(&[("words.txt", "glacier\nsnow\nrope\ntent\n")]);
    let print = "print words.txt -o a.pdf --size 4 --pick 1 --versions 20 --seed 1";
    let failed = folder.run(print, 1).err;
    assert!(
        failed.contains("error: version ") && failed.contains("Try a larger grid"),
        "{failed}"
    );
    let dropped = folder.run(&format!("{print} --on-failure drop"), 1).err;
    assert!(dropped.contains("none of its words fits"), "{dropped}");
}

#[test]
fn a_dropped_word_is_named_once_with_its_versions_unless_all_lack_it() {
    let folder = Folder::new(&[("words.txt", "glacier\nsnow\nrope\n")]);
    let print = "print words.txt -o a.txt --size 5 --versions 3 --on-failure drop";
    for (flags, place) in [
        ("--seed 1", ""),
        ("--seed 1 --pick 3", ""),
        ("--seed 1 --difficulty easy,hard", ""),
        ("--pick 2 --seed 3", "versions 1 and 2: "),
        ("--pick 2 --seed 4", "version 1: "),
    ] {
        let err = folder.run(&format!("{print} {flags}"), 0).err;
        let named: Vec<&str> = err
            .lines()
            .filter(|line| line.contains("left out"))
            .collect();
        assert_eq!(
            named,
            [format!("warning: {place}left out 1 word: `glacier`")]
        );
    }
}

#[test]
fn dropped_words_are_named_in_the_order_of_their_versions() {
    let folder = Folder::new(&[("words.txt", "glacier\navalanche\nrope\nsnow\n")]);
    let print =
        "print words.txt -o a.txt --size 5 --versions 2 --pick 2 --on-failure drop --seed 2";
    let err = folder.run(print, 0).err;
    let in_order =
        "version 1: left out 1 word: `glacier`\nwarning: version 2: left out 1 word: `avalanche`";
    assert!(err.contains(in_order), "{err}");
}

#[test]
fn a_remedy_is_called_idle_only_if_no_grid_could_use_it() {
    let folder = Folder::new(&[
        ("puzzle.txt", "3 3\nCAT\nDOG\nHEN\n"),
        ("words.txt", "cat\ndog\nhen\n"),
    ]);
    let is_idle = |flags: &str| {
        let print = format!("print puzzle.txt -o a.txt --seed 1 --on-failure drop {flags}");
        folder
            .run(&print, 0)
            .err
            .contains("--on-failure has no effect")
    };
    assert!(is_idle("--versions 2") && !is_idle("--difficulty easy,hard"));
}

#[test]
fn a_misread_line_is_shown_when_the_words_do_not_fit() {
    let folder = Folder::new(&[("words.txt", "search: dense\nglacier\nsnow\n")]);
    for command in [
        "generate",
        "print -o a.pdf",
        "print -o a.pdf --on-failure drop",
        "book -o a.pdf",
    ] {
        let run = folder.run(&format!("{command} words.txt --size 3"), 1);
        assert_eq!(
            run.err.matches("bad-setting").count(),
            1,
            "{command}: {}",
            run.err
        );
    }
}

#[test]
fn a_grid_that_the_clock_has_shaped_says_so() {
    let folder = Folder::new(&[("words.txt", "horse\nsheep\nmouse\nzebra\n")]);
    let is_announced = |flags: &str| {
        let command = format!("generate words.txt --on-failure drop --seed 1 {flags}");
        folder.run(&command, 0).err.contains("time ran out")
    };
    assert!(is_announced("--size 5 --time 0") && !is_announced("--size 9 --time 600"));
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
fn each_report_is_marked_however_the_others_fare() {
    let folder = small();
    let right = folder.run("solve --cells", 0).out;
    let utf16 = "\u{feff}".encode_utf16().chain(right.encode_utf16());
    folder.write(
        "ada/words.txt",
        utf16.flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    );
    folder.write("ben.txt", right.replace("SW", "SE"));
    folder.write("empty.txt", "\n");
    folder.write("core", "\0\x01");
    folder.write("flood.txt", "y\n".repeat(1000));
    let shown = folder.run("mark --report ada/words.txt", 0).out;
    assert_eq!(shown.replace('\\', "/"), "ada/words.txt: correct\n");
    assert_eq!(
        folder
            .run_with("mark puzzle.txt words.txt --report -", &right)
            .status,
        0
    );
    assert_eq!(
        folder.json("mark puzzle.txt --report ben.txt", 1),
        json!([{
            "path": "ben.txt", "correct": false, "unlisted": 0,
            "differences": [{ "line": 9, "message": "`has` is at (1,3) SW, not at (1,3) SE" }]
        }])
    );
    let all = folder.run(
        "mark --report gone.txt empty.txt core flood.txt ada/words.txt",
        2,
    );
    for part in [
        "gone.txt: 1 difference\n",
        "is empty",
        "flood.txt: 1005 differences",
        "and 805 more",
        "words.txt: correct",
    ] {
        assert!(all.out.contains(part), "{part}: {}", all.out);
    }
    assert!(all.err.ends_with("Correct: 1 of 5 reports.\n"));
    folder.write("puzzle.txt", "3 3\ncbh\nba\nsat\n");
    assert_eq!(folder.run("mark --report ben.txt", 1).out, "");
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

#[test]
fn colours_in_a_report_are_no_difference() {
    let folder = small();
    let report = folder.run("solve", 0).out;
    folder.write("report", report.replace("Word", "\x1b[1;32mWord\x1b[0m"));
    assert_eq!(
        folder.run("mark --report report", 0).out,
        "report: correct\n"
    );
}
