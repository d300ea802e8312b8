//! A fixture is several files, each after a line `-- NAME`. A `^` on the line below marks the cursor.

mod actions;
mod board_slips;
mod boards;
mod features;
mod properties;
mod word_slip_trials;
mod word_slips;

use super::*;
use crate::text::Span;
use crate::workspace::tests::{id, in_memory};
use crate::workspace::{FileEdit, View};

pub const SMALL: &str = "-- puzzle.txt\n3 3\ncbh\nbag\nsat\n";
pub const SMALL_WORDS: &str = "-- words.txt\n3\nca 12 1\nbag 23 2\nhas 5 3\n";

/// The view of the file with the cursor, or of the first file, and the cursor's offset.
pub fn at_cursor(fixture: &str) -> (View, usize) {
    let mut files: Vec<(&str, String)> = Vec::new();
    let mut cursor = (0, 0);
    for line in fixture.split_inclusive('\n') {
        let last = files.len().saturating_sub(1);
        if let Some(name) = line.strip_prefix("-- ") {
            files.push((name.trim(), String::new()));
        } else if line.trim() == "^" {
            let text = &files[last].1;
            let start = text[..text.len() - 1].rfind('\n').map_or(0, |end| end + 1);
            cursor = (
                last,
                start
                    + text[start..]
                        .chars()
                        .take(line.find('^').unwrap())
                        .map(char::len_utf8)
                        .sum::<usize>(),
            );
        } else {
            files[last].1 += line;
        }
    }
    let texts: Vec<(&str, &str)> = files
        .iter()
        .map(|(name, text)| (*name, text.as_str()))
        .collect();
    (
        in_memory(&texts).view(&id(files[cursor.0].0)).unwrap(),
        cursor.1,
    )
}

pub fn whole(view: &View) -> Span {
    Span::new(0, view.text().len())
}

pub fn after(change: &[FileEdit]) -> String {
    change
        .iter()
        .map(|file| format!("-- {}\n{}", file.source.id.name(), file.result().text))
        .collect()
}
