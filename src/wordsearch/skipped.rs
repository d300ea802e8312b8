//! The lines that are neither rows, entries, counts nor comments. Each is reported, so that none vanishes.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skipped {
    Title,
    Heading,
    HeaderRow,
    Totals,
    Prose,
    Rule,
    Numbering,
    Answers,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Skipped::Title => "a title; `# title:` before it would print it",
            Skipped::Heading => "a heading",
            Skipped::HeaderRow => "a header row",
            Skipped::Totals => "a row of totals",
            Skipped::Prose => "a remark",
            Skipped::Rule => "a rule or fence",
            Skipped::Numbering => "numbering",
            Skipped::Answers => "part of the answers",
        })
    }
}
