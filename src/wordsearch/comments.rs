//! Reads the settings in a file's comments, and reports what is wrong with them.

use super::{Choice, Diagnostics, Doubt, Key, Matter, Problem, SettingLine, Settings};
use crate::text::{Edit, Span, lines, quoted};

/// Where settings are usually typed.
const LINES_OF_HEAD: usize = 12;

impl Settings {
    /// Takes in a file's settings. One with a bad value is reported and changes nothing.
    pub fn read(&mut self, text: &str, found: &mut Diagnostics) {
        for line @ SettingLine { name, value } in SettingLine::all(text) {
            if self.reading.read_anki_line(line) {
                continue;
            }
            if let Some(key) = Key::named(name.text) {
                if let Err(bad) = key.apply(self, value.text) {
                    let place = if value.is_empty() { name } else { value };
                    found.add(Problem::BadValue(bad), place.span());
                }
            } else if let Some(nearest) = Key::nearest(name.text) {
                let typed = name.text.into();
                found.add(Problem::MisspeltKey { typed, nearest }, name.span());
            }
        }
        for line in lines(text).take(LINES_OF_HEAD).map(|line| line.trim()) {
            if let Some(key) = meant_setting(line.text) {
                found.add(Problem::UnmarkedSetting(key), line.span());
            }
        }
    }
}

/// `level: primary` is a setting without its `#`, but `level: flat and even` is a word with its hint.
fn meant_setting(line: &str) -> Option<&'static Key> {
    let (name, value) = line.split_once(':')?;
    // `size: 15x15` may be a size line.
    let is_value = |known: &&str| {
        known.eq_ignore_ascii_case(value.trim()) && !value.contains(char::is_numeric)
    };
    Key::named(name.trim()).filter(|key| key.values.iter().any(is_value))
}

/// A second title suggests a second lesson in the file. The last one counts.
pub fn second_title(text: &str) -> Option<Doubt> {
    let is_title = |line: &SettingLine| line.name.text.eq_ignore_ascii_case("title");
    let titles: Vec<SettingLine> = SettingLine::all(text).filter(is_title).take(10).collect();
    let second = titles
        .iter()
        .find(|line| line.value.text != titles[0].value.text)?;
    let keep = |kept: &SettingLine| {
        let others = titles
            .iter()
            .filter(|other| other.name.start != kept.name.start);
        let as_comment =
            |other: &SettingLine| Edit::new(Span::new(other.name.start, other.value.start), "");
        Choice::by_edits(
            format!("Make one puzzle, called {}", quoted(kept.value.text)),
            others.map(as_comment).collect(),
        )
    };
    Some(Doubt {
        matter: Matter::SecondTitle {
            first: titles[0].value.span(),
        },
        span: second.name.span().through(second.value.span()),
        choices: titles.iter().rev().map(keep).collect(),
    })
}
