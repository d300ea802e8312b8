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
use crate::ops::arrange::{Boards, Mode, arrange};
use crate::render::Format;
use crate::text::{printable, printable_lines};
use crate::workspace::{Kind, Source, View, gate};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  puzzle-ls arrange tiles.txt board.txt\n  puzzle-ls arrange tiles.txt board.txt --fresh --time 60 -o best.board.txt"
)]
pub struct Args {
    /// The tile set
    tiles: PathBuf,
    /// The board to write. Tiles already on it stay as they lie; `-` is standard output
    #[arg(required_unless_present = "output")]
    board: Option<PathBuf>,
    /// Write this file instead, and leave BOARD alone
    #[arg(short, long, value_name = "OTHER")]
    output: Option<PathBuf>,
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
    /// Replace a legal board even with a worse one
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
    let (from, to) = match (&args.board, &args.output) {
        (board, Some(other)) => (board.as_deref(), other.as_path()),
        (board, None) => (None, board.as_deref().unwrap_or(Path::new("-"))),
    };
    if let Some(other) = &args.output
        && Format::of(other).is_some_and(|format| format != Format::Text)
    {
        return Err(Stop::usage(format!(
            "cannot write {}: a board is a text file, and `print` draws it",
            other.display()
        )));
    }
    let mut files = Files::new(common, &[]);
    let set = files.first(&args.tiles, &[Kind::Tiles])?;
    let own = from.map(|path| read_own_board(&mut files, &set, path, to));
    let own = own.transpose()?;
    let (view, file) = read_target(&mut files, set, to)?;
    let boards = match &own {
        Some(from) => Boards::Apart { from, to: &view },
        None => Boards::InPlace(&view),
    };
    if !args.fresh && !args.force {
        boards.check_comparable()?;
    }
    output::on_ctrl_c(&cancel, "save the board");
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
    let outcome = output::with_progress(budget, |budget| {
        arrange(boards, mode, style, search, budget)
    })?;
    let change = outcome.change(&file);
    let save = || {
        if !args.force {
            outcome.check_no_loss(&file)?;
        }
        files::deliver(&view, &change)
    };
    if !change.edit.edits.is_empty()
        && let Err(stop) = save()
    {
        let board = printable_lines(&change.edit.result().text);
        output::aside(format!("The board that was found:\n{board}"));
        return Err(stop);
    }
    if common.json {
        output::json(&outcome)?;
    }
    output::aside(printable(&outcome.summary));
    Ok(())
}

/// The tile set with the board that `-o` leaves alone. As without `-o`, it need not exist yet.
fn read_own_board(
    files: &mut Files,
    set: &Arc<Source>,
    path: &Path,
    output: &Path,
) -> Result<View, Stop> {
    if !files::is_standard(path) && !path.exists() {
        let board = files::id(path);
        output::note(format!(
            "there is no {board}, so the search starts from nothing"
        ));
        return Ok(files.pair(set.clone(), None));
    }
    let board = files.later(path, Kind::Board)?;
    files::refuse_inputs(output, &[&board])?;
    let view = files.pair(board, Some(set.clone()));
    files::report_guess(&view);
    Ok(view)
}

/// The tile set with the board that will be written, and that board's file, which is empty if it does not exist.
pub fn read_target(
    files: &mut Files,
    set: Arc<Source>,
    path: &Path,
) -> Result<(View, Arc<Source>), Stop> {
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
