use super::*;

/// Each fixture, and then each of its wanted actions with the text that it leaves.
fn before_and_after(fixtures: &[&str], is_wanted: fn(&ActionKind) -> bool) -> String {
    // If a test fails, the log says why the gate has denied a fix.
    let log = tracing_subscriber::fmt()
        .with_test_writer()
        .with_max_level(tracing::Level::DEBUG);
    let _logging = tracing::subscriber::set_default(log.finish());
    let mut shown = String::new();
    for fixture in fixtures {
        let (view, offset) = at_cursor(fixture);
        shown += &format!("==========\n{fixture}");
        let wanted: Vec<Action> = actions(&view, Span::at(offset))
            .into_iter()
            .filter(|action| is_wanted(&action.kind))
            .collect();
        assert!(!wanted.is_empty(), "{fixture}");
        for action in wanted {
            shown += &match action.effect {
                Effect::Change(change) => format!(
                    ">>> {} [{}{}]\n{}",
                    action.title,
                    action.id,
                    if action.is_safe { ", safe" } else { "" },
                    after(&[change])
                ),
                Effect::Run(offer) => format!(">>> {} ({})\n", action.title, offer.command.id()),
            };
        }
    }
    shown
}

fn is_fix(kind: &ActionKind) -> bool {
    matches!(kind, ActionKind::QuickFix { .. })
}

#[test]
fn fixes_in_puzzles() {
    let fixtures = [
        "-- puzzle.txt\n4 x 2\nr o p e\nt e n t\n",
        "-- puzzle.txt\nRope and tent\nROPE\n^\nTENT\n",
        "-- puzzle.txt\n3 4\nrope\ntnt\n^\nskis\n-- words.txt\nrts\nets\npni\n",
        "-- puzzle.txt\n3 4\nR,O,P,E\nT,E,X,N,T\n^\nS,K,I,S\n-- words.txt\ntent\n",
        "-- puzzle.txt\n2 4\nROPE\nxxup\n^\n-- words.txt\n# message: go up\nrope\n",
        "-- puzzle.txt\n2 4\nROPE\nSKIN\n^\n-- words.txt\n# avoid: ski\nrope\n",
        "-- puzzle.txt\n2 4\nROPE\n....\n^\n-- words.txt\nrope\ntent\n",
        "-- puzzle.txt\n2 4\nROPE\nGOUP\n-- words.txt\n# message: go up\nrope\ntent\n",
    ];
    insta::assert_snapshot!(before_and_after(&fixtures, is_fix));
}

#[test]
fn fixes_in_word_lists() {
    let fixtures = [
        "-- words.txt\n3\nrope\ntent\n",
        "-- words.txt\n# levl: primary\nrope\n",
        "-- words.txt\nlevel: primary\nrope\ntent\n",
        "-- words.txt\n# overlap: crosss\nrope\n",
        "-- words.txt\nCHAT the cat\nCHIEN the dog\n",
        "-- words.txt\n3\nrope\ntent\nROPE\n^\n",
        "-- words.txt\nrope, Rope, tent\n      ^\n",
        &format!("{SMALL}-- words.txt\nhas\nBug\n^\n"),
        "-- puzzle.txt\n2 4\nROPE\nHIXY\n-- words.txt\n# message: hi\nrope\noz\n^\n",
        &format!("{SMALL}-- words.txt\nbaggage\n^\n"),
        &format!("{SMALL}-- words.txt\n# size: 12\n^\nbag\n"),
        &format!("{SMALL}-- words.txt\n# shape: heart\n^\nbag\n"),
        "-- words.txt\n# size: 4\nglacier\n^\n",
        "-- puzzle.txt\n3 3\ncat\naxy\ntzq\n-- words.txt\ncat\n^\n",
        "-- puzzle.txt\nseat\nwxyz\n\nseat\neat\n^\n",
    ];
    insta::assert_snapshot!(before_and_after(&fixtures, is_fix));
}

#[test]
fn fixes_that_settle_a_reading() {
    let fixtures = [
        "-- words.txt\nWeek 3 Spellings\n\nsaid\nwere\n",
        "-- words.txt\n# title: Desk\nbook\nPEN:\n^\n",
        "-- words.txt\nword,hint\nchat,cat\n",
        "-- words.txt\nfiets,bicycle,travel\nkaas,cheese,food\n",
        "-- words.txt\namigo/a = friend\n",
        "-- words.txt\n300\nEMMA\nDUNE\n",
        "-- puzzle.txt\nSnow Rope\n2 4\nROPE\nTENT\n\ntent\n",
    ];
    insta::assert_snapshot!(before_and_after(&fixtures, is_fix));
}

#[test]
fn a_lists_reading_can_be_changed_at_its_top() {
    let fixture =
        "-- words.txt\n# list: table\nItalian,English,page\nmela,apple,18\npane,bread,19\n";
    let is_rewrite = |kind: &ActionKind| *kind == ActionKind::Rewrite;
    insta::assert_snapshot!(before_and_after(&[fixture], is_rewrite));
}

#[test]
fn fix_all_leaves_what_is_doubtful_or_far_from_the_truth() {
    for (fixture, is_safe) in [
        ("-- words.txt\n3\nEMMA\nDUNE\n", true),
        ("-- words.txt\n300\nEMMA\nDUNE\n", false),
        ("-- words.txt\n4\npolar bear\nsea lion\n", false),
        ("-- puzzle.txt\n40 4\nROPE\nTENT\n", false),
        ("-- tiles.txt\n72\nRPRP\n", false),
        ("-- board.txt\n30 30\nRPRP\n", false),
    ] {
        let (view, _) = at_cursor(fixture);
        assert!(view.diagnostics().iter().any(|found| found.is_error()));
        assert_eq!(
            !crate::ops::tidy::fix_all(&view).is_empty(),
            is_safe,
            "{fixture}"
        );
    }
}

