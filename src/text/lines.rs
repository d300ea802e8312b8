use std::sync::OnceLock;

use super::{Slice, Span, base_chars};

const BOM: &str = "\u{feff}";
const CTRL_Z: char = '\u{1a}';
/// A column further into its line than this many bytes is counted from a mark.
const BLOCK: usize = 1 << 10;

/// The lines of a text, without their ends (LF, CRLF or CR), a leading BOM or DOS's closing Ctrl-Z.
pub fn lines(text: &str) -> impl Iterator<Item = Slice<'_>> + Clone {
    lines_in(text, Span::new(0, text.len()))
}

/// The lines of a part of a text.
pub fn lines_in(text: &str, part: Span) -> impl Iterator<Item = Slice<'_>> + Clone {
    let text = text.trim_end_matches(CTRL_Z);
    let text = &text[..part.end.min(text.len())];
    let mut start = part.start.max(text_start(text));
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
        let line = Slice {
            text: &rest[..length],
            start,
        };
        start += length + line_end_length(&rest[length..]);
        Some(line)
    })
}

/// The lines that contain a punctuation mark. Where few do, this is far quicker than going through them all.
pub fn lines_with(mark: u8, text: &str) -> impl Iterator<Item = Slice<'_>> {
    debug_assert!(mark.is_ascii_punctuation());
    let mut done = 0;
    std::iter::from_fn(move || {
        let found = done + memchr::memchr(mark, &text.as_bytes()[done..])?;
        let line = line_around(text, found);
        done = line.end;
        Some(line.slice(text))
    })
}

/// The line that holds an offset, without its end.
pub fn line_around(text: &str, offset: usize) -> Span {
    let text = text.trim_end_matches(CTRL_Z);
    let (before, after) = text.as_bytes().split_at(offset.min(text.len()));
    let start = memchr::memrchr2(b'\n', b'\r', before).map_or(text_start(text), |end| end + 1);
    let end = before.len() + memchr::memchr2(b'\n', b'\r', after).unwrap_or(after.len());
    Span::new(start, end)
}

/// Whether a line, or the text, ends at an offset.
pub fn is_line_end(text: &str, offset: usize) -> bool {
    let rest = text[offset..].trim_end_matches(CTRL_Z);
    rest.is_empty() || rest.starts_with(['\n', '\r'])
}

/// The line end that a text uses first.
pub fn newline(text: &str) -> &'static str {
    match memchr::memchr2(b'\n', b'\r', text.as_bytes()).map(|at| &text[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}

/// A spreadsheet quotes a comment that holds a comma. Anki quotes a first field that only looks like one.
pub fn is_comment(line: Slice) -> bool {
    let text = line.text.trim_start();
    text.starts_with('#') || (text.starts_with("\"#") && !text.trim_end().contains("\"\t"))
}

pub(super) fn line_end_length(rest: &str) -> usize {
    if rest.starts_with("\r\n") {
        2
    } else {
        usize::from(rest.starts_with(['\n', '\r']))
    }
}

fn text_start(text: &str) -> usize {
    if text.starts_with(BOM) { BOM.len() } else { 0 }
}

/// What a column counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    Utf8,
    #[default]
    Utf16,
    Chars,
}

impl Unit {
    pub fn length(self, text: &str) -> usize {
        if self == Unit::Utf8 || text.is_ascii() {
            text.len()
        } else {
            text.chars().map(|c| self.of(c)).sum()
        }
    }

    /// Those of a line's characters that lie wholly before a column.
    pub fn before(
        self,
        column: usize,
        line: impl Iterator<Item = char>,
    ) -> impl Iterator<Item = char> {
        let mut units = 0;
        line.take_while(move |&c| {
            units += self.of(c);
            units <= column && !matches!(c, '\n' | '\r')
        })
    }

    fn of(self, c: char) -> usize {
        match self {
            Unit::Utf8 => c.len_utf8(),
            Unit::Utf16 => c.len_utf16(),
            Unit::Chars => 1,
        }
    }
}

/// Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// Converts between offsets and positions.
#[derive(Debug)]
pub struct LineIndex {
    starts: Vec<u32>,
    /// In each unit but bytes, the length of the text before each block. A line may hold a whole list.
    utf16_marks: OnceLock<Vec<u32>>,
    char_marks: OnceLock<Vec<u32>>,
}

