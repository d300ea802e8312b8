use serde_json::json;

use crate::support::{Folder, data};

#[test]
fn arrange_keeps_placed_tiles_and_never_writes_a_worse_board() {
    let folder = Folder::new(&[("tiles.txt", "CCPP x4\n"), ("board.txt", "# mine\nPCCP\n")]);
    assert!(
        folder
            .run("arrange tiles.txt board.txt", 0)
            .err
            .contains("optimal. Kept 1 tile")
    );
    let best = "# mine\nPCCP  PPCC\nCCPP  CPPC\nscore 16\n";
    assert_eq!(folder.read("board.txt"), best);
    assert_eq!(
        folder.json("arrange tiles.txt board.txt --fresh", 0),
        json!({ "total": 16, "bound": 16, "reachable": 16, "optimal": true, "placed": 4, "previous": 16 })
    );
    assert_eq!(folder.read("board.txt"), best);
    folder.run(
        "arrange tiles.txt board.txt --fresh --force --style course --seed 1 --threads 1",
        0,
    );
    assert_eq!(
        folder.read("board.txt"),
        "# mine\nfccf_ ffcc_ \nccff_ cffc_ \n"
    );
}

#[test]
fn arrange_into_another_file_leaves_the_board_alone() {
    let mine = "# mine\nPRPR\nscore 1\n";
    let folder = Folder::new(&[("tiles.txt", "RPRP\nCPPP x2\n"), ("board.txt", mine)]);
    let summary = folder
        .run("arrange tiles.txt board.txt --fresh -o best.txt", 0)
        .err;
    assert_eq!(
        summary,
        "Score 5 with 3 of 3 tiles, which is optimal. board.txt scores 1.\n"
    );
    assert!(folder.read("best.txt").ends_with("\nscore 5\n"));
    let found = folder.json("arrange tiles.txt board.txt -o kept.txt", 0);
    assert_eq!(
        (&found["total"], &found["previous"]),
        (&json!(5), &json!(1))
    );
    assert!(folder.read("kept.txt").contains("PRPR"));
    assert!(
        folder
            .run("arrange tiles.txt -o -", 0)
            .out
            .ends_with("score 5\n")
    );
    let missing = folder.run("arrange tiles.txt gone.txt -o new.txt", 0).err;
    assert!(missing.contains("there is no gone.txt"), "{missing}");
    folder.run("arrange tiles.txt board.txt -o ./board.txt", 2);
    folder.run("arrange tiles.txt board.txt -o tiles.txt", 2);
    folder.run("arrange tiles.txt board.txt -o best.pdf", 2);
    folder.write("other.txt", "CCCCS CCCCS\n");
    let refused = folder.run("arrange tiles.txt board.txt -o other.txt", 1);
    assert!(refused.err.contains("not legal for this set"));
    assert_eq!(folder.read("other.txt"), "CCCCS CCCCS\n");
    let forced = folder.run("arrange tiles.txt board.txt -o other.txt --force", 0);
    assert!(forced.err.contains("other.txt was not legal"));
    assert_eq!(folder.read("board.txt"), mine);
    let replaced = folder.run("arrange tiles.txt board.txt --fresh", 0).err;
    assert!(
        replaced.ends_with("The board scored 1 before.\n"),
        "{replaced}"
    );
}

#[test]
fn a_begun_board_stops_at_what_it_can_reach_and_replaces_no_better_one() {
    let ring = "PRRP PPRR\nRRPP RPPR\n";
    let folder = Folder::new(&[("tiles.txt", "PPRR x4\nPPRPT x2\n"), ("board.txt", ring)]);
    let free = folder.json("arrange tiles.txt -o best.txt --time 1000", 0);
    let best = folder.read("best.txt");
    let refused = folder.run("arrange tiles.txt board.txt -o best.txt --time 1000", 1);
    assert!(
        refused.err.contains("--force replaces it"),
        "{}",
        refused.err
    );
    assert_eq!(folder.read("best.txt"), best);
    let begun = folder.run("arrange tiles.txt board.txt -o best.txt --force --json", 0);
    assert!(
        begun.err.contains("the most that is reachable"),
        "{}",
        begun.err
    );
    let begun: serde_json::Value = serde_json::from_str(&begun.out).unwrap();
    assert_eq!(begun["total"], begun["reachable"]);
    assert!(begun["reachable"].as_u64() < free["total"].as_u64());
}

