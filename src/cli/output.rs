//! Results go to standard output; messages and progress to standard error. Neither ever panics.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::Serialize;

use super::excerpt;
use crate::base::{Budget, Cancel};
use crate::host::FileError;
use crate::ops::Refusal;
use crate::text::{printable, printable_lines};
use crate::wordsearch::Failure;
use crate::workspace::gate::{Cause, Denial};

/// A job that is done sooner shows no bar.
const QUIET_TIME: Duration = Duration::from_millis(300);
const MORE_TIME: &str = "a longer --time";

/// Why a command ends without success.
pub struct Stop {
    status: u8,
    message: Option<String>,
}

impl Stop {
    /// The input has errors, which have been shown.
    pub const SHOWN: Stop = Stop {
        status: 1,
        message: None,
    };

    pub fn input(message: impl Display) -> Stop {
        Stop {
            status: 1,
            message: Some(message.to_string()),
        }
    }

    /// Also for a file that cannot be opened or written.
    pub fn usage(message: impl Display) -> Stop {
        Stop {
            status: 2,
            message: Some(message.to_string()),
        }
    }

    pub fn message(&self) -> &str {
        self.message.as_deref().unwrap_or_default()
    }

    pub fn report(self) -> ExitCode {
        if let Some(message) = self.message {
            labelled("error", AnsiColor::Red, message);
        }
        self.status.into()
    }

    /// Shows the message now, and keeps the status for the end.
    pub fn shown(self) -> Stop {
        let status = self.status;
        self.report();
        Stop {
            status,
            message: None,
        }
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Stop {
        if let Refusal::InLesson { file, refusal } = refusal {
            return Stop::input(format!("{file}: {}", Stop::from(*refusal).message()));
        }
        let faults = match refusal {
            Refusal::Faulty(faults) => faults,
            Refusal::NotGenerated(ref failure) | Refusal::VersionFailed { ref failure, .. }
                if failure.is_for_lack_of_room() =>
            {
                return Stop::input(format!("{refusal}. Try {}", remedies(failure)));
            }
            Refusal::OutOfTime { .. } => {
                return Stop::input(format!("{refusal}. Try {MORE_TIME}"));
            }
            _ => return Stop::input(refusal),
        };
        for fault in faults {
            aside(excerpt::render(&fault.view, &fault.diagnostic));
        }
        Stop::input("nothing was done; fix the above first")
    }
}

/// For words that did not fit.
fn remedies(failure: &Failure) -> String {
    const MORE_ROOM: &str = "a larger grid, or --on-failure grow or drop";
    if !failure.may_drop_help() {
        return "a larger grid, or --on-failure grow".into();
    }
    let Failure::NotFound { is_only_size, .. } = failure else {
        return MORE_ROOM.into();
    };
    let mut remedies = vec![MORE_TIME];
    remedies.extend(failure.remedy_in_same_size());
    remedies.extend(is_only_size.then_some(MORE_ROOM));
    remedies.join(", ")
}

impl From<Denial> for Stop {
    fn from(denial: Denial) -> Stop {
        match denial.cause {
            Cause::Foreign(_) | Cause::NoPrintout | Cause::NotRegular | Cause::File(_) => {
                Stop::usage(denial)
            }
            _ => Stop::input(denial),
        }
    }
}

pub fn choose_colour(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
        clap::ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
        clap::ColorChoice::Auto => {}
    }
}

/// A file's text is passed on as it is, unless it goes to a terminal.
pub fn result(bytes: impl AsRef<[u8]>) -> Result<(), Stop> {
    if io::stdout().is_terminal() {
        let text = printable_lines(&String::from_utf8_lossy(bytes.as_ref()));
        return write_result(io::stdout().lock(), text.as_bytes());
    }
    write_result(io::stdout().lock(), bytes.as_ref())
}

/// The same, but only a terminal has the whole text built first.
pub fn long_result(text: impl Display) -> Result<(), Stop> {
    if io::stdout().is_terminal() {
        return result(text.to_string());
    }
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    unless_failed(write!(out, "{text}").and_then(|()| out.flush()))
}

/// A result with colours, which are dropped where they are not wanted.
pub fn styled_result(text: &str) -> Result<(), Stop> {
    write_result(anstream::stdout().lock(), text.as_bytes())
}

pub fn json(value: &impl Serialize) -> Result<(), Stop> {
    result(serde_json::to_string(value).map_err(Stop::input)? + "\n")
}

fn write_result(mut out: impl Write, bytes: &[u8]) -> Result<(), Stop> {
    unless_failed(out.write_all(bytes).and_then(|()| out.flush()))
}

fn unless_failed(writing: io::Result<()>) -> Result<(), Stop> {
    match writing {
        // A reader that has seen enough, such as `head`, is no error.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Stop::usage(format!(
            "cannot write the result: {}",
            FileError::from(error)
        ))),
        _ => Ok(()),
    }
}

pub fn aside(text: impl Display) {
    // If standard error is closed, there is nowhere to say so.
    let _ = writeln!(anstream::stderr().lock(), "{text}");
}

/// The answer is typed on the same line.
pub fn prompt(text: &str) {
    let _ = write!(io::stderr().lock(), "{text}");
}

pub fn note(message: impl Display) {
    labelled("note", AnsiColor::Cyan, message);
}

pub fn warning(message: impl Display) {
    labelled("warning", AnsiColor::Yellow, message);
}

fn labelled(label: &str, colour: AnsiColor, message: impl Display) {
    let style = colour.on_default().bold();
    aside(format!(
        "{style}{label}{style:#}: {}",
        printable(&message.to_string())
    ));
}

/// From now on Ctrl-C raises the flag, so that the command can still do this.
pub fn on_ctrl_c(cancel: &Cancel, still_done: &str) {
    let cancel = cancel.clone();
    if let Err(error) = ctrlc::set_handler(move || cancel.raise()) {
        warning(format!("Ctrl-C will not {still_done}: {error}"));
    }
}

/// It shows if standard error is a terminal.
pub fn bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {elapsed:>3}  {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::with_draw_target(Some(steps), ProgressDrawTarget::stderr()).with_style(style)
}

/// Runs a job with a progress bar, if it takes a while.
pub fn with_progress<T>(budget: Budget, job: impl FnOnce(&Budget) -> T) -> T {
    let bar = bar(1000);
    let (shown, start) = (bar.clone(), Instant::now());
    let result = job(&budget.reporting(move |share, state| {
        if start.elapsed() > QUIET_TIME {
            shown.set_position((share * 1000.0) as u64);
            shown.set_message(state.to_string());
        }
    }));
    bar.finish_and_clear();
    result
}
