//! One tile as the game shows it, in a square from (0, 0) to (1, 1).

use super::scene::{Colour, Segment, Shape, Xy};
use crate::carcassonne::{Piece, Side, Terrain, Tile};

const GRASS: Colour = Colour::Rgb(0x8fbf5f);
/// It shows as text on light and dark themes alike.
pub const ILLEGAL: Colour = Colour::Rgb(0xe5303a);
const OPEN_CITY: Colour = Colour::Rgb(0xe9dcc0);
const COMPLETE_CITY: Colour = Colour::Rgb(0xe3a23c);
const OPEN_ROAD: Colour = Colour::WHITE;
const COMPLETE_ROAD: Colour = Colour::Rgb(0xffd23f);
const WALL: Colour = Colour::Rgb(0x6b4a2b);
const ROOF: Colour = Colour::Rgb(0xb8402e);
const SHIELD: Colour = Colour::Rgb(0x2456b3);
const SEAM: Colour = Colour::Rgb(0x628f3c);
const CITY_SEAM: Colour = Colour::Rgb(0xa87d3f);
const CENTRE: Xy = (0.5, 0.5);
const TEMPLE_SIZE: f32 = 0.5;
const VILLAGE_SIZE: f32 = 0.27;

pub fn shapes(tile: Tile, is_complete: impl Fn(Piece) -> bool) -> Vec<Shape> {
    let of = |terrain: Terrain| tile.pieces().filter(move |piece| piece.terrain == terrain);
    let mut shapes = vec![grass()];
    shapes.extend(of(Terrain::Road).map(|piece| road(tile, piece).stroked(WALL, 0.125)));
    for piece in of(Terrain::Road) {
        let colour = if is_complete(piece) {
            COMPLETE_ROAD
        } else {
            OPEN_ROAD
        };
        shapes.push(road(tile, piece).stroked(colour, 0.085));
    }
    for piece in of(Terrain::City) {
        let City { ground, wall } = city(piece);
        let colour = if is_complete(piece) {
            COMPLETE_CITY
        } else {
            OPEN_CITY
        };
        shapes.push(ground.filled(colour).stroked(CITY_SEAM, 0.012));
        if !wall.path.is_empty() {
            shapes.push(wall.clone().stroked(WALL, 0.035));
            shapes.push(wall.stroked(WALL, 0.075).dashed());
        }
        if tile.has_shield() {
            shapes.push(shield(turned((0.5, 0.13), piece.first_side() as usize)));
        }
    }
    let built = |part: Shape, size: f32| part.stroked(WALL, 0.055).placed(CENTRE, size);
    if tile.has_temple() {
        let parts = house().into_iter().chain(door_and_cross());
        shapes.extend(parts.map(|part| built(part, TEMPLE_SIZE)));
    } else if of(Terrain::Road).count() > 2 {
        shapes.extend(house().map(|part| built(part, VILLAGE_SIZE)));
    }
    shapes
}

/// Where a label hides the least of a piece. A shield lies at the first side.
pub fn label_place(tile: Tile, piece: Piece) -> Xy {
    let side = piece.sides().last().unwrap_or(piece.first_side());
    let is_under_shield =
        tile.has_shield() && piece.terrain == Terrain::City && piece.side_count() == 1;
    turned(
        (if is_under_shield { 0.26 } else { 0.5 }, 0.14),
        side as usize,
    )
}

pub fn grass() -> Shape {
    Shape::square((0.0, 0.0), 1.0)
        .filled(GRASS)
        .stroked(SEAM, 0.012)
}

/// Marks a side that differs from its neighbour's.
pub fn mismatch(side: Side) -> Shape {
    Shape::line(start_of(side), end_of(side)).stroked(ILLEGAL, 0.1)
}

/// Marks a tile that is apart from the board.
pub fn stray() -> Shape {
    Shape::square((0.03, 0.03), 0.94)
        .stroked(ILLEGAL, 0.06)
        .dashed()
}

