use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files::{self, Files};
use super::flags::{SettingFlags, seconds};
use super::output::{self, Stop};
use super::{Common, ask};
use crate::base::{Budget, Cancel};
use crate::host::native::NATIVE;
use crate::ops::print::{Font, Setup, print};
use crate::ops::remarks;
use crate::render::Format;
use crate::wordsearch::Settings;
use crate::workspace::{Kind, gate};

/// Print a worksheet with its answer key, or draw a board
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle-ls print puzzle.txt -o worksheet.pdf
  puzzle-ls print puzzle.txt words.txt -o class.pdf --versions 30
  puzzle-ls print board.txt -o board.svg")]
pub struct Args {
    /// A puzzle or a board
    #[arg(value_name = "PUZZLE|BOARD")]
    file: PathBuf,
    /// The word list, if it is not in the puzzle or beside it
    words: Option<PathBuf>,
    /// The file to write: .pdf, .html, .svg or .txt
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Give up on making the versions after so many seconds
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "60")]
    time: Duration,
    #[command(flatten)]
    settings: SettingFlags<true>,
}

pub fn run(args: Args, common: &Common) -> Result<(), Stop> {
    let format = format_of(&args.output)?;
    let mut flags = Settings::default();
    for (key, value) in &args.settings.0 {
        key.apply(&mut flags, value).map_err(Stop::usage)?;
    }
    // A setting's path starts from the word file, and a flag's from here.
    let font = (!flags.printing.font.is_empty())
        .then(|| Font::read(NATIVE, Path::new(&flags.printing.font)));
    let setup = Setup {
        paper: flags.printing.paper.unwrap_or_default(),
        font: font.transpose().map_err(Stop::usage)?,
        ..Setup::default()
    };
    let mut files = Files::new(common, &args.settings.0);
    let source = files.first(
        &args.file,
        if args.words.is_some() {
            &[Kind::Puzzle]
        } else {
            &[Kind::Puzzle, Kind::Board]
        },
    )?;
    let words = args
        .words
        .map(|path| files.later(&path, Kind::Words))
        .transpose()?;
    let view = files.view(&source, words);
    files::refuse_inputs(&args.output, &view.pair().sources().collect::<Vec<_>>())?;
    let is_stream = files::is_stream(&args.output);
    if !is_stream {
        gate::check_printout(NATIVE, &args.output, format)?;
    }
    let view = ask::settle(view, common);
    let budget = Budget::new(NATIVE, args.time, Cancel::default());
    let bytes = output::with_progress(budget, |budget| print(&view, format, setup, budget))?;
    files::report(&remarks::of_pair(&view));
    if is_stream {
        return files::send_to_stream(&args.output, &bytes);
    }
    Ok(gate::save_printout(NATIVE, &args.output, format, &bytes)?)
}

fn format_of(output: &Path) -> Result<Format, Stop> {
    if files::is_standard(output) {
        return Ok(Format::Text);
    }
    Format::of(output).ok_or_else(|| {
        Stop::usage(format!(
            "cannot print to {}: the name must end in .pdf, .html, .svg or .txt",
            files::id(output)
        ))
    })
}
