//! Code actions: quick fixes, edits at the cursor, and the long jobs.

mod board;
mod board_edit;
mod grid;
mod proposal;
mod quick_fixes;
mod reading;
mod slip_fixes;
mod tile_fixes;
mod word_fixes;
mod word_slips;

pub use board::moves;
use proposal::Proposal;
pub use proposal::{Action, ActionKind, Effect};
use quick_fixes::quick_fixes;

use super::commands::{Command, Offer, offers};
use super::cursor::{Target, target};
use super::starters::starters;
use crate::ops::tidy;
use crate::text::{Code, Edit, Severity, Span, line_around};
use crate::workspace::gate::Intent;
use crate::workspace::{Diagnostic, Game, View};

/// So many of the diagnostics on the cursor's lines get their fixes.
const MOST_DIAGNOSTICS: usize = 3;

pub fn actions(view: &View, range: Span) -> Vec<Action> {
    let near = nearest_diagnostics(view, range);
    let (mut actions, mut of_hints) = (Vec::new(), Vec::new());
    for diagnostic in &near {
        let is_aside = diagnostic.severity() == Severity::Hint && diagnostic.span != range;
        let list = if is_aside {
            &mut of_hints
        } else {
            &mut actions
        };
        list.extend(quick_fixes(view, diagnostic));
    }
    let (fixing, jobs): (Vec<Action>, Vec<Action>) = offers(view)
        .into_iter()
        .map(|offer| job(offer, &near))
        .partition(|job| job.kind != ActionKind::Job);
    actions.extend(fixing.into_iter().chain(of_hints));
    for proposal in rewrites(view, range.start) {
        actions.extend(proposal.action(view, ActionKind::Rewrite));
    }
    let mut actions = each_edit_once(actions);
    actions.extend(jobs);
    let title = "Correct the size, count and score lines";
    let fix_all = Proposal::new("fix-all", title, &view.source, tidy::fix_all(view));
    actions.extend(
        fix_all
            .meaning(Intent::Tidy)
            .action(view, ActionKind::FixAll),
    );
    actions
}

/// Fixes overlap with one another, and with the actions at the cursor. Of two that make the same edit, the first stays.
fn each_edit_once(actions: Vec<Action>) -> Vec<Action> {
    let is_same = |one: &Action, other: &Action| match (&one.effect, &other.effect) {
        (Effect::Change(one), Effect::Change(other)) => {
            one.source.id == other.source.id && one.edits == other.edits
        }
        (Effect::Run(_), _) | (_, Effect::Run(_)) => false,
    };
    let mut kept: Vec<Action> = Vec::new();
    for action in actions {
        if !kept.iter().any(|earlier| is_same(earlier, &action)) {
            kept.push(action);
        }
    }
    kept
}

fn nearest_diagnostics(view: &View, range: Span) -> Vec<&Diagnostic> {
    let lines = line_around(view.text(), range.start).through(line_around(view.text(), range.end));
    let mut near: Vec<&Diagnostic> = view.diagnostics().iter().collect();
    near.retain(|found| found.span.meets(lines));
    near.sort_by_key(|found| {
        (
            found.span != range,
            !found.span.meets(range),
            found.severity(),
            found.span.start.abs_diff(range.start),
        )
    });
    // A board's fixes speak of "this tile", so they must all mean one.
    if view.carcassonne().is_some()
        && let Some(&nearest) = near.first()
    {
        near.retain(|found| found.span.meets(nearest.span));
    }
    near.truncate(MOST_DIAGNOSTICS);
    near
}

fn rewrites(view: &View, offset: usize) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    for starter in starters(view) {
        let title = format!("Start with {}", starter.name);
        let edit = Edit::new(Span::new(0, view.text().len()), starter.text);
        proposals.push(Proposal::new(starter.id, title, &view.source, [edit]));
    }
    let target = target(view, offset);
    if let Game::WordSearch(analysis) = view.game() {
        proposals.extend(grid::proposals(view, analysis, target));
        proposals.extend(reading::changes(view, analysis, offset));
    } else if let Some(Target::Spot(analysis, spot)) = target {
        proposals.extend(board::proposals(view, analysis, Some(spot)));
    } else if view.holds_grid()
        && let Some(analysis) = view.carcassonne()
    {
        proposals.extend(board::proposals(view, analysis, None));
    }
    proposals
}

/// A job is offered as a quick fix where it would remove a diagnostic near the cursor.
fn job(offer: Offer, near: &[&Diagnostic]) -> Action {
    let is_removed = |found: &Diagnostic| {
        matches!(
            (found.code(), offer.command),
            (Code::OpenCells, Command::FillGrid)
                | (Code::MissingWords, Command::FillGrid | Command::AddWords)
                | (Code::UnmetSetting, Command::Generate)
        )
    };
    let kind = match near.iter().find(|found| is_removed(found)) {
        Some(&found) => ActionKind::QuickFix {
            diagnostic: found.clone(),
            is_preferred: false,
        },
        None => ActionKind::Job,
    };
    Action::job(offer, kind)
}
