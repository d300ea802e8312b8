//! Shapes that the user has drawn.

use std::path::Path;
use std::sync::Arc;

use super::{Refusal, errors};
use crate::host::Entry;
use crate::wordsearch::{Cell, Folding, Grid};
use crate::workspace::{Environment, FileId, Kind, Source, View};

/// The file that the `shape` setting names.
pub(super) fn of_setting(view: &View, setting: &str, folding: Folding) -> Result<Grid, Refusal> {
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
