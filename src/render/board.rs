//! A board as a picture, with its score and a legend.

use rustc_hash::FxHashSet;

use super::flow::MARGIN;
use super::grid::Placing;
use super::scene::{Colour, Item, Page, Shape, Type, paper_size};
use super::tile;
use crate::carcassonne::{Board, Frame, Piece, Score, Spot, Terrain};
use crate::text::Size;
use crate::wordsearch::Paper;

const TILE: f32 = 54.0;
const HEADER: f32 = 40.0;
const FOOTER: f32 = 26.0;
/// In a larger frame, empty cells get no element.
const MOST_EMPTY_CELLS: usize = 10_000;

pub fn caption(score: &Score) -> String {
    let (cities, roads) = (score.points(Terrain::City), score.points(Terrain::Road));
    caption_of(cities, roads, score.temple_points())
}

pub fn caption_of(cities: usize, roads: usize, temples: usize) -> String {
    let total = cities.saturating_add(roads).saturating_add(temples);
    format!("Score {total}: cities {cities}, roads {roads}, temples {temples}")
}

/// On paper the board shrinks to fit; without, the page is as large as the board.
pub fn page(board: &Board, frame: Frame, score: &Score, paper: Option<Paper>) -> Page {
    let (rows, columns) = (frame.rows().max(1) as f32, frame.columns().max(1) as f32);
    let (size, margin) = match paper.map(paper_size) {
        Some((short, long)) => (
            if columns > rows {
                (long, short)
            } else {
                (short, long)
            },
            MARGIN,
        ),
        None => (
            (
                (columns * TILE).max(340.0) + 40.0,
                rows * TILE + HEADER + FOOTER + 40.0,
            ),
            20.0,
        ),
    };
    let side = ((size.0 - 2.0 * margin) / columns)
        .min((size.1 - 2.0 * margin - HEADER - FOOTER) / rows)
        .min(TILE);
    let placing = Placing {
        corner: (margin, margin + HEADER),
        cell: side,
    };
    let corner = |spot: Spot| {
        (
            margin + (spot.column - frame.start.column) as f32 * side,
            margin + HEADER + (spot.row - frame.start.row) as f32 * side,
        )
    };
    let mut items = vec![
        Type::new(13.0)
            .bold()
            .at((margin, margin + 12.0), &caption(score)),
    ];
    items.extend(placing.numbers(
        Size::new(frame.rows(), frame.columns()),
        (
            i64::from(frame.start.row) + 1,
            i64::from(frame.start.column) + 1,
        ),
    ));
    let complete: FxHashSet<&(Spot, Piece)> = score.complete_pieces().collect();
    let spots: Vec<Spot> = if frame.area() <= MOST_EMPTY_CELLS {
        frame.spots().collect()
    } else {
        board.tiles().map(|(spot, _)| spot).collect()
    };
    for spot in spots {
        let place = |shape: Shape| Item::from(shape.placed(corner(spot), side));
        let drawn = match board.tile(spot) {
            Some(tile) => tile::shapes(tile, |piece| complete.contains(&(spot, piece)))
                .into_iter()
                .map(place)
                .collect(),
            None if board.is_taken(spot) => {
                let centre = (corner(spot).0 + side / 2.0, corner(spot).1 + side / 2.0);
                vec![
                    place(Shape::square((0.0, 0.0), 1.0).filled(Colour::GREY)),
                    Type::new(side / 2.0)
                        .coloured(Colour::WHITE)
                        .centred_on(centre, "?"),
                ]
            }
            None => Vec::new(),
        };
        items.push(Item::Cell {
            row: i64::from(spot.row) + 1,
            column: i64::from(spot.column) + 1,
            corner: corner(spot),
            side,
            items: drawn,
        });
    }
    let mismatches: Vec<_> = board
        .tiles()
        .flat_map(|(spot, tile)| {
            board
                .mismatches(spot, tile)
                .map(move |side| (spot, tile::edge(side)))
        })
        .collect();
    items.extend(mismatches.iter().map(|&(spot, (from, to))| {
        Shape::line(from, to)
            .stroked(tile::MISMATCH, 0.1)
            .placed(corner(spot), side)
            .into()
    }));
    items.extend(legend(
        (margin, margin + HEADER + rows * side + 14.0),
        !mismatches.is_empty(),
    ));
    Page {
        size,
        items,
        is_paper: false,
    }
}

fn legend((mut x, y): (f32, f32), has_mismatches: bool) -> Vec<Item> {
    let entries = [
        ("open", [tile::CITY[0], tile::ROAD[0]].to_vec()),
        ("complete", [tile::CITY[1], tile::ROAD[1]].to_vec()),
        ("sides differ", vec![tile::MISMATCH]),
    ];
    let mut items = Vec::new();
    for (label, colours) in entries.into_iter().take(2 + usize::from(has_mismatches)) {
        for colour in colours {
            items.push(
                Shape::square((x, y), 10.0)
                    .filled(colour)
                    .stroked(Colour::GREY, 0.6)
                    .into(),
            );
            x += 13.0;
        }
        items.push(Type::new(9.0).at((x + 1.0, y + 8.5), label));
        x += 64.0;
    }
    items
}
