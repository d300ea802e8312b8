use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::ValueEnum;

use super::Common;
use super::files::{self, Files};
use super::flags::seconds;
use super::output::{self, Stop};
use crate::base::{Budget, Cancel};
use crate::carcassonne::{Search, Style};
use crate::host::native::NATIVE;
use crate::ops::arrange::{Mode, arrange};
use crate::text::printable_lines;
use crate::workspace::{Kind, Source, View, gate};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  puzzle-ls arrange tiles.txt board.txt\n  puzzle-ls arrange tiles.txt board.txt --fresh --time 60"
)]
pub struct Args {
    /// The tile set
    tiles: PathBuf,
    /// The board to write. Tiles already on it stay as they lie; `-` is standard output
    board: PathBuf,
    /// Search for so many seconds, unless the bound is met sooner
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "10")]
    time: Duration,
    /// Where the search's random choices start
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Start from nothing, and replace a legal board only with a better one
    #[arg(long)]
    fresh: bool,
    /// With --fresh, replace the board even with a worse one
    #[arg(long)]
    force: bool,
    /// How to write the board [default: as it is written now]
    #[arg(long)]
    style: Option<Written>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Written {
    /// Aligned columns, `.` for an empty cell, and the score
    Standard,
    /// `frfr_ cccc*`, and a tab for an empty cell
    Course,
}

pub fn run(args: Args, common: &Common) -> Result<(), Stop> {
    let cancel = Cancel::default();
    let budget = Budget::new(NATIVE, args.time, cancel.clone());
    let (view, file) = read_set_and_board(common, &args.tiles, &args.board)?;
    if let Err(error) = ctrlc::set_handler(move || cancel.raise()) {
        output::warning(format!("Ctrl-C will not save the board: {error}"));
    }
    let mode = match (args.fresh, args.force) {
        (false, _) => Mode::Complete,
        (true, false) => Mode::IfBetter,
        (true, true) => Mode::Anyway,
    };
    let style = args.style.map(|style| match style {
        Written::Standard => Style::Standard,
        Written::Course => Style::Course,
    });
    let search = Search::new(NATIVE, args.seed, args.threads);
    let outcome =
        output::with_progress(budget, |budget| arrange(&view, mode, style, search, budget))?;
    let change = outcome.change(&file);
    if !change.edit.edits.is_empty()
        && let Err(stop) = files::deliver(&view, &change)
    {
        let board = printable_lines(&change.edit.result().text);
        output::aside(format!("The board that was found:\n{board}"));
        return Err(stop);
    }
    if common.json {
        output::json(&outcome)?;
    }
    output::aside(&outcome.summary);
    Ok(())
}

/// A tile set with the board that will be written, and that board's file, which is empty if it does not exist.
pub fn read_set_and_board(
    common: &Common,
    tiles: &Path,
    path: &Path,
) -> Result<(View, Arc<Source>), Stop> {
    let mut files = Files::new(common, &[]);
    let set = files.first(tiles, &[Kind::Tiles])?;
    let board = files.target(path, Kind::Board, &[&set])?;
    if let Some(board) = &board {
        gate::check_output(&files.pair(board.clone(), None))?;
    }
    let view = files.pair(set, board.clone());
    for file in view.with_partner() {
        files::report_guess(&file);
    }
    Ok((
        view,
        board.unwrap_or_else(|| files::blank(path, Kind::Board)),
    ))
}
