use super::*;
use crate::base::Random;
use crate::fuzzing::exercise;
use crate::text::Edit;

const PAIRS: [&str; 8] = [
    "-- puzzle.txt\n4 5\nROPEX\nTENTQ\nSKISZ\nCAMPW\n-- words.txt\n# level: all\n4\nrope 1 1\ntent 2 1\nskis 3 2\ncamp 4 2\n",
    "-- words.txt\n# message: xq\nrope: a line\ntent: a home\nski\n-- puzzle.txt\n4x5\nr o p e x\nt e n t q\ns k i s z\nc a m p w\n",
    "-- puzzle.txt\nTitle here\r\nR,O,P,É,.\r\nT,E,N,T,*\r\nS,K,I,S,Z\r\nWords:\r\nropé, tent, skis\r\n",
    "-- board.txt\n2 3\nPRRP  PPRR  .\nRRCP  RPRR  PPPPT\nscore 16\n-- tiles.txt\n9\nPPRR x3\nCRRP x2\nPRRR\nPPPPT\nRPRP x2\n",
    "-- board.txt\n\t frrf_ ffrr_ \nfcff_ rrcc_ rfrrt \n",
    "-- board.txt\n      frrf_ ffrr_ \nfcff_ rrcc_ rfrrt \n",
    "-- board.txt\n,PRRP,PPRR\nPCPP,RRCC,RPRRT",
    "-- tiles.txt\n5\nPPRR x3, 1 CRRP # mine\nrfrf_\n-- board.txt\nPRRP PPRR\n",
];

const KEYS: [&str; 22] = [
    "",
    "",
    "",
    "a",
    "R",
    "C",
    "é",
    "e\u{301}",
    "ß",
    "😀",
    " ",
    "\t",
    "\n",
    "\r",
    ".",
    "#",
    "9",
    ":",
    ",",
    "\"",
    "\u{1a}",
    "99999999999999999999",
];

fn damaged(round: usize, slips: usize, random: &mut Random) -> View {
    (0..slips).fold(at_cursor(PAIRS[round % PAIRS.len()]).0, |view, _| {
        let text = view.text();
        let start = text.floor_char_boundary(random.below(text.len() + 1));
        let span = Span::new(start, text.ceil_char_boundary(start + random.below(2)));
        view.after(&[FileEdit::new(
            &view.source,
            [Edit::new(span, random.pick(&KEYS).unwrap())],
        )])
    })
}

fn errors(view: &View) -> usize {
    let of_file = |file: View| {
        file.diagnostics()
            .iter()
            .filter(|found| found.is_error())
            .count()
    };
    view.with_partner().map(of_file).sum()
}

/// The comments, hints and title of `PAIRS` that a pair still has.
fn remarks(view: &View) -> Vec<&'static str> {
    let all = [
        "# mine",
        "# level",
        "# message",
        "a line",
        "a home",
        "Title here",
    ];
    let has = |remark: &&str| view.with_partner().any(|file| file.text().contains(remark));
    all.into_iter().filter(has).collect()
}

fn word_count(view: &View) -> usize {
    view.word_search()
        .map_or(0, |analysis| analysis.words().len())
}

