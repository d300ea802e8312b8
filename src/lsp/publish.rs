//! Publishes diagnostics for open files and their partners, and clears those that no longer apply.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lsp_types::notification::PublishDiagnostics;
use lsp_types::{Diagnostic, PublishDiagnosticsParams, Url};

use super::convert::Converter;
use super::message::notify;
use super::server::Server;
use crate::text::limits;
use crate::workspace::{FileId, PairAnalysis, View};

/// So many closed puzzles or boards are checked for an open list or set that they share.
const MOST_CLOSED_USERS: usize = 100;
/// Each of them has an analysis of the whole list, so a long list allows fewer: this many bytes in all.
const MOST_CLOSED_BYTES: usize = 2 << 20;

/// Files to check. One with no analysis gets an empty list.
type Candidates = BTreeMap<FileId, Option<Arc<PairAnalysis>>>;
type Published = BTreeMap<FileId, PublishDiagnosticsParams>;

/// One task publishes everything, so an older result can never overtake a newer one.
pub async fn run(server: Server) {
    let mut published = Published::new();
    loop {
        server.wake.notified().await;
        let pending = std::mem::take(&mut server.state().pending);
        let folders: BTreeSet<Option<PathBuf>> = pending
            .files
            .iter()
            .map(|id| id.folder_key().map(Path::to_path_buf))
            .collect();
        let is_touched = |id: &FileId| {
            pending.is_everything
                || folders
                    .iter()
                    .any(|folder| folder.as_deref() == id.folder_key())
        };
        let prepare = || {
            let (candidates, convert) = gather(&server, &is_touched);
            let bytes = candidates
                .values()
                .flatten()
                .map(|analysis| analysis.bytes());
            (bytes.sum(), move || (check(candidates, &convert), convert))
        };
        let Ok((results, convert)) = server.lane.run(prepare).await else {
            continue;
        };
        let gone = published
            .extract_if(.., |id, _| is_touched(id) && !results.contains_key(id))
            .collect::<Vec<_>>();
        for (_, last) in gone {
            clear(&server, last.uri);
        }
        let has_bystander = results
            .keys()
            .any(|id| convert.version(id).is_some() && !pending.files.contains(id));
        for (
            id,
            Checked {
                diagnostics,
                is_huge,
            },
        ) in results
        {
            server.state().documents.set_huge(&id, is_huge);
            let Some(uri) = convert.uri(&id) else {
                continue;
            };
            // An editor may spell a file otherwise than we did while it was closed.
            if let Some(last) = published.get(&id).filter(|last| last.uri != uri) {
                clear(&server, last.uri.clone());
            }
            // An editor moves its marks with each edit, so the edited file always gets its list again.
            let is_news = published
                .get(&id)
                .is_none_or(|last| last.uri != uri || last.diagnostics != diagnostics);
            if is_news || (pending.files.contains(&id) && convert.version(&id).is_some()) {
                let version = convert
                    .abilities
                    .diagnostic_versions
                    .then(|| convert.version(&id));
                let params = PublishDiagnosticsParams::new(uri, diagnostics, version.flatten());
                notify::<PublishDiagnostics>(server.host, &params);
                published.insert(id, params);
            }
        }
        if has_bystander {
            server.refresh();
        }
    }
}

fn clear(server: &Server, uri: Url) {
    notify::<PublishDiagnostics>(
        server.host,
        &PublishDiagnosticsParams::new(uri, Vec::new(), None),
    );
}

/// The open files of the touched folders, each followed by the closed files that may be its partners.
fn gather(server: &Server, is_touched: &impl Fn(&FileId) -> bool) -> (Candidates, Converter) {
    let workspace = server.workspace();
    let convert = server.state().converter();
    let mut candidates = BTreeMap::new();
    for id in convert.versions.keys().filter(|id| is_touched(id)) {
        let analysis = workspace.analysis_unless_dictionary(id);
        let partners = match analysis
            .as_ref()
            .and_then(|analysis| analysis.pair.list_file.as_ref())
        {
            Some(list_file) if list_file.id == *id => workspace.users(list_file),
            list_file => list_file
                .map(|list_file| list_file.id.clone())
                .into_iter()
                .collect(),
        };
        let bytes = analysis.as_ref().map_or(0, |analysis| analysis.bytes());
        let most = (MOST_CLOSED_BYTES / bytes.max(1)).clamp(1, MOST_CLOSED_USERS);
        candidates.insert(id.clone(), analysis);
        for partner in partners
            .into_iter()
            .filter(|partner| convert.version(partner).is_none())
            .take(most)
        {
            let analysis = workspace.analysis_unless_dictionary(&partner);
            candidates.insert(partner, analysis);
        }
    }
    (candidates, convert)
}

struct Checked {
    diagnostics: Vec<Diagnostic>,
    is_huge: bool,
}

fn check(candidates: Candidates, convert: &Converter) -> BTreeMap<FileId, Checked> {
    let views: Vec<(FileId, Option<View>)> = candidates
        .into_iter()
        .map(|(id, analysis)| (id.clone(), analysis.and_then(|analysis| analysis.view(&id))))
        .collect();
    let is_open = |id: &FileId| convert.version(id).is_some();
    // Only parsing shows that a puzzle has words of its own, and so no partner.
    let pairs: Vec<[&FileId; 2]> = views
        .iter()
        .filter_map(|(id, view)| Some([id, &view.as_ref()?.partner()?.id]))
        .collect();
    let is_wanted = |id: &FileId| {
        is_open(id)
            || pairs
                .iter()
                .any(|pair| pair.contains(&id) && pair.iter().any(|id| is_open(id)))
    };
    let checked = |view: &View| Checked {
        diagnostics: view
            .diagnostics()
            .iter()
            .map(|found| convert.diagnostic(view, found))
            .collect(),
        is_huge: view.holds_grid()
            && view
                .word_search()
                .is_some_and(|analysis| analysis.grid.cells().len() > limits::LIVE_GRID_CELLS),
    };
    let nothing = || Checked {
        diagnostics: Vec::new(),
        is_huge: false,
    };
    views
        .iter()
        .filter(|(id, _)| is_wanted(id))
        .map(|(id, view)| (id.clone(), view.as_ref().map_or_else(nothing, checked)))
        .collect()
}
