mod entrant;
mod reports;
mod tree;

use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use indicatif::ProgressBar;

use super::Common;
use super::deal::Set;
use super::files::{self, Files};
use super::flags::seconds;
use super::output::{self, Stop};
use crate::base::Cancel;
use crate::host::native::NATIVE;
use crate::ops::arrange::{Needs, playable};
use crate::ops::deal::deal;
use crate::ops::tournament::{Handout, Played, judge, standings};
use crate::render::standings_text;
use crate::text::{counted, printable};
use crate::workspace::{Environment, Kind};
use entrant::Entrant;
use reports::Report;

const MOST_ROUNDS: i64 = 100;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle-ls tournament entrants/* --rounds 5 -o results.html -o results.csv
  puzzle-ls tournament ./ada ./ben --tiles small.tiles.txt large.tiles.txt --style course

The entrants run with your rights, so use an account or a machine that you can spare.")]
pub struct Args {
    /// The entrants. Each is run as `PROGRAM tiles.txt board.txt`, in a new folder
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    /// How many rounds [default: 1, or one for each of --tiles]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_ROUNDS))]
    rounds: Option<u16>,
    /// Deal so many tiles for each round
    #[arg(long, value_name = "N", default_value = "30")]
    deal: usize,
    /// What to deal from
    #[arg(long, default_value = "course")]
    set: Set,
    /// Play these tile sets in turn, and deal none
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["deal", "set"])]
    tiles: Vec<PathBuf>,
    /// A number that deals the same rounds again
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many seconds an entrant has in each round
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "60")]
    time: Duration,
    /// How to write the entrants' tile file
    #[arg(long, default_value = "standard")]
    style: Written,
    /// Also write a page with every board (.html) or the table (.csv). May be given twice
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Written {
    /// `RPRP x2`, or the text of the file that --tiles names
    Standard,
    /// `frfr_`, each copy on a line of its own
    Course,
}

pub fn run(args: Args, common: &Common) -> Result<(), Stop> {
    if args.time.is_zero() {
        return Err(Stop::usage("--time must be more than 0"));
    }
    let entrants = find_all(&args.programs)?;
    let mut files = Files::new(common, &[]);
    let handouts = handouts(&args, &mut files)?;
    let reports = args.output.iter().map(|path| Report::at(path));
    let reports = reports.collect::<Result<Vec<_>, _>>()?;
    let cancel = Cancel::default();
    output::on_ctrl_c(&cancel, "report the finished rounds");
    #[cfg(unix)]
    on_termination(&cancel);
    let referee = Referee {
        entrants: &entrants,
        args: &args,
        // An entrant's board is read as any file is, whatever `--encoding` says of the marker's.
        environment: Environment {
            encoding: None,
            ..files.workspace.environment
        },
        bar: output::bar((handouts.len() * (entrants.len() + 1)) as u64),
        cancel,
    };
    referee.bar.enable_steady_tick(Duration::from_secs(1));
    let (mut played, mut failure) = (Vec::new(), None);
    for (index, handout) in handouts.iter().enumerate() {
        match referee.play(handout, index + 1) {
            Ok(Some(round)) => played.push(round),
            ended => {
                failure = ended.err();
                break;
            }
        }
    }
    referee.bar.finish_and_clear();
    if played.is_empty() {
        return Err(
            failure.unwrap_or_else(|| Stop::input("stopped before the first round was finished"))
        );
    }
    if played.len() < handouts.len() {
        let planned = counted(handouts.len(), "round");
        output::note(format!("stopped after {} of {planned}", played.len()));
    }
    let tournament = standings(entrants.iter().map(|it| it.name.clone()), played);
    let shown = if common.json {
        output::json(&tournament.standings)
    } else {
        output::result(standings_text(&tournament))
    };
    failure = shown.err().or(failure);
    for report in reports {
        failure = (report.write(&tournament).err().map(Stop::shown)).or(failure);
    }
    failure.map_or(Ok(()), Err)
}

/// Otherwise an entrant's processes would outlive us. Away from a terminal, as under `nohup`, a hangup is left alone.
#[cfg(unix)]
fn on_termination(cancel: &Cancel) {
    use std::io::{IsTerminal, stderr};

    use signal_hook::consts::{SIGHUP, SIGTERM};

    let hangup = stderr().is_terminal().then_some(SIGHUP);
    for signal in hangup.into_iter().chain([SIGTERM]) {
        if let Err(error) = signal_hook::flag::register(signal, cancel.flag()) {
            tracing::warn!("signal {signal} will not end the entrants: {error}");
        }
    }
}

/// Names each one that cannot be run.
fn find_all(programs: &[PathBuf]) -> Result<Vec<Entrant>, Stop> {
    let (mut entrants, mut failed) = (Vec::new(), None);
    for (index, path) in programs.iter().enumerate() {
        if programs[..index].contains(path) {
            output::note(format!(
                "{} is named again, and plays twice",
                path.display()
            ));
        }
        match Entrant::find(path) {
            Ok(entrant) => {
                if let Some(fault) = entrant.script_fault() {
                    output::warning(format!("{} will not start: {fault}", entrant.name));
                }
                entrants.push(entrant);
            }
            Err(why) => failed = Some(Stop::usage(format!("{} {why}", path.display())).shown()),
        }
    }
    failed.map_or(Ok(entrants), Err)
}

/// One for each round.
fn handouts(args: &Args, files: &mut Files) -> Result<Vec<Handout>, Stop> {
    let rounds = args.rounds.map_or(args.tiles.len().max(1), usize::from);
    if args.tiles.is_empty() {
        let first = args.seed.unwrap_or_else(|| NATIVE.fresh_seed());
        let dealt = |seed| {
            Ok(Handout::dealt(
                deal(args.set.into(), args.deal, seed).map_err(Stop::usage)?,
                seed,
            ))
        };
        return (0..rounds as u64)
            .map(|round| dealt(first.wrapping_add(round)))
            .collect();
    }
    if args.seed.is_some() {
        output::note("--seed has no effect, since no tiles are dealt");
    }
    if let Some(unplayed) = args.tiles.get(rounds..).filter(|rest| !rest.is_empty()) {
        let (sets, rounds) = (
            counted(unplayed.len(), "tile set"),
            counted(rounds, "round"),
        );
        output::note(format!("{sets} will not be played in {rounds}"));
    }
    let mut sets = Vec::new();
    for path in &args.tiles {
        let set = files.later(path, Kind::Tiles)?;
        playable(&files.pair(set.clone(), None), Needs::SoundSet)?;
        let origin = files::id(path).to_string();
        sets.push(Handout { set, origin });
    }
    Ok(sets.into_iter().cycle().take(rounds).collect())
}

struct Referee<'a> {
    entrants: &'a [Entrant],
    args: &'a Args,
    environment: Environment,
    bar: ProgressBar,
    cancel: Cancel,
}

impl Referee<'_> {
    /// `None` if the round was interrupted.
    fn play(&self, handout: &Handout, number: usize) -> Result<Option<Played>, Stop> {
        let tiles = match self.args.style {
            Written::Standard => handout.set.text.clone(),
            Written::Course => handout.course_text(),
        };
        self.bar
            .set_message(format!("round {number}: our own search"));
        let round = handout.round(&self.environment, self.args.time, &self.cancel);
        self.bar.inc(1);
        let mut attempts = Vec::new();
        for entrant in self.entrants {
            let name = &entrant.name;
            self.bar
                .set_message(format!("round {number}: {}", printable(name)));
            let turn = entrant.take_turn(&tiles, self.args.time, &self.cancel);
            let turn = turn.map_err(|error| {
                Stop::usage(format!("cannot run {name} in a temporary folder: {error}"))
            })?;
            let Some(turn) = turn else {
                return Ok(None);
            };
            attempts.push(judge(turn, handout, &round, &self.environment));
            self.bar.inc(1);
        }
        Ok(Some(Played { round, attempts }))
    }
}
