mod fonts;
mod page;
mod wording;

use super::scene::{Align, Item, PageSize};
use super::*;
use crate::base::{Budget, Cancel};
use crate::carcassonne::{BoardFile, Tile};
use crate::wordsearch::tests::{ALPS, ALPS_WORDS, analysis, list};
use crate::wordsearch::{OnFailure, Request, Start, generate};

fn printed(analysis: &WordSearchAnalysis, format: Format) -> Result<String, RenderError> {
    let bytes = print_sheets(
        &[Sheet::new(analysis, None)],
        &analysis.settings,
        &Fonts::built_in(),
        format,
        &Budget::seconds(600.0),
    )?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn generated(words: &str) -> WordSearchAnalysis {
    let read = list(words);
    let request = Request {
        words: read.words(),
        settings: &read.settings,
        seed: 1,
        start: Start::Blank(None),
        on_failure: OnFailure::Fail,
        old_filler: None,
    };
    analysis(
        &generate(&request, &Budget::seconds(60.0))
            .unwrap()
            .grid
            .to_string(),
        Some(words),
    )
}

/// Each text with its left, top, right and bottom.
fn boxes(items: &[Item], fonts: &Fonts) -> Vec<(String, [f32; 4])> {
    let of = |item: &Item| match item {
        Item::Shape(_) => Vec::new(),
        Item::Cell { items, .. } => boxes(items, fonts),
        Item::Text((x, y), style, text) => {
            let width = fonts.width(text, *style);
            let left = x - width
                * if style.align == Align::Left {
                    0.0
                } else if style.align == Align::Centre {
                    0.5
                } else {
                    1.0
                };
            vec![(
                text.clone(),
                [
                    left,
                    y - style.size * 0.8,
                    left + width,
                    y + style.size * 0.2,
                ],
            )]
        }
    };
    items.iter().flat_map(of).collect()
}

#[test]
fn nothing_overlaps_or_leaves_the_page() {
    let fonts = Fonts::built_in();
    let long = "a rather long hint that goes on ".repeat(9);
    let many: String = (0..100)
        .map(|n| format!("word{n:02}: {}\n", &long[..n % 7 * 30 + 6]))
        .collect();
    let few = format!("cat: {}\ndog: {}\n", long.repeat(30), "x".repeat(400));
    for (size, words) in [
        ("3", few.as_str()),
        ("40", &many),
        ("8x40", &few),
        ("40x8", &few),
        ("25", &many),
    ] {
        for extra in [
            "",
            "# large: yes\n# paper: letter",
            "# one-per-line: yes\n# bonus: cat, word07",
            "# clues: cipher",
            &format!("# title: {}", long.repeat(4)),
        ] {
            let analysis = generated(&format!("# size: {size}\n{extra}\n{words}"));
            let sheet = Sheet::new(&analysis, Some(12));
            let key = key_pages(&sheet, &analysis.settings, &fonts);
            let shown: String = key
                .iter()
                .flat_map(|page| boxes(&page.items, &fonts))
                .map(|(text, _)| text)
                .collect();
            assert!(
                analysis
                    .words()
                    .iter()
                    .all(|word| shown.contains(&word.text))
            );
            for page in worksheet_pages(&sheet, &analysis.settings, &fonts)
                .iter()
                .chain(&key)
            {
                let found = boxes(&page.items, &fonts);
                assert!(!found.is_empty(), "an empty page: {size} {extra}");
                for (index, (text, a)) in found.iter().enumerate() {
                    assert!(
                        a[0] > 30.0
                            && a[1] > 30.0
                            && a[2] < page.size.width - 30.0
                            && a[3] < page.size.height - 30.0,
                        "{size} {extra}: {text} at {a:?}"
                    );
                    let hit = found[..index]
                        .iter()
                        .find(|(_, b)| a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]);
                    assert_eq!(hit, None, "{size} {extra}: {text} at {a:?}");
                }
            }
        }
    }
}

#[test]
fn the_text_key_joins_each_words_letters() {
    let words = "# title: Small\n# bonus: has\n# message: bat\nca: California\nbag: a sack\nhas\n";
    insta::assert_snapshot!(
        printed(&analysis("cbh\nbag\nsat\n", Some(words)), Format::Text).unwrap()
    );
}

#[test]
fn markup_and_control_characters_stay_text() {
    let analysis = analysis(
        "ab\ncd\n",
        Some("# title: </title><b>\u{1b}[2J\nab: <script>&\n"),
    );
    for format in [Format::Svg, Format::Html] {
        let text = printed(&analysis, format).unwrap();
        assert!(
            text.contains("&lt;script&gt;&amp;")
                && !text.contains("<script")
                && !text.contains("<b>")
                && !text.contains('\u{1b}')
        );
    }
    assert!(!printed(&analysis, Format::Text).unwrap().contains('\u{1b}'));
}

