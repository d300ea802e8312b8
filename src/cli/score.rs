use std::cmp::Reverse;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::files::{self, Files};
use super::output::{self, Stop};
use super::{Common, excerpt};
use crate::carcassonne::{Terrain, bound};
use crate::ops::arrange::playable;
use crate::text::{Severity, pad};
use crate::workspace::{Kind, Source, View};

/// Check and score a board, feature by feature, or rank several as a tournament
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

#[derive(Default, Serialize)]
struct Entry {
    path: String,
    valid: bool,
    total: usize,
    cities: usize,
    roads: usize,
    temples: usize,
    /// Equal scores share a rank. An invalid board has none.
    rank: Option<usize>,
    reason: Option<String>,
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
    let set = named_set.or_else(|| shared_set(&mut files, boards.iter().flatten()));
    match &set {
        Some(set) => drop(playable(&files.pair(set.clone(), None), false)?),
        None => output::note(
            "there is no one tile set, so the tiles used are not checked; --tiles names one",
        ),
    }
    let view = |board: &Arc<Source>| files.pair(board.clone(), set.clone());
    let mut entries: Vec<Entry> = args
        .boards
        .iter()
        .zip(&boards)
        .map(|(path, board)| judge(path, board.as_ref().map(view)))
        .collect();
    entries.sort_by_key(|entry| (!entry.valid, Reverse(entry.total)));
    for index in 0..entries.len() {
        let ahead =
            entries.partition_point(|other| other.valid && other.total > entries[index].total);
        entries[index].rank = entries[index].valid.then_some(ahead + 1);
    }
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

/// The partner of all the boards, if they have the same.
fn shared_set<'a>(
    files: &mut Files,
    boards: impl Iterator<Item = &'a Arc<Source>>,
) -> Option<Arc<Source>> {
    let mut sets = boards.map(|board| files.workspace.analysis(&board.id)?.pair.list_file.clone());
    let first = sets.next()??;
    sets.all(|other| other.is_some_and(|other| other.id == first.id))
        .then_some(first)
}

fn judge(path: &Path, view: Result<View, &Stop>) -> Entry {
    let entry = Entry {
        path: files::id(path).to_string(),
        ..Entry::default()
    };
    let view = match view {
        Ok(view) => view,
        Err(stop) => {
            return Entry {
                reason: Some(stop.message().into()),
                ..entry
            };
        }
    };
    let Some(analysis) = view.carcassonne() else {
        return entry;
    };
    let error = view
        .diagnostics()
        .iter()
        .find(|found| found.is_error())
        .map(|found| format!("{}: {}", found.code.name(), found.message));
    let reason = error.or_else(|| {
        analysis
            .file
            .board
            .is_empty()
            .then(|| "the board has no tiles".into())
    });
    let score = &analysis.score;
    let (cities, roads, temples) = (
        score.points(Terrain::City),
        score.points(Terrain::Road),
        score.temple_points(),
    );
    Entry {
        valid: reason.is_none(),
        total: score.total(),
        cities,
        roads,
        temples,
        reason,
        ..entry
    }
}

fn details(view: &View, entry: &Entry) -> String {
    view.diagnostics()
        .iter()
        .filter(|found| found.severity <= Severity::Warning)
        .for_each(|found| output::aside(excerpt::render(view, found)));
    let mut text = format!(
        "{}: {}\n",
        entry.path,
        entry
            .reason
            .as_ref()
            .map_or("valid".into(), |reason| format!("invalid ({reason})"))
    );
    let Some(analysis) = view.carcassonne() else {
        return text;
    };
    for (what, points, spot) in analysis.score.items() {
        let _ = writeln!(text, "{points:5}  {what} at {spot}");
    }
    let bound = analysis.set().map_or(String::new(), |set| {
        format!("; the set's bound is {}", bound(set))
    });
    text + &format!(
        "Total {}: cities {}, roads {}, temples {}{bound}\n",
        entry.total, entry.cities, entry.roads, entry.temples
    )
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
