//! One slip of the hand in a finished word search: its line is marked, and the first fix undoes it.

use std::collections::BTreeMap;
use std::time::Duration;

use super::*;
use crate::base::{Budget, Cancel, Random};
use crate::ops::generate::{Frame, Task, generate};
use crate::text::{Code, Edit, Severity, line_around};
use crate::wordsearch::OnFailure;
use crate::wordsearch::tests::ALPS_WORDS;
use crate::workspace::Diagnostic;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Slip {
    Wrong,
    Stray,
    LeftOut,
    Added,
    Twice,
    Swapped,
    LineLeftOut,
    LineTwice,
}

const IN_WORDS: [Slip; 5] = [
    Slip::Wrong,
    Slip::LeftOut,
    Slip::Added,
    Slip::Twice,
    Slip::Swapped,
];
const ONLY_IN_ROWS: [Slip; 3] = [Slip::Stray, Slip::LineLeftOut, Slip::LineTwice];

impl Slip {
    /// What becomes of a line whose letters are joined by a separator.
    fn make(self, line: &str, separator: &str, at: usize, random: &mut Random) -> String {
        let mut letters: Vec<String> = line
            .replace(separator, "")
            .chars()
            .map(String::from)
            .collect();
        let mut other = letters[at].clone();
        while other.eq_ignore_ascii_case(&letters[at]) {
            other = char::from(b'A' + random.below(26) as u8).into();
        }
        match self {
            Slip::Wrong => letters[at] = other,
            Slip::Stray => letters[at] = "%".into(),
            Slip::LeftOut => drop(letters.remove(at)),
            Slip::Added => letters.insert(at, other),
            Slip::Twice => letters.insert(at, letters[at].clone()),
            Slip::Swapped => letters.swap(at, at.checked_sub(1).unwrap_or(1)),
            Slip::LineLeftOut => return String::new(),
            Slip::LineTwice => return format!("{line}\n{line}\n"),
        }
        letters.join(separator) + "\n"
    }
}

/// The rows and the words of a generated puzzle.
fn finished(separator: &str, random: &mut Random) -> (Vec<String>, Vec<String>) {
    let all = ALPS_WORDS
        .lines()
        .skip(1)
        .filter_map(|line| line.split_whitespace().next());
    let mut words: Vec<String> = all.map(str::to_uppercase).collect();
    random.shuffle(&mut words);
    words.truncate(12);
    let list = format!(
        "-- words.txt\n# size: 13\n# seed: {}\n{}\n",
        random.below(9999),
        words.join("\n")
    );
    let (view, _) = at_cursor(&list);
    let task = Task::anew(view.word_search().unwrap(), Frame::Settings);
    let budget = Budget::new(view.host(), Duration::from_secs(60), Cancel::default());
    let grid = generate(&view, task, OnFailure::Fail, &budget)
        .unwrap()
        .grid;
    let spaced = |row: String| {
        row.chars()
            .map(String::from)
            .collect::<Vec<_>>()
            .join(separator)
    };
    (grid.row_texts().map(spaced).collect(), words)
}

fn complaints(view: &View) -> usize {
    let is_grave = |found: &&Diagnostic| found.severity() <= Severity::Warning;
    view.with_partner()
        .map(|file| file.diagnostics().iter().filter(is_grave).count())
        .sum()
}

fn first_fix(view: &View, found: &Diagnostic) -> Option<View> {
    let is_own = |action: &Action| matches!(&action.kind, ActionKind::QuickFix { diagnostic, .. } if diagnostic == found);
    actions(view, found.span)
        .into_iter()
        .filter(is_own)
        .find_map(|action| match action.effect {
            Effect::Change(change) => Some(view.after(&[change])),
            Effect::Run(_) => None,
        })
}

#[derive(Clone, Copy, Debug)]
enum Meeting {
    WhileTyping,
    OnOpening,
}

#[derive(Debug, Default)]
struct Tally {
    tried: usize,
    marked: usize,
    undone: usize,
}

