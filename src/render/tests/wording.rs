//! What a sheet says.

use super::*;

const PETS: &str = "# size: 10\ncat: It purrs\nguinea pig: It squeaks\nhen: It lays\nduck\n";

fn text(words: &str) -> String {
    printed(&generated(words), Format::Text).unwrap()
}

fn sheet(words: &str) -> Sheet {
    let analysis = generated(words);
    Sheet::new(&analysis, None)
}

fn clues(words: &str) -> Vec<String> {
    let clues = sheet(words).clues.into_iter();
    clues.map(|clue| clue.text.replace('\u{a0}', " ")).collect()
}

#[test]
fn a_russian_sheet_and_key_have_no_latin_letter() {
    for clues in ["hints", "words", "cipher", "none"] {
        let analysis = generated(&format!(
            "# language: ru\n# clues: {clues}\n# difficulty: easy\n# help: bank\n# bonus: лиса\n# message: Ура\n\
             кошка: мяукает\nсобака: лает\nлиса\n"
        ));
        let sheet = Sheet::new(&analysis, Some(1));
        let fonts = Fonts::built_in();
        let mut all = sheet_text::worksheet(&sheet) + &sheet_text::key(&sheet);
        for page in [worksheet_pages, key_pages]
            .iter()
            .flat_map(|pages| pages(&sheet, &analysis.settings, &fonts))
        {
            all.extend(boxes(&page.items, &fonts).into_iter().map(|(text, _)| text));
        }
        assert!(
            all.contains("кошка") && !all.contains(|c: char| c.is_ascii_alphabetic()),
            "{all}"
        );
    }
}

#[test]
fn a_removed_label_takes_its_blank_with_it() {
    let text = text(&format!(
        "# label: date =\n# label: name = Pupil\u{1b}\n# label: title =\n{PETS}"
    ));
    let start = format!("Pupil\u{fffd} {}\n\nWork out", "_".repeat(30));
    assert!(text.starts_with(&start), "{text}");
}

#[test]
fn help_comes_only_with_a_hint() {
    assert_eq!(
        clues(&format!("# help: lengths, first-letter\n{PETS}")),
        [
            "It purrs (C…) (3)",
            "It squeaks (G…) (6, 3)",
            "It lays (H…) (3)",
            "duck"
        ]
    );
    for seed in 0..20 {
        let mut bank = sheet(&format!("# help: bank\n# seed: {seed}\n{PETS}")).bank;
        assert_ne!(bank, ["cat", "guinea pig", "hen"]);
        bank.sort();
        assert_eq!(bank, ["cat", "guinea pig", "hen"]);
    }
    assert!(
        sheet(&format!("# help: bank\n# clues: words\n{PETS}"))
            .bank
            .is_empty()
    );
}

#[test]
fn words_are_sorted_by_their_languages_alphabet() {
    let sorted = |language| {
        clues(&format!(
            "# sort: alphabetical\n# language: {language}\nZebra\nörn\napa\npanda\n"
        ))
    };
    assert_eq!(sorted("de"), ["apa", "örn", "panda", "Zebra"]);
    assert_eq!(sorted("sv"), ["apa", "panda", "Zebra", "örn"]);
    assert_eq!(sorted("none"), sorted("de"));
}

#[test]
fn small_letters_leave_a_proper_name_as_typed() {
    assert_eq!(
        clues("# lowercase: yes\nMonday\nTIGER\nowl\n"),
        ["Monday", "tiger", "owl"]
    );
}

#[test]
fn the_message_has_a_blank_for_each_letter_word_by_word() {
    let text = text(&format!("# message: It's a cat!\n# only: sheet\n{PETS}"));
    assert!(
        text.ends_with("Hidden message:\n_ _ _   _   _ _ _\n"),
        "{text}"
    );
}

#[test]
fn the_dots_after_a_hebrew_first_letter_run_its_way() {
    let clues = clues("# help: first-letter\nספר: book\nכלב: חיה\n");
    assert_eq!(clues, ["book (ס…\u{200f})", "חיה (כ…)"]);
}
