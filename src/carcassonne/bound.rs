//! A score that no board of a set can beat: the ideal of every tile, less what is provably lost.
//!
//! A tile that is left out loses all its points, which is more than any deduction here asks of it.

use super::score::{Temple, ideal};
use super::{Board, Piece, Score, Terrain, Tile, TileSet};

pub fn bound(set: &TileSet) -> usize {
    Bound::of(set).total()
}

/// How a bound is made up.
pub struct Bound {
    /// The score if every feature were complete and every temple full.
    pub ideal: usize,
    pub losses: Vec<Loss>,
}

#[derive(Clone, Copy)]
pub struct Loss {
    pub points: usize,
    pub reason: &'static str,
}

impl Loss {
    fn new(points: usize, reason: &'static str) -> Loss {
        Loss { points, reason }
    }
}

impl Bound {
    pub fn of(set: &TileSet) -> Bound {
        Bound::keeping(set, &Board::default(), &Score::default())
    }

    /// For the boards that keep the tiles of a legal one. What is closed there stays as it is.
    pub(super) fn keeping(set: &TileSet, placed: &Board, score: &Score) -> Bound {
        let mut pieces: Vec<(Piece, usize)> = (set.spare(placed).kinds())
            .flat_map(|(tile, count)| tile.pieces().map(move |piece| (piece, count)))
            .collect();
        let mut spoilt = Loss::new(0, "a closed road is not complete");
        for feature in &score.features {
            if !feature.open.is_empty() {
                pieces.extend(feature.pieces.iter().map(|&(_, piece)| (piece, 1)));
            } else if !feature.is_complete() {
                spoilt.points += feature.pieces.len();
            }
        }
        let mut losses = vec![city_loss(&pieces), road_loss(&pieces), temple_loss(set)];
        // An open side on the outline may be the very one that the other deductions charge for.
        let of_outline = outline_loss(set, &pieces);
        if of_outline.points > points(&losses) {
            losses = vec![of_outline];
        }
        losses.push(spoilt);
        losses.retain(|loss| loss.points > 0);
        Bound {
            ideal: ideal_of(set),
            losses,
        }
    }

    pub fn total(&self) -> usize {
        self.ideal - points(&self.losses)
    }
}

fn points(losses: &[Loss]) -> usize {
    losses.iter().map(|loss| loss.points).sum()
}

fn ideal_of(set: &TileSet) -> usize {
    set.kinds().map(|(tile, count)| ideal(tile) * count).sum()
}

fn sum(pieces: &[(Piece, usize)], terrain: Terrain, value: impl Fn(Piece) -> usize) -> usize {
    pieces
        .iter()
        .filter(|(piece, _)| piece.terrain == terrain)
        .map(|&(piece, count)| value(piece) * count)
        .sum()
}

/// Closed sides come in pairs, so an odd number leaves one open, and its piece incomplete.
fn odd_side(pieces: &[(Piece, usize)], terrain: Terrain) -> usize {
    sum(pieces, terrain, Piece::side_count) % 2
}

fn city_loss(pieces: &[(Piece, usize)]) -> Loss {
    // The leftmost piece in a complete city's top row reaches neither north nor west, and so on for each of
    // four corners. A piece with one side can be two of them, a bend one, and no other piece any.
    let corners = sum(pieces, Terrain::City, |piece| match piece.side_count() {
        1 => 2,
        2 if !piece.is_straight() => 1,
        _ => 0,
    });
    if corners < 4 {
        let all = sum(pieces, Terrain::City, |_| 1);
        return Loss::new(all, "these city pieces cannot close any city");
    }
    let odd = odd_side(pieces, Terrain::City);
    Loss::new(odd, "the number of city sides is odd, so one stays open")
}

fn road_loss(pieces: &[(Piece, usize)]) -> Loss {
    // A complete road has two ends. With fewer in the set, no road is complete.
    if sum(pieces, Terrain::Road, |piece| piece.is_end.into()) < 2 {
        let all = sum(pieces, Terrain::Road, |_| 1);
        return Loss::new(all, "a complete road needs two ends, and the set has fewer");
    }
    // A dead end may also be the odd side, so the two do not add up.
    let dead_ends = sum(pieces, Terrain::Road, |piece| piece.is_dead_end().into());
    if dead_ends > 0 {
        return Loss::new(dead_ends, "a road with a dead end is never complete");
    }
    let odd = odd_side(pieces, Terrain::Road);
    Loss::new(odd, "the number of road sides is odd, so one stays open")
}

/// Adding a tile never costs a temple anything, so these arguments may suppose that every tile is laid.
fn temple_loss(set: &TileSet) -> Loss {
    let tiles = set.len();
    let temples: usize = set
        .kinds()
        .filter(|(tile, _)| tile.has_temple())
        .map(|(_, count)| count)
        .sum();
    // A temple has no more neighbours than there are other tiles.
    let of_few_tiles = temples * (Temple::FULL + 1).saturating_sub(tiles);
    // Full temples need a border of tiles, which is 4 longer than their own outline. Each other temple lacks one.
    let full = (1..=temples)
        .take_while(|&full| full + shortest_outline(full) + 4 <= tiles)
        .count();
    // Among n cells at most 4n - ⌈√(28n - 12)⌉ pairs are neighbours (Brass, 1996), so twice that root are
    // missing in all. A tile without a temple takes at most 8 of them for free.
    let missing = 2 * ceiling_root((28 * tiles).saturating_sub(12));
    let lost = of_few_tiles
        .max(temples - full)
        .max(missing.saturating_sub(Temple::FULL * (tiles - temples)));
    Loss::new(lost, "there are too few tiles to surround every temple")
}

/// A board has an outline of sides that face empty cells. Only a plain side of a tile without a temple lies
/// there for free. Any other costs a point: its piece is incomplete, or its temple lacks a neighbour.
fn outline_loss(set: &TileSet, pieces: &[(Piece, usize)]) -> Loss {
    let plains = |tile: Tile| 4 - tile.pieces().map(Piece::side_count).sum::<usize>();
    let free: usize = set
        .kinds()
        .filter(|(tile, _)| !tile.has_temple())
        .map(|(tile, n)| plains(tile) * n)
        .sum();
    // One lost point pays for all the sides of one piece, so the widest pieces are the cheapest way to pay.
    let mut widths: Vec<(usize, usize)> = pieces
        .iter()
        .map(|&(piece, count)| (piece.side_count(), count))
        .collect();
    widths.sort_by(|a, b| b.cmp(a));
    let pay = |mut sides: usize| {
        let mut points = 0;
        for &(width, count) in &widths {
            let used = sides.div_ceil(width).min(count);
            points += used;
            sides = sides.saturating_sub(used * width);
        }
        points + sides
    };
    // Leaving a tile out costs at least 2 and shortens the outline by at most 2, which saves at most 2, until
    // the last one. (A tile that is worth nothing takes four free sides with it.) So a full board loses least.
    let lost = pay(shortest_outline(set.len()).saturating_sub(free)).min(ideal_of(set));
    Loss::new(
        lost,
        "there are too few plain sides for the edge of the board",
    )
}

/// Cells in r rows and c columns have 2(r + c) outer sides or more, and r × c must hold them all.
fn shortest_outline(cells: usize) -> usize {
    2 * ceiling_root(4 * cells)
}

fn ceiling_root(n: usize) -> usize {
    n.checked_sub(1).map_or(0, |below| below.isqrt() + 1)
}
