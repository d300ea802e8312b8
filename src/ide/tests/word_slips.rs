//! Slips of each kind in a word search: what is reported, and what the first fix makes of the file.

use super::*;
use crate::text::{Code, Edit, Severity};
use crate::workspace::Diagnostic;

pub fn complaints(view: &View) -> usize {
    let is_grave = |found: &&Diagnostic| found.severity() <= Severity::Warning;
    view.with_partner()
        .map(|file| file.diagnostics().iter().filter(is_grave).count())
        .sum()
}

pub fn first_fix(view: &View, found: &Diagnostic) -> Option<View> {
    let is_own = |action: &Action| matches!(&action.kind, ActionKind::QuickFix { diagnostic, .. } if diagnostic == found);
    actions(view, found.span)
        .into_iter()
        .filter(is_own)
        .find_map(|action| match action.effect {
            Effect::Change(change) => Some(view.after(&[change])),
            Effect::Run(_) => None,
        })
}

/// The codes in the cursor's file, and its text after the first one's first fix.
#[track_caller]
fn check(fixture: &str, codes: &[Code], fixed: &str) {
    let (view, _) = at_cursor(fixture);
    let mut found: Vec<&Diagnostic> = view.diagnostics().iter().collect();
    found.retain(|found| {
        found.code() != Code::MissingWords
            && (found.code() != Code::OpenCells || codes.contains(&Code::OpenCells))
    });
    assert_eq!(
        found.iter().map(|found| found.code()).collect::<Vec<_>>(),
        codes
    );
    assert_eq!(first_fix(&view, found[0]).unwrap().text(), fixed);
}

#[test]
fn a_wrong_letter_is_marked_once_and_also_while_cells_are_open() {
    let words = "-- words.txt\nrope\noval\ntent\n";
    check(
        &format!("-- puzzle.txt\n4 4\nRXPE\n.V..\n.A..\n.L..\n{words}"),
        &[Code::NearMiss, Code::OpenCells],
        "4 4\nROPE\n.V..\n.A..\n.L..\n",
    );
}

#[test]
fn a_respelt_word_keeps_its_case_and_its_spaces() {
    for typed in [
        "New Yrk",
        "Ne York",
        "Nw York",
        "New Yoork",
        "New Yrok",
        "Neww York",
    ] {
        let fixture =
            format!("-- words.txt\n{typed}: a city\n-- puzzle.txt\n2 8\nNEWYORKX\nABCDFGHJ\n");
        check(&fixture, &[Code::WordNotFound], "New York: a city\n");
    }
}

#[test]
fn the_message_tells_a_leftover_letter_that_was_left_out() {
    check(
        "-- puzzle.txt\n3 4\nROPE\nGOP\nTENT\n-- words.txt\n# message: go up\nrope\ntent\n",
        &[Code::RowLength],
        "3 4\nROPE\nGOUP\nTENT\n",
    );
}

#[test]
fn words_after_a_row_become_a_comment() {
    check(
        "-- puzzle.txt\n3 4\nCATX\nDOGY good row\nQRSZ\n",
        &[Code::RowLength],
        "3 4\nCATX\nDOGY # good row\nQRSZ\n",
    );
}

#[test]
fn a_blank_grid_gets_a_list_to_type_into() {
    let blank = "3 7\n.......\n.......\n.......\n";
    let started = format!("{blank}\nWords:\nexample\n");
    check(
        &format!("-- puzzle.txt\n{blank}"),
        &[Code::OpenCells],
        &started,
    );
    let (view, _) = at_cursor(&format!("-- puzzle.txt\n{started}"));
    let offers_to_fill = |action: &Action| matches!(&action.effect, Effect::Run(offer) if offer.command == Command::FillGrid);
    assert!(actions(&view, Span::at(0)).iter().any(offers_to_fill));
}

#[test]
fn a_word_is_laid_again_in_a_direction_of_the_level() {
    let (view, _) = at_cursor(
        "-- words.txt\n# level: E\nrope\ntent\n-- puzzle.txt\n4 5\nROPEX\nBCDFG\nHTNET\nJKLMQ\n",
    );
    assert_eq!(view.diagnostics()[0].code(), Code::WrongDirection);
    let fixed = first_fix(&view, &view.diagnostics()[0]).unwrap();
    let analysis = fixed.word_search().unwrap();
    assert!(
        fixed
            .with_partner()
            .all(|file| file.diagnostics().is_empty())
    );
    assert!(
        analysis
            .solution
            .found
            .iter()
            .all(|found| found.occurrences == 1)
    );
}

