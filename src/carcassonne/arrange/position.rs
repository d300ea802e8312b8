//! A board as the exact search sees it: the empty cells around it, the features that end there, and what is spare.

use rustc_hash::FxHashMap;

use crate::carcassonne::{Board, Piece, Score, Side, Spot, State, Terrain, Tile, TileSet};

/// A set of the 81 ways to give each side a terrain.
#[derive(Clone, Copy, Default)]
pub struct Patterns(u128);

impl Patterns {
    const ALL: Patterns = Patterns((1 << 81) - 1);
    /// For each side and terrain, the patterns that have it.
    const WITH: [[u128; 3]; 4] = {
        let mut table = [[0; 3]; 4];
        let mut index = 0;
        while index < 81 * 4 {
            let (pattern, side) = (index / 4, index % 4);
            table[side][pattern / 3_usize.pow(side as u32) % 3] |= 1 << pattern;
            index += 1;
        }
        table
    };

    fn with(self, side: Side, terrain: Terrain) -> Patterns {
        Patterns(self.0 & Patterns::WITH[side as usize][terrain as usize])
    }

    pub fn of(tile: Tile) -> Patterns {
        let narrow = |patterns: Patterns, side| patterns.with(side, tile.side(side));
        Side::ALL.into_iter().fold(Patterns::ALL, narrow)
    }

    pub fn or(self, other: Patterns) -> Patterns {
        Patterns(self.0 | other.0)
    }

    pub fn meets(self, other: Patterns) -> bool {
        self.0 & other.0 != 0
    }
}

/// A cell next to the board, by a side or a corner.
#[derive(Clone, Copy)]
pub struct Gap {
    pub spot: Spot,
    /// None if the cell is taken, or has to stay empty.
    pub fits: Patterns,
    /// Whether a tile lies beside it.
    pub touches: bool,
    pub neighbours: u8,
    /// How many of the neighbours are temples.
    pub temples: u8,
    /// The chain that ends at each side.
    pub chains: [Option<u32>; 4],
}

impl Gap {
    fn at(spot: Spot) -> Gap {
        Gap {
            spot,
            fits: Patterns::ALL,
            touches: false,
            neighbours: 0,
            temples: 0,
            chains: [None; 4],
        }
    }

    fn add_neighbour(&mut self, spot: Spot, tile: Tile) {
        self.neighbours += 1;
        self.temples += u8::from(tile.has_temple());
        if let Some(side) = self.side_facing(spot) {
            self.touches = true;
            self.fits = self.fits.with(side, tile.side(side.opposite()));
        }
    }

    fn side_facing(&self, spot: Spot) -> Option<Side> {
        (Side::ALL.into_iter()).find(|&side| self.spot.beside(side) == spot)
    }
}

/// A city or road, as far as it is laid. One that was joined to another is left with no open side.
#[derive(Clone, Copy)]
pub struct Chain {
    pub terrain: Terrain,
    pub pieces: usize,
    pub open: usize,
    ends: usize,
    pub has_dead_end: bool,
}

impl Chain {
    fn of(terrain: Terrain, pieces: impl Iterator<Item = Piece> + Clone, open: usize) -> Chain {
        Chain {
            terrain,
            pieces: pieces.clone().count(),
            open,
            ends: pieces.clone().filter(|piece| piece.is_end).count(),
            has_dead_end: pieces.clone().any(Piece::is_dead_end),
        }
    }

    fn absorb(&mut self, other: &mut Chain) {
        self.pieces += other.pieces;
        self.open += std::mem::take(&mut other.open);
        self.ends += other.ends;
        self.has_dead_end |= other.has_dead_end;
    }

    fn is_complete(&self) -> bool {
        self.open == 0
            && !self.has_dead_end
            && State::of_closed(self.terrain, self.ends) == State::Complete
    }
}

#[derive(Clone)]
pub struct Position<'a> {
    placed: &'a Board,
    laid: Vec<(Spot, Tile)>,
    pub total: usize,
    pub gaps: Vec<Gap>,
    pub chains: Vec<Chain>,
    /// How many are left of each kind, in the order of the set.
    pub spare: Vec<usize>,
}

