//! Worksheets and pictures of boards, as the bytes of a file.

use std::path::{Path, PathBuf};

use super::generate::emptied;
use super::{Refusal, lacking_grid, lacking_words};
use crate::base::Effort;
use crate::render::{self, Fonts, Format, Sheet};
use crate::text::Code;
use crate::wordsearch::{self, Grid, OnFailure, Paper, Request, Start, Study};
use crate::workspace::gate::{self, Denial};
use crate::workspace::{Game, View, disk};

/// Beyond this, letters would be too small to read.
const MOST_CELLS_A_SIDE: usize = 200;
/// A small grid may have few layouts. After so many repeats in a row, the search for another ends.
const MOST_REPEATS: usize = 50;
const MOST_NAMES: usize = 1000;

/// `paper` applies unless the word list names its own.
pub fn print(
    view: &View,
    format: Format,
    paper: Paper,
    effort: &Effort,
) -> Result<Vec<u8>, Refusal> {
    let study = match view.game() {
        Game::Words(study) => study,
        Game::Tiles(table) => {
            // A picture is how mismatches are best seen, so only a board that cannot be read is refused.
            let is_unread = |code: Code| {
                matches!(
                    code,
                    Code::TooLarge | Code::UnreadableFile | Code::UnknownLayout
                )
            };
            Refusal::unless_sound(view, |view| {
                view.diagnostics()
                    .iter()
                    .filter(|found| view.holds_layout() && is_unread(found.code))
                    .cloned()
                    .collect()
            })?;
            if table.file.board.is_empty() {
                return Err(format!(
                    "{} has no tiles to draw",
                    view.layout().unwrap_or(&view.source).id
                )
                .into());
            }
            return Ok(render::print_board(
                &table.file.board,
                &table.score,
                paper,
                format,
            )?);
        }
    };
    let is_borrowed = |view: &View| !view.holds_layout() && !view.pair().is_own;
    Refusal::unless_sound(view, |view| {
        let found = if is_borrowed(view) {
            view.faults()
        } else {
            view.diagnostics().to_vec()
        };
        found
            .into_iter()
            .filter(|found| found.is_error() || found.code == Code::OpenCells)
            .collect()
    })?;
    if study.grid.is_empty() || study.words().is_empty() {
        return Err(if study.grid.is_empty() {
            lacking_grid(view)
        } else {
            lacking_words(view)
        });
    }
    if study.grid.rows().max(study.grid.columns()) > MOST_CELLS_A_SIDE && format != Format::Text {
        return Err("too-large: a grid to print may be at most 200x200".into());
    }
    let mut settings = study.settings.clone();
    settings.paper.get_or_insert(paper);
    let folder = view
        .supply()
        .and_then(|list| list.id.folder())
        .unwrap_or(Path::new(""));
    let font_path = folder.join(&settings.font);
    let font = (!settings.font.is_empty())
        .then(|| disk::read(&font_path))
        .transpose();
    let font = font.map_err(|error| {
        format!(
            "cannot read the font {}: {}",
            font_path.display(),
            disk::describe(&error)
        )
    })?;
    let fonts = match &font {
        Some(data) => Fonts::with_own(data).ok_or_else(|| {
            format!(
                "{} is not a TrueType or OpenType font of up to 32 MiB",
                font_path.display()
            )
        })?,
        None => Fonts::built_in(),
    };
    let grids = versions(study, effort)?;
    let sheet = |(index, grid)| Sheet::new(study, grid, (grids.len() > 1).then_some(index + 1));
    Ok(render::print_sheets(
        &grids.iter().enumerate().map(sheet).collect::<Vec<_>>(),
        &settings,
        &fonts,
        format,
    )?)
}

/// Saves a printout beside its source, under the first name that is free or has an earlier printout.
pub fn save_beside(source: &Path, format: Format, bytes: &[u8]) -> Result<PathBuf, Denial> {
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    let stem = name.strip_suffix(".txt").or(name.strip_suffix(".TXT"));
    let (stem, extension) = (stem.unwrap_or(&name), format.extension());
    let (mut path, mut number) = (source.with_file_name(format!("{stem}.{extension}")), 1);
    loop {
        match gate::save_printout(&path, format, bytes) {
            // Only the file in that place can be what another name avoids.
            Err(_) if path.exists() && number < MOST_NAMES => number += 1,
            result => return result.map(|()| path),
        }
        path.set_file_name(format!("{stem}-{number}.{extension}"));
    }
}

/// The grid as written, then others of its size and shape.
fn versions(study: &Study, effort: &Effort) -> Result<Vec<Grid>, Refusal> {
    let wanted = study.settings.versions.unwrap_or(1);
    let (mut grids, blank) = (vec![Grid::clone(&study.grid)], emptied(&study.grid));
    let (mut seed, mut repeats) = (study.lasting_seed(), 0);
    while grids.len() < wanted {
        effort.report(|| format!("version {} of {wanted}", grids.len() + 1));
        seed = seed.wrapping_add(1);
        // A hand-made grid can be tighter than any other layout, so a version may be a little larger.
        let on_failure = OnFailure::Grow;
        let request = Request {
            words: study.words(),
            settings: &study.settings,
            seed,
            start: Start::Given(&blank),
            on_failure,
            old_filler: None,
        };
        let generated = wordsearch::generate(&request, &effort.part(1.0))
            .map_err(|failure| format!("version {}: {failure}", grids.len() + 1))?;
        repeats = if grids.contains(&generated.grid) {
            repeats + 1
        } else {
            0
        };
        match repeats {
            0 => grids.push(generated.grid),
            MOST_REPEATS => {
                return Err(format!(
                    "only {} different versions were found; make the grid larger",
                    grids.len()
                )
                .into());
            }
            _ => {}
        }
    }
    Ok(grids)
}