impl Tally {
    /// A slip in filler, or in a word's last letter, may leave a sound puzzle. Nothing can show that one.
    fn add(&mut self, sound: &View, line: Span, typed: &str, meeting: Meeting) {
        let is_gone = typed.is_empty();
        let lines = Span::new(
            line.start - usize::from(is_gone),
            line.start + typed.len().max(2) - 1,
        );
        let change = FileEdit::new(&sound.source, [Edit::new(line, typed)]);
        let view = match meeting {
            Meeting::WhileTyping => sound.after(&[change]),
            Meeting::OnOpening => View::of(
                change.result().into(),
                sound.partner().cloned(),
                sound.environment(),
            ),
        };
        if complaints(&view) == 0 {
            return;
        }
        self.tried += 1;
        let is_here = |found: &&Diagnostic| {
            line_around(view.text(), found.span.start).meets(lines)
                && found.code() != Code::RudeWord
        };
        let Some(found) = view.diagnostics().iter().find(is_here) else {
            return;
        };
        self.marked += 1;
        self.undone += usize::from(
            first_fix(&view, found).is_some_and(|fixed| is_as_it_was(&fixed, sound, is_gone)),
        );
    }
}

/// Nothing tells filler, or the words that lay along a row that is gone.
fn is_as_it_was(fixed: &View, sound: &View, was_row_gone: bool) -> bool {
    let (new, old) = (fixed.word_search().unwrap(), sound.word_search().unwrap());
    let is_back = |(word, run): (usize, crate::wordsearch::Run)| {
        new.solution.found[word].run == Some(run)
            || (was_row_gone && new.grid.can_take(run, &old.words()[word].letters))
    };
    fixed.list_file().unwrap().text == sound.list_file().unwrap().text
        && new.grid.size() == old.grid.size()
        && old.solution.runs().all(is_back)
        && complaints(fixed) == 0
}

#[test]
fn a_slip_in_a_file_that_is_opened_is_marked_and_undone() {
    check_shares(Meeting::OnOpening, 90);
}

#[test]
fn a_slip_that_is_seen_being_made_is_marked_and_undone() {
    check_shares(Meeting::WhileTyping, 95);
}

fn check_shares(meeting: Meeting, least_percent: usize) {
    let (mut random, mut tallies) = (Random::new(15), BTreeMap::<_, Tally>::new());
    for round in 0..40 {
        let separator = ["", " ", ","][round % 3];
        let (rows, words) = finished(separator, &mut random);
        let fixture = format!(
            "-- puzzle.txt\n13 13\n{}\n-- words.txt\n{}\n",
            rows.join("\n"),
            words.join("\n")
        );
        let (puzzle, _) = at_cursor(&fixture);
        let list = puzzle.with_partner().nth(1).unwrap();
        let line = |view: &View, index: usize| {
            let start = view
                .text()
                .split_inclusive('\n')
                .take(index)
                .map(str::len)
                .sum();
            Span::new(start, line_around(view.text(), start).end + 1)
        };
        let runs: Vec<_> = puzzle.word_search().unwrap().solution.runs().collect();
        for slip in IN_WORDS.into_iter().chain(ONLY_IN_ROWS) {
            let (word, run) = random.pick(&runs).unwrap();
            let at = random.below(run.len);
            let cell = run.start.moved(run.direction, at);
            let typed = slip.make(&rows[cell.row], separator, cell.column, &mut random);
            tallies.entry(("row", slip)).or_default().add(
                &puzzle,
                line(&puzzle, cell.row + 1),
                &typed,
                meeting,
            );
            if IN_WORDS.contains(&slip) {
                let typed = slip.make(&words[word], "", at, &mut random);
                tallies.entry(("word", slip)).or_default().add(
                    &list,
                    line(&list, word),
                    &typed,
                    meeting,
                );
            }
        }
    }
    let sum = |part: fn(&Tally) -> usize| tallies.values().map(part).sum::<usize>();
    let (tried, marked, undone) = (
        sum(|tally| tally.tried),
        sum(|tally| tally.marked),
        sum(|tally| tally.undone),
    );
    println!("{meeting:?}: of {tried} slips, {marked} are marked and {undone} undone: {tallies:?}");
    assert!(tried > 400 && marked * 100 >= tried * 95 && undone * 100 >= tried * least_percent);
    assert!(
        tallies
            .values()
            .all(|tally| tally.undone * 3 >= tally.tried * 2)
    );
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
