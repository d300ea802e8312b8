//! Worksheets and boards, laid out once as pages and drawn as PDF, SVG or HTML; and the same as plain text.

mod board;
mod board_key;
mod board_text;
mod error;
mod flow;
mod font;
mod grid;
mod pdf;
mod scene;
mod sheet;
mod sheet_text;
mod sign;
mod svg;
#[cfg(test)]
mod tests;
mod tile;
mod worksheet;

use std::iter::repeat_n;
use std::path::Path;

pub use board_text::{Colouring, board_text, tile_text};
pub use error::RenderError;
pub use font::Fonts;
use scene::Page;
pub use sheet::Sheet;
use sign::CREATOR;
pub use sign::{is_printout, sealed};

use crate::base::Budget;
use crate::carcassonne::BoardAnalysis;
use crate::text::limits;
use crate::wordsearch::{Paper, Settings, WordSearchAnalysis};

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

/// How many pages a sheet takes, with its copies and its key.
pub fn page_count(sheet: &Sheet, settings: &Settings, fonts: &Fonts, format: Format) -> usize {
    let (worksheet, key) = match format {
        Format::Text => (1, 1),
        _ => (
            worksheet::worksheet(sheet, settings, fonts).len(),
            worksheet::key(sheet, settings, fonts).len(),
        ),
    };
    worksheet * settings.printing.copies.unwrap_or(1)
        + if settings.printing.no_key { 0 } else { key }
}

/// Each sheet's copies, then the keys, so that the keys are not handed out by mistake.
pub fn print_sheets(
    sheets: &[Sheet],
    settings: &Settings,
    fonts: &Fonts,
    format: Format,
    budget: &Budget,
) -> Result<Vec<u8>, RenderError> {
    let copies = settings.printing.copies.unwrap_or(1);
    let keyed = if settings.printing.no_key {
        &[]
    } else {
        sheets
    };
    if format == Format::Text {
        let worksheets = each(sheets, budget, |sheet| {
            sheet_text::worksheet(sheet, settings)
        })?;
        let keys = each(keyed, budget, |sheet| sheet_text::key(sheet, settings))?;
        let copied = worksheets.iter().flat_map(|page| repeat_n(page, copies));
        let pages: Vec<&str> = copied.chain(&keys).map(String::as_str).collect();
        return Ok(pages.join(sheet_text::PAGE_BREAK).into_bytes());
    }
    let worksheets = each(sheets, budget, |sheet| {
        worksheet::worksheet(sheet, settings, fonts)
    })?;
    let keys = each(keyed, budget, |sheet| {
        worksheet::key(sheet, settings, fonts)
    })?;
    let copied = worksheets.iter().flat_map(|pages| repeat_n(pages, copies));
    let pages: Vec<&Page> = copied.chain(&keys).flatten().collect();
    check_page_count(pages.len())?;
    let title = sheets.first().map_or("", |sheet| &sheet.title);
    draw(&pages, title, fonts, format, budget)
}

pub fn print_board(
    analysis: &BoardAnalysis,
    paper: Paper,
    format: Format,
    budget: &Budget,
) -> Result<Vec<u8>, RenderError> {
    if format == Format::Text {
        return Ok(board_text::printout(analysis).into_bytes());
    }
    let paper = (format != Format::Svg).then_some(paper);
    let page = board::page(analysis, analysis.file.board.frame(), paper);
    draw(
        &[&page.on_paper()],
        "Carcassonne",
        &Fonts::built_in(),
        format,
        budget,
    )
}

/// For the editor's preview. Its text takes the colour of the page around it.
pub fn preview_board(analysis: &BoardAnalysis) -> String {
    svg::svg(
        [&board::page(analysis, analysis.file.frame(), None)].into_iter(),
        "Carcassonne",
        None,
    )
}

pub fn preview_grid(analysis: &WordSearchAnalysis) -> String {
    svg::svg(
        [&grid::preview(analysis)].into_iter(),
        &analysis.settings.title,
        None,
    )
}

pub fn preview_worksheet(analysis: &WordSearchAnalysis) -> String {
    let sheet = Sheet::new(analysis, &analysis.grid, None);
    let (settings, fonts) = (&analysis.settings, Fonts::built_in());
    let mut pages = worksheet::worksheet(&sheet, settings, &fonts);
    if !settings.printing.no_key {
        pages.extend(worksheet::key(&sheet, settings, &fonts));
    }
    svg::svg(pages.iter(), &sheet.title, None)
}

/// The answer key, in characters.
pub fn preview_key(analysis: &WordSearchAnalysis) -> String {
    sheet_text::key(
        &Sheet::new(analysis, &analysis.grid, None),
        &analysis.settings,
    )
}

fn draw(
    pages: &[&Page],
    title: &str,
    fonts: &Fonts,
    format: Format,
    budget: &Budget,
) -> Result<Vec<u8>, RenderError> {
    let pages = until_cancelled(pages, budget).copied();
    let bytes = match format {
        Format::Pdf => pdf::pdf(pages, title, fonts)?,
        Format::Html => svg::html(pages, title, fonts.own()).into_bytes(),
        _ => svg::svg(pages, title, fonts.own()).into_bytes(),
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
