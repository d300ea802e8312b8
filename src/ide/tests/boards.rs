//! Building a board by hand: what is said of it, and what is offered.

use std::collections::BTreeSet;

use super::*;
use crate::carcassonne::{BoardFile, Spot};
use crate::text::{Edit, apply};

const SET: &str = "-- tiles.txt\nPPRR x3\nCRRP\nPRRR\nPPPPT x2\nCPPP\n";

/// Each diagnostic with the text that it marks, its links, and the titles of its fixes.
fn reports(fixture: &str) -> String {
    let (view, _) = at_cursor(fixture);
    let mut shown = format!("==========\n{fixture}");
    for found in view.diagnostics() {
        let (severity, code) = (found.severity().name(), found.code().name());
        shown += &format!(
            ">>> {severity}[{code}] `{}`: {}\n",
            found.span.of(view.text()),
            found.message()
        );
        for link in &found.links {
            shown += &format!(
                "    `{}`: {}\n",
                link.span.of(&view.linked(link).text),
                link.message
            );
        }
        for action in actions(&view, found.span) {
            if matches!(&action.kind, ActionKind::QuickFix { diagnostic, .. } if diagnostic == found)
            {
                shown += &format!("  - {} [{}]\n", action.title, action.id);
            }
        }
    }
    shown
}

#[test]
fn a_slip_is_reported_once_with_its_undoing_first() {
    let boards = [
        // As it was meant: `. PRRP PPRR PPPPT / PCPP RRPC RPPR PPPPT`.
        ".     PPRR  PPPPT\nPCPP  RRPC  RPPR  PPPPT\n",
        "2 4\n.     PRRP  PRRP  PPRR  PPPPT\nPCPP  RRPC  RPPR  PPPPT\n",
        ".     PRRP  PPRR  PPPP T\nPCPP  RRPC  RPPR  PPPPT\n",
        ".     PRRP  PPRR  PPPPT\nPCPP  RRPC  RRPR  PPPPT\n",
        "\t frrf_ ffrr_ fffft \nfcff_ rrfc_ rrff_ fffft \n",
        ".     PRRP  PPRR  PPPPT\nPCPP  RRPC  RPPR\nscore 16\n",
    ];
    let set = "-- tiles.txt\nPPRR x3\nRRPC\nPPPPT x2\nCPPP\n";
    let fixtures = boards.map(|board| reports(&format!("-- board.txt\n{board}{set}")));
    insta::assert_snapshot!(fixtures.concat());
}

#[test]
fn what_no_slip_explains_is_reported_rule_by_rule() {
    let fixtures = [
        "-- board.txt\nPRPR  PRPR  .     .\n.     .     .     .\n.     .     RPRP  .\n",
        "-- board.txt\nPRPR  PRPR  PRPR  .\n.     .     .     .\n.     .     .     .\n.     PCPP  PPPC  .\n",
        "-- board.txt\nPRPR  PRPR  PRPR  PRPR\n-- tiles.txt\nRPRP x2\nPPRR x9\n",
        "-- board.txt\nPCPP  PPPPT\n-- tiles.txt\nPPPPT\nPRPR x9\n",
        "-- board.txt\nPCPC PRRC\nscore 5\n",
    ];
    insta::assert_snapshot!(fixtures.map(reports).concat());
}

#[test]
fn slips_in_two_rows_are_undone_one_after_the_other() {
    let meant = include_str!("../../../tests/data/boards/base20.board.txt");
    let slipped = meant
        .replacen("RRPP  ", "", 1)
        .replacen("CCPPJ", "CCPP J", 1);
    let set = meant.replace('.', "");
    let (mut view, _) = at_cursor(&format!(
        "-- board.txt\n{slipped}score 72\n-- tiles.txt\n{set}"
    ));
    for left in [2, 1] {
        assert_eq!(view.diagnostics().len(), left, "{}", view.text());
        let Effect::Change(change) = actions(&view, view.diagnostics()[0].span).remove(0).effect
        else {
            panic!("{} has no fix", view.text());
        };
        view = view.after(&[change]);
    }
    assert_eq!(view.diagnostics(), []);
    assert_eq!(
        BoardFile::parse(view.text()).board,
        BoardFile::parse(meant).board
    );
    assert!(view.text().ends_with("score 72\n"));
}

