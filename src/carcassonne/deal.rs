//! The well-known sets, and random draws from them.

use serde::Deserialize;

use super::{Tile, TileSet};
use crate::base::Random;

pub const COURSE_TYPES: [&str; 14] = [
    "PPRPT", "PPPPT", "CCCCS", "RCRP", "CPPP", "PCPC", "PCCP", "CRRP", "RCPR", "RCRR", "RPRP",
    "PPRR", "PRRR", "RRRR",
];

#[rustfmt::skip]
pub const BASE_GAME: [(&str, usize); 24] = [
    ("PPRPT", 2), ("PPPPT", 4), ("CCCCS", 1), ("CRPR", 4), ("CPPP", 5), ("PCPCS", 2), ("PCPCJ", 1), ("PCPC", 3),
    ("CCPP", 2), ("CRRP", 3), ("CPRR", 3), ("CRRR", 3), ("CCPPS", 2), ("CCPPJ", 3), ("CRRCS", 2), ("CRRCJ", 3),
    ("CCPCS", 1), ("CCPC", 3), ("CCRCS", 2), ("CCRC", 1), ("RPRP", 8), ("PPRR", 9), ("PRRR", 4), ("RRRR", 1),
];

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Deck {
    /// The course's 14 types, drawn with replacement.
    Course,
    /// The base game's 72 tiles, drawn without replacement.
    Base,
    /// Every kind of tile that has no dead end, drawn with replacement.
    Any,
}

impl Deck {
    /// Each tile as it is usually written, with its count.
    pub fn tiles(self) -> Vec<(Tile, usize)> {
        let read = |(text, count)| Some((Tile::parse(text).ok()?, count));
        match self {
            Deck::Course => COURSE_TYPES
                .into_iter()
                .filter_map(|text| read((text, 1)))
                .collect(),
            Deck::Base => BASE_GAME.into_iter().filter_map(read).collect(),
            Deck::Any => Tile::all()
                .filter(|&tile| tile == tile.kind() && !tile.has_dead_end())
                .map(|tile| (tile, 1))
                .collect(),
        }
    }

    pub fn set(self) -> TileSet {
        self.tiles().into_iter().collect()
    }

    /// `None` when the deck runs out.
    pub fn deal(self, count: usize, seed: u64) -> Option<Vec<(Tile, usize)>> {
        let mut random = Random::new(seed);
        let mut pile: Vec<Tile> = self.set().tiles().collect();
        let drawn = if self == Deck::Base {
            random.shuffle(&mut pile);
            pile.get(..count)?.to_vec()
        } else {
            (0..count).filter_map(|_| random.pick(&pile)).collect()
        };
        let drawn: TileSet = drawn.into_iter().map(|tile| (tile, 1)).collect();
        Some(
            self.tiles()
                .into_iter()
                .map(|(tile, _)| (tile, drawn.count(tile)))
                .filter(|&(_, n)| n > 0)
                .collect(),
        )
    }
}
