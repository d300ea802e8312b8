//! What stands below a board's picture: the legend, and the spare tiles.

use super::scene::{Align, Item, Shape, Type, Xy};
use super::tile;
use crate::carcassonne::{Spelling, State, Tile, TileSet};
use crate::text::counted;

const GAP: f32 = 14.0;
const ICON: f32 = 20.0;
const SYMBOL: Slots = Slots {
    width: 115.0,
    height: ICON + 6.0,
};
const SPARE_TILE: f32 = 36.0;
const SPARE: Slots = Slots {
    width: 60.0,
    height: SPARE_TILE + 18.0,
};
const HEADING: f32 = 26.0;
/// More kinds would crowd the board off its page.
const MOST_SPARE_KINDS: usize = 28;

/// An entry of the legend, drawn in the unit square.
pub struct Symbol {
    pub label: &'static str,
    pub shapes: Vec<Shape>,
}

pub struct Key {
    pub symbols: Vec<Symbol>,
    pub spare: TileSet,
    pub spelling: Spelling,
    pub width: f32,
}

/// The symbols that any board may need.
pub fn legend() -> Vec<Symbol> {
    let examples = [
        ("open city", "CPPP", State::Open),
        ("complete city", "CPPP", State::Complete),
        ("shield", "CCPCS", State::Open),
        ("open road", "PRPR", State::Open),
        ("complete road", "PRPR", State::Complete),
        ("temple", "PPPPT", State::Open),
    ];
    let symbol = |(label, example, state)| {
        let shapes = tile::shapes(Tile::parse(example).ok()?, |_| state == State::Complete);
        Some(Symbol { label, shapes })
    };
    examples.into_iter().filter_map(symbol).collect()
}

impl Key {
    pub fn height(&self) -> f32 {
        match self.shown_kinds() {
            0 => self.legend_height(),
            kinds => self.legend_height() + HEADING + SPARE.height_of(kinds, self.width),
        }
    }

    /// From the board's bottom left corner.
    pub fn items(self, (left, top): Xy) -> Vec<Item> {
        let mut items = self.spare_tiles((left, top + self.legend_height()));
        for (index, Symbol { label, shapes }) in self.symbols.into_iter().enumerate() {
            let (x, y) = SYMBOL.corner(index, (left, top + GAP), self.width);
            items.extend(
                shapes
                    .into_iter()
                    .map(|shape| shape.placed((x, y), ICON).into()),
            );
            items.push(Type::new(9.0).at((x + ICON + 6.0, y + ICON / 2.0 + 3.0), label));
        }
        items
    }

    fn spare_tiles(&self, (left, top): Xy) -> Vec<Item> {
        if self.spare.is_empty() {
            return Vec::new();
        }
        let mut heading = counted(self.spare.len(), "spare tile");
        let kinds = self.spare.kinds().count();
        if kinds > MOST_SPARE_KINDS {
            heading += &format!(" ({MOST_SPARE_KINDS} of their {kinds} kinds)");
        }
        let mut items = vec![
            Type::new(10.0)
                .bold()
                .at((left, top + HEADING - 8.0), &heading),
        ];
        for (index, (tile, count)) in self.spare.kinds().take(MOST_SPARE_KINDS).enumerate() {
            let (x, y) = SPARE.corner(index, (left, top + HEADING), self.width);
            let shapes = tile::shapes(tile, |_| false).into_iter();
            items.extend(shapes.map(|shape| shape.placed((x, y), SPARE_TILE).into()));
            let mut label = self.spelling.write(tile);
            if count > 1 {
                label += &format!(" ×{count}");
            }
            let below = (x + SPARE_TILE / 2.0, y + SPARE_TILE + 10.0);
            items.push(Type::new(7.5).aligned(Align::Centre).at(below, &label));
        }
        items
    }

    fn legend_height(&self) -> f32 {
        GAP + SYMBOL.height_of(self.symbols.len(), self.width)
    }

    fn shown_kinds(&self) -> usize {
        self.spare.kinds().count().min(MOST_SPARE_KINDS)
    }
}

/// Places of one size, filled line by line.
struct Slots {
    width: f32,
    height: f32,
}

impl Slots {
    fn corner(&self, index: usize, (left, top): Xy, room: f32) -> Xy {
        let in_line = self.in_line(room);
        (
            left + (index % in_line) as f32 * self.width,
            top + (index / in_line) as f32 * self.height,
        )
    }

    fn height_of(&self, count: usize, room: f32) -> f32 {
        count.div_ceil(self.in_line(room)) as f32 * self.height
    }

    fn in_line(&self, room: f32) -> usize {
        ((room / self.width) as usize).max(1)
    }
}
