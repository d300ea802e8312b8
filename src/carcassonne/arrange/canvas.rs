//! A board for the search, which keeps its score up to date as tiles are laid and lifted.

use super::faces::{FaceId, Faces, PLACES, POINT};
use crate::carcassonne::score::State;
use crate::carcassonne::{Frame, Piece, Side, Spot, Tile};

/// Proving that a board still hangs together may visit this many tiles. Beyond that the move is refused.
const LONGEST_DETOUR: usize = 400;

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub face: FaceId,
    /// The edges that face this cell; 0 when it touches no tile.
    pub around: u16,
    pub tiles_near: u8,
    pub temples_near: u8,
    pub is_wall: bool,
}

impl Cell {
    /// What temples gain by a tile here, which has so many of its own.
    pub fn temple_points(self, temples: u8) -> i32 {
        i32::from(self.temples_near + temples * self.tiles_near)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Totals {
    /// Exactly what the plain scorer gives.
    pub score: i32,
    pub mismatches: i32,
    /// The score as sides alone suggest it, negated: every piece is complete, less the charges.
    pub energy: i32,
    /// Pieces of road that are closed and yet not complete, which sides alone do not show.
    pub stranded: i32,
}

pub struct Canvas<'a> {
    pub faces: &'a Faces,
    pub cells: Vec<Cell>,
    pub totals: Totals,
    frame: Frame,
    steps: [usize; 4],
    /// The eight neighbours, clockwise from north.
    ring: [usize; 8],
    /// For each side of each cell, the last walk that reached it.
    visits: Vec<[u32; 4]>,
    walk: u32,
    stack: Vec<(usize, Piece)>,
    queue: Vec<usize>,
}

impl<'a> Canvas<'a> {
    /// The outermost cells of the frame are a wall that never holds a tile.
    pub fn new(faces: &'a Faces, frame: Frame) -> Self {
        let (rows, columns) = (frame.rows(), frame.columns());
        let is_wall =
            |at: usize| at < columns || at >= (rows - 1) * columns || (at + 1) % columns < 2;
        let [north, east, south, west] = [columns.wrapping_neg(), 1, columns, usize::MAX];
        let sum = usize::wrapping_add;
        Canvas {
            faces,
            cells: (0..rows * columns)
                .map(|at| Cell {
                    is_wall: is_wall(at),
                    ..Cell::default()
                })
                .collect(),
            totals: Totals::default(),
            frame,
            steps: [north, east, south, west],
            ring: [
                north,
                sum(north, east),
                east,
                sum(south, east),
                south,
                sum(south, west),
                west,
                sum(north, west),
            ],
            visits: vec![[0; 4]; rows * columns],
            walk: 0,
            stack: Vec::new(),
            queue: Vec::new(),
        }
    }

    pub fn index(&self, spot: Spot) -> usize {
        let offset = spot.shifted(-self.frame.start.row, -self.frame.start.column);
        offset.row as usize * self.frame.columns() + offset.column as usize
    }

    pub fn tile(&self, at: usize, face: FaceId) -> Option<(Spot, Tile)> {
        let columns = self.frame.columns();
        let spot = self
            .frame
            .start
            .shifted((at / columns) as i32, (at % columns) as i32);
        Some((spot, self.faces.get(face).tile?))
    }

    pub fn beside(&self, at: usize) -> [usize; 4] {
        self.steps.map(|step| at.wrapping_add(step))
    }

    pub fn lay(&mut self, at: usize, face: FaceId) {
        self.put(at, face);
        self.count(at, 1);
    }

    pub fn lift(&mut self, at: usize) {
        self.count(at, -1);
        self.put(at, 0);
    }

    /// Changes a cell and leaves the totals alone, for undoing a move.
    ///
    /// Keeps each neighbour's `around`, `tiles_near` and `temples_near` true. `side ^ 2` is the opposite side.
    pub fn put(&mut self, at: usize, face: FaceId) {
        let was = std::mem::replace(&mut self.cells[at].face, face);
        let (old, new) = (self.faces.get(was), self.faces.get(face));
        for (side, other) in self.beside(at).into_iter().enumerate() {
            let around = &mut self.cells[other].around;
            *around =
                *around + new.edges[side] * PLACES[side ^ 2] - old.edges[side] * PLACES[side ^ 2];
        }
        for step in self.ring {
            let cell = &mut self.cells[at.wrapping_add(step)];
            cell.tiles_near = cell.tiles_near + u8::from(face != 0) - u8::from(was != 0);
            cell.temples_near = cell.temples_near + new.temples - old.temples;
        }
    }

    /// Whether the tiles beside an empty cell still connect to each other.
    pub fn is_connected_around(&mut self, at: usize) -> bool {
        let taken = self
            .ring
            .map(|step| self.cells[at.wrapping_add(step)].face != 0);
        let sides = [0, 2, 4, 6].into_iter().filter(|&n| taken[n]).count();
        let corners = [0, 2, 4, 6]
            .into_iter()
            .filter(|&n| taken[n] && taken[n + 1] && taken[(n + 2) % 8])
            .count();
        sides <= corners + 1 || self.has_detour(at, sides)
    }

