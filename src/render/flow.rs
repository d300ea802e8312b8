//! Text that runs down a page, and on to the next.

use super::Fonts;
use super::direction::TextDirection;
use super::scene::{Align, Area, Frame, Item, Page, Type};

/// Pages are laid out from the left. Those that are read from the right are mirrored when they are finished.
pub struct Flow<'a> {
    pub fonts: &'a Fonts,
    pub direction: TextDirection,
    /// How far down the page is filled.
    pub y: f32,
    frame: Frame,
    /// Where a page ends.
    bottom: f32,
    /// Where this page was filled to when it was begun.
    start: f32,
    /// What stands at the top of each further page.
    running_head: Option<(String, Type)>,
    full: Vec<Vec<Item>>,
    items: Vec<Item>,
}

impl<'a> Flow<'a> {
    pub fn new(frame: Frame, direction: TextDirection, fonts: &'a Fonts) -> Self {
        Flow {
            fonts,
            direction,
            y: frame.area.top,
            frame,
            bottom: frame.area.top + frame.area.height,
            start: frame.area.top,
            running_head: None,
            full: Vec::new(),
            items: Vec::new(),
        }
    }

    pub fn area(&self) -> Area {
        self.frame.area
    }

    pub fn left(&self) -> f32 {
        self.frame.area.left
    }

    pub fn width(&self) -> f32 {
        self.frame.area.width
    }

    pub fn room(&self) -> f32 {
        self.bottom - self.y
    }

    pub fn add(&mut self, item: impl Into<Item>) {
        self.items.push(item.into());
    }

    /// Starts another page unless this much still fits.
    pub fn need(&mut self, height: f32) {
        if height <= self.room() || self.y <= self.start {
            return;
        }
        self.full.push(std::mem::take(&mut self.items));
        self.y = self.frame.area.top;
        if let Some((text, style)) = &self.running_head {
            let centre = self.left() + self.width() / 2.0;
            self.items
                .push(style.at((centre, self.y + style.size), text));
            self.y += style.line_height() * 1.5;
        }
        self.start = self.y;
    }

    /// Heads each further page, so that a loose one finds its sheet again. It is cut to one line.
    pub fn set_running_head(&mut self, text: &str, style: Type) {
        let style = style.bold().aligned(Align::Centre);
        let first = self
            .fonts
            .wrap(text, style, self.width())
            .into_iter()
            .next();
        self.running_head = first.map(|line| (line, style));
    }

    /// How many more pages something would take if it began at `y`.
    pub fn pages_for(&self, y: f32, draw: impl FnOnce(&mut Flow)) -> usize {
        let mut trial = Flow::new(self.frame, self.direction, self.fonts);
        (trial.y, trial.running_head) = (y, self.running_head.clone());
        draw(&mut trial);
        trial.full.len()
    }

    /// How tall something would be on a page without end.
    pub fn height_of(&self, draw: impl FnOnce(&mut Flow)) -> f32 {
        let mut trial = Flow::new(self.frame, self.direction, self.fonts);
        trial.bottom = f32::INFINITY;
        draw(&mut trial);
        trial.y - self.frame.area.top
    }

    /// Draws with so much left free on each side.
    pub fn inset(&mut self, by: f32, draw: impl FnOnce(&mut Flow)) {
        let whole = self.frame.area;
        self.frame.area.left += by;
        self.frame.area.width -= 2.0 * by;
        draw(self);
        self.frame.area = whole;
    }

    pub fn paragraph(&mut self, text: &str, style: Type) {
        self.lines(text, style, style.line_height());
    }

    pub fn lines(&mut self, text: &str, style: Type, line_height: f32) {
        let x = match style.align {
            Align::Left => self.left(),
            Align::Centre => self.left() + self.width() / 2.0,
            Align::Right => self.left() + self.width(),
        };
        for line in self.wrap_evenly(text, style) {
            self.need(line_height);
            self.add(style.at((x, self.y + line_height - style.size * 0.4), &line));
            self.y += line_height;
        }
    }

    /// A centred text looks best with no short last line.
    fn wrap_evenly(&self, text: &str, style: Type) -> Vec<String> {
        let lines = self.fonts.wrap(text, style, self.width());
        if style.align != Align::Centre || lines.len() < 2 {
            return lines;
        }
        let share = self.fonts.width(text, style) / lines.len() as f32;
        let width = share + self.fonts.longest_word(text, style).max(2.0 * style.size);
        let even = self.fonts.wrap(text, style, width.min(self.width()));
        if even.len() == lines.len() {
            even
        } else {
            lines
        }
    }

    pub fn finish(mut self) -> Vec<Page> {
        self.full.push(self.items);
        let page = |mut items: Vec<Item>| {
            if self.direction == TextDirection::RightToLeft {
                for item in &mut items {
                    item.mirror(self.frame.area);
                }
            }
            Page {
                size: self.frame.page,
                items,
                is_paper: true,
            }
        };
        self.full.into_iter().map(page).collect()
    }
}
