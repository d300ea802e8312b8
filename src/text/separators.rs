//! What stands between the items of a line, in every kind of file.

/// A spreadsheet writes one or the other, as its language has it.
pub const COMMAS: [char; 2] = [',', ';'];

/// What parts a table's columns.
pub const COLUMN_MARKS: [char; 4] = [',', ';', '\t', '|'];

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || COMMAS.contains(&c)
}

/// As in `3x4` and `RPRP x8`.
pub fn is_times(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×')
}
