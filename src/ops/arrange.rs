//! Completing a board, or laying a better one.

use std::sync::Arc;

use serde::Serialize;

use super::{Change, Refusal, errors};
use crate::base::Budget;
use crate::carcassonne::{self, Arrangement, Board, BoardAnalysis, Search, Style};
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
    let is_legal = !old.is_empty() && playable(view, Needs::LegalBoard).is_ok();
    let keeps_old = mode == Mode::IfBetter && is_legal && found.total <= analysis.score.total();
    let note = match mode {
        _ if keeps_old => {
            format!(
                " The board stays as it is, since the search found no more than {}.",
                found.total
            )
        }
        Mode::Complete if !old.is_empty() => {
            format!(" Kept {} already placed.", counted(old.len(), "tile"))
        }
        _ => String::new(),
    };
    let text = view.grid_file().map_or("", |board| &board.text);
    let mut edits = Vec::new();
    if keeps_old {
        found = Arrangement {
            board: old.clone(),
            total: analysis.score.total(),
            ..found
        };
    } else {
        edits = analysis
            .file
            .replace(text, &found.board, style.unwrap_or(analysis.file.style));
    }
    let Arrangement { total, bound, .. } = found;
    let verdict = if found.is_optimal() {
        "which is optimal".into()
    } else {
        format!("and the bound is {bound}")
    };
    let summary = format!(
        "Score {total} with {} of {}, {verdict}.{note}",
        found.board.len(),
        counted(set.len(), "tile")
    );
    Ok(Outcome {
        total,
        bound,
        optimal: found.is_optimal(),
        placed: found.board.len(),
        summary,
        edits,
        board: found.board,
    })
}
