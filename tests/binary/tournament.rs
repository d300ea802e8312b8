//! Tournaments of shell scripts. `windows.rs` has one of batch files.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::Folder;

const GOOD: &str = "echo 'PCPP PPPC' > $2";

/// Each script can find the folder as `$HOME`.
fn class(scripts: &[(&str, &str)]) -> Folder {
    let folder = Folder::new(&[("two.tiles.txt", "CPPP x2\n")]);
    let home = folder.path("").display().to_string();
    for (name, script) in scripts {
        folder.write(name, format!("#!/bin/sh\nHOME='{home}'\n{script}\n"));
        fs::set_permissions(folder.path(name), Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

fn first_round<'a>(standings: &'a Value, program: &str) -> &'a Value {
    let mut rows = standings.as_array().unwrap().iter();
    &rows.find(|row| row["program"] == program).unwrap()["rounds"][0]
}

#[test]
fn a_bad_entrant_costs_only_its_own_round() {
    let entrants = [
        (
            "vandal",
            "echo 'CCCCS x9' > $1; echo 'CCCCS CCCCS' > $2",
            "illegal",
            "tile-not-available",
        ),
        (
            "boaster",
            "printf 'PCPP\\nscore 999\\n' > $2",
            "wrong-score",
            "states 999, and scores 1",
        ),
        ("segv", "kill -SEGV $$", "crashed", "SIGSEGV"),
        (
            "fails",
            "echo 'PCPP PPPC' > $2; exit 3",
            "crashed",
            "would have had 4 points",
        ),
        ("silent", "true", "no-board", "was not written"),
        ("empty", "echo 'score 0' > $2", "no-board", "has no tiles"),
        ("pipe", "mkfifo $2", "no-board", "not a file"),
        (
            "link",
            "ln -s \"$HOME/two.tiles.txt\" $2",
            "no-board",
            "not a file",
        ),
        (
            "huge",
            "dd if=/dev/null of=$2 bs=1048576 seek=3000",
            "illegal",
            "larger than 2 MiB",
        ),
        (
            "binary",
            "head -c 99 /dev/zero > $2",
            "illegal",
            "unreadable-file",
        ),
        (
            "reader",
            "cat; echo PCPP PCPP > $2",
            "illegal",
            "edge-mismatch",
        ),
        ("chatty", "yes | head -c 20000000; echo PCPP > $2", "ok", ""),
        ("good", GOOD, "ok", ""),
    ];
    let folder = class(&entrants.map(|(name, script, ..)| (name, script)));
    let names = entrants.map(|(name, ..)| name).join(" ");
    let standings = folder.json(
        &format!("tournament {names} --tiles two.tiles.txt --rounds 2"),
        0,
    );
    for (name, _, status, reason) in entrants {
        let round = first_round(&standings, name);
        assert_eq!(round["status"], status, "{name}: {round}");
        assert!(
            round["reason"].as_str().unwrap_or("").contains(reason),
            "{name}: {round}"
        );
    }
    let top = standings.as_array().unwrap()[..4].iter();
    let top: Vec<Value> = top
        .map(|row| json!([row["program"], row["rank"], row["total"]]))
        .collect();
    assert_eq!(
        json!(top),
        json!([
            ["good", 1, 8],
            ["boaster", 2, 2],
            ["chatty", 2, 2],
            ["vandal", 4, 0]
        ])
    );
    assert_eq!(folder.read("two.tiles.txt"), "CPPP x2\n");
}

#[test]
fn an_entrant_that_never_ends_is_stopped_and_little_of_its_output_kept() {
    let folder = class(&[("sleeper", "trap '' TERM INT; sleep 600"), ("flood", "yes")]);
    let standings = folder.json("tournament sleeper flood --deal 2 --time 0.5", 0);
    for name in ["sleeper", "flood"] {
        assert_eq!(first_round(&standings, name)["status"], "timed-out");
    }
    assert!(standings.to_string().len() < 5000);
}

#[cfg(target_os = "linux")]
#[test]
fn whatever_an_entrant_started_is_ended_with_it() {
    let stay = "sh -c 'echo $$ >> \"$0/ids\"; exec sleep 600' \"$HOME\"";
    let script = format!(
        "{stay} &\n(setsid {stay} &)\nsetsid sh \"$HOME/parent\" &\n\
         until [ $(wc -l < \"$HOME/ids\") = 3 ]; do sleep 0.01; done\n{GOOD}"
    );
    let folder = class(&[
        ("forks", &script),
        ("parent", &format!("setsid {stay} & wait")),
    ]);
    folder.write("ids", "");
    let standings = folder.json("tournament forks --tiles two.tiles.txt", 0);
    assert_eq!(standings[0]["total"], 4);
    for id in folder.read("ids").lines() {
        assert!(!fs::exists(format!("/proc/{id}")).unwrap(), "{id}");
    }
}

#[test]
fn each_round_has_its_own_set_and_a_new_folder() {
    let log = "ls >> \"$HOME/log\"; cat $1 >> \"$HOME/log\"; touch $2 notes";
    let folder = class(&[("spy", log)]);
    folder.run("tournament spy --deal 3 --seed 7 --rounds 2", 0);
    let dealt = |seed| folder.run(&format!("deal 3 --seed {seed}"), 0).out;
    assert_eq!(
        folder.read("log"),
        format!("tiles.txt\n{}tiles.txt\n{}", dealt(7), dealt(8))
    );

    folder.write("log", "");
    folder.write("one.txt", "CCCCS # rare\nPPPRT\n");
    folder.run(
        "tournament spy --tiles two.tiles.txt one.txt --style course",
        0,
    );
    assert_eq!(
        folder.read("log"),
        "tiles.txt\ncfff_\ncfff_\ntiles.txt\ncccc*\nfffrt\n"
    );
}

#[test]
fn what_cannot_work_is_named_before_any_entrant_runs() {
    let folder = class(&[("spy", "touch \"$HOME/ran\"")]);
    folder.write("plain", "#!/bin/sh\n");
    folder.write("class/ada.c", "");
    let named = folder.run("tournament spy gone plain class/ sh", 2).err;
    for part in [
        "gone cannot be run",
        "plain is not executable",
        "class/*",
        "sh cannot be run",
    ] {
        assert!(named.contains(part), "{named}");
    }
    folder.write("grades.csv", "Ada,1\n");
    folder.write("bad.tiles.txt", "CPXP\nCPPP\n");
    for (flags, status) in [
        ("-o grades.csv", 2),
        ("-o results.pdf", 2),
        ("-o gone/results.html", 2),
        ("--tiles bad.tiles.txt", 1),
        ("--deal 0", 2),
        ("--rounds 0", 2),
        ("--time 0", 2),
    ] {
        folder.run(&format!("tournament spy {flags}"), status);
    }
    assert!(!folder.path("ran").exists());
}

#[test]
fn a_script_that_cannot_start_is_named_first_and_loses_its_rounds() {
    let folder = class(&[("good", GOOD), ("dos", ""), ("lost", "")]);
    folder.write("dos", "#!/bin/sh\r\nexit\r\n");
    folder.write("lost", "#!/nowhere/python\n");
    let run = folder.run("tournament good dos lost --tiles two.tiles.txt", 0);
    for fault in ["Windows line ends", "/nowhere/python, which is missing"] {
        assert!(run.err.contains(fault) && run.out.contains(fault));
    }
}

#[test]
fn the_standings_are_shown_and_saved_with_names_as_text() {
    let (formula, markup) = ("=1+1;@A1,\"x\"", "<img>&é\u{1b}[31m");
    let folder = class(&[
        ("good", GOOD),
        (formula, "printf 'PCPP\\nscore 9\\n' > $2"),
        (markup, "echo '<script>'; exit 1"),
    ]);
    let command = format!(
        "tournament good {formula} {markup} --tiles two.tiles.txt --rounds 2 -o r.html -o r.csv"
    );
    insta::assert_snapshot!(folder.run(&command, 0).out + &folder.read("r.csv"));
    let page = folder.read("r.html");
    assert_eq!(page.matches("<svg").count(), 6);
    assert!(page.contains("&lt;img&gt;&amp;é") && page.contains("&lt;script&gt;"));
    assert!(!page.contains("<img") && !page.contains("<script") && !page.contains('\u{1b}'));

    folder.run(&command, 0);
    folder.write("r.csv", folder.read("r.csv").replace("good,8", "good,9"));
    folder.run(&command, 2);
}

#[test]
fn ctrl_c_reports_the_finished_rounds() {
    stop_in_the_second_round("INT");
}

#[test]
fn being_told_to_end_reports_the_finished_rounds() {
    stop_in_the_second_round("TERM");
}

fn stop_in_the_second_round(signal: &str) {
    let once = format!(
        "if [ -e \"$HOME/first\" ]; then touch \"$HOME/second\"; sleep 600; fi\ntouch \"$HOME/first\"; {GOOD}"
    );
    let folder = class(&[("once", &once)]);
    let mut command = folder
        .command("tournament once --tiles two.tiles.txt --rounds 3 --time 600 --json -o r.csv");
    let mut marker = command.spawn().unwrap();
    while !folder.path("second").exists() {
        assert_eq!(marker.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    let interrupt = format!("kill -{signal} {}", marker.id());
    Command::new("sh")
        .args(["-c", &interrupt])
        .status()
        .unwrap();
    let run = marker.wait_with_output().unwrap();
    assert!(
        run.status.success()
            && String::from_utf8_lossy(&run.stderr).contains("after 1 of 3 rounds")
    );
    let standings: Value = serde_json::from_slice(&run.stdout).unwrap();
    assert_eq!(standings[0]["rounds"].as_array().unwrap().len(), 1);
    assert!(folder.read("r.csv").contains("1,once,4,4,ok,"));
}
