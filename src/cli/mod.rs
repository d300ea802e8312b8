//! The command line, one file to a subcommand.

mod arrange;
mod ask;
mod book;
mod check;
mod deal;
mod excerpt;
mod explain;
mod files;
mod flags;
mod fmt;
mod generate;
mod log;
mod mark;
mod notes;
mod output;
#[cfg(feature = "interactive")]
mod play;
mod print;
mod printout;
mod report;
mod save;
mod score;
mod solve;
mod tournament;
mod walk;
mod watch;

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ColorChoice, CommandFactory, Parser, Subcommand};
use output::Stop;

use crate::text::Encoding;
use crate::workspace::Kind;

const EXAMPLES: &str = "Examples:
  puzzle-ls print words.txt -o worksheet.pdf
  puzzle-ls generate words.txt -o puzzle.txt
  puzzle-ls arrange tiles.txt board.txt
  puzzle-ls check .

Exit status: 0 success, 1 errors in the input or no result, 2 wrong usage or a file that cannot be opened.";

/// Word searches and Carcassonne boards as text: check, solve, generate, print and arrange them
#[derive(Parser)]
#[command(name = "puzzle-ls", version, after_help = EXAMPLES, arg_required_else_help = true, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The same as `serve`
    #[arg(long, global = true, hide = true)]
    stdio: bool,
    #[command(flatten)]
    common: Common,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Common options")]
struct Common {
    /// Print the result as one JSON value
    #[arg(long, global = true)]
    json: bool,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    /// The files' encoding, such as utf-8, windows-1250, shift_jis, cp437 or mac-roman
    #[arg(long, global = true, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// Read the named files, or the first of a pair, as this kind
    #[arg(long = "as", global = true, value_name = "KIND", value_parser = kind_parser())]
    kind: Option<Kind>,
}

// Deferred, so that a command does not wait while the flags of all the others are built.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Report the mistakes in files and their partners, or in whole folders
    Check(check::Args),
    /// Find the words in a grid, and report their places, the points and the leftover letters
    Solve(solve::Args),
    /// Mark the reports that students' word search programs printed
    Mark(mark::Args),
    /// Make a grid that hides the words, or fill a partly written one
    Generate(generate::Args),
    /// Print a worksheet with its answer key, or draw a board
    Print(print::Args),
    /// Print many lessons as one booklet, with contents and the keys at the back
    Book(book::Args),
    /// Search for the board with the highest score, and write it. Ctrl-C writes the best so far
    Arrange(arrange::Args),
    /// Check and score a board, feature by feature, or rank several
    Score(score::Args),
    /// Run a class's programs on the same tile sets, and rank them. Ctrl-C reports the finished rounds
    Tournament(tournament::Args),
    /// Lay the tiles yourself, one command to a line
    #[cfg(feature = "interactive")]
    Play(play::Args),
    /// Deal a random tile set, to standard output
    Deal(deal::Args),
    /// Align the columns of grids, lists, tile sets and boards
    Fmt(fmt::Args),
    /// Explain a diagnostic, with an example
    Explain(explain::Args),
    /// Print a shell's completion script
    #[command(
        after_help = "Example:\n  puzzle-ls completions bash > ~/.local/share/bash-completion/completions/puzzle-ls"
    )]
    Completions { shell: clap_complete::Shell },
    /// Run the language server on standard input and output (or pass --stdio)
    #[command(after_help = "Example, as an editor starts it:\n  puzzle-ls serve")]
    Serve,
}

pub fn run() -> ExitCode {
    // On Windows it is the program that expands `*.board.txt`, not the shell.
    let Cli {
        command,
        common,
        stdio,
    } = Cli::parse_from(wild::args_os());
    output::choose_colour(common.color);
    log::start();
    let result = match command {
        Some(Command::Check(args)) => check::run(args, &common),
        Some(Command::Solve(args)) => solve::run(args, &common),
        Some(Command::Mark(args)) => mark::run(args, &common),
        Some(Command::Generate(args)) => generate::run(args, &common),
        Some(Command::Print(args)) => print::run(args, &common),
        Some(Command::Book(args)) => book::run(args, &common),
        Some(Command::Arrange(args)) => arrange::run(args, &common),
        Some(Command::Score(args)) => score::run(args, &common),
        Some(Command::Tournament(args)) => tournament::run(args, &common),
        #[cfg(feature = "interactive")]
        Some(Command::Play(args)) => play::run(args, &common),
        Some(Command::Deal(args)) => deal::run(args),
        Some(Command::Fmt(args)) => fmt::run(args, &common),
        Some(Command::Explain(args)) => explain::run(args),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "puzzle-ls", &mut script);
            output::result(&script)
        }
        None if !stdio => Err(Stop::usage("name a command; `puzzle-ls --help` lists them")),
        Some(Command::Serve) | None => return crate::lsp::serve(),
    };
    result.map_or_else(Stop::report, |()| ExitCode::SUCCESS)
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    let named = |name: String| {
        Kind::ALL
            .into_iter()
            .find(|kind| kind.name() == name)
            .unwrap_or(Kind::Puzzle)
    };
    PossibleValuesParser::new(Kind::ALL.map(Kind::name)).map(named)
}
