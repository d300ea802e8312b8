//! The pages of a worksheet and of its answer key.

use super::flow::{Flow, MARGIN};
use super::grid::Placing;
use super::scene::{Align, Colour, Page, Shape, Type, paper_size};
use super::sheet::{Layout, Part};
use super::{Fonts, Sheet};
use crate::carcassonne::Spot;
use crate::wordsearch::Settings;

const GAP: f32 = 16.0;
/// Dark enough to survive a photocopier.
const FILLER: Colour = Colour::Rgb(0x666666);

struct Sizes {
    title: Type,
    body: Type,
    largest_cell: f32,
    /// The least that a cell shrinks to so that the list stays on the page.
    least_cell: f32,
    /// A letter's size, as a share of its cell.
    letter: f32,
}

impl Sizes {
    fn ordinary() -> Sizes {
        Sizes {
            title: Type::new(22.0).bold().aligned(Align::Centre),
            body: Type::new(11.0),
            largest_cell: 36.0,
            least_cell: 19.0,
            letter: 0.62,
        }
    }

    fn large() -> Sizes {
        Sizes {
            title: Type::new(28.0).bold().aligned(Align::Centre),
            body: Type::new(16.0),
            largest_cell: 52.0,
            least_cell: 30.0,
            letter: 0.7,
        }
    }
}

pub fn worksheet(sheet: &Sheet, settings: &Settings, fonts: &Fonts) -> Vec<Page> {
    let sizes = if settings.printing.large {
        Sizes::large()
    } else {
        Sizes::ordinary()
    };
    let mut flow = Flow::new(
        paper_size(settings.printing.paper.unwrap_or_default()),
        fonts,
    );
    name_line(&mut flow, sheet, sizes.body);
    flow.paragraph(&sheet.title, sizes.title);
    flow.y += 2.0;
    flow.paragraph(&sheet.instructions, sizes.body.aligned(Align::Centre));
    let list = flow.measure(&sheet.clues, sizes.body, Layout::of_clues(settings));
    let note_height = if sheet.bonus_note.is_some() {
        2.0 * sizes.body.line_height()
    } else {
        0.0
    };
    let placing = place_grid(&mut flow, sheet, &sizes, list.height() + note_height, 0.0);
    for point in sheet.grid.points() {
        if let Some(letter) = sheet.letter(point, settings, Part::Worksheet) {
            let style = Type::new(placing.cell * sizes.letter);
            flow.add(placing.letter(point, &letter, style));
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
    let sizes = Sizes::ordinary();
    let body = Type::new(9.5);
    let mut flow = Flow::new(
        paper_size(settings.printing.paper.unwrap_or_default()),
        fonts,
    );
    flow.paragraph(&sheet.title, sizes.title);
    let label = sheet
        .version_label()
        .map_or("Answer key".into(), |version| {
            format!("Answer key, {version}")
        });
    flow.paragraph(&label, sizes.body.bold().aligned(Align::Centre));
    let words = flow.measure(&sheet.answer_lines(), body, Layout::Columns);
    let bonus = flow.measure(&sheet.bonus_lines(), body, Layout::Columns);
    let notes: usize = sheet
        .key_notes
        .iter()
        .map(|note| 1 + fonts.wrap(note, body, flow.width()).len())
        .sum();
    let below = words.height() + bonus.height() + (notes + 2) as f32 * body.line_height();
    let placing = place_grid(&mut flow, sheet, &sizes, below, 12.0);
    for number in placing.numbers(sheet.grid.size(), Spot::default()) {
        flow.add(number);
    }
    for answer in &sheet.answers {
        if let Some(run) = answer.run {
            let width = (placing.cell / 28.0).max(0.55);
            let ring = placing.ring(run).stroked(Colour::Ink, width);
            flow.add(if answer.is_bonus { ring.dashed() } else { ring });
        }
    }
    for point in sheet.grid.points() {
        let style = Type::new(placing.cell * 0.5);
        if let Some(letter) = sheet.letter(point, settings, Part::Key) {
            let style = if sheet.is_covered(point) {
                style.bold()
            } else {
                style.coloured(FILLER)
            };
            flow.add(placing.letter(point, &letter, style));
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
    let widest = ((flow.width() - 2.0 * border) / columns).min(sizes.largest_cell);
    flow.need((rows * widest).min(400.0) + 2.0 * GAP);
    flow.y += GAP + border;
    let alone = widest.min(flow.room() / rows);
    let with_list = widest.min((flow.room() - GAP - below - 1.0) / rows);
    let cell = if with_list >= sizes.least_cell.min(alone * 0.85) {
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
