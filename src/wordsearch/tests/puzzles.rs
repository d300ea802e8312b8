use super::*;
use crate::base::Random;
use crate::text::{Severity, Size, apply};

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

fn numbered() -> String {
    let columns: String = (1..=15).map(|column| format!("{column:3}")).collect();
    let label = |(row, number): (&str, usize)| format!("{number:2}  {row}\n");
    let rows: String = rows("  ", "").lines().zip(1..).map(label).collect();
    format!("  {columns}\n{rows}")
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
        numbered(),
        format!("```\n{plain}```\n"),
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
        format!("Puzzle file\n{ALPS}\nWords file\n{ALPS_WORDS}"),
        format!("# Alps\n\n```text\n{spaced}```\n\n- {}", names("\n- ")),
        format!("1\n\n15 15\n{plain}44\n{list}0\n"),
        format!(
            "size: 15x15\ncount: 44\nwords: {}grid:\n{spaced}",
            names(",")
        ),
        format!("{spaced}\nWord Bank:\n{list}\nAnswers:\n{spaced}"),
        format!("{}\n{list}", numbered()),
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

pub fn spelt(analysis: &WordSearchAnalysis) -> Vec<String> {
    analysis
        .words()
        .iter()
        .map(|word| spell(word.letters.iter().copied()))
        .collect()
}

#[test]
fn every_form_of_a_puzzle_reads_as_the_clean_one() {
    let clean = analysis(ALPS, Some(ALPS_WORDS));
    for (text, list) in every_form() {
        let read = analysis(&text, list);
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
            analysis(&text, None).grid == clean.grid && !analysis(&text, None).is_one_file,
            "alone: {text}"
        );
    }
}

