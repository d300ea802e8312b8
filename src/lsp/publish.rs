//! Publishes diagnostics for open files and their partners, and clears those that no longer apply.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lsp_types::notification::PublishDiagnostics;
use lsp_types::{Diagnostic, PublishDiagnosticsParams, Url};

use super::convert::Converter;
use super::documents::Pace;
use super::message::notification;
use super::server::Server;
use super::state::Pending;
use super::tasks::guarded;
use crate::text::limits;
use crate::workspace::{FileId, PairAnalysis, View, Workspace};

/// So many closed puzzles or boards are checked for an open list or set that they share.
const MOST_CLOSED_USERS: usize = 100;
/// Each of them has an analysis of the whole list, so a long list allows fewer: this many bytes in all.
const MOST_CLOSED_BYTES: usize = 2 << 20;
/// Writing out more diagnostics takes longer than waking the client twice.
const MOST_WORTH_WAITING_FOR: usize = 20;

/// Files to check. One with no analysis gets an empty list, and so does one whose analysis panics.
type Candidates = BTreeMap<FileId, Option<Arc<PairAnalysis>>>;

#[derive(Default)]
struct Checked {
    diagnostics: Vec<Diagnostic>,
    pace: Pace,
}

struct Publisher {
    server: Server,
    published: BTreeMap<FileId, PublishDiagnosticsParams>,
}

/// One task publishes everything, so an older result can never overtake a newer one.
pub async fn run(server: Server) {
    let mut publisher = Publisher {
        server: server.clone(),
        published: BTreeMap::new(),
    };
    loop {
        server.wake.notified().await;
        let pending = std::mem::take(&mut server.state().pending);
        let prepare = || {
            let workspace = server.workspace();
            let convert = server.state().converter();
            let candidates = gather(&workspace, &convert, &pending);
            let analyses = candidates.values().flatten();
            let bytes = analyses.map(|analysis| analysis.bytes()).sum();
            (bytes, move || (check(candidates, &convert), convert))
        };
        if let Ok((results, convert)) = server.lane.run(prepare).await {
            publisher.publish_all(results, &convert, &pending);
        }
    }
}

impl Publisher {
    fn publish_all(
        &mut self,
        results: BTreeMap<FileId, Checked>,
        convert: &Converter,
        pending: &Pending,
    ) {
        // The messages go together, so that the client wakes once.
        let mut outbox = Vec::new();
        let is_gone = |id: &FileId, _: &mut _| pending.touches(id) && !results.contains_key(id);
        for (_, last) in self.published.extract_if(.., is_gone) {
            outbox.extend(clearing(last.uri));
        }
        let is_bystander = |id: &FileId| convert.is_open(id) && !pending.files.contains(id);
        let has_bystander = results.keys().any(is_bystander);
        // The user is looking at the edited file, which need not wait for a partner's long list.
        let mut results = Vec::from_iter(results);
        results.sort_by_key(|(id, _)| !pending.files.contains(id));
        for (id, checked) in results {
            if checked.diagnostics.len() > MOST_WORTH_WAITING_FOR {
                self.server.host.send(&std::mem::take(&mut outbox));
            }
            self.server.state().documents.set_pace(&id, checked.pace);
            self.publish(id, checked.diagnostics, convert, pending, &mut outbox);
        }
        self.server.host.send(&outbox);
        if has_bystander {
            self.server.refresh();
        }
    }

    fn publish(
        &mut self,
        id: FileId,
        diagnostics: Vec<Diagnostic>,
        convert: &Converter,
        pending: &Pending,
        outbox: &mut Vec<Vec<u8>>,
    ) {
        let Some(uri) = convert.uri(&id) else {
            return;
        };
        // An editor moves its marks with each edit, so the edited file always gets its list again.
        let was_edited = pending.files.contains(&id) && convert.is_open(&id);
        match self.published.get(&id) {
            // An editor may spell a file otherwise than we did while it was closed.
            Some(last) if last.uri != uri => outbox.extend(clearing(last.uri.clone())),
            Some(last) if last.diagnostics == diagnostics && !was_edited => return,
            _ => {}
        }
        let version = if convert.abilities.diagnostic_versions {
            convert.version(&id)
        } else {
            None
        };
        let params = PublishDiagnosticsParams::new(uri, diagnostics, version);
        outbox.extend(notification::<PublishDiagnostics>(&params));
        self.published.insert(id, params);
    }
}

fn clearing(uri: Url) -> Option<Vec<u8>> {
    let params = PublishDiagnosticsParams::new(uri, Vec::new(), None);
    notification::<PublishDiagnostics>(&params)
}

/// The open files of the touched folders, and the closed files that may be their partners.
fn gather(workspace: &Workspace, convert: &Converter, pending: &Pending) -> Candidates {
    let analysis_of = |id: &FileId| {
        guarded(|| workspace.analysis_unless_dictionary(id))
            .ok()
            .flatten()
    };
    let mut candidates = Candidates::new();
    for id in convert.versions.keys().filter(|id| pending.touches(id)) {
        let analysis = analysis_of(id);
        if let Some(analysis) = &analysis {
            let most = (MOST_CLOSED_BYTES / analysis.bytes().max(1)).clamp(1, MOST_CLOSED_USERS);
            let partners = guarded(|| partners(workspace, id, analysis)).unwrap_or_default();
            for closed in partners
                .into_iter()
                .filter(|id| !convert.is_open(id))
                .take(most)
            {
                let pair = &analysis.pair;
                let its_analysis = if pair.is_own && pair.sources().any(|file| file.id == closed) {
                    Some(analysis.clone())
                } else {
                    analysis_of(&closed)
                };
                candidates.insert(closed, its_analysis);
            }
        }
        candidates.insert(id.clone(), analysis);
    }
    candidates
}

fn partners(workspace: &Workspace, id: &FileId, analysis: &PairAnalysis) -> Vec<FileId> {
    match &analysis.pair.list_file {
        Some(list_file) if list_file.id == *id => workspace.users(list_file),
        Some(list_file) => vec![list_file.id.clone()],
        None => Vec::new(),
    }
}

/// The open files, and the closed ones that are paired with one. Only parsing shows that a puzzle has words of its
/// own, and so no partner.
fn check(candidates: Candidates, convert: &Converter) -> BTreeMap<FileId, Checked> {
    let mut candidates = Vec::from_iter(candidates);
    candidates.sort_by_key(|(id, _)| !convert.is_open(id));
    let mut partners_of_open = BTreeSet::new();
    let mut results = BTreeMap::new();
    for (id, analysis) in candidates {
        let is_wanted = convert.is_open(&id) || partners_of_open.contains(&id);
        let checked = guarded(|| {
            let view = analysis?.view(&id)?;
            let partner = view.partner().map(|partner| &partner.id);
            if convert.is_open(&id) {
                partners_of_open.extend(partner.cloned());
            }
            let has_open_partner = partner.is_some_and(|partner| convert.is_open(partner));
            (is_wanted || has_open_partner).then(|| check_file(&view, convert))
        });
        let checked = checked.ok().flatten();
        if is_wanted || checked.is_some() {
            results.insert(id, checked.unwrap_or_default());
        }
    }
    results
}

fn check_file(view: &View, convert: &Converter) -> Checked {
    let cells = view
        .word_search()
        .map_or(0, |analysis| analysis.grid.cells().len());
    Checked {
        diagnostics: convert.diagnostics(view, view.diagnostics()),
        pace: if view.holds_grid() && cells > limits::LIVE_GRID_CELLS {
            Pace::OnSave
        } else {
            Pace::AsTyped
        },
    }
}
