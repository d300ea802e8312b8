//! The `# key: value` line: how it is read, found and edited.

use super::{Key, Settings};
use crate::text::{Edit, Slice, Span, is_comment, is_separator, line_around, lines_with, newline};

/// A comment of the form `# name: value`, known or not.
#[derive(Clone, Copy, Debug)]
pub struct SettingLine<'a> {
    pub name: Slice<'a>,
    pub value: Slice<'a>,
}

impl<'a> SettingLine<'a> {
    pub fn read(line: Slice<'a>) -> Option<Self> {
        // A spreadsheet pads the line with separators, and may quote it.
        if !is_comment(line) {
            return None;
        }
        let trimmed = line.trim_by(is_separator);
        let body = trimmed.unquoted().trim_start_by('#');
        let colon = body.text.find(':')?;
        let (name, mut value) = (body.before(colon).trim(), body.after(colon + 1).trim());
        if value.is_empty() && name.text.eq_ignore_ascii_case("separator") {
            // Here the padding is the value.
            let rest = line.past(trimmed).trim_start_by(' ');
            value = rest.before(rest.text.ceil_char_boundary(1));
        }
        Some(SettingLine { name, value })
    }

    /// `# header: Class 3B`, which was written before there was such a setting.
    fn is_old_comment(&self) -> bool {
        let is_invalid = |key: &'static Key| {
            key.apply(&mut Settings::default(), self.value.text)
                .is_err()
        };
        Key::named(self.name.text).is_some_and(|key| key.is_later && is_invalid(key))
    }

    pub fn all(text: &'a str) -> impl Iterator<Item = Self> {
        lines_with(b'#', text).filter_map(Self::read)
    }

    /// The line that gives a key its value.
    pub fn find(text: &'a str, name: &str) -> Option<Self> {
        Self::all(text)
            .filter(|line| line.name.text.eq_ignore_ascii_case(name))
            .last()
    }

    pub fn removal(text: &str, name: &str) -> Option<Edit> {
        SettingLine::removals(text, name).last()
    }

    /// Of every line that gives the key a value.
    pub fn removals(text: &'a str, name: &str) -> impl Iterator<Item = Edit> {
        let states =
            |line: &Self| line.name.text.eq_ignore_ascii_case(name) && !line.is_old_comment();
        let removal = |line: Self| Edit::removal(text, line_around(text, line.name.start));
        Self::all(text).filter(states).map(removal)
    }

    /// Puts a value in the place of the one that is `typed`. A value runs to the end of its line, so a remark after it
    /// gets a line of its own.
    pub fn correct_value(text: &str, typed: Slice, value: &str) -> Edit {
        let own = typed.without_comment();
        let line_end = if own.end() < typed.end() {
            newline(text)
        } else {
            ""
        };
        Edit::new(own.span(), format!("{value}{line_end}"))
    }

    /// Gives a key a value, on its line or on a new one at the top.
    pub fn edit(text: &str, name: &str, value: &str) -> Edit {
        match SettingLine::find(text, name).filter(|line| !line.is_old_comment()) {
            Some(line) => Edit::new(
                Span::new(line.name.end(), line.value.end().max(line.name.end())),
                format!(": {value}"),
            ),
            None => Edit::line_before(text, 0, &format!("# {name}: {value}")),
        }
    }
}
