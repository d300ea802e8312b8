use super::*;
use crate::base::Random;
use crate::wordsearch::Direction;
use crate::workspace::Kind;
use crate::workspace::tests::{id, in_memory};

const PUZZLE: &str = "3 3\ncbh\nbag\nsat\n";
const WORDS: &str = "ca 12 1\nbag 23 2\nhas 5 3\n";

/// Each difference, after its line.
fn differences(puzzle: &str, words: &str, report: &str) -> Vec<String> {
    let workspace = in_memory(&[("puzzle.txt", puzzle), ("words.txt", words)]);
    let view = workspace.view(&id("puzzle.txt")).unwrap();
    let report = Source::new(id("report.txt"), Kind::Words, report.into());
    let marked = mark(answer_key(&view).unwrap(), &report);
    assert_eq!(marked.correct, marked.differences.is_empty());
    let shown = |found: &Difference| format!("{}: {}", found.line.unwrap_or(0), found.message);
    marked.differences.iter().map(shown).collect()
}

type Place = (isize, isize, Direction);

/// A small puzzle of few letters, solved here in the plainest way.
struct Trial {
    rows: Vec<String>,
    /// With their points. The last has the highest priority.
    words: Vec<(String, usize)>,
}

impl Trial {
    fn new(random: &mut Random) -> Trial {
        let letters = |random: &mut Random, count| {
            (0..count)
                .map(|_| random.pick(&['a', 'b', 'é']).unwrap())
                .collect::<String>()
        };
        let columns = 3 + random.below(3);
        let rows = (0..3 + random.below(3))
            .map(|_| letters(random, columns))
            .collect();
        let mut words: Vec<(String, usize)> = Vec::new();
        for len in [2, 2, 3, 3, 4, 5] {
            let word = letters(random, len);
            if words.iter().all(|(known, _)| *known != word) {
                words.push((word, 1 + random.below(30)));
            }
        }
        Trial { rows, words }
    }

    fn cells(
        word: &str,
        (row, column, direction): Place,
    ) -> impl Iterator<Item = (isize, isize)> + use<> {
        let (down, across) = direction.step();
        (0..word.chars().count() as isize).map(move |n| (row + n * down, column + n * across))
    }

    fn letter(&self, (row, column): (isize, isize)) -> Option<char> {
        self.rows.get(row as usize)?.chars().nth(column as usize)
    }

    fn places(&self, word: &str, are_true: bool) -> Vec<Place> {
        let all = (0..25).flat_map(|n| Direction::ALL.map(|direction| (n / 5, n % 5, direction)));
        let spells = |place| {
            Trial::cells(word, place)
                .map(|cell| self.letter(cell))
                .eq(word.chars().map(Some))
        };
        all.filter(|&place| spells(place) == are_true).collect()
    }

    fn line(word: &str, place: Option<Place>) -> String {
        match place {
            Some((row, column, to)) => format!(
                "Word {word} is at ({},{}) {}",
                row + 1,
                column + 1,
                to.name()
            ),
            None => format!("Word {word} is not in the puzzle"),
        }
    }

    /// The resulting word, the total, and a line for each word at a random true place.
    fn report(&self, random: &mut Random) -> Vec<String> {
        let (mut points, mut lines) = (std::collections::BTreeMap::new(), Vec::new());
        for (word, worth) in &self.words {
            let place = random.pick(&self.places(word, true));
            points.extend(
                place
                    .into_iter()
                    .flat_map(|place| Trial::cells(word, place))
                    .map(|cell| (cell, *worth)),
            );
            lines.push(Trial::line(word, place));
        }
        let free = (0..25)
            .map(|n| (n / 5, n % 5))
            .filter(|cell| !points.contains_key(cell));
        let leftover: String = free.filter_map(|cell| self.letter(cell)).collect();
        let total: usize = points.values().sum();
        [
            vec![
                format!("Resulting Word is: {leftover}"),
                format!("Total points: {total}"),
            ],
            lines,
        ]
        .concat()
    }

    fn marked(&self, lines: &[String]) -> Vec<String> {
        let size = format!("{} {}", self.rows.len(), self.rows[0].chars().count());
        let entry = |(index, (word, points)): (usize, &(String, usize))| {
            format!("{word} {points} {index}\n")
        };
        let words: String = self.words.iter().enumerate().map(entry).collect();
        differences(
            &format!("{size}\n{}\n", self.rows.join("\n")),
            &words,
            &lines.join("\n"),
        )
    }
}

#[test]
fn any_true_occurrences_are_accepted_in_any_order_spacing_and_case() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let trial = Trial::new(&mut random);
        let mut lines = trial.report(&mut random);
        random.shuffle(&mut lines);
        for line in &mut lines {
            *line = match random.below(5) {
                0 => line.to_uppercase(),
                1 => line.to_lowercase().replace(' ', ""),
                2 => format!("\t{} \r\n", line.replace(' ', "  ").replace(',', " , ")),
                3 => line.replace('é', "e\u{301}"),
                _ => line.clone(),
            };
        }
        assert_eq!(trial.marked(&lines), [""; 0], "{lines:#?}");
    }
}

