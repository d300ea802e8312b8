//! The settings that say how a word list is read.

use super::{Column, Separator};

/// What the settings say of the reading. The chooser fills in the rest.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stated {
    pub form: Option<ListForm>,
    pub separator: Option<Separator>,
    pub columns: Option<Vec<Column>>,
    pub has_header: Option<bool>,
    pub is_html: Option<bool>,
    /// The columns in which Anki keeps its tags, decks and ids, counted from 0.
    pub anki_columns: Vec<usize>,
}

impl Stated {
    pub fn has_layout(&self) -> bool {
        self.form.is_some() || self.separator.is_some() || self.columns.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListForm {
    Hints,
    Phrases,
    Points,
    Bank,
    Table,
}
