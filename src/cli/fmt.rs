use std::path::PathBuf;

use super::Common;
use super::files::Files;
use super::output::{self, Stop};
use crate::ops::tidy;
use crate::workspace::gate::{self, Intent};
use crate::workspace::{FileEdit, View};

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
        if let Err(stop) = format(&view, &args) {
            failed.get_or_insert(stop.shown());
        }
    }
    failed.map_or(Ok(()), Err)
}

fn format(view: &View, args: &Args) -> Result<(), Stop> {
    let id = &view.source.id;
    if let Some(fault) = &view.source.fault {
        return Err(Stop::input(format!("{id}: {}", fault.message())));
    }
    let change = FileEdit::new(&view.source, tidy::format(view));
    if id.path().is_none() && !args.check {
        let new = change.result();
        return output::result(new.decoded.encode(&new.text).unwrap_or(new.text.into()));
    }
    if change.edits.is_empty() {
        return Ok(());
    }
    if args.check {
        output::result(format!("{id} would be reformatted\n"))?;
        return Err(Stop::SHOWN);
    }
    gate::save(view, &change, &Intent::Tidy)?;
    Ok(())
}
