//! Reading and editing tile sets and boards.

use super::*;
use crate::text::{Code, apply};

#[test]
fn every_way_to_write_a_set_gives_the_same_set() {
    let expected = set("PCPC\nRPRP x2\n");
    assert_eq!(expected.len(), 3);
    for text in [
        "fcfc_ rfrf_\r\nfrfr_",
        "PCPC0\nRPRP0\nRPRP0",
        "3\nPCPC\n2 RPRP # straight",
        "1x PCPC 2 x RPRP",
        "pcpc, rprp 2",
        "PCPC,1\nRPRP,2\nTotal,3",
        "PCPC RPRPx2",
        "PCPC RPRP × 2",
        "tile;count\nPCPC;1\n\"RPRP\";2\n;",
        "tiles for Friday, round 2\n\n3\nPCPC RPRP RPRP",
        "\u{feff}PCPC\rRPRP x2\r\u{1a}",
    ] {
        let file = SetFile::parse(text);
        let codes: Vec<_> = file
            .diagnostics
            .finish()
            .iter()
            .map(|found| found.code())
            .collect();
        let header = text
            .starts_with("tile")
            .then_some(crate::text::Code::SkippedLine);
        assert_eq!(
            (&file.set, codes.as_slice()),
            (&expected, header.as_slice()),
            "{text}"
        );
    }
    assert_eq!(
        SetFile::parse("My tiles\n=====\nRPRP\n")
            .diagnostics
            .count(Code::SkippedLine),
        2
    );
    for text in [
        "RPRP 8 PPRR 9",
        "RPRP\n8",
        "RPRP x",
        "8 8 RPRP",
        "RPXP x2\nRPRP",
        "RP RP x8\nRPRP",
        "RP x8\nRPRP",
        "XXXX x8\nRPRP",
        "my tiles",
    ] {
        assert!(
            SetFile::parse(text).diagnostics.has(Code::BadTile),
            "{text}"
        );
    }
}

const STYLES: [(Style, &str); 7] = [
    (
        Style::Standard,
        "2 3\n.     PRRP  PPRR # mine\nPCPP  RRCC  RPRRT\nscore 16\n",
    ),
    (Style::Course, "\t frrf_ ffrr_ \nfcff_ rrcc_ rfrrt \n"),
    (
        Style::FixedWidth,
        "      frrf_ ffrr_ \r\nfcff_ rrcc_ rfrrt \r\n",
    ),
    (
        Style::Zeros,
        "00000 PRRP0 PPRR0\nPCPP0 RRCC0 RPRR1\nPOINTS: 16",
    ),
    (
        Style::Spreadsheet(','),
        ",PRRP,PPRR\nPCPP,RRCC,RPRRT\nscore,16,\n",
    ),
    (Style::Spreadsheet(';'), ";\"PRRP\";PPRR\rPCPP;RRCC;RPRRT\r"),
    (
        Style::Spreadsheet('\t'),
        "\tPRRP\tPPRR\nPCPP\tRRCC\tRPRRT\n",
    ),
];

#[test]
fn every_style_reads_as_the_same_board() {
    for (style, text) in STYLES {
        let file = BoardFile::parse(text);
        assert_eq!(
            (file.style, file.board),
            (style, board(". PRRP PPRR / PCPP RRCC RPRRT")),
            "{text}"
        );
    }
}

#[test]
fn an_edited_file_reads_as_the_changed_board_in_every_style() {
    let mut random = Random::new(3);
    for round in 0..700 {
        let (style, text) = STYLES[round % STYLES.len()];
        let new = at_origin(&random_board(&mut random, 1 + round % 23));
        let file = BoardFile::parse(text);
        for edits in [
            file.replace(text, &new, style),
            file.reframe(text, &new, file.frame_for(&new)),
        ] {
            let edited = apply(text, &edits);
            let read = BoardFile::parse(&edited);
            assert_eq!(read.board, new, "{edited}");
            assert_eq!(
                check_board(&edited, &BoardAnalysis::new(&edited, "")).finish(),
                [],
                "{edited}"
            );
            assert_eq!(edited.contains("# mine"), text.contains("# mine"));
            let tidy = apply(&edited, &read.format(&edited));
            assert_eq!(
                (
                    BoardFile::parse(&tidy).board,
                    BoardFile::parse(&tidy).format(&tidy)
                ),
                (read.board, vec![])
            );
        }
    }
}