#[test]
fn fixes_in_boards_and_sets() {
    let fixtures = [
        "-- tiles.txt\nrfrf_ rfxf_\n      ^\n",
        "-- tiles.txt\n2\nRPRP x3\n",
        "-- board.txt\nPRPR PRP\n     ^\n",
        "-- board.txt\nPRPR  RPRP # mine\n         ^\nscore 2\n-- tiles.txt\nRPRP x2\nPPRPT\n",
        "-- board.txt\nRPRP\nRPRP\n^\n-- tiles.txt\n2\nPRPR\nPPRPT x1\n",
        "-- board.txt\n2 1\nPCPC PRRC\n",
        "-- board.txt\nPCPC PRRC\nscore 7\n^\n",
    ];
    insta::assert_snapshot!(before_and_after(&fixtures, is_fix));
}

#[test]
fn edits_at_the_cursor() {
    let fixtures = [
        "-- puzzle.txt\n2 4\n",
        "-- puzzle.txt\n3 4\nr o p e\n^\n. . . .\n. . . .\n-- words.txt\nrope\nrun\n",
        &format!("{SMALL}{SMALL_WORDS}^\n"),
        "-- board.txt\n.     PCPC\n      ^\nscore 2\n-- tiles.txt\nPCPC\nCPPP\nPPPPT\n",
        "-- board.txt\nfrfr_ \t \n      ^\n",
        "-- words.txt\n",
    ];
    insta::assert_snapshot!(before_and_after(&fixtures, |kind| *kind == ActionKind::Rewrite));
}

#[test]
fn jobs_and_fix_all() {
    let fixtures = [
        SMALL_WORDS,
        &format!("{SMALL_WORDS}{SMALL}"),
        "-- words.txt\n# size: 3\nglacier\n",
        "-- tiles.txt\nRPRP\n",
        "-- board.txt\n9 9\nRPRP\nscore 0\n-- tiles.txt\nRPRP\n",
        "-- puzzle.txt\n9 4\nROPE\nTENT\nWords:\n3\nrope\n",
    ];
    insta::assert_snapshot!(before_and_after(&fixtures, |kind| matches!(
        kind,
        ActionKind::Job | ActionKind::FixAll
    )));
}

#[test]
fn every_starter_gives_a_sound_file() {
    for name in ["puzzle.txt", "words.txt", "tiles.txt", "board.txt"] {
        let (view, _) = at_cursor(&format!("-- {name}\n"));
        let starters: Vec<_> = complete(&view, 0)
            .into_iter()
            .filter(|item| item.kind == CompletionKind::Starter)
            .collect();
        assert!(!starters.is_empty());
        for starter in starters {
            let started = view.after(&[FileEdit::new(&view.source, [starter.edit])]);
            assert!(
                !started.source.is_blank()
                    && !started.diagnostics().iter().any(|found| found.is_error()),
                "{}",
                started.text()
            );
        }
    }
}

#[test]
fn the_fix_for_a_duplicate_loses_nothing() {
    for (list, fixed) in [
        ("cat: it purrs\ncat\n", "cat: it purrs\n"),
        ("2\ncat\ncat: it purrs\n", "1\ncat: it purrs\n"),
        (
            "cat: a pet\ncat: it purrs\n",
            "cat: a pet\n# cat: it purrs\n",
        ),
        (
            "bank (money)\nbank (river)\n",
            "bank (money)\n# bank (river)\n",
        ),
        ("bank\nbank (river)\n", "bank (river)\n"),
        ("cat 5 1\ncat 7 2\n", "cat 5 1\n# cat 7 2\n"),
        ("cat\ncat # mine\n", "cat\n# mine\n"),
        (
            "word,hint,page\ncat,pet,1\ncat,pet,20\n",
            "word,hint,page\ncat,pet,1\n# cat,pet,20\n",
        ),
    ] {
        let (view, _) = at_cursor(&format!("-- words.txt\n{list}"));
        let last_line = Span::at(list.len() - 1);
        let Effect::Change(change) = &actions(&view, last_line)[0].effect else {
            panic!("{list} has no fix");
        };
        assert_eq!(change.result().text, fixed);
    }
}

#[test]
fn the_fix_for_a_setting_keeps_a_remark_after_it() {
    let (view, _) = at_cursor("-- words.txt\n# level: primry # for year 2\ncat\n");
    let Effect::Change(change) = &actions(&view, Span::at(0))[0].effect else {
        panic!("there is no fix");
    };
    assert_eq!(
        change.result().text,
        "# level: primary\n# for year 2\ncat\n"
    );
}

#[test]
fn no_title_is_offered_twice_and_a_hints_fix_is_not_the_first() {
    for (fixture, first) in [
        (
            "-- words.txt\nlevil\n-- puzzle.txt\n2 5\nLEVEL\nBCDFG\n",
            "Change the word to level",
        ),
        (
            "-- puzzle.txt\n....\n....\n-- words.txt\nrope\n",
            "Fill the grid",
        ),
        (
            "-- board.txt\nPRPR PRPR PRPR\nRPRP RPRP RPRP\n^\nCCCC CCCC CCCC\n",
            "",
        ),
    ] {
        let (view, offset) = at_cursor(fixture);
        let mut titles: Vec<String> = actions(&view, Span::at(offset))
            .into_iter()
            .map(|action| action.title)
            .collect();
        assert!(
            titles[0].starts_with(first) && !titles.concat().contains("spare"),
            "{titles:?}"
        );
        titles.sort();
        assert!(
            titles.windows(2).all(|pair| pair[0] != pair[1]),
            "{titles:?}"
        );
    }
}
