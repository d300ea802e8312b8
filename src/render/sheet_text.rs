//! A worksheet and its key as plain text.

use unicode_width::UnicodeWidthStr;

use super::Sheet;
use super::labels::joined;
use super::sheet::{Layout, ListItem, Part};
use crate::text::{Size, pad, printable};
use crate::wordsearch::{Label, Run};

pub const PAGE_BREAK: &str = "\u{c}\n";
const WIDTH: usize = 78;

pub fn worksheet(sheet: &Sheet) -> String {
    let blank = |label, length| match sheet.labels.get(label) {
        "" => String::new(),
        label => format!("{label} {}", "_".repeat(length)),
    };
    let (name, date) = (blank(Label::Name, 30), blank(Label::Date, 14));
    let version = sheet.version_label.as_deref().unwrap_or_default();
    let mut parts = vec![
        printable(&joined([&name, &date, version], "  ")).into(),
        wrap(&sheet.title, 0),
        wrap(&sheet.instructions, 0),
        grid(sheet, Part::Worksheet),
        list(&sheet.clues, sheet.clue_layout()),
    ];
    if !sheet.bank.is_empty() {
        parts.push(headed(
            sheet,
            Label::Bank,
            &list(&sheet.bank_lines(), Layout::Columns),
        ));
    }
    parts.extend(sheet.bonus_note.iter().map(|note| wrap(note, 0)));
    if !sheet.message_words.is_empty() {
        parts.push(headed(
            sheet,
            Label::Message,
            &wrap(&sheet.message_blanks(), 0),
        ));
    }
    page(parts)
}

pub fn grid_alone(sheet: &Sheet) -> String {
    page(vec![grid(sheet, Part::Worksheet)])
}

pub fn key(sheet: &Sheet) -> String {
    let mut parts = vec![
        wrap(&sheet.title, 0),
        wrap(&sheet.key_heading(), 0),
        grid(sheet, Part::Key),
        list(&sheet.answer_lines(), Layout::Columns),
    ];
    let bonus = sheet.bonus_lines();
    if !bonus.is_empty() {
        parts.push(headed(
            sheet,
            Label::BonusWords,
            &list(&bonus, Layout::Columns),
        ));
    }
    parts.extend(sheet.key_notes.iter().map(|note| wrap(note, 0)));
    page(parts)
}

fn headed(sheet: &Sheet, heading: Label, text: &str) -> String {
    joined([&wrap(sheet.labels.get(heading), 0), text], "\n")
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
fn grid(sheet: &Sheet, part: Part) -> String {
    let Size { rows, columns } = sheet.grid.size();
    let mut canvas = vec![vec![String::new(); 2 * columns]; 2 * rows];
    for point in sheet.grid.points() {
        canvas[2 * point.row][2 * point.column] = sheet.letter(point, part).unwrap_or_default();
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
