//! Worksheets and boards, laid out once as pages and drawn as PDF, SVG or HTML; and the same as plain text.

mod board;
mod board_area;
mod board_key;
mod board_text;
mod book;
mod columns;
mod direction;
mod error;
mod fit;
mod flow;
mod fonts;
mod grid;
mod key;
mod labels;
mod pdf;
mod play;
mod scene;
mod sheet;
mod sheet_text;
mod sign;
mod standings;
mod svg;
#[cfg(test)]
mod tests;
mod tile;
mod worksheet;

use std::iter::repeat_n;
use std::path::Path;

pub use board::Extras;
#[cfg(feature = "interactive")]
pub use board_text::spare_text;
pub use board_text::{Colouring, board_text, spare_lines, tile_text};
pub use book::Book;
pub use error::RenderError;
pub use fonts::Fonts;
pub use labels::language_note;
pub use play::play_page;
use scene::{About, Frame, Page, paper_size};
pub use sheet::Sheet;
use sign::CREATOR;
pub use sign::{Sealed, is_printout, sealed};
pub use standings::{standings_csv, standings_page, standings_text};

use crate::base::Budget;
use crate::carcassonne::{BoardAnalysis, Spot, Tile};
use crate::text::limits;
use crate::wordsearch::{Only, Paper, Settings, WordSearchAnalysis};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Pdf,
    Html,
    Svg,
    Text,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Format::Pdf => "pdf",
            Format::Html => "html",
            Format::Svg => "svg",
            Format::Text => "txt",
        }
    }

    pub fn of(path: &Path) -> Option<Format> {
        match path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
            .as_str()
        {
            "pdf" => Some(Format::Pdf),
            "html" | "htm" => Some(Format::Html),
            "svg" => Some(Format::Svg),
            "txt" => Some(Format::Text),
            _ => None,
        }
    }
}

/// Refuses a printout of so many pages, or of more.
pub fn check_page_count(pages: usize) -> Result<(), RenderError> {
    if pages <= limits::PAGES {
        return Ok(());
    }
    Err(RenderError::TooManyPages(pages))
}

/// How many pages one copy of a sheet takes.
pub struct PageCount {
    pub worksheet: usize,
    pub key: usize,
}

pub fn page_count(sheet: &Sheet, settings: &Settings, fonts: &Fonts, format: Format) -> PageCount {
    match format {
        Format::Text => PageCount {
            worksheet: settings.printing.has_worksheet().into(),
            key: settings.printing.has_key().into(),
        },
        _ => PageCount {
            worksheet: worksheet_pages(sheet, settings, fonts).len(),
            key: key_pages(sheet, settings, fonts).len(),
        },
    }
}

/// Each sheet's copies, then the keys, so that the keys are not handed out by mistake.
pub fn print_sheets(
    sheets: &[Sheet],
    settings: &Settings,
    fonts: &Fonts,
    format: Format,
    budget: &Budget,
) -> Result<Vec<u8>, RenderError> {
    if format == Format::Text {
        return print_text(sheets, settings, budget);
    }
    let copies = settings.printing.copies.unwrap_or(1);
    let worksheets = each(sheets, budget, |sheet| {
        worksheet_pages(sheet, settings, fonts)
    })?;
    let keys = each(sheets, budget, |sheet| key_pages(sheet, settings, fonts))?;
    let copied = worksheets.iter().flat_map(|pages| repeat_n(pages, copies));
    let pages: Vec<&Page> = copied.chain(&keys).flatten().collect();
    check_page_count(pages.len())?;
    let about = sheets.first().map_or(About::in_english(""), Sheet::about);
    draw(&pages, &about, fonts, format, budget)
}

pub fn print_book(
    book: &Book,
    fonts: &Fonts,
    format: Format,
    budget: &Budget,
) -> Result<Vec<u8>, RenderError> {
    if format == Format::Text {
        return Ok(book.text(budget)?.into_bytes());
    }
    let pages = book.pages(fonts, budget)?;
    draw(
        &pages.iter().collect::<Vec<_>>(),
        book.about(),
        fonts,
        format,
        budget,
    )
}

pub fn print_board(
    analysis: &BoardAnalysis,
    extras: &Extras,
    paper: Paper,
    fonts: &Fonts,
    format: Format,
    budget: &Budget,
) -> Result<Vec<u8>, RenderError> {
    let page_for = |paper| board::page(analysis, analysis.file.board.frame(), paper, extras, fonts);
    let page = match format {
        Format::Text => return Ok(board_text::printout(analysis, extras).into_bytes()),
        Format::Svg => page_for(None),
        Format::Pdf | Format::Html => {
            // The legend would crowd the board off small paper, which gets a smaller copy of a whole page.
            let size = paper_size(paper);
            let scale = (size.width.min(size.height) / paper_size(Paper::A4).width).min(1.0);
            page_for(Some(size.scaled(1.0 / scale))).scaled(scale)
        }
    };
    let about = About::in_english(match extras.title.as_str() {
        "" => "Carcassonne",
        title => title,
    });
    draw(&[&page.on_paper()], &about, fonts, format, budget)
}

