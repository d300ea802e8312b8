use super::*;
use crate::text::{Edit, apply};

const BOARD: &str = "-- board.txt\nPRRP  PPRR  PPPPT\nRRCP  RPRR\n";
const TILES: &str = "-- tiles.txt\nPPRR x3\nCRRP, PRRR\nPPPPT\n";

fn each(fixtures: &[impl AsRef<str>], show: impl Fn(&View, usize) -> String) -> String {
    let one = |fixture: &str| {
        let (view, offset) = at_cursor(fixture);
        format!("==========\n{fixture}>>>\n{}\n", show(&view, offset))
    };
    fixtures.iter().map(AsRef::as_ref).map(one).collect()
}

fn bracketed(text: &str, spans: impl IntoIterator<Item = (Span, String)>) -> String {
    apply(
        text,
        &spans
            .into_iter()
            .map(|(span, label)| Edit::new(span, format!("[{label}{}]", span.of(text))))
            .collect::<Vec<_>>(),
    )
}

#[test]
fn hints_stand_at_line_ends() {
    let fixtures = [
        &format!("{SMALL}{SMALL_WORDS}"),
        &format!("{SMALL_WORDS}{SMALL}"),
        "-- puzzle.txt\nCAT.\n....\n\ncat, dog # pets\n",
        &format!("{BOARD}{TILES}"),
        &format!("{TILES}{BOARD}"),
    ];
    insta::assert_snapshot!(each(&fixtures, |view, _| {
        bracketed(
            view.text(),
            hints(view, whole(view), HintKinds::default())
                .into_iter()
                .map(|hint| (Span::at(hint.offset), hint.label)),
        )
    }));
}

#[test]
fn hovers_explain_and_draw() {
    let fixtures = [
        &format!("-- puzzle.txt\ncbh\nbag\n ^\nsat\n{SMALL_WORDS}"),
        &format!("{SMALL}-- words.txt\nhas: <b>*owns*</b> [x](y)\n^\n"),
        "-- words.txt\n# level: all\n   ^\n",
        "-- board.txt\nPRRP  PPRR\nRRCP  RPPR\n^\n",
        "-- tiles.txt\nPPRPT x2\n^\n",
    ];
    insta::assert_snapshot!(each(&fixtures, |view, offset| hover(view, offset)
        .unwrap()
        .text
        .render(Syntax::Markdown)));
}

#[test]
fn completions_keep_the_columns() {
    let set = "-- tiles.txt\nPCPC\nCPPP\nPPRPT\n";
    let fixtures = [
        &format!("-- board.txt\n.     PCPC  .\n^\n{set}"),
        &format!("-- board.txt\n.     PCPC       .\n            ^\n{set}"),
        &format!("-- board.txt\nPCPC \n     ^\n{set}"),
        &format!("-- board.txt\nPCPC PP\n       ^\n{set}"),
        &format!("-- board.txt\n\t fcfc_ \n^\n{set}"),
        &format!("-- board.txt\n      fcfc_ \n  ^\n{set}"),
        &format!("-- board.txt\nPCPC,,\n     ^\n{set}"),
        "-- board.txt\nCCCCS\n\n^\n",
        "-- words.txt\n# overlap:\n          ^\nrope\n",
        "-- puzzle.txt\n3 4\nro....\n  ^\n....\n....\n-- words.txt\nrope\nore\n",
    ];
    insta::assert_snapshot!(each(&fixtures, |view, offset| {
        let result = |item: Completion| {
            format!(
                "{} ({}): {:?}\n",
                item.label,
                item.detail,
                apply(view.text(), &[vec![item.edit], item.also].concat())
            )
        };
        complete(view, offset).into_iter().map(result).collect()
    }));
    let (view, offset) = at_cursor("-- words.txt\n#le\n   ^\n");
    let level = complete(&view, offset)
        .into_iter()
        .find(|item| item.label == "level")
        .unwrap();
    assert_eq!(apply(view.text(), &[level.edit]), "# level: \n");
}

