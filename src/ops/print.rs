//! Worksheets and pictures of boards, as the bytes of a file.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::edition::{Edition, Printed, Wishes, check_printable};
use super::{Refusal, cautions};
use crate::base::Budget;
use crate::carcassonne::BoardAnalysis;
use crate::host::{Entry, HostRef};
use crate::render::{self, Extras, Fonts, Format, Sheet};
use crate::text::Code;
use crate::wordsearch::{self, Grid, OnFailure, Paper, Settings, WordSearchAnalysis};
use crate::workspace::gate::{self, Denial};
use crate::workspace::{Game, View};

/// Beyond this, letters would be too small to read.
const MOST_CELLS_A_SIDE: usize = 200;
const MOST_NAMES: usize = 1000;

/// What a front end knows beside the files.
#[derive(Default)]
pub struct Setup {
    /// It applies unless the word list names its own.
    pub paper: Paper,
    /// The font that the command line names, which outranks the list's.
    pub font: Option<Font>,
    pub choices: Choices,
    /// For a list that has no grid yet.
    pub on_failure: OnFailure,
    pub medium: Medium,
    /// For the picture of a board.
    pub extras: Extras,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Medium {
    #[default]
    Paper,
    /// One web page on which a pupil solves the puzzle. Its format is HTML.
    Screen,
}

pub struct Printout {
    pub bytes: Vec<u8>,
    /// That of the grid, if one was made for the printout.
    pub seed: Option<u64>,
    pub warnings: Vec<String>,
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
    pub(super) fn settings(&self, analysis: &WordSearchAnalysis) -> Result<Settings, Refusal> {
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
        if let Some(key) = key.filter(|&key| key != settings.printing.has_key()) {
            (settings.printing.no_key, settings.printing.only) = (!key, None);
        }
        Ok(settings)
    }
}

/// What is printed unless the user chooses otherwise. `None` if there is no worksheet to ask about.
pub fn usual_choices(view: &View, paper: Paper) -> Option<Choices> {
    let analysis = view.word_search()?;
    check_printable(view, analysis).ok()?;
    let setup = Setup {
        paper,
        ..Setup::default()
    };
    let settings = setup.settings(analysis).ok()?;
    Some(Choices {
        versions: settings.printing.versions.or(Some(1)),
        paper: settings.printing.paper,
        key: Some(settings.printing.has_key()),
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
    pub(super) fn of_setting(view: &View, setting: &str) -> Result<Font, Refusal> {
        let folder = view.list_file().and_then(|list| list.id.folder());
        let path = folder.unwrap_or(Path::new("")).join(setting);
        if view.host().entry(&path) == Some(Entry::Stream) {
            return Err(Refusal::FontIsStream(path));
        }
        Font::read(view.host(), &path)
    }

    pub(super) fn add_to(self, fonts: Fonts) -> Result<Fonts, Refusal> {
        fonts
            .with_own(self.bytes)
            .ok_or(Refusal::NotAFont(self.path))
    }
}

pub fn print(
    view: &View,
    format: Format,
    setup: Setup,
    budget: &Budget,
) -> Result<Printout, Refusal> {
    let printout = match view.game() {
        Game::WordSearch(analysis) => print_sheets(view, analysis, format, setup, budget)?,
        Game::Carcassonne(_) if setup.medium == Medium::Screen => {
            return Err(Refusal::NothingToPlay);
        }
        Game::Carcassonne(analysis) => Printout {
            bytes: print_board(view, analysis, format, setup, budget)?,
            seed: None,
            warnings: Vec::new(),
        },
    };
    Ok(Printout {
        bytes: render::sealed(format, printout.bytes),
        ..printout
    })
}

fn print_board(
    view: &View,
    analysis: &BoardAnalysis,
    format: Format,
    setup: Setup,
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
    let mut fonts = Fonts::new(view.host(), "");
    if let Some(font) = setup.font {
        fonts = font.add_to(fonts)?;
    }
    Ok(render::print_board(
        analysis,
        &setup.extras,
        setup.paper,
        &fonts,
        format,
        budget,
    )?)
}

fn print_sheets(
    view: &View,
    analysis: &WordSearchAnalysis,
    format: Format,
    setup: Setup,
    budget: &Budget,
) -> Result<Printout, Refusal> {
    let settings = setup.settings(analysis)?;
    let wishes = Wishes {
        versions: settings.printing.versions,
        seed: None,
        on_failure: setup.on_failure,
    };
    let mut edition = Edition::first(view, wishes, budget)?;
    check_grid_size(&edition.sheets[0].analysis.grid, format)?;
    let font = match setup.font {
        None if !settings.printing.font.is_empty() => {
            Some(Font::of_setting(view, &settings.printing.font)?)
        }
        named => named,
    };
    let mut fonts = Fonts::new(view.host(), &settings.language);
    if let Some(font) = font {
        fonts = font.add_to(fonts)?;
    }
    edition.warn(render::language_note(&settings));
    if setup.medium == Medium::Screen {
        return Ok(Printout {
            bytes: render::play_page(&sheet(&edition.sheets[0]), &fonts).into_bytes(),
            seed: edition.seed,
            warnings: edition.warnings(),
        });
    }
    let pages = render::page_count(&sheet(&edition.sheets[0]), &settings, &fonts, format);
    let copies = settings.printing.copies.unwrap_or(1);
    render::check_page_count(edition.planned() * (pages.worksheet * copies + pages.key))?;
    edition.warn(cautions::running_on(pages.worksheet));
    if analysis.grid.is_empty() {
        edition.warn(cautions::unmatched_key(analysis));
    }
    edition.complete(budget)?;
    let sheets: Vec<Sheet> = edition.sheets.iter().map(sheet).collect();
    Ok(Printout {
        bytes: render::print_sheets(&sheets, &settings, &fonts, format, budget)?,
        seed: edition.seed,
        warnings: edition.warnings(),
    })
}

pub(super) fn check_grid_size(grid: &Grid, format: Format) -> Result<(), Refusal> {
    if grid.size().longer_side() > MOST_CELLS_A_SIDE && format != Format::Text {
        return Err(Refusal::GridTooLargeToPrint);
    }
    Ok(())
}

pub(super) fn sheet(printed: &Printed) -> Sheet {
    Sheet::new(&printed.analysis, printed.version)
}

/// Saves a printout beside the grid's or board's file. A worksheet is a PDF.
pub fn print_beside(
    view: &View,
    board_format: Format,
    setup: Setup,
    budget: &Budget,
) -> Result<(PathBuf, Printout), Refusal> {
    let file = view.grid_file().unwrap_or(&view.source);
    let beside = file.id.path().ok_or(Refusal::Unsaved("printout"))?;
    let format = match view.game() {
        _ if setup.medium == Medium::Screen => Format::Html,
        Game::WordSearch(_) => Format::Pdf,
        Game::Carcassonne(_) => board_format,
    };
    let printout = print(view, format, setup, budget)?;
    let path = save_beside(view.host(), beside, format, &printout.bytes)?;
    Ok((path, printout))
}

/// Takes the first name that is free or has an earlier printout.
pub(super) fn save_beside(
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
