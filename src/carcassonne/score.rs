//! The plain scorer, which defines what a board is worth.

use std::fmt;

use rustc_hash::FxHashSet;

use super::{Board, Piece, Side, Spot, Terrain, Tile};
use crate::text::{counted, listed};

/// A city or a road.
#[derive(Debug)]
pub struct Feature {
    pub terrain: Terrain,
    pub pieces: Vec<(Spot, Piece)>,
    /// The sides that face an empty cell, or a side that does not match.
    pub open: Vec<(Spot, Side)>,
    pub shields: usize,
}

/// Whether a feature is complete, or why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Complete,
    Open,
    /// A road with no ends, which the rules do not count as complete.
    Ring,
    DeadEnd,
}

impl State {
    /// The state of a feature with no open side and no dead end.
    pub fn of_closed(terrain: Terrain, road_ends: usize) -> State {
        if terrain == Terrain::Road && road_ends == 0 {
            State::Ring
        } else {
            State::Complete
        }
    }
}

impl Feature {
    pub fn state(&self) -> State {
        if self.pieces.iter().any(|(_, piece)| piece.is_dead_end()) {
            return State::DeadEnd;
        }
        if !self.open.is_empty() {
            return State::Open;
        }
        State::of_closed(self.terrain, self.ends())
    }

    fn ends(&self) -> usize {
        self.pieces.iter().filter(|(_, piece)| piece.is_end).count()
    }

    pub fn is_complete(&self) -> bool {
        self.state() == State::Complete
    }

    pub fn points_per_piece(&self) -> usize {
        1 + usize::from(self.is_complete())
    }

    pub fn points(&self) -> usize {
        self.pieces.len() * self.points_per_piece() + self.shields
    }

    /// "complete city of 3 pieces and 1 shield".
    pub fn describe(&self) -> String {
        let state = match self.state() {
            State::Complete => "complete",
            State::Open => "open",
            State::Ring => "ring",
            State::DeadEnd => "dead-end",
        };
        let shields = if self.shields > 0 {
            format!(" and {}", counted(self.shields, "shield"))
        } else {
            String::new()
        };
        format!(
            "{state} {} of {}{shields}",
            self.terrain.name(),
            counted(self.pieces.len(), "piece")
        )
    }

    /// Why it is not complete, and what that costs. It names so many sides at most.
    pub fn shortfall(&self, most_sides: usize) -> Option<String> {
        let name = |(spot, side): &(Spot, Side)| format!("{} of {spot}", side.name());
        Some(match self.state() {
            State::Complete => return None,
            State::Ring => "a ring has no ends, so it is never complete".into(),
            State::DeadEnd => "a road with a dead end is never complete".into(),
            State::Open => format!(
                "open to the {}; closing it{} would gain {} or more",
                listed(self.open.iter().map(name), most_sides),
                match State::of_closed(self.terrain, self.ends()) {
                    State::Ring => ", but not as a ring,",
                    _ => "",
                },
                self.pieces.len()
            ),
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Temple {
    pub spot: Spot,
    pub neighbours: usize,
}

impl Temple {
    pub const FULL: usize = 8;

    fn at(board: &Board, spot: Spot) -> Temple {
        Temple {
            spot,
            neighbours: spot.around().filter(|&other| board.is_taken(other)).count(),
        }
    }

    pub fn is_full(self) -> bool {
        self.neighbours == Temple::FULL
    }

    pub fn points(self) -> usize {
        1 + self.neighbours
    }

    pub fn describe(self) -> String {
        format!(
            "temple with {} of {} neighbours",
            self.neighbours,
            Temple::FULL
        )
    }

    fn shortfall(self) -> Option<String> {
        let missing = Temple::FULL - self.neighbours;
        (missing > 0).then(|| format!("surrounding it would gain {missing}"))
    }
}

#[derive(Debug, Default)]
pub struct Score {
    /// In the reading order of their first pieces.
    pub features: Vec<Feature>,
    pub temples: Vec<Temple>,
}

/// One line of a score.
pub struct ScoreItem {
    pub description: String,
    pub points: usize,
    /// Its first cell.
    pub spot: Spot,
    pub shortfall: Option<String>,
}

impl fmt::Display for ScoreItem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:5}  {} at {}",
            self.points, self.description, self.spot
        )
    }
}

impl Score {
    pub fn of(board: &Board) -> Score {
        let mut score = Score::default();
        let mut seen = FxHashSet::with_capacity_and_hasher(board.len() * 2, Default::default());
        for (spot, tile) in board.tiles() {
            for piece in tile.pieces() {
                score
                    .features
                    .extend(trace(|at| board.tile(at), spot, piece, &mut seen));
            }
            if tile.has_temple() {
                score.temples.push(Temple::at(board, spot));
            }
        }
        score
    }

