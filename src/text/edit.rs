use super::lines::line_end_length;
use super::{COLUMN_MARKS, Slice, Span, line_around, lines, newline};

/// A replacement of one span of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Edit {
    /// Makes a comment of the line that has this offset.
    pub fn comment_out(text: &str, offset: usize) -> Edit {
        Edit::new(Span::at(line_around(text, offset).start), "# ")
    }
    pub fn new(span: Span, text: impl Into<String>) -> Self {
        Self {
            span,
            text: text.into(),
        }
    }

    /// Replaces only the part of the span that differs, so that cursors and marks stay put.
    pub fn difference(text: &str, span: Span, new: &str) -> Option<Self> {
        fn shared(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
            a.zip(b)
                .take_while(|(a, b)| a == b)
                .map(|(c, _)| c.len_utf8())
                .sum()
        }
        let old = span.of(text);
        if old == new {
            return None;
        }
        let head = shared(old.chars(), new.chars());
        let tail = shared(old[head..].chars().rev(), new[head..].chars().rev());
        Some(Self::new(
            Span::new(span.start + head, span.end - tail),
            &new[head..new.len() - tail],
        ))
    }

    pub fn line_before(text: &str, offset: usize, line: &str) -> Self {
        Self::new(
            Span::at(line_around(text, offset).start),
            format!("{line}{}", newline(text)),
        )
    }

    pub fn line_after(text: &str, offset: usize, line: &str) -> Self {
        Self::new(
            Span::at(line_around(text, offset).end),
            format!("{}{line}", newline(text)),
        )
    }

    /// It goes before the text's last line end, since Neovim adds a blank line to an insertion after that.
    pub fn last_line(text: &str, line: &str) -> Self {
        let last = lines(text).filter(|line| !line.trim().is_empty()).last();
        let is_ended = text[last.map_or(0, Slice::end)..].contains(['\n', '\r']);
        let line = format!("{line}{}", if is_ended { "" } else { newline(text) });
        match last {
            Some(last) => Self::line_after(text, last.end(), &line),
            None => Self::new(Span::at(line_around(text, 0).start), line),
        }
    }

    /// Removes a span, and its line if nothing else is on it. A comment beside it stays.
    pub fn removal(text: &str, span: Span) -> Self {
        let line = line_around(text, span.start).through(line_around(text, span.end));
        let is_filler = |c: char| c.is_whitespace() || COLUMN_MARKS.contains(&c);
        let after = &text[span.end..line.end];
        let rest = after.trim_start_matches(is_filler);
        if !rest.is_empty() {
            return Self::new(Span::new(span.start, line.end - rest.len()), "");
        }
        match text[line.start..span.start]
            .trim_end_matches(is_filler)
            .len()
        {
            0 => Self::new(
                Span::new(line.start, line.end + line_end_length(&text[line.end..])),
                "",
            ),
            kept => Self::new(Span::new(line.start + kept, span.end), ""),
        }
    }
}

/// Applies edits that do not overlap. Insertions at one place keep their order.
pub fn apply(text: &str, edits: &[Edit]) -> String {
    let mut edits: Vec<&Edit> = edits.iter().collect();
    edits.sort_by_key(|edit| edit.span);
    let mut result = String::with_capacity(text.len());
    let mut done = 0;
    for edit in edits {
        result += &text[done..edit.span.start];
        result += &edit.text;
        done = edit.span.end;
    }
    result + &text[done..]
}

/// The edits that take these back, once they are applied.
#[cfg(feature = "interactive")]
pub fn inverse(text: &str, edits: &[Edit]) -> Vec<Edit> {
    let mut edits: Vec<&Edit> = edits.iter().collect();
    edits.sort_by_key(|edit| edit.span);
    let (mut added, mut removed, mut undoing) = (0, 0, Vec::new());
    for edit in edits {
        let start = edit.span.start + added - removed;
        undoing.push(Edit::new(
            Span::new(start, start + edit.text.len()),
            edit.span.of(text),
        ));
        added += edit.text.len();
        removed += edit.span.len();
    }
    undoing
}

/// Turns the rows at `old`, one to a line, into `new`, and leaves what lies between and beside them alone.
/// With no old rows, the new ones go above the line at `fallback`, or else at the end.
pub fn replace_lines(
    text: &str,
    old: &[Span],
    new: &[String],
    fallback: Option<usize>,
) -> Vec<Edit> {
    let same = |(span, row): &(&Span, &String)| span.of(text) == *row;
    let tail = old
        .iter()
        .rev()
        .zip(new.iter().rev())
        .take_while(same)
        .count();
    let (changed_old, changed_new) = (&old[..old.len() - tail], &new[..new.len() - tail]);
    let pairs = changed_old.iter().zip(changed_new);
    let mut edits: Vec<Edit> = pairs
        .filter_map(|(&span, row)| Edit::difference(text, span, row))
        .collect();
    edits.extend(
        changed_old
            .iter()
            .skip(changed_new.len())
            .map(|&span| Edit::removal(text, span)),
    );
    if changed_new.len() > changed_old.len() {
        let added = changed_new[changed_old.len()..].join(newline(text));
        edits.push(
            match (
                changed_old.last(),
                old.first().map(|span| span.start).or(fallback),
            ) {
                (Some(last), _) => Edit::line_after(text, last.end, &added),
                (None, Some(next)) => Edit::line_before(text, next, &added),
                (None, None) => Edit::last_line(text, &added),
            },
        );
    }
    edits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_come_and_go_around_comments() {
        let text = "ab\r\n# note\r\ncd # mine\r\n";
        let old = [Span::new(0, 2), Span::new(12, 14)];
        let with = |rows: &[&str]| {
            let rows: Vec<String> = rows.iter().map(|row| row.to_string()).collect();
            apply(text, &replace_lines(text, &old, &rows, None))
        };
        assert_eq!(
            with(&["ab", "xx", "cd"]),
            "ab\r\nxx\r\n# note\r\ncd # mine\r\n"
        );
        assert_eq!(
            with(&["xx", "ab", "cd"]),
            "xx\r\nab\r\n# note\r\ncd # mine\r\n"
        );
        assert_eq!(with(&["cd"]), "# note\r\ncd # mine\r\n");
        assert_eq!(with(&["ab"]), "ab\r\n# note\r\n# mine\r\n");
    }
}
