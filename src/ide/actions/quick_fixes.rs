//! Tries each fix of a diagnostic out, and offers those that work.

use super::proposal::{Action, ActionKind, Proposal};
use super::{tile_fixes, word_fixes};
use crate::ide::commands::BREAKS_MESSAGE;
use crate::text::{Code, Severity, limits};
use crate::workspace::{Diagnostic, Game, Problem, View};

/// In a pair of more bytes, fixes are offered untried.
const LARGEST_TO_TRY: usize = 100_000;

/// Those that leave the fewest other problems come first.
pub fn quick_fixes(view: &View, diagnostic: &Diagnostic) -> Vec<Action> {
    let bytes: usize = view.pair().sources().map(|source| source.text.len()).sum();
    let mut tried = Vec::new();
    for mut proposal in proposals(view, diagnostic) {
        if proposal.is_up_to_user || bytes > LARGEST_TO_TRY {
            tried.push((0, proposal));
        } else if let Some(left) = try_out(view, diagnostic.code(), &mut proposal) {
            tried.push((left, proposal));
        }
    }
    tried.sort_by_key(|(left, proposal)| (proposal.is_last_resort, *left));
    let mut actions = Vec::new();
    for (left, proposal) in tried {
        let kind = ActionKind::QuickFix {
            diagnostic: diagnostic.clone(),
            is_preferred: actions.is_empty()
                && !proposal.is_up_to_user
                && left < trouble(view).max(1),
        };
        actions.extend(proposal.action(view, kind));
    }
    actions
}

fn proposals(view: &View, diagnostic: &Diagnostic) -> Vec<Proposal> {
    let span = diagnostic.span;
    let mut all = match (&diagnostic.problem, view.game()) {
        (Problem::WordSearch(problem), Game::WordSearch(analysis)) => {
            word_fixes::proposals(view, analysis, problem, span)
        }
        (Problem::Carcassonne(problem), Game::Carcassonne(analysis)) => {
            tile_fixes::proposals(view, analysis, problem, span)
        }
        // A game has only its own problems, and no edit can change how bytes are read.
        (
            Problem::WordSearch(_)
            | Problem::Carcassonne(_)
            | Problem::Unread(_)
            | Problem::Guessed(_),
            _,
        ) => Vec::new(),
    };
    all.retain(|proposal| !proposal.change.edits.is_empty());
    all
}

/// The trouble that is left, if the fix makes a diagnostic of this code go. Its title learns what it breaks.
fn try_out(view: &View, code: Code, proposal: &mut Proposal) -> Option<usize> {
    let after = view.after(std::slice::from_ref(&proposal.change));
    // A corrected setting only shows what was so already.
    let breaks_message = code != Code::BadSetting
        && count(&after, Code::MessageMismatch) > count(view, Code::MessageMismatch);
    if breaks_message {
        proposal.title += BREAKS_MESSAGE;
    }
    let is_uncounted = view.diagnostics().len() > limits::DIAGNOSTICS;
    (is_uncounted || count(&after, code) < count(view, code)).then(|| trouble(&after))
}

fn count(view: &View, code: Code) -> usize {
    view.with_partner()
        .map(|view| {
            view.diagnostics()
                .iter()
                .filter(|found| found.code() == code)
                .count()
        })
        .sum()
}

/// The errors and warnings of a pair, errors counting double.
fn trouble(view: &View) -> usize {
    let weight = |found: &Diagnostic| {
        usize::from(found.severity() <= Severity::Warning) + usize::from(found.is_error())
    };
    view.with_partner()
        .map(|view| view.diagnostics().iter().map(weight).sum::<usize>())
        .sum()
}
