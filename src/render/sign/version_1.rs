//! How the printouts of format version 1 are known, which have no seal.
//!
//! These are facts about files that exist, so they stay as they are when sheets and pictures change.

use unicode_segmentation::UnicodeSegmentation;

const SVG_START: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" class="puzzle-ls" viewBox="0 0 "#;
const SVG_END: &str = "</svg>\n";
const HTML_START: &str = "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"generator\" content=\"puzzle-ls\">\n";
const NAME_LINE: &str = "Name: ______________________________  Date: ______________";
const PAGE_BREAK: &str = "\u{c}\n";
/// A word was moved to the next line only if the two had more bytes than this, wide letters and indents allowed for.
const SHORTEST_FULL_LINE: usize = 58;

/// Each of these takes the start and the end of a file, with LF line ends.
pub fn is_svg(start: &str, end: &str) -> bool {
    start.starts_with(SVG_START) && end.ends_with("</g>\n</svg>\n")
}

pub fn is_text(start: &str, end: &str) -> bool {
    is_worksheet(start, end) || is_board(start, end)
}

/// Its body holds the pages, and nothing between them.
pub fn is_html(start: &str, end: &str) -> bool {
    let joints = [start, end].into_iter().flat_map(|part| {
        let after_pages = part.split(SVG_END).skip(1);
        after_pages.chain(part.split("<body>\n").skip(1))
    });
    // Where the two parts were cut, a tag may be broken.
    let mut next_lines = joints.filter_map(|rest| Some(rest.split_once('\n')?.0));
    start.starts_with(HTML_START)
        && end.ends_with("</svg>\n</body>\n</html>\n")
        && next_lines.all(|line| line.starts_with(SVG_START) || line == "</body>")
}

/// The line for the name and the date, a grid soon after, and nothing added at the foot of a page.
fn is_worksheet(start: &str, end: &str) -> bool {
    let first_page = start.split(PAGE_BREAK).next().unwrap_or_default();
    let mut paragraphs = first_page
        .split("\n\n")
        .filter(|part| !part.trim().is_empty());
    let Some(rest) = paragraphs
        .next()
        .and_then(|first| first.strip_prefix(NAME_LINE))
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
        first_word.is_empty() || before.len() + first_word.len() > SHORTEST_FULL_LINE;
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
    let [total, cities, roads, temples] = numbers[..] else {
        return false;
    };
    let is_stroke =
        |c| matches!(c, '▓' | '·' | '◆' | '†' | '?' | ' ' | '0'..='9' | '\u{2500}'..='\u{257f}');
    let is_drawn = |line: &str| line == last || line.chars().all(is_stroke);
    // Where the two parts were cut, a line may be broken.
    last == format!("Score {total}: cities {cities}, roads {roads}, temples {temples}")
        && start.starts_with("     ")
        && start.lines().rev().skip(1).all(is_drawn)
        && end.lines().skip(1).all(is_drawn)
}
