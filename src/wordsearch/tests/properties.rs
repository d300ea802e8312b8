//! Random lists and grids, written in every form.

use super::puzzles::spelt;
use super::*;
use crate::base::Random;
use crate::text::{Code, Severity, apply, line_around};

const DOUBTS: [Code; 3] = [
    Code::AssumedHints,
    Code::AmbiguousLayout,
    Code::UnknownLayout,
];

/// What stands above the entries, and an entry's line: word, hint, its number, and a page.
#[rustfmt::skip]
const LIST_FORMS: [(&str, &str); 26] = [
    ("", "{w}"), ("Week 3 Spellings\n\n", "{w}"), ("Words:\n", "{n}. {w}"), ("", "• {w}"), ("", "{n} {w}"), ("", "{w},,"),
    ("", "{w}: {h}"), ("", "{w} = {h}"), ("Key Vocabulary\n", "{w} - {h}"), ("", "{w}\t{h}"), ("", "{w} {h}"),
    ("## Unit\n\nLearn all of these by Friday.\n\n", "- **{w}** – {h}"), ("", "{w} {p} {n}"), ("", "{w},{p},{n}"),
    ("", "{w},{h}"), ("", "{w}, {h}"), ("", "{w};\"{h}\""), ("", "{w}|{h}"), ("", "{n}\t{w}\t{h}"), ("", "{w},{h},{p}"),
    ("Dutch,English,page\n", "{w},{h},{p}"), ("id;clue;answer\n", "x{n};{h};{w}"), ("", "{w} :: {h}"),
    ("| Term | Meaning |\n|---|---|\n", "| {w} | {h} |"), ("# columns: hint, -, word\n", "{h},{p},{w}"),
    ("#separator:tab\n#html:true\n#tags column:3\n", "{w}\t<i>{h}</i>\tunit"),
];

fn random_word(random: &mut Random) -> String {
    let syllable = |_| {
        let consonant = random
            .pick(&["b", "br", "k", "m", "p", "t", "v", "z", "ñ"])
            .unwrap();
        format!(
            "{consonant}{}",
            random.pick(&["a", "e", "i", "o", "u", "é"]).unwrap()
        )
    };
    (0..3).map(syllable).collect::<String>()[..]
        .chars()
        .take(4 + random.below(4))
        .collect()
}

/// A list's text, and its words with their hints.
fn random_list(
    (above, line): (&str, &str),
    length: usize,
    random: &mut Random,
) -> (String, Vec<(String, Option<String>)>) {
    let (is_capitals, hint_start) = (
        random.below(3) == 0,
        random.pick(&["", "", "it is a "]).unwrap(),
    );
    let (mut text, mut entries) = (above.to_string(), Vec::new());
    while entries.len() < length {
        let word = if is_capitals {
            random_word(random).to_uppercase()
        } else {
            random_word(random)
        };
        let hint = format!("{hint_start}{}", random_word(random));
        if text.to_lowercase().contains(&word.to_lowercase()) || text.contains(&hint) {
            continue;
        }
        let numbers = line
            .replace("{n}", &(entries.len() + 1).to_string())
            .replace("{p}", &(10 + random.below(90)).to_string());
        text += &(numbers.replace("{w}", &word).replace("{h}", &hint) + "\n");
        entries.push((word, line.contains("{h}").then_some(hint)));
    }
    (text, entries)
}

fn entries(analysis: &WordSearchAnalysis) -> Vec<(String, Option<String>)> {
    analysis
        .words()
        .iter()
        .map(|word| (word.text.clone(), word.hint.clone()))
        .collect()
}

fn complaints(analysis: &WordSearchAnalysis) -> Vec<Code> {
    let faults = analysis.faults();
    let all = faults
        .puzzle
        .finish()
        .into_iter()
        .chain(faults.list.finish());
    all.filter(|fault| fault.severity() <= Severity::Warning)
        .map(|fault| fault.code())
        .collect()
}

#[test]
fn a_list_reads_back_or_is_in_a_doubt_that_offers_the_right_reading() {
    let (mut random, mut doubts) = (Random::new(1), 0);
    for round in 0..40 * LIST_FORMS.len() {
        let (text, expected) = random_list(
            LIST_FORMS[round % LIST_FORMS.len()],
            2 + random.below(12),
            &mut random,
        );
        let read = list(&text);
        if complaints(&read).is_empty() {
            assert_eq!(entries(&read), expected, "{text}");
            continue;
        }
        assert!(
            matches!(complaints(&read)[..], [only] if DOUBTS.contains(&only)),
            "{text}"
        );
        let is_right =
            |choice: &Choice| entries(&list(&apply(&text, &choice.edits(&text)))) == expected;
        assert!(choices(&read, &text).iter().any(is_right), "{text}");
        doubts += 1;
    }
    assert!(
        doubts < 2 * LIST_FORMS.len(),
        "{doubts} lists were in doubt"
    );
}

