//! Worksheets and pictures of boards, as the bytes of a file.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::generate::emptied;
use super::{Refusal, remarks};
use crate::base::Budget;
use crate::carcassonne::BoardAnalysis;
use crate::host::{Entry, HostRef};
use crate::render::{self, Fonts, Format, Sheet};
use crate::text::{Code, limits};
use crate::wordsearch::{
    self, Grid, OnFailure, Paper, Request, Settings, Start, WordSearchAnalysis,
};
use crate::workspace::gate::{self, Denial};
use crate::workspace::{Game, View};

/// Beyond this, letters would be too small to read.
const MOST_CELLS_A_SIDE: usize = 200;
/// A small grid may have few versions. After so many repeats in a row, the search for another ends.
const MOST_REPEATS: usize = 50;
const MOST_NAMES: usize = 1000;

/// What a front end knows beside the files.
#[derive(Default)]
pub struct Setup {
    /// It applies unless the word list names its own.
    pub paper: Paper,
    /// The font that the command line names, which outranks the list's.
    pub font: Option<Font>,
    pub choices: Choices,
}

/// What an editor's user has chosen for one printout. Each outranks the word list's setting.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Choices {
    pub versions: Option<usize>,
    pub paper: Option<Paper>,
    /// Whether the answer key is printed.
    pub key: Option<bool>,
}

impl Setup {
    fn settings(&self, analysis: &WordSearchAnalysis) -> Result<Settings, Refusal> {
        let mut settings = analysis.settings.clone();
        let Choices {
            versions,
            paper,
            key,
        } = self.choices;
        if let (Some(versions), Some(setting)) = (versions, wordsearch::Key::named("versions")) {
            setting.apply(&mut settings, &versions.to_string())?;
        }
        settings.printing.paper = paper.or(settings.printing.paper).or(Some(self.paper));
        settings.printing.no_key = key.map_or(settings.printing.no_key, |key| !key);
        Ok(settings)
    }
}

/// What is printed unless the user chooses otherwise. `None` if there is no worksheet to ask about.
pub fn usual_choices(view: &View, paper: Paper) -> Option<Choices> {
    let analysis = view.word_search()?;
    check_printable(view, analysis, Format::Pdf).ok()?;
    let setup = Setup {
        paper,
        ..Setup::default()
    };
    let settings = setup.settings(analysis).ok()?;
    Some(Choices {
        versions: settings.printing.versions.or(Some(1)),
        paper: settings.printing.paper,
        key: Some(!settings.printing.no_key),
    })
}

pub struct Font {
    path: PathBuf,
    bytes: Vec<u8>,
}

impl Font {
    pub fn read(host: HostRef, path: &Path) -> Result<Font, Refusal> {
        let path = path.to_path_buf();
        match host.read_input(&path) {
            Ok(bytes) => Ok(Font { path, bytes }),
            Err(why) => Err(Refusal::FontUnreadable { path, why }),
        }
    }

    /// Its path starts from the word list. A pipe that nobody writes to would never open.
    fn of_setting(view: &View, setting: &str) -> Result<Font, Refusal> {
        let folder = view.list_file().and_then(|list| list.id.folder());
        let path = folder.unwrap_or(Path::new("")).join(setting);
        if view.host().entry(&path) == Some(Entry::Stream) {
            return Err(Refusal::FontIsStream(path));
        }
        Font::read(view.host(), &path)
    }

    fn load(&self) -> Result<Fonts<'_>, Refusal> {
        Fonts::with_own(&self.bytes).ok_or_else(|| Refusal::NotAFont(self.path.clone()))
    }
}

pub fn print(
    view: &View,
    format: Format,
    setup: Setup,
    budget: &Budget,
) -> Result<Vec<u8>, Refusal> {
    let printout = match view.game() {
        Game::WordSearch(analysis) => print_sheets(view, analysis, format, setup, budget),
        Game::Carcassonne(analysis) => print_board(view, analysis, format, setup.paper, budget),
    }?;
    Ok(render::sealed(format, printout))
}

fn print_board(
    view: &View,
    analysis: &BoardAnalysis,
    format: Format,
    paper: Paper,
    budget: &Budget,
) -> Result<Vec<u8>, Refusal> {
    // A picture is how mismatches are best seen, so only a board that cannot be read is refused.
    let unread = [Code::TooLarge, Code::UnreadableFile, Code::UnknownLayout];
    Refusal::unless_sound(view, |view| {
        view.diagnostics()
            .iter()
            .filter(|found| view.holds_grid() && unread.contains(&found.code()))
            .cloned()
            .collect()
    })?;
    if analysis.file.board.is_empty() {
        let file = &view.grid_file().unwrap_or(&view.source).id;
        return Err(Refusal::EmptyBoard(file.clone()));
    }
    Ok(render::print_board(analysis, paper, format, budget)?)
}

