//! Flags that several commands share.

use std::path::Path;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, ValueEnum};
use thiserror::Error;

use super::files;
use crate::wordsearch::{BadValue, Key, OnFailure, Settings, Shape, ShapeSetting};

const LONGEST_TIME: f64 = 1e7;

/// A flag for each setting of a word file. Without `PRINTING`, the help leaves out those for printing.
pub struct SettingFlags<const PRINTING: bool>(pub Vec<(&'static Key, String)>);

impl<const PRINTING: bool> SettingFlags<PRINTING> {
    pub fn value(&self, name: &str) -> Option<&str> {
        let (_, value) = self.0.iter().find(|(key, _)| key.name == name)?;
        Some(value)
    }

    pub fn shape_file(&self) -> Option<&Path> {
        let path = Path::new(self.value("shape")?);
        (path.has_root() || files::is_standard(path)).then_some(path)
    }
}

/// A flag's value, as the setting takes it.
fn checked(key: &'static Key, value: &str) -> Result<String, BadFlag> {
    let mut settings = Settings::default();
    let applied = key.apply(&mut settings, value);
    let is_drawn = matches!(settings.shape, Some(ShapeSetting::Drawn(_)));
    if key.name != "shape" || (applied.is_ok() && !is_drawn) {
        return Ok(applied.map(|()| value.into())?);
    }
    // A setting's path starts from the word file, and a flag's from here.
    let path = Path::new(value);
    match std::path::absolute(path) {
        _ if files::is_standard(path) => Ok(value.into()),
        Ok(path) if path.exists() => Ok(path.to_string_lossy().into()),
        _ => Err(BadFlag::Shape),
    }
}

#[derive(Debug, Error)]
enum BadFlag {
    #[error(transparent)]
    Value(#[from] BadValue),
    #[error("it is not a file, nor one of {}", Shape::ALL.map(Shape::name).join(", "))]
    Shape,
}

impl<const PRINTING: bool> clap::Args for SettingFlags<PRINTING> {
    fn augment_args(command: Command) -> Command {
        // A command's own flag of the same name stays, as `generate --lowercase` does.
        let is_free = |key: &&Key| {
            command
                .get_arguments()
                .all(|own| own.get_id() != key.flag())
        };
        let keys: Vec<_> = Key::all().filter(is_free).collect();
        command.args(keys.into_iter().map(|key| {
            let checked = move |value: &str| checked(key, value);
            let heading = if key.is_for_printing() {
                "Printing (each is also a setting)"
            } else {
                "Settings (each overrides the word file's)"
            };
            let flag = Arg::new(key.flag())
                .long(key.flag())
                .action(if key.is_repeatable() {
                    ArgAction::Append
                } else {
                    ArgAction::Set
                })
                .hide(key.is_for_printing() && !PRINTING)
                .help(key.help)
                .help_heading(heading)
                .value_parser(checked);
            match key.placeholder {
                "" => flag
                    .num_args(0..=1)
                    .require_equals(true)
                    .default_missing_value("yes")
                    .value_name("no"),
                placeholder => flag.value_name(placeholder),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const PRINTING: bool> FromArgMatches for SettingFlags<PRINTING> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for key in Key::all() {
            // A command's own flag has another type.
            if let Ok(Some(values)) = matches.try_get_many::<String>(key.flag()) {
                given.extend(values.map(|value| (key, value.clone())));
            }
        }
        Ok(Self(given))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Remedy {
    /// Name the words, and write nothing
    Fail,
    /// Add a row and a column until they fit
    Grow,
    /// Leave out as few as possible, and name them
    Drop,
}

impl From<Remedy> for OnFailure {
    fn from(remedy: Remedy) -> OnFailure {
        match remedy {
            Remedy::Fail => OnFailure::Fail,
            Remedy::Grow => OnFailure::Grow,
            Remedy::Drop => OnFailure::Drop,
        }
    }
}

#[derive(Debug, Error)]
#[error("expected a number of seconds, such as 2 or 0.5")]
pub struct BadSeconds;

pub fn seconds(text: &str) -> Result<Duration, BadSeconds> {
    let seconds = text
        .parse::<f64>()
        .ok()
        .filter(|seconds| (0.0..=LONGEST_TIME).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadSeconds)
}
