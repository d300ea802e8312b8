//! Writes settings into the word file: a command's flags, or a control's value.

use super::{Change, Refusal};
use crate::text::{Edit, apply};
use crate::wordsearch::{Key, Overrides, SettingLine, Settings};
use crate::workspace::gate::Intent;
use crate::workspace::{FileEdit, View};

pub fn as_settings(view: &View, flags: &Overrides) -> Result<Change, Refusal> {
    let list = view.list_file().filter(|_| view.word_search().is_some());
    let list = list
        .filter(|list| list.id.path().is_some())
        .ok_or(Refusal::NoFileForSettings)?;
    let edits = flags
        .iter()
        .map(|(key, value)| stating(&list.text, key, value));
    Ok(Change {
        edit: FileEdit::new(list, edits.collect::<Result<Vec<_>, _>>()?),
        intent: Intent::Reading,
    })
}

/// The edit that gives a key a value, which is read back to be sure.
pub fn stating(text: &str, key: &'static Key, value: &str) -> Result<Edit, Refusal> {
    let value = value.trim();
    key.apply(&mut Settings::default(), value)?;
    let edit = match SettingLine::find(text, key.name) {
        Some(last) if key.is_repeatable() && last.value.text != value => {
            Edit::line_after(text, last.name.start, &format!("# {}: {value}", key.name))
        }
        _ => SettingLine::edit(text, key.name, value),
    };
    let edited = apply(text, std::slice::from_ref(&edit));
    let is_stated = |line: SettingLine| {
        line.name.text.eq_ignore_ascii_case(key.name) && line.value.text == value
    };
    if !SettingLine::all(&edited).any(is_stated) {
        return Err(Refusal::Unsavable {
            key: key.name,
            value: value.into(),
        });
    }
    Ok(edit)
}