    fn has_detour(&mut self, at: usize, sides: usize) -> bool {
        let targets = self.beside(at);
        let walk = self.next_walk();
        self.queue.clear();
        self.queue.extend(
            targets
                .into_iter()
                .find(|&other| self.cells[other].face != 0),
        );
        self.visits[self.queue[0]][0] = walk;
        let (mut reached, mut next) = (1, 0);
        while reached < sides && next < self.queue.len().min(LONGEST_DETOUR) {
            for other in self.beside(self.queue[next]) {
                if self.cells[other].face != 0
                    && std::mem::replace(&mut self.visits[other][0], walk) != walk
                {
                    reached += usize::from(targets.contains(&other));
                    self.queue.push(other);
                }
            }
            next += 1;
        }
        reached == sides
    }

    /// Adds or removes all that the tile here contributes. Without it, each feature on it would be open.
    fn count(&mut self, at: usize, sign: i32) {
        let cell = self.cells[at];
        let face = self.faces.get(cell.face);
        let temples = cell.temple_points(face.temples);
        let hoped =
            POINT * (face.sure_points + face.piece_count) + self.faces.temple_bonus * temples;
        self.totals.score += sign * (face.sure_points + temples);
        self.totals.energy += sign * (self.faces.energy(cell.face, cell.around) - hoped);
        self.totals.mismatches += sign * self.faces.mismatches(cell.face, cell.around);
        let mut counted = 0;
        for piece in face.pieces.into_iter().flatten() {
            if counted & piece.mask == 0 {
                match self.close(at, piece, &mut counted) {
                    Some((State::Complete, pieces)) => self.totals.score += sign * pieces,
                    Some((_, pieces)) => self.totals.stranded += sign * pieces,
                    None => {}
                }
            }
        }
    }

    /// The state and size of a feature with no open side. Marks the sides of `start` that it reaches.
    ///
    /// This is the innermost loop, so sides index tables. A piece is stacked once: its first side then holds `walk`.
    fn close(&mut self, start: usize, first: Piece, counted: &mut u8) -> Option<(State, i32)> {
        let walk = self.next_walk();
        let (mut pieces, mut ends, mut has_dead_end) = (0, 0, false);
        self.visits[start][first.first_side() as usize] = walk;
        self.stack.clear();
        self.stack.push((start, first));
        while let Some((at, piece)) = self.stack.pop() {
            pieces += 1;
            ends += usize::from(piece.is_end);
            has_dead_end |= piece.is_dead_end();
            *counted |= if at == start { piece.mask } else { 0 };
            let mut sides = piece.mask;
            while sides != 0 {
                let side = Side::ALL[sides.trailing_zeros() as usize % 4];
                sides &= sides - 1;
                let across = at.wrapping_add(self.steps[side as usize]);
                let other =
                    self.faces.get(self.cells[across].face).pieces[side.opposite() as usize];
                let other = other.filter(|other| other.terrain == first.terrain)?;
                if std::mem::replace(&mut self.visits[across][other.first_side() as usize], walk)
                    != walk
                {
                    self.stack.push((across, other));
                }
            }
        }
        let state = if has_dead_end {
            State::DeadEnd
        } else {
            State::of_closed(first.terrain, ends)
        };
        Some((state, pieces))
    }

    fn next_walk(&mut self) -> u32 {
        if self.walk == u32::MAX {
            self.visits.fill([0; 4]);
            self.walk = 0;
        }
        self.walk += 1;
        self.walk
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;
    use crate::carcassonne::arrange::faces::Charges;
    use crate::carcassonne::{Board, Score, TileSet};

    #[test]
    fn the_running_score_is_the_plain_score() {
        let tiles: Vec<Tile> = Tile::all().collect();
        let set: TileSet = tiles.iter().map(|&tile| (tile, 1)).collect();
        let faces = Faces::new(
            &set,
            Charges {
                mismatch: 20,
                open_road: 20,
                open_city: 20,
                temple_bonus: 16,
            },
        );
        let mut canvas = Canvas::new(
            &faces,
            Frame {
                start: Spot::new(-1, -1),
                end: Spot::new(6, 6),
            },
        );
        let (mut random, mut board) = (Random::new(1), Board::default());
        for _ in 0..20_000 {
            let spot = Spot::new(random.below(5) as i32, random.below(5) as i32);
            let at = canvas.index(spot);
            if board.is_taken(spot) {
                canvas.lift(at);
                board.lift(spot);
            }
            // Most tiles fit, so that features close; some do not, and some cells stay empty.
            let must_fit = random.below(10) > 0;
            let allowed: Vec<Tile> = tiles
                .iter()
                .copied()
                .filter(|&tile| !must_fit || board.fits(spot, tile))
                .collect();
            if let Some(tile) = random.pick(&allowed)
                && random.below(8) > 0
            {
                canvas.lay(at, faces.id(tile));
                board.lay(spot, tile);
            }
            let mismatches: usize = board
                .tiles()
                .map(|(spot, tile)| board.mismatches(spot, tile).count())
                .sum();
            assert_eq!(canvas.totals.score as usize, Score::of(&board).total());
            assert_eq!(canvas.totals.mismatches as usize * 2, mismatches);
        }
    }
}
