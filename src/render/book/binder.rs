//! Gives each page its side of the gutter, its head and its number.

use crate::render::direction::TextDirection;
use crate::render::fit::LARGE_PRINT;
use crate::render::flow::Flow;
use crate::render::fonts::Fonts;
use crate::render::scene::{Align, Area, Frame, Page, Type};
use crate::wordsearch::Paper;

/// What the inner margin has more than the outer, as a share of the page's width: 10 mm on A4.
const GUTTER: f32 = 0.048;

pub struct Binder<'a> {
    /// In the middle of the page, between the head and the number. A page moves aside when it is added.
    pub frame: Frame,
    pub direction: TextDirection,
    pub fonts: &'a Fonts,
    /// For the booklet's own words.
    pub text: Type,
    pages: Vec<Page>,
}

impl<'a> Binder<'a> {
    pub fn new(paper: Paper, direction: TextDirection, is_large: bool, fonts: &'a Fonts) -> Self {
        let Frame { page, area } = Frame::of(paper);
        let usual = (page.width / 48.0).clamp(10.0, LARGE_PRINT);
        let text = Type::new(if is_large { LARGE_PRINT } else { usual });
        let (gutter, line) = (page.width * GUTTER, text.line_height());
        let area = Area {
            left: area.left + gutter / 2.0,
            top: area.top + line,
            width: area.width - gutter,
            height: area.height - 2.0 * line,
        };
        Binder {
            frame: Frame { page, area },
            direction,
            fonts,
            text,
            pages: Vec::new(),
        }
    }

    pub fn flow(&self) -> Flow<'a> {
        Flow::new(self.frame, self.direction, self.fonts)
    }

    /// It counts, but shows no number.
    pub fn add_cover(&mut self, mut page: Page) {
        let outwards = if self.next_is_on_the_right() {
            0.5
        } else {
            -0.5
        };
        for item in &mut page.items {
            item.shift(outwards * self.frame.page.width * GUTTER);
        }
        self.pages.push(page);
    }

    pub fn add(&mut self, head: &str, mut page: Page) {
        let Area {
            left,
            top,
            width,
            height,
        } = self.frame.area;
        if !head.is_empty() {
            let style = self.text.bold().aligned(Align::Centre);
            page.items.insert(
                0,
                style.at((left + width / 2.0, top - style.size * 0.6), head),
            );
        }
        let (x, align) = if self.next_is_on_the_right() {
            (left + width, Align::Right)
        } else {
            (left, Align::Left)
        };
        let foot = (x, top + height + self.text.line_height() * 1.25);
        let number = (self.pages.len() + 1).to_string();
        page.items.push(self.text.aligned(align).at(foot, &number));
        self.add_cover(page);
    }

    pub fn finish(self) -> Vec<Page> {
        self.pages
    }

    /// Odd pages are, unless the booklet is read from the right.
    fn next_is_on_the_right(&self) -> bool {
        self.pages.len().is_multiple_of(2) == (self.direction == TextDirection::LeftToRight)
    }
}
