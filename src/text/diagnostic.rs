//! Diagnostics as data. What can be wrong is an enum of each game's own, which carries what its message and its
//! fixes need.

use std::fmt::Display;

use super::{Code, Severity, Span, counted, limits};

/// A problem falls under a rule, and displays as its message.
pub trait Coded: Display {
    fn code(&self) -> Code;

    fn severity(&self) -> Severity {
        self.code().severity()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic<Problem> {
    pub problem: Problem,
    pub span: Span,
    pub links: Vec<Link>,
    /// For the last one that is shown: how many it stands for.
    unshown: Option<usize>,
}

/// Another place that a diagnostic involves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// In a one-file puzzle, the partner is the file itself.
    pub in_partner: bool,
    pub span: Span,
    pub message: String,
}

impl<Problem: Coded> Diagnostic<Problem> {
    pub fn new(problem: Problem, span: Span) -> Self {
        Self {
            problem,
            span,
            links: Vec::new(),
            unshown: None,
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

    /// The same, as one of a wider enum.
    pub fn widen<Wider: From<Problem>>(self) -> Diagnostic<Wider> {
        Diagnostic {
            problem: self.problem.into(),
            span: self.span,
            links: self.links,
            unshown: self.unshown,
        }
    }

    pub fn code(&self) -> Code {
        self.problem.code()
    }

    pub fn severity(&self) -> Severity {
        self.problem.severity()
    }

    pub fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }

    pub fn message(&self) -> String {
        match self.unshown {
            Some(count) => format!(
                "{} not shown, starting here",
                counted(count, "more problem")
            ),
            None => self.problem.to_string(),
        }
    }
}

/// Collects a file's diagnostics. Past the limit it only counts, so a ruined file costs no more than a sound one.
#[derive(Clone, Debug)]
pub struct Diagnostics<Problem> {
    kept: Vec<Diagnostic<Problem>>,
    /// A file has few codes, so searching this is quicker than hashing.
    seen: Vec<(Code, usize)>,
}

impl<Problem> Default for Diagnostics<Problem> {
    fn default() -> Self {
        Diagnostics {
            kept: Vec::new(),
            seen: Vec::new(),
        }
    }
}

impl<Problem: Coded> From<Diagnostic<Problem>> for Diagnostics<Problem> {
    fn from(only: Diagnostic<Problem>) -> Self {
        let mut found = Diagnostics::default();
        found.push(only);
        found
    }
}

impl<Problem: Coded> Diagnostics<Problem> {
    pub fn add(&mut self, problem: Problem, span: Span) {
        self.push(Diagnostic::new(problem, span));
    }

    pub fn push(&mut self, diagnostic: Diagnostic<Problem>) {
        self.add_with(diagnostic.code(), || diagnostic);
    }

    /// For a problem that a file may have millions of times: it is built only if it could be shown.
    pub fn add_with(&mut self, code: Code, build: impl FnOnce() -> Diagnostic<Problem>) {
        // One more than is shown, to stand for the rest.
        if self.tally(code, 1) <= limits::DIAGNOSTICS + 1 {
            self.kept.push(build());
        }
    }

    pub fn has(&self, code: Code) -> bool {
        self.count(code) > 0
    }

    pub fn count(&self, code: Code) -> usize {
        let own = self.seen.iter().find(|(seen, _)| *seen == code);
        own.map_or(0, |&(_, count)| count)
    }

    pub fn first(&self, code: Code) -> Option<&Diagnostic<Problem>> {
        self.kept.iter().find(|found| found.code() == code)
    }

    pub fn remove(&mut self, code: Code) {
        self.kept.retain(|found| found.code() != code);
        self.seen.retain(|&(seen, _)| seen != code);
    }

    /// For a later check that knows more. It must leave each one's code as it is.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Diagnostic<Problem>> {
        self.kept.iter_mut()
    }

    #[cfg(test)]
    pub fn has_errors(&self) -> bool {
        self.kept.iter().any(Diagnostic::is_error)
    }

    pub fn merge(&mut self, other: Self) {
        self.kept.extend(other.kept);
        for (code, count) in other.seen {
            self.tally(code, count);
        }
    }

    /// Only the errors, at a place in the partner, from where each links back.
    pub fn errors_in_partner(mut self, place: Span, label: &str) -> Self {
        self.seen
            .retain(|(code, _)| code.severity() == Severity::Error);
        let errors = self.kept.into_iter().filter(Diagnostic::is_error);
        let moved = |error: Diagnostic<Problem>| {
            Diagnostic::new(error.problem, place).link_partner(error.span, label)
        };
        self.kept = errors.map(moved).collect();
        self.kept.sort_by_key(|error| error.links[0].span.start);
        self
    }

    /// The gravest ones in the file's order, then one that counts the rest.
    pub fn finish(mut self) -> Vec<Diagnostic<Problem>> {
        let total: usize = self.seen.iter().map(|(_, count)| count).sum();
        self.kept
            .sort_by_key(|found| (found.severity(), found.span));
        let shown = self.kept.len().min(limits::DIAGNOSTICS);
        let first_unshown = self.kept.drain(shown..).next();
        self.kept.sort_by_key(|found| found.span.start);
        if let Some(first) = first_unshown {
            self.kept.push(Diagnostic {
                links: Vec::new(),
                unshown: Some(total - shown),
                ..first
            });
        }
        self.kept
    }

    /// Returns the code's new count.
    fn tally(&mut self, code: Code, more: usize) -> usize {
        if let Some((_, count)) = self.seen.iter_mut().find(|(seen, _)| *seen == code) {
            *count += more;
            return *count;
        }
        self.seen.push((code, more));
        more
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, thiserror::Error)]
    #[error("wrong")]
    struct Bare(Code);

    impl Coded for Bare {
        fn code(&self) -> Code {
            self.0
        }
    }

    #[test]
    fn an_error_is_not_crowded_out_by_warnings() {
        let mut found = Diagnostics::default();
        for at in 0..1000 {
            found.add(Bare(Code::DuplicateWord), Span::at(at));
        }
        found.add(Bare(Code::BadEntry), Span::at(5000));
        let shown = found.finish();
        assert_eq!(shown.len(), 201);
        assert_eq!(shown[199].code(), Code::BadEntry);
        assert_eq!(
            shown[200].message(),
            "801 more problems not shown, starting here"
        );
    }
}
