use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;
use unicode_width::UnicodeWidthStr;

use super::files::{self, Files};
use super::output::{self, Stop};
use super::walk::{all_files, subfolders};
use super::{Common, excerpt};
use crate::ops::arrange::{Needs, playable};
use crate::ops::breakdown::breakdown;
use crate::ops::rank::{self, Entry};
use crate::render::Format;
use crate::text::{Severity, listed, pad};
use crate::workspace::{FileId, Kind, Source, View};

const MOST_SKIPPED: usize = 20;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  puzzle-ls score board.txt\n  puzzle-ls score entries --tiles tiles.txt"
)]
pub struct Args {
    /// One board, several, or a folder of them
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
    let mut boards = Vec::new();
    for path in &args.boards {
        if path.is_dir() {
            boards.extend(boards_in(&mut files, path)?);
        } else {
            boards.push(Board::read(&mut files, path));
        }
    }
    let is_one_file = matches!(args.boards.as_slice(), [path] if !path.is_dir());
    if is_one_file && boards[0].source.is_err() {
        return boards.remove(0).source.map(drop);
    }
    let sources = boards.iter().flat_map(|board| &board.source);
    let set = match named_set {
        None => set_of_folder(&mut files, &args.boards)?,
        named => named,
    };
    let set = set.or_else(|| rank::shared_set(&files.workspace, sources));
    match &set {
        Some(set) => {
            playable(&files.pair(set.clone(), None), Needs::SoundSet)?;
            if args.boards.iter().any(|path| path.is_dir()) {
                output::note(format!("the tile set is {}", set.id));
            }
        }
        None => output::note(
            "there is no one tile set, so the tiles used are not checked; --tiles names one",
        ),
    }
    let view = |board: &Arc<Source>| files.pair(board.clone(), set.clone());
    let judge = |board: &Board| match &board.source {
        Ok(source) => Entry::judged(&view(source)),
        Err(stop) => Entry::invalid(&board.id, stop.message()),
    };
    let entries = rank::ranked(boards.iter().map(judge).collect());
    match &boards[0].source {
        _ if common.json => output::json(&entries)?,
        Ok(source) if is_one_file => output::result(details(&view(source), &entries[0]))?,
        _ => output::result(ranking(&entries))?,
    }
    if entries.iter().all(|entry| entry.valid) {
        Ok(())
    } else {
        Err(Stop::SHOWN)
    }
}

/// One that cannot be opened still has its place in a ranking.
struct Board {
    id: FileId,
    source: Result<Arc<Source>, Stop>,
}

impl Board {
    fn read(files: &mut Files, path: &Path) -> Board {
        Board {
            id: files::id(path),
            source: files.first(path, &[Kind::Board]),
        }
    }
}

/// The files that are named as boards, and other text files that hold one. There is at least one.
fn boards_in(files: &mut Files, folder: &Path) -> Result<Vec<Board>, Stop> {
    let (mut boards, mut skipped) = (Vec::new(), Vec::new());
    for path in all_files(folder) {
        let named = Kind::of_name(&files::id(&path).name());
        if named == Some(Kind::Board) {
            boards.push(Board::read(files, &path));
        } else if named.is_none() && Format::of(&path) == Some(Format::Text) {
            let board = Board::read(files, &path);
            match &board.source {
                Ok(source) if Kind::of_content(&source.text) != Kind::Board => {
                    skipped.push(board.id)
                }
                _ => boards.push(board),
            }
        }
    }
    if !skipped.is_empty() {
        let names = listed(skipped, MOST_SKIPPED);
        output::note(format!(
            "passed over what does not look like a board: {names}"
        ));
    }
    if boards.is_empty() {
        return Err(Stop::input(format!(
            "there is no board in {}",
            folder.display()
        )));
    }
    note_folders_without(folder, &boards);
    Ok(boards)
}

/// A student who handed in no board would otherwise just be absent.
fn note_folders_without(folder: &Path, boards: &[Board]) {
    let paths = boards.iter().filter_map(|board| board.id.path());
    let holders: FxHashSet<&Path> = paths.flat_map(Path::ancestors).collect();
    let mut lacking: Vec<FileId> = subfolders(folder).map(|it| files::id(&it)).collect();
    lacking.retain(|id| id.path().is_some_and(|path| !holders.contains(path)));
    if !lacking.is_empty() {
        let names = listed(lacking, MOST_SKIPPED);
        output::note(format!("there is no board in {names}"));
    }
}

/// The marker's `tiles.txt`, in the one folder that was named. The students' copies may have been changed.
fn set_of_folder(files: &mut Files, named: &[PathBuf]) -> Result<Option<Arc<Source>>, Stop> {
    let [folder] = named else { return Ok(None) };
    let path = folder.join("tiles.txt");
    (path.is_file().then(|| files.later(&path, Kind::Tiles))).transpose()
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
            "{rank:4}  {}  {:5}  {:6}  {:5}  {:7}{}\n",
            pad(&entry.path, width),
            entry.total,
            entry.cities,
            entry.roads,
            entry.temples,
            (entry.false_score.as_ref())
                .map_or(String::new(), |stated| format!("  states {stated}"))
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
