//! A game of laying tiles one by one. Each step gives a change, which is saved before the game goes on from it.

use std::sync::Arc;

use super::arrange::{Needs, playable};
use super::{Change, Refusal};
use crate::base::Budget;
use crate::carcassonne::{
    self, Board, BoardAnalysis, IllegalMove, Move, Search, Shift, Spot, Tile, TileSet,
};
use crate::text::{Edit, inverse};
use crate::workspace::gate::Intent;
use crate::workspace::{Environment, FileEdit, Source, View};

pub struct Play {
    environment: Environment,
    set_text: String,
    /// The board's file as it was last read or written.
    saved: Arc<Source>,
    analysis: BoardAnalysis,
    to_undo: Vec<Step>,
    to_redo: Vec<Step>,
}

/// A board, and the edits that lead to its text.
struct Step {
    board: Board,
    edits: Vec<Edit>,
}

impl Play {
    /// Goes on from the view's board. `file` is that board's, or an empty one.
    pub fn resume(view: &View, file: Arc<Source>) -> Result<Play, Refusal> {
        playable(view, Needs::LegalBoard)?;
        let set_text = view.list_file().map_or("", |set| &set.text).to_string();
        Ok(Play {
            environment: view.environment().clone(),
            analysis: BoardAnalysis::new(&file.text, &set_text),
            set_text,
            saved: file,
            to_undo: Vec::new(),
            to_redo: Vec::new(),
        })
    }

    pub fn analysis(&self) -> &BoardAnalysis {
        &self.analysis
    }

    pub fn board(&self) -> &Board {
        &self.analysis.file.board
    }

    pub fn spare(&self) -> TileSet {
        self.analysis.set_file.set.spare(self.board())
    }

    pub fn view(&self) -> View {
        View::of(self.saved.clone(), None, &self.environment)
    }

    pub fn hint(&self) -> Option<Move> {
        carcassonne::best_move(self.board(), &self.spare())
    }

    pub fn places_for(&self, tile: Tile) -> Result<Vec<Move>, IllegalMove> {
        carcassonne::places_for(self.board(), &self.spare(), tile)
    }

    pub fn lay(&mut self, spot: Spot, tile: Tile) -> Result<Change, IllegalMove> {
        carcassonne::check_move(self.board(), &self.spare(), spot, tile)?;
        Ok(self.advance(self.board().with(spot, tile)))
    }

    pub fn shift(&mut self, shift: Shift) -> Result<Change, IllegalMove> {
        carcassonne::check_shift(self.board(), shift)?;
        Ok(self.advance(shift.applied(self.board())))
    }

    pub fn finish(&mut self, budget: &Budget) -> Change {
        let search = Search::new(self.environment.host, None, None);
        let set = &self.analysis.set_file.set;
        self.advance(carcassonne::arrange(set, self.board(), search, budget).board)
    }

    /// `None` if there is no move to take back.
    pub fn undo(&mut self) -> Option<Change> {
        let step = self.to_undo.pop()?;
        self.to_redo.push(self.way_back(&step));
        Some(self.change(step))
    }

    /// `None` if no move was taken back since the last one was made.
    pub fn redo(&mut self) -> Option<Change> {
        let step = self.to_redo.pop()?;
        self.to_undo.push(self.way_back(&step));
        Some(self.change(step))
    }

    pub fn go_on_from(&mut self, saved: &Change) {
        self.saved = Arc::new(saved.edit.result());
        // Read back, the board has the rows and columns that the file shows.
        self.analysis = BoardAnalysis::new(&self.saved.text, &self.set_text);
    }

    fn advance(&mut self, board: Board) -> Change {
        let file = &self.analysis.file;
        let edits = file.replace(&self.saved.text, &board, file.style);
        let step = Step { board, edits };
        self.to_undo.push(self.way_back(&step));
        self.to_redo.clear();
        self.change(step)
    }

    fn way_back(&self, step: &Step) -> Step {
        Step {
            board: self.board().clone(),
            edits: inverse(&self.saved.text, &step.edits),
        }
    }

    fn change(&self, step: Step) -> Change {
        Change {
            edit: FileEdit::new(&self.saved, step.edits),
            intent: Intent::Board(step.board),
        }
    }
}
