use super::*;
use crate::base::Random;
use crate::text::apply;

fn rows(separator: &str, end: &str) -> String {
    ALPS.lines()
        .skip(1)
        .map(|row| {
            row.chars()
                .map(String::from)
                .collect::<Vec<_>>()
                .join(separator)
                + end
                + "\n"
        })
        .collect()
}

pub fn names(separator: &str) -> String {
    ALPS_WORDS
        .lines()
        .skip(1)
        .filter_map(|line| line.split(' ').next())
        .collect::<Vec<_>>()
        .join(separator)
        + "\n"
}

fn grids() -> Vec<String> {
    let plain = rows("", "");
    let mut forms: Vec<String> = [
        "",
        "15 15\n",
        "15x15\n",
        "15 x 15\n",
        "15×15\n",
        "15,15,,\n",
        "15;15\n",
        "15\n15\n\n",
        "15\n",
        "15 15 44\n",
    ]
    .into_iter()
    .chain([
        "Puzzle:\n",
        "Mountain words\n15 15\n",
        "Alps\n",
        "Mountain climbs\n",
        "ALPS\n====\n",
        "Alps\n---------------\n\n",
    ])
    .chain([
        "MOUNTAIN WORD SEARCH\n\n",
        "# note\n\n",
        "\u{feff}15 15 # size\n",
        "=====\nALPS\n=====\n15 15\n",
    ])
    .map(|head| format!("{head}{plain}"))
    .collect();
    for (separator, end) in [
        (" ", ""),
        (" ", " "),
        (",", ","),
        (", ", ""),
        (";", ""),
        ("\t", ""),
        (" | ", " |"),
        ("", "\n"),
        (" ", "\n"),
        ("", ","),
    ] {
        forms.extend([
            rows(separator, end),
            format!("15 15\n{}", rows(separator, end)),
        ]);
    }
    forms.extend([
        plain.to_lowercase(),
        plain.replace('\n', "\r"),
        format!("{ALPS}|"),
        plain.replacen("\nC", "\n\nC", 1),
    ]);
    forms.push(
        rows("\",\"", "\"")
            .lines()
            .map(|row| format!("\"{row}\r\n"))
            .collect(),
    );
    forms
}

fn one_file_puzzles() -> Vec<String> {
    let (plain, spaced, list) = (rows("", ""), rows(" ", ""), names("\n"));
    let hinted = list.replace('\n', ": up high\n");
    vec![
        format!("{plain}\n{list}"),
        format!("{plain}Words:\n{list}"),
        format!("{plain}Word list\n{list}"),
        format!("{plain}44\n{list}"),
        format!("{plain}\n{ALPS_WORDS}"),
        format!("{plain}\n{hinted}"),
        format!("{plain}\nWords: {}", names(", ")),
        format!("{plain}{}", names(", ")),
        format!("{plain}\n{}", names("   ")),
        format!("{plain}-----\n{list}"),
        format!("15 15\n{plain}{list}"),
        format!("15 15 44\n{plain}\n{list}"),
        format!("15 15\n44\n{list}{plain}"),
        format!("15 15 {}{plain}", names(" ")),
        format!("15\n15\n{plain}44\n{list}"),
        format!("{spaced}{list}"),
        format!("15x15\n{spaced}{list}"),
        format!("{list}{spaced}"),
        format!("{list}\n{plain}"),
        format!("44\n{list}15 15\n{plain}"),
        format!("{}{}", names(","), rows(",", "")),
        format!("The Alps\n\n{spaced}\nWord Bank:\n{list}"),
        format!("The Alps\n\nWords:\n{list}\nPuzzle:\n{plain}"),
        format!("{}\n{list}", rows(" ", "\n")),
    ]
}

fn every_form() -> Vec<(String, Option<&'static str>)> {
    let pairs = grids().into_iter().map(|text| (text, Some(ALPS_WORDS)));
    pairs
        .chain(one_file_puzzles().into_iter().map(|text| (text, None)))
        .collect()
}

pub fn spelt(study: &Study) -> Vec<String> {
    study
        .words()
        .iter()
        .map(|word| spell(word.letters.iter().copied()))
        .collect()
}

#[test]
fn every_form_of_a_puzzle_reads_as_the_clean_one() {
    let clean = study(ALPS, Some(ALPS_WORDS));
    for (text, list) in every_form() {
        let read = study(&text, list);
        assert!(
            read.grid == clean.grid && spelt(&read) == spelt(&clean),
            "{text}"
        );
        assert_eq!(
            problems(&text, list),
            problems(ALPS, Some(ALPS_WORDS)),
            "{text}"
        );
    }
    for text in grids() {
        assert!(
            study(&text, None).grid == clean.grid && !study(&text, None).is_one_file,
            "alone: {text}"
        );
    }
}