#[test]
fn a_keystroke_in_a_list_changes_no_other_line() {
    let (mut random, mut tried) = (Random::new(2), 0);
    let keys = [
        "", "a", "Q", "7", " ", "\t", ",", ";", ":", "-", "|", "\"", "(", "*", "/", "%", "é",
    ];
    for round in 0..200 * LIST_FORMS.len() {
        let (mut text, _) = random_list(
            LIST_FORMS[round % LIST_FORMS.len()],
            6 + random.below(8),
            &mut random,
        );
        if random.below(2) == 0 {
            let stated = Choice {
                settings: list(&text).list.reading.settings(),
                ..Choice::default()
            };
            text = apply(&text, &stated.edits(&text));
        } else if List::margin(&text) < 2 {
            continue;
        }
        let before = list(&text);
        let line = line_around(
            &text,
            before.words()[random.below(before.words().len())]
                .span
                .start,
        );
        let start = text.floor_char_boundary(line.start + random.below(line.len() + 1));
        let end = text
            .ceil_char_boundary(start + random.below(2))
            .min(line.end);
        let key = random.pick(&keys).unwrap();
        let typed = format!("{}{key}{}", &text[..start], &text[end..]);
        let others = |analysis: &WordSearchAnalysis, line_end: usize| {
            let others = analysis
                .words()
                .iter()
                .filter(|word| !(line.start..=line_end).contains(&word.span.start));
            others
                .map(|word| (word.text.clone(), word.hint.clone(), word.rank()))
                .collect::<Vec<_>>()
        };
        let after = list(&typed);
        if after.list.duplicates.len() == before.list.duplicates.len() {
            assert_eq!(
                others(&after, line.end + typed.len() - text.len()),
                others(&before, line.end),
                "{typed}"
            );
            tried += 1;
        }
    }
    assert!(tried > 3000, "only {tried} keystrokes were tried");
}

/// A puzzle in one file: its size, rows and words in one of many forms.
fn random_puzzle(grid: &Grid, words: &[String], random: &mut Random) -> String {
    let (height, width) = (grid.rows(), grid.columns());
    let separator = random.pick(&["", "", "", " ", ",", "\t", " | "]).unwrap();
    let mut rows: Vec<String> = (0..height)
        .map(|row| {
            grid.row(row)
                .iter()
                .map(Cell::to_string)
                .collect::<Vec<_>>()
                .join(separator)
        })
        .collect();
    let size = match random.below(5) {
        0 => format!("{height} {width}\n"),
        1 => format!("{height}\n{width}\n"),
        _ => String::new(),
    };
    if separator == " " && random.below(2) == 0 {
        rows = rows
            .iter()
            .zip(1..)
            .map(|(row, number)| format!("{number} {row}"))
            .collect();
    }
    let rows = rows.join("\n");
    let rows = if random.below(6) == 0 {
        format!("```\n{size}{rows}\n```\n")
    } else {
        format!("{size}{rows}\n")
    };
    let title = random
        .pick(&["", "", "Pond Life\n\n", "Puzzle:\n"])
        .unwrap();
    let (column, count) = (words.join("\n"), words.len());
    match random.below(7) {
        0 => format!("{title}{rows}Words:\n{column}\n"),
        1 => format!("{title}{rows}{count}\n{column}\n"),
        2 => format!("{title}{rows}{}\n", words.join(", ")),
        3 => format!("Words:\n{column}\n\n{rows}"),
        4 => format!("{title}{rows}\n- {}\n", words.join("\n- ")),
        _ => format!("{title}{rows}\n{column}\n"),
    }
}

#[test]
fn a_puzzle_reads_back_or_is_in_doubt() {
    let (mut random, mut doubts) = (Random::new(3), 0);
    for _ in 0..3000 {
        let (height, width) = (3 + random.below(6), 3 + random.below(6));
        let letter = |_| Cell::from_ascii(b'A' + random.below(26) as u8);
        let grid = Grid::new(width, (0..height * width).map(letter).collect());
        let mut words = Vec::new();
        for _ in 0..2 + random.below(6) {
            let longest =
                [width, height, 3 + random.below(3)][random.below(3)].min(height.max(width));
            let run = random
                .pick(&grid.runs(longest, Level::ALL).collect::<Vec<_>>())
                .unwrap();
            words.push(spell(run.points().map(|point| grid[point])));
        }
        words.sort();
        words.dedup();
        let text = random_puzzle(&grid, &words, &mut random);
        let read = analysis(&text, None);
        match complaints(&read)[..] {
            [] => assert_eq!((&*read.grid, spelt(&read)), (&grid, words), "{text}"),
            [only] if DOUBTS.contains(&only) => doubts += 1,
            _ => panic!("{text}{:?}", complaints(&read)),
        }
    }
    assert!(doubts < 30, "{doubts} puzzles were in doubt");
}
