//! Words whose letters carry marks that are characters of their own.

use unicode_normalization::UnicodeNormalization;

use super::lists::{check_all, complaints, shown};
use super::*;
use crate::text::apply;

fn decomposed(text: &str) -> String {
    text.nfd().collect()
}

#[test]
fn a_mark_that_most_words_share_parts_no_columns() {
    for words in [
        ["соба́ка", "коро́ва", "ко́шка"],
        ["बिल्ली", "कुत्ता", "मक्खी"],
        ["அம்மா", "அப்பா", "பள்ளி"],
        ["ช้าง", "บ้าน", "กล้วย"],
        ["کتاب\u{200c}ها", "دانش\u{200c}آموز", "گل\u{200c}ها"],
        ["Ba\u{308}ren", "Lo\u{308}we", "Ka\u{308}se"],
    ] {
        let with_hints = words.map(|word| format!("{word}/it is a thing")).join("; ");
        check_all(&[(&words.join("\n"), &words.join("; "))]);
        for between in [": ", " - ", "->", "➡️", "   ", "\t"] {
            let text = words.map(|word| format!("{word}{between}it is a thing\n"));
            check_all(&[(&text.concat(), &with_hints)]);
        }
    }
}

#[test]
fn a_decomposed_list_is_read_as_a_composed_one() {
    for text in [
        "thé\n",
        "うさぎ - a\nらくだ - b\nかば - c\n",
        "café->coffee\nthé->tea\n",
        "thé café bébé\nété clé marché\n",
        "thé  café\nété  clé\n",
        "Wörter:\nBär\nLöwe\n",
        "Leçon 3\nchat\nchien\n",
        "définition,mot\nun animal,chat\nun fruit,pomme\n",
        "θάλασσα à boire\nγάτα à voir\n",
        "ALPES 8 1\nPIC 3 2\nCOL éé 2\n",
        "thé: été*x*y\n",
        "Lehrer/ééé\nSchüler/ééé\n",
    ] {
        let (composed, other) = (list(text), list(&decomposed(text)));
        assert!(!composed.words().is_empty() || !complaints(&composed).is_empty());
        assert_eq!(
            (shown(&other), complaints(&other)),
            (decomposed(&shown(&composed)), complaints(&composed)),
            "{text}"
        );
    }
}

#[test]
fn a_decomposed_puzzle_is_read_as_a_composed_one() {
    for text in [
        "ệộậ\nốếấ\nệốậ\n\nWörter:\nệộậ\n",
        "A B C #éé\nD E F G H I\n",
    ] {
        let other = decomposed(text);
        assert!(!analysis(text, None).grid.is_empty());
        assert_eq!(analysis(&other, None).grid, analysis(text, None).grid);
        assert_eq!(problems(&other, None), problems(text, None), "{text}");
    }
}

#[test]
fn a_short_word_with_marks_is_no_ending() {
    check_all(&[("milk/பால்\neye/கண்கள்\nfish/மீன்\n", "milk/பால்; eye/கண்கள்; fish/மீன்")]);
}

#[test]
fn an_ending_goes_into_brackets_with_its_accent() {
    let text = decomposed("fier/ère\n");
    let edit = list::bracket_ending(&text, crate::text::Span::new(4, 5));
    assert_eq!(apply(&text, &[edit]), decomposed("fier(/ère)\n"));
}

#[test]
fn the_parts_of_an_emoji_belong_to_no_word() {
    check_all(&[
        ("Words ✏️\ncat\ndog\n", "cat; dog"),
        ("Words 👩\u{200d}🏫\ncat\ndog\n", "cat; dog"),
        ("1️⃣ cat\n2️⃣ dog\n", "cat; dog"),
        ("Hint,⭐️Word\npet,cat\nbird,hen\n", "cat/pet; hen/bird"),
    ]);
}
