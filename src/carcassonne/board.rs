use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Side, Tile};

/// A cell of a board, counted from 0. It is shown counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    pub row: i32,
    pub column: i32,
}

impl Spot {
    pub const fn new(row: i32, column: i32) -> Spot {
        Spot { row, column }
    }

    /// The derived order, as one number that sorts quickly.
    fn order(self) -> i64 {
        (i64::from(self.row) << 32) + i64::from(self.column)
    }

    pub fn shifted(self, rows: i32, columns: i32) -> Spot {
        Spot::new(self.row + rows, self.column + columns)
    }

    pub fn beside(self, side: Side) -> Spot {
        match side {
            Side::North => self.shifted(-1, 0),
            Side::East => self.shifted(0, 1),
            Side::South => self.shifted(1, 0),
            Side::West => self.shifted(0, -1),
        }
    }

    /// The eight cells that a temple here looks at.
    pub fn around(self) -> impl Iterator<Item = Spot> {
        (0..9)
            .filter(|&n| n != 4)
            .map(move |n| self.shifted(n / 3 - 1, n % 3 - 1))
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row + 1, self.column + 1)
    }
}

/// A rectangle of cells. The `end` corner lies just outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub start: Spot,
    pub end: Spot,
}

impl Frame {
    pub fn rows(self) -> usize {
        (self.end.row - self.start.row) as usize
    }

    pub fn columns(self) -> usize {
        (self.end.column - self.start.column) as usize
    }

    pub fn area(self) -> usize {
        self.rows().saturating_mul(self.columns())
    }

    pub fn including(self, spot: Spot) -> Frame {
        let end = spot.shifted(1, 1);
        if self.area() == 0 {
            return Frame { start: spot, end };
        }
        Frame {
            start: Spot::new(
                self.start.row.min(spot.row),
                self.start.column.min(spot.column),
            ),
            end: Spot::new(self.end.row.max(end.row), self.end.column.max(end.column)),
        }
    }

    pub fn grown(self, side: Side) -> Frame {
        self.including(self.start.beside(side))
            .including(self.end.shifted(-1, -1).beside(side))
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        let Frame { start, end } = self;
        (start.row..end.row).flat_map(move |row| {
            (start.column..end.column).map(move |column| Spot::new(row, column))
        })
    }
}

/// Tiles on an endless table, legal or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// `None` is a half-typed tile, which keeps its cell and matches anything.
    cells: FxHashMap<Spot, Option<Tile>>,
}

impl Board {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn tile(&self, spot: Spot) -> Option<Tile> {
        self.cells.get(&spot).copied().flatten()
    }

    pub fn is_unreadable(&self, spot: Spot) -> bool {
        self.is_taken(spot) && self.tile(spot).is_none()
    }

    pub fn is_taken(&self, spot: Spot) -> bool {
        self.cells.contains_key(&spot)
    }

    /// Quicker than `tiles`, for counting.
    pub fn tiles_in_any_order(&self) -> impl Iterator<Item = (Spot, Tile)> {
        self.cells
            .iter()
            .filter_map(|(&spot, &tile)| Some((spot, tile?)))
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Spot, Tile)> + use<> {
        let mut tiles: Vec<(Spot, Tile)> = self.tiles_in_any_order().collect();
        tiles.sort_unstable_by_key(|&(spot, _)| spot.order());
        tiles.into_iter()
    }

    /// Half-typed tiles too, in reading order.
    pub fn spots(&self) -> Vec<Spot> {
        let mut spots: Vec<Spot> = self.cells.keys().copied().collect();
        spots.sort_unstable_by_key(|spot| spot.order());
        spots
    }

    /// Where a tile lies in any turn, in reading order.
    pub fn copies_of(&self, tile: Tile) -> Vec<Spot> {
        let turns: Vec<Option<Tile>> = tile.turns().map(Some).collect();
        let copies = self.cells.iter().filter(|(_, own)| turns.contains(own));
        let mut spots: Vec<Spot> = copies.map(|(&spot, _)| spot).collect();
        spots.sort_unstable_by_key(|spot| spot.order());
        spots
    }

