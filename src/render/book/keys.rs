//! The keys at the back: four to a page, or fewer where a quarter would be too small to read.

use super::binder::Binder;
use crate::render::direction::TextDirection;
use crate::render::key;
use crate::render::scene::{Area, Item, Page};
use crate::render::sheet::Sheet;

const QUARTERS: usize = 4;
const GAP: f32 = 16.0;

pub struct Keys<'a> {
    binder: &'a Binder<'a>,
    pages: Vec<Page>,
    /// Those of the page that is being filled, and how many of its quarters they take.
    items: Vec<Item>,
    taken: usize,
}

impl<'a> Keys<'a> {
    pub fn new(binder: &'a Binder) -> Self {
        Keys {
            binder,
            pages: Vec::new(),
            items: Vec::new(),
            taken: 0,
        }
    }

    pub fn add(&mut self, sheet: &Sheet, heading: &str) {
        for quarters in [1, 2, QUARTERS] {
            let first = self.taken.next_multiple_of(quarters) % QUARTERS;
            let area = self.area(first, quarters);
            if let Some(items) = key::compact(sheet, heading, area, self.binder.fonts) {
                if first == 0 {
                    self.end_page();
                }
                self.items.extend(items);
                self.taken = first + quarters;
                return;
            }
        }
        self.end_page();
        let Binder { frame, fonts, .. } = *self.binder;
        self.pages
            .extend(key::titled(sheet, [heading, ""], frame, fonts));
    }

    pub fn full_pages(&self) -> usize {
        self.pages.len()
    }

    pub fn finish(mut self) -> Vec<Page> {
        self.end_page();
        self.pages
    }

    /// So many quarters from the `first`, in reading order.
    fn area(&self, first: usize, quarters: usize) -> Area {
        let whole = self.binder.frame.area;
        let (across, down) = ((whole.width + GAP) / 2.0, whole.height / 2.0);
        let (columns, rows) = (quarters.min(2), quarters.div_ceil(2));
        let column = match self.binder.direction {
            TextDirection::LeftToRight => first % 2,
            TextDirection::RightToLeft => 2 - columns - first % 2,
        };
        Area {
            left: whole.left + column as f32 * across,
            top: whole.top + (first / 2) as f32 * down + GAP / 2.0,
            width: columns as f32 * across - GAP,
            height: rows as f32 * down - GAP,
        }
    }

    fn end_page(&mut self) {
        if self.taken > 0 {
            self.pages.push(Page {
                size: self.binder.frame.page,
                items: std::mem::take(&mut self.items),
                is_paper: true,
            });
        }
        self.taken = 0;
    }
}
