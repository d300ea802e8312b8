//! What is said and made when the words lack room or time.

use crate::support::Folder;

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