#[test]
fn one_keystroke_leaves_the_rest_of_a_puzzle_as_it_was() {
    let mut random = Random::new(1);
    for (text, list) in every_form() {
        let whole = analysis(&text, list);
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
            let read = analysis(&damaged, list);
            assert_eq!(read.grid.size(), Size::new(15, 15), "{damaged}");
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
        let old = analysis(&text, list);
        for size in [(15, 15), (14, 15), (16, 15), (15, 14), (17, 16)] {
            let mut new = old.grid.resized(crate::text::Size::new(size.0, size.1));
            for cell in ["Ж", "*", "."] {
                new[Point::new(random.below(14), random.below(14))] = Cell::read(cell);
            }
            let edited = apply(&text, &old.puzzle.rewrite(&text, &new, Folding::default()));
            let read = analysis(&edited, list);
            assert!(
                *read.grid == new
                    && spelt(&read) == spelt(&old)
                    && !read.faults().puzzle.has_errors(),
                "{edited}"
            );
            let tidy = apply(&edited, &read.puzzle.format(&edited));
            assert!(
                *analysis(&tidy, list).grid == new
                    && analysis(&tidy, list).puzzle.format(&tidy).is_empty(),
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
        let read = analysis(text, None);
        assert_eq!(
            (
                read.grid.size(),
                read.words().len(),
                read.faults().puzzle.has_errors()
            ),
            (Size::new(size.0, size.1), words, false),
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
        (format!("{ALPS}\n{ALPS}"), "unknown-layout"),
        ("  A\n BCD\nEFGHI\n JKL\n  M\n".into(), "unknown-layout"),
        (
            "A B C\nD E F\nG H I\n\nWords:\nab\n\nA B C D\nE F G H\n".into(),
            "unknown-layout",
        ),
        ("a,b,c\nd,%,f\ng,h,i\n".into(), "bad-cell"),
        ("{\"grid\": [\"cat\", \"dog\"]}\n".into(), "unknown-layout"),
        (
            "12 45 7\n3 88 140\n19 2 66\n101 5 9\n7 7 7000\n".into(),
            "unknown-layout",
        ),
        (names("\n"), "unknown-layout"),
        ("C A T X   CAT\nD O G Y   DOG\n".into(), "unknown-layout"),
        ("4 3\ncatx\ndogy\nqrsz\ncat\ndog\n".into(), "size-mismatch"),
        (
            "2\n2 3\nabc\ndef\n1\nabc\n2 3\nghi\njkl\n1\nghi\n".into(),
            "unknown-layout",
        ),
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

#[test]
fn grids_are_read_as_people_lay_them_out() {
    for (text, expected) in [
        ("a,b,c\nd,,f\ng,h,i\n", "ABC D.F GHI"),
        (",b,\nd,e,f\n,,\n,h,\n", ".B. DEF ... .H."),
        (
            ",,c,\n,b,a,t\n,,t,\n,,s,\n\ncats,bat,,\n",
            "..C. .BAT ..T. ..S.",
        ),
        (",a,b,c,,\n,d,e,f,,\n,g,h,i,,\n", "ABC DEF GHI"),
        (
            "| c | a | t |\n|---|---|---|\n| o |   |   |\n| w |   | z |\n",
            "CAT O.. W.Z",
        ),
        (
            "+---+---+\n| a | b |\n+---+---+\n| c | d |\n+---+---+\n",
            "AB CD",
        ),
        (
            "┌───┬───┐\n│ a │ b │\n├───┼───┤\n│ c │ d │\n└───┴───┘\n",
            "AB CD",
        ),
        ("['a', 'b', 'c']\n['d', 'e', 'f']\n", "ABC DEF"),
        ("  0 1 2\n0 c b h\n1 b a g\n2 s a t\n", "CBH BAG SAT"),
        ("  1 2 3\nA c b h\nB b a g\nC s a t\n", "CBH BAG SAT"),
        (",A,B,C\n1,c,b,h\n2,b,a,g\n3,s,a,t\n", "CBH BAG SAT"),
        ("[grid]\ncatx\ndogy\n[words]\ncat\ndog\n", "CATX DOGY"),
        ("catx\ndogy\nqrsz\n---\ncat\ndog\n", "CATX DOGY QRSZ"),
        ("GRID\ncatxa\ndogyb\nWORDS\ncat\ndog\n", "CATXA DOGYB"),
        ("1: cbh\n2: bag\n3: sat\n", "CBH BAG SAT"),
        ("1 2 3\n2 3 1\n3 1 2\n", "123 231 312"),
        (
            "ANIMALS\n\nCATSXYZ\nDOGSXYZ\nHENSXYZ\nPIGSXYZ\nCOWSXYZ\nRATSXYZ\nBATSXYZ\n",
            "CATSXYZ DOGSXYZ HENSXYZ PIGSXYZ COWSXYZ RATSXYZ BATSXYZ",
        ),
        ("cbh\nbag\nsat\nbag\nhas\nca\n", "CBH BAG SAT"),
        ("3 3\ncbh\nbag\nsat\nbag\nhas\n", "CBH BAG SAT"),
        ("....\n....\n....\n\nrope\ntent\n", ".... .... ...."),
    ] {
        let read = analysis(text, None);
        assert_eq!(
            read.grid.row_texts().collect::<Vec<_>>().join(" "),
            expected,
            "{text}"
        );
        let faults = read.faults().puzzle.finish();
        assert!(
            faults
                .iter()
                .all(|fault| fault.severity() > Severity::Warning),
            "{text}{faults:?}"
        );
    }
}

#[test]
fn an_empty_neighbour_changes_nothing() {
    let text = "3 4\nCATX\nDOGY\nQRSZ\nCAT\nDOG\n";
    for list in [None, Some(""), Some("# title: Pets\n\n")] {
        assert_eq!(spelt(&analysis(text, list)), ["CAT", "DOG"]);
        assert_eq!(problems(text, list), [""; 0]);
    }
}

#[test]
fn a_doubt_about_rows_is_settled_by_each_of_its_choices() {
    let text = format!("{}CRAG\nLEDGE\nSCREE\n", rows("", ""));
    let doubt = analysis(&text, None).puzzle.doubt.clone().unwrap();
    let settled = |choice: &Choice| {
        let read = analysis(&apply(&text, &choice.edits(&text)), None);
        (
            read.grid.rows(),
            read.words().len(),
            read.puzzle.doubt.is_some(),
        )
    };
    assert_eq!(
        doubt.choices.iter().map(settled).collect::<Vec<_>>(),
        [(15, 3, false), (18, 0, false)]
    );
}

#[test]
fn a_written_grid_reads_back() {
    for (columns, cells) in [
        (2, "त् क क त्"),
        (5, "3 1 2 3 4"),
        (2, "1 2 3 4"),
        (1, "7 8 9"),
        (3, "ᄀ ᄀ ᅡ a ा b"),
    ] {
        let grid = Grid::new(
            columns,
            cells
                .split(' ')
                .map(|cell| Folding::default().fold(Cell::read(cell)))
                .collect(),
        );
        assert_eq!(*analysis(&grid.to_string(), None).grid, grid, "{grid}");
        let old = "# mine\n2 2\nab\ncd\n";
        let edited = apply(
            old,
            &analysis(old, None)
                .puzzle
                .rewrite(old, &grid, Folding::default()),
        );
        assert_eq!(*analysis(&edited, None).grid, grid, "{edited}");
    }
}

#[test]
fn a_line_for_the_pupils_name_is_a_remark() {
    let read = analysis("Name: ________\n\n2 4\nROPE\nTENT\n", None);
    let faults = read.faults().puzzle.finish();
    assert_eq!(
        faults[0].message(),
        "`Name: ________` is skipped, as a remark"
    );
}

#[test]
fn answers_right_below_the_rows_are_no_words() {
    let read = analysis(
        "2 4\nROPE\nTENT\nAnswers:\nrope 1,1\n",
        Some("rope\ntent\n"),
    );
    assert_eq!((read.words().len(), read.is_one_file), (2, false));
}

#[test]
fn a_remark_among_the_rows_does_not_set_their_case() {
    let text = "3 4\nROPE\nSKIS\nremember to ask Bob\nTENT\n";
    let new = analysis("2 2\nAB\nCD\n", None).grid;
    let edits = analysis(text, Some("rope"))
        .puzzle
        .overwrite(text, &new, Folding::default());
    assert!(crate::text::apply(text, &edits).contains("AB\n"));
}
