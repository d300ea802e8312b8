//! Simulated annealing over connected boards whose sides need not match.
//!
//! One tile at a time is offered every other place. A move is first judged by the sides it touches, which takes a
//! few table lookups and refuses most moves. Only the rest are made and scored.

use super::canvas::{Canvas, Totals};
use super::dice::{Dice, Luck};
use super::faces::{FaceId, Faces, POINT};
use crate::carcassonne::{Board, Frame, Spot, TileSet};

const OFF_BOARD: usize = 0;
const NOWHERE: u32 = u32::MAX;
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
    dice: Dice,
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
            dice: Dice::new(seed),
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

    /// Tries about so many moves at a temperature in points.
    pub fn run(&mut self, temperature: f64, moves: usize) {
        self.dice.heat_to(temperature);
        let mut tried = 0;
        while tried < moves {
            let mover = self.dice.random.below(self.loose.len());
            let mut next = 0;
            while let Some((other, luck)) = self.likely_swap(mover, next) {
                self.try_swap(mover, other, luck);
                next = other + 1;
            }
            self.try_turn(mover);
            let mut next = 0;
            while let Some((place, luck)) = self.likely_move(mover, next) {
                self.try_move(mover, self.frontier[place], luck);
                next = place + 1;
            }
            tried += self.loose.len() + self.frontier.len();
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
        self.dice.random.shuffle(&mut self.loose);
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
            // Tiles that gain nothing are laid too.
            self.remember_from(self.best_score);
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
            - faces.temple_bonus * cell.temple_points(faces.get(face).temples)
    }

    /// The next tile, from this one on, with which a swap passes the first judgement.
    fn likely_swap(&mut self, mover: usize, first: usize) -> Option<(usize, Luck)> {
        let (a, faces, cells) = (self.loose[mover], self.canvas.faces, &self.canvas.cells);
        let here = cells[a.at];
        let now = faces.energy(here.face, here.around);
        for (other, b) in self.loose.iter().enumerate().skip(first) {
            let there = cells[b.at];
            let temples = (i32::from(a.temples) - i32::from(b.temples))
                * (i32::from(there.tiles_near) - i32::from(here.tiles_near));
            let rise = faces.least_energy(a.kind, there.around)
                + faces.least_energy(b.kind, here.around)
                - now
                - faces.energy(there.face, there.around)
                - faces.temple_bonus * temples;
            let luck = self.dice.roll();
            // One branch, which is seldom taken, is the quickest.
            if (rise <= luck.allowance) & (a.kind != b.kind) & (b.at != OFF_BOARD) {
                return Some((other, luck));
            }
        }
        None
    }

    /// The next place in the frontier, from this one on, to which a move passes the first judgement.
    fn likely_move(&mut self, mover: usize, first: usize) -> Option<(usize, Luck)> {
        let (tile, faces, cells) = (self.loose[mover], self.canvas.faces, &self.canvas.cells);
        let now = self.energy_of(tile.at, cells[tile.at].face);
        for (place, &to) in self.frontier.iter().enumerate().skip(first) {
            let there = cells[to];
            let then = faces.least_energy(tile.kind, there.around)
                - faces.temple_bonus * there.temple_points(tile.temples);
            let luck = self.dice.roll();
            if then - now <= luck.allowance || tile.at == OFF_BOARD {
                return Some((place, luck));
            }
        }
        None
    }

    fn try_swap(&mut self, one: usize, other: usize, luck: Luck) {
        let (a, b) = (self.loose[one], self.loose[other]);
        let (here, there) = (self.canvas.cells[a.at], self.canvas.cells[b.at]);
        let before = self.canvas.totals;
        self.canvas.lift(b.at);
        if a.at != OFF_BOARD {
            self.canvas.lift(a.at);
            self.lay_best(a.at, b.kind, luck.turns);
        }
        self.lay_best(b.at, a.kind, luck.turns >> 2);
        if self.accepts(before, luck.allowance) {
            (self.loose[one].at, self.loose[other].at) = (b.at, a.at);
            self.remember();
        } else {
            self.undo(before, [(a.at, here.face), (b.at, there.face)]);
        }
    }

    fn try_move(&mut self, mover: usize, to: usize, luck: Luck) {
        let tile = self.loose[mover];
        let here = self.canvas.cells[tile.at];
        let before = self.canvas.totals;
        if tile.at != OFF_BOARD {
            self.canvas.lift(tile.at);
        }
        let touches = self.canvas.cells[to].around != 0;
        self.lay_best(to, tile.kind, luck.turns);
        if touches && self.accepts(before, luck.allowance) && self.is_whole_without(tile.at) {
            self.loose[mover].at = to;
            self.update_frontier(tile.at);
            self.update_frontier(to);
            self.remember();
        } else {
            self.undo(before, [(tile.at, here.face), (to, 0)]);
        }
    }

    /// Turns a tile at random, or now and then takes it off the board.
    fn try_turn(&mut self, mover: usize) {
        let luck = self.dice.roll();
        let (tile, faces) = (self.loose[mover], self.canvas.faces);
        let here = self.canvas.cells[tile.at];
        let turns = faces.turns(tile.kind);
        let face = if luck.turns >> 2 & 7 == 0 {
            0
        } else {
            turns.start + luck.turns % turns.len() as u16
        };
        let rise = faces.energy(face, here.around) - faces.energy(here.face, here.around);
        if rise > luck.allowance || face == here.face || here.around == 0 || tile.at == OFF_BOARD {
            return;
        }
        let before = self.canvas.totals;
        self.canvas.lift(tile.at);
        if face != 0 {
            self.canvas.lay(tile.at, face);
        }
        if !self.accepts(before, luck.allowance) || (face == 0 && !self.is_whole_without(tile.at)) {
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
        self.remember_from(self.best_score + 1);
    }

    /// Keeps the board as the best, if it is legal and scores at least this.
    fn remember_from(&mut self, least: i32) {
        let totals = self.canvas.totals;
        if totals.mismatches == 0 && totals.score >= least {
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
