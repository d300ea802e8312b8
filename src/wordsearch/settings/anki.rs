//! The lines at the top of an Anki export, such as `#html:true`. Its `#separator:` is our setting of that name.

use super::{Column, SettingLine, Stated};

impl Stated {
    /// Takes in a comment if it is one of Anki's, and says whether it was.
    pub fn read_anki_line(&mut self, line: SettingLine) -> bool {
        let (name, value) = (line.name.text, line.value.text);
        let is_spaced = line.value.start > line.name.end() + 1;
        match name {
            "html" if matches!(value, "true" | "false") => self.is_html = Some(value == "true"),
            // Anki's names are the user's own, so none is a mistake.
            "columns" if !is_spaced && self.separator.is_some() => {
                self.columns = Some(Column::all_named(value))
            }
            "tags column" | "deck column" | "notetype column" | "guid column" => {
                let index = value
                    .parse::<usize>()
                    .ok()
                    .and_then(|number| number.checked_sub(1));
                self.anki_columns.extend(index);
            }
            _ => return false,
        }
        self.has_header.get_or_insert(false);
        true
    }
}