    pub fn total(&self) -> usize {
        self.points(Terrain::City) + self.points(Terrain::Road) + self.temple_points()
    }

    /// Shields count under cities.
    pub fn points(&self, terrain: Terrain) -> usize {
        self.features
            .iter()
            .filter(|feature| feature.terrain == terrain)
            .map(Feature::points)
            .sum()
    }

    pub fn temple_points(&self) -> usize {
        self.temples.iter().map(|temple| temple.points()).sum()
    }

    /// Cities, then roads, then temples.
    pub fn items(&self) -> impl Iterator<Item = ScoreItem> {
        let of = |terrain| {
            self.features
                .iter()
                .filter(move |feature| feature.terrain == terrain)
        };
        let features = of(Terrain::City)
            .chain(of(Terrain::Road))
            .map(|feature| ScoreItem {
                description: feature.describe(),
                points: feature.points(),
                spot: feature.pieces[0].0,
                shortfall: feature.shortfall(usize::MAX),
            });
        features.chain(self.temples.iter().map(|temple| ScoreItem {
            description: temple.describe(),
            points: temple.points(),
            spot: temple.spot,
            shortfall: temple.shortfall(),
        }))
    }

    pub fn complete_pieces(&self) -> impl Iterator<Item = &(Spot, Piece)> {
        self.features
            .iter()
            .filter(|feature| feature.is_complete())
            .flat_map(|feature| &feature.pieces)
    }

    pub fn features_on(&self, spot: Spot) -> impl Iterator<Item = &Feature> {
        self.features
            .iter()
            .filter(move |feature| feature.pieces.iter().any(|&(at, _)| at == spot))
    }

    pub fn temple_on(&self, spot: Spot) -> Option<Temple> {
        self.temples
            .iter()
            .copied()
            .find(|temple| temple.spot == spot)
    }

    /// What each tile adds to the total, a part at a time.
    pub fn shares<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = (Spot, usize)> {
        let pieces = self.features.iter().flat_map(|feature| {
            let points = feature.points_per_piece();
            feature.pieces.iter().map(move |&(spot, _)| (spot, points))
        });
        let shields = board
            .tiles()
            .filter(|(_, tile)| tile.has_shield())
            .map(|(spot, _)| (spot, 1));
        pieces.chain(shields).chain(
            self.temples
                .iter()
                .map(|temple| (temple.spot, temple.points())),
        )
    }
}

/// The points that a tile adds when it is laid on an empty cell.
pub fn gain(board: &Board, spot: Spot, tile: Tile) -> usize {
    let with_tile = |at: Spot| {
        if at == spot {
            Some(tile)
        } else {
            board.tile(at)
        }
    };
    let mut seen = FxHashSet::default();
    // Whatever the tile joins was open, so only completion changes what the other pieces earn.
    let completed = tile
        .pieces()
        .filter_map(|piece| trace(with_tile, spot, piece, &mut seen));
    let doubled: usize = completed
        .filter(Feature::is_complete)
        .map(|feature| feature.pieces.len())
        .sum();
    let own_temple = if tile.has_temple() {
        Temple::at(board, spot).points()
    } else {
        0
    };
    let other_temples = spot
        .around()
        .filter(|&at| board.tile(at).is_some_and(Tile::has_temple))
        .count();
    tile.pieces().count() + usize::from(tile.has_shield()) + doubled + own_temple + other_temples
}

/// The most that a tile can earn: every piece complete, and its temple full.
pub fn ideal(tile: Tile) -> usize {
    2 * tile.pieces().count()
        + usize::from(tile.has_shield())
        + usize::from(tile.has_temple()) * (1 + Temple::FULL)
}

/// The feature that a piece belongs to, unless the piece was `seen`.
fn trace(
    tile_at: impl Fn(Spot) -> Option<Tile>,
    spot: Spot,
    piece: Piece,
    seen: &mut FxHashSet<(Spot, u8)>,
) -> Option<Feature> {
    if !seen.insert((spot, piece.mask)) {
        return None;
    }
    let terrain = piece.terrain;
    let mut feature = Feature {
        terrain,
        pieces: vec![(spot, piece)],
        open: Vec::new(),
        shields: 0,
    };
    let mut next = 0;
    while let Some(&(spot, piece)) = feature.pieces.get(next) {
        next += 1;
        feature.shields +=
            usize::from(terrain == Terrain::City && tile_at(spot).is_some_and(Tile::has_shield));
        for side in piece.sides() {
            let across = spot.beside(side);
            let other = tile_at(across).and_then(|tile| tile.piece_at(side.opposite()));
            match other.filter(|other| other.terrain == terrain) {
                None => feature.open.push((spot, side)),
                Some(other) if seen.insert((across, other.mask)) => {
                    feature.pieces.push((across, other))
                }
                Some(_) => {}
            }
        }
    }
    Some(feature)
}
