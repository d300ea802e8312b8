use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use clap::ValueEnum;

use super::files::Files;
use super::flags::SettingFlags;
use super::notes;
use super::output::{self, Stop};
use super::report::{self, Record};
use super::{Common, excerpt};
use crate::ops::tidy;
use crate::text::{Severity, counted};
use crate::workspace::View;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  puzzle-ls check puzzle.txt\n  puzzle-ls check --fix submissions/"
)]
pub struct Args {
    /// Files or folders; `-` is standard input
    #[arg(default_value = ".", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Correct size, count and score lines
    #[arg(long)]
    fix: bool,
    /// How to show each diagnostic
    #[arg(long, value_name = "FORMAT", default_value = "full")]
    output_format: OutputFormat,
    #[command(flatten)]
    settings: SettingFlags<false>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum OutputFormat {
    /// Each with its line of the file
    Full,
    /// One line each, for quickfix lists
    Concise,
    /// Annotations for GitHub Actions
    Github,
    /// The same as --json
    Json,
}

pub fn run(args: Args, common: &Common) -> Result<(), Stop> {
    notes::of_check(&args.settings.0);
    let (mut files, mut failed) = (Files::new(common, &args.settings.0), None);
    let format = if common.json {
        OutputFormat::Json
    } else {
        args.output_format
    };
    let mut waiting = files.gather(&args.paths, &mut failed);
    waiting.reverse();
    let (mut seen, mut records) = (HashSet::new(), Vec::new());
    let (mut errors, mut warnings) = (0, 0);
    while let Some(id) = waiting.pop() {
        if !seen.insert(id.clone()) {
            continue;
        }
        let Some(mut view) = files.workspace.view(&id) else {
            continue;
        };
        waiting.extend(view.partner().map(|partner| partner.id.clone()));
        if args.fix {
            match fix(&mut files, &view) {
                Ok(fixed) => view = fixed,
                Err(stop) => failed = Some(stop.shown()),
            }
        }

        if view.source.is_blank() {
            output::note(format!("{id} is empty"));
        }
        for diagnostic in view.diagnostics() {
            errors += usize::from(diagnostic.is_error());
            warnings += usize::from(diagnostic.severity() == Severity::Warning);
            match format {
                OutputFormat::Full => {
                    output::styled_result(&(excerpt::render(&view, diagnostic) + "\n"))?
                }
                OutputFormat::Concise => output::result(report::concise(&view, diagnostic))?,
                OutputFormat::Github => output::result(report::github(&view, diagnostic))?,
                OutputFormat::Json => records.push(Record::new(&view, diagnostic)),
            }
        }
    }
    if format == OutputFormat::Json {
        output::json(&records)?;
    } else if seen.is_empty() && failed.is_none() {
        output::note("found no puzzle, words, tiles or board file");
    } else if !seen.is_empty() {
        output::aside(format!(
            "Checked {}: {}, {}.",
            counted(seen.len(), "file"),
            counted(errors, "error"),
            counted(warnings, "warning")
        ));
    }
    // Freeing a long list word by word takes a tenth of the run, and the process is about to end.
    std::mem::forget(files);
    match failed {
        Some(stop) => Err(stop),
        None if errors > 0 => Err(Stop::SHOWN),
        None => Ok(()),
    }
}

fn fix(files: &mut Files, view: &View) -> Result<View, Stop> {
    if view.source.id.path().is_none() {
        return Err(Stop::usage("--fix needs a file, not standard input"));
    }
    let Some(fixed) = tidy::fix_and_save(view)?.map(Arc::new) else {
        return Ok(view.clone());
    };
    output::note(format!("fixed {}", fixed.id));
    files.workspace.open(fixed.clone());
    Ok(files.view(&fixed, None))
}