#[test]
fn one_keystroke_in_a_tile_moves_no_other_tile() {
    let mut random = Random::new(4);
    for round in 0..1400 {
        let (style, seed_text) = STYLES[round % STYLES.len()];
        let whole = at_origin(&random_board(&mut random, 12));
        let mut text = apply(
            seed_text,
            &BoardFile::parse(seed_text).replace(seed_text, &whole, style),
        );
        let (spot, _) = random.pick(&whole.tiles().collect::<Vec<_>>()).unwrap();
        let at = BoardFile::parse(&text).span(spot).unwrap().start + random.below(4);
        text.replace_range(
            at..at + random.below(2),
            random.pick(&["", "x", "R", "7", "é", "%", "."]).unwrap(),
        );
        assert_eq!(
            BoardFile::parse(&text).board.without(spot),
            whole.without(spot),
            "{text}"
        );
    }
}

#[test]
fn a_title_above_a_board_is_skipped() {
    let rows = "PRRP PPRR\nRRPP RPPR\n";
    for (above, skipped) in [
        ("My best board\n", 1),
        ("Round two, Ada\n========\n\n", 2),
        ("score 16 (my best)\n", 0),
    ] {
        let file = BoardFile::parse(&format!("{above}{rows}"));
        let count = |code| file.diagnostics.count(code);
        assert_eq!(
            (count(Code::SkippedLine), count(Code::BadTile)),
            (skipped, 0),
            "{above}"
        );
    }
    let titled = BoardFile::parse(&format!("My best board\n2 2\n{rows}"));
    assert_eq!(titled.board, BoardFile::parse(rows).board);
    let wrong = BoardFile::parse("XXXX YYYY\nPRRP PPRR\nRRPP RPPR\n");
    assert_eq!(wrong.diagnostics.count(Code::BadTile), 2);
}

#[test]
fn a_last_line_of_words_and_one_number_states_the_score() {
    let row = "PCPP PPPC\n";
    for last in [
        "Final score: 4",
        "Punkte=4",
        "My board is worth 4 points.",
        "4 points",
        "Score: 4.0",
        "Score = 4.",
        "得分：4",
        "Best (4)\n\n# done",
    ] {
        let text = format!("{row}{last}\n");
        let file = BoardFile::parse(&text);
        assert_eq!((file.stated_score(), &file.board), (Some(4), &board(row)));
        let lone = board("PCPP");
        assert_eq!(
            apply(&text, &file.replace(&text, &lone, file.style)),
            format!("PCPP\n{}\n", last.replace('4', "1"))
        );
    }
    for rest in [
        "Round 2 gave 4",
        "Took 0.5 seconds",
        "Result -4",
        "PCP 4",
        "XXXX 0",
        "PPXP 4",
        "xxxx 00000",
        "Result 4\nPPPP",
    ] {
        let file = BoardFile::parse(&format!("{row}{rest}\n"));
        assert!(
            file.score_line.is_none() && file.diagnostics.has_errors(),
            "{rest}"
        );
    }
}

#[test]
fn a_last_number_that_was_not_the_score_outlives_a_change() {
    for last in [
        "Student ID 20230000",
        "Time: 35 ms",
        "Max possible score 12",
    ] {
        let text = format!("PCPP PPPC\n{last}\n");
        let (file, lone) = (BoardFile::parse(&text), board("PCPP"));
        assert!(!file.diagnostics.has_errors());
        for edits in [
            file.replace(&text, &lone, file.style),
            file.reframe(&text, &lone, lone.frame()),
        ] {
            assert_eq!(apply(&text, &edits), format!("PCPP\n{last}\n"));
        }
    }
}