/// Marks a tile that the set has too few of, with a cross in its corner.
pub fn overused() -> Shape {
    let strokes = [
        Shape::line((0.66, 0.1), (0.9, 0.34)),
        Shape::line((0.9, 0.1), (0.66, 0.34)),
    ];
    Shape::new(strokes.into_iter().flat_map(|stroke| stroke.path)).stroked(ILLEGAL, 0.08)
}

/// Sides run clockwise.
fn start_of(side: Side) -> Xy {
    turned((0.0, 0.0), side as usize)
}

fn end_of(side: Side) -> Xy {
    turned((1.0, 0.0), side as usize)
}

/// A point of the north side's frame, after so many quarter turns clockwise.
fn turned(point: Xy, quarters: usize) -> Xy {
    (0..quarters % 4).fold(point, |(x, y), _| (1.0 - y, x))
}

fn road(tile: Tile, piece: Piece) -> Shape {
    let at = |side: Side, depth: f32| turned((0.5, depth), side as usize);
    let from = piece.first_side();
    let roads = tile.pieces().filter(|other| other.terrain == Terrain::Road);
    let is_alone = roads.count() == 1 && !tile.has_temple();
    let gate = Side::ALL
        .into_iter()
        .filter(|&side| is_alone && tile.side(side) == Terrain::City)
        .max_by_key(|&side| side == from.opposite());
    let rest = match (piece.sides().nth(1), gate) {
        (Some(to), _) => Segment::Curve(at(from, 0.29), at(to, 0.29), at(to, 0.0)),
        (None, Some(city)) => Segment::Curve(at(from, 0.4), at(city, 0.4), at(city, 0.12)),
        (None, None) => Segment::Line(CENTRE),
    };
    Shape::new([Segment::Move(at(from, 0.0)), rest])
}

struct City {
    ground: Shape,
    /// One curve across each stretch of sides that the city does not reach.
    wall: Shape,
}

fn city(piece: Piece) -> City {
    let reaches = |side: usize| piece.sides().any(|own| own as usize == side % 4);
    let mut ground = vec![Segment::Move(start_of(piece.first_side()))];
    let mut wall = Vec::new();
    for side in piece.sides() {
        let (corner, next) = (end_of(side), side as usize + 1);
        ground.push(Segment::Line(corner));
        let [a, b, to] = match (next..).take_while(|&other| !reaches(other)).count() {
            0 => continue,
            1 => [(0.3, 0.36), (0.7, 0.36), (1.0, 0.0)],
            2 => [(0.32, 0.46), (0.54, 0.68), (1.0, 1.0)],
            _ => [(0.37, 0.38), (0.37, 0.62), (0.0, 1.0)],
        }
        .map(|point| turned(point, next));
        ground.push(Segment::Curve(a, b, to));
        wall.extend([Segment::Move(corner), Segment::Curve(a, b, to)]);
    }
    ground.push(Segment::Close);
    City {
        ground: Shape::new(ground),
        wall: Shape::new(wall),
    }
}

fn shield((x, y): Xy) -> Shape {
    let outline = [
        (-0.075, -0.085),
        (0.075, -0.085),
        (0.075, 0.025),
        (0.0, 0.1),
        (-0.075, 0.025),
    ];
    Shape::polygon(&outline)
        .filled(SHIELD)
        .stroked(Colour::WHITE, 0.018)
        .placed((x, y), 1.0)
}

/// The village where roads meet, or the body of a temple.
fn house() -> [Shape; 2] {
    let walls = Shape::polygon(&[(-0.36, -0.05), (0.36, -0.05), (0.36, 0.4), (-0.36, 0.4)])
        .filled(Colour::Rgb(0xf7f1e1));
    let roof = Shape::polygon(&[(-0.46, -0.05), (0.0, -0.42), (0.46, -0.05)]).filled(ROOF);
    [walls, roof]
}

fn door_and_cross() -> [Shape; 3] {
    let door = Shape::polygon(&[
        (-0.09, 0.4),
        (-0.09, 0.17),
        (0.0, 0.09),
        (0.09, 0.17),
        (0.09, 0.4),
    ])
    .filled(WALL);
    let upright = Shape::line((0.0, -0.42), (0.0, -0.72));
    let bar = Shape::line((-0.1, -0.61), (0.1, -0.61));
    [door, upright, bar]
}
