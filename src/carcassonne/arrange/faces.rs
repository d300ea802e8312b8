//! The tiles of one search as small numbers, with tables of how well each lies among its neighbours.

use crate::carcassonne::{Piece, Side, Terrain, Tile, TileSet};

/// A tile in one turn. 0 is an empty cell.
pub type FaceId = u16;

/// What a side shows its neighbour. A piece with one side loses only itself when that side stays open.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    Empty,
    Plain,
    RoadEnd,
    RoadThrough,
    CityCap,
    CityWide,
}

const EDGES: [Edge; 6] = [
    Edge::Empty,
    Edge::Plain,
    Edge::RoadEnd,
    Edge::RoadThrough,
    Edge::CityCap,
    Edge::CityWide,
];

/// The four edges that face a cell make a number in base 6, with these place values.
pub const PLACES: [u16; 4] = [1, 6, 36, 216];
const SURROUNDINGS: usize = 6 * 216;

/// Energy is counted in sixteenths of a point.
pub const POINT: i32 = 16;

/// What the search charges for a side that is not matched, and for each neighbour that a temple lacks.
#[derive(Clone, Copy)]
pub struct Charges {
    pub mismatch: i32,
    pub open_road: i32,
    pub open_city: i32,
    pub temple_bonus: i32,
}

#[derive(Clone, Copy, Default)]
pub struct Face {
    pub tile: Option<Tile>,
    pub kind: u16,
    /// The points that it earns whatever lies around it.
    pub sure_points: i32,
    pub piece_count: i32,
    pub temples: u8,
    pub edges: [u16; 4],
    pub pieces: [Option<Piece>; 4],
}

pub struct Faces {
    /// What each neighbour of a temple takes off the energy.
    pub temple_bonus: i32,
    faces: Vec<Face>,
    /// The faces of each kind: the first, and how many.
    kinds: Vec<(FaceId, u16)>,
    /// By face and surroundings: the energy of its sides, less that of leaving the cell empty.
    energy: Vec<i16>,
    mismatches: Vec<u8>,
    /// By kind and surroundings: the least energy of its faces.
    least: Vec<i16>,
}

impl Faces {
    pub fn new(set: &TileSet, charges: Charges) -> Faces {
        let (mut faces, mut kinds) = (vec![Face::default()], Vec::new());
        for (kind, (tile, _)) in set.kinds().enumerate() {
            kinds.push((faces.len() as FaceId, tile.turns().count() as u16));
            faces.extend(tile.turns().map(|turn| Face::new(turn, kind as u16)));
        }
        let (mut energy, mut mismatches) = (Vec::new(), Vec::new());
        for face in &faces {
            for around in 0..SURROUNDINGS {
                let pairs = [0, 1, 2, 3].map(|side| {
                    (
                        EDGES[usize::from(face.edges[side])],
                        EDGES[around / usize::from(PLACES[side]) % 6],
                    )
                });
                let sides = pairs
                    .iter()
                    .map(|&(own, other)| charges.between(own, other) - charges.open(other));
                energy.push(sides.sum::<i32>() as i16);
                mismatches.push(
                    pairs
                        .iter()
                        .filter(|(own, other)| own.clashes(*other))
                        .count() as u8,
                );
            }
        }
        let mut least = vec![i16::MAX; kinds.len() * SURROUNDINGS];
        for (face, row) in faces.iter().zip(energy.chunks(SURROUNDINGS)).skip(1) {
            let best = &mut least[usize::from(face.kind) * SURROUNDINGS..];
            for (best, &energy) in best.iter_mut().zip(row) {
                *best = energy.min(*best);
            }
        }
        Faces {
            temple_bonus: charges.temple_bonus,
            faces,
            kinds,
            energy,
            mismatches,
            least,
        }
    }

    pub fn get(&self, face: FaceId) -> &Face {
        &self.faces[usize::from(face)]
    }

    /// The empty cell for a tile that is not in the set.
    pub fn id(&self, tile: Tile) -> FaceId {
        self.faces
            .iter()
            .position(|face| face.tile == Some(tile))
            .unwrap_or(0) as FaceId
    }

    pub fn turns(&self, kind: u16) -> std::ops::Range<FaceId> {
        let (first, count) = self.kinds[usize::from(kind)];
        first..first + count
    }

    pub fn energy(&self, face: FaceId, around: u16) -> i32 {
        self.energy[usize::from(face) * SURROUNDINGS + usize::from(around)].into()
    }

    pub fn least_energy(&self, kind: u16, around: u16) -> i32 {
        self.least[usize::from(kind) * SURROUNDINGS + usize::from(around)].into()
    }

    pub fn mismatches(&self, face: FaceId, around: u16) -> i32 {
        self.mismatches[usize::from(face) * SURROUNDINGS + usize::from(around)].into()
    }

    /// A turn with the least energy. `luck` breaks ties.
    pub fn best_turn(&self, kind: u16, around: u16, luck: u16) -> FaceId {
        let rank = |&face: &FaceId| (self.energy(face, around), face.wrapping_add(luck) % 4);
        self.turns(kind).min_by_key(rank).unwrap_or(0)
    }
}

impl Face {
    fn new(tile: Tile, kind: u16) -> Face {
        let pieces = Side::ALL.map(|side| tile.piece_at(side));
        let piece_count = tile.pieces().count() as i32;
        Face {
            tile: Some(tile),
            kind,
            sure_points: piece_count + i32::from(tile.has_shield()) + i32::from(tile.has_temple()),
            piece_count,
            temples: tile.has_temple().into(),
            edges: pieces.map(|piece| Edge::of(piece) as u16),
            pieces,
        }
    }
}

impl Edge {
    fn of(piece: Option<Piece>) -> Edge {
        match piece.map(|piece| (piece.terrain, piece.side_count())) {
            None => Edge::Plain,
            Some((Terrain::Road, 1)) => Edge::RoadEnd,
            Some((Terrain::Road, _)) => Edge::RoadThrough,
            Some((_, 1)) => Edge::CityCap,
            Some(_) => Edge::CityWide,
        }
    }

    fn clashes(self, other: Edge) -> bool {
        // The edges of one terrain are neighbours in the enum.
        self != Edge::Empty && other != Edge::Empty && self as u8 / 2 != other as u8 / 2
    }
}

impl Charges {
    fn open(self, edge: Edge) -> i32 {
        match edge {
            Edge::Empty | Edge::Plain => 0,
            Edge::RoadEnd | Edge::CityCap => POINT,
            Edge::RoadThrough => self.open_road,
            Edge::CityWide => self.open_city,
        }
    }

    fn between(self, own: Edge, other: Edge) -> i32 {
        if own.clashes(other) {
            self.mismatch
        } else if own == Edge::Empty || other == Edge::Empty {
            self.open(own) + self.open(other)
        } else {
            0
        }
    }
}