#[test]
fn a_fix_loses_nothing_and_a_preferred_or_safe_one_breaks_nothing() {
    let (mut random, mut preferred, mut safe) = (Random::new(1), 0, 0);
    for round in 0..1500 {
        let view = damaged(round, 1, &mut random);
        for action in view
            .diagnostics()
            .iter()
            .flat_map(|found| actions(&view, found.span))
        {
            let (ActionKind::QuickFix { is_preferred, .. }, Effect::Change(change)) =
                (action.kind, action.effect)
            else {
                continue;
            };
            let fixed = view.after(&[change]);
            let context = format!("{}: {:?}", action.title, view.text());
            assert!(
                remarks(&view)
                    .iter()
                    .all(|remark| remarks(&fixed).contains(remark)),
                "{context}"
            );
            if is_preferred {
                assert!(errors(&fixed) <= errors(&view), "{context}");
                assert!(word_count(&fixed) >= word_count(&view), "{context}");
                preferred += 1;
            }
            if action.is_safe {
                assert_eq!(status(&fixed), status(&view), "{context}");
                assert!(
                    fixed.diagnostics().len() < view.diagnostics().len(),
                    "{context}"
                );
                safe += 1;
            }
        }
        let once = view.after(&[FileEdit::new(
            &view.source,
            crate::ops::tidy::fix_all(&view),
        )]);
        assert_eq!(crate::ops::tidy::fix_all(&once), [], "{}", view.text());
    }
    assert!(
        preferred > 300 && safe > 30,
        "only {preferred} and {safe} fixes were offered"
    );
}

#[test]
fn formatting_leaves_a_file_alone_that_would_read_differently() {
    let (view, _) = at_cursor("-- puzzle.txt\nTO\nDO\na b c\nd .*\n");
    let tidy = view.after(&[FileEdit::new(&view.source, crate::ops::tidy::format(&view))]);
    assert_eq!(
        tidy.word_search().unwrap().grid,
        view.word_search().unwrap().grid
    );
}

#[test]
fn every_request_is_answered_in_any_half_typed_file() {
    let mut random = Random::new(2);
    for round in 0..2500 {
        let view = damaged(round, 1 + round % 7, &mut random);
        let offsets = [
            0,
            view.text().len(),
            random.below(view.text().len()),
            random.below(view.text().len()),
        ];
        exercise(&view, &offsets);
    }
}

#[test]
fn a_list_is_read_again_only_where_a_changed_grid_could_change_it() {
    let (mut view, _) =
        at_cursor("-- puzzle.txt\nCATS\nDOGS\n-- words.txt\ncats,chat\ndogs,loup\n");
    for (puzzle, first_word, is_reused) in [
        ("CATSX\nDOGSX\n", "cats", true),
        ("CHATX\nLOUPX\n", "chat", false),
        ("CHATY\nLOUPY\n", "chat", true),
        ("# columns: word, hint\nCHATY\nLOUPY\n", "cats", false),
        ("CHATY\nLOUPY\nWords:\nloup\n", "loup", false),
        ("CATSX\nDOGSX\n", "cats", false),
    ] {
        let old = view.word_search().unwrap().list.clone();
        view = view.after(&[FileEdit::new(
            &view.source,
            [Edit::new(whole(&view), puzzle)],
        )]);
        let new = &view.word_search().unwrap().list;
        assert_eq!(
            (
                new.words[0].text.as_str(),
                std::sync::Arc::ptr_eq(&old, new)
            ),
            (first_word, is_reused),
            "{puzzle}"
        );
    }
}

#[test]
fn a_grid_is_read_again_only_where_a_changed_list_could_change_it() {
    let puzzle = "CAFÉ\nDOGS\n";
    let (mut view, _) = at_cursor(&format!("-- words.txt\ndogs\n-- puzzle.txt\n{puzzle}"));
    for (list, is_reused) in [
        ("dogs\ncafe\n", true),
        ("# accents: ignore\ndogs\ncafe\n", false),
        ("# accents: ignore\ncafe\n", true),
        ("# accents: ignore\n", false),
        ("dogs\n", false),
    ] {
        let old = view.word_search().unwrap().puzzle.clone();
        let edit = Edit::new(whole(&view), list);
        view = view.after(&[FileEdit::new(&view.source, [edit])]);
        let new = view.word_search().unwrap();
        assert_eq!(
            std::sync::Arc::ptr_eq(&old, &new.puzzle),
            is_reused,
            "{list}"
        );
        let (fresh, _) = at_cursor(&format!("-- words.txt\n{list}-- puzzle.txt\n{puzzle}"));
        assert_eq!(
            new.solution.found,
            fresh.word_search().unwrap().solution.found
        );
    }
}
