//! The settings as the fields of a form, for those who would rather not type `# key: value`.

mod wording;

use std::sync::Arc;

use serde::Serialize;
use wording::{FIELDS, Field, Input};

use crate::ops::Refusal;
use crate::ops::save::stating;
use crate::text::Edit;
use crate::wordsearch::{Key, SettingLine, Settings};
use crate::workspace::{FileEdit, Source, View};

#[derive(Serialize)]
pub struct Control {
    name: &'static str,
    label: &'static str,
    help: &'static str,
    input: Input,
    /// Whether most users want it. The others may be folded away.
    main: bool,
    /// Empty if it is not set.
    value: String,
    /// What applies then.
    usual: &'static str,
    choices: Vec<Choice>,
}

#[derive(Serialize)]
struct Choice {
    value: String,
    label: String,
}

/// The file whose settings count.
fn settings_file(view: &View) -> Option<&Arc<Source>> {
    if view.word_search()?.is_one_file {
        view.grid_file()
    } else {
        view.list_file()
    }
}

pub fn controls(view: &View) -> Vec<Control> {
    let Some(file) = settings_file(view) else {
        return Vec::new();
    };
    let stated: Vec<SettingLine> = SettingLine::all(&file.text).collect();
    let of_field = |field: &Field| {
        let key = Key::named(field.name)?;
        let line = (stated.iter()).rfind(|line| Key::named(line.name.text) == Some(key));
        Some(control(field, key, line.map_or("", |line| line.value.text)))
    };
    FIELDS.iter().filter_map(of_field).collect()
}

fn control(field: &Field, key: &'static Key, stated: &str) -> Control {
    let choice = |&(value, label): &(&str, &str)| Choice {
        value: value.into(),
        label: label.into(),
    };
    let mut choices: Vec<Choice> = field.choices.iter().map(choice).collect();
    let is_meant =
        |value: &str| meaning(key, value).is_some_and(|it| Some(it) == meaning(key, stated));
    let value = match field.input {
        _ if stated.is_empty() => String::new(),
        Input::Switch if is_meant("yes") => "yes".into(),
        Input::Switch => String::new(),
        Input::Choice => match choices.iter().find(|choice| is_meant(&choice.value)) {
            Some(choice) => choice.value.clone(),
            None => {
                choices.push(choice(&(stated, stated)));
                stated.into()
            }
        },
        Input::Text | Input::Number | Input::Font => stated.into(),
    };
    Control {
        name: key.name,
        label: field.label,
        help: key.help,
        input: field.input,
        main: field.is_main,
        value,
        usual: field.usual,
        choices,
    }
}

/// `15` and `15x15` mean the same.
fn meaning(key: &'static Key, value: &str) -> Option<Settings> {
    let mut settings = Settings::default();
    key.apply(&mut settings, value).ok().map(|()| settings)
}

/// An empty value removes the setting.
pub fn set_control(view: &View, key: &'static Key, value: &str) -> Result<FileEdit, Refusal> {
    let file = settings_file(view).ok_or(Refusal::NothingToGenerate)?;
    let edits: Vec<Edit> = if value.trim().is_empty() {
        SettingLine::removals(&file.text, key.name).collect()
    } else {
        vec![stating(&file.text, key, value)?]
    };
    Ok(FileEdit::new(file, edits))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::tests::{id, in_memory};

    fn view(words: &str) -> View {
        in_memory(&[("words.txt", words)])
            .view(&id("words.txt"))
            .unwrap()
    }

    fn value(words: &str, name: &str) -> String {
        let mut all = controls(&view(words)).into_iter();
        all.find(|control| control.name == name).unwrap().value
    }

    #[test]
    fn each_key_has_a_field_whose_choices_it_takes() {
        for key in Key::all().filter(|key| !key.is_repeatable()) {
            let field = FIELDS.iter().find(|field| field.name == key.name);
            let field = field.unwrap_or_else(|| panic!("{} has no field", key.name));
            for (choice, _) in field.choices {
                let set = set_control(&view("cat\n"), key, choice)
                    .unwrap()
                    .result()
                    .text;
                assert_eq!(set, format!("# {}: {choice}\ncat\n", key.name));
                assert_eq!(value(&set, key.name), *choice);
            }
        }
    }

    #[test]
    fn a_value_shows_however_it_was_typed_and_an_empty_one_removes_it() {
        let words = "# Size: 9\n# size: 15\n# large: Yes\n# paper: 6x9in\ncat\n";
        let shown = ["size", "large", "paper", "title"].map(|name| value(words, name));
        assert_eq!(shown, ["15x15", "yes", "6x9in", ""]);
        let [size, title] = ["size", "title"].map(|name| Key::named(name).unwrap());
        let removed = set_control(&view(words), size, "").unwrap().result().text;
        assert_eq!(removed, "# large: Yes\n# paper: 6x9in\ncat\n");
        assert!(set_control(&view(words), size, "huge").is_err());
        assert!(set_control(&view(words), title, "Zoo\ndog").is_err());
    }
}