fn print_sheets(
    view: &View,
    analysis: &WordSearchAnalysis,
    format: Format,
    setup: Setup,
    budget: &Budget,
) -> Result<Vec<u8>, Refusal> {
    check_printable(view, analysis, format)?;
    let settings = setup.settings(analysis)?;
    let font = match setup.font {
        None if !settings.printing.font.is_empty() => {
            Some(Font::of_setting(view, &settings.printing.font)?)
        }
        named => named,
    };
    let fonts = font.as_ref().map_or(Ok(Fonts::built_in()), Font::load)?;
    let (version_count, copies) = (
        settings.printing.versions.unwrap_or(1),
        settings.printing.copies.unwrap_or(1),
    );
    if version_count > 1 || copies > 1 {
        let first = Sheet::new(analysis, &analysis.grid, None);
        render::check_page_count(
            version_count * render::page_count(&first, &settings, &fonts, format),
        )?;
        if version_count * (copies + 1) * analysis.grid.cells().len() > limits::PRINTED_CELLS {
            return Err(Refusal::TooManyCells);
        }
    }
    let grids = versions(analysis, version_count, budget)?;
    let sheet = |(index, grid)| Sheet::new(analysis, grid, (grids.len() > 1).then_some(index + 1));
    let sheets: Vec<Sheet> = grids.iter().enumerate().map(sheet).collect();
    Ok(render::print_sheets(
        &sheets, &settings, &fonts, format, budget,
    )?)
}

fn check_printable(
    view: &View,
    analysis: &WordSearchAnalysis,
    format: Format,
) -> Result<(), Refusal> {
    Refusal::unless_sound(view, |file| {
        let mut found = remarks::about_this_pair(file);
        found.retain(|found| found.is_error() || found.code() == Code::OpenCells);
        found
    })?;
    if analysis.grid.is_empty() || analysis.words().is_empty() {
        return Err(if analysis.grid.is_empty() {
            Refusal::lacking_grid(view)
        } else {
            Refusal::lacking_words(view)
        });
    }
    if analysis.grid.rows().max(analysis.grid.columns()) > MOST_CELLS_A_SIDE
        && format != Format::Text
    {
        return Err(Refusal::GridTooLargeToPrint);
    }
    Ok(())
}

/// Prints in the game's usual format, and saves the printout beside the grid's or board's file.
pub fn print_beside(view: &View, setup: Setup, budget: &Budget) -> Result<PathBuf, Refusal> {
    let file = view.grid_file().unwrap_or(&view.source);
    let beside = file.id.path().ok_or(Refusal::Unsaved("printout"))?;
    let format = match view.game() {
        Game::WordSearch(_) => Format::Pdf,
        Game::Carcassonne(_) => Format::Svg,
    };
    let bytes = print(view, format, setup, budget)?;
    Ok(save_beside(view.host(), beside, format, &bytes)?)
}

/// Takes the first name that is free or has an earlier printout.
fn save_beside(
    host: HostRef,
    source: &Path,
    format: Format,
    bytes: &[u8],
) -> Result<PathBuf, Denial> {
    let name = source.file_name().unwrap_or_default().to_string_lossy();
    let stem = name.strip_suffix(".txt").or(name.strip_suffix(".TXT"));
    let (stem, extension) = (stem.unwrap_or(&name), format.extension());
    let (mut path, mut number) = (source.with_file_name(format!("{stem}.{extension}")), 1);
    loop {
        match gate::save_printout(host, &path, format, bytes) {
            // Only the file in that place can be what another name avoids.
            Err(_) if host.entry(&path).is_some() && number < MOST_NAMES => number += 1,
            result => return result.map(|()| path),
        }
        path.set_file_name(format!("{stem}-{number}.{extension}"));
    }
}

/// The grid as written, then others of its size and shape.
fn versions(
    analysis: &WordSearchAnalysis,
    wanted: usize,
    budget: &Budget,
) -> Result<Vec<Grid>, Refusal> {
    let (mut grids, blank) = (vec![Grid::clone(&analysis.grid)], emptied(&analysis.grid));
    let (mut seed, mut repeats) = (analysis.lasting_seed(), 0);
    while grids.len() < wanted {
        budget.report(|| format!("version {} of {wanted}", grids.len() + 1));
        seed = seed.wrapping_add(1);
        // A hand-made grid can be tighter than any generated one, so a version may be a little larger.
        let on_failure = OnFailure::Grow;
        let request = Request {
            words: analysis.words(),
            settings: &analysis.settings,
            seed,
            start: Start::Given(&blank),
            on_failure,
            old_filler: None,
        };
        let generated = wordsearch::generate(&request, &budget.part(1.0)).map_err(|failure| {
            Refusal::VersionFailed {
                version: grids.len() + 1,
                failure,
            }
        })?;
        repeats = if grids.contains(&generated.grid) {
            repeats + 1
        } else {
            0
        };
        match repeats {
            0 => grids.push(generated.grid),
            MOST_REPEATS => return Err(Refusal::TooFewVersions(grids.len())),
            _ => {}
        }
    }
    Ok(grids)
}