impl LineIndex {
    pub fn new(text: &str) -> Self {
        let bytes = text.as_bytes();
        let ends = memchr::memchr2_iter(b'\n', b'\r', bytes)
            .filter(|&at| !bytes[at..].starts_with(b"\r\n"));
        Self {
            starts: std::iter::once(0)
                .chain(ends.map(|at| at as u32 + 1))
                .collect(),
            utf16_marks: OnceLock::new(),
            char_marks: OnceLock::new(),
        }
    }

    pub fn line(&self, offset: usize) -> usize {
        self.starts
            .partition_point(|&start| start as usize <= offset)
            - 1
    }

    pub fn position(&self, text: &str, offset: usize, unit: Unit) -> Position {
        let line = self.line(offset);
        let start = self.starts[line] as usize;
        let column = if offset - start <= BLOCK {
            unit.length(&text[start..offset])
        } else {
            self.length_before(text, offset, unit) - self.length_before(text, start, unit)
        };
        Position { line, column }
    }

    fn length_before(&self, text: &str, offset: usize, unit: Unit) -> usize {
        let start_of = |block: usize| text.floor_char_boundary(block * BLOCK);
        let marks = match unit {
            Unit::Utf8 => return offset,
            Unit::Utf16 => &self.utf16_marks,
            Unit::Chars => &self.char_marks,
        };
        let marks = marks.get_or_init(|| {
            let mut marks = vec![0];
            for block in 0..text.len() / BLOCK {
                let length = unit.length(&text[start_of(block)..start_of(block + 1)]);
                marks.push(marks[block] + length as u32);
            }
            marks
        });
        let block = offset / BLOCK;
        marks[block] as usize + unit.length(&text[start_of(block)..offset])
    }

    /// A position past the end of its line, or of the text, is that end.
    pub fn offset(&self, text: &str, line: usize, column: usize, unit: Unit) -> usize {
        match self.starts.get(line) {
            Some(&start) => {
                let before = unit.before(column, text[start as usize..].chars());
                start as usize + before.map(char::len_utf8).sum::<usize>()
            }
            None => text.len(),
        }
    }
}

/// Whether two letters stand together, as they do in prose and not among cells.
pub fn has_word(text: &str) -> bool {
    let mut pairs = base_chars(text).zip(base_chars(text).skip(1));
    pairs.any(|(one, next)| one.is_alphabetic() && next.is_alphabetic())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_in_lf_crlf_or_cr_only() {
        let found: Vec<_> = lines("\u{feff}a\r\nb\rc\u{2028}\u{c}d\n\ne\n\u{1a}")
            .map(|line| line.text)
            .collect();
        assert_eq!(found, ["a", "b", "c\u{2028}\u{c}d", "", "e"]);
    }

    #[test]
    fn each_line_with_a_character_comes_once() {
        let text = "\u{feff}#a#\r\nb\rc #\n\n#\u{1a}";
        let found: Vec<_> = lines_with(b'#', text).map(|line| line.text).collect();
        assert_eq!(found, ["#a#", "c #", "#"]);
    }

    #[test]
    fn columns_are_right_far_into_a_long_line() {
        let line = "a𐐀é€ ".repeat(BLOCK / 3);
        let text = format!("é\n{line}");
        let index = LineIndex::new(&text);
        for unit in [Unit::Utf8, Unit::Utf16, Unit::Chars] {
            for (at, _) in line.char_indices().chain([(line.len(), ' ')]) {
                let column = unit.length(&line[..at]);
                assert_eq!(
                    index.position(&text, 3 + at, unit),
                    Position { line: 1, column }
                );
            }
        }
    }

    #[test]
    fn positions_follow_the_unit_and_clamp() {
        let text = "x\r\n𐐀é%\r\n";
        let index = LineIndex::new(text);
        for (unit, column) in [(Unit::Utf8, 6), (Unit::Utf16, 3), (Unit::Chars, 2)] {
            assert_eq!(index.position(text, 9, unit), Position { line: 1, column });
            assert_eq!(index.offset(text, 1, column, unit), 9);
        }
        assert_eq!(
            index.offset(text, 1, 1, Unit::Utf16),
            3,
            "inside a surrogate pair"
        );
        assert_eq!(index.offset(text, 0, 99, Unit::Utf16), 1);
        assert_eq!(index.offset(text, 99, 0, Unit::Utf16), text.len());
    }
}