#[test]
fn navigation_goes_both_ways() {
    let fixtures = [
        &format!("{SMALL}{SMALL_WORDS}^\n"),
        &format!("-- puzzle.txt\ncbh\n^\nbag\nsat\n{SMALL_WORDS}"),
        &format!("{BOARD}^\n{TILES}"),
        &format!("{BOARD}-- tiles.txt\nPPRR x3\n^\n"),
    ];
    insta::assert_snapshot!(each(&fixtures, |view, offset| {
        let mark = |text: &str, spans: Vec<Span>| {
            bracketed(text, spans.into_iter().map(|span| (span, String::new())))
        };
        let partner = view.partner().unwrap();
        let in_partner = |places: Vec<Place>| {
            mark(
                &partner.text,
                places
                    .iter()
                    .filter(|place| place.source.id == partner.id)
                    .map(|place| place.span)
                    .collect(),
            )
        };
        let [defined, used] = [
            definition(view, offset),
            references(view, offset, Declaration::Included),
        ]
        .map(in_partner);
        format!(
            "definition:\n{defined}references:\n{used}highlights:\n{}",
            mark(view.text(), highlights(view, offset))
        )
    }));
}

#[test]
fn a_rename_changes_both_files_or_says_why_not() {
    let (view, offset) = at_cursor(&format!("{SMALL}-- words.txt\nbag 23 2\n^\nhas 5 3\n"));
    let renamed = |name: &str| rename(&view, offset, name).map(|change| after(&change.unwrap()));
    assert_eq!(
        renamed("Ta-P").unwrap(),
        "-- words.txt\nTa-P 23 2\nhas 5 3\n-- puzzle.txt\n3 3\ncbh\ntap\nsat\n"
    );
    for (name, why) in [
        ("bags", "takes 3 cells"),
        ("bug", "`has` crosses at (2,2)"),
        ("has", "listed already"),
        ("b%g", "no cell can hold"),
    ] {
        assert!(
            renamed(name).unwrap_err().to_string().contains(why),
            "{name}"
        );
    }
    let (view, offset) = at_cursor("-- puzzle.txt\nC A T\n^\nX Y Z\n\ncat\n");
    assert_eq!(
        after(&rename(&view, offset, "dog").unwrap().unwrap()),
        "-- puzzle.txt\nD O G\nX Y Z\n\ndog\n"
    );
}

#[test]
fn tokens_and_symbols_show_the_structure() {
    let fixtures = [
        &format!("-- puzzle.txt\ncbh\nbag\ns.t\n{SMALL_WORDS}"),
        "-- board.txt\nPCPP PRPCS PPPPT\n",
        "-- tiles.txt\nPPRPT x2\n",
    ];
    insta::assert_snapshot!(each(&fixtures, |view, _| {
        let label = |token: Token| {
            (
                token.span,
                format!(
                    "{:?}{} ",
                    token.kind,
                    if token.is_complete { "!" } else { "" }
                ),
            )
        };
        let outline: String = symbols(view)
            .iter()
            .map(|symbol| format!("{}: {}\n", symbol.name, symbol.detail))
            .collect();
        bracketed(
            view.text(),
            tokens(view, whole(view)).into_iter().map(label),
        ) + &outline
            + &status(view)
    }));
}

#[test]
fn a_list_without_points_is_shown_none() {
    let (puzzle, _) = at_cursor("-- puzzle.txt\n2 4\nROPE\nTENT\n-- words.txt\nrope\nsnow\n");
    let mut labels = Vec::new();
    for view in puzzle.with_partner() {
        let all = hints(&view, whole(&view), HintKinds::default());
        labels.extend(all.into_iter().map(|hint| hint.label));
        let hover = hover(&view, view.text().to_lowercase().find("rope").unwrap()).unwrap();
        assert!(!hover.text.render(Syntax::Markdown).contains("point"));
    }
    assert_eq!(labels, ["1 of 2 words in the grid", "(1,1) E"]);
    assert_eq!(status(&puzzle), "1 of 2 words");
    let drawing = preview(&puzzle, PreviewKind::Picture).unwrap().drawing;
    assert!(drawing.contains("1 of 2 words found<"));
}

#[test]
fn the_lens_says_whether_a_plain_list_has_hints() {
    for (list, reading) in [
        ("tiger: a cat", "words and hints"),
        ("tiger", "words or phrases"),
    ] {
        let (view, _) = at_cursor(&format!("-- words.txt\n{list}\n"));
        assert_eq!(
            lenses(&view)[0].offer.title,
            format!("Read as {reading}. Change…")
        );
    }
}
