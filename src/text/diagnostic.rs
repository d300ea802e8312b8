use super::{Code, Span, counted, limits};

/// Gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
    Info,
    Hint,
}

impl Severity {
    pub fn name(self) -> &'static str {
        ["error", "warning", "info", "hint"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub code: Code,
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    pub links: Vec<Link>,
}

/// Another place that a diagnostic involves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// In a one-file puzzle, the partner is the file itself.
    pub in_partner: bool,
    pub span: Span,
    pub message: String,
}

impl Diagnostic {
    pub fn new(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self {
            code,
            severity: code.severity(),
            span,
            message: message.into(),
            links: Vec::new(),
        }
    }

    pub fn link(mut self, span: Span, message: impl Into<String>) -> Self {
        self.links.push(Link {
            in_partner: false,
            span,
            message: message.into(),
        });
        self
    }

    pub fn link_partner(mut self, span: Span, message: impl Into<String>) -> Self {
        self.links.push(Link {
            in_partner: true,
            span,
            message: message.into(),
        });
        self
    }

    pub fn with_severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Collects a file's diagnostics. Past the limit it only counts, so a ruined file costs no more than a sound one.
#[derive(Clone, Debug, Default)]
pub struct Diagnostics {
    kept: Vec<Diagnostic>,
    seen: [usize; Code::ALL.len()],
}

impl From<Diagnostic> for Diagnostics {
    fn from(only: Diagnostic) -> Self {
        let mut found = Diagnostics::default();
        found.push(only);
        found
    }
}

impl Diagnostics {
    pub fn add(&mut self, code: Code, span: Span, message: impl Into<String>) {
        self.add_with(code, || Diagnostic::new(code, span, message));
    }

    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.add_with(diagnostic.code, || diagnostic);
    }

    /// Builds the diagnostic only if it could be shown.
    pub fn add_with(&mut self, code: Code, build: impl FnOnce() -> Diagnostic) {
        self.seen[code as usize] += 1;
        // One more than is shown, to stand for the rest.
        if self.seen[code as usize] <= limits::DIAGNOSTICS + 1 {
            self.kept.push(build());
        }
    }

    pub fn has(&self, code: Code) -> bool {
        self.count(code) > 0
    }

    pub fn count(&self, code: Code) -> usize {
        self.seen[code as usize]
    }

    pub fn first(&self, code: Code) -> Option<&Diagnostic> {
        self.kept.iter().find(|found| found.code == code)
    }

    #[cfg(test)]
    pub fn has_errors(&self) -> bool {
        self.kept.iter().any(Diagnostic::is_error)
    }

    pub fn merge(&mut self, other: Diagnostics) {
        self.kept.extend(other.kept);
        self.seen
            .iter_mut()
            .zip(other.seen)
            .for_each(|(ours, theirs)| *ours += theirs);
    }

    /// The gravest ones in the file's order, then one that counts the rest.
    pub fn finish(mut self) -> Vec<Diagnostic> {
        self.kept
            .sort_by_key(|diagnostic| (diagnostic.severity, diagnostic.span));
        let rest = self.kept.get(limits::DIAGNOSTICS).map(|first| {
            let count = self.seen.iter().sum::<usize>() - limits::DIAGNOSTICS;
            let message = format!(
                "{} not shown, starting here",
                counted(count, "more problem")
            );
            Diagnostic {
                message,
                links: Vec::new(),
                ..*first
            }
        });
        self.kept.truncate(limits::DIAGNOSTICS);
        self.kept.sort_by_key(|diagnostic| diagnostic.span.start);
        self.kept.extend(rest);
        self.kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_not_crowded_out_by_warnings() {
        let mut found = Diagnostics::default();
        (0..1000).for_each(|at| found.add(Code::DuplicateWord, Span::at(at), "twice"));
        found.add(Code::BadEntry, Span::at(5000), "bad");
        let shown = found.finish();
        assert_eq!(shown.len(), 201);
        assert_eq!(shown[199].code, Code::BadEntry);
        assert_eq!(
            shown[200].message,
            "801 more problems not shown, starting here"
        );
    }
}