#[test]
fn arrange_refuses_bad_input() {
    let folder = Folder::new(&[
        ("tiles.txt", "RPRP x2\n"),
        ("board.txt", "RPRP\nPRPR\n"),
        ("none.tiles.txt", "# nothing\n"),
        ("notes.txt", "buy milk\n"),
    ]);
    assert!(
        folder
            .run("arrange tiles.txt board.txt", 1)
            .err
            .contains("edge-mismatch")
    );
    assert!(
        folder
            .run("arrange none.tiles.txt new.txt", 1)
            .err
            .contains("none.tiles.txt has no tiles")
    );
    assert!(
        folder
            .run("arrange board.txt tiles.txt", 2)
            .err
            .contains("swapped")
    );
    assert!(
        folder
            .run("arrange tiles.txt notes.txt --fresh --force", 2)
            .err
            .contains("does not look like a board")
    );
    assert_eq!(
        (
            folder.read("board.txt").as_str(),
            folder.read("notes.txt").as_str()
        ),
        ("RPRP\nPRPR\n", "buy milk\n")
    );
}

#[test]
fn a_shifted_row_is_one_error_and_fix_keeps_the_lines_that_show_it() {
    let board = "2 3\nPRRP  PRPR  PRPR  PPRR\nRRPP  PRPR  RPPR\nscore 6\n";
    let folder = Folder::new(&[("board.txt", board)]);
    let found = folder.json("check --fix board.txt", 1);
    assert_eq!(found.as_array().unwrap().len(), 1, "{found}");
    assert_eq!(
        (&found[0]["code"], &found[0]["line"], &found[0]["column"]),
        (&json!("edge-mismatch"), &json!(2), &json!(13))
    );
    assert_eq!(folder.read("board.txt"), board);
    assert_eq!(folder.json("score board.txt", 1)[0]["valid"], false);
}