#[test]
fn words_that_are_deleted_from_the_list_can_be_lifted_one_by_one() {
    let (mut list, _) = at_cursor(
        "-- words.txt\nrope\nglacier\ntent\n-- puzzle.txt\n3 7\nROPEBCD\nGLACIER\nFHJTENT\n",
    );
    let unlisted = |list: &View| {
        let puzzle = list.with_partner().nth(1).unwrap();
        let found = puzzle
            .diagnostics()
            .iter()
            .filter(|found| found.code() == Code::UnlistedWord);
        found.map(Diagnostic::message).collect::<Vec<_>>()
    };
    for (text, count) in [
        ("rope\nglacier\ntent\n", 0),
        ("rope\nglacer\ntent\n", 0),
        ("rope\nglacier\ntent\nbcd\n", 0),
        ("rope\ntent\n", 1),
        ("rope\n", 2),
    ] {
        list = list.after(&[FileEdit::new(&list.source, [Edit::new(whole(&list), text)])]);
        assert_eq!(unlisted(&list).len(), count, "{text}");
    }
    assert!(unlisted(&list)[0].starts_with("`glacier` is no longer listed"));
    assert_eq!(
        crate::ops::remarks::unlisted_word(&list).as_ref(),
        unlisted(&list).first()
    );
    list = first_fix(&list, &list.diagnostics()[0]).unwrap();
    assert_eq!(unlisted(&list).len(), 1);
    let puzzle = list.with_partner().nth(1).unwrap();
    let puzzle = first_fix(&puzzle, &puzzle.diagnostics()[0]).unwrap();
    assert_eq!(puzzle.diagnostics(), []);
    let text = puzzle.text();
    assert!(
        text.starts_with("3 7\nROPEBCD\n") && !text.contains("GLA") && !text.contains("TEN"),
        "{text}"
    );
}

#[test]
fn a_row_too_many_or_too_few_is_one_diagnostic() {
    let (rows, words) = (
        "HORSÉ\nXZCAT\nTIGER\nBYWQZ\n",
        "-- words.txt\n# accents: ignore\nhorse\ncat\ntiger\nsaeq\n",
    );
    for (old, new, code) in [
        ("CAT\n", "CAT", Code::RowLength),
        ("TIG", "TIG\n", Code::RowLength),
        ("HORSÉ\n", "HORSÉ\nHORSÉ\n", Code::SizeMismatch),
    ] {
        let fixture = format!("-- puzzle.txt\n4 5\n{}{words}", rows.replace(old, new));
        check(&fixture, &[code], &format!("4 5\n{rows}"));
    }
    let (view, _) = at_cursor(&format!(
        "-- puzzle.txt\n{}{words}",
        rows.replace("TIGER\n", "TIGER\nTIGER\n")
    ));
    let twice = &view.diagnostics()[1];
    assert_eq!((twice.code(), complaints(&view)), (Code::RepeatedRow, 1));
    assert_eq!(first_fix(&view, twice).unwrap().text(), rows);
}

#[test]
fn a_size_line_is_blamed_where_the_words_do_not_blame_a_row() {
    for (rows, words) in [
        ("4 4\nROPE\nTENT\nSKIS\n", "rope\nart\n"),
        ("2 4\nROPE\nXXXX\nXXXX\n", "rope\n"),
    ] {
        let (view, _) = at_cursor(&format!("-- puzzle.txt\n{rows}-- words.txt\n{words}"));
        let fixed = FileEdit::new(&view.source, crate::ops::tidy::fix_all(&view)).result();
        assert_eq!(fixed.text, format!("3{}", &rows[1..]));
    }
}

#[test]
fn of_equal_undoings_a_doubled_letter_goes() {
    check(
        "-- puzzle.txt\n3 5\nC..M.\nAA..A.\nT..P.\n-- words.txt\ncat\nmap\n",
        &[Code::RowLength],
        "3 5\nC..M.\nA..A.\nT..P.\n",
    );
}

