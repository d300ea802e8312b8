//! What a teacher should know of a sheet before it is handed out.

use crate::wordsearch::WordSearchAnalysis;

pub fn absent_message(analysis: &WordSearchAnalysis) -> Option<String> {
    let warning = "the grid does not spell the message, so its sheet has none; generate another grid to hide it";
    analysis.message_cells().is_none().then(|| warning.into())
}
