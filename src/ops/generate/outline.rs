//! The size and the holes of a new grid.

use crate::ops::{Refusal, shape};
use crate::text::limits;
use crate::wordsearch::{Cell, Grid, Settings, Shape, ShapeSetting, Start, WordSearchAnalysis};
use crate::workspace::View;

pub enum Outline {
    /// The `size` setting gives its size.
    Sized(Option<Shape>),
    Given(Grid),
}

impl Outline {
    pub fn of_settings(
        view: &View,
        analysis: &WordSearchAnalysis,
        settings: &Settings,
    ) -> Result<Outline, Refusal> {
        if let Some(ShapeSetting::Named(shape)) = settings.shape {
            return Ok(Outline::Sized(Some(shape)));
        }
        let given = shape::of_settings(view, settings)?.or_else(|| stated_grid(analysis));
        Ok(given.map_or(Outline::Sized(None), Outline::Given))
    }

    pub fn of_old_grid(
        view: &View,
        analysis: &WordSearchAnalysis,
        settings: &Settings,
    ) -> Result<Outline, Refusal> {
        if let Some(drawn) = shape::of_settings(view, settings)? {
            Ok(Outline::Given(drawn))
        } else if analysis.unmet_shape().is_some() {
            Outline::of_settings(view, analysis, settings)
        } else if analysis.unmet_size().is_some() {
            Ok(Outline::Sized(Shape::of(&analysis.grid)))
        } else {
            Ok(Outline::Given(emptied(&analysis.grid)))
        }
    }

    pub fn start(&self) -> Start<'_> {
        match self {
            Outline::Sized(shape) => Start::Blank(*shape),
            Outline::Given(grid) => Start::Given(grid),
        }
    }
}

/// The open grid of a puzzle that is so far only a size line.
fn stated_grid(analysis: &WordSearchAnalysis) -> Option<Grid> {
    let size = analysis.puzzle.size_line?.size()?;
    let sides = 1..=limits::GENERATED_SIDE;
    let is_sensible = sides.contains(&size.rows) && sides.contains(&size.columns);
    (is_sensible && analysis.grid.is_empty()).then(|| Grid::open(size))
}

/// Only the holes stay.
pub fn emptied(grid: &Grid) -> Grid {
    grid.map(|cell| if cell == Cell::HOLE { cell } else { Cell::OPEN })
}
