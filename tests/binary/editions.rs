//! Which grids and words a printout holds.

use crate::support::Folder;

const ANIMALS: &str =
    "tiger\notter\nbadger\nrabbit\nweasel\ndonkey\nmonkey\nparrot\nsalmon\nlizard\n";

/// The pages of a printout, as text.
fn pages(folder: &Folder, arguments: &str) -> Vec<String> {
    let printout = folder.run(&format!("print {arguments} -o -"), 0).out;
    printout.split('\u{c}').map(String::from).collect()
}

fn has_grid(page: &str, puzzle: &str) -> bool {
    let letters = page.replace(' ', "");
    let mut rows = puzzle.lines().skip(1).filter(|line| !line.starts_with('#'));
    rows.all(|row| letters.contains(&row.replace('*', "")))
}

#[test]
fn a_list_is_printed_in_one_step_and_its_seed_gives_the_same_grid() {
    let folder = Folder::new(&[("spellings.txt", ANIMALS), ("short.txt", "cat\ndog\nhen\n")]);
    let run = folder.run("print spellings.txt --message Hello -o out.txt --json", 0);
    let seed = serde_json::from_str::<serde_json::Value>(&run.out).unwrap()["seed"].clone();
    assert_eq!(run.err, format!("Made a grid with seed {seed}.\n"));
    let again = format!("generate spellings.txt --message Hello --size roomy --seed {seed}");
    assert!(has_grid(
        &folder.read("out.txt"),
        &folder.run(&again, 0).out
    ));
    assert!(pages(&folder, "short.txt")[0].contains("hen"));
    folder.write(
        "food.csv",
        "Italian,English\nmela,apple\npane,bread\nlatte,milk\n",
    );
    let told = folder.run("print food.csv -o -", 0).err;
    assert!(told.contains("its first word is `mela`"), "{told}");
}

#[test]
fn a_list_that_has_a_grid_is_printed_with_it() {
    let folder = Folder::new(&[("words.txt", ANIMALS)]);
    folder.run("generate words.txt -o puzzle.txt", 0);
    assert_eq!(pages(&folder, "words.txt"), pages(&folder, "puzzle.txt"));
    folder.write(
        "grid.txt",
        folder.read("puzzle.txt").split_once('\n').unwrap().1,
    );
    assert_eq!(pages(&folder, "grid.txt"), pages(&folder, "puzzle.txt"));
}

#[test]
fn instructions_and_versions_follow_the_grid() {
    let folder = Folder::new(&[("words.txt", ANIMALS)]);
    folder.run("generate words.txt -o puzzle.txt --level primary", 0);
    for sheet in &pages(&folder, "puzzle.txt --versions 3")[..3] {
        assert!(sheet.contains("across and down"), "{sheet}");
    }
    folder.run("generate words.txt -o puzzle.txt --force --seed 1", 0);
    let sheets = pages(&folder, "puzzle.txt --level primary --versions 2");
    assert!(sheets[0].contains("backwards") && sheets[1].contains("across and down"));
}

#[test]
fn each_difficulty_gets_its_sheets() {
    let folder = Folder::new(&[("words.txt", ANIMALS)]);
    let ways = ["across and down", "diagonally", "backwards"];
    let check = || {
        let sheets = pages(
            &folder,
            "words.txt --difficulty easy,medium,hard --versions 2 --no-key",
        );
        assert_eq!(sheets.len(), 6);
        for (index, sheet) in sheets.iter().enumerate() {
            assert!(sheet.contains(ways[index / 2]), "{sheet}");
        }
    };
    check();
    folder.run("generate words.txt -o puzzle.txt --seed 1", 0);
    check();
    let written = pages(&folder, "words.txt --difficulty easy --versions 2");
    assert!(!written[0].contains("Easy") && written[1].contains("Easy"));
    let told = |level| {
        folder
            .run(&format!("print words.txt -o - --difficulty {level}"), 0)
            .err
    };
    assert!(
        told("easy").contains("printed as it is") && !told("hard").contains("printed as it is")
    );
}

#[test]
fn a_bonus_word_that_is_not_listed_is_named() {
    let folder = Folder::new(&[]);
    for (bonus, expected) in [
        ("otter, emu", Some("`EMU`")),
        ("otter tiger", None),
        ("polar bear", None),
    ] {
        folder.write(
            "words.txt",
            format!("# bonus: {bonus}\n{ANIMALS}polar bear\n"),
        );
        let told = folder.run("print words.txt -o -", 0).err;
        let named = told
            .lines()
            .find_map(|line| line.split_once("list too; add "));
        assert_eq!(named.map(|(_, names)| names), expected, "{told}");
    }
}

