//! A diagnostic on one line, or as data, for other programs to read.

use serde::Serialize;

use crate::text::{Position, Severity, Unit, printable};
use crate::workspace::{Diagnostic, View};

/// Lines and columns count from 1.
#[derive(Serialize)]
pub struct Record {
    path: String,
    line: usize,
    column: usize,
    severity: &'static str,
    code: &'static str,
    message: String,
}

impl Record {
    pub fn new(view: &View, diagnostic: &Diagnostic) -> Record {
        let Position { line, column } = view.source.position(diagnostic.span.start, Unit::Chars);
        Record {
            path: view.source.id.to_string(),
            line: line + 1,
            column: column + 1,
            severity: diagnostic.severity().name(),
            code: diagnostic.code().name(),
            message: diagnostic.message(),
        }
    }
}

/// In the form of a compiler's, which quickfix lists read.
pub fn concise(view: &View, diagnostic: &Diagnostic) -> String {
    let Record {
        path,
        line,
        column,
        severity,
        code,
        message,
    } = Record::new(view, diagnostic);
    let text = format!("{path}:{line}:{column}: {severity}[{code}] {message}");
    format!("{}\n", printable(&text))
}

/// A workflow command, which GitHub Actions shows beside the line. Its log shows only the text, so that has the place too.
pub fn github(view: &View, diagnostic: &Diagnostic) -> String {
    let Record {
        path,
        line,
        column,
        code,
        ..
    } = Record::new(view, diagnostic);
    let command = match diagnostic.severity() {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info | Severity::Hint => "notice",
    };
    let end = view.source.position(diagnostic.span.end, Unit::Chars);
    let (end_line, end_column) = (end.line + 1, end.column + 1);
    // GitHub takes columns only within one line.
    let range = if end_line == line {
        format!("line={line},col={column},endLine={line},endColumn={end_column}")
    } else {
        format!("line={line},endLine={end_line}")
    };
    let file = printable(&path)
        .replace('%', "%25")
        .replace(':', "%3A")
        .replace(',', "%2C");
    let text = concise(view, diagnostic).replace('%', "%25");
    format!("::{command} title=puzzle-ls ({code}),file={file},{range}::{text}")
}
