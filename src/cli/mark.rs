use std::path::PathBuf;

use super::Common;
use super::files::{self, Files};
use super::flags::SettingFlags;
use super::notes;
use super::output::{self, Stop};
use super::solve::read_pair;
use super::walk::all_files;
use crate::ops::mark::{Marked, answer_key, mark};
use crate::ops::remarks;
use crate::text::{Edit, Span, counted, printable};
use crate::workspace::Source;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzle-ls mark puzzle.txt words.txt --report class/*.txt")]
pub struct Args {
    /// The puzzle, or a folder that holds one
    #[arg(default_value = ".")]
    puzzle: PathBuf,
    /// The word list, if it is not in the puzzle or beside it
    words: Option<PathBuf>,
    /// What the students' programs printed, or a folder of that; `-` is standard input
    #[arg(long, required = true, num_args = 1.., value_name = "FILE")]
    report: Vec<PathBuf>,
    #[command(flatten)]
    settings: SettingFlags<false>,
}

pub fn run(args: Args, common: &Common) -> Result<(), Stop> {
    notes::of_solve(&args.settings.0, "mark");
    let mut files = Files::new(common, &args.settings.0);
    let view = read_pair(&mut files, &args.puzzle, args.words.as_deref(), common)?;
    let analysis = answer_key(&view)?;
    files::report(&remarks::of_files(&view));
    let (mut all, mut failed) = (Vec::new(), None);
    for path in &reports(&args.report)? {
        all.push(match files.text(path) {
            Ok(report) => {
                let marked = mark(analysis, &without_colours(&report));
                if !marked.correct && report.guess.is_some() {
                    let file = &report.id;
                    output::note(format!(
                        "{file} is not UTF-8; --encoding names its encoding"
                    ));
                }
                marked
            }
            Err(stop) => {
                let marked = Marked::unread(&files::id(path), stop.message().into());
                failed = Some(stop.shown());
                marked
            }
        });
    }
    if common.json {
        output::json(&all)?;
    } else {
        output::result(all.iter().map(shown).collect::<String>())?;
    }
    let correct = all.iter().filter(|marked| marked.correct).count();
    if all.len() > 1 {
        output::aside(format!(
            "Correct: {correct} of {}.",
            counted(all.len(), "report")
        ));
    }
    match failed {
        Some(stop) => Err(stop),
        None if correct < all.len() => Err(Stop::SHOWN),
        None => Ok(()),
    }
}

/// A program may colour what it prints, even into a file.
fn without_colours(report: &Source) -> Source {
    let plain = anstream::adapter::strip_str(&report.text).to_string();
    let mut source = report.edited(&[Edit::new(Span::new(0, report.text.len()), plain)]);
    source.fault = report.fault.clone();
    source
}

/// A folder stands for the files in it.
fn reports(named: &[PathBuf]) -> Result<Vec<PathBuf>, Stop> {
    let mut paths = Vec::new();
    for path in named {
        if !path.is_dir() {
            paths.push(path.clone());
            continue;
        }
        let inside = all_files(path);
        if inside.is_empty() {
            return Err(Stop::usage(format!(
                "there is no report in {}",
                path.display()
            )));
        }
        paths.extend(inside);
    }
    Ok(paths)
}

fn shown(marked: &Marked) -> String {
    let mut text = format!("{}: {}\n", printable(&marked.path), marked.summary());
    for difference in &marked.differences {
        let line = difference.line.map(|line| format!("line {line}: "));
        text += &format!(
            "  {}{}\n",
            line.unwrap_or_default(),
            printable(&difference.message)
        );
    }
    if marked.unlisted > 0 {
        text += &format!("  and {} more\n", marked.unlisted);
    }
    text
}
