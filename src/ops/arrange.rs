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
    /// What the board scored before, if it was legal.
    previous: Option<usize>,
    /// The same for the file that is written, which may be another.
    #[serde(skip)]
    replaced: Option<usize>,
    #[serde(skip)]
    pub summary: String,
    /// Edits to the board's text, which is empty if there is no board yet.
    #[serde(skip)]
    edits: Vec<Edit>,
    #[serde(skip)]
    board: Board,
}

impl Outcome {
    /// Refuses to write over a board that scores more.
    pub fn check_no_loss(&self, file: &Source) -> Result<(), Refusal> {
        match self.replaced {
            Some(old) if old > self.total => Err(Refusal::WouldReplaceBetter {
                file: file.id.clone(),
                old,
                new: self.total,
            }),
            _ => Ok(()),
        }
    }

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

/// The board to start from and the one to write, each paired with the tile set. They may be the same.
#[derive(Clone, Copy)]
pub struct Boards<'a> {
    pub from: &'a View,
    pub to: &'a View,
}

impl<'a> Boards<'a> {
    pub fn in_place(view: &'a View) -> Boards<'a> {
        Boards {
            from: view,
            to: view,
        }
    }

    fn is_in_place(self) -> bool {
        std::ptr::eq(self.from, self.to)
    }
}

pub fn arrange(
    boards: Boards,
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
    let start = playable(boards.from, needs)?;
    let old = &playable(boards.to, Needs::SoundSet)?.file;
    if let Some(board) = boards.to.grid_file() {
        gate::check_owner(boards.to, board)?;
    }
    let set = &start.set_file.set;
    let placed = if mode == Mode::Complete {
        start.file.board.clone()
    } else {
        Board::default()
    };
    let mut found = carcassonne::arrange(set, &placed, search, budget);
    let (previous, replaced) = (legal_score(boards.from), legal_score(boards.to));
    let (mut notes, mut edits) = (Vec::new(), Vec::new());
    if !placed.is_empty() {
        notes.push(format!(
            "Kept {} already placed.",
            counted(placed.len(), "tile")
        ));
    }
    match replaced {
        Some(total) if mode == Mode::IfBetter && found.total <= total => {
            notes.push(format!(
                "{} stays as it is, since the search found no more than {}.",
                name(boards, boards.to),
                found.total
            ));
            found = Arrangement {
                board: old.board.clone(),
                total,
                ..found
            };
        }
        _ => {
            let text = boards.to.grid_file().map_or("", |board| &board.text);
            let style = style.unwrap_or(match start.file.style {
                Style::Course if old.board.is_empty() => Style::Course,
                _ => old.style,
            });
            edits = old.replace(text, &found.board, style);
            let name = name(boards, boards.to);
            notes.extend(replaced.map(|total| format!("{name} scored {total} before.")));
        }
    }
    if let Some(total) = previous.filter(|_| !boards.is_in_place()) {
        notes.push(format!("{} scores {total}.", name(boards, boards.from)));
    }
    let summary = [vec![verdict(&found, set)], notes].concat().join(" ");
    Ok(Outcome {
        total: found.total,
        bound: found.bound,
        reachable: found.reachable,
        optimal: found.is_optimal(),
        placed: found.board.len(),
        previous,
        replaced,
        summary,
        edits,
        board: found.board,
    })
}

fn name(boards: Boards, view: &View) -> String {
    match view.grid_file() {
        Some(board) if !boards.is_in_place() => board.id.to_string(),
        _ => "The board".into(),
    }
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
