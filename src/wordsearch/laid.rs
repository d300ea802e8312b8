//! The words that a grid is known to hold, kept from one edit to the next.
//!
//! Nothing in a grid tells a word that was deleted from the list from filler. Only the list before that does.

use std::sync::Arc;

use super::{Cell, Grid, Run, WordSearchAnalysis};

/// A longer list is not remembered, since each change of the grid would copy it.
const MOST_WORDS: usize = 500;
/// Any two letters are in the grid by chance.
const SHORTEST_WORD: usize = 3;

#[derive(Debug, Default)]
pub struct Laid {
    grid: Arc<Grid>,
    words: Vec<LaidWord>,
}

#[derive(Clone, Debug)]
pub struct LaidWord {
    pub text: String,
    pub run: Run,
    letters: Vec<Cell>,
}

impl Laid {
    /// Words are noted only when the grid changes, so that one that is half typed is not.
    pub fn after(self: &Arc<Self>, analysis: &WordSearchAnalysis) -> Arc<Laid> {
        if analysis.words().len() > MOST_WORDS || self.grid == analysis.grid {
            return self.clone();
        }
        let mut words: Vec<LaidWord> = self.unlisted(analysis).cloned().collect();
        for (word, run) in analysis
            .solution
            .runs()
            .filter(|(_, run)| run.len >= SHORTEST_WORD)
        {
            let word = &analysis.words()[word];
            words.push(LaidWord {
                text: word.text.clone(),
                run,
                letters: word.letters.clone(),
            });
        }
        Arc::new(Laid {
            grid: analysis.grid.clone(),
            words,
        })
    }

    /// Those that are still in the grid, outside the listed words.
    pub fn unlisted<'a>(
        &'a self,
        analysis: &'a WordSearchAnalysis,
    ) -> impl Iterator<Item = &'a LaidWord> {
        self.words.iter().filter(|word| {
            let cells = word.run.points().map(|point| analysis.grid.get(point));
            cells.eq(word.letters.iter().copied().map(Some))
                && !word
                    .run
                    .points()
                    .all(|point| analysis.solution.is_covered(point))
                && analysis
                    .words()
                    .iter()
                    .all(|listed| listed.letters != word.letters)
        })
    }
}
