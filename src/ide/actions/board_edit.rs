//! Proposals that change a board's tiles. Fixes and actions share them, so that one edit has one title.

use super::Proposal;
use crate::carcassonne::{Board, BoardAnalysis, Frame, Spelt, Spot, Tile};
use crate::workspace::View;
use crate::workspace::gate::Intent;

/// A board's file, with its analysis.
#[derive(Clone, Copy)]
pub struct Editing<'a> {
    pub view: &'a View,
    pub analysis: &'a BoardAnalysis,
}

/// Whose turn is meant: the tile under the cursor or the diagnostic, or another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Whose {
    Own,
    Neighbours,
}

impl<'a> Editing<'a> {
    pub fn board(self) -> &'a Board {
        &self.analysis.file.board
    }

    pub fn spelt(self, tile: Tile) -> Spelt {
        self.analysis.file.spelling.spelt(tile)
    }

    /// The other ways in which a tile could lie, as far as they are wanted.
    pub fn turns(
        self,
        spot: Spot,
        whose: Whose,
        is_wanted: impl Fn(Tile) -> bool,
    ) -> Vec<Proposal> {
        let tile = self.board().tile(spot);
        let turns = tile.into_iter().flat_map(|tile| tile.turns().skip(1));
        let wanted = turns.filter(|&turn| is_wanted(turn));
        wanted.map(|turn| self.turn(spot, whose, turn)).collect()
    }

    pub fn turn(self, spot: Spot, whose: Whose, turn: Tile) -> Proposal {
        let (id, tile) = match whose {
            Whose::Own => ("turn-tile", "this tile".into()),
            Whose::Neighbours => ("turn-neighbour", format!("the tile at {spot}")),
        };
        self.lay(
            id,
            format!("Turn {tile} to {}", self.spelt(turn)),
            spot,
            turn,
        )
    }

    pub fn remove(self, spot: Spot) -> Proposal {
        self.change(
            "remove-tile",
            "Remove this tile",
            self.board().without(spot),
        )
    }

    pub fn lay(self, id: &'static str, title: String, spot: Spot, tile: Tile) -> Proposal {
        self.change(id, title, self.board().with(spot, tile))
    }

    pub fn change(self, id: &'static str, title: impl Into<String>, board: Board) -> Proposal {
        let frame = self.analysis.file.frame_for(&board);
        self.reframe(id, title, board, frame)
    }

    pub fn reframe(
        self,
        id: &'static str,
        title: impl Into<String>,
        board: Board,
        frame: Frame,
    ) -> Proposal {
        let edits = self.analysis.file.reframe(self.view.text(), &board, frame);
        Proposal::new(id, title, &self.view.source, edits).meaning(Intent::Board(board))
    }
}