#[test]
fn the_search_gives_way_in_a_large_board() {
    let with_one_turned = |side: usize| {
        let text = ("PRPR ".repeat(side) + "\n")
            .repeat(side)
            .replacen("PRPR", "RPRP", 1);
        let (view, _) = at_cursor(&format!("-- board.txt\n{text}"));
        let [found] = view.diagnostics() else {
            panic!("{:?}", view.diagnostics());
        };
        found.message()
    };
    assert!(with_one_turned(10).ends_with("turned to PRPR?"));
    assert!(with_one_turned(60).ends_with("meets plain"));
}

#[test]
fn the_search_gives_way_where_too_many_guesses_fit() {
    let lacking_one = |side: usize| {
        let (tiles, whole) = (side * side, ("CCCC ".repeat(side) + "\n").repeat(side));
        let board = whole.replacen("CCCC ", "", 1);
        let fixture = format!("-- board.txt\n{board}score {tiles}\n-- tiles.txt\nCCCC x{tiles}\n");
        at_cursor(&fixture).0.diagnostics().len()
    };
    assert_eq!([5, 40].map(lacking_one), [2, 1]);
}

#[test]
fn each_edit_is_offered_once_and_in_the_files_notation() {
    let (view, offset) = at_cursor("-- board.txt\nfrfr_ rfrf_\n      ^\n");
    let mut results = BTreeSet::new();
    for action in actions(&view, Span::at(offset)) {
        assert!(!action.title.contains("RP"), "{}", action.title);
        if let Effect::Change(change) = action.effect {
            assert!(results.insert(change.result().text), "{}", action.title);
        }
    }
    assert!(results.contains("frfr_ frfr_\n"));
}

#[test]
fn completion_makes_only_legal_moves_and_grows_every_side_in_every_style() {
    let boards = [
        "2 3\n\n.     .     PPRR  \nPCPP  PRPC  RPPR  \n\nscore 7\n",
        "\n. . PPRR \nPCPP PRPC RPPR \n\n",
        "\n\t \t ffrr_ \nfcff_ frfc_ rffr_ \n\n",
        "\r\n            ffrr_ \r\nfcff_ frfc_ rffr_ \r\n\r\n",
        "\n00000 00000 PPRR0 \nPCPP0 PRPC0 RPPR0 \n\nPOINTS: 7\n",
        "\n,,PPRR \nPCPP,PRPC,RPPR,\n\n",
        "\n\t\tPPRR\t\nPCPP\tPRPC\tRPPR\n\n",
        "\nPRRP              \nRRPP  PRPR  PRPR  PRPR  \n                  \n",
    ];
    for text in boards {
        let (view, _) = at_cursor(&format!("-- board.txt\n{text}"));
        assert_eq!(view.diagnostics(), [], "{text}");
        let old = &view.carcassonne().unwrap().file.board;
        let mut reached = BTreeSet::new();
        for offset in 0..=text.len() {
            for item in complete(&view, offset) {
                let edits = [vec![item.edit], item.also].concat();
                let after = view.after(&[FileEdit::new(&view.source, edits)]);
                assert_eq!(
                    after.diagnostics(),
                    [],
                    "{text:?} at {offset}: {:?}",
                    after.text()
                );
                let new = &after.carcassonne().unwrap().file.board;
                // Growing north or west moves the others down or right.
                for (rows, columns) in [(0, 0), (1, 0), (0, 1)] {
                    let moved = |spot: Spot| spot.shifted(rows, columns);
                    if old
                        .tiles()
                        .all(|(spot, tile)| new.tile(moved(spot)) == Some(tile))
                    {
                        reached
                            .extend(new.spots().iter().map(|spot| spot.shifted(-rows, -columns)));
                    }
                }
            }
        }
        let frame = old.frame();
        let has = |test: &dyn Fn(&Spot) -> bool| reached.iter().any(test);
        assert!(
            has(&|spot| spot.row < 0) && has(&|spot| spot.row == frame.end.row),
            "{text:?}"
        );
        assert!(
            has(&|spot| spot.column < 0) && has(&|spot| spot.column == frame.end.column),
            "{text:?}"
        );
    }
}

#[test]
fn completion_keeps_columns_aligned_as_the_board_grows() {
    let first = |fixture: &str| {
        let (view, offset) = at_cursor(&format!(
            "-- board.txt\n{fixture}-- tiles.txt\nCPPP x2\nPPPPT x4\n"
        ));
        let item = complete(&view, offset).into_iter().next()?;
        let edits: Vec<Edit> = [vec![item.edit], item.also].concat();
        Some(apply(view.text(), &edits))
    };
    let full = "PPPPT PPPPT\nPPPPT PPPPT\n";
    assert_eq!(
        first(&format!("2 2\n{full}^\n")).unwrap().lines().next(),
        Some("2 3")
    );
    assert_eq!(
        first("PPPPT\nPPPC\n^\nscore 3\n").unwrap(),
        ".     PPPPT\nPCPP  PPPC\nscore 7\n"
    );
    assert_eq!(
        first(".     PPCP\n\n^\n").unwrap(),
        ".     PPCP\n.     CPPP\n"
    );
    assert_eq!(first("PCPP  .     .\n            ^\n"), None);
}

