//! A worksheet and its key as plain text.

use unicode_width::UnicodeWidthStr;

use super::Sheet;
use crate::text::{Size, pad, printable};
use crate::wordsearch::Settings;

pub const WIDTH: usize = 78;

pub fn name_line() -> String {
    format!("Name: {}  Date: {}", "_".repeat(30), "_".repeat(14))
}

pub fn worksheet(sheet: &Sheet, settings: &Settings) -> String {
    let version = sheet.version_label().unwrap_or_default();
    let mut parts = vec![
        format!("{}  {version}", name_line()),
        wrap(&sheet.title, 0),
        wrap(&sheet.instructions, 0),
    ];
    parts.push(grid(sheet, settings, false));
    parts.push(list(
        &sheet.clues,
        if settings.one_per_line {
            "____________________ "
        } else {
            ""
        },
    ));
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
        grid(sheet, settings, true),
        list(&sheet.answer_lines(false), ""),
    ];
    parts.extend(
        sheet
            .bonus_note
            .as_ref()
            .map(|_| format!("Bonus words\n{}", list(&sheet.answer_lines(true), ""))),
    );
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
fn grid(sheet: &Sheet, settings: &Settings, is_key: bool) -> String {
    let Size { rows, columns } = sheet.grid.size();
    let mut canvas = vec![vec![String::new(); 2 * columns]; 2 * rows];
    for point in sheet.grid.points() {
        canvas[2 * point.row][2 * point.column] =
            sheet.letter(point, settings, is_key).unwrap_or_default();
    }
    for run in sheet
        .answers
        .iter()
        .filter_map(|answer| answer.run)
        .filter(|_| is_key)
    {
        let (down, right) = run.direction.step();
        let stroke = if down == 0 {
            "-"
        } else {
            ["/", "|", "\\"][(down * right + 1) as usize]
        };
        for (from, to) in run.points().zip(run.points().skip(1)) {
            let joint = &mut canvas[from.row + to.row][from.column + to.column];
            *joint = if joint.is_empty() || joint == stroke {
                stroke.into()
            } else {
                "×".into()
            };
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
        .step_by(if is_key { 1 } else { 2 })
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}

fn list(entries: &[(Option<usize>, String)], blank: &str) -> String {
    let digits = entries.len().to_string().len();
    let entry = |(number, text): &(Option<usize>, String)| {
        let lead = format!(
            "{blank}{}",
            number.map_or(String::new(), |number| format!("{number:digits$}. "))
        );
        format!("{lead}{}", wrap(text, lead.len()))
    };
    let entries: Vec<String> = entries.iter().map(entry).collect();
    let width = entries.iter().map(|entry| entry.width()).max().unwrap_or(0) + 3;
    let columns = if blank.is_empty() {
        ((WIDTH + 3) / width).max(1)
    } else {
        1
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
