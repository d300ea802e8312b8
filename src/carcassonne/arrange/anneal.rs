//! Simulated annealing over connected boards whose sides need not match.
//!
//! A move is first judged by the sides it touches, which takes a few table lookups and refuses most moves.
//! Only the rest are made and scored.

use super::canvas::{Canvas, Totals};
use super::faces::{FaceId, Faces, POINT};
use crate::base::Random;
use crate::carcassonne::{Board, Frame, Spot, TileSet};

const OFF_BOARD: usize = 0;
const NOWHERE: u32 = u32::MAX;
const LUCK_LEVELS: usize = 1024;
/// The charge for each piece of a ring or of a road with a dead end.
const STRANDED: i32 = POINT * 3 / 4;

/// A tile that the search may move, with copies of what the first judgement of a move needs.
#[derive(Clone, Copy)]
struct Loose {
    at: usize,
    kind: u16,
    temples: u8,
}

/// A way to lay a waiting tile. The fields are in the order that ranks it, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Addition {
    energy: i32,
    mover: usize,
    at: usize,
    face: FaceId,
}

pub struct Annealer<'a> {
    canvas: Canvas<'a>,
    loose: Vec<Loose>,
    fixed: &'a Board,
    /// The empty cells that touch a tile, and each cell's place in that list.
    frontier: Vec<usize>,
    places: Vec<u32>,
    random: Random,
    /// How far uphill a move may go, for evenly spread luck.
    allowances: [i32; LUCK_LEVELS],
    /// How much the true score counts beside the sides, in sixteenths.
    exactness: i32,
    best_score: i32,
    best: Vec<(usize, FaceId)>,
}

impl<'a> Annealer<'a> {
    /// Starts from a greedy board around the fixed tiles.
    pub fn new(
        faces: &'a Faces,
        fixed: &'a Board,
        spare: &TileSet,
        exactness: i32,
        seed: u64,
    ) -> Self {
        let margin = spare.len().isqrt() as i32 + 6;
        let Frame { start, end } = fixed.frame();
        let frame = Frame {
            start: start.shifted(-margin, -margin),
            end: end.shifted(margin, margin),
        };
        let faces_of_spare = spare.tiles().map(|tile| faces.get(faces.id(tile)));
        let mut annealer = Annealer {
            canvas: Canvas::new(faces, frame),
            loose: faces_of_spare
                .map(|face| Loose {
                    at: OFF_BOARD,
                    kind: face.kind,
                    temples: face.temples,
                })
                .collect(),
            fixed,
            frontier: Vec::new(),
            places: vec![NOWHERE; frame.area()],
            random: Random::new(seed),
            allowances: [0; LUCK_LEVELS],
            exactness,
            best_score: -1,
            best: Vec::new(),
        };
        for (spot, tile) in fixed.tiles() {
            let at = annealer.canvas.index(spot);
            annealer.canvas.lay(at, faces.id(tile));
            annealer.update_frontier(at);
        }
        annealer.lay_first();
        annealer.lay_greedily();
        annealer
    }

    pub fn best_score(&self) -> usize {
        self.best_score.max(0) as usize
    }

    pub fn left_out(&self) -> usize {
        self.loose
            .iter()
            .filter(|tile| tile.at == OFF_BOARD)
            .count()
    }

    /// The best legal board so far.
    pub fn best_board(&self) -> Board {
        let loose = self
            .best
            .iter()
            .filter_map(|&(at, face)| self.canvas.tile(at, face));
        self.fixed.tiles().chain(loose).collect()
    }

    /// Tries so many moves at a temperature in points.
    pub fn run(&mut self, temperature: f64, moves: usize) {
        for (level, allowance) in self.allowances.iter_mut().enumerate() {
            let luck = (level as f64 + 0.5) / LUCK_LEVELS as f64;
            *allowance = (-luck.ln() * temperature * f64::from(POINT)) as i32;
        }
        for _ in 0..moves {
            // One draw serves a whole move: 20 bits for the tile, 20 for its target, 10 for the allowance, 14 for turns.
            let bits = self.random.bits();
            let share =
                |bits: u64, count: usize| (((bits & 0xf_ffff) * count as u64) >> 20) as usize;
            let mover = share(bits, self.loose.len());
            let target = share(bits >> 20, self.loose.len() + self.frontier.len());
            let allowance = self.allowances[(bits >> 40) as usize % LUCK_LEVELS];
            let luck = (bits >> 50) as u16;
            match target.checked_sub(self.loose.len()) {
                Some(place) => self.try_move(mover, self.frontier[place], allowance, luck),
                None if target == mover => self.try_turn(mover, allowance, luck),
                None => self.try_swap(mover, target, allowance, luck),
            }
        }
    }

