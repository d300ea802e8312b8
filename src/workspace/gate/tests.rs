use super::*;
use crate::carcassonne::BoardFile;
use crate::text::{Edit, Span};
use crate::wordsearch::{Folding, Puzzle};
use crate::workspace::tests::{id, in_memory};

/// What the gate says to replacing the first `old` in a file.
fn verdict((name, text): (&str, &str), [old, new]: [&str; 2], intent: Intent) -> String {
    let view = in_memory(&[(name, text)]).view(&id(name)).unwrap();
    let start = text.find(old).unwrap();
    let edit = Edit::new(Span::new(start, start + old.len()), new);
    match check(&view, &[FileEdit::new(&view.source, [edit])], &intent) {
        Ok(()) => "passes".into(),
        Err(denial) => denial.cause.to_string(),
    }
}

#[test]
fn a_fix_may_drop_no_word_hint_points_or_comment() {
    for (text, edit, expected) in [
        ("cat\ncat: it purrs\n", ["cat\n", ""], "passes"),
        (
            "cat\ncat: it purrs\n",
            ["cat: it purrs\n", ""],
            "`cat: it purrs` would be lost",
        ),
        (
            "cat 5 1\ndog 7 2\ncat 7 2\n",
            ["cat 7 2\n", ""],
            "`cat 7 2` would be lost",
        ),
        (
            "cat\ncat # mine\n",
            ["cat # mine\n", ""],
            "`# mine` would be lost",
        ),
        (
            "# hard\ncat\n# hard\ndog\n",
            ["# hard\ncat\n# hard\n", "# hard\ncat\n"],
            "`# hard` would be lost",
        ),
        ("cat\ndog\n", ["dog\n", ""], "`dog` would be lost"),
        ("cat: a pet\n", ["cat", "cut"], "passes"),
    ] {
        assert_eq!(
            verdict(("words.txt", text), edit, Intent::Correct),
            expected
        );
    }
}

#[test]
fn a_fix_that_rewords_one_entry_keeps_the_others() {
    let list = ("words.txt", "cat: a pet\ndog: it barks\n");
    let of_cat = || Intent::Reword(Span::new(0, "cat: a pet".len()));
    assert_eq!(verdict(list, ["a pet", "it purrs"], of_cat()), "passes");
    assert_eq!(
        verdict(list, ["it barks", "a pet"], of_cat()),
        "`dog: it barks` would be lost"
    );
    assert_eq!(
        verdict(list, ["a pet", "it purrs"], Intent::Correct),
        "`cat: a pet` would be lost"
    );
}

#[test]
fn an_edit_must_read_back_as_what_was_meant() {
    let otherwise = Cause::WouldReadOtherwise.to_string();
    let puzzle = ("puzzle.txt", "2 3\ncat\nxyz\n\nWords:\ncat\n");
    let grid = Puzzle::parse(
        "2 3\nCAT\nABC\n",
        crate::wordsearch::ListPlace::Unknown,
        Folding::default(),
    )
    .grid;
    let grid = || Intent::Grid((*grid).clone(), Folding::default());
    assert_eq!(verdict(puzzle, ["xyz", "abc"], grid()), "passes");
    assert_eq!(verdict(puzzle, ["xyz", "abd"], grid()), otherwise);
    assert_eq!(
        verdict(puzzle, ["xyz\n\nWords:\ncat", "abc"], grid()),
        otherwise
    );

    let board = ("board.txt", "RPRP\n");
    let two = || Intent::Board(BoardFile::parse("RPRP PPPPT\n").board);
    assert_eq!(verdict(board, ["RPRP", ". RPRP PPPPT"], two()), "passes");
    assert_eq!(verdict(board, ["RPRP", "RPRP . PPPPT"], two()), otherwise);
    assert_eq!(verdict(board, ["RPRP", "PRPR"], Intent::Tidy), otherwise);
}

#[test]
fn a_file_that_is_mostly_not_understood_is_someone_elses() {
    for (name, text, is_ours) in [
        ("board.txt", "RPRP RPXP\nRPRP\n", true),
        ("board.txt", "# to do\n", true),
        ("board.txt", "Dear parents\n", false),
        ("board.txt", "1,2,3\n4,5,6\n", false),
        ("tiles.txt", "Bathroom 40\n", false),
        ("puzzle.txt", "3 3\nABC\nDE\nGHI\n", true),
        (
            "puzzle.txt",
            "Ideas for Friday:\nask Sam about the hall.\nPrint thirty copies, and bring pens!\n",
            false,
        ),
        ("words.txt", "cat\nd@g\n", true),
        ("words.txt", "100%\n$20\n", false),
    ] {
        let view = in_memory(&[(name, text)]).view(&id(name)).unwrap();
        assert_eq!(check_owner(&view, &view.source).is_ok(), is_ours, "{text}");
    }
}
