//! What one revision of a pair hands on to the next.

use std::sync::Arc;

use crate::wordsearch::{Laid, ReadList, WordSearchAnalysis};

#[derive(Clone, Default)]
pub struct Earlier {
    pub laid: Arc<Laid>,
    /// So that a keystroke in the grid does not read the list again.
    pub list: Option<Arc<ReadList>>,
}

impl Earlier {
    pub fn after(&self, analysis: &WordSearchAnalysis) -> Earlier {
        Earlier {
            laid: self.laid.after(analysis),
            list: analysis.read_list().map(Arc::new),
        }
    }
}
