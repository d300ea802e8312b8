//! Lists in even columns, centred on the page.

use super::flow::Flow;
use super::scene::{Align, Colour, Shape, Type};
use super::sheet::{Layout, ListItem};

const MOST_COLUMNS: usize = 6;
/// A longer entry may be split between columns or pages.
const MOST_LINES_TOGETHER: usize = 6;

#[derive(Clone, Copy)]
pub struct ListStyle {
    pub text: Type,
    /// More space between the entries, in ems, to fill a page.
    pub air: f32,
}

pub fn list(flow: &mut Flow, items: &[ListItem], style: ListStyle, layout: Layout) {
    if !items.is_empty() {
        Columns::best(flow, items, style, layout).draw(flow);
    }
}

/// Entries wrapped for a number of columns.
struct Columns {
    entries: Vec<Entry>,
    count: usize,
    text: Type,
    /// From one column to the next.
    pitch: f32,
    /// The room for an answer blank and for a number, before the text.
    blank: f32,
    indent: f32,
    /// The space above each entry.
    spacing: f32,
}

struct Entry {
    number: Option<usize>,
    lines: Vec<String>,
    is_continued: bool,
}

impl Columns {
    /// As many columns as leave nine items in ten on one line, or one more if that saves much room. None breaks a word.
    fn best(flow: &Flow, items: &[ListItem], style: ListStyle, layout: Layout) -> Columns {
        let (fonts, text) = (flow.fonts, style.text);
        let with = |count| Columns::new(flow, items, style, layout, count);
        if layout == Layout::Blanks {
            return with(1);
        }
        let around = indent(flow, items, text) + gutter(text) + 1.0;
        let fitting = |width: f32| ((flow.width() + gutter(text)) / (width + around)) as usize;
        let mut widths: Vec<f32> = items
            .iter()
            .map(|item| fonts.width(&item.text, text))
            .collect();
        widths.sort_by(f32::total_cmp);
        let words = items
            .iter()
            .map(|item| fonts.longest_word(&item.text, text));
        let most = fitting(words.fold(0.0, f32::max))
            .min(items.len().div_ceil(2))
            .clamp(1, MOST_COLUMNS);
        let count = fitting(widths[widths.len() * 9 / 10]).clamp(1, most);
        // Full rows look tidier.
        let is_even = |count: usize| items.len().is_multiple_of(count);
        if count > 2 && !is_even(count) && is_even(count - 1) {
            return with(count - 1);
        }
        let usual = with(count);
        if count < most && count < 3 && items.len() > 12 {
            let narrower = with(count + 1);
            if narrower.height() < usual.height() * 0.85 {
                return narrower;
            }
        }
        usual
    }

    fn new(
        flow: &Flow,
        items: &[ListItem],
        style: ListStyle,
        layout: Layout,
        count: usize,
    ) -> Columns {
        let text = style.text;
        let (blank, spacing) = match layout {
            Layout::Columns => (0.0, 0.12),
            Layout::Blanks => (flow.width() * 0.3, 0.7),
        };
        let indent = indent(flow, items, text);
        let pitch = (flow.width() + gutter(text)) / count as f32;
        let room = pitch - gutter(text) - indent - blank;
        let mut entries = Vec::with_capacity(items.len());
        for item in items {
            let lines = flow.fonts.wrap(&item.text, text, room);
            for (index, lines) in lines.chunks(MOST_LINES_TOGETHER).enumerate() {
                entries.push(Entry {
                    number: item.number,
                    lines: lines.to_vec(),
                    is_continued: index > 0,
                });
            }
        }
        Columns {
            entries,
            count,
            text,
            pitch,
            blank,
            indent,
            spacing: (spacing + style.air) * text.size,
        }
    }