impl<'a> Position<'a> {
    /// `placed` is legal, and has this score.
    pub fn new(placed: &'a Board, score: &Score, spare: &TileSet) -> Position<'a> {
        let mut gaps: FxHashMap<Spot, Gap> = FxHashMap::default();
        for (spot, tile) in placed.tiles_in_any_order() {
            for empty in spot.around().filter(|&other| !placed.is_taken(other)) {
                let gap = gaps.entry(empty).or_insert(Gap::at(empty));
                gap.add_neighbour(spot, tile);
            }
        }
        let mut chains = Vec::new();
        for feature in score.features.iter().filter(|it| !it.open.is_empty()) {
            for &(spot, side) in &feature.open {
                gaps.entry(spot.beside(side)).and_modify(|gap| {
                    gap.chains[side.opposite() as usize] = Some(chains.len() as u32);
                });
            }
            let pieces = feature.pieces.iter().map(|&(_, piece)| piece);
            chains.push(Chain::of(feature.terrain, pieces, feature.open.len()));
        }
        let mut gaps: Vec<Gap> = gaps.into_values().collect();
        gaps.sort_unstable_by_key(|gap| gap.spot);
        if placed.is_empty() {
            gaps.push(Gap {
                touches: true,
                ..Gap::at(Spot::default())
            });
        }
        Position {
            placed,
            laid: Vec::new(),
            total: score.total(),
            gaps,
            chains,
            spare: spare.kinds().map(|(_, count)| count).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.placed.is_empty() && self.laid.is_empty()
    }

    /// How many tiles lay there from the start.
    pub fn placed(&self) -> usize {
        self.placed.len()
    }

    pub fn board(&self) -> Board {
        let tiles = self.placed.tiles_in_any_order();
        tiles.chain(self.laid.iter().copied()).collect()
    }

    /// No tile will be laid in this gap.
    pub fn shut(&mut self, gap: usize) {
        self.gaps[gap].fits = Patterns::default();
    }

    /// The position after a tile that fits is laid in a gap.
    pub fn with(&self, gap: usize, kind: usize, tile: Tile) -> Position<'a> {
        let mut next = self.clone();
        let filled = self.gaps[gap];
        next.spare[kind] -= 1;
        next.laid.push((filled.spot, tile));
        next.total += usize::from(tile.has_shield()) + usize::from(filled.temples);
        if tile.has_temple() {
            next.total += 1 + usize::from(filled.neighbours);
        }
        let beside = next.surround(filled.spot, tile);
        for piece in tile.pieces() {
            next.join(piece, gap, beside);
        }
        next.shut(gap);
        next
    }

    /// Tells the cells around a new tile of it, and gives the gap at each of its sides.
    fn surround(&mut self, spot: Spot, tile: Tile) -> [usize; 4] {
        let mut beside = [0; 4];
        for other in spot.around() {
            let index = match self.gaps.iter().rposition(|gap| gap.spot == other) {
                Some(known) => known,
                None if self.placed.is_taken(other) => continue,
                None => {
                    self.gaps.push(Gap::at(other));
                    self.gaps.len() - 1
                }
            };
            self.gaps[index].add_neighbour(spot, tile);
            if let Some(side) = self.gaps[index].side_facing(spot) {
                beside[side.opposite() as usize] = index;
            }
        }
        beside
    }

    fn join(&mut self, piece: Piece, filled: usize, beside: [usize; 4]) {
        let id = Some(self.chains.len() as u32);
        let mut chain = Chain::of(piece.terrain, [piece].into_iter(), piece.side_count());
        for side in piece.sides() {
            let met = self.gaps[filled].chains[side as usize].take();
            let Some(other) = met else {
                self.gaps[beside[side as usize]].chains[side.opposite() as usize] = id;
                continue;
            };
            if met != id {
                chain.absorb(&mut self.chains[other as usize]);
                let ends = self.gaps.iter_mut().flat_map(|gap| &mut gap.chains);
                for end in ends.filter(|end| **end == met) {
                    *end = id;
                }
            }
            chain.open -= 2;
        }
        self.total += 1 + if chain.is_complete() { chain.pieces } else { 0 };
        self.chains.push(chain);
    }
}
