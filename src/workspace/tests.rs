use std::path::Path;

use super::*;
use crate::host::memory::Memory;
use crate::text::Code;

pub fn id(name: &str) -> FileId {
    FileId::at(Path::new("/no such folder").join(name))
}

/// Files that are open, with none on the disk.
pub fn in_memory(files: &[(&str, &str)]) -> Workspace {
    let mut workspace = Workspace::new(Environment::new(Memory::empty()));
    for (name, text) in files {
        workspace.open(Arc::new(Source::new(
            id(name),
            Kind::of_name(name).unwrap(),
            text.to_string(),
        )));
    }
    workspace
}

fn codes(workspace: &Workspace, name: &str) -> Vec<&'static str> {
    workspace
        .view(&id(name))
        .unwrap()
        .diagnostics()
        .iter()
        .map(|found| found.code().name())
        .collect()
}

#[test]
fn names_give_kinds() {
    for line in include_str!("../../tests/data/names.tsv").lines() {
        let (name, kind) = line.split_once('\t').unwrap();
        assert_eq!(Kind::of_name(name), Kind::of_language(kind), "{name}");
    }
    assert_eq!(
        Name::of_kind("Alps-Words2.TXT", Kind::Words).partner(),
        "Alps-Puzzle2.TXT"
    );
    assert_eq!(
        Name::of_kind("lesson.txt", Kind::Words).partner(),
        "lesson.puzzle.txt"
    );
}

#[test]
fn content_gives_a_kind_when_nothing_else_does() {
    for (text, kind) in [
        ("3 3\ncbh\nbag\nsat\n", Kind::Puzzle),
        ("c b h\nb a g\ns a t\n\nbag\n", Kind::Puzzle),
        ("3\nca 12 1\nbag 23 2\nhas 5 3\n", Kind::Words),
        (
            include_str!("../../benches/data/states.words.txt"),
            Kind::Words,
        ),
        (include_str!("../../examples/alps/words.txt"), Kind::Words),
        ("RPRP x8\nCCCCS\n", Kind::Tiles),
        ("rfrf_\ncccc*\n", Kind::Tiles),
        ("PCPC PRRC\n", Kind::Board),
        ("RPRP\nRPRP\nscore 2\n", Kind::Board),
    ] {
        assert_eq!(Kind::of_content(text), kind, "{text}");
    }
}

#[test]
fn a_partner_is_found_whether_its_accents_are_composed_or_not() {
    let workspace = in_memory(&[
        ("été.puzzle.txt", "2 3\ncat\nxyz\n"),
        ("e\u{301}te\u{301}.words.txt", "dog\n"),
    ]);
    assert_eq!(codes(&workspace, "été.puzzle.txt"), ["missing-words"]);
}

#[test]
fn a_list_answers_to_the_puzzle_of_its_name() {
    let grid = "2 3\ncat\nxyz\n";
    let workspace = in_memory(&[
        ("words.txt", "cat\n"),
        ("puzzle.txt", grid),
        ("puzzle2.txt", "2 3\ndog\nxyz\n"),
        ("Alps.Puzzle", grid),
        ("alps.wordlist.txt", "cut\n"),
        ("own.puzzle.txt", "2 3\ndog\nxyz\n\ndog\n"),
        ("own.words.txt", "elephant\n"),
    ]);
    assert_eq!(codes(&workspace, "words.txt"), [""; 0]);
    assert_eq!(
        codes(&workspace, "puzzle2.txt"),
        ["word-not-found", "missing-words"]
    );
    assert_eq!(codes(&workspace, "alps.wordlist.txt"), ["word-not-found"]);
    assert_eq!(
        (
            codes(&workspace, "own.puzzle.txt"),
            codes(&workspace, "own.words.txt")
        ),
        (vec![], vec![])
    );
    let list = workspace.source(&id("words.txt")).unwrap();
    assert_eq!(
        workspace.users(&list),
        [id("puzzle.txt"), id("puzzle2.txt")]
    );
}

#[test]
fn each_example_in_the_manual_gives_its_diagnostic_and_no_graver_one() {
    for code in Code::ALL
        .into_iter()
        .filter(|&code| !code.example().is_empty())
    {
        let workspace = in_memory(code.example());
        let found: Vec<_> = code
            .example()
            .iter()
            .flat_map(|(name, _)| workspace.view(&id(name)).unwrap().diagnostics().to_vec())
            .collect();
        assert_eq!(
            found.iter().filter(|found| found.code() == code).count(),
            1,
            "{code:?}: {found:?}"
        );
        let is_other_problem = |found: &&Diagnostic| {
            found.code() != code && found.severity() <= crate::text::Severity::Warning
        };
        assert!(
            code == Code::MissingWords || found.iter().find(is_other_problem).is_none(),
            "{code:?}: {found:?}"
        );
    }
    assert_eq!(
        codes(&in_memory(&[("board.txt", "PK\0\0")]), "board.txt"),
        ["unreadable-file"]
    );
}

#[test]
fn the_page_of_diagnostics_is_up_to_date() {
    let head = "# Diagnostics\n\n`puzzle-ls explain CODE` prints one entry.\n\n\
                <!-- Generated from src/text/rules.rs by `UPDATE_DOCS=1 cargo test page_of_diagnostics`. -->\n";
    let page = Code::ALL.into_iter().fold(head.to_string(), |page, code| {
        format!("{page}\n{}", code.manual())
    });
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/diagnostics.md");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, &page).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), page);
}

#[test]
fn closing_another_file_forgets_no_deleted_word() {
    let files = [
        ("puzzle.txt", "2 4\nROPE\nTENT\n"),
        ("words.txt", "rope\ntent\n"),
        ("board.txt", "RPRP\n"),
    ];
    let mut workspace = in_memory(&files);
    assert_eq!(workspace.view(&id("puzzle.txt")).unwrap().diagnostics(), []);
    workspace.open(Source::new(id("words.txt"), Kind::Words, "rope\n".into()).into());
    workspace.close(&id("board.txt"));
    let puzzle = workspace.view(&id("puzzle.txt")).unwrap();
    assert_eq!(puzzle.diagnostics()[0].code(), Code::UnlistedWord);
}

#[test]
fn an_edit_to_a_board_or_its_set_does_not_read_the_other_again() {
    let mut workspace = in_memory(&[]);
    let mut edit = |name, kind, text: &str| {
        workspace.open(Source::new(id(name), kind, text.into()).into());
        let view = workspace.view(&id(name)).unwrap();
        let analysis = view.carcassonne().unwrap();
        let parts = (analysis.file.clone(), analysis.set_file.clone());
        (parts, codes(&workspace, "board.txt"))
    };
    edit("board.txt", Kind::Board, "RPRP\n");
    let ((board, set), found) = edit("tiles.txt", Kind::Tiles, "RPRP\n");
    assert!(found.is_empty());

    let ((next_board, same_set), found) = edit("board.txt", Kind::Board, "CCCC\n");
    assert!(Arc::ptr_eq(&set, &same_set) && !Arc::ptr_eq(&board, &next_board));
    assert_eq!(found, ["tile-not-available"]);

    let ((same_board, _), found) = edit("tiles.txt", Kind::Tiles, "CCCC\n");
    assert!(Arc::ptr_eq(&next_board, &same_board) && found.is_empty());
}
