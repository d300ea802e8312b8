//! A board as a picture: a caption, the tiles on a numbered grid, and the key below.

use super::board_area::{BoardArea, Marks};
use super::board_key::{Key, legend};
use super::fonts::Fonts;
use super::grid::Placing;
use super::scene::{Colour, Item, MARGIN, Page, PageSize, Type};
use super::tile;
use crate::carcassonne::{BoardAnalysis, Frame, Terrain, Tile, TileSet};
use crate::text::Size;

const TILE: f32 = 54.0;
const HEADER: f32 = 40.0;
const SCREEN_MARGIN: f32 = 20.0;
/// Room for the longest caption.
const LEAST_WIDTH: f32 = 360.0;
const MOST_TITLE_LINES: usize = 4;

/// An illegal board has no score.
pub fn caption(analysis: &BoardAnalysis) -> String {
    if let Some(reason) = analysis.faults().reason() {
        return format!("Illegal board: {reason}");
    }
    let score = analysis.score();
    let (cities, roads) = (score.points(Terrain::City), score.points(Terrain::Road));
    let (temples, total) = (score.temple_points(), score.total());
    format!("Score {total}: cities {cities}, roads {roads}, temples {temples}")
}

pub fn spare_tiles(analysis: &BoardAnalysis) -> TileSet {
    analysis.set_file.set.spare(&analysis.file.board)
}

pub fn tile_page(tile: Tile) -> Page {
    let shapes = tile::shapes(tile, |_| false).into_iter();
    Page {
        size: PageSize {
            width: TILE,
            height: TILE,
        },
        items: shapes
            .map(|it| it.placed((0.0, 0.0), TILE).into())
            .collect(),
        is_paper: false,
    }
}

/// What a picture may show besides the board.
#[derive(Clone, Default)]
pub struct Extras {
    pub title: String,
    pub has_points: bool,
}

impl Extras {
    pub(super) fn shows_points(&self, analysis: &BoardAnalysis) -> bool {
        self.has_points && analysis.faults().is_legal()
    }

    /// A title that would crowd the board is cut short.
    fn title_lines(&self, fonts: &Fonts, style: Type, width: f32) -> Vec<String> {
        let mut lines = fonts.wrap(&self.title, style, width - style.size);
        if lines.len() > MOST_TITLE_LINES {
            lines.truncate(MOST_TITLE_LINES);
            lines[MOST_TITLE_LINES - 1].push('…');
        }
        lines
    }
}

/// On paper the board shrinks to fit; without, the page is as large as the board.
pub fn page(
    analysis: &BoardAnalysis,
    frame: Frame,
    paper: Option<PageSize>,
    extras: &Extras,
    fonts: &Fonts,
) -> Page {
    let (board, score) = (&analysis.file.board, analysis.score());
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
    let overused_set = (analysis.faults().overused > 0).then_some(&analysis.set_file.set);
    let marks = Marks::of(board, overused_set);
    let key = Key {
        symbols: legend().into_iter().chain(marks.legend()).collect(),
        spare: spare_tiles(analysis),
        spelling: analysis.file.spelling,
        width,
    };
    let title = Type::new(18.0).bold();
    let (mut items, mut top) = (Vec::new(), margin);
    for line in extras.title_lines(fonts, title, width) {
        items.push(title.at((margin, top + title.size), &line));
        top += title.line_height();
    }
    let around = top + margin + HEADER + key.height();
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
            corner: (margin, top + HEADER),
            cell: side,
        },
    };
    let colour = if analysis.faults().is_legal() {
        Colour::Ink
    } else {
        tile::ILLEGAL
    };
    let style = Type::new(13.0).bold().coloured(colour);
    items.push(style.at((margin, top + 12.0), &caption(analysis)));
    items.extend(
        area.placing
            .numbers(Size::new(frame.rows(), frame.columns()), frame.start),
    );
    items.push(area.lines().into());
    items.extend(area.cells(board, score));
    items.extend(marks.shapes(area).map(Item::from));
    if extras.shows_points(analysis) {
        items.extend(area.points(board, score));
    }
    items.extend(key.items((margin, top + HEADER + rows * side)));
    Page {
        size,
        items,
        is_paper: false,
    }
}
