use std::path::{Path, PathBuf};

use super::files::{self, Files};
use super::flags::SettingFlags;
use super::output::{self, Stop};
use super::{Common, ask, notes};
use crate::ops::remarks;
use crate::ops::solve::solve;
use crate::text::listed;
use crate::workspace::{Kind, View};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  puzzle-ls solve puzzle.txt words.txt\n  puzzle-ls solve examples/alps --json"
)]
pub struct Args {
    /// The puzzle, or a folder that holds one
    #[arg(default_value = ".")]
    puzzle: PathBuf,
    /// The word list, if it is not in the puzzle or beside it
    words: Option<PathBuf>,
    /// Also print the table of each cell's points, or its leftover letter
    #[arg(long)]
    cells: bool,
    #[command(flatten)]
    settings: SettingFlags<false>,
}

pub fn run(args: Args, common: &Common) -> Result<(), Stop> {
    notes::of_solve(&args.settings.0, "solve");
    let mut files = Files::new(common, &args.settings.0);
    let view = read_pair(&mut files, &args.puzzle, args.words.as_deref(), common)?;
    let mut report = solve(&view)?;
    if args.cells {
        report.add_cells();
    }
    let has_errors = files::report(&remarks::of_files(&view));
    if common.json {
        output::json(&report)
    } else {
        output::long_result(&report)
    }?;
    let is_complete = report.is_complete();
    // The process is about to end, which frees a long list at once and not word by word.
    std::mem::forget(view);
    if has_errors || !is_complete {
        Err(Stop::SHOWN)
    } else {
        Ok(())
    }
}

pub fn read_pair(
    files: &mut Files,
    puzzle: &Path,
    words: Option<&Path>,
    common: &Common,
) -> Result<View, Stop> {
    let path = if puzzle.is_dir() {
        puzzle_in(puzzle)?
    } else {
        puzzle.into()
    };
    let puzzle = files.first(&path, &[Kind::Puzzle])?;
    let words = words
        .map(|path| files.later(path, Kind::Words))
        .transpose()?;
    let view = ask::settle(files.view(&puzzle, words.clone()), common);
    if view.holds_list()
        && let Some(unused) = words
    {
        output::warning(format!(
            "{} has words of its own, so {} is not used",
            puzzle.id, unused.id
        ));
    }
    Ok(view)
}

/// The folder's `puzzle.txt`, or its only puzzle.
fn puzzle_in(folder: &Path) -> Result<PathBuf, Stop> {
    let names = std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut puzzles: Vec<String> = names
        .filter(|name| Kind::of_name(name) == Some(Kind::Puzzle) && folder.join(name).is_file())
        .collect();
    puzzles.sort();
    match (
        puzzles
            .iter()
            .find(|name| name.eq_ignore_ascii_case("puzzle.txt")),
        puzzles.as_slice(),
    ) {
        (Some(name), _) | (None, [name]) => Ok(folder.join(name)),
        (None, []) => Err(Stop::usage(format!(
            "there is no puzzle.txt in the folder {}",
            folder.display()
        ))),
        (None, several) => Err(Stop::usage(format!(
            "name one of the puzzles in {}: {}",
            folder.display(),
            listed(several, 10)
        ))),
    }
}