    /// Lifts the tiles that do not match and lays them again, so that a cycle cut short still gives a board.
    pub fn make_legal(&mut self) {
        for mover in 0..self.loose.len() {
            let at = self.loose[mover].at;
            let cell = self.canvas.cells[at];
            if self.canvas.faces.mismatches(cell.face, cell.around) == 0 {
                continue;
            }
            self.canvas.lift(at);
            if self.canvas.is_connected_around(at) {
                self.loose[mover].at = OFF_BOARD;
                self.update_frontier(at);
            } else {
                self.canvas.lay(at, cell.face);
            }
        }
        self.lay_greedily();
    }

    fn lay_first(&mut self) {
        self.random.shuffle(&mut self.loose);
        if self.fixed.is_empty()
            && let Some(first) = self.loose.first()
        {
            let at = self.canvas.index(Spot::default());
            let face = self.canvas.faces.turns(first.kind).start;
            self.settle(0, at, face);
        }
    }

    fn lay_greedily(&mut self) {
        self.remember();
        while let Some(best) = self.best_addition() {
            self.settle(best.mover, best.at, best.face);
            self.remember();
        }
    }

    fn best_addition(&self) -> Option<Addition> {
        let faces = self.canvas.faces;
        // Looking at a few tiles at a time uses awkward ones up along with the easy ones.
        let waiting = self
            .loose
            .iter()
            .enumerate()
            .filter(|(_, tile)| tile.at == OFF_BOARD);
        let options = waiting.filter_map(|(mover, tile)| {
            let turns = self
                .frontier
                .iter()
                .flat_map(|&at| faces.turns(tile.kind).map(move |face| (at, face)));
            let legal = turns
                .filter(|&(at, face)| faces.mismatches(face, self.canvas.cells[at].around) == 0);
            legal
                .map(|(at, face)| Addition {
                    energy: self.energy_of(at, face),
                    mover,
                    at,
                    face,
                })
                .min()
        });
        options.take(8).min()
    }

    fn settle(&mut self, mover: usize, at: usize, face: FaceId) {
        self.canvas.lay(at, face);
        self.loose[mover].at = at;
        self.update_frontier(at);
    }

    /// The energy that depends on where a face lies.
    fn energy_of(&self, at: usize, face: FaceId) -> i32 {
        let (faces, cell) = (self.canvas.faces, self.canvas.cells[at]);
        faces.energy(face, cell.around)
            - POINT * i32::from(cell.temples_near + faces.get(face).temples * cell.tiles_near)
    }

    fn try_swap(&mut self, one: usize, other: usize, allowance: i32, luck: u16) {
        let (a, b, faces) = (self.loose[one], self.loose[other], self.canvas.faces);
        let (here, there) = (self.canvas.cells[a.at], self.canvas.cells[b.at]);
        let temples = (i32::from(a.temples) - i32::from(b.temples))
            * (i32::from(there.tiles_near) - i32::from(here.tiles_near));
        let rise = faces.least_energy(a.kind, there.around)
            + faces.least_energy(b.kind, here.around)
            - faces.energy(here.face, here.around)
            - faces.energy(there.face, there.around)
            - POINT * temples;
        if rise > allowance || a.kind == b.kind || b.at == OFF_BOARD {
            return;
        }
        let before = self.canvas.totals;
        self.canvas.lift(b.at);
        if a.at != OFF_BOARD {
            self.canvas.lift(a.at);
            self.lay_best(a.at, b.kind, luck);
        }
        self.lay_best(b.at, a.kind, luck >> 2);
        if self.accepts(before, allowance) {
            (self.loose[one].at, self.loose[other].at) = (b.at, a.at);
            self.remember();
        } else {
            self.undo(before, [(a.at, here.face), (b.at, there.face)]);
        }
    }

