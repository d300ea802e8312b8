//! A reading of a word list, as a value and as settings. Parsing under one guesses nothing.

use std::fmt;

use crate::wordsearch::settings::{Role, Separator};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub form: Form,
    /// The first line of the list is a header row.
    pub has_header: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// `New York`, `New York: the big apple`, `cat, dog`
    #[default]
    Phrases,
    /// `CHAT the cat`
    Hints(Commas),
    /// `CHAT`, and `the cat` on the next line.
    Cards,
    /// `ALPS 8 1`
    Points(Priority),
    /// `CAT DOG BIRD`, with any separator or with the one that is stated.
    Bank(Option<Separator>),
    Table(Table),
}

/// What the comma does in `ice cream, helado` or `chat cat, feline`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Commas {
    StartHints,
    BelongToHints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    Required,
    Optional,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub separator: Separator,
    pub roles: Vec<Role>,
    /// Whether the fields are HTML. If that is not stated, those are that have Anki's tags.
    pub is_html: Option<bool>,
}

impl Reading {
    /// The settings that state it. Those with no value must not be set.
    pub fn settings(&self) -> Vec<(&'static str, Option<String>)> {
        let (list, separator, columns) = match &self.form {
            Form::Phrases => ("phrases", None, None),
            Form::Hints(Commas::StartHints) => ("hints", None, None),
            Form::Hints(Commas::BelongToHints) => ("hints", Some(Separator::new(" ")), None),
            Form::Cards => ("hints", Some(Separator::new("\n")), None),
            Form::Points(_) => ("points", None, None),
            Form::Bank(separator) => ("bank", separator.clone(), None),
            Form::Table(table) => (
                "table",
                Some(table.separator.clone()),
                Some(table.columns()),
            ),
        };
        let header = match (self.has_header, &self.form) {
            (true, _) => Some("yes"),
            (false, Form::Table(_)) => Some("no"),
            (false, _) => None,
        };
        vec![
            ("list", Some(list.into())),
            (
                "separator",
                separator.map(|separator| separator.to_string()),
            ),
            ("columns", columns),
            ("header", header.map(Into::into)),
        ]
    }
}

/// Ends the sentence "The list is read as …".
impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.form {
            Form::Phrases => f.write_str("words or phrases"),
            Form::Hints(_) => f.write_str("words and hints"),
            Form::Cards => f.write_str("words with hints on the lines below"),
            Form::Points(_) => f.write_str("words and points"),
            Form::Bank(_) => f.write_str("a word bank"),
            Form::Table(table) => write!(f, "a table ({})", table.columns()),
        }?;
        if self.has_header {
            f.write_str(" with a header")?;
        }
        Ok(())
    }
}

/// The numbers that each entry must have.
#[derive(Clone, Copy, Default)]
pub struct RequiredNumbers {
    pub points: bool,
    pub priority: bool,
}

impl Form {
    pub fn required_numbers(&self) -> RequiredNumbers {
        match self {
            Form::Points(priority) => RequiredNumbers {
                points: true,
                priority: *priority == Priority::Required,
            },
            Form::Table(table) => RequiredNumbers {
                points: table.column(Role::Points).is_some(),
                priority: table.column(Role::Priority).is_some(),
            },
            Form::Phrases | Form::Hints(_) | Form::Cards | Form::Bank(_) => {
                RequiredNumbers::default()
            }
        }
    }
}

impl Table {
    pub fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&own| own == role)
    }

    fn columns(&self) -> String {
        let names: Vec<&str> = self.roles.iter().map(|role| role.name()).collect();
        names.join(", ")
    }
}
