use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::files::{self, Files};
use super::flags::{Remedy, SettingFlags, seconds};
use super::output::{self, Stop};
use super::save::Save;
use super::watch::watch;
use super::{Common, ask, notes};
use crate::base::{Budget, Cancel};
use crate::host::native::NATIVE;
use crate::ops::generate::{self, Frame, Task};
use crate::ops::{remarks, shape};
use crate::render::Format;
use crate::wordsearch::{Folding, Generated, Grid, ListPlace, Puzzle, WordSearchAnalysis};
use crate::workspace::{Kind, Source, View, gate};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle-ls generate words.txt -o puzzle.txt
  puzzle-ls generate words.txt --shape heart --level primary --message \"Well done\"
  puzzle-ls generate words.txt --from sketch.txt")]
pub struct Args {
    /// The word list, or a puzzle that holds its own words
    words: PathBuf,
    /// Where to write the puzzle, if not to standard output
    #[arg(short, long, value_name = "PUZZLE")]
    output: Option<PathBuf>,
    /// Replace an existing puzzle
    #[arg(long)]
    force: bool,
    /// Keep the letters and holes of this grid, and fill its open cells
    #[arg(long, value_name = "PUZZLE", conflicts_with = "shape")]
    from: Option<PathBuf>,
    /// What to do when the words do not fit
    #[arg(long, value_name = "WHAT", default_value = "fail")]
    on_failure: Remedy,
    /// Write the grid in small letters
    #[arg(long)]
    lowercase: bool,
    /// Give up after so many seconds [default: 10]
    #[arg(long, value_name = "S", value_parser = seconds)]
    time: Option<Duration>,
    /// Show the words going in, so many milliseconds apart [default: 500]
    #[arg(long, value_name = "MS", num_args = 0..=1, default_missing_value = "500")]
    watch: Option<u64>,
    #[command(flatten)]
    save: Save,
    // It comes last, so that it sees `lowercase` and adds no flag of that name.
    #[command(flatten)]
    settings: SettingFlags<false>,
}

pub fn run(args: Args, common: &Common) -> Result<(), Stop> {
    let mut files = Files::new(common, &args.settings.0);
    let view = ask::settle(read_input(&mut files, &args)?, common);
    let analysis = view.word_search().ok_or(Stop::SHOWN)?;
    args.save.check(&view, &args.settings.0)?;
    let output = args
        .output
        .as_deref()
        .filter(|path| !files::is_standard(path));
    let target = match output {
        Some(path) => Some(Target::open(&mut files, path, &view, &args)?),
        None => None,
    };
    let drawn = read_shape(&mut files, &args, analysis)?;
    let frame = drawn.as_ref().map_or(Frame::Settings, Frame::Drawn);
    let task = match args.from {
        Some(_) => Task::completing(analysis),
        None => Task::anew(analysis, frame),
    };
    notes::of_generate(&args.settings.0, &analysis.settings, task);
    let budget = Budget::new(
        NATIVE,
        args.time.unwrap_or(generate::DEFAULT_TIME),
        Cancel::default(),
    );
    let mut generated = output::with_progress(budget, |budget| {
        generate::generate(&view, task, args.on_failure.into(), budget)
    })
    .inspect_err(|refusal| files::report_causes(&view, refusal))?;
    files::report(&remarks::of_files(&view));
    notes::of_table(analysis);
    if let Some(delay) = args.watch {
        watch(analysis, &generated, Duration::from_millis(delay));
    }
    for warning in generate::warnings(&view, analysis, task, &generated) {
        output::warning(warning);
    }
    let summary = generate::summary(analysis, &generated);
    if args.lowercase {
        let folding = analysis.settings.folding.for_new_grid();
        generated.grid = generated.grid.map(|cell| folding.small_cell(cell));
    }
    if let Some(target) = target {
        target.write(analysis, &generated)?;
    }
    output::aside(format!("Placed {summary}."));
    if args.force && output.is_none() {
        output::note("--force has no effect without --output");
    }
    if !args.save.is_wanted {
        notes::of_lapsing(&args.settings.0, &view);
    }
    args.save.write(&mut files, &view, &args.settings.0)?;
    match (common.json, output) {
        (true, _) => output::json(&generate::Summary::new(
            &analysis.with_grid(&generated.grid, &generated.omitted),
            &generated,
        )),
        (false, None) => output::result(generated.grid.to_string()),
        (false, Some(_)) => Ok(()),
    }
}

