//! How a printout of ours is known, from every release, so that nothing else is ever printed over.

use memchr::memmem;
use unicode_segmentation::UnicodeSegmentation;

use super::{Format, board, board_text, sheet_text, svg};

/// Stands in every PDF, SVG and HTML file, each in one exact place.
pub const CREATOR: &str = "puzzle-ls";

pub const PAGE_BREAK: &str = "\u{c}\n";

/// Whether a file that starts and ends with these bytes is a printout.
pub fn is_printout(format: Format, head: &[u8], tail: &[u8]) -> bool {
    // Git may have changed a text's line ends.
    let [start, end] = [head, tail].map(|part| String::from_utf8_lossy(part).replace("\r\n", "\n"));
    match format {
        Format::Pdf => is_pdf(head, tail),
        Format::Svg => {
            start.starts_with(&svg::svg_start())
                && end.ends_with(&format!("</g>\n{}", svg::SVG_END))
        }
        Format::Html => is_html(&start, &end),
        Format::Text => is_worksheet(&start, &end) || is_board(&start, &end),
    }
}

/// A viewer that saves a teacher's notes keeps the creator, but names itself or appends a second ending.
fn is_pdf(head: &[u8], tail: &[u8]) -> bool {
    let has = |part: &str| memmem::find(tail, part.as_bytes()).is_some();
    head.starts_with(b"%PDF-")
        && has(&format!("<xmp:CreatorTool>{CREATOR}</xmp:CreatorTool>"))
        && !has("/Producer(")
        && !has("/Producer ")
        && !has("/Producer<")
        && !has("pdf:Producer")
        && !has("/Prev")
        && tail.ends_with(b"%%EOF")
}

/// Its body holds the pages, and nothing between them.
fn is_html(start: &str, end: &str) -> bool {
    let joints = [start, end].into_iter().flat_map(|part| {
        let after_pages = part.split(svg::SVG_END).skip(1);
        after_pages.chain(part.split("<body>\n").skip(1))
    });
    // Where the two parts were cut, a tag may be broken.
    let mut next_lines = joints.filter_map(|rest| Some(rest.split_once('\n')?.0));
    start.starts_with(&svg::html_start())
        && end.ends_with(&format!("{}{}", svg::SVG_END, svg::HTML_END))
        && next_lines.all(|line| line.starts_with(&svg::svg_start()) || line == "</body>")
}

/// The line for the name and the date, a grid soon after, and nothing added at the foot of a page.
fn is_worksheet(start: &str, end: &str) -> bool {
    let first_page = start.split(PAGE_BREAK).next().unwrap_or_default();
    let mut paragraphs = first_page
        .split("\n\n")
        .filter(|part| !part.trim().is_empty());
    let Some(rest) = paragraphs
        .next()
        .and_then(|first| first.strip_prefix(&sheet_text::name_line()))
    else {
        return false;
    };
    let version = rest.strip_prefix("  Version ");
    // The last page of the start may be cut short.
    let whole_pages = start.rsplit(PAGE_BREAK).skip(1);
    (rest.is_empty() || version.is_some_and(|number| number.parse::<usize>().is_ok()))
        && paragraphs.take(3).any(is_grid)
        && whole_pages
            .chain(end.split(PAGE_BREAK))
            .all(ends_as_printed)
}

/// Below its grid, a page has notes and at most one list.
fn ends_as_printed(page: &str) -> bool {
    let below_grid = page.rsplit("\n\n").take_while(|part| !is_grid(part));
    below_grid.filter(|part| !is_note(part)).count() <= 1 && !has_line_below_the_answers(page)
}

/// A key's last line has a place, such as `(2,3)`, unless it is a note or goes on from a full line.
fn has_line_below_the_answers(page: &str) -> bool {
    let has_place = |line: &str| {
        let mut brackets = line
            .split('(')
            .skip(1)
            .filter_map(|rest| rest.split_once(')'));
        brackets.any(|(inside, _)| {
            inside
                .split(',')
                .filter(|number| number.parse::<usize>().is_ok())
                .count()
                == 2
        })
    };
    let mut lines = page.lines().rev();
    let (last, before) = (
        lines.next().unwrap_or_default(),
        lines.next().unwrap_or_default(),
    );
    let first_word = last.split(' ').next().unwrap_or_default();
    let is_continued =
        first_word.is_empty() || before.len() + first_word.len() + 20 > sheet_text::WIDTH;
    page.contains("\n\nAnswer key") && has_place(before) && !has_place(last) && !is_continued
}

/// Letters that stand apart, or are joined by a key's strokes.
fn is_grid(paragraph: &str) -> bool {
    let mut cells = paragraph.split(|c: char| c.is_whitespace() || "-/|\\×".contains(c));
    paragraph.contains(char::is_alphanumeric)
        && cells.all(|cell| cell.graphemes(true).count() <= if cell.is_ascii() { 1 } else { 2 })
}

fn is_note(paragraph: &str) -> bool {
    let starts = [
        "Bonus: ",
        "Bonus words\n",
        "Hidden message: ",
        "Cipher (code=letter): ",
    ];
    !paragraph.contains(char::is_alphanumeric)
        || starts.iter().any(|start| paragraph.starts_with(start))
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