#[test]
fn a_pdf_embeds_its_font_or_names_the_letter_it_lacks() {
    let pdf = printed(&generated("forêt: лес\nGröße: δάσος\n"), Format::Pdf).unwrap();
    assert!(pdf.starts_with("%PDF") && pdf.contains("FontFile2") && pdf.contains(CREATOR));
    let error = printed(&analysis("山川\n日月\n", Some("山川\n")), Format::Pdf)
        .unwrap_err()
        .to_string();
    assert!(error.contains('山') && error.contains("--font"), "{error}");
    let serif = Fonts::built_in()
        .with_own(dejavu::serif::regular().into())
        .unwrap();
    let alps = analysis(ALPS, Some(ALPS_WORDS));
    let pdf = print_sheets(
        &[Sheet::new(&alps, None)],
        &alps.settings,
        &serif,
        Format::Pdf,
        &Budget::seconds(600.0),
    )
    .unwrap();
    assert!(
        String::from_utf8_lossy(&pdf).contains("DejaVuSerif")
            && Fonts::built_in().with_own(b"no font".into()).is_none()
    );
}

#[test]
fn a_cancelled_printout_is_given_up_at_the_next_sheet() {
    let alps = analysis(ALPS, Some(ALPS_WORDS));
    let sheets = [1, 2, 3].map(|version| Sheet::new(&alps, Some(version)));
    let cancel = Cancel::default();
    let budget = Budget::new(
        crate::host::native::NATIVE,
        std::time::Duration::MAX,
        cancel.clone(),
    );
    let drawn = std::cell::Cell::new(0);
    let cancel_meanwhile = |_: &Sheet| {
        drawn.set(drawn.get() + 1);
        cancel.raise();
    };
    assert!(each(&sheets, &budget, cancel_meanwhile).is_err());
    assert_eq!(drawn.get(), 1);
    for format in [Format::Pdf, Format::Html, Format::Svg, Format::Text] {
        let printed = print_sheets(&sheets, &alps.settings, &Fonts::built_in(), format, &budget);
        assert_eq!(printed, Err(RenderError::Cancelled));
    }
}

#[test]
fn a_cipher_leaves_no_letter_as_itself() {
    let analysis = analysis(ALPS, Some(&format!("# clues: cipher\n{ALPS_WORDS}")));
    let sheet = Sheet::new(&analysis, None);
    for (clue, word) in sheet.clues.iter().zip(analysis.words()) {
        let coded = &clue.text;
        assert!(
            coded.len() == word.text.len()
                && coded.chars().zip(word.text.chars()).all(|(a, b)| a != b)
        );
    }
}

#[test]
fn a_board_marks_its_cells_and_its_mismatches() {
    let draw = |text: &str| preview_board(&BoardAnalysis::new(text, ""), &[]);
    assert!(draw("PCPC PRRC\n. RXP\n").contains(r#"data-row="2" data-column="2""#));
    assert!(
        draw("PCPC PRRP").contains("sides differ") && !draw("PCPC PRRC").contains("sides differ")
    );
}

#[test]
fn a_picture_shows_the_spare_tiles_and_gives_an_illegal_board_no_score() {
    for format in [Format::Svg, Format::Text] {
        let draw = |board: &str| {
            let analysis = BoardAnalysis::new(board, "PCPC x2 CPRR RRRR x3");
            let (extras, fonts) = (Extras::default(), Fonts::built_in());
            let bytes = print_board(
                &analysis,
                &extras,
                Paper::A4,
                &fonts,
                format,
                &Budget::seconds(600.0),
            );
            String::from_utf8(bytes.unwrap()).unwrap()
        };
        let legal = draw("fcfc_ frrc_");
        assert!(
            ["Score 6", "rrrr_ ", "temple"]
                .iter()
                .all(|part| legal.contains(part)),
            "{legal}"
        );
        for (board, reason) in [
            ("PCPC RRRR", "touching sides differ"),
            ("PCPC . CCCC . RRRR", "the tiles are not all connected"),
            ("PCPC PCPC PCPC", "the set lacks a tile"),
            ("PCPC PC", "a tile cannot be read"),
        ] {
            let picture = draw(board);
            assert!(
                picture.contains(&format!("Illegal board: {reason}")) && !picture.contains("Score"),
                "{picture}"
            );
        }
    }
}

#[test]
fn tiles_are_drawn_with_characters() {
    let board = BoardFile::parse("PPRPT CCCCS CCPP CCPPJ PCPC\nPCPCS CRRP RCRR RRRR CCRC\n").board;
    insta::assert_snapshot!(board_text(&board, board.frame(), Colouring::Plain));
    assert_eq!(
        Tile::all()
            .filter(|tile| tile.has_temple() != tile_text(*tile).contains('†'))
            .count(),
        0
    );
}
