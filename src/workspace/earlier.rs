//! What one revision of a pair hands on to the next.

use std::sync::Arc;

use crate::carcassonne::{self, BoardAnalysis};
use crate::wordsearch::{self, Laid, WordSearchAnalysis};

#[derive(Clone, Default)]
pub struct Earlier {
    pub laid: Arc<Laid>,
    pub word_search: wordsearch::Kept,
    pub carcassonne: carcassonne::Kept,
}

impl Earlier {
    pub fn after_word_search(&self, analysis: &WordSearchAnalysis) -> Earlier {
        Earlier {
            laid: self.laid.after(analysis),
            word_search: analysis.kept(),
            carcassonne: Default::default(),
        }
    }

    pub fn after_board(analysis: &BoardAnalysis) -> Earlier {
        Earlier {
            carcassonne: analysis.kept(),
            ..Earlier::default()
        }
    }

    pub fn forget_grid_file(&mut self) {
        self.word_search.puzzle = None;
        self.carcassonne.board = None;
    }

    pub fn forget_list_file(&mut self) {
        self.word_search.list = None;
        self.carcassonne.set = None;
    }
}
