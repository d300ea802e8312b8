//! How a printout of ours is known, from every release, so that nothing else is ever printed over.

use memchr::memmem;

use super::{Format, board, board_text, sheet_text, svg};

/// Stands in every PDF, SVG and HTML file, each in one exact place.
pub const CREATOR: &str = "puzzle-ls";

/// Whether a file that starts and ends with these bytes is a printout.
pub fn is_printout(format: Format, head: &[u8], tail: &[u8]) -> bool {
    // Git may have changed a text's line ends.
    let [start, end] = [head, tail].map(|part| String::from_utf8_lossy(part).replace("\r\n", "\n"));
    match format {
        Format::Pdf => is_pdf(head, tail),
        Format::Svg => start.starts_with(&svg::svg_start()) && end.ends_with(svg::SVG_END),
        Format::Html => start.starts_with(&svg::html_start()) && end.ends_with(svg::HTML_END),
        Format::Text => is_worksheet(&start) || is_board(&start, &end),
    }
}

/// A viewer that saves a teacher's notes keeps the creator, but names itself or appends a second ending.
fn is_pdf(head: &[u8], tail: &[u8]) -> bool {
    let has = |part: &str| memmem::find(tail, part.as_bytes()).is_some();
    head.starts_with(b"%PDF-")
        && has(&format!("<xmp:CreatorTool>{CREATOR}</xmp:CreatorTool>"))
        && !has("Producer")
        && !has("/Prev")
        && tail.ends_with(b"%%EOF")
}

/// The line for the name and the date, and then a title.
fn is_worksheet(start: &str) -> bool {
    let Some((first, _)) = start.split_once("\n\n") else {
        return false;
    };
    let Some(rest) = first.strip_prefix(&sheet_text::name_line()) else {
        return false;
    };
    let version = rest.strip_prefix("  Version ");
    rest.is_empty() || version.is_some_and(|number| number.parse::<usize>().is_ok())
}

/// Nothing but drawn tiles and their numbers, and then the caption.
fn is_board(start: &str, end: &str) -> bool {
    let last = end.lines().next_back().unwrap_or_default();
    let numbers = last.split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<usize> = numbers.filter_map(|number| number.parse().ok()).collect();
    let [_, cities, roads, temples] = numbers[..] else {
        return false;
    };
    let is_drawn = |line: &str| line == last || line.chars().all(board_text::is_drawn_with);
    // Where the two parts were cut, a line may be broken.
    last == board::caption_of(cities, roads, temples)
        && start.starts_with("     ")
        && start.lines().rev().skip(1).all(is_drawn)
        && end.lines().skip(1).all(is_drawn)
}