fn animals_on(page: &str) -> Vec<&'static str> {
    ANIMALS.lines().filter(|word| page.contains(word)).collect()
}

#[test]
fn each_version_picks_anew() {
    let folder = Folder::new(&[("words.txt", &format!("# pick: 4\n# seed: 1\n{ANIMALS}"))]);
    let check = || {
        let sheets = pages(&folder, "words.txt --versions 3 --no-key");
        let picks: Vec<_> = sheets.iter().map(|page| animals_on(page)).collect();
        assert!(picks.iter().all(|pick| pick.len() == 4) && picks[0] != picks[1]);
        picks
    };
    let in_one_step = check();
    folder.write("puzzle.txt", folder.run("generate words.txt", 0).out);
    assert_eq!(check(), in_one_step);
    folder.run("generate words.txt -o puzzle.txt --force", 0);
    assert_eq!(check(), in_one_step);
    assert_eq!(folder.json("check", 0), serde_json::json!([]));
    assert_eq!(
        folder.json("solve", 0)["words"].as_array().unwrap().len(),
        4
    );
}

#[test]
fn words_that_were_left_out_do_not_stop_the_print_but_others_do() {
    let words = format!("hippopotamus\n{ANIMALS}");
    for (flags, hidden) in [
        ("--size 9 --on-failure drop", 10),
        ("--pick 11", 10),
        ("--pick 1 --seed 2", 1),
    ] {
        let folder = Folder::new(&[("words.txt", &words)]);
        folder.run(&format!("generate words.txt -o puzzle.txt {flags}"), 0);
        for sheet in pages(&folder, "puzzle.txt --versions 2") {
            assert_eq!(animals_on(&sheet).len(), hidden, "{flags}");
            assert_eq!(sheet.contains("hippo"), flags == "--pick 11");
        }
        folder.run("generate words.txt -o puzzle.txt --force", 0);
        assert!(!folder.read("puzzle.txt").contains('#'));
    }
    let folder = Folder::new(&[("words.txt", &words)]);
    folder.run(
        "generate words.txt -o puzzle.txt --size 9 --on-failure drop",
        0,
    );
    folder.write("words.txt", words + "gazelle\n");
    assert!(
        folder
            .run("print puzzle.txt -o -", 1)
            .err
            .contains("gazelle")
    );
}

#[test]
fn too_high_a_pick_writes_nothing() {
    let folder = Folder::new(&[("words.txt", ANIMALS)]);
    for command in [
        "print words.txt -o out.txt",
        "generate words.txt -o out.txt",
    ] {
        let refusal = folder.run(&format!("{command} --pick 11"), 1).err;
        assert!(refusal.contains("`pick` is 11, but the list has only 10 words"));
        assert!(!folder.path("out.txt").exists());
    }
}

#[test]
fn old_comments_that_look_like_settings_do_not_stop_the_print() {
    let folder = Folder::new(&[("words.txt", ANIMALS)]);
    folder.run("generate words.txt -o puzzle.txt", 0);
    let comments =
        "# Difficulty: beginner\n# shape: any\n# pick: 50\n# rude: no\n# left out: the hard ones\n";
    folder.write("words.txt", format!("{comments}{ANIMALS}"));
    let run = folder.run("print puzzle.txt --versions 2 -o -", 0);
    assert!(run.err.contains("hard") && run.err.contains("heart") && run.err.contains("strict"));
    assert_eq!(animals_on(&run.out).len(), 10);
}

#[test]
fn a_word_inside_another_is_warned_of_beside_a_message() {
    let folder = Folder::new(&[("words.txt", "snow\nsnowman\nsleigh\n")]);
    for command in ["generate words.txt", "print words.txt -o -"] {
        let is_warned = |flags| {
            let run = folder.run(&format!("{command} {flags}"), 0);
            run.err.contains("`snow` also lies inside `snowman`")
        };
        assert!(is_warned("--message Hello") && !is_warned(""));
    }
}

#[test]
fn a_small_grid_is_told_from_words_of_one_length() {
    let grid = "CATXY\nDOGRP\nLMNBV\nHENKJ\nWRTYP\n";
    let folder = Folder::new(&[("lesson.txt", grid)]);
    assert!(
        folder
            .run("print lesson.txt -o -", 0)
            .err
            .contains("--as puzzle")
    );
    folder.write("words.txt", "cat\ndog\nhen\n");
    assert!(has_grid(&pages(&folder, "lesson.txt")[0], grid));
    folder.write("words.txt", "cat\nowl\nfox\n");
    assert!(
        folder
            .run("print lesson.txt -o -", 1)
            .err
            .contains("word-not-found")
    );

    let long = "elephant\nkangaroo\nantelope\nflamingo\nhedgehog\n";
    let nested = "unhappy\nunlucky\nunusual\n\nhappy\nlucky\nusual\n";
    let folder = Folder::new(&[("long.txt", long), ("un.words.txt", nested)]);
    assert!(
        folder
            .run("print long.txt -o -", 1)
            .err
            .contains("--as words")
    );
    assert!(pages(&folder, "long.txt --as words")[0].contains("kangaroo"));
    assert!(pages(&folder, "un.words.txt")[0].contains("unlucky"));
}