    fn draw(&self, flow: &mut Flow) {
        let mut rest = self.entries.as_slice();
        while let Some(first) = rest.first() {
            let whole = self.balanced_height(rest, self.count);
            let opening = whole.min(3.0 * self.text.line_height());
            flow.need(self.height_of(first).max(opening) - 0.1);
            let mut height = whole.min(flow.room()).max(self.height_of(first));
            let is_last_page = height >= whole;
            let mut columns = Vec::new();
            while columns.len() < self.count && !rest.is_empty() {
                if is_last_page {
                    height = height.min(self.balanced_height(rest, self.count - columns.len()));
                }
                let (column, later) = rest.split_at(self.fitting(rest, height));
                columns.push(column);
                rest = later;
            }
            self.draw_side_by_side(flow, &columns);
            if !rest.is_empty() {
                flow.need(f32::INFINITY);
            }
        }
    }

    fn draw_side_by_side(&self, flow: &mut Flow, columns: &[&[Entry]]) {
        let last = columns.last().copied().unwrap_or_default();
        let lines = last.iter().flat_map(|entry| &entry.lines);
        let widths = lines.map(|line| flow.fonts.width(line, self.text));
        let last_width = self.blank + self.indent + widths.fold(0.0, f32::max);
        let width = (columns.len() - 1) as f32 * self.pitch + last_width;
        let left = flow.left() + (flow.width() - width).max(0.0) / 2.0;
        let (top, mut bottom) = (flow.y, flow.y);
        for (index, column) in columns.iter().enumerate() {
            flow.y = top;
            for entry in *column {
                self.draw_entry(flow, entry, left + index as f32 * self.pitch);
            }
            bottom = bottom.max(flow.y);
        }
        flow.y = bottom;
    }

    fn draw_entry(&self, flow: &mut Flow, entry: &Entry, left: f32) {
        let baseline = flow.y + self.spacing + self.text.size;
        let x = left + self.blank + self.indent;
        if self.blank > 0.0 && !entry.is_continued {
            let y = baseline + 2.0;
            let blank = Shape::line((left, y), (left + self.blank - 8.0, y));
            flow.add(blank.stroked(Colour::Ink, 0.6));
        }
        if let (Some(number), false) = (entry.number, entry.is_continued) {
            let label = flow.direction.impose(&format!("{number}."));
            let end = (x - self.text.size * NUMBER_GAP, baseline);
            flow.add(self.text.aligned(Align::Right).at(end, &label));
        }
        for (index, line) in entry.lines.iter().enumerate() {
            let y = baseline + index as f32 * self.text.line_height();
            flow.add(self.text.at((x, y), line));
        }
        flow.y += self.height_of(entry);
    }

    fn height(&self) -> f32 {
        self.balanced_height(&self.entries, self.count)
    }

    fn height_of(&self, entry: &Entry) -> f32 {
        entry.lines.len() as f32 * self.text.line_height() + self.spacing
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

    /// The least height at which so many columns hold all the entries. It is found to within a quarter line.
    fn balanced_height(&self, entries: &[Entry], columns: usize) -> f32 {
        let total = |entries: &[Entry]| {
            entries
                .iter()
                .map(|entry| self.height_of(entry))
                .sum::<f32>()
        };
        let mut height = total(entries) / columns as f32;
        loop {
            let (mut rest, mut tallest) = (entries, 0.0f32);
            for _ in 0..columns {
                let (column, later) = rest.split_at(self.fitting(rest, height));
                (rest, tallest) = (later, tallest.max(total(column)));
            }
            if rest.is_empty() {
                return tallest;
            }
            height = (height + self.text.line_height() / 4.0).next_up();
        }
    }
}

/// Between a number and its text, in ems.
const NUMBER_GAP: f32 = 0.4;

fn indent(flow: &Flow, items: &[ListItem], text: Type) -> f32 {
    let last = items.iter().filter_map(|item| item.number).max();
    last.map_or(0.0, |number| {
        flow.fonts.width(&format!("{number}."), text) + text.size * NUMBER_GAP
    })
}

fn gutter(text: Type) -> f32 {
    text.size * 1.4
}
