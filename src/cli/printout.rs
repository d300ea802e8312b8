//! What `print` and `book` share: the flags' setup, and where a printout goes.

use std::path::Path;
use std::sync::Arc;

use super::files;
use super::output::{self, Stop};
use crate::host::native::NATIVE;
use crate::ops::Refusal;
use crate::ops::print::{Font, Printout, Setup};
use crate::render::Format;
use crate::wordsearch::{Overrides, Settings};
use crate::workspace::{Source, gate};

pub fn format_of(output: &Path) -> Result<Format, Stop> {
    if files::is_standard(output) {
        return Ok(Format::Text);
    }
    Format::of(output).ok_or_else(|| Stop::usage(Refusal::UnknownFormat(files::id(output))))
}

/// Those that the flags alone give.
pub fn settings(flags: &Overrides) -> Settings {
    let mut settings = Settings::default();
    settings.apply(flags);
    settings
}

pub fn setup(flags: &Settings) -> Result<Setup, Stop> {
    // A setting's path starts from the word file, and a flag's from here.
    let font = (!flags.printing.font.is_empty())
        .then(|| Font::read(NATIVE, Path::new(&flags.printing.font)));
    Ok(Setup {
        paper: flags.printing.paper.unwrap_or_default(),
        font: font.transpose().map_err(Stop::usage)?,
        ..Setup::default()
    })
}

/// Refuses before the work is done, rather than after.
pub fn check_place(output: &Path, format: Format, inputs: &[&Arc<Source>]) -> Result<(), Stop> {
    files::refuse_inputs(output, inputs)?;
    if !files::is_stream(output) {
        gate::check_printout(NATIVE, output, format)?;
    }
    Ok(())
}

pub fn deliver(path: &Path, format: Format, printout: &Printout) -> Result<(), Stop> {
    for warning in &printout.warnings {
        output::warning(warning);
    }
    if files::is_stream(path) {
        return files::send_to_stream(path, &printout.bytes);
    }
    Ok(gate::save_printout(NATIVE, path, format, &printout.bytes)?)
}
