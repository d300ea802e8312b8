//! Code actions: quick fixes, edits at the cursor, and the long jobs.

mod board;
mod grid;
mod reading;
mod tile_fixes;
mod word_fixes;

use std::sync::Arc;

use super::commands::{BREAKS_MESSAGE, Command, Offer, offers};
use super::cursor::{Target, target};
use super::starters::{Starter, starters};
use crate::ops::tidy;
use crate::text::{Code, Diagnostic, Edit, Severity, Span, limits, line_around};
use crate::workspace::gate::{self, Intent};
use crate::workspace::{FileEdit, Game, Source, View};

/// So many of the diagnostics on the cursor's lines get their fixes, nearest first.
const MOST_DIAGNOSTICS: usize = 3;
/// Each fix is tried out before it is offered, in a pair of up to this many bytes.
const LARGEST_TO_TRY: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ActionKind {
    /// The first for a diagnostic is preferred if it leaves nothing else worse.
    QuickFix {
        diagnostic: Diagnostic,
        is_preferred: bool,
    },
    Rewrite,
    FixAll,
    Job,
}

#[derive(Debug)]
pub enum Effect {
    Change(FileEdit),
    Run(Offer),
}

#[derive(Debug)]
pub struct Action {
    pub title: String,
    pub kind: ActionKind,
    pub effect: Effect,
}

/// A change with its title.
struct Proposal {
    title: String,
    change: FileEdit,
    intent: Intent,
}

impl Proposal {
    /// One that corrects something, unless it is said to mean more.
    fn new(
        title: impl Into<String>,
        source: &Arc<Source>,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Proposal {
        Proposal {
            title: title.into(),
            change: FileEdit::new(source, edits),
            intent: Intent::Correct,
        }
    }

    fn meaning(self, intent: Intent) -> Proposal {
        Proposal { intent, ..self }
    }

    /// `None` if it changes nothing, or the gate denies it.
    fn action(self, view: &View, kind: ActionKind) -> Option<Action> {
        let change = std::slice::from_ref(&self.change);
        let is_offered = !self.change.edits.is_empty()
            && gate::check_for_editor(view, change, &self.intent).is_ok();
        is_offered.then(|| Action {
            title: self.title,
            kind,
            effect: Effect::Change(self.change),
        })
    }
}

pub fn actions(view: &View, range: Span) -> Vec<Action> {
    let lines = line_around(view.text(), range.start)
        .through(line_around(view.text(), range.end.max(range.start)));
    let mut near: Vec<&Diagnostic> = view
        .diagnostics()
        .iter()
        .filter(|found| found.span.meets(lines))
        .collect();
    near.sort_by_key(|found| {
        (
            found.span != range,
            !found.span.meets(range),
            found.severity,
            found.span.start.abs_diff(range.start),
        )
    });
    near.truncate(MOST_DIAGNOSTICS);
    let mut actions: Vec<Action> = near
        .iter()
        .flat_map(|diagnostic| quick_fixes(view, diagnostic))
        .collect();
    let start = |starter: Starter| {
        Proposal::new(
            format!("Start with {}", starter.name),
            &view.source,
            [Edit::new(Span::new(0, view.text().len()), starter.text)],
        )
    };
    let at_cursor = match (view.game(), target(view, range.start)) {
        (Game::WordSearch(analysis), target) => {
            let mut proposals = grid::proposals(view, analysis, target);
            proposals.extend(reading::changes(view, analysis, range.start));
            proposals
        }
        (_, Some(Target::Spot(analysis, spot))) => board::proposals(view, analysis, spot),
        _ => Vec::new(),
    };
    let rewrites = starters(view)
        .into_iter()
        .map(start)
        .chain(at_cursor)
        .filter_map(|proposal| proposal.action(view, ActionKind::Rewrite));
    let job = |offer: Offer| {
        let fixes = |found: &&&Diagnostic| {
            matches!(
                (found.code, offer.command),
                (Code::OpenCells, Command::FillGrid)
                    | (Code::MissingWords, Command::FillGrid | Command::AddWords)
            )
        };
        let kind = near
            .iter()
            .find(fixes)
            .map_or(ActionKind::Job, |&found| ActionKind::QuickFix {
                diagnostic: found.clone(),
                is_preferred: false,
            });
        Action {
            title: offer.title.clone(),
            kind,
            effect: Effect::Run(offer),
        }
    };
    actions.extend(rewrites.chain(offers(view).into_iter().map(job)));
    actions.extend(
        Proposal::new(
            "Correct the size, count and score lines",
            &view.source,
            tidy::fix_all(view),
        )
        .meaning(Intent::Tidy)
        .action(view, ActionKind::FixAll),
    );
    actions
}

/// The fixes that make the diagnostic go, those that leave the fewest other problems first.
fn quick_fixes(view: &View, diagnostic: &Diagnostic) -> Vec<Action> {
    let title = match diagnostic.code {
        Code::SizeMismatch => "Correct the size line",
        Code::MissingSize => "Add a size line",
        Code::CountMismatch => "Correct the count",
        _ => "Correct the score",
    };
    let mut proposals = vec![Proposal::new(
        title,
        &view.source,
        tidy::correct_line(view, diagnostic.code),
    )];
    proposals.extend(match view.game() {
        Game::WordSearch(analysis) => word_fixes::proposals(view, analysis, diagnostic),
        Game::Carcassonne(analysis) => tile_fixes::proposals(view, analysis, diagnostic),
    });
    proposals.retain(|proposal| !proposal.change.edits.is_empty());
    let is_small = view
        .pair()
        .sources()
        .map(|source| source.text.len())
        .sum::<usize>()
        <= LARGEST_TO_TRY;
    // Which reading is right is the user's to say, and the first is only what is taken meanwhile.
    let is_choice = matches!(
        diagnostic.code,
        Code::AssumedHints | Code::AmbiguousLayout | Code::SkippedLine
    );
    let try_out = |mut proposal: Proposal| {
        if !is_small || is_choice {
            return Some((0, proposal));
        }
        let after = view.after(std::slice::from_ref(&proposal.change));
        if diagnostic.code != Code::BadSetting
            && count(&after, Code::MessageMismatch) > count(view, Code::MessageMismatch)
            && !proposal.title.ends_with(BREAKS_MESSAGE)
        {
            proposal.title += BREAKS_MESSAGE;
        }
        let is_gone = count(&after, diagnostic.code) < count(view, diagnostic.code)
            || view.diagnostics().len() > limits::DIAGNOSTICS;
        is_gone.then(|| (trouble(&after), proposal))
    };
    let mut tried: Vec<(usize, Proposal)> = proposals.into_iter().filter_map(try_out).collect();
    tried.sort_by_key(|&(trouble, _)| trouble);
    let mut actions = Vec::new();
    for (left, proposal) in tried {
        let kind = ActionKind::QuickFix {
            diagnostic: diagnostic.clone(),
            is_preferred: actions.is_empty() && !is_choice && left < trouble(view).max(1),
        };
        actions.extend(proposal.action(view, kind));
    }
    actions
}

fn count(view: &View, code: Code) -> usize {
    view.with_partner()
        .map(|view| {
            view.diagnostics()
                .iter()
                .filter(|found| found.code == code)
                .count()
        })
        .sum()
}

/// The errors and warnings of a pair, errors counting double.
fn trouble(view: &View) -> usize {
    let weight = |found: &Diagnostic| {
        usize::from(found.severity <= Severity::Warning) + usize::from(found.is_error())
    };
    view.with_partner()
        .map(|view| view.diagnostics().iter().map(weight).sum::<usize>())
        .sum()
}
