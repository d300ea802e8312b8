//! Files that are not read: the sorts that we know, and the one message that each gets.

use serde::de::IgnoredAny;

use super::{Diagnostic, Slice, Span, Unread, is_comment, lines};

pub const TABLE_OF_NUMBERS: &str = "a table of numbers";

/// Each with its offset.
const PICTURE_SIGNS: [(usize, &[u8]); 5] = [
    (0, b"\x89PNG"),
    (0, b"\xff\xd8\xff"),
    (0, b"GIF8"),
    (8, b"WEBP"),
    (4, b"ftyphei"),
];

/// Whether so many of a file's lines, or of its tokens, are unexplained that its layout is unknown.
pub fn is_mostly_unexplained(unexplained: usize, total: usize) -> bool {
    unexplained >= 3 && unexplained * 2 > total
}

/// `advice` shows a form that works.
pub fn unknown_layout(span: Span, looks_like: &'static str, advice: &str) -> Diagnostic<Unread> {
    let advice = advice.into();
    Diagnostic::new(Unread::UnknownLayout { looks_like, advice }, span)
}

/// The message for a text in some other program's format.
pub fn other_format(text: &str, advice: &str) -> Option<Diagnostic<Unread>> {
    let is_content = |line: &Slice| !line.trim().is_empty() && !is_comment(*line);
    let first = lines(text).find(is_content)?.trim();
    let content = text[first.start..].trim_end();
    if content.starts_with("{\\rtf") {
        let advice = "save it as plain text (in TextEdit, choose Format > Make Plain Text)";
        return Some(unknown_layout(
            first.span(),
            "a word processor's rich text",
            advice,
        ));
    }
    let looks_like = if content.starts_with("%PDF") {
        "a PDF"
    } else if content.starts_with('<') && content.ends_with('>') && is_document(first.text) {
        "a web page or XML"
    } else if is_json(content) {
        "JSON"
    } else if is_code(content) {
        "a list in a program's code"
    } else {
        return None;
    };
    Some(unknown_layout(first.span(), looks_like, advice))
}

/// Why a file that is plainly another program's cannot be read.
pub fn binary_format(bytes: &[u8]) -> Option<Unread> {
    let holds = |part: &[u8]| memchr::memmem::find(bytes, part).is_some();
    let is_zipped = bytes.starts_with(b"PK\x03\x04")
        && (holds(b"[Content_Types].xml") || holds(b"application/vnd.oasis.opendocument"));
    if is_zipped || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Some(Unread::UnknownLayout {
            looks_like: "a workbook or a word processor's document",
            advice: "save it as CSV or plain text, or paste its cells into a text file".into(),
        });
    }
    let has = |(at, sign): &(usize, &[u8])| bytes.get(*at..at + sign.len()) == Some(sign);
    let sort = if PICTURE_SIGNS.iter().any(has) {
        "a picture"
    } else if bytes.starts_with(b"%PDF") {
        "a PDF"
    } else {
        return None;
    };
    // A list may start with the same letters.
    holds(b"\0").then_some(Unread::NotText(sort))
}

/// Whether a text has far more digits than letters.
pub fn is_numeric(text: &str) -> bool {
    let count = |test: fn(&char) -> bool| text.chars().take(4096).filter(test).count();
    count(char::is_ascii_digit) > 2 * count(|c| c.is_alphabetic())
}

fn is_document(first_line: &str) -> bool {
    let tag = first_line.to_lowercase();
    ["<?xml", "<!doctype", "<html", "<table", "<svg", "<ul"]
        .iter()
        .any(|start| tag.starts_with(start))
}

/// One value, or one to a line. A slip inside an object leaves it JSON.
fn is_json(content: &str) -> bool {
    let is_object = content.starts_with('{') && content.ends_with('}') && content.contains(':');
    is_object || (content.starts_with('[') && serde_json::from_str::<IgnoredAny>(content).is_ok())
}

/// `words = ['cat', 'dog']`. A grid whose rows are each in brackets is read.
fn is_code(content: &str) -> bool {
    let Some((before, items)) = content.split_once('[') else {
        return false;
    };
    let is_assigned = before.trim_end().ends_with('=') && !before.contains(['\n', '\r']);
    let inner = items.trim_end_matches(';').strip_suffix(']');
    let is_one_list = inner
        .is_some_and(|inner| inner.trim_start().starts_with(['\'', '"']) && !inner.contains(']'));
    (before.is_empty() || is_assigned) && is_one_list
}
