//! Changes to a tiles file, in its own style.

use super::{Entry, SetFile};
use crate::carcassonne::Tile;
use crate::text::{Edit, Slice, Span, lines};

impl SetFile {
    /// The text of a new file.
    pub fn write(tiles: &[(Tile, usize)]) -> String {
        tiles
            .iter()
            .map(|(tile, count)| entry_text(&tile.to_string(), *count) + "\n")
            .collect()
    }

    pub fn correct_total(&self) -> Option<Edit> {
        self.total
            .map(|total| Edit::new(total.span, self.copies().to_string()))
    }

    pub fn replace_tile(&self, text: &str, old: Span, tile: Tile) -> Edit {
        Edit::new(old, self.spelling(text).write(tile))
    }

    pub fn add_copies(&self, text: &str, tile: Tile, copies: usize) -> Vec<Edit> {
        let spelt = self.spelling(text).write(tile);
        let uses_counts = self.entries.iter().any(|entry| entry.count.is_some());
        let addition = match self.entries_of(tile).last() {
            Some(Entry {
                count: Some(count), ..
            }) => Edit::new(count.span, (count.value + copies).to_string()),
            Some(entry) if uses_counts => {
                Edit::new(entry.whole, entry_text(entry.span.of(text), 1 + copies))
            }
            _ if uses_counts => Edit::last_line(text, &entry_text(&spelt, copies)),
            _ => Edit::last_line(text, &vec![spelt; copies].join(" ")),
        };
        let total = self
            .total
            .map(|total| Edit::new(total.span, total.value.saturating_add(copies).to_string()));
        total.into_iter().chain([addition]).collect()
    }

    /// Aligns the counts of the tiles that start a line, and drops the space around them.
    pub fn format(&self, text: &str) -> Vec<Edit> {
        let tidy = |line: Slice| {
            let content = line.without_comment().trim();
            let start_of = |entry: &Entry| entry.whole.start;
            let index = self.entries.binary_search_by_key(&content.start, start_of);
            let entry = &self.entries[index.ok()?];
            if content.span() != entry.whole || entry.tile.is_none() {
                return None;
            }
            let count = text[entry.span.end..entry.whole.end].trim_start();
            let new = if count.starts_with('x') {
                format!("{:5} {count}", entry.span.of(text))
            } else {
                content.text.to_string()
            };
            let old = if line.past(content).trim().is_empty() {
                line.span()
            } else {
                line.span().through(entry.whole)
            };
            Edit::difference(text, old, &new)
        };
        lines(text).filter_map(tidy).collect()
    }
}

fn entry_text(tile: &str, count: usize) -> String {
    if count == 1 {
        tile.to_string()
    } else {
        format!("{tile:5} x{count}")
    }
}
