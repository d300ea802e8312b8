//! Shaping, order and the choice of fonts.

use super::*;
use crate::render::direction::TextDirection;
use crate::render::scene::{Type, Weight};

/// The letters of a text, from left to right.
fn as_drawn(text: &str) -> String {
    let shaped = Fonts::built_in().shape(text, Weight::Regular);
    let glyphs = shaped.stretches.iter().flat_map(|stretch| &stretch.glyphs);
    glyphs
        .map(|glyph| &shaped.text[glyph.text.clone()])
        .collect()
}

#[test]
fn mixed_text_and_digits_are_drawn_in_order() {
    assert_eq!(as_drawn("חיות 2025"), "2025 תויח");
    assert_eq!(as_drawn("a אב 12 c"), "a 12 בא c");
    assert_eq!(as_drawn(&TextDirection::RightToLeft.impose("12.")), ".12");
    // Each bracket is drawn as its mirror image.
    assert_eq!(as_drawn("אב (4,13) W"), "W )4,13( בא");
}

#[test]
fn each_line_keeps_the_direction_of_its_paragraph() {
    let lines = Fonts::built_in().wrap("אבגדהוזחט Giraffe אב", Type::new(10.0), 55.0);
    assert_eq!(lines.len(), 2);
    assert_eq!(as_drawn(&lines[1]), "בא Giraffe");
}

#[test]
fn a_text_is_shaped_once() {
    let fonts = Fonts::built_in();
    let [first, second] = ["A"; 2].map(|text| fonts.shape(text, Weight::Bold));
    assert!(std::rc::Rc::ptr_eq(&first, &second));
}

#[test]
fn a_huge_text_or_letter_is_wrapped() {
    let (fonts, style) = (Fonts::built_in(), Type::new(10.0));
    let long = "é".repeat(40_000);
    assert_eq!(fonts.wrap(&long, style, 500.0).concat(), long);
    assert!(fonts.width(&long, style) > 100_000.0);
    let heaped = format!("a{}", "\u{301}".repeat(1000));
    assert_eq!(fonts.wrap(&heaped, style, 500.0).len(), 1);
}

#[test]
fn a_variable_font_is_printed_at_regular_weight_whatever_its_default() {
    // The axis runs from 100 to 900. Its default becomes the thinnest.
    let mut font = font_test_data::VAZIRMATN_VAR.to_vec();
    let axis = memchr::memmem::find(&font, b"wght\0\x64\0\0\x01\x90").unwrap();
    font.copy_within(axis + 4..axis + 8, axis + 8);
    let fonts = Fonts::built_in().with_own(font).unwrap();
    let shaped = fonts.shape("A", Weight::Regular);
    assert_eq!(shaped.stretches[0].face.axes, [(*b"wght", 400.0)]);
}

#[test]
fn a_font_of_pictures_counts_as_lacking_its_letters() {
    let fonts = Fonts::built_in()
        .with_own(font_test_data::CBDT.into())
        .unwrap();
    let font = skrifa::FontRef::new(font_test_data::CBDT).unwrap();
    let (letter, _) = skrifa::MetadataProvider::charmap(&font)
        .mappings()
        .last()
        .unwrap();
    let letter = char::from_u32(letter).unwrap().to_string();
    assert_eq!(
        fonts.shape(&letter, Weight::Regular).missing(),
        Some(letter.as_str())
    );
}

#[test]
fn the_host_is_asked_for_fonts_only_when_a_letter_is_missing() {
    let host = crate::host::memory::Memory::empty();
    let fonts = Fonts::new(host, "hi");
    let searches = || {
        host.font_searches
            .load(std::sync::atomic::Ordering::Relaxed)
    };
    assert_eq!(
        fonts.shape("forêt лес חתול →", Weight::Bold).missing(),
        None
    );
    assert_eq!(searches(), 0);
    assert_eq!(fonts.shape("a कमल", Weight::Bold).missing(), Some("क"));
    assert_eq!(fonts.shape("山", Weight::Bold).missing(), Some("山"));
    assert_eq!(searches(), 1);
}
