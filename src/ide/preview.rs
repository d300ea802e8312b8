//! What an editor shows beside and below the text: a picture, and the total.

use thiserror::Error;

use crate::carcassonne::bound;
use crate::render;
use crate::text::{Span, counted};
use crate::wordsearch::Point;
use crate::workspace::{Game, View};

/// A picture of more cells could not be redrawn as one types.
const MOST_CELLS: usize = 100 * 100;
/// Nor could a worksheet that lists more words.
const MOST_WORDS: usize = 2000;

pub struct Preview {
    pub svg: String,
    /// Each cell's row and column, from 1, and its span in the grid's or the board's file.
    pub cells: Vec<(usize, usize, Span)>,
}

/// What to show instead.
#[derive(Debug, Error)]
pub enum NoPreview {
    #[error("There is no grid for these words yet.")]
    NoGrid,
    #[error("There is no board for these tiles yet.")]
    NoBoard,
    #[error("There is nothing to draw yet.")]
    Empty,
    #[error("This is too large to preview.")]
    TooLarge,
}

pub fn preview(view: &View, as_worksheet: bool) -> Result<Preview, NoPreview> {
    let grid_file = view.grid_file().ok_or(if view.word_search().is_some() {
        NoPreview::NoGrid
    } else {
        NoPreview::NoBoard
    })?;
    let area = match view.game() {
        Game::WordSearch(analysis) => analysis.grid.cells().len(),
        Game::Carcassonne(analysis) => analysis.file.frame().area(),
    };
    if area == 0 {
        return Err(NoPreview::Empty);
    }
    let words = view
        .word_search()
        .map_or(0, |analysis| analysis.words().len());
    if area > MOST_CELLS || (as_worksheet && words > MOST_WORDS) {
        return Err(NoPreview::TooLarge);
    }
    Ok(match view.game() {
        Game::WordSearch(analysis) => {
            let cell = |point: Point| {
                (
                    point.row + 1,
                    point.column + 1,
                    analysis.puzzle.span(&grid_file.text, point),
                )
            };
            let svg = if as_worksheet {
                render::preview_worksheet(analysis)
            } else {
                render::preview_grid(analysis)
            };
            Preview {
                svg,
                cells: analysis.grid.points().map(cell).collect(),
            }
        }
        Game::Carcassonne(analysis) => {
            let (file, frame) = (&analysis.file, analysis.file.frame());
            let cells = frame.spots().filter_map(|spot| {
                Some((
                    spot.row as usize + 1,
                    spot.column as usize + 1,
                    file.span(spot)?,
                ))
            });
            Preview {
                svg: render::preview_board(&file.board, frame, &analysis.score),
                cells: cells.collect(),
            }
        }
    })
}

/// The total, in a few words.
pub fn status(view: &View) -> String {
    match view.game() {
        Game::WordSearch(analysis) if analysis.grid.is_empty() => {
            counted(analysis.words().len(), "word")
        }
        Game::WordSearch(analysis) => format!(
            "{}, {} of {}",
            counted(analysis.solution.total, "point"),
            analysis.solution.runs().count(),
            counted(analysis.words().len(), "word")
        ),
        Game::Carcassonne(analysis) => {
            counted(analysis.score.total(), "point")
                + &analysis
                    .set()
                    .map(|set| format!(", bound {}", bound(set)))
                    .unwrap_or_default()
        }
    }
}
