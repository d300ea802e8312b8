use std::path::PathBuf;
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use super::files::{self, Files};
use super::output::{self, Stop};
use super::{Common, excerpt};
use crate::ops::arrange::{Needs, playable};
use crate::ops::breakdown::breakdown;
use crate::ops::rank::{self, Entry};
use crate::text::{Severity, pad};
use crate::workspace::{Kind, Source, View};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  puzzle-ls score board.txt\n  puzzle-ls score entries/*.board.txt --tiles tiles.txt"
)]
pub struct Args {
    /// One board or several
    #[arg(required = true, value_name = "BOARD")]
    boards: Vec<PathBuf>,
    /// The tile set, if it is not beside the boards
    #[arg(long)]
    tiles: Option<PathBuf>,
}

pub fn run(args: Args, common: &Common) -> Result<(), Stop> {
    let mut files = Files::new(common, &[]);
    let named_set = args
        .tiles
        .map(|path| files.later(&path, Kind::Tiles))
        .transpose()?;
    let mut boards: Vec<_> = args
        .boards
        .iter()
        .map(|path| files.first(path, &[Kind::Board]))
        .collect();
    if let [Err(_)] = boards.as_slice() {
        return boards.remove(0).map(drop);
    }
    let set = named_set.or_else(|| rank::shared_set(&files.workspace, boards.iter().flatten()));
    match &set {
        Some(set) => drop(playable(&files.pair(set.clone(), None), Needs::SoundSet)?),
        None => output::note(
            "there is no one tile set, so the tiles used are not checked; --tiles names one",
        ),
    }
    let view = |board: &Arc<Source>| files.pair(board.clone(), set.clone());
    let judge = |(path, board): (&PathBuf, &Result<Arc<Source>, Stop>)| match board {
        Ok(board) => Entry::judged(&view(board)),
        Err(stop) => Entry::invalid(&files::id(path), stop.message()),
    };
    let entries = rank::ranked(args.boards.iter().zip(&boards).map(judge).collect());
    match boards.as_slice() {
        _ if common.json => output::json(&entries)?,
        [Ok(board)] => output::result(details(&view(board), &entries[0]))?,
        _ => output::result(ranking(&entries))?,
    }
    if entries.iter().all(|entry| entry.valid) {
        Ok(())
    } else {
        Err(Stop::SHOWN)
    }
}

fn details(view: &View, entry: &Entry) -> String {
    for found in view.diagnostics() {
        if found.severity() <= Severity::Warning {
            output::aside(excerpt::render(view, found));
        }
    }
    let mut text = format!(
        "{}: {}\n",
        entry.path,
        entry
            .reason
            .as_ref()
            .map_or("valid".into(), |reason| format!("invalid ({reason})"))
    );
    text.extend(view.carcassonne().map(breakdown));
    text
}

fn ranking(entries: &[Entry]) -> String {
    let width = entries
        .iter()
        .map(|entry| entry.path.width())
        .max()
        .unwrap_or(0)
        .max(5);
    let row = |entry: &Entry| match entry.rank {
        Some(rank) => format!(
            "{rank:4}  {}  {:5}  {:6}  {:5}  {:7}\n",
            pad(&entry.path, width),
            entry.total,
            entry.cities,
            entry.roads,
            entry.temples
        ),
        None => format!(
            "   -  {}  invalid: {}\n",
            pad(&entry.path, width),
            entry.reason.as_deref().unwrap_or_default()
        ),
    };
    format!(
        "Rank  {}  Total  Cities  Roads  Temples\n{}",
        pad("Board", width),
        entries.iter().map(row).collect::<String>()
    )
}