    fn try_move(&mut self, mover: usize, to: usize, allowance: i32, luck: u16) {
        let (tile, faces) = (self.loose[mover], self.canvas.faces);
        let (here, there) = (self.canvas.cells[tile.at], self.canvas.cells[to]);
        let temples = i32::from(there.temples_near + tile.temples * there.tiles_near)
            - i32::from(here.temples_near + tile.temples * here.tiles_near);
        let rise = faces.least_energy(tile.kind, there.around)
            - faces.energy(here.face, here.around)
            - POINT * temples;
        if rise > allowance && tile.at != OFF_BOARD {
            return;
        }
        let before = self.canvas.totals;
        if tile.at != OFF_BOARD {
            self.canvas.lift(tile.at);
        }
        let touches = self.canvas.cells[to].around != 0;
        self.lay_best(to, tile.kind, luck);
        if touches && self.accepts(before, allowance) && self.is_whole_without(tile.at) {
            self.loose[mover].at = to;
            self.update_frontier(tile.at);
            self.update_frontier(to);
            self.remember();
        } else {
            self.undo(before, [(tile.at, here.face), (to, 0)]);
        }
    }

    /// Turns a tile at random, or now and then takes it off the board.
    fn try_turn(&mut self, mover: usize, allowance: i32, luck: u16) {
        let (tile, faces) = (self.loose[mover], self.canvas.faces);
        let here = self.canvas.cells[tile.at];
        let turns = faces.turns(tile.kind);
        let face = if luck >> 2 & 7 == 0 {
            0
        } else {
            turns.start + luck % turns.len() as u16
        };
        let rise = faces.energy(face, here.around) - faces.energy(here.face, here.around);
        if rise > allowance || face == here.face || here.around == 0 || tile.at == OFF_BOARD {
            return;
        }
        let before = self.canvas.totals;
        self.canvas.lift(tile.at);
        if face != 0 {
            self.canvas.lay(tile.at, face);
        }
        if !self.accepts(before, allowance) || (face == 0 && !self.is_whole_without(tile.at)) {
            return self.undo(before, [(tile.at, here.face), (OFF_BOARD, 0)]);
        }
        if face == 0 {
            self.loose[mover].at = OFF_BOARD;
            self.update_frontier(tile.at);
        }
        self.remember();
    }

    fn lay_best(&mut self, at: usize, kind: u16, luck: u16) {
        let around = self.canvas.cells[at].around;
        let face = self.canvas.faces.best_turn(kind, around, luck);
        self.canvas.lay(at, face);
    }

    fn is_whole_without(&mut self, at: usize) -> bool {
        at == OFF_BOARD || self.canvas.is_connected_around(at)
    }

    fn accepts(&self, before: Totals, allowance: i32) -> bool {
        let after = self.canvas.totals;
        let by_sides = after.energy - before.energy + STRANDED * (after.stranded - before.stranded);
        let by_score = POINT * (before.score - after.score + after.mismatches - before.mismatches);
        by_sides * (POINT - self.exactness) + by_score * self.exactness <= allowance * POINT
    }

    fn undo(&mut self, totals: Totals, cells: [(usize, FaceId); 2]) {
        for (at, face) in cells.into_iter().filter(|&(at, _)| at != OFF_BOARD) {
            self.canvas.put(at, face);
        }
        self.canvas.totals = totals;
    }

    fn remember(&mut self) {
        let totals = self.canvas.totals;
        if totals.mismatches == 0 && totals.score > self.best_score {
            self.best_score = totals.score;
            self.best.clear();
            self.best.extend(
                self.loose
                    .iter()
                    .map(|tile| (tile.at, self.canvas.cells[tile.at].face)),
            );
        }
    }

    fn update_frontier(&mut self, changed: usize) {
        if changed == OFF_BOARD {
            return;
        }
        for at in self.canvas.beside(changed).into_iter().chain([changed]) {
            let cell = self.canvas.cells[at];
            let belongs = cell.face == 0 && cell.around != 0 && !cell.is_wall;
            let place = self.places[at];
            if belongs && place == NOWHERE {
                self.places[at] = self.frontier.len() as u32;
                self.frontier.push(at);
            } else if !belongs && place != NOWHERE {
                self.frontier.swap_remove(place as usize);
                if let Some(&moved) = self.frontier.get(place as usize) {
                    self.places[moved] = place;
                }
                self.places[at] = NOWHERE;
            }
        }
    }
}
