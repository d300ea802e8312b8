//! A game of laying tiles one by one. Each step gives a change, which is saved before the game goes on from it.

use std::sync::Arc;

use super::arrange::{Needs, playable};
use super::{Change, Refusal};
use crate::base::Budget;
use crate::carcassonne::{self, Board, BoardFile, IllegalMove, Move, Search, Spot, Tile, TileSet};
use crate::text::{Edit, inverse};
use crate::workspace::gate::Intent;
use crate::workspace::{Environment, FileEdit, Source, View};

pub struct Play {
    environment: Environment,
    set: TileSet,
    board: Board,
    /// The board's file as it was last read or written.
    saved: Arc<Source>,
    /// The board before each move, and the edits that bring its text back.
    history: Vec<(Board, Vec<Edit>)>,
}

impl Play {
    /// Goes on from the view's board. `file` is that board's, or an empty one.
    pub fn resume(view: &View, file: Arc<Source>) -> Result<Play, Refusal> {
        let analysis = playable(view, Needs::LegalBoard)?;
        Ok(Play {
            environment: view.environment().clone(),
            set: analysis.set_file.set.clone(),
            board: analysis.file.board.clone(),
            saved: file,
            history: Vec::new(),
        })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn spare(&self) -> TileSet {
        self.set.spare(&self.board)
    }

    pub fn view(&self) -> View {
        View::of(self.saved.clone(), None, &self.environment)
    }

    pub fn hint(&self) -> Option<Move> {
        carcassonne::best_move(&self.board, &self.spare())
    }

    pub fn lay(&mut self, spot: Spot, tile: Tile) -> Result<Change, IllegalMove> {
        carcassonne::check_move(&self.board, &self.spare(), spot, tile)?;
        Ok(self.advance(self.board.with(spot, tile)))
    }

    pub fn finish(&mut self, budget: &Budget) -> Change {
        let search = Search::new(self.environment.host, None, None);
        self.advance(carcassonne::arrange(&self.set, &self.board, search, budget).board)
    }

    /// `None` if there is no move to take back.
    pub fn undo(&mut self) -> Option<Change> {
        let (board, edits) = self.history.pop()?;
        Some(self.change(board, edits))
    }

    pub fn go_on_from(&mut self, saved: &Change) {
        self.saved = Arc::new(saved.edit.result());
        // Read back, the board has the rows and columns that the file shows.
        self.board = BoardFile::parse(&self.saved.text).board;
    }

    fn advance(&mut self, board: Board) -> Change {
        let old = &self.saved.text;
        let file = BoardFile::parse(old);
        let edits = file.replace(old, &board, file.style);
        self.history
            .push((self.board.clone(), inverse(old, &edits)));
        self.change(board, edits)
    }

    fn change(&self, board: Board, edits: Vec<Edit>) -> Change {
        Change {
            edit: FileEdit::new(&self.saved, edits),
            intent: Intent::Board(board),
        }
    }
}
