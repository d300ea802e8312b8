//! The title page and the contents.

use super::binder::Binder;
use crate::render::direction::TextDirection;
use crate::render::flow::Flow;
use crate::render::labels::Labels;
use crate::render::scene::{Align, Colour, Item, Page, Shape, Type};
use crate::wordsearch::Label;

/// A line of the contents.
pub struct Line {
    pub number: Option<usize>,
    pub text: String,
    pub page: usize,
}

/// The title, ringed like a word that is found, and a blank for the pupil's name.
pub fn title_page(binder: &Binder, title: &str, labels: &Labels) -> Page {
    let (mut flow, area) = (binder.flow(), binder.frame.area);
    let room = area.width * 0.76;
    let fits = |style: &Type| {
        binder.fonts.wrap(title, *style, room).len() <= 3
            && binder.fonts.longest_word(title, *style) <= room
    };
    let [large, medium, small] = [12.0, 16.0, 22.0].map(|part| {
        let size = (area.width / part).max(binder.text.size);
        Type::new(size).bold().aligned(Align::Centre)
    });
    let style = [large, medium].into_iter().find(fits).unwrap_or(small);
    let lines = binder.fonts.wrap(title, style, room);
    let height = lines.len() as f32 * style.line_height();
    let (x, middle) = (area.left + area.width / 2.0, area.top + area.height * 0.36);
    for (index, line) in lines.iter().enumerate() {
        let y = middle - height / 2.0 + (index as f32 + 0.5) * style.line_height();
        flow.add(style.centred_on((x, y), line));
    }
    if (1..=3).contains(&lines.len()) {
        let radius = height / 2.0 + style.size * 0.6;
        let reach = area.width / 2.0 - radius;
        let ring = Shape::capsule((x - reach, middle), (x + reach, middle), radius);
        flow.add(ring.stroked(Colour::Ink, style.size / 14.0));
    }
    flow.y = area.top + area.height * 0.78;
    name_blank(
        &mut flow,
        labels.get(Label::Name),
        Type::new(binder.text.size * 1.25),
    );
    flow.finish().swap_remove(0)
}

fn name_blank(flow: &mut Flow, label: &str, style: Type) {
    if label.is_empty() {
        return;
    }
    let (left, right) = (
        flow.left() + flow.width() * 0.12,
        flow.left() + flow.width() * 0.88,
    );
    let start = left + flow.fonts.width(label, style) + style.size / 2.0;
    let blank = Shape::line((start, flow.y + 2.0), (right, flow.y + 2.0));
    let items: [Item; 2] = [
        style.at((left, flow.y), label),
        blank.stroked(Colour::Ink, 0.6).into(),
    ];
    for mut item in items {
        // A blank follows its label, even one in English on a Hebrew booklet.
        if TextDirection::of(label) != flow.direction {
            item.mirror(flow.area());
        }
        flow.add(item);
    }
}

pub fn contents(binder: &Binder, heading: &str, lines: &[Line]) -> Vec<Page> {
    let (mut flow, style) = (binder.flow(), binder.text);
    flow.paragraph(
        heading,
        Type::new(style.size * 2.0).bold().aligned(Align::Centre),
    );
    flow.y += style.size;
    // A short list is given air.
    let spare = flow.room() / lines.len() as f32 - style.line_height();
    let air = (spare * 0.8).clamp(style.size * 0.2, style.size);
    let (left, right, gap) = (flow.left(), flow.left() + flow.width(), style.size / 2.0);
    let indent = binder.fonts.width(&format!("{}.", lines.len()), style) + gap;
    let room = flow.width() - indent - binder.fonts.width("0000", style) - 2.0 * gap;
    let figures = style.aligned(Align::Right);
    for Line { number, text, page } in lines {
        let style = if number.is_some() {
            style
        } else {
            style.bold()
        };
        let wrapped = binder.fonts.wrap(text, style, room);
        flow.need(wrapped.len().max(1) as f32 * style.line_height());
        let (mut baseline, mut end) = (flow.y + style.size, left + indent);
        if let Some(number) = number {
            let number = flow.direction.impose(&format!("{number}."));
            flow.add(figures.at((left + indent - gap, baseline), &number));
        }
        for part in wrapped {
            flow.need(style.line_height());
            baseline = flow.y + style.size;
            end = left + indent + binder.fonts.width(&part, style);
            flow.add(style.at((left + indent, baseline), &part));
            flow.y += style.line_height();
        }
        let page = page.to_string();
        let leader_end = right - binder.fonts.width(&page, figures) - gap;
        let leader = Shape::line((end + gap, baseline), (leader_end, baseline));
        flow.add(leader.stroked(Colour::GREY, 0.6).dashed());
        flow.add(figures.at((right, baseline), &page));
        flow.y = baseline - style.size + style.line_height() + air;
    }
    flow.finish()
}