const PLANETS: &str =
    "-- words.txt\nplanet\norbit\n-- puzzle.txt\n4 6\nPLANET\n......\nORBIT.\n......\n";

fn retyped(view: &View, text: &str) -> View {
    // Only what was analysed is remembered.
    view.diagnostics();
    view.after(&[FileEdit::new(&view.source, [Edit::new(whole(view), text)])])
}

#[test]
fn a_misspelt_word_is_marked_and_undone_while_cells_are_open() {
    for typed in ["plamet", "plnet", "panet", "plannet", "lanet", "plane"] {
        let list = retyped(&at_cursor(PLANETS).0, &format!("{typed}\norbit\n"));
        assert_eq!(
            first_fix(&list, &list.diagnostics()[0]).unwrap().text(),
            "planet\norbit\n",
            "{typed}"
        );
    }
    for typed in ["plamet", "panet"] {
        check(
            &PLANETS.replacen("planet", typed, 1),
            &[Code::NearMiss],
            "planet\norbit\n",
        );
    }
    let (half_typed, _) = at_cursor(&PLANETS.replace("PLANET", "PLANE."));
    assert_eq!(half_typed.diagnostics(), []);
}

#[test]
fn the_grid_is_not_blamed_for_a_letter_that_the_word_lacks() {
    let (puzzle, _) = at_cursor("-- puzzle.txt\n2 7\nGLACIER\nBDFHJKM\n-- words.txt\ngacier\n");
    assert!(
        puzzle
            .diagnostics()
            .iter()
            .all(|found| found.code() != Code::NearMiss)
    );
}

#[test]
fn a_new_word_is_placed_and_not_respelt() {
    let fixture = "-- words.txt\nhorse\ntiger\n-- puzzle.txt\n4 5\nHORSE\nXLIEQ\nTIGER\nBYWQZ\n";
    let text = "horse\ntiger\nlime\n";
    for list in [
        retyped(&at_cursor(fixture).0, text),
        at_cursor(&fixture.replace("tiger\n", "tiger\nlime\n")).0,
    ] {
        let fixed = first_fix(&list, &list.diagnostics()[0]).unwrap();
        assert_eq!((fixed.text(), complaints(&fixed)), (text, 0));
    }
}

#[test]
fn next_weeks_list_is_not_respelt_as_last_weeks() {
    let fixture =
        "-- words.txt\nhorse\ntiger\nzebra\n-- puzzle.txt\n4 5\nHORSE\nZEBRA\nTIGER\nBYWQZ\n";
    let text = "house\nroof\ndoor\n";
    let list = retyped(&at_cursor(fixture).0, text);
    let diagnostics = list.diagnostics();
    let house = diagnostics.iter().find(|found| found.span.start == 0);
    let fixed = first_fix(&list, house.unwrap());
    assert_eq!(fixed.as_ref().map_or(text, View::text), text);
}

#[test]
fn a_lost_separator_and_a_swap_with_filler_are_undone() {
    let grid = "-- puzzle.txt\n4 5\nHORSE\nXZCAT\nTIGER\nBYWQZ\n";
    let list = "horse: neighs\ncat: purrs\ntiger: roars\n";
    check(
        &format!("-- words.txt\n{}{grid}", list.replace("r:", "r")),
        &[Code::WordNotFound],
        list,
    );
    let rows = "4 4\nCOWQ\nAJBY\nTVKD\nSION\n";
    check(
        &format!(
            "-- puzzle.txt\n{}-- words.txt\ncats\n",
            rows.replace("AJ", "JA")
        ),
        &[Code::NearMiss],
        rows,
    );
}

#[test]
fn a_word_is_laid_again_clear_of_the_message() {
    let list = "-- words.txt\n# level: primary\n# message: go up\nrope\ntent\n";
    let (view, _) = at_cursor(&format!("{list}-- puzzle.txt\n3 4\nEPOR\nGOUP\nTENT\n"));
    let fixed = first_fix(&view, &view.diagnostics()[0]).unwrap();
    assert_eq!(fixed.grid_file().unwrap().text, "3 4\nROPE\nGOUP\nTENT\n");
}
