//! What an editor shows beside and below the text: a picture, and the total.

use std::time::Duration;

use thiserror::Error;

use super::board_summary;
use crate::base::{Budget, Cancel};
use crate::carcassonne::Spot;
use crate::ops::Refusal;
use crate::ops::edition::{self, Edition, Wishes};
use crate::render;
use crate::text::{Span, counted};
use crate::wordsearch::{Point, WordSearchAnalysis};
use crate::workspace::{Game, View};

/// A picture of more cells could not be redrawn as one types.
const MOST_CELLS: usize = 100 * 100;
/// Nor could a worksheet that lists more words.
const MOST_WORDS: usize = 2000;
/// For the grid of a list that has none. The seed stays, so that the sheet does not change while a hint is typed.
const SAMPLE_SEED: u64 = 1;
const SAMPLE_TIME: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PreviewKind {
    /// The solved grid, or the board.
    Picture,
    /// With its key. A board has none, and shows its picture.
    Worksheet,
    /// The grid as it is printed, with nothing around it. A board shows its picture.
    Grid,
    /// A board with room for every next tile. A word search shows its picture.
    Playable,
    /// The key or the board, in characters.
    Text,
}

pub struct Preview {
    /// SVG, or the lines of a text.
    pub drawing: String,
    pub cells: Vec<PreviewCell>,
    /// That of the grid, if it is in no file.
    pub seed: Option<u64>,
    /// The empty cells of a playable board where the next tile could go.
    pub open: Vec<Spot>,
}

/// Rows and columns count from 1.
pub struct PreviewCell {
    pub row: usize,
    pub column: usize,
    /// In the grid's or the board's file.
    pub span: Span,
}

/// What to show instead.
#[derive(Debug, Error)]
pub enum NoPreview {
    #[error("There is no grid for these words yet.")]
    NoGrid,
    #[error("There is no board for these tiles yet.")]
    NoBoard,
    #[error("These tiles are used by {0}. Open a board to see it.")]
    Borrowed(String),
    #[error("There is nothing to draw yet.")]
    Empty,
    #[error("This is too large to preview.")]
    TooLarge,
    #[error("There is no worksheet yet: {0}.")]
    NoSample(Refusal),
}

pub fn preview(view: &View, kind: PreviewKind) -> Result<Preview, NoPreview> {
    if let Some(analysis) = view.word_search()
        && kind == PreviewKind::Worksheet
        && analysis.grid.is_empty()
        && view.holds_list()
        && !analysis.words().is_empty()
    {
        return sample(view, analysis);
    }
    let grid_file = view.grid_file().ok_or(if view.word_search().is_some() {
        NoPreview::NoGrid
    } else {
        board_summary::borrowers(view).map_or(NoPreview::NoBoard, NoPreview::Borrowed)
    })?;
    let area = match view.game() {
        Game::WordSearch(analysis) => analysis.grid.cells().len(),
        Game::Carcassonne(analysis) => analysis.file.frame().area(),
    };
    let is_playable = kind == PreviewKind::Playable && view.carcassonne().is_some();
    if area == 0 && !is_playable {
        return Err(NoPreview::Empty);
    }
    let words = view
        .word_search()
        .map_or(0, |analysis| analysis.words().len());
    if area > MOST_CELLS || (kind != PreviewKind::Picture && words > MOST_WORDS) {
        return Err(NoPreview::TooLarge);
    }
    Ok(match view.game() {
        Game::WordSearch(analysis) => {
            let cell = |point: Point| PreviewCell {
                row: point.row + 1,
                column: point.column + 1,
                span: analysis.puzzle.span(&grid_file.text, point),
            };
            let drawing = match kind {
                PreviewKind::Picture | PreviewKind::Playable => render::preview_grid(analysis),
                PreviewKind::Grid => render::preview_grid_alone(&edition::as_written(analysis)),
                PreviewKind::Worksheet => render::preview_worksheet(&edition::as_written(analysis)),
                PreviewKind::Text => render::preview_key(analysis),
            };
            Preview {
                drawing,
                cells: analysis.grid.points().map(cell).collect(),
                seed: None,
                open: Vec::new(),
            }
        }
        Game::Carcassonne(analysis) => {
            let (file, frame) = (&analysis.file, analysis.file.frame());
            let cells = frame.spots().filter_map(|spot| {
                Some(PreviewCell {
                    row: spot.row as usize + 1,
                    column: spot.column as usize + 1,
                    span: file.span(spot)?,
                })
            });
            let has_spare = analysis
                .set()
                .is_none_or(|set| !set.spare(&file.board).is_empty());
            let open = if is_playable && has_spare {
                file.board.frontier()
            } else {
                Vec::new()
            };
            let drawing = if kind == PreviewKind::Text {
                render::board_text(&file.board, frame, render::Colouring::Plain)
            } else {
                render::preview_board(analysis, &open)
            };
            Preview {
                drawing,
                cells: cells.collect(),
                seed: None,
                open,
            }
        }
    })
}

/// The worksheet of a list that has no grid.
fn sample(view: &View, analysis: &WordSearchAnalysis) -> Result<Preview, NoPreview> {
    if analysis.words().len() > MOST_WORDS {
        return Err(NoPreview::TooLarge);
    }
    let wishes = Wishes {
        seed: Some(SAMPLE_SEED),
        ..Wishes::default()
    };
    let budget = Budget::new(view.host(), SAMPLE_TIME, Cancel::default());
    let edition = Edition::first(view, wishes, &budget).map_err(NoPreview::NoSample)?;
    let sample = &edition.sheets[0].analysis;
    if sample.grid.cells().len() > MOST_CELLS {
        return Err(NoPreview::TooLarge);
    }
    Ok(Preview {
        drawing: render::preview_worksheet(sample),
        cells: Vec::new(),
        seed: edition.seed,
        open: Vec::new(),
    })
}

/// The total, in a few words.
pub fn status(view: &View) -> String {
    match view.game() {
        Game::WordSearch(analysis) if analysis.grid.is_empty() => {
            counted(analysis.words().len(), "word")
        }
        Game::WordSearch(analysis) => {
            let (found, all) = (analysis.solution.runs().count(), analysis.words().len());
            let words = format!("{found} of {}", counted(all, "word"));
            if analysis.list.is_scored() {
                format!("{}, {words}", counted(analysis.solution.total, "point"))
            } else {
                words
            }
        }
        Game::Carcassonne(analysis) => board_summary::status(view, analysis),
    }
}
