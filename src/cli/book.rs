use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;

use super::files::{self, Files};
use super::flags::{Remedy, SettingFlags, seconds};
use super::output::{self, Stop};
use super::{Common, ask, notes, printout};
use crate::base::{Budget, Cancel};
use crate::host::native::NATIVE;
use crate::ops::book::{Binding, Lessons, bind};
use crate::ops::{Refusal, remarks};
use crate::workspace::Kind;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle-ls book lessons -o booklet.pdf --title \"Autumn term\"
  puzzle-ls book week-*.txt -o booklet.pdf --paper a5 --difficulty easy

--title names the booklet, and --seed is for the lists that set none. The other settings apply to every lesson.")]
pub struct Args {
    /// Word lists, puzzles, or folders of them. They are printed in the order of their names
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// The file to write: .pdf, .html, .svg or .txt
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// What to do when a lesson's words do not fit a new grid
    #[arg(long, value_name = "WHAT", default_value = "fail")]
    on_failure: Remedy,
    /// Give up on making the grids after so many seconds
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "60")]
    time: Duration,
    #[command(flatten)]
    settings: SettingFlags<true>,
}

pub fn run(args: Args, common: &Common) -> Result<(), Stop> {
    let format = printout::format_of(&args.output)?;
    let flags = printout::settings(&args.settings.0);
    let mut lessons = find_lessons(&args, common)?;
    let sources = lessons.views.iter().flat_map(|view| view.pair().sources());
    printout::check_place(&args.output, format, &sources.collect::<Vec<_>>())?;
    for view in &mut lessons.views {
        *view = ask::settle(view.clone(), common);
    }
    let mut setup = printout::setup(&flags)?;
    setup.on_failure = args.on_failure.into();
    setup.choices.versions = flags.printing.versions;
    let binding = Binding {
        title: (!flags.title.is_empty()).then_some(flags.title),
        seed: flags.seed,
        setup,
    };
    let budget = Budget::new(NATIVE, args.time, Cancel::default());
    let booklet = output::with_progress(budget, |budget| bind(&lessons, format, binding, budget));
    let booklet = booklet.inspect_err(|refusal| {
        for view in &lessons.views {
            files::report_causes(view, refusal);
        }
    })?;
    for view in &lessons.views {
        files::report(&remarks::of_pair(view));
    }
    printout::deliver(&args.output, format, &booklet.printout)?;
    output::aside(format!("Printed {}.", booklet.summary()));
    notes::of_book(&args.settings.0, &booklet, format);
    if common.json && !files::is_standard(&args.output) {
        let (path, seed) = (args.output.to_string_lossy(), booklet.printout.seed);
        output::json(&json!({ "path": path, "puzzles": booklet.puzzles, "seed": seed }))?;
    }
    Ok(())
}

fn find_lessons(args: &Args, common: &Common) -> Result<Lessons, Stop> {
    let mut of_lessons = args.settings.0.clone();
    of_lessons.retain(|(key, _)| !["title", "seed"].contains(&key.name));
    let mut files = Files::new(common, &of_lessons);
    for path in &args.paths {
        // Only the command line reads a stream, or a file as the kind that `--as` gives.
        if files::is_stream(path) || (common.kind.is_some() && !path.is_dir()) {
            files.first(path, &[Kind::Words, Kind::Puzzle])?;
        }
    }
    let named: Vec<_> = args.paths.iter().map(|path| files::id(path)).collect();
    Lessons::find(files.workspace, &named).map_err(|refusal| match refusal {
        Refusal::LessonUnreadable { .. } | Refusal::NotALesson(_) => Stop::usage(refusal),
        _ => refusal.into(),
    })
}
