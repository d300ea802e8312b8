//! The words that are not found: what is near to each, or why it has no place.

use super::doubts::Doubts;
use crate::text::{Code, Size, limits};
use crate::wordsearch::slip::Miss;
use crate::wordsearch::trace::nearest_misses;
use crate::wordsearch::{
    Cause, Cell, Diagnostic, Diagnostics, Grid, Laid, Level, Listed, Problem, Run, Sizing, Word,
    WordSearchAnalysis,
};

/// Looking for a missing word's near miss or place scans the grid. All such scans get this many cells, and
/// words that they do not reach get a plainer message, or the benefit of the doubt.
const CELLS_TO_SCAN: usize = 3_000_000;
/// While cells are open, a shorter word is likelier still to be placed than to be misspelt.
const SHORTEST_MISS_IN_OPEN_GRID: usize = 4;

/// A word that is surely not in the grid, with the runs that nearly spell it.
pub struct Missed {
    pub word: usize,
    pub misses: Vec<Miss>,
}

impl Missed {
    /// Where it is likeliest meant to be.
    pub fn near_run(&self) -> Option<Run> {
        Some(self.misses.first()?.run)
    }
}

pub struct Checker<'a> {
    pub analysis: &'a WordSearchAnalysis,
    /// The puzzle's.
    pub text: &'a str,
    pub of_words: &'a mut Diagnostics,
}

impl Checker<'_> {
    /// For a list that has no grid yet.
    pub fn check_against_size(&mut self) {
        let Sizing::Fixed(size) = self.analysis.settings.sizing() else {
            return;
        };
        let longest = Grid::open(size).longest_line(self.analysis.settings.level);
        for (index, word) in self.analysis.words().iter().enumerate() {
            if word.letters.len() > longest {
                self.report_too_long(index, longest, Some(size));
            }
        }
    }

    /// `doubts` are those of a damaged grid.
    pub fn check_against_grid(&mut self, doubts: Option<Doubts>, laid: &Laid) -> Vec<Missed> {
        let analysis = self.analysis;
        let (grid, is_full) = (&analysis.grid, !analysis.has_open_cells());
        let (longest, scans) = (
            grid.longest_line(Level::ALL),
            CELLS_TO_SCAN / grid.cells().len(),
        );
        let mut words = Vec::new();
        for (turn, word) in analysis.solution.missing().enumerate() {
            let letters = &analysis.words()[word].letters;
            let is_in_doubt = |doubts: &Doubts| {
                // A row that was left out may be all that makes it too long.
                letters.len() <= longest + 1
                    && (turn >= scans.min(limits::DIAGNOSTICS) || doubts.could_complete(letters))
            };
            if !doubts.as_ref().is_some_and(is_in_doubt) {
                words.push(word);
            }
        }
        let searched = &words[..words.len().min(scans).min(limits::DIAGNOSTICS)];
        let mut nearest = nearest_misses(analysis, searched, laid).into_iter();
        let mut all = Vec::new();
        for (turn, &word) in words.iter().enumerate() {
            let letters = &analysis.words()[word].letters;
            let mut misses = nearest.next().unwrap_or_default();
            misses.retain(|miss| is_full || is_telling_while_open(grid, letters, miss));
            let is_misspelt = misses
                .first()
                .is_some_and(|miss| miss.cause == Cause::SlipInWord);
            if letters.len() > longest && !is_misspelt && (misses.is_empty() || !is_full) {
                self.report_too_long(word, longest, None);
            } else if is_full || is_misspelt {
                self.report_not_found(word, &misses);
            } else if turn < scans
                && grid
                    .places(letters, analysis.settings.level)
                    .next()
                    .is_none()
            {
                self.of_words.add(
                    Problem::NoPlace(listed_word(analysis, word)),
                    analysis.words()[word].span,
                );
            }
            if !is_full {
                self.report_if_misspelt(word, &misses);
            }
            all.push(Missed { word, misses });
        }
        all
    }

    /// While cells are open, the word may as well be still to come.
    fn report_if_misspelt(&mut self, index: usize, misses: &[Miss]) {
        let Some(miss) = misses
            .first()
            .filter(|miss| miss.cause == Cause::SlipInEither)
        else {
            return;
        };
        let problem = Problem::MayBeMisspelt {
            word: listed_word(self.analysis, index),
            spelt: self.analysis.spelt(miss.run),
            run: miss.run,
        };
        self.of_words
            .add(problem, self.analysis.words()[index].span);
    }

    fn report_too_long(&mut self, index: usize, longest: usize, size: Option<Size>) {
        let word = &self.analysis.words()[index];
        let problem = Problem::WordTooLong {
            word: listed_word(self.analysis, index),
            letters: word.letters.len(),
            longest,
            size,
        };
        self.of_words.add(problem, word.span);
    }

    fn report_not_found(&mut self, index: usize, misses: &[Miss]) {
        let (analysis, text) = (self.analysis, self.text);
        self.of_words.add_with(Code::WordNotFound, || {
            let Word { span, letters, .. } = &analysis.words()[index];
            let word = listed_word(analysis, index);
            let Some(&nearest) = misses.first() else {
                return Diagnostic::new(Problem::WordNotFound(word), *span);
            };
            let problem = Problem::NearlyThere {
                word,
                spelt: analysis.spelt(nearest.run),
                misses: misses.into(),
            };
            let mut diagnostic = Diagnostic::new(problem, *span);
            let cell = |point| analysis.puzzle.span(text, point);
            for wanted in nearest.respellings(&analysis.grid, letters) {
                let label = format!("the word needs {} here", wanted.letter);
                diagnostic = diagnostic.link_partner(cell(wanted.point), label);
            }
            if nearest.run.len != letters.len() {
                diagnostic = diagnostic.link_partner(cell(nearest.run.start), "it starts here");
            }
            diagnostic
        });
    }
}

/// Not a run that is only the word's start, typed so far.
fn is_telling_while_open(grid: &Grid, letters: &[Cell], miss: &Miss) -> bool {
    let whole = |run: Run| Run {
        len: letters.len(),
        ..run
    };
    let is_begun = [whole(miss.run), whole(miss.run.reversed()).reversed()]
        .into_iter()
        .any(|run| grid.can_take(run, letters));
    match miss.cause {
        Cause::SlipInWord => true,
        Cause::SlipInGrid | Cause::SlipInEither => !is_begun,
        Cause::SlipOrChance => !is_begun && letters.len() >= SHORTEST_MISS_IN_OPEN_GRID,
        Cause::Chance => false,
    }
}

pub fn listed_word(analysis: &WordSearchAnalysis, index: usize) -> Listed {
    let text = analysis.words()[index].text.clone();
    Listed { index, text }
}