#[test]
fn ten_thousand_tiles_give_a_legal_board() {
    let folder = Folder::new(&[]);
    folder.write("tiles.txt", folder.run("deal 10000 --seed 1", 0).out);
    let found = folder.json("arrange tiles.txt board.txt --time 0.5", 0);
    assert_eq!(
        folder.json("score board.txt", 0)[0]["total"],
        found["total"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_writes_the_best_board_so_far() {
    let folder = Folder::new(&[("tiles.txt", &data("benches/data/course14.tiles.txt"))]);
    let mut child = folder
        .command("arrange tiles.txt board.txt --time 1000 --threads 2")
        .spawn()
        .unwrap();
    // The handler's thread and the search's have started.
    while std::fs::read_dir(format!("/proc/{}/task", child.id()))
        .unwrap()
        .count()
        < 3
    {
        std::thread::yield_now();
    }
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(folder.json("score board.txt", 0)[0]["valid"], true);
}

#[test]
fn score_details_one_board_and_ranks_several() {
    let boards = [
        ("a.txt", "PCPC PRRC\n"),
        ("b.txt", "CPCP\nCPRR\n"),
        ("c.txt", "PCPC\n"),
        ("d.txt", "CCCCS CCCCS\n"),
        ("e.txt", "\0"),
    ];
    let folder = Folder::new(&boards);
    assert!(
        folder
            .run("score a.txt b.txt", 0)
            .err
            .contains("no one tile set")
    );
    folder.write("set.txt", data("benches/data/course14.tiles.txt"));
    let details = folder.run("score a.txt --tiles set.txt", 0).out;
    insta::assert_snapshot!(
        details
            + &folder
                .run("score e.txt d.txt c.txt b.txt a.txt --tiles set.txt", 1)
                .out
    );
    assert_eq!(
        folder.json("score gone.txt a.txt", 1)[1]["path"],
        "gone.txt"
    );
    folder.run("score gone.txt", 2);
}

#[test]
fn a_folder_is_ranked_with_its_false_scores() {
    let folder = Folder::new(&[
        ("class/tiles.txt", "CPPP x2\n"),
        ("class/ada/board.txt", "PCPP PPPC\nFinal score: 4\n"),
        ("class/ada/.gitignore", "board.txt\n"),
        ("class/ben.txt", "PCPP\nscore 999\n"),
        ("class/cy/board.txt", "PCPP PCPC PPPC\n"),
        ("class/cy/tiles.txt", "CPPP x2\nPCPC\n"),
        ("class/notes.txt", "Mark these by Friday\n"),
        ("empty/main.c", ""),
    ]);
    let found = folder.json("score class", 1);
    let rows = found.as_array().unwrap().iter();
    let rows: Vec<_> = rows
        .map(|row| json!([row["rank"], row["total"], row["stated"]]))
        .collect();
    assert_eq!(
        rows,
        [json!([1, 4, 4]), json!([2, 1, 999]), json!([null, 8, null])]
    );
    let shown = folder.run("score class", 1);
    assert_eq!(shown.out.matches("states").count(), 1, "{}", shown.out);
    assert!(shown.out.contains("0  states 999\n") && shown.err.contains("notes.txt"));
    assert!(
        folder
            .run("score empty", 1)
            .err
            .contains("no board in empty")
    );
}

#[test]
fn the_markers_set_wins_over_copies_and_nobody_goes_unmentioned() {
    let folder = Folder::new(&[
        ("class/tiles.txt", "CPPP x2\n"),
        ("class/ada/tiles.txt", "CCCCS x2\nCPPP\n"),
        ("class/ada/board.txt", "CCCCS CCCCS\n"),
        ("class/ben/tiles.txt", "CCCCS x2\nCPPP\n"),
        ("class/ben/board.txt", "CPPP\nscore 9/10\n"),
        ("class/cy/main.c", ""),
    ]);
    let shown = folder.run("score class", 1);
    assert!(shown.out.contains("tile-not-available") && shown.out.contains("states no whole"));
    let notes = shown.err.replace('\\', "/");
    assert!(notes.contains("set is class/tiles.txt") && notes.contains("no board in class/cy\n"));
}

#[test]
fn copies_of_one_set_are_the_set_of_a_ranking() {
    let folder = Folder::new(&[
        ("ada/tiles.txt", "CPPP x2\n"),
        ("ada/board.txt", "PCPP PPPC\n"),
        ("ben/tiles.txt", "cfff_ cfff_\n"),
        ("ben/board.txt", "PCPP PCPC PPPC\n"),
    ]);
    assert_eq!(folder.json("score .", 1)[1]["valid"], false);
}

#[test]
fn a_picture_may_have_a_title_and_each_features_points() {
    let folder = Folder::new(&[
        ("board.txt", "PCPP PCPCJ PRPC PPPRT\n"),
        ("bad.board.txt", "PCPP PPPP\n"),
    ]);
    let texts = |arguments: &str| {
        let said = folder.run(&format!("print {arguments} -o board.svg"), 0);
        assert!(!said.err.contains("no effect"));
        let svg = folder.read("board.svg");
        let ends = svg
            .split("</text>")
            .filter_map(|part| part.rsplit_once('>'));
        ends.map(|(_, text)| text.to_string()).collect::<Vec<_>>()
    };
    let mut added = texts("board.txt --points --title <Ada&Ben>");
    for text in texts("board.txt") {
        added.remove(added.iter().position(|own| *own == text).unwrap());
    }
    assert_eq!(added, ["&lt;Ada&amp;Ben&gt;", "6", "4", "2"]);
    assert_eq!(texts("bad.board.txt --points"), texts("bad.board.txt"));
    let plain = folder
        .run("print board.txt --points --title Ada -o -", 0)
        .out;
    assert!(
        plain.starts_with("Ada\n\n") && plain.contains("6  complete city of 3 pieces at (1,1)")
    );
}

#[test]
fn deal_repeats_with_a_seed_and_draws_the_base_game_without_replacement() {
    let folder = Folder::new(&[]);
    assert_eq!(
        folder.run("deal 30 --set any --seed 1", 0).out,
        folder.run("deal 30 --set any --seed 1", 0).out
    );
    assert_ne!(
        folder.run("deal 30 --seed 1", 0).out,
        folder.run("deal 30 --seed 2", 0).out
    );
    assert_eq!(
        folder.run("deal 72 --set base", 0).out,
        data("benches/data/base72.tiles.txt")
    );
    folder.run("deal 73 --set base", 2);
}

#[cfg(feature = "interactive")]
#[test]
fn a_game_is_played_saved_and_resumed() {
    let folder = Folder::new(&[("tiles.txt", "PCPC\nCRRP\nCPPP\nPPRPT\n")]);
    let game = folder.run_with(
        "play tiles.txt board.txt",
        "pcpc 1 1\nCRRP 1 2\nPCPP 5 5\nRRRR 1 2\nPCPP 1 0\nPPPRT 2 2\nwhat\nhint\nPPRPT 2 1\nundo\nquit\n",
    );
    insta::assert_snapshot!(game.out);
    assert_eq!(folder.read("board.txt"), "PCPP  PCPC\nscore 5\n");
    folder.run_with("play tiles.txt board.txt", "finish\n");
    assert_eq!(folder.json("score board.txt", 0)[0]["total"], 14);
}

#[cfg(feature = "interactive")]
#[test]
fn the_game_answers_questions_and_moves_a_placed_tile() {
    let start = "# mine\nPCPP  PCPC  PRRC\nPRPR\nscore 10\n";
    let folder = Folder::new(&[
        ("tiles.txt", "PCPC\nCPRR\nCPPP x2\nRPRP\nPPRPT\nCCCCS\n"),
        ("board.txt", start),
    ]);
    let moves = [
        "where pprpt",
        "where RPRP",
        "where xyz",
        "where",
        "score",
        "hint",
        "move 1 2",
        "move 3 3 RPRP 1 1",
        "move 2 1 CPPP 2 2",
        "move 1 2 CPCP 1 2",
        "move 1 1 PPCP 0 1",
        "redo",
    ];
    let game = folder.run_with("play tiles.txt board.txt", &moves.join("\n"));
    insta::assert_snapshot!(game.out);
    assert_eq!(folder.read("board.txt"), start);

    let play = |moves: &str| {
        folder.write("board.txt", start);
        folder.run_with("play tiles.txt board.txt", moves);
        folder.read("board.txt")
    };
    let (shift, lay) = ("move 2 1 PRPR 1 4\n", "PPPRT 1 5\n");
    assert_eq!(play(shift), "# mine\nPCPP  PCPC  PRRC  PRPR\nscore 10\n");
    assert_eq!(play(&format!("{shift}{lay}undo\nundo\n")), start);
    assert_eq!(
        play(&format!("{shift}{lay}undo\nundo\nredo\nredo\n")),
        play(&format!("{shift}{lay}"))
    );
    folder.write("board.txt", "CPPP CPPP\n");
    let hint = folder.run_with("play tiles.txt board.txt", "hint\n").out;
    assert!(
        hint.ends_with("can do better: move 1 1 PPCP 0 2, for 2 points.\n"),
        "{hint}"
    );
    let other = "PRPPT 2 0\n";
    assert_eq!(play(&format!("{shift}undo\n{other}redo\n")), play(other));
}

#[test]
fn fix_corrects_a_last_line_only_if_it_names_a_score() {
    for (last, fixed) in [
        ("Final score: 9", "Final score: 4"),
        ("Time: 9 seconds", "Time: 9 seconds"),
        ("Best possible score 9", "Best possible score 9"),
    ] {
        let folder = Folder::new(&[("board.txt", &format!("PCPP PPPC\n{last}\n"))]);
        folder.run("check --fix board.txt", 0);
        assert_eq!(folder.read("board.txt"), format!("PCPP PPPC\n{fixed}\n"));
    }
}
