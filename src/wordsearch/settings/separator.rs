//! What parts a table's columns.

use std::fmt;

use crate::text::is_separator;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Separator(String);

const SEPARATOR_NAMES: [(&str, &str); 7] = [
    ("tab", "\t"),
    ("comma", ","),
    ("semicolon", ";"),
    ("pipe", "|"),
    ("colon", ":"),
    ("space", " "),
    ("line", "\n"),
];

impl Separator {
    pub fn new(text: &str) -> Separator {
        Separator(text.into())
    }

    /// A setting's value: a name, or the text itself, in quotes if it has spaces around it.
    pub fn parse(value: &str) -> Option<Separator> {
        let named = SEPARATOR_NAMES
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(value));
        let unquoted = value
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        let text = named.map(|&(_, text)| text).or(unquoted).unwrap_or(value);
        (!text.is_empty()).then(|| Separator::new(text))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn is_space(&self) -> bool {
        self.0 == " "
    }

    pub fn is_line_end(&self) -> bool {
        self.0 == "\n"
    }
}

/// As a setting's value.
impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match SEPARATOR_NAMES.iter().find(|(_, text)| *text == self.0) {
            Some((name, _)) => f.write_str(name),
            None if self.0.contains(is_separator) => write!(f, "\"{}\"", self.0),
            None => f.write_str(&self.0),
        }
    }
}