#[test]
fn hovers_say_what_would_fit_and_what_the_words_mean() {
    let fixtures = [
        format!("-- board.txt\nfrrf_ ffrr_\nrrcf_ .\n      ^\n{SET}"),
        format!("-- board.txt\nPRRP  .     .\n            ^\n{SET}"),
        "-- board.txt\nPCPP  .\n      ^\n-- tiles.txt\nCPPP\nRRRR\n".into(),
        format!("-- board.txt\nPRRP\nscore 1\n^\n{SET}"),
        "-- board.txt\nPRRP\nscore 1\n^\n".into(),
    ];
    let show = |fixture: String| {
        let (view, offset) = at_cursor(&fixture);
        format!(
            "==========\n{fixture}>>>\n{}\n",
            hover(&view, offset).unwrap().text.render(Syntax::Plain)
        )
    };
    insta::assert_snapshot!(fixtures.map(show).concat());
}

#[test]
fn the_summary_tells_of_an_illegal_board_a_missing_set_and_a_shared_one() {
    let summary = |fixture: &str| {
        let (view, _) = at_cursor(fixture);
        let hint = hints(&view, whole(&view), HintKinds::default())
            .pop()
            .unwrap();
        assert!(hint.tooltip.is_some());
        [status(&view), hint.label]
    };
    assert_eq!(
        summary("-- board.txt\nPCPC PRRC\n"),
        [
            "6 points, no tile set",
            "total 6, tiles unchecked (no tile set)"
        ]
    );
    assert_eq!(
        summary("-- board.txt\nPCPP PPPC\n-- tiles.txt\nCPPP\n"),
        [
            "Illegal board: the set lacks a tile",
            "illegal, total 4, bound 1, 0 spare"
        ]
    );
    let shared = "-- tiles.txt\nCPPP x2\n-- a.board.txt\nCPPP\n-- b.board.txt\nPCPP PPPC\n";
    assert_eq!(
        summary(shared),
        ["2 tiles, bound 4, used by a.board.txt and b.board.txt"; 2]
    );
    let why = preview(&at_cursor(shared).0, PreviewKind::Picture)
        .err()
        .unwrap();
    assert!(why.to_string().contains("a.board.txt and b.board.txt"));
}

#[test]
fn swapped_rows_take_their_comments_along() {
    let (view, _) = at_cursor("-- board.txt\nCPRP CPRP # roads\nPPCP PPCP # cities\nRPPPT RPPPT\n");
    let swapped = actions(&view, view.diagnostics()[0].span)
        .into_iter()
        .find(|action| action.id == "swap-rows");
    let Effect::Change(change) = swapped.unwrap().effect else {
        panic!("it is no edit");
    };
    assert_eq!(
        change.result().text,
        "PPCP PPCP # cities\nCPRP CPRP # roads\nRPPPT RPPPT\n"
    );
}

#[test]
fn tiles_that_start_as_typed_are_offered_first() {
    let (view, offset) = at_cursor("-- board.txt\nPPPPT r\n       ^\n");
    assert!(complete(&view, offset)[0].label.starts_with('R'));
}

#[test]
fn the_best_single_move_is_offered_anywhere_in_a_board() {
    let best = |fixture: &str| {
        let (view, offset) = at_cursor(&format!("-- board.txt\n{fixture}"));
        let mut all = actions(&view, Span::at(offset)).into_iter();
        let action = all.find(|action| action.id == "best-move")?;
        let Effect::Change(edit) = action.effect else {
            panic!("{}", action.title)
        };
        Some((action.title, edit.result().text))
    };
    for fixture in ["CPPP  CPPP\n^\nscore 2\n", "CPPP  CPPP\nscore 2\n  ^\n"] {
        let (title, text) = best(fixture).unwrap();
        assert_eq!(
            title,
            "Best move: lay the tile at (1,1) as PPCP at (0,2) (+2 points)"
        );
        assert_eq!(text, ".     PPCP\n.     CPPP\nscore 4\n");
    }
    assert_eq!(best("PCPP  PPPC\n^\n"), None);
    assert_eq!(best("PCPP  CPPP\n^\n"), None);
}
