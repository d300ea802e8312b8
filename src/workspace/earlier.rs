//! What one revision of a pair hands on to the next.

use std::sync::Arc;

use crate::wordsearch::{Kept, Laid, WordSearchAnalysis};

#[derive(Clone, Default)]
pub struct Earlier {
    pub laid: Arc<Laid>,
    pub kept: Kept,
}

impl Earlier {
    pub fn after(&self, analysis: &WordSearchAnalysis) -> Earlier {
        Earlier {
            laid: self.laid.after(analysis),
            kept: analysis.kept(),
        }
    }
}