    pub fn lay(&mut self, spot: Spot, tile: Tile) {
        self.cells.insert(spot, Some(tile));
    }

    pub fn lay_unreadable(&mut self, spot: Spot) {
        self.cells.insert(spot, None);
    }

    pub fn lift(&mut self, spot: Spot) {
        self.cells.remove(&spot);
    }

    pub fn with(&self, spot: Spot, tile: Tile) -> Board {
        let mut board = self.clone();
        board.lay(spot, tile);
        board
    }

    pub fn without(&self, spot: Spot) -> Board {
        self.without_all(&[spot])
    }

    pub fn without_all(&self, spots: &[Spot]) -> Board {
        let mut board = self.clone();
        for &spot in spots {
            board.lift(spot);
        }
        board
    }

    /// The whole board after a quarter turn clockwise.
    pub fn turned(&self) -> Board {
        self.tiles()
            .map(|(spot, tile)| (Spot::new(spot.column, -spot.row), tile.turned(1)))
            .collect()
    }

    /// The smallest frame around the tiles.
    pub fn frame(&self) -> Frame {
        self.cells
            .keys()
            .fold(Frame::default(), |frame, &spot| frame.including(spot))
    }

    /// The sides on which this tile, laid there, differs from its neighbours.
    pub fn mismatches(&self, spot: Spot, tile: Tile) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| {
            self.tile(spot.beside(side))
                .is_some_and(|other| !tile.matches(side, other))
        })
    }

    pub fn fits(&self, spot: Spot, tile: Tile) -> bool {
        self.mismatches(spot, tile).next().is_none()
    }

    /// Whether each tile can be read and fits. Until then the score means little.
    pub fn is_settled(&self) -> bool {
        self.cells
            .iter()
            .all(|(&spot, tile)| tile.is_some_and(|tile| self.fits(spot, tile)))
    }

    pub fn touches(&self, spot: Spot) -> bool {
        Side::ALL
            .into_iter()
            .any(|side| self.is_taken(spot.beside(side)))
    }

    /// Whether a tile laid here would be connected. The first may go anywhere.
    pub fn is_in_reach(&self, spot: Spot) -> bool {
        self.is_empty() || self.touches(spot)
    }

    /// The empty cells where the next tile could go.
    pub fn frontier(&self) -> Vec<Spot> {
        let beside = self
            .cells
            .keys()
            .flat_map(|spot| Side::ALL.map(|side| spot.beside(side)));
        let mut spots: Vec<Spot> = beside.filter(|&spot| !self.is_taken(spot)).collect();
        spots.sort();
        spots.dedup();
        if spots.is_empty() {
            vec![Spot::default()]
        } else {
            spots
        }
    }

    /// The groups of tiles that connect through their sides, largest first. Each starts with its first tile.
    pub fn groups(&self) -> Vec<Vec<Spot>> {
        let mut unseen: FxHashSet<Spot> = self.cells.keys().copied().collect();
        let mut groups = Vec::new();
        for first in self.spots() {
            if !unseen.remove(&first) {
                continue;
            }
            let mut group = vec![first];
            let mut next = 0;
            while let Some(&spot) = group.get(next) {
                group.extend(
                    Side::ALL
                        .map(|side| spot.beside(side))
                        .into_iter()
                        .filter(|other| unseen.remove(other)),
                );
                next += 1;
            }
            groups.push(group);
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
        groups
    }
}

impl FromIterator<(Spot, Tile)> for Board {
    fn from_iter<I: IntoIterator<Item = (Spot, Tile)>>(tiles: I) -> Board {
        Board {
            cells: tiles
                .into_iter()
                .map(|(spot, tile)| (spot, Some(tile)))
                .collect(),
        }
    }
}
