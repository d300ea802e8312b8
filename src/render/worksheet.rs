//! The pages of a worksheet and of its answer key.

use super::flow::{Flow, MARGIN};
use super::grid::Placing;
use super::scene::{Align, Colour, Page, Shape, Type, paper_size};
use super::{Fonts, Sheet};
use crate::wordsearch::Settings;

const GAP: f32 = 16.0;
/// Dark enough to survive a photocopier.
const FILLER: Colour = Colour::Rgb(0x666666);

struct Sizes {
    title: Type,
    body: Type,
    /// A cell's side: at most, and the least that it shrinks to so that the list stays on the page.
    cell: (f32, f32),
}

pub fn worksheet(sheet: &Sheet, settings: &Settings, fonts: &Fonts) -> Vec<Page> {
    let sizes = sizes(settings.large);
    let mut flow = Flow::new(paper_size(settings.paper.unwrap_or_default()), fonts);
    name_line(&mut flow, sheet, sizes.body);
    flow.paragraph(&sheet.title, sizes.title);
    flow.y += 2.0;
    flow.paragraph(&sheet.instructions, sizes.body.aligned(Align::Centre));
    let list = flow.measure(&sheet.clues, sizes.body, settings.one_per_line);
    let note_height = if sheet.bonus_note.is_some() {
        2.0 * sizes.body.line_height()
    } else {
        0.0
    };
    let placing = place_grid(&mut flow, sheet, &sizes, list.height() + note_height, 0.0);
    for point in sheet.grid.points() {
        if let Some(letter) = sheet.letter(point, settings, false) {
            flow.add(placing.letter(
                point,
                &letter,
                Type::new(placing.cell * if settings.large { 0.7 } else { 0.62 }),
            ));
        }
    }
    flow.list(&list);
    if let Some(note) = &sheet.bonus_note {
        flow.y += sizes.body.size * 0.6;
        flow.paragraph(note, sizes.body.bold());
    }
    flow.finish()
}

pub fn key(sheet: &Sheet, settings: &Settings, fonts: &Fonts) -> Vec<Page> {
    let sizes = sizes(false);
    let body = Type::new(9.5);
    let mut flow = Flow::new(paper_size(settings.paper.unwrap_or_default()), fonts);
    flow.paragraph(&sheet.title, sizes.title);
    let label = sheet
        .version_label()
        .map_or("Answer key".into(), |version| {
            format!("Answer key, {version}")
        });
    flow.paragraph(&label, sizes.body.bold().aligned(Align::Centre));
    let [words, bonus] =
        [false, true].map(|bonus| flow.measure(&sheet.answer_lines(bonus), body, false));
    let notes: usize = sheet
        .key_notes
        .iter()
        .map(|note| 1 + fonts.wrap(note, body, flow.width()).len())
        .sum();
    let below = words.height() + bonus.height() + (notes + 2) as f32 * body.line_height();
    let placing = place_grid(&mut flow, sheet, &sizes, below, 12.0);
    placing
        .numbers(sheet.grid.size(), (1, 1))
        .for_each(|number| flow.add(number));
    for answer in &sheet.answers {
        if let Some(run) = answer.run {
            flow.add(
                placing
                    .ring(run)
                    .stroked(Colour::Ink, (placing.cell / 28.0).max(0.55))
                    .dashed(answer.is_bonus),
            );
        }
    }
    for point in sheet.grid.points() {
        let style = Type::new(placing.cell * 0.5);
        if let Some(letter) = sheet.letter(point, settings, true) {
            flow.add(placing.letter(
                point,
                &letter,
                if sheet.is_covered(point) {
                    style.bold()
                } else {
                    style.coloured(FILLER)
                },
            ));
        }
    }
    flow.list(&words);
    if sheet.bonus_note.is_some() {
        flow.y += 6.0;
        flow.need(3.0 * body.line_height());
        flow.paragraph("Bonus words (dashed rings)", body.bold());
        flow.list(&bonus);
    }
    for note in &sheet.key_notes {
        flow.y += 6.0;
        flow.paragraph(note, body);
    }
    flow.finish()
}

fn sizes(is_large: bool) -> Sizes {
    let (title, body, cell) = if is_large {
        (28.0, 16.0, (52.0, 30.0))
    } else {
        (22.0, 11.0, (36.0, 19.0))
    };
    Sizes {
        title: Type::new(title).bold().aligned(Align::Centre),
        body: Type::new(body),
        cell,
    }
}

fn name_line(flow: &mut Flow, sheet: &Sheet, style: Type) {
    let baseline = flow.y + style.size;
    let mut right = MARGIN + flow.width();
    if let Some(version) = sheet.version_label() {
        flow.add(
            style
                .bold()
                .aligned(Align::Right)
                .at((right, baseline), &version),
        );
        right -= flow.fonts.width(&version, style.bold()) + GAP;
    }
    let middle = MARGIN + (right - MARGIN) * 0.64;
    for (label, from, to) in [("Name:", MARGIN, middle - GAP), ("Date:", middle, right)] {
        flow.add(style.at((from, baseline), label));
        let start = from + flow.fonts.width(label, style) + 5.0;
        flow.add(
            Shape::line((start, baseline + 2.0), (to, baseline + 2.0)).stroked(Colour::Ink, 0.6),
        );
    }
    flow.y += style.line_height() + GAP;
}

/// Makes room for the grid and draws its outline. `border` is kept free above it and on both sides.
fn place_grid(flow: &mut Flow, sheet: &Sheet, sizes: &Sizes, below: f32, border: f32) -> Placing {
    let (rows, columns) = (
        sheet.grid.rows().max(1) as f32,
        sheet.grid.columns().max(1) as f32,
    );
    let (largest, least) = sizes.cell;
    let widest = ((flow.width() - 2.0 * border) / columns).min(largest);
    flow.need((rows * widest).min(400.0) + 2.0 * GAP);
    flow.y += GAP + border;
    let alone = widest.min(flow.room() / rows);
    let with_list = widest.min((flow.room() - GAP - below - 1.0) / rows);
    let cell = if with_list >= least.min(alone * 0.85) {
        with_list
    } else {
        alone
    };
    let placing = Placing {
        corner: (MARGIN + (flow.width() - columns * cell) / 2.0, flow.y),
        cell,
    };
    flow.add(placing.outline(&sheet.grid).stroked(Colour::Ink, 1.2));
    flow.y += rows * cell + GAP;
    placing
}