fn read_input(files: &mut Files, args: &Args) -> Result<View, Stop> {
    let mut words = files.first(&args.words, &[Kind::Words, Kind::Puzzle])?;
    // Words of one length look like a grid, and here they are expected.
    let is_named = Kind::of_name(&words.id.name()).is_some();
    if words.kind == Kind::Puzzle && !is_named && is_bare_grid(&words) {
        words = Arc::new(words.with_kind(Kind::Words));
    }
    let from = args
        .from
        .as_ref()
        .map(|path| files.later(path, Kind::Puzzle))
        .transpose()?;
    if words.kind == Kind::Words {
        return Ok(match from {
            Some(from) => files.pair(from, Some(words)),
            None => files.pair(words, None),
        });
    }
    let view = files.pair(words.clone(), None);
    let is_unclear = view
        .word_search()
        .is_some_and(|analysis| analysis.puzzle.is_unclear);
    if is_unclear {
        files::report(&remarks::of_files(&view));
        return Err(Stop::SHOWN);
    }
    if view.holds_list() && from.is_none_or(|from| from.id == words.id) {
        return Ok(view);
    }
    Err(Stop::usage(format!(
        "{} is a puzzle, but a word list belongs here; are the arguments swapped? If it is a list, add `--as words`",
        words.id
    )))
}

fn is_bare_grid(source: &Source) -> bool {
    let puzzle = Puzzle::parse(&source.text, ListPlace::Unknown, Folding::default());
    puzzle.word_regions.is_empty() && !puzzle.is_unclear
}

/// The file that `--shape` names. Unlike a setting's, it may be a pipe.
fn read_shape(
    files: &mut Files,
    args: &Args,
    analysis: &WordSearchAnalysis,
) -> Result<Option<Grid>, Stop> {
    let Some(path) = args.settings.shape_file() else {
        return Ok(None);
    };
    let source = files.later(path, Kind::Puzzle)?;
    let (environment, folding) = (&files.workspace.environment, analysis.settings.folding);
    Ok(Some(shape::drawn_in(source, environment, folding)?))
}

/// The puzzle that `--output` names.
struct Target {
    view: View,
    /// It is the one being filled, so it keeps its style.
    is_input: bool,
}

impl Target {
    fn open(files: &mut Files, path: &Path, input: &View, args: &Args) -> Result<Target, Stop> {
        if Format::of(path).is_some_and(|format| format != Format::Text) {
            let name = files::id(path);
            return Err(Stop::usage(format!(
                "a puzzle is a text file, so it cannot be {name}; for a worksheet, use `puzzle-ls print {} -o {name}`",
                input.source.id
            )));
        }
        let list = input.list_file().filter(|list| list.kind == Kind::Words);
        let old = files.target(path, Kind::Puzzle, list.as_slice())?;
        let exists = old.is_some();
        let old = old.unwrap_or_else(|| files::blank(path, Kind::Puzzle));
        let is_target = |puzzle: &View| {
            let own = puzzle.source.id.path();
            puzzle.holds_grid() && own.is_some_and(|own| files::is_same_file(own, path))
        };
        let filled = input.with_partner().find(is_target);
        let target = Target {
            is_input: filled.is_some(),
            view: filled.unwrap_or_else(|| files.pair(old.clone(), None)),
        };
        if !target.is_input {
            gate::check_output(&target.view)?;
        }
        if exists && !args.force {
            let message = format!("{} exists already; --force replaces it", old.id);
            return Err(Stop::usage(message));
        }
        Ok(target)
    }

    fn write(&self, analysis: &WordSearchAnalysis, generated: &Generated) -> Result<(), Stop> {
        let (old, file) = (
            self.view.word_search().ok_or(Stop::SHOWN)?,
            &self.view.source,
        );
        if let Some(warning) = generate::stale_answers(old) {
            output::warning(warning);
        }
        if self.is_input {
            return files::deliver(&self.view, &generate::into_own(old, file, generated));
        }
        if old.is_one_file {
            output::warning(format!(
                "{} keeps its own words, which the new grid was not made for",
                file.id
            ));
        }
        files::deliver(
            &self.view,
            &generate::over_other(old, file, analysis, generated),
        )
    }
}
