//! A job's result, as an edit to one file.

use std::sync::Arc;

use super::Refusal;
use crate::workspace::gate::{self, Intent};
use crate::workspace::{FileEdit, FileId, Source, View, partner_path};

pub struct Change {
    pub edit: FileEdit,
    /// What the gate is to find when it reads the result back.
    pub intent: Intent,
}

/// The grid's or board's file, or an empty one where it would be. Someone else's is refused before any work is done.
pub fn grid_file_or_new(view: &View) -> Result<Arc<Source>, Refusal> {
    if let Some(grid_file) = view.grid_file() {
        gate::check_owner(view, grid_file)?;
        return Ok(grid_file.clone());
    }
    let path = partner_path(&view.source).ok_or(Refusal::Unsaved("new one"))?;
    if view.host().entry(&path).is_some() {
        return Err(Refusal::PlaceTaken(FileId::at(path)));
    }
    let kind = view.source.kind.partner();
    Ok(Arc::new(Source::new(FileId::at(path), kind, String::new())))
}
