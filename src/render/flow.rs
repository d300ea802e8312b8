//! Text and lists that run down a page, and on to the next.

use super::Fonts;
use super::scene::{Align, Colour, Item, Page, PageSize, Shape, Type};
use super::sheet::{Layout, ListItem};

pub const MARGIN: f32 = 42.0;
const GUTTER: f32 = 16.0;
const MOST_COLUMNS: usize = 5;
/// A longer entry may be split between columns or pages.
const MOST_LINES_TOGETHER: usize = 8;

pub struct Flow<'a> {
    pub fonts: &'a Fonts<'a>,
    /// How far down the page is filled.
    pub y: f32,
    size: PageSize,
    full: Vec<Page>,
    items: Vec<Item>,
}

/// Entries wrapped for a number of columns.
pub struct List {
    entries: Vec<Entry>,
    columns: usize,
    style: Type,
    /// The room for an answer blank and for a number, left of the text.
    blank: f32,
    indent: f32,
    /// The space below each entry.
    spacing: f32,
}

struct Entry {
    label: Option<String>,
    lines: Vec<String>,
    is_continued: bool,
}

impl<'a> Flow<'a> {
    pub fn new(size: PageSize, fonts: &'a Fonts<'a>) -> Self {
        Flow {
            fonts,
            y: MARGIN,
            size,
            full: Vec::new(),
            items: Vec::new(),
        }
    }

    pub fn width(&self) -> f32 {
        self.size.width - 2.0 * MARGIN
    }

    pub fn room(&self) -> f32 {
        self.size.height - MARGIN - self.y
    }

    pub fn add(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }

    /// Starts another page unless this much still fits.
    pub fn need(&mut self, height: f32) {
        if height > self.room() && self.y > MARGIN {
            self.full.push(Page {
                size: self.size,
                items: std::mem::take(&mut self.items),
                is_paper: true,
            });
            self.y = MARGIN;
        }
    }

    pub fn finish(mut self) -> Vec<Page> {
        self.full.push(Page {
            size: self.size,
            items: self.items,
            is_paper: true,
        });
        self.full
    }

    pub fn paragraph(&mut self, text: &str, style: Type) {
        let x = if style.align == Align::Centre {
            self.size.width / 2.0
        } else {
            MARGIN
        };
        for line in self.fonts.wrap(text, style, self.width()) {
            self.need(style.line_height());
            self.add(style.at((x, self.y + style.size), &line));
            self.y += style.line_height();
        }
    }

    pub fn measure(&self, items: &[ListItem], style: Type, layout: Layout) -> List {
        let last_number = items.iter().filter_map(|item| item.number).max();
        let indent = last_number.map_or(0.0, |number| {
            self.fonts.width(&format!("{number}. "), style)
        });
        let (columns, blank, spacing) = match layout {
            Layout::Columns => (
                self.columns_for(items, style, indent),
                0.0,
                style.size * 0.12,
            ),
            Layout::Blanks => (1, self.width() * 0.3, style.size * 0.7),
        };
        let room = (self.width() + GUTTER) / columns as f32 - GUTTER - indent - blank;
        let mut wrapped = Vec::new();
        for item in items {
            let lines = self.fonts.wrap(&item.text, style, room);
            let mut label = item.number.map(|number| format!("{number}."));
            for (index, lines) in lines.chunks(MOST_LINES_TOGETHER).enumerate() {
                wrapped.push(Entry {
                    label: label.take(),
                    lines: lines.to_vec(),
                    is_continued: index > 0,
                });
            }
        }
        List {
            entries: wrapped,
            columns,
            style,
            blank,
            indent,
            spacing,
        }
    }

    /// As many columns as leave nine items in ten on one line, and break no word.
    fn columns_for(&self, items: &[ListItem], style: Type, indent: f32) -> usize {
        let width = |text: &str| self.fonts.width(text, style);
        let mut widths: Vec<f32> = items.iter().map(|item| width(&item.text)).collect();
        widths.sort_by(f32::total_cmp);
        let typical = widths.get(widths.len() * 9 / 10).copied().unwrap_or(0.0);
        let words = items.iter().flat_map(|item| item.text.split(' '));
        let longest_word = words.map(width).fold(0.0, f32::max);
        let column = typical.max(longest_word) + indent + GUTTER + 1.0;
        let fitting = ((self.width() + GUTTER) / column) as usize;
        fitting.clamp(1, MOST_COLUMNS.min(items.len().div_ceil(3)).max(1))
    }

    pub fn list(&mut self, list: &List) {
        let mut rest = list.entries.as_slice();
        while let Some(first) = rest.first() {
            let balanced = list.balanced_height(rest);
            let opening = balanced.min(3.0 * list.style.line_height());
            self.need(list.height_of(first).max(opening));
            let height = balanced.min(self.room());
            let top = self.y;
            for column in 0..list.columns {
                let (here, later) = rest.split_at(list.fitting(rest, height));
                self.y = top;
                let left = MARGIN + column as f32 * (self.width() + GUTTER) / list.columns as f32;
                for entry in here {
                    self.entry(list, entry, left);
                }
                rest = later;
            }
            self.y = top + height;
            if !rest.is_empty() {
                self.need(f32::INFINITY);
            }
        }
    }

    fn entry(&mut self, list: &List, entry: &Entry, left: f32) {
        let baseline = self.y + list.spacing + list.style.size;
        let x = left + list.blank + list.indent;
        if list.blank > 0.0 && !entry.is_continued {
            self.add(
                Shape::line(
                    (left, baseline + 2.0),
                    (left + list.blank - 8.0, baseline + 2.0),
                )
                .stroked(Colour::Ink, 0.6),
            );
        }
        if let Some(label) = &entry.label {
            self.add(
                list.style
                    .aligned(Align::Right)
                    .at((x - list.style.size * 0.32, baseline), label),
            );
        }
        for (index, line) in entry.lines.iter().enumerate() {
            self.add(list.style.at(
                (x, baseline + index as f32 * list.style.line_height()),
                line,
            ));
        }
        self.y += list.height_of(entry);
    }
}

impl List {
    pub fn height(&self) -> f32 {
        self.balanced_height(&self.entries)
    }

    fn height_of(&self, entry: &Entry) -> f32 {
        entry.lines.len() as f32 * self.style.line_height() + self.spacing
    }

    /// How many of the entries go in a column of this height.
    fn fitting(&self, entries: &[Entry], height: f32) -> usize {
        let mut used = 0.0;
        let fits = |entry: &&Entry| {
            used += self.height_of(entry);
            used <= height + 0.1
        };
        entries.iter().take_while(fits).count()
    }

    /// The least height, to within a quarter line, at which the columns hold all the entries.
    fn balanced_height(&self, entries: &[Entry]) -> f32 {
        let mut height = entries
            .iter()
            .map(|entry| self.height_of(entry))
            .sum::<f32>()
            / self.columns as f32;
        let held = |height: f32| {
            (0..self.columns).fold(0, |done, _| done + self.fitting(&entries[done..], height))
        };
        while held(height) < entries.len() {
            height += self.style.line_height() / 4.0;
        }
        height
    }
}
