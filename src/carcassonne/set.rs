use std::collections::BTreeMap;

use super::{Board, Tile};

/// Tiles that may be turned, with their counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TileSet {
    counts: BTreeMap<Tile, usize>,
}

impl TileSet {
    pub fn on(board: &Board) -> TileSet {
        board
            .tiles_in_any_order()
            .map(|(_, tile)| (tile, 1))
            .collect()
    }

    pub fn add(&mut self, tile: Tile, count: usize) {
        if count > 0 {
            *self.counts.entry(tile.kind()).or_default() += count;
        }
    }

    pub fn count(&self, tile: Tile) -> usize {
        self.counts.get(&tile.kind()).copied().unwrap_or(0)
    }

    pub fn len(&self) -> usize {
        self.counts.values().sum()
    }

    pub fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }

    /// Each kind of tile once, with its count.
    pub fn kinds(&self) -> impl Iterator<Item = (Tile, usize)> + Clone {
        self.counts.iter().map(|(&tile, &count)| (tile, count))
    }

    /// Each copy of each tile.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone {
        self.kinds()
            .flat_map(|(tile, count)| std::iter::repeat_n(tile, count))
    }

    pub fn minus(&self, other: &TileSet) -> TileSet {
        self.kinds()
            .map(|(tile, count)| (tile, count.saturating_sub(other.count(tile))))
            .collect()
    }

    /// The tiles that a board has not used.
    pub fn spare(&self, board: &Board) -> TileSet {
        self.minus(&TileSet::on(board))
    }
}

impl FromIterator<(Tile, usize)> for TileSet {
    fn from_iter<I: IntoIterator<Item = (Tile, usize)>>(tiles: I) -> TileSet {
        let mut set = TileSet::default();
        for (tile, count) in tiles {
            set.add(tile, count);
        }
        set
    }
}
