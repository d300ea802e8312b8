//! `--save`, which makes a command's flags last.

use std::path::{Path, absolute};

use super::files::Files;
use super::output::{self, Stop};
use crate::ops::Change;
use crate::ops::save::as_settings;
use crate::text::listed;
use crate::wordsearch::Overrides;
use crate::workspace::{View, gate};

#[derive(clap::Args)]
pub struct Save {
    /// Write the flags into the word file as settings, so that they last
    #[arg(long = "save")]
    pub is_wanted: bool,
}

impl Save {
    /// Before any work is done.
    pub fn check(&self, view: &View, flags: &Overrides) -> Result<(), Stop> {
        if !self.is_wanted {
            return Ok(());
        }
        // `generate` reads no font, so nothing else would notice. An empty path clears the setting.
        for (key, path) in flags {
            if key.name == "font" && !path.is_empty() && !Path::new(path).is_file() {
                return Err(Stop::usage(format!(
                    "there is no font file {path} to save as a setting"
                )));
            }
        }
        Ok(gate::check_owner(view, &change(view, flags)?.edit.source)?)
    }

    /// Once the command has succeeded.
    pub fn write(&self, files: &mut Files, view: &View, flags: &Overrides) -> Result<(), Stop> {
        let Some(list) = view.list_file().filter(|_| self.is_wanted) else {
            return Ok(());
        };
        if flags.is_empty() {
            output::note("--save has no effect, since no flag gives a setting");
            return Ok(());
        }
        // A puzzle that holds its own words may just have had a new grid.
        let source = files.again(list)?;
        let view = files.pair(source, None);
        let Change { edit, intent } = change(&view, flags)?;
        gate::save(&view, &edit, &intent)?;
        let mut names: Vec<String> = flags
            .iter()
            .map(|(key, _)| format!("`{}`", key.name))
            .collect();
        names.dedup();
        output::aside(format!(
            "Saved {} in {}.",
            listed(names, usize::MAX),
            list.id
        ));
        Ok(())
    }
}

fn change(view: &View, flags: &Overrides) -> Result<Change, Stop> {
    let list = view.list_file().and_then(|list| list.id.path());
    let mut flags = flags.to_vec();
    for (key, value) in &mut flags {
        let is_path = key.name == "font" || (key.name == "shape" && Path::new(value).has_root());
        if is_path && let Some(path) = list.and_then(|list| seen_from(list, value)) {
            *value = path;
        }
    }
    as_settings(view, &flags).map_err(Stop::usage)
}

/// A flag's path starts from here, and a setting's from the word file. One within its folder lets the folder move.
fn seen_from(list: &Path, path: &str) -> Option<String> {
    let (list, path) = (absolute(list).ok()?, absolute(path).ok()?);
    let shortest = path.strip_prefix(list.parent()?).unwrap_or(&path);
    Some(shortest.to_string_lossy().into())
}
