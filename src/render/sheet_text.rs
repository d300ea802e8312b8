//! A worksheet and its key as plain text.

use unicode_width::UnicodeWidthStr;

use super::Sheet;
use super::sheet::{Layout, ListItem, Part};
use crate::text::{Size, pad, printable};
use crate::wordsearch::{Run, Settings};

pub const PAGE_BREAK: &str = "\u{c}\n";
const WIDTH: usize = 78;

pub fn worksheet(sheet: &Sheet, settings: &Settings) -> String {
    let version = sheet.version_label().unwrap_or_default();
    let mut parts = vec![
        format!(
            "Name: {}  Date: {}  {version}",
            "_".repeat(30),
            "_".repeat(14)
        ),
        wrap(&sheet.title, 0),
        wrap(&sheet.instructions, 0),
    ];
    parts.push(grid(sheet, settings, Part::Worksheet));
    parts.push(list(&sheet.clues, Layout::of_clues(settings)));
    parts.extend(sheet.bonus_note.clone());
    page(parts)
}

pub fn key(sheet: &Sheet, settings: &Settings) -> String {
    let version = sheet
        .version_label()
        .map_or(String::new(), |version| format!(", {version}"));
    let mut parts = vec![
        wrap(&sheet.title, 0),
        format!("Answer key{version}"),
        grid(sheet, settings, Part::Key),
        list(&sheet.answer_lines(), Layout::Columns),
    ];
    if sheet.bonus_note.is_some() {
        let bonus = list(&sheet.bonus_lines(), Layout::Columns);
        parts.push(format!("Bonus words\n{bonus}"));
    }
    parts.extend(sheet.key_notes.iter().map(|note| wrap(note, 0)));
    page(parts)
}

fn page(parts: Vec<String>) -> String {
    let text = parts
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
        .replace('\u{a0}', " ");
    text.lines()
        .map(|line| format!("{}\n", line.trim_end()))
        .collect()
}

/// Letters stand in every other column, and in the key on every other line, with the joining lines between.
fn grid(sheet: &Sheet, settings: &Settings, part: Part) -> String {
    let Size { rows, columns } = sheet.grid.size();
    let mut canvas = vec![vec![String::new(); 2 * columns]; 2 * rows];
    for point in sheet.grid.points() {
        canvas[2 * point.row][2 * point.column] =
            sheet.letter(point, settings, part).unwrap_or_default();
    }
    if part == Part::Key {
        for run in sheet.answers.iter().filter_map(|answer| answer.run) {
            join_letters(&mut canvas, run);
        }
    }
    let widest = canvas
        .iter()
        .flatten()
        .map(|text| text.width())
        .max()
        .unwrap_or(1)
        .max(1);
    let line = |cells: &Vec<String>| {
        cells
            .iter()
            .enumerate()
            .map(|(at, text)| pad(text, if at % 2 == 0 { widest } else { 1 }))
            .collect::<String>()
    };
    canvas[..(2 * rows).saturating_sub(1)]
        .iter()
        .step_by(if part == Part::Key { 1 } else { 2 })
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}

fn join_letters(canvas: &mut [Vec<String>], run: Run) {
    let stroke = match run.direction.step() {
        (0, _) => "-",
        (_, 0) => "|",
        (down, right) if down == right => "\\",
        _ => "/",
    };
    for (from, to) in run.points().zip(run.points().skip(1)) {
        let joint = &mut canvas[from.row + to.row][from.column + to.column];
        let is_crossed = !joint.is_empty() && joint != stroke;
        *joint = if is_crossed { "×" } else { stroke }.into();
    }
}

fn list(entries: &[ListItem], layout: Layout) -> String {
    let blank = match layout {
        Layout::Columns => "",
        Layout::Blanks => "____________________ ",
    };
    let digits = entries.len().to_string().len();
    let entry = |ListItem { number, text }: &ListItem| {
        let lead = format!(
            "{blank}{}",
            number.map_or(String::new(), |number| format!("{number:digits$}. "))
        );
        format!("{lead}{}", wrap(text, lead.len()))
    };
    let entries: Vec<String> = entries.iter().map(entry).collect();
    let width = entries.iter().map(|entry| entry.width()).max().unwrap_or(0) + 3;
    let columns = match layout {
        Layout::Columns => ((WIDTH + 3) / width).max(1),
        Layout::Blanks => 1,
    };
    let rows = entries.len().div_ceil(columns);
    let row = |row: usize| {
        entries[row..]
            .iter()
            .step_by(rows)
            .map(|entry| pad(entry, width))
            .collect::<String>()
    };
    (0..rows).map(row).collect::<Vec<_>>().join("\n")
}

fn wrap(text: &str, indent: usize) -> String {
    let (mut wrapped, mut used) = (String::new(), indent);
    for word in printable(text).split(' ').filter(|word| !word.is_empty()) {
        if used > indent && used + word.width() > WIDTH {
            wrapped += &format!("\n{}", " ".repeat(indent));
            used = indent;
        } else if used > indent {
            wrapped.push(' ');
        }
        wrapped += word;
        used += word.width() + 1;
    }
    wrapped
}