#[test]
fn one_changed_fact_is_caught_on_its_line() {
    let mut random = Random::new(2);
    for _ in 0..600 {
        let trial = Trial::new(&mut random);
        let mut lines = trial.report(&mut random);
        let index = random.below(lines.len());
        let is_dropped = random.below(6) == 0;
        lines[index] = match index {
            _ if is_dropped => String::new(),
            0 if random.below(2) == 0 && lines[0].ends_with('a') => {
                lines[0].trim_end_matches('a').into()
            }
            0 => lines[0].clone() + "b",
            1 => lines[1].replace(": ", ": 1"),
            _ => {
                let word = &trial.words[index - 2].0;
                let is_denied = random.below(4) == 0 && !trial.places(word, true).is_empty();
                let place = random.pick(&trial.places(word, false));
                Trial::line(word, if is_denied { None } else { place })
            }
        };
        let start = if is_dropped {
            "0: there is no line".into()
        } else {
            format!("{}: ", index + 1)
        };
        let found = trial.marked(&lines);
        assert!(
            found.iter().any(|found| found.starts_with(&start)),
            "{lines:#?} {found:#?}"
        );
    }
}

#[test]
fn the_total_is_held_to_the_students_own_places() {
    let report = |leftover: &str, total: u32, place: &str| {
        let text = format!(
            "Resulting Word is: {leftover}\nTotal points: {total}\nWord ab is at {place}\nWord bc is at (1,2) E\n"
        );
        differences("2 3\nabc\nbxy\n", "ab 1 1\nbc 10 2\n", &text)
    };
    assert_eq!(report("bxy", 21, "(1,1) E"), [""; 0]);
    assert_eq!(report("xy", 22, "(1,1) S"), [""; 0]);
    assert_eq!(
        report("bxy", 21, "(1,1) S"),
        [
            "1: the resulting word is `xy`, not `bxy`; they part at letter 1",
            "2: the total is 22, not 21"
        ]
    );
    assert_eq!(
        report("by", 22, "(1,1) SE"),
        ["3: `ab` is at (1,1) E, not at (1,1) SE"]
    );
}

#[test]
fn a_difference_says_what_is_true_and_the_likely_cause() {
    let report = "Enter the file name:\n12 b 5\n23 5 24\nTotal points: 85\nTotal points: 73\nWord ca is at (0,0) SE\n\
        Word bag is at (1,2) E\nWord bag is at (2,1) E\nWord has is not in the puzzle\nWord cat is at (1,1) SE\n\
        Word dog is at (99999999999,1) N\nWord ca is at 1 1 7\n";
    insta::assert_snapshot!(
        differences(PUZZLE, &format!("{WORDS}dog 1 1\nsat 0 0\n"), report).join("\n")
    );
}

#[test]
fn a_word_may_look_like_the_report_or_be_listed_twice() {
    let words = "is at\nword\nis at\n";
    let report = "Resulting word is\nTOTAL POINTS 8.\nWord is at is at (1,1) E\nWord WORD is at (2,1) E\nWord isat is at (1,1) e\n";
    assert_eq!(differences("2 4\nisat\nword\n", words, report), [""; 0]);
}

const RIGHT: &str =
    "Resulting Word is: hsat\nTotal points: 92\nWord bag is at (2,1) E\nWord cb is at (1,1) E\n";

#[test]
fn a_slip_of_form_is_one_difference() {
    let marked = |report: &str| differences(PUZZLE, "bag 30 1\ncb 1 2\n", report);
    assert_eq!(marked(RIGHT), [""; 0]);
    for (right, slip, difference) in [
        (
            "(2,1) E",
            "(2,1) East",
            "3: the place of `bag` cannot be read; it should look like (2,1) E",
        ),
        ("92", "92.0", "2: the total is 92, not `92.0`"),
        (
            "Res",
            "File? Res",
            "1: other text stands before the resulting word",
        ),
        (
            "hsat",
            "h-sat",
            "1: the resulting word is `hsat`, not `h-sat`",
        ),
    ] {
        assert_eq!(marked(&RIGHT.replace(right, slip)), [difference]);
    }
}

#[test]
fn a_table_must_be_whole_and_in_order() {
    let marked =
        |table: &str| differences(PUZZLE, "bag 30 1\ncb 1 2\n", &(table.to_owned() + RIGHT));
    assert_eq!(marked("1 1 H\n30 30 30\ns a t\n"), [""; 0]);
    assert_eq!(marked("1 1 h\n"), ["1: the table has 1 row, not 3"]);
    assert_eq!(
        marked("1 1 h\n30 3 30\ns a t\n"),
        ["2: the table has `30` at (2,2), not `3`"]
    );
    assert_eq!(marked("s a t\n30 30 30\n1 1 h\n").len(), 2);
}

#[test]
fn capitals_may_be_longer_than_their_small_letters() {
    let report = "Resulting Word is: ßx\nTotal points: 3\nWord fuß is at (1,1) E\n";
    assert_eq!(
        differences("1 5\nfußßx\n", "fuß 1 1\n", &report.to_uppercase()),
        [""; 0]
    );
}
