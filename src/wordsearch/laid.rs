//! The words that a grid is known to hold, kept from one edit to the next.
//!
//! The files as they are cannot tell a deleted word from filler, nor a slip in a word from one in the grid.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Cause, Cell, Grid, List, Run, Word, WordSearchAnalysis};

/// A longer list is not remembered, since each keystroke would go through it.
const MOST_WORDS: usize = 500;
/// With more gone, the list is another one, and they are not worth naming one by one.
const MOST_UNLISTED: usize = 50;
/// Fewer may all be slips.
const FEWEST_REPLACED: usize = 3;
/// Any two letters are in the grid by chance.
const SHORTEST_WORD: usize = 3;

#[derive(Debug, Default)]
pub struct Laid {
    grid: Arc<Grid>,
    words: Vec<LaidWord>,
    /// All the words that were listed beside that grid, found or not.
    listed: Arc<List>,
}

#[derive(Clone, Debug)]
pub struct LaidWord {
    pub run: Run,
    /// The list as it was then, and the word's place in it.
    list: Arc<List>,
    index: usize,
}

impl Laid {
    /// Words are noted only when the grid changes, so that one that is half typed is not.
    pub fn after(self: &Arc<Self>, analysis: &WordSearchAnalysis) -> Arc<Laid> {
        // A list that comes after its grid is as one that was opened with it.
        if !(1..=MOST_WORDS).contains(&analysis.words().len()) || self.grid == analysis.grid {
            return self.clone();
        }
        let missing: FxHashSet<&[Cell]> = analysis
            .solution
            .missing()
            .map(|word| &analysis.words()[word].letters[..])
            .collect();
        let spoilt = self
            .words
            .iter()
            .filter(|word| missing.contains(word.letters()));
        let mut words: Vec<LaidWord> = self.unlisted(analysis).chain(spoilt).cloned().collect();
        let runs = analysis.solution.runs();
        let telling = runs.filter(|(_, run)| run.len >= SHORTEST_WORD);
        words.extend(telling.map(|(index, run)| LaidWord {
            run,
            list: analysis.list.clone(),
            index,
        }));
        Arc::new(Laid {
            grid: analysis.grid.clone(),
            words,
            listed: analysis.list.clone(),
        })
    }

    /// Which has changed since a word lay along a run, for a listed word that the run does not spell.
    pub fn cause(&self, run: Run, listed: &[Cell], analysis: &WordSearchAnalysis) -> Option<Cause> {
        let word = self.words.iter().find(|word| word.run == run)?;
        if word.letters() == listed {
            Some(Cause::SlipInGrid)
        } else if !word.is_unlisted(analysis) {
            None
        } else if self.is_replaced(analysis) {
            Some(Cause::Chance)
        } else {
            Some(Cause::SlipInWord)
        }
    }

    /// Whether most of the words have left the list, so that one that looks like them is no slip.
    fn is_replaced(&self, analysis: &WordSearchAnalysis) -> bool {
        let gone = self.unlisted(analysis).count();
        gone >= FEWEST_REPLACED && (gone * 2 > self.words.len() || gone == MOST_UNLISTED)
    }

    /// Whether a word was typed into the list since the grid last changed.
    pub fn is_new(&self, letters: &[Cell], grid: &Grid) -> bool {
        *self.grid == *grid && self.listed.words.iter().all(|word| word.letters != letters)
    }

    /// The listed word that came after one, or else the last.
    pub fn successor<'a>(&self, word: &LaidWord, listed: &'a [Word]) -> Option<&'a Word> {
        let mut later = self.words.iter().skip_while(|other| other.run != word.run);
        later
            .find_map(|other| listed.iter().find(|own| own.letters == other.letters()))
            .or(listed.last())
    }

    /// Those that are still in the grid, outside the listed words.
    pub fn unlisted<'a>(
        &'a self,
        analysis: &'a WordSearchAnalysis,
    ) -> impl Iterator<Item = &'a LaidWord> {
        let is_comparable = analysis.words().len() <= MOST_WORDS;
        let words = if is_comparable { &self.words[..] } else { &[] };
        words
            .iter()
            .filter(|word| word.is_unlisted(analysis))
            .take(MOST_UNLISTED)
    }
}

impl LaidWord {
    pub fn text(&self) -> &str {
        &self.list.words[self.index].text
    }

    pub fn starts_or_ends_with(&self, letters: &[Cell]) -> bool {
        self.letters().starts_with(letters) || self.letters().ends_with(letters)
    }

    fn letters(&self) -> &[Cell] {
        &self.list.words[self.index].letters
    }

    fn is_unlisted(&self, analysis: &WordSearchAnalysis) -> bool {
        let is_this = |listed: &Word| listed.letters == self.letters();
        // Most words are where they were in the list, which is the quickest to see.
        if analysis.words().get(self.index).is_some_and(is_this) {
            return false;
        }
        let cells = self.run.points().map(|point| analysis.grid.get(point));
        let is_covered = |point| analysis.solution.is_covered(point);
        cells.eq(self.letters().iter().copied().map(Some))
            && !self.run.points().all(is_covered)
            && !analysis.words().iter().any(is_this)
    }
}
