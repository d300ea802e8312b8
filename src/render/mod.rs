//! Worksheets and boards, laid out once as pages and drawn as PDF, SVG or HTML; and the same as plain text.

mod board;
mod board_text;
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

use std::path::Path;

pub use board_text::{board_text, tile_text};
pub use font::Fonts;
use scene::Page;
pub use sheet::Sheet;
use sign::CREATOR;
pub use sign::is_printout;

use crate::carcassonne::{Board, Frame, Score};
use crate::wordsearch::{Paper, Settings, Study};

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

    pub fn of(path: &Path) -> Result<Format, String> {
        match path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase()
            .as_str()
        {
            "pdf" => Ok(Format::Pdf),
            "html" | "htm" => Ok(Format::Html),
            "svg" => Ok(Format::Svg),
            "txt" => Ok(Format::Text),
            _ => Err("the name must end in .pdf, .html, .svg or .txt".into()),
        }
    }
}

/// Each sheet's copies, then the keys, so that the keys are not handed out by mistake.
pub fn print_sheets(
    sheets: &[Sheet],
    settings: &Settings,
    fonts: &Fonts,
    format: Format,
) -> Result<Vec<u8>, String> {
    let copies = settings.copies.unwrap_or(1);
    let keyed = if settings.no_key { &[] } else { sheets };
    if format == Format::Text {
        let pages = sheets
            .iter()
            .flat_map(|sheet| vec![sheet_text::worksheet(sheet, settings); copies]);
        let pages: Vec<String> = pages
            .chain(keyed.iter().map(|sheet| sheet_text::key(sheet, settings)))
            .collect();
        return Ok(pages.join("\u{c}\n").into_bytes());
    }
    let worksheets: Vec<Vec<Page>> = sheets
        .iter()
        .map(|sheet| worksheet::worksheet(sheet, settings, fonts))
        .collect();
    let keys: Vec<Page> = keyed
        .iter()
        .flat_map(|sheet| worksheet::key(sheet, settings, fonts))
        .collect();
    let pages: Vec<&Page> = worksheets
        .iter()
        .flat_map(|pages| std::iter::repeat_n(pages, copies).flatten())
        .chain(&keys)
        .collect();
    draw(
        &pages,
        sheets.first().map_or("", |sheet| &sheet.title),
        fonts,
        format,
    )
}

pub fn print_board(
    board: &Board,
    score: &Score,
    paper: Paper,
    format: Format,
) -> Result<Vec<u8>, String> {
    if format == Format::Text {
        return Ok(format!(
            "{}\n{}\n",
            board_text(board, board.frame(), false),
            board::caption(score)
        )
        .into_bytes());
    }
    let page = board::page(
        board,
        board.frame(),
        score,
        Some(paper).filter(|_| format != Format::Svg),
    );
    draw(
        &[&page.on_paper()],
        "Carcassonne",
        &Fonts::built_in(),
        format,
    )
}

/// For the editor's preview. Its text takes the colour of the page around it.
pub fn preview_board(board: &Board, frame: Frame, score: &Score) -> String {
    svg::svg(
        &[&board::page(board, frame, score, None)],
        "Carcassonne",
        None,
    )
}

pub fn preview_grid(study: &Study) -> String {
    svg::svg(&[&grid::preview(study)], &study.settings.title, None)
}

pub fn preview_worksheet(study: &Study) -> String {
    let sheet = Sheet::new(study, &study.grid, None);
    let pages = worksheet::worksheet(&sheet, &study.settings, &Fonts::built_in());
    svg::svg(&pages.iter().collect::<Vec<_>>(), &sheet.title, None)
}

fn draw(pages: &[&Page], title: &str, fonts: &Fonts, format: Format) -> Result<Vec<u8>, String> {
    match format {
        Format::Pdf => pdf::pdf(pages, title, fonts),
        Format::Html => Ok(svg::html(pages, title, fonts.own()).into_bytes()),
        _ => Ok(svg::svg(pages, title, fonts.own()).into_bytes()),
    }
}
