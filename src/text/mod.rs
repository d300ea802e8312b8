//! Text as plain data: decoding, spans, lines, diagnostics and edits.

mod diagnostic;
mod edit;
mod encoding;
pub mod foreign;
mod furniture;
mod letters;
pub mod limits;
mod lines;
mod rules;
mod separators;
mod size;
mod span;
mod unread;
mod wording;

pub use diagnostic::{Coded, Diagnostic, Diagnostics, Link};
#[cfg(feature = "interactive")]
pub use edit::inverse;
pub use edit::{Edit, apply, replace_lines};
pub use encoding::{Decoded, Encoding, decode};
pub use furniture::{is_rule, names_a_total};
pub use letters::{as_name, base_chars, ends_in_letter, is_attached, is_in_word};
pub use lines::{
    LineIndex, Position, Unit, has_word, is_comment, is_line_end, line_around, lines, lines_in,
    lines_with, newline,
};
pub use rules::{Code, Severity};
pub use separators::{COLUMN_MARKS, COMMAS, is_separator, is_times};
pub use size::{Size, SizeMismatch, StatedSize};
pub use span::{Number, Slice, Span};
pub use unread::Unread;
pub use wording::{counted, listed, pad, printable, printable_lines, quoted};
