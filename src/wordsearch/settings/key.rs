//! A key: the name of a setting, its help, and how its value is read.

use thiserror::Error;

use super::Settings;
use crate::text::quoted;

pub(super) const YES_NO: &[&str] = &["yes", "no"];

#[derive(Debug)]
pub struct Key {
    pub name: &'static str,
    pub help: &'static str,
    /// What a value looks like, for the help text; empty for a switch.
    pub placeholder: &'static str,
    /// Values to offer. Some keys take others too.
    pub values: &'static [&'static str],
    /// A file may be older than the key, and have a comment that only looks like it.
    pub(in crate::wordsearch) is_later: bool,
    set: fn(&mut Settings, &str) -> Option<()>,
}

pub(super) const fn key(
    name: &'static str,
    placeholder: &'static str,
    values: &'static [&'static str],
    help: &'static str,
    set: fn(&mut Settings, &str) -> Option<()>,
) -> Key {
    Key {
        name,
        help,
        placeholder,
        values,
        is_later: false,
        set,
    }
}

pub(super) const fn later(key: Key) -> Key {
    Key {
        is_later: true,
        ..key
    }
}

impl Key {
    pub fn nearest_value(&self, value: &str) -> Option<&'static str> {
        let value: String = value.to_lowercase().chars().take(20).collect();
        self.values
            .iter()
            .copied()
            .min_by_key(|known| strsim::osa_distance(known, &value))
    }

    pub fn apply(&'static self, settings: &mut Settings, value: &str) -> Result<(), BadValue> {
        (self.set)(settings, value).ok_or_else(|| BadValue {
            key: self,
            value: value.into(),
        })
    }

    fn expected(&self) -> &'static str {
        if self.placeholder.is_empty() {
            "It is yes or no"
        } else {
            self.help
        }
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Key) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Debug, Error, PartialEq)]
#[error("{} is not a value for `{}`. {}", quoted(value), key.name, key.expected())]
pub struct BadValue {
    pub key: &'static Key,
    pub value: String,
}

pub(super) fn put<T>(field: &mut T, value: Option<T>) -> Option<()> {
    value.map(|value| *field = value)
}

pub(super) fn choice<T, const N: usize>(
    value: &str,
    names: &[&str],
    meanings: [T; N],
) -> Option<T> {
    names
        .iter()
        .zip(meanings)
        .find(|(name, _)| name.eq_ignore_ascii_case(value))
        .map(|(_, meaning)| meaning)
}

pub(super) fn yes(value: &str) -> Option<bool> {
    choice(
        value,
        &["yes", "true", "on", "no", "false", "off"],
        [true, true, true, false, false, false],
    )
}
