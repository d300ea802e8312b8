//! A board as a picture, with its score and a legend.

use rustc_hash::FxHashSet;

use super::flow::MARGIN;
use super::grid::Placing;
use super::scene::{Colour, Item, Page, PageSize, Shape, Type, Xy, paper_size};
use super::tile;
use crate::carcassonne::{Board, Frame, Piece, Score, Spot, Terrain};
use crate::text::Size;
use crate::wordsearch::Paper;

const TILE: f32 = 54.0;
const HEADER: f32 = 40.0;
const FOOTER: f32 = 26.0;
const SCREEN_MARGIN: f32 = 20.0;
/// In a larger frame, empty cells get no element.
const MOST_EMPTY_CELLS: usize = 10_000;

pub fn caption(score: &Score) -> String {
    let (cities, roads) = (score.points(Terrain::City), score.points(Terrain::Road));
    caption_of(cities, roads, score.temple_points())
}

fn caption_of(cities: usize, roads: usize, temples: usize) -> String {
    let total = cities.saturating_add(roads).saturating_add(temples);
    format!("Score {total}: cities {cities}, roads {roads}, temples {temples}")
}

/// On paper the board shrinks to fit; without, the page is as large as the board.
pub fn page(board: &Board, frame: Frame, score: &Score, paper: Option<Paper>) -> Page {
    let (rows, columns) = (frame.rows().max(1) as f32, frame.columns().max(1) as f32);
    let margin = if paper.is_some() {
        MARGIN
    } else {
        SCREEN_MARGIN
    };
    let size = match paper.map(paper_size) {
        // A wide board turns the paper on its side.
        Some(upright) if columns > rows => PageSize {
            width: upright.height,
            height: upright.width,
        },
        Some(upright) => upright,
        None => PageSize {
            width: (columns * TILE).max(340.0) + 2.0 * margin,
            height: rows * TILE + HEADER + FOOTER + 2.0 * margin,
        },
    };
    let side = ((size.width - 2.0 * margin) / columns)
        .min((size.height - 2.0 * margin - HEADER - FOOTER) / rows)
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
    items.extend(placing.numbers(Size::new(frame.rows(), frame.columns()), frame.start));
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
                let (left, top) = corner(spot);
                let centre = (left + side / 2.0, top + side / 2.0);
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
    let mut has_mismatches = false;
    for (spot, tile) in board.tiles() {
        for mismatch in board.mismatches(spot, tile) {
            let line = tile::edge(mismatch).stroked(tile::MISMATCH, 0.1);
            items.push(line.placed(corner(spot), side).into());
            has_mismatches = true;
        }
    }
    let mut entries = vec![OPEN, COMPLETE];
    if has_mismatches {
        entries.push(SIDES_DIFFER);
    }
    items.extend(legend(
        (margin, margin + HEADER + rows * side + 14.0),
        &entries,
    ));
    Page {
        size,
        items,
        is_paper: false,
    }
}

struct LegendEntry {
    label: &'static str,
    colours: &'static [Colour],
}

const OPEN: LegendEntry = LegendEntry {
    label: "open",
    colours: &[tile::OPEN_CITY, tile::OPEN_ROAD],
};
const COMPLETE: LegendEntry = LegendEntry {
    label: "complete",
    colours: &[tile::COMPLETE_CITY, tile::COMPLETE_ROAD],
};
const SIDES_DIFFER: LegendEntry = LegendEntry {
    label: "sides differ",
    colours: &[tile::MISMATCH],
};

fn legend((mut x, y): Xy, entries: &[LegendEntry]) -> Vec<Item> {
    let mut items = Vec::new();
    for &LegendEntry { label, colours } in entries {
        for &colour in colours {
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
