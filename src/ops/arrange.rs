//! Completing a board, or laying a better one.

use std::sync::Arc;

use serde::Serialize;

use super::{Change, Refusal, errors};
use crate::base::Budget;
use crate::carcassonne::{self, Arrangement, Board, BoardAnalysis, Search, Style, TileSet};
use crate::text::{Code, Edit, counted};
use crate::workspace::gate::{self, Intent};
use crate::workspace::{FileEdit, Source, View};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Keep the placed tiles.
    Complete,
    /// Start from nothing, and replace a legal board only with a better one.
    IfBetter,
    /// Start from nothing, and replace any board.
    Anyway,
}

#[derive(Serialize)]
pub struct Outcome {
    total: usize,
    bound: usize,
    reachable: usize,
    optimal: bool,
    placed: usize,
    #[serde(skip)]
    pub summary: String,
    /// Edits to the board's text, which is empty if there is no board yet.
    #[serde(skip)]
    edits: Vec<Edit>,
    #[serde(skip)]
    board: Board,
}

impl Outcome {
    /// The change to the view's board, or to the empty file that stands for it.
    pub fn change(&self, file: &Arc<Source>) -> Change {
        Change {
            edit: FileEdit::new(file, self.edits.clone()),
            intent: Intent::Board(self.board.clone()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Needs {
    SoundSet,
    LegalBoard,
}

/// The analysis, if the pair is fit for a job with these needs.
pub fn playable(view: &View, needs: Needs) -> Result<&BoardAnalysis, Refusal> {
    let analysis = view.carcassonne().ok_or(Refusal::NothingToArrange)?;
    let set = view
        .list_file()
        .ok_or_else(|| Refusal::NoSet(view.source.id.clone()))?;
    Refusal::unless_sound(view, |view| {
        let matters =
            !view.holds_grid() || needs == Needs::LegalBoard || view.source.fault.is_some();
        let found = errors(view.diagnostics().iter().cloned()).into_iter();
        found
            .filter(|found| {
                matches!(found.code(), Code::TooLarge | Code::UnknownLayout)
                    || (matters && found.code() != Code::SizeMismatch)
            })
            .collect()
    })?;
    analysis
        .set()
        .map(|_| analysis)
        .ok_or_else(|| Refusal::EmptySet(set.id.clone()))
}

/// Writes over the view's board.
pub fn arrange(
    view: &View,
    mode: Mode,
    style: Option<Style>,
    search: Search,
    budget: &Budget,
) -> Result<Outcome, Refusal> {
    let needs = if mode == Mode::Complete {
        Needs::LegalBoard
    } else {
        Needs::SoundSet
    };
    let analysis = playable(view, needs)?;
    if let Some(board) = view.grid_file() {
        gate::check_owner(view, board)?;
    }
    let (set, old) = (&analysis.set_file.set, &analysis.file.board);
    let placed = if mode == Mode::Complete {
        old.clone()
    } else {
        Board::default()
    };
    let mut found = carcassonne::arrange(set, &placed, search, budget);
    let mut notes = Vec::new();
    let mut edits = Vec::new();
    match legal_score(view) {
        Some(total) if mode == Mode::IfBetter && found.total <= total => {
            notes.push(format!(
                "The board stays as it is, since the search found no more than {}.",
                found.total
            ));
            found = Arrangement {
                board: old.clone(),
                total,
                ..found
            };
        }
        _ => {
            let text = view.grid_file().map_or("", |board| &board.text);
            let style = style.unwrap_or(analysis.file.style);
            edits = analysis.file.replace(text, &found.board, style);
        }
    }
    if !placed.is_empty() {
        notes.push(format!(
            "Kept {} already placed.",
            counted(placed.len(), "tile")
        ));
    }
    let summary = [vec![verdict(&found, set)], notes].concat().join(" ");
    Ok(Outcome {
        total: found.total,
        bound: found.bound,
        reachable: found.reachable,
        optimal: found.is_optimal(),
        placed: found.board.len(),
        summary,
        edits,
        board: found.board,
    })
}

/// What the view's board scores, if it has one that is legal.
fn legal_score(view: &View) -> Option<usize> {
    let analysis = playable(view, Needs::LegalBoard).ok()?;
    (!analysis.file.board.is_empty()).then(|| analysis.score.total())
}

fn verdict(found: &Arrangement, set: &TileSet) -> String {
    let Arrangement {
        total,
        bound,
        reachable,
        ..
    } = *found;
    let limit = if found.is_optimal() {
        "which is optimal".into()
    } else if total == reachable {
        format!("which is the most that is reachable; the set's bound is {bound}")
    } else if reachable < bound {
        format!("and at most {reachable} is reachable; the set's bound is {bound}")
    } else {
        format!("and the bound is {bound}")
    };
    let (laid, all) = (found.board.len(), counted(set.len(), "tile"));
    format!("Score {total} with {laid} of {all}, {limit}.")
}
