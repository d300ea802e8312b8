//! The files that a tournament's results go to.

use std::path::Path;

use crate::carcassonne::Tournament;
use crate::cli::files;
use crate::cli::output::Stop;
use crate::host::native::NATIVE;
use crate::render::{Format, Sealed, sealed, standings_csv, standings_page};
use crate::workspace::gate;

pub struct Report<'a> {
    path: &'a Path,
    kind: Sealed,
}

impl<'a> Report<'a> {
    /// Refuses before the rounds are played, rather than after.
    pub fn at(path: &'a Path) -> Result<Report<'a>, Stop> {
        let ending = path.extension().unwrap_or_default();
        let kind = match Format::of(path) {
            Some(Format::Html) => Format::Html.into(),
            _ if ending.eq_ignore_ascii_case("csv") => Sealed::Table,
            _ => {
                let file = path.display();
                return Err(Stop::usage(format!(
                    "cannot write {file}: the name must end in .html or .csv"
                )));
            }
        };
        files::check_folder(path)?;
        gate::check_printout(NATIVE, path, kind)?;
        Ok(Report { path, kind })
    }

    pub fn write(&self, tournament: &Tournament) -> Result<(), Stop> {
        let text = match self.kind {
            Sealed::Table => standings_csv(tournament),
            Sealed::Printout(_) => standings_page(tournament),
        };
        let bytes = sealed(self.kind, text.into_bytes());
        Ok(gate::save_printout(NATIVE, self.path, self.kind, &bytes)?)
    }
}
