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

/// The board to start from and the one to write, each paired with the tile set.
#[derive(Clone, Copy)]
pub enum Boards<'a> {
    InPlace(&'a View),
    Apart { from: &'a View, to: &'a View },
}

impl<'a> Boards<'a> {
    fn start(self) -> &'a View {
        let (Boards::InPlace(from) | Boards::Apart { from, .. }) = self;
        from
    }

    fn target(self) -> &'a View {
        let (Boards::InPlace(to) | Boards::Apart { to, .. }) = self;
        to
    }

    /// Refuses to write over another file's board whose worth is not known. It may be the best of another set.
    pub fn check_comparable(self) -> Result<(), Refusal> {
        if let Boards::Apart { to, .. } = self
            && let Some(file) = to.grid_file()
            && has_illegal_board(to)
        {
            return Err(Refusal::WouldReplaceIllegal(file.id.clone()));
        }
        Ok(())
    }

    fn name(self, view: &View) -> String {
        match (self, view.grid_file()) {
            (Boards::Apart { .. }, Some(board)) => board.id.to_string(),
            _ => "The board".into(),
        }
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
    let (from, to) = (boards.start(), boards.target());
    let start = playable(from, needs)?;
    let old = &playable(to, Needs::SoundSet)?.file;
    if let Some(board) = to.grid_file() {
        gate::check_owner(to, board)?;
    }
    let set = &start.set_file.set;
    let placed = if mode == Mode::Complete {
        start.file.board.clone()
    } else {
        Board::default()
    };
    let mut found = carcassonne::arrange(set, &placed, search, budget);
    let (previous, replaced) = (legal_score(from), legal_score(to));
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
                boards.name(to),
                found.total
            ));
            found = Arrangement {
                board: old.board.clone(),
                total,
                ..found
            };
        }
        _ => {
            let text = to.grid_file().map_or("", |board| &board.text);
            let style = style.unwrap_or(match start.file.style {
                Style::Course if old.board.is_empty() => Style::Course,
                _ => old.style,
            });
            edits = old.replace(text, &found.board, style);
            let name = boards.name(to);
            notes.extend(replaced.map(|total| format!("{name} scored {total} before.")));
            if has_illegal_board(to) {
                notes.push(format!("{name} was not legal for this set before."));
            }
        }
    }
    if let (Boards::Apart { .. }, Some(total)) = (boards, previous) {
        notes.push(format!("{} scores {total}.", boards.name(from)));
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

fn has_illegal_board(view: &View) -> bool {
    let has_tiles = |analysis: &BoardAnalysis| !analysis.file.board.is_empty();
    view.carcassonne().is_some_and(has_tiles) && legal_score(view).is_none()
}

/// What the view's board scores, if it has one that is legal.
fn legal_score(view: &View) -> Option<usize> {
    let analysis = playable(view, Needs::LegalBoard).ok()?;
    (!analysis.file.board.is_empty()).then(|| analysis.score().total())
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
