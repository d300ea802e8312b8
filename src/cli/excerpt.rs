//! A diagnostic with its lines of source, for the terminal.

use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};

use crate::text::{Position, Severity, Span, Unit, line_around, printable};
use crate::workspace::{Diagnostic, Source, View};

/// A longer line is named and not shown.
const LONGEST_LINE: usize = 5000;
const MOST_LINKS: usize = 3;

pub fn render(view: &View, diagnostic: &Diagnostic) -> String {
    let level = match diagnostic.severity() {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Info => Level::INFO,
        Severity::Hint => Level::HELP.with_name("hint"),
    };
    let message = diagnostic.message();
    let title = level
        .primary_title(printable(&message))
        .id(diagnostic.code().name());
    let links = diagnostic
        .links
        .iter()
        .take(MOST_LINKS)
        .map(|link| element(view.linked(link), link.span, Some(&link.message)));
    let group = Group::with_title(title)
        .element(element(&view.source, diagnostic.span, None))
        .elements(links);
    Renderer::styled().render(&[group]) + "\n"
}

/// The diagnostic's own place has no label.
fn element<'a>(source: &Arc<Source>, span: Span, label: Option<&'a str>) -> Element<'a> {
    let Position { line: row, column } = source.position(span.start, Unit::Chars);
    let line = line_around(&source.text, span.start);
    if line.len() > LONGEST_LINE || source.fault.is_some() || !line.touches(span.start) {
        return Origin::path(source.id.to_string())
            .line(row + 1)
            .char_column(column + 1)
            .into();
    }
    let end = span.end.min(line.end);
    let [before, marked, after] = [(line.start, span.start), (span.start, end), (end, line.end)]
        .map(|(from, to)| printable(&source.text[from..to]));
    let kind = if label.is_some() {
        AnnotationKind::Context
    } else {
        AnnotationKind::Primary
    };
    let annotation = kind
        .span(before.len()..before.len() + marked.len())
        .label(label);
    Snippet::source(format!("{before}{marked}{after}"))
        .line_start(row + 1)
        .path(source.id.to_string())
        .annotation(annotation)
        .into()
}
