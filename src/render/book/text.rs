//! A booklet as plain text, in which each puzzle and each key is one page.

use super::front::Line;
use crate::render::sheet_text::PAGE_BREAK;
use crate::text::printable;

/// The title and the contents come before the body.
pub const FIRST_PAGE: usize = 3;

pub fn contents(lines: &[Line]) -> String {
    let line = |Line { number, text, page }: &Line| {
        let number = number
            .map(|number| format!("{number}."))
            .unwrap_or_default();
        format!("{number:>5} {} ... {page}\n", printable(text))
    };
    lines.iter().map(line).collect()
}

/// Each page has its head above it, and its number below.
pub fn bound(title: &str, pages: Vec<(String, String)>) -> String {
    let mut text = format!("{}\n", printable(title));
    for (number, (head, page)) in (2..).zip(pages) {
        text += &format!("{PAGE_BREAK}{}\n\n{page}\n{number}\n", printable(&head));
    }
    text
}