/// For the editor's preview. It has the written cells, and also these. Its text takes the colour of the page around it.
pub fn preview_board(analysis: &BoardAnalysis, also: &[Spot]) -> String {
    let frame = also
        .iter()
        .fold(analysis.file.frame(), |frame, &spot| frame.including(spot));
    let page = board::page(
        analysis,
        frame,
        None,
        &Extras::default(),
        &Fonts::built_in(),
    );
    svg::svg([&page].into_iter(), &About::in_english("Carcassonne"), None)
}

pub fn preview_tile(tile: Tile) -> String {
    let about = About::in_english(&tile.to_string());
    svg::svg([&board::tile_page(tile)].into_iter(), &about, None)
}

pub fn preview_grid_alone(analysis: &WordSearchAnalysis) -> String {
    let sheet = Sheet::new(analysis, None);
    let frame = Frame::of(analysis.settings.printing.paper.unwrap_or_default());
    let pages = worksheet::grid_alone(&sheet, frame, &Fonts::built_in());
    svg::svg(pages.iter(), &sheet.about(), None)
}

pub fn preview_grid(analysis: &WordSearchAnalysis) -> String {
    let about = About::in_english(&analysis.settings.title);
    svg::svg([&grid::preview(analysis)].into_iter(), &about, None)
}

pub fn preview_worksheet(analysis: &WordSearchAnalysis) -> String {
    let sheet = Sheet::new(analysis, None);
    let (settings, fonts) = (&analysis.settings, Fonts::built_in());
    let mut pages = worksheet_pages(&sheet, settings, &fonts);
    pages.extend(key_pages(&sheet, settings, &fonts));
    svg::svg(pages.iter(), &sheet.about(), None)
}

/// The answer key, in characters.
pub fn preview_key(analysis: &WordSearchAnalysis) -> String {
    sheet_text::key(&Sheet::new(analysis, None))
}

fn worksheet_pages(sheet: &Sheet, settings: &Settings, fonts: &Fonts) -> Vec<Page> {
    let frame = Frame::of(settings.printing.paper.unwrap_or_default());
    match settings.printing.only {
        None | Some(Only::Sheet) => worksheet::worksheet(sheet, frame, fonts),
        Some(Only::Grid) => worksheet::grid_alone(sheet, frame, fonts),
        Some(Only::Key) => Vec::new(),
    }
}

fn key_pages(sheet: &Sheet, settings: &Settings, fonts: &Fonts) -> Vec<Page> {
    if !settings.printing.has_key() {
        return Vec::new();
    }
    key::key(
        sheet,
        Frame::of(settings.printing.paper.unwrap_or_default()),
        fonts,
    )
}

fn print_text(
    sheets: &[Sheet],
    settings: &Settings,
    budget: &Budget,
) -> Result<Vec<u8>, RenderError> {
    let printing = &settings.printing;
    let worksheets = match printing.only {
        None | Some(Only::Sheet) => each(sheets, budget, sheet_text::worksheet)?,
        Some(Only::Grid) => each(sheets, budget, sheet_text::grid_alone)?,
        Some(Only::Key) => Vec::new(),
    };
    let keyed = if printing.has_key() { sheets } else { &[] };
    let keys = each(keyed, budget, sheet_text::key)?;
    let copies = printing.copies.unwrap_or(1);
    let copied = worksheets.iter().flat_map(|page| repeat_n(page, copies));
    let pages: Vec<&str> = copied.chain(&keys).map(String::as_str).collect();
    Ok(pages.join(sheet_text::PAGE_BREAK).into_bytes())
}

fn draw(
    pages: &[&Page],
    about: &About,
    fonts: &Fonts,
    format: Format,
    budget: &Budget,
) -> Result<Vec<u8>, RenderError> {
    let pages = until_cancelled(pages, budget).copied();
    let bytes = match format {
        Format::Pdf => pdf::pdf(pages, about, fonts)?,
        Format::Html => svg::html(pages, about, fonts.own()).into_bytes(),
        _ => svg::svg(pages, about, fonts.own()).into_bytes(),
    };
    unless_cancelled(bytes, budget)
}

fn each<T>(
    sheets: &[Sheet],
    budget: &Budget,
    make: impl Fn(&Sheet) -> T,
) -> Result<Vec<T>, RenderError> {
    unless_cancelled(until_cancelled(sheets, budget).map(make).collect(), budget)
}

fn until_cancelled<'a, T>(all: &'a [T], budget: &Budget) -> impl Iterator<Item = &'a T> + Clone {
    all.iter().take_while(|_| !budget.is_cancelled())
}

fn unless_cancelled<T>(result: T, budget: &Budget) -> Result<T, RenderError> {
    if budget.is_cancelled() {
        Err(RenderError::Cancelled)
    } else {
        Ok(result)
    }
}
