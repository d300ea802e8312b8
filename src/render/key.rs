//! The answer key: on pages of its own, or in a part of one.

use super::columns::{self, ListStyle};
use super::fit::{LARGE_PRINT, Sizes};
use super::flow::Flow;
use super::grid::Placing;
use super::labels::joined;
use super::scene::{Align, Area, Colour, Frame, Item, Page, PageSize, Type};
use super::sheet::{Layout, Part};
use super::{Fonts, Sheet};
use crate::carcassonne::Spot;
use crate::wordsearch::Label;

/// Dark enough to survive a photocopier.
const FILLER: Colour = Colour::Rgb(0x666666);
/// A letter's size, as a share of its cell. It leaves room for the rings.
const LETTER: f32 = 0.5;
const LEAST_COMPACT_CELL: f32 = 8.0;

pub fn key(sheet: &Sheet, frame: Frame, fonts: &Fonts) -> Vec<Page> {
    titled(sheet, [&sheet.title, &sheet.key_heading()], frame, fonts)
}

/// Under another title and heading.
pub fn titled(
    sheet: &Sheet,
    [title, heading]: [&str; 2],
    frame: Frame,
    fonts: &Fonts,
) -> Vec<Page> {
    let sizes = Sizes::of_key(sheet, frame.area);
    let mut flow = Flow::new(frame, sheet.direction, fonts);
    flow.paragraph(title, sizes.title);
    flow.paragraph(heading, sizes.heading.bold().aligned(Align::Centre));
    let head = joined([&sheet.key_heading(), sheet.title.as_str()], " · ");
    flow.set_running_head(&head, sizes.heading);
    let below = |flow: &mut Flow, style| below_grid(flow, sheet, style);
    let border = if sheet.settings.printing.large {
        26.0
    } else {
        14.0
    };
    let fit = sizes.fit(&mut flow, sheet.grid.size(), border, below);
    let (placing, size) = (fit.placing, sheet.grid.size());
    let numbers: Vec<Item> = if sheet.settings.printing.large {
        let style = Type::new(LARGE_PRINT).coloured(FILLER);
        placing.numbers_in(style, size, Spot::default()).collect()
    } else {
        placing.numbers(size, Spot::default()).collect()
    };
    for number in numbers {
        flow.add(number);
    }
    ringed_grid(
        &mut flow,
        sheet,
        placing,
        sizes.letter(placing.cell, LETTER),
    );
    flow.y = fit.list_top;
    below(&mut flow, fit.list);
    flow.finish()
}

/// The ringed grid, with only what it does not show: the clues' answers, the message and the cipher.
///
/// `None` if that could not be read in so small an area.
pub fn compact(sheet: &Sheet, heading: &str, area: Area, fonts: &Fonts) -> Option<Vec<Item>> {
    const GAP: f32 = 5.0;
    if sheet.settings.printing.large {
        return None;
    }
    let page = PageSize::default();
    let mut flow = Flow::new(Frame { page, area }, sheet.direction, fonts);
    flow.paragraph(heading, Type::new(10.0).bold().aligned(Align::Centre));
    let numbered = sheet
        .answers
        .iter()
        .filter_map(|answer| Some(format!("{}.\u{a0}{}", answer.number?, answer.word)));
    let answers = numbered.collect::<Vec<_>>().join("   ");
    let below = |flow: &mut Flow| {
        for text in [&answers].into_iter().chain(&sheet.key_notes) {
            flow.paragraph(text, Type::new(7.5).aligned(Align::Centre));
        }
    };
    let (rows, columns) = (sheet.grid.rows() as f32, sheet.grid.columns() as f32);
    let room = flow.room() - flow.height_of(below) - 2.0 * GAP - 0.5;
    let cell = (area.width / columns).min(room / rows).min(30.0);
    if cell < LEAST_COMPACT_CELL {
        return None;
    }
    let corner = (
        area.left + (area.width - columns * cell) / 2.0,
        flow.y + GAP,
    );
    ringed_grid(&mut flow, sheet, Placing { corner, cell }, cell * 0.56);
    flow.y += rows * cell + 2.0 * GAP;
    below(&mut flow);
    let [page] = flow.finish().try_into().ok()?;
    Some(page.items)
}

fn ringed_grid(flow: &mut Flow, sheet: &Sheet, placing: Placing, size: f32) {
    flow.add(placing.outline(&sheet.grid).stroked(Colour::Ink, 1.2));
    let width = (placing.cell / 28.0).clamp(0.45, 1.6);
    for answer in &sheet.answers {
        if let Some(run) = answer.run {
            let ring = placing.ring(run).stroked(Colour::Ink, width);
            flow.add(if answer.is_bonus { ring.dashed() } else { ring });
        }
    }
    let letters = sheet.letters(Part::Key);
    let style = placing.fitted(Type::new(size), &letters, flow.fonts);
    for (point, letter) in &letters {
        let style = if sheet.is_covered(*point) {
            style.bold()
        } else {
            style.coloured(FILLER)
        };
        flow.add(placing.letter(*point, letter, style));
    }
}

fn below_grid(flow: &mut Flow, sheet: &Sheet, style: ListStyle) {
    let centred = style.text.aligned(Align::Centre);
    let gap = centred.size * 0.7;
    columns::list(flow, &sheet.answer_lines(), style, Layout::Columns);
    let bonus = sheet.bonus_lines();
    if !bonus.is_empty() {
        flow.y += gap;
        flow.need(2.0 * centred.line_height());
        let heading = [Label::BonusWords, Label::Dashed].map(|label| sheet.labels.get(label));
        flow.paragraph(&joined(heading, " "), centred.bold());
        columns::list(flow, &bonus, style, Layout::Columns);
    }
    for note in &sheet.key_notes {
        flow.y += gap;
        flow.paragraph(note, centred);
    }
}