#[test]
fn one_keystroke_leaves_the_rest_of_a_puzzle_as_it_was() {
    let mut random = Random::new(1);
    for (text, list) in every_form() {
        let whole = study(&text, list);
        for round in 0..60 {
            let row = [0, 1, 14, 13, random.below(15)][round % 5];
            let in_word = whole.is_one_file && round % 7 == 0;
            let (word, cell) = (
                random.below(44),
                whole.puzzle.span(&text, Point::new(row, random.below(15))),
            );
            let at = if in_word {
                whole.words()[word].span.start + 1
            } else {
                cell.start
            };
            let typed = random
                .pick(
                    &["", "Q", "x", "7", "é", "%", ".", "-", ":", " ", ","]
                        [..if in_word { 8 } else { 11 }],
                )
                .unwrap();
            let damaged = format!("{}{typed}{}", &text[..at], &text[at + random.below(2)..]);
            let read = study(&damaged, list);
            assert_eq!(read.grid.size(), (15, 15), "{damaged}");
            assert!(
                (0..15).all(|other| other == row || read.grid.row(other) == whole.grid.row(other)),
                "{damaged}"
            );
            let kept = spelt(&read)
                .iter()
                .filter(|word| spelt(&whole).contains(word))
                .count();
            assert!(
                kept + usize::from(in_word) >= 44 && read.list.entry_count == 44,
                "{damaged}"
            );
        }
    }
}

#[test]
fn an_edited_puzzle_reads_as_the_changed_grid_and_keeps_its_words() {
    let mut random = Random::new(2);
    for (text, list) in every_form() {
        let old = study(&text, list);
        for size in [(15, 15), (14, 15), (16, 15), (15, 14), (17, 16)] {
            let mut new = old.grid.resized(size.0, size.1);
            for cell in ["Ж", "*", "."] {
                new[Point::new(random.below(14), random.below(14))] = Cell::read(cell);
            }
            let edited = apply(&text, &old.puzzle.rewrite(&text, &new, Folding::default()));
            let read = study(&edited, list);
            assert!(
                *read.grid == new
                    && spelt(&read) == spelt(&old)
                    && !read.faults().puzzle.has_errors(),
                "{edited}"
            );
            let tidy = apply(&edited, &read.puzzle.format(&edited));
            assert!(
                *study(&tidy, list).grid == new
                    && study(&tidy, list).puzzle.format(&tidy).is_empty(),
                "{tidy}"
            );
        }
    }
}

#[test]
fn small_and_odd_grids_are_read() {
    for (text, size, words) in [
        ("3 3\n123\n456\n789\n", (3, 3), 0),
        ("123\n456\n789\n\nWords:\n159\n36\n", (3, 3), 2),
        ("1 2 3\n4 5 6\n7 8 9\n", (3, 3), 0),
        ("2 2\n1 2\n3 4\n", (2, 2), 0),
        ("12\n34\n56\n", (3, 2), 0),
        ("T\n==\na b c\nd . *\n", (2, 3), 0),
        ("3\n3\n2\nca\nhs\ncbh\nbag\nsat\n", (3, 3), 2),
        ("1 10\njefblpepre\n", (1, 10), 0),
        ("3 1\na\nb\nc\n", (3, 1), 0),
        ("3 3\n---\n-a-\n---\n", (3, 3), 0),
        ("3 3\ncbh\nbag\nsat\n\nbag\nhas\n", (3, 3), 2),
        ("3 3\ncbh\nbag\nsat\nca\nbag\nhas\n", (3, 3), 3),
        ("3 3\ncbh\nbag\nsat\nbag\nca\nhas\n", (3, 3), 3),
        ("cbh\nbag\nsat\n\nca\n", (3, 3), 1),
        ("c b h\nb a g\ns a t\nbag\nhas\n", (3, 3), 2),
        ("TSSY\nABSU\nRAEA\nEBAB\n\nSEAS\nBAR\nAS\n", (4, 4), 3),
        ("**A**\n*BCD*\nWORDS\n", (3, 5), 0),
    ] {
        let read = study(text, None);
        assert_eq!(
            (
                read.grid.size(),
                read.words().len(),
                read.faults().puzzle.has_errors()
            ),
            (size, words, false),
            "{text}"
        );
    }
}

#[test]
fn what_is_wrong_or_unclear_gets_one_message() {
    let plain = rows("", "");
    for (text, code) in [
        (format!("15 1\n{plain}"), "size-mismatch"),
        (format!("1 15\n{plain}"), "size-mismatch"),
        (format!("15x\n{plain}"), "size-mismatch"),
        (format!("15 1q5\n{plain}"), "size-mismatch"),
        (format!("14 15\n{plain}\n{}", names("\n")), "size-mismatch"),
        (format!("115 15\n{plain}\n{}", names("\n")), "size-mismatch"),
        (
            "999999999999999999999999 9\nab\ncd\n".into(),
            "size-mismatch",
        ),
        (
            "4 2\nrope\ntent\nrope\ntent ox\n"
                .replace("tent ox", "Words:\ntent")
                .replace("rope\nW", "W"),
            "size-mismatch",
        ),
        (format!("ALPS\n{plain}"), "row-length"),
        (format!("{plain}{}", names("\n")), "row-length"),
        (format!("{ALPS}\n{ALPS}"), "bad-cell"),
        ("  A\n BCD\nEFGHI\n JKL\n  M\n".into(), "bad-cell"),
        (
            "A B C\nD E F\nG H I\n\nWords:\nab\n\nA B C D\nE F G H\n".into(),
            "bad-cell",
        ),
        ("a,b,c\nd,,f\ng,h,i\n".into(), "bad-cell"),
    ] {
        let mut found = problems(&text, None);
        found.retain(|code| *code != "rude-word");
        assert_eq!(found, [code], "{text}");
    }
    assert_eq!(
        problems("3 3\ncbh\nbag\nsat\nca\n", Some("bag\n")),
        ["size-mismatch", "row-length"]
    );
}
