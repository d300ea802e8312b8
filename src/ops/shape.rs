//! Shapes that the user has drawn.

use std::path::Path;
use std::sync::Arc;

use super::{Refusal, errors};
use crate::host::Entry;
use crate::text::quoted;
use crate::wordsearch::{Cell, Folding, Grid, Settings, ShapeSetting};
use crate::workspace::{Environment, FileId, Kind, Source, View};

/// The drawn shape that the settings name. A line of a file that names none may be an old comment, and is passed over.
pub(super) fn of_settings(view: &View, settings: &Settings) -> Result<Option<Grid>, Refusal> {
    let Some(ShapeSetting::Drawn(path)) = &settings.shape else {
        return Ok(None);
    };
    let shape = read(view, path, settings.folding);
    if view.environment().is_overridden("shape") {
        return shape.map(Some);
    }
    // A sentence reads as a row with one open cell.
    let is_drawing =
        |grid: &Grid| 2 * (grid.count(Cell::OPEN) + grid.count(Cell::HOLE)) > grid.cells().len();
    Ok(shape.ok().filter(is_drawing))
}

/// A warning of a setting that is passed over.
pub(super) fn passed_over(view: &View, settings: &Settings) -> Option<String> {
    match &settings.shape {
        Some(ShapeSetting::Drawn(path)) if matches!(of_settings(view, settings), Ok(None)) => {
            Some(format!(
                "`shape` is not used, since {} is not a file of `.` and `*`",
                quoted(path)
            ))
        }
        _ => None,
    }
}

fn read(view: &View, setting: &str, folding: Folding) -> Result<Grid, Refusal> {
    let folder = view.list_file().and_then(|list| list.id.folder());
    let path = folder.unwrap_or(Path::new("")).join(setting);
    let id = FileId::at(&path);
    // A pipe that nobody writes to would never open.
    if view.host().entry(&path) != Some(Entry::File) {
        return Err(Refusal::NoShapeFile(id));
    }
    let bytes = view.host().read_input(&path);
    let bytes = bytes.map_err(|why| Refusal::ShapeUnreadable {
        file: id.clone(),
        why,
    })?;
    let source = Source::from_bytes(id, Kind::Puzzle, bytes, view.environment());
    drawn_in(Arc::new(source), view.environment(), folding)
}

/// The list's settings do not apply to the file, but its letters are folded as the list's are.
pub fn drawn_in(
    source: Arc<Source>,
    environment: &Environment,
    folding: Folding,
) -> Result<Grid, Refusal> {
    let view = View::of(source, None, &Environment::new(environment.host));
    Refusal::unless_sound(&view, |file| errors(file.faults()))?;
    match view.word_search() {
        Some(shape) if shape.grid.count(Cell::OPEN) > 0 => {
            Ok(shape.grid.map(|cell| folding.fold(cell)))
        }
        _ => Err(Refusal::ShapeWithoutRoom(view.source.id.clone())),
    }
}
