//! A board as a picture: a caption, the tiles on a numbered grid, and the key below.

use super::board_area::{BoardArea, Marks};
use super::board_key::{Key, legend};
use super::grid::Placing;
use super::scene::{Colour, Item, MARGIN, Page, PageSize, Type};
use super::tile;
use crate::carcassonne::{BoardAnalysis, Frame, Terrain, TileSet};
use crate::text::Size;

const TILE: f32 = 54.0;
const HEADER: f32 = 40.0;
const SCREEN_MARGIN: f32 = 20.0;
/// Room for the longest caption.
const LEAST_WIDTH: f32 = 360.0;

/// An illegal board has no score.
pub fn caption(analysis: &BoardAnalysis) -> String {
    if let Some(reason) = analysis.faults().reason() {
        return format!("Illegal board: {reason}");
    }
    let score = &analysis.score;
    let (cities, roads) = (score.points(Terrain::City), score.points(Terrain::Road));
    let (temples, total) = (score.temple_points(), score.total());
    format!("Score {total}: cities {cities}, roads {roads}, temples {temples}")
}

pub fn spare_tiles(analysis: &BoardAnalysis) -> TileSet {
    analysis.set_file.set.spare(&analysis.file.board)
}

/// On paper the board shrinks to fit; without, the page is as large as the board.
pub fn page(analysis: &BoardAnalysis, frame: Frame, paper: Option<PageSize>) -> Page {
    let (rows, columns) = (frame.rows().max(1) as f32, frame.columns().max(1) as f32);
    let margin = if paper.is_some() {
        MARGIN
    } else {
        SCREEN_MARGIN
    };
    let sheet = paper.map(|upright| {
        // A wide board turns the paper on its side.
        if columns > rows && upright.width < upright.height {
            PageSize {
                width: upright.height,
                height: upright.width,
            }
        } else {
            upright
        }
    });
    let width = sheet.map_or((columns * TILE).max(LEAST_WIDTH), |sheet| {
        sheet.width - 2.0 * margin
    });
    let marks = Marks::of(analysis);
    let key = Key {
        symbols: legend().into_iter().chain(marks.legend()).collect(),
        spare: spare_tiles(analysis),
        spelling: analysis.file.spelling,
        width,
    };
    let around = 2.0 * margin + HEADER + key.height();
    let size = sheet.unwrap_or(PageSize {
        width: width + 2.0 * margin,
        height: rows * TILE + around,
    });
    let side = (width / columns)
        .min((size.height - around) / rows)
        .min(TILE);
    let area = BoardArea {
        frame,
        placing: Placing {
            corner: (margin, margin + HEADER),
            cell: side,
        },
    };
    let colour = if analysis.faults().is_legal() {
        Colour::Ink
    } else {
        tile::ILLEGAL
    };
    let mut items = vec![
        Type::new(13.0)
            .bold()
            .coloured(colour)
            .at((margin, margin + 12.0), &caption(analysis)),
    ];
    items.extend(
        area.placing
            .numbers(Size::new(frame.rows(), frame.columns()), frame.start),
    );
    items.push(area.lines().into());
    items.extend(area.cells(analysis));
    items.extend(marks.shapes(area).map(Item::from));
    items.extend(key.items((margin, margin + HEADER + rows * side)));
    Page {
        size,
        items,
        is_paper: false,
    }
}
