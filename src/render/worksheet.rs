//! The pages of a worksheet.

use super::columns::{self, ListStyle};
use super::direction::TextDirection;
use super::fit::{LARGE_PRINT, Sizes};
use super::flow::Flow;
use super::grid::Placing;
use super::labels::joined;
use super::scene::{Align, Area, Colour, Frame, Item, Page, PageSize, Shape, Type};
use super::sheet::{Layout, Part};
use super::{Fonts, Sheet};
use crate::wordsearch::Label;

const GAP: f32 = 14.0;
/// A letter's size, as a share of its cell.
const LETTER: f32 = 0.62;

pub fn worksheet(sheet: &Sheet, frame: Frame, fonts: &Fonts) -> Vec<Page> {
    let sizes = Sizes::of_worksheet(sheet, frame.area);
    let mut flow = Flow::new(frame, sheet.direction, fonts);
    name_line(&mut flow, sheet, sizes.heading);
    flow.paragraph(&sheet.title, sizes.title);
    flow.y += 2.0;
    flow.paragraph(&sheet.instructions, sizes.heading.aligned(Align::Centre));
    let version = sheet.version_label.as_deref().unwrap_or_default();
    flow.set_running_head(&joined([version, &sheet.title], " · "), sizes.heading);
    let below = |flow: &mut Flow, style| below_grid(flow, sheet, style);
    let fit = sizes.fit(&mut flow, sheet.grid.size(), 0.0, below);
    let letter = sizes.letter(fit.placing.cell, LETTER);
    grid(&mut flow, sheet, fit.placing, letter);
    flow.y = fit.list_top;
    below(&mut flow, fit.list);
    flow.finish()
}

/// A page no larger than the grid, to paste into a document.
pub fn grid_alone(sheet: &Sheet, frame: Frame, fonts: &Fonts) -> Vec<Page> {
    const BORDER: f32 = 4.0;
    let (rows, columns) = (sheet.grid.rows() as f32, sheet.grid.columns() as f32);
    let largest = if sheet.settings.printing.large {
        52.0
    } else {
        36.0
    };
    let cell = (frame.area.width / columns)
        .min(frame.area.height / rows)
        .min(largest);
    let area = Area {
        left: BORDER,
        top: BORDER,
        width: columns * cell,
        height: rows * cell,
    };
    let page = PageSize {
        width: area.width + 2.0 * BORDER,
        height: area.height + 2.0 * BORDER,
    };
    let letter = Sizes::of_worksheet(sheet, frame.area).letter(cell, LETTER);
    let mut flow = Flow::new(Frame { page, area }, sheet.direction, fonts);
    let corner = (BORDER, BORDER);
    grid(&mut flow, sheet, Placing { corner, cell }, letter);
    flow.finish()
}

fn grid(flow: &mut Flow, sheet: &Sheet, placing: Placing, size: f32) {
    flow.add(placing.outline(&sheet.grid).stroked(Colour::Ink, 1.2));
    let letters = sheet.letters(Part::Worksheet);
    let style = placing.fitted(Type::new(size), &letters, flow.fonts);
    for (point, letter) in &letters {
        flow.add(placing.letter(*point, letter, style));
    }
}

fn below_grid(flow: &mut Flow, sheet: &Sheet, style: ListStyle) {
    let size = style.text.size;
    let centred = style.text.aligned(Align::Centre);
    columns::list(flow, &sheet.clues, style, sheet.clue_layout());
    if !sheet.bank.is_empty() {
        flow.y += size;
        bank(flow, sheet, style.text);
    }
    if let Some(note) = &sheet.bonus_note {
        flow.y += size * 0.7;
        flow.paragraph(note, centred.bold());
    }
    if !sheet.message_words.is_empty() {
        // An underscore and its space are about 0.8 em wide, and a word's blanks should stay on one line.
        let longest = sheet
            .message_words
            .iter()
            .fold(1, |most, &word| most.max(word));
        let fitting = (flow.width() / (longest + 1) as f32 * 1.2).max(LARGE_PRINT);
        let blanks = Type {
            size: (size * 2.6).clamp(30.0, 44.0).min(fitting),
            ..centred
        };
        flow.y += size * 0.9;
        flow.need(centred.line_height() + blanks.size - 0.1);
        flow.paragraph(sheet.labels.get(Label::Message), centred.bold());
        flow.lines(
            &sheet.direction.impose(&sheet.message_blanks()),
            blanks,
            blanks.size,
        );
    }
}

/// The answers, in a box.
fn bank(flow: &mut Flow, sheet: &Sheet, text: Type) {
    let padding = text.size * 0.5;
    let contents = |flow: &mut Flow| {
        flow.y += padding;
        flow.inset(2.0 * padding, |flow| {
            flow.paragraph(
                sheet.labels.get(Label::Bank),
                text.bold().aligned(Align::Centre),
            );
            let style = ListStyle { text, air: 0.0 };
            columns::list(flow, &sheet.bank_lines(), style, Layout::Columns);
        });
        flow.y += padding;
    };
    let height = flow.height_of(contents);
    flow.need(height);
    // One of several pages has no box.
    if height <= flow.room() {
        let (left, right) = (flow.left(), flow.left() + flow.width());
        let (top, bottom) = (flow.y, flow.y + height);
        let outline = Shape::polygon(&[(left, top), (right, top), (right, bottom), (left, bottom)]);
        flow.add(outline.stroked(Colour::Ink, 0.8));
    }
    contents(flow);
}

/// Blanks for the name and the date, and the version: after them, or above them if they would be too short.
fn name_line(flow: &mut Flow, sheet: &Sheet, style: Type) {
    let mut fields = vec![
        (sheet.labels.get(Label::Name), 0.64),
        (sheet.labels.get(Label::Date), 0.36),
    ];
    fields.retain(|(label, _)| !label.is_empty());
    let labels: f32 = fields
        .iter()
        .map(|(label, _)| flow.fonts.width(label, style) + GAP)
        .sum();
    let (mut items, mut room) = (Vec::new(), flow.width() - labels);
    if let Some(version) = &sheet.version_label {
        let tag = style.bold().aligned(Align::Right);
        let beside = room - flow.fonts.width(version, tag) - GAP;
        if fields.is_empty() || beside < 14.0 * style.size {
            flow.paragraph(version, tag);
        } else {
            items.push(tag.at((flow.left() + flow.width(), flow.y + style.size), version));
            room = beside;
        }
    }
    if room < 2.0 * style.size * fields.len() as f32 {
        for (label, _) in fields {
            flow.paragraph(label, style);
        }
        return;
    }
    let Some(&(first, _)) = fields.first() else {
        return;
    };
    if items.is_empty() {
        room += GAP * 2.0 / 3.0;
    }
    let shares: f32 = fields.iter().map(|(_, share)| share).sum();
    let (mut x, baseline) = (flow.left(), flow.y + style.size);
    let mut line: Vec<Item> = Vec::new();
    for &(label, share) in &fields {
        line.push(style.at((x, baseline), label));
        let start = x + flow.fonts.width(label, style) + GAP / 3.0;
        let end = start + room * share / shares;
        let blank = Shape::line((start, baseline + 2.0), (end, baseline + 2.0));
        line.push(blank.stroked(Colour::Ink, 0.6).into());
        x = end + GAP * 2.0 / 3.0;
    }
    for mut item in line.into_iter().chain(items) {
        // A blank follows its label, even one in English above a Hebrew grid.
        if TextDirection::of(first) != flow.direction {
            item.mirror(flow.area());
        }
        flow.add(item);
    }
    flow.y += style.line_height() + GAP;
}
