//! Writes a command's flags into the word file, as settings.

use super::{Change, Refusal};
use crate::text::{Edit, apply};
use crate::wordsearch::{Overrides, SettingLine, Settings};
use crate::workspace::gate::Intent;
use crate::workspace::{FileEdit, View};

pub fn as_settings(view: &View, flags: &Overrides) -> Result<Change, Refusal> {
    let list = view.list_file().filter(|_| view.word_search().is_some());
    let list = list
        .filter(|list| list.id.path().is_some())
        .ok_or(Refusal::NoFileForSettings)?;
    let mut edits = Vec::new();
    for (key, value) in flags {
        let value = value.trim();
        key.apply(&mut Settings::default(), value)?;
        let edit = match SettingLine::find(&list.text, key.name) {
            Some(last) if key.is_repeatable() && last.value.text != value => Edit::line_after(
                &list.text,
                last.name.start,
                &format!("# {}: {value}", key.name),
            ),
            _ => SettingLine::edit(&list.text, key.name, value),
        };
        let text = apply(&list.text, std::slice::from_ref(&edit));
        if !SettingLine::all(&text)
            .any(|line| line.name.text.eq_ignore_ascii_case(key.name) && line.value.text == value)
        {
            return Err(Refusal::Unsavable {
                key: key.name,
                value: value.into(),
            });
        }
        edits.push(edit);
    }
    Ok(Change {
        edit: FileEdit::new(list, edits),
        intent: Intent::Reading,
    })
}
