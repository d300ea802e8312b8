//! Random slips in finished word searches: how often the line is marked, and the first fix undoes it.

use std::collections::BTreeMap;
use std::time::Duration;

use super::word_slips::{complaints, first_fix};
use super::*;
use crate::base::{Budget, Cancel, Random};
use crate::ops::generate::{Frame, Task, generate};
use crate::text::{Code, Edit, line_around, lines};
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
            let line = lines(view.text()).nth(index).unwrap();
            Span::new(line.start, line.end() + 1)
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
