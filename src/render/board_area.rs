//! A board's cells on a page: the tiles, the marks where it breaks a rule, and each feature's points.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::board_key::Symbol;
use super::grid::Placing;
use super::scene::{Colour, Item, Segment, Shape, Type, Xy};
use super::tile;
use crate::carcassonne::{Board, Frame, Piece, Score, Side, Spot, TileSet};

/// In a larger frame, empty cells get no element.
const MOST_EMPTY_CELLS: usize = 10_000;

/// Where a board's cells lie on the page.
#[derive(Clone, Copy)]
pub struct BoardArea {
    pub frame: Frame,
    pub placing: Placing,
}

impl BoardArea {
    fn corner(self, spot: Spot) -> Xy {
        let Placing {
            corner: (left, top),
            cell,
        } = self.placing;
        let start = self.frame.start;
        (
            left + (spot.column - start.column) as f32 * cell,
            top + (spot.row - start.row) as f32 * cell,
        )
    }

    /// A shape of the unit square, on a cell.
    fn place(self, shape: Shape, spot: Spot) -> Shape {
        shape.placed(self.corner(spot), self.placing.cell)
    }

    pub fn lines(self) -> Shape {
        let Frame { start, end } = self.frame;
        let line = |from, to| {
            [
                Segment::Move(self.corner(from)),
                Segment::Line(self.corner(to)),
            ]
        };
        let across = (start.row..=end.row)
            .flat_map(|row| line(Spot::new(row, start.column), Spot::new(row, end.column)));
        let down = (start.column..=end.column)
            .flat_map(|column| line(Spot::new(start.row, column), Spot::new(end.row, column)));
        Shape::new(across.chain(down)).stroked(Colour::GREY, (self.placing.cell / 100.0).max(0.1))
    }

    /// The empty ones too, so that a preview's user can click them.
    pub fn cells(self, board: &Board, score: &Score) -> Vec<Item> {
        if self.frame.area() > MOST_EMPTY_CELLS {
            return self.tiles(board, score);
        }
        self.cells_at(self.frame.spots().collect(), board, score)
    }

    pub fn tiles(self, board: &Board, score: &Score) -> Vec<Item> {
        self.cells_at(board.spots(), board, score)
    }

    /// A label on each city and road, and beside each temple.
    pub fn points(self, board: &Board, score: &Score) -> Vec<Item> {
        let mut items = Vec::new();
        for feature in &score.features {
            // A stub of road would vanish under its label.
            let roomiest = (feature.pieces.iter()).min_by_key(|it| Reverse(it.1.side_count()));
            if let Some(&(spot, piece)) = roomiest
                && let Some(tile) = board.tile(spot)
            {
                items.extend(self.label(spot, tile::label_place(tile, piece), feature.points()));
            }
        }
        for temple in &score.temples {
            items.extend(self.label(temple.spot, (0.78, 0.22), temple.points()));
        }
        items
    }

    /// Around a point of a cell's unit square.
    fn label(self, spot: Spot, (x, y): Xy, points: usize) -> [Item; 2] {
        let (text, black) = (points.to_string(), Colour::Rgb(0));
        let half = 0.05 * text.len() as f32 - 0.045;
        let ground = Shape::capsule((x - half, y), (x + half, y), 0.125);
        let ((left, top), cell) = (self.corner(spot), self.placing.cell);
        let style = Type::new(0.18 * cell).bold().coloured(black);
        [
            self.place(ground.filled(Colour::WHITE).stroked(black, 0.012), spot)
                .into(),
            style.centred_on((left + x * cell, top + y * cell), &text),
        ]
    }

    fn cells_at(self, spots: Vec<Spot>, board: &Board, score: &Score) -> Vec<Item> {
        let complete: FxHashSet<&(Spot, Piece)> = score.complete_pieces().collect();
        let cell = |spot: Spot| {
            let items = match board.tile(spot) {
                Some(tile) => {
                    let shapes = tile::shapes(tile, |piece| complete.contains(&(spot, piece)));
                    shapes
                        .into_iter()
                        .map(|shape| self.place(shape, spot).into())
                        .collect()
                }
                None if board.is_taken(spot) => self.unreadable(spot),
                None => Vec::new(),
            };
            Item::Cell {
                row: i64::from(spot.row) + 1,
                column: i64::from(spot.column) + 1,
                corner: self.corner(spot),
                side: self.placing.cell,
                items,
            }
        };
        spots.into_iter().map(cell).collect()
    }

    fn unreadable(self, spot: Spot) -> Vec<Item> {
        let ((left, top), half) = (self.corner(spot), self.placing.cell / 2.0);
        vec![
            self.place(Shape::square((0.0, 0.0), 1.0).filled(Colour::GREY), spot)
                .into(),
            Type::new(half)
                .coloured(Colour::WHITE)
                .centred_on((left + half, top + half), "?"),
        ]
    }
}

/// Where a board breaks the rules.
pub struct Marks {
    mismatches: Vec<(Spot, Side)>,
    strays: Vec<Spot>,
    /// Every copy of a tile that is used too often.
    overused: Vec<Spot>,
}

impl Marks {
    /// Without a set, no tile is marked as used too often.
    pub fn of(board: &Board, set: Option<&TileSet>) -> Marks {
        let mut marks = Marks {
            mismatches: Vec::new(),
            strays: board.groups().into_iter().skip(1).flatten().collect(),
            overused: Vec::new(),
        };
        let lacking = set.map_or_else(TileSet::default, |set| TileSet::on(board).minus(set));
        for (spot, tile) in board.tiles() {
            marks
                .mismatches
                .extend(board.mismatches(spot, tile).map(|side| (spot, side)));
            if lacking.count(tile) > 0 {
                marks.overused.push(spot);
            }
        }
        marks
    }

    pub fn shapes(&self, area: BoardArea) -> impl Iterator<Item = Shape> {
        let sides = self
            .mismatches
            .iter()
            .map(|&(spot, side)| (spot, tile::mismatch(side)));
        let strays = self.strays.iter().map(|&spot| (spot, tile::stray()));
        let overused = self.overused.iter().map(|&spot| (spot, tile::overused()));
        sides
            .chain(strays)
            .chain(overused)
            .map(move |(spot, shape)| area.place(shape, spot))
    }

    /// Only for those that the board has.
    pub fn legend(&self) -> Vec<Symbol> {
        let all = [
            (
                self.mismatches.len(),
                "sides differ",
                tile::mismatch(Side::East),
            ),
            (self.strays.len(), "not connected", tile::stray()),
            (self.overused.len(), "used too often", tile::overused()),
        ];
        let present = all.into_iter().filter(|&(count, ..)| count > 0);
        present
            .map(|(_, label, mark)| Symbol {
                label,
                shapes: vec![tile::grass(), mark],
            })
            .collect()
    }
}
