use std::path::{Path, PathBuf};

use super::Common;
use super::files::{self, Files};
use super::output::{self, Stop};
use crate::ops::tidy;

/// Align the columns of grids, lists, tile sets and boards
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  puzzle-ls fmt board.txt\n  puzzle-ls fmt --check .")]
pub struct Args {
    /// Files or folders; `-` goes from standard input to standard output
    #[arg(default_value = ".", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Change nothing; name the files that would change, and fail if there are any
    #[arg(long)]
    check: bool,
}

pub fn run(args: Args, common: &Common) -> Result<(), Stop> {
    let (mut files, mut failed) = (Files::new(common, &[]), None);
    for id in files.gather(&args.paths, &mut failed) {
        let Some(view) = files.workspace.view(&id) else {
            continue;
        };
        let edits = tidy::format(&view);
        let result = match &view.source.fault {
            Some(fault) => Err(Stop::input(format!("{id}: {}", fault.message))),
            None if edits.is_empty() && (args.check || id.path().is_some()) => Ok(()),
            None if args.check => {
                output::result(format!("{id} would be reformatted\n")).and(Err(Stop::SHOWN))
            }
            None => files::save(
                id.path().unwrap_or(Path::new("-")),
                Some(&view.source),
                &view.source.edited(&edits).text,
            ),
        };
        failed = failed.or(result.err().map(Stop::shown));
    }
    failed.map_or(Ok(()), Err)
}
