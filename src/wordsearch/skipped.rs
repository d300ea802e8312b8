//! The lines that are neither rows, entries, counts nor comments. Each is reported, so that none vanishes.

use crate::text::{Code, Diagnostic, Diagnostics, Slice, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skipped {
    Title,
    Heading,
    HeaderRow,
    Prose,
    Rule,
    Numbering,
    Answers,
}

impl Skipped {
    pub fn report(self, line: Slice, found: &mut Diagnostics) {
        let what = match self {
            Skipped::Title => "a title; `# title:` before it would print it",
            Skipped::Heading => "a heading",
            Skipped::HeaderRow => "a header row",
            Skipped::Prose => "a remark",
            Skipped::Rule => "a rule or fence",
            Skipped::Numbering => "numbering",
            Skipped::Answers => "part of the answers",
        };
        found.add_with(Code::SkippedLine, || {
            let message = format!("{} is skipped, as {what}", quoted(line.text));
            Diagnostic::new(Code::SkippedLine, line.span(), message)
        });
    }
}
