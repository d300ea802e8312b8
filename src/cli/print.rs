use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;

use super::files::{self, Files};
use super::flags::{Remedy, SettingFlags, seconds};
use super::output::{self, Stop};
use super::save::Save;
use super::{Common, ask, notes, printout};
use crate::base::{Budget, Cancel};
use crate::host::native::NATIVE;
use crate::ops::lone_list::is_lone_list;
use crate::ops::print::{Medium, Setup, print};
use crate::ops::remarks;
use crate::render::{Extras, Format};
use crate::workspace::{Kind, View};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle-ls print words.txt -o worksheet.pdf
  puzzle-ls print puzzle.txt -o worksheet.pdf
  puzzle-ls print puzzle.txt words.txt -o class.pdf --versions 30
  puzzle-ls print words.txt --play -o puzzle.html
  puzzle-ls print board.txt -o board.svg --points --title \"Round 1\"")]
pub struct Args {
    /// A word list, a puzzle or a board. For a list with no puzzle, a grid is made
    #[arg(value_name = "WORDS|PUZZLE|BOARD")]
    file: PathBuf,
    /// The word list, if it is not in the puzzle or beside it
    #[arg(value_name = "WORDS")]
    words: Option<PathBuf>,
    /// The file to write: .pdf, .html, .svg or .txt
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Write a web page on which a pupil solves the puzzle
    #[arg(long)]
    play: bool,
    /// In the picture of a board, show the points of each city, road and temple
    #[arg(long)]
    points: bool,
    /// What to do when the words do not fit a new grid
    #[arg(long, value_name = "WHAT", default_value = "fail")]
    on_failure: Remedy,
    /// Give up on making the grids after so many seconds
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "60")]
    time: Duration,
    #[command(flatten)]
    save: Save,
    #[command(flatten)]
    settings: SettingFlags<true>,
}

impl Args {
    fn medium(&self) -> Medium {
        if self.play {
            Medium::Screen
        } else {
            Medium::Paper
        }
    }
}

pub fn run(args: Args, common: &Common) -> Result<(), Stop> {
    let format = format_of(&args)?;
    let flags = printout::settings(&args.settings.0);
    let setup = Setup {
        on_failure: args.on_failure.into(),
        medium: args.medium(),
        extras: Extras {
            title: flags.title.clone(),
            has_points: args.points,
        },
        ..printout::setup(&flags)?
    };
    let mut files = Files::new(common, &args.settings.0);
    let view = read_input(&mut files, &args, common)?;
    let inputs: Vec<_> = view.pair().sources().collect();
    printout::check_place(&args.output, format, &inputs)?;
    let view = ask::settle(view, common);
    args.save.check(&view, &args.settings.0)?;
    notes::of_print(&args.settings.0, &view, format, args.medium());
    let budget = Budget::new(NATIVE, args.time, Cancel::default());
    let printout = output::with_progress(budget, |budget| print(&view, format, setup, budget))
        .inspect_err(|refusal| files::report_causes(&view, refusal))?;
    let is_grid_unused = printout.seed.is_some() && view.grid_file().is_some();
    files::report(&if is_grid_unused {
        remarks::of_files(&view)
    } else {
        remarks::of_pair(&view)
    });
    printout::deliver(&args.output, format, &printout)?;
    if let (Some(seed), Some(analysis)) = (printout.seed, view.word_search()) {
        notes::of_table(analysis);
        output::aside(format!("Made a grid with seed {seed}."));
    }
    // A further difficulty gets a new grid, as a list without one does.
    let has_further_difficulty = view
        .word_search()
        .is_some_and(|analysis| analysis.settings.difficulties().len() > 1);
    if printout.seed.is_none()
        && !has_further_difficulty
        && !matches!(args.on_failure, Remedy::Fail)
    {
        output::note("--on-failure has no effect on a grid that exists already");
    }
    if args.points && view.carcassonne().is_none() {
        output::note("--points has no effect on a word search");
    }
    args.save.write(&mut files, &view, &args.settings.0)?;
    if common.json && !files::is_standard(&args.output) {
        output::json(&json!({ "path": args.output.to_string_lossy(), "seed": printout.seed }))?;
    }
    Ok(())
}

fn read_input(files: &mut Files, args: &Args, common: &Common) -> Result<View, Stop> {
    if let Some(words) = &args.words {
        let puzzle = files.first(&args.file, &[Kind::Puzzle])?;
        let words = files.later(words, Kind::Words)?;
        return Ok(files.view(&puzzle, Some(words)));
    }
    let stated = common.kind.or(Kind::of_name(&files::id(&args.file).name()));
    let expected: &[Kind] = match stated {
        Some(Kind::Words) => &[Kind::Words],
        _ => &[Kind::Puzzle, Kind::Board],
    };
    let source = files.first(&args.file, expected)?;
    let view = files.view(&source, None);
    if stated.is_some() || !is_lone_list(&view) {
        return Ok(view);
    }
    let list = Arc::new(source.with_kind(Kind::Words));
    files.workspace.open(list.clone());
    Ok(files.view(&list, None))
}

fn format_of(args: &Args) -> Result<Format, Stop> {
    if !args.play {
        return printout::format_of(&args.output);
    }
    if files::is_standard(&args.output) || Format::of(&args.output) == Some(Format::Html) {
        return Ok(Format::Html);
    }
    Err(Stop::usage(format!(
        "cannot print to {}: a page to play on is a web page, so the name must end in .html",
        files::id(&args.output)
    )))
}