#[test]
fn a_users_comment_is_not_taken_for_the_generators_note() {
    let folder = Folder::new(&[("words.txt", ANIMALS)]);
    let comments = "# left out: TOM, ANNA\n# picked: 2024\n";
    folder.write(
        "puzzle.txt",
        folder.run("generate words.txt", 0).out + comments,
    );
    folder.run("generate words.txt -o puzzle.txt --force", 0);
    assert!(folder.read("puzzle.txt").ends_with(comments));
}

#[test]
fn a_pick_that_the_grid_never_followed_hides_no_missing_word() {
    let folder = Folder::new(&[("words.txt", ANIMALS)]);
    folder.run("generate words.txt -o puzzle.txt", 0);
    folder.write("words.txt", format!("# pick: 3\n{ANIMALS}elephant\n"));
    assert!(folder.run("check", 1).out.contains("`elephant`"));
}

#[test]
fn each_version_keeps_a_stated_size() {
    let words = format!("# size: 8\n# pick: 4\nhippopotamus\n{ANIMALS}");
    let folder = Folder::new(&[("words.txt", &words)]);
    let command = "print words.txt --versions 20 --seed 1 -o -";
    assert!(folder.run(command, 1).err.contains("`hippopotamus`"));
    let run = folder.run(&format!("{command} --on-failure drop"), 0);
    assert!(run.err.contains("`hippopotamus`") && !run.out.contains("hippopotamus"));
}

#[test]
fn a_shape_setting_that_names_no_shape_is_passed_over_but_a_flag_is_not() {
    let folder = Folder::new(&[("notes.txt", "Ask Sam.\n")]);
    for value in ["see notes.txt", "notes.txt"] {
        folder.write("words.txt", format!("# shape: {value}\n{ANIMALS}"));
        for command in ["generate words.txt", "print words.txt -o -"] {
            assert!(folder.run(command, 0).err.contains("`shape` is not used"));
            folder.run(&format!("{command} --shape notes.txt"), 1);
        }
    }
}

#[test]
fn a_sheet_promises_no_message_that_its_grid_lacks() {
    let folder = Folder::new(&[("words.txt", ANIMALS)]);
    folder.run("generate words.txt -o puzzle.txt --seed 1", 0);
    let sheets = pages(&folder, "puzzle.txt --message Splendid --versions 2");
    let has_message = sheets.iter().map(|page| page.contains("message"));
    assert!(has_message.eq([false, true, false, true]));
}

#[test]
fn what_would_surprise_at_the_copier_is_warned_of() {
    let hints = "volcano: it erupts\nlava hot melted rock\nmagma: it lies below\n";
    let folder = Folder::new(&[("words.txt", ANIMALS), ("hot.words.txt", hints)]);
    for (arguments, warning) in [
        ("words.txt --only key", "the key of a new grid"),
        ("words.txt --large --one-per-line --paper a5", "runs on"),
        ("hot.words.txt", "no hint: `lava hot melted rock`"),
    ] {
        let told = folder.run(&format!("print {arguments} -o out.pdf"), 0).err;
        assert!(told.contains(warning), "{told}");
    }
    let told = folder
        .run("print words.txt --only key --seed 1 -o out.pdf", 0)
        .err;
    assert!(!told.contains("warning"), "{told}");
}

#[test]
fn last_weeks_grid_is_named_as_what_stops_this_weeks_list() {
    let folder = Folder::new(&[("words.txt", ANIMALS)]);
    folder.run("generate words.txt -o puzzle.txt --seed 1", 0);
    folder.write("words.txt", "purple\ngreen\nyellow\n");
    let refusal = folder.run("print words.txt -o -", 1).err;
    assert!(
        refusal.contains("puzzle.txt was made for other words"),
        "{refusal}"
    );
}

#[test]
fn the_name_of_a_flag_in_a_comment_points_to_its_setting() {
    let folder = Folder::new(&[("words.txt", &format!("# hint-help: lengths\n{ANIMALS}"))]);
    assert!(folder.run("check", 0).out.contains("did you mean `help`?"));
}
