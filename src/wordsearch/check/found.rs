//! The words that are found twice, only inside another, or in a direction outside the level.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::missing::listed_word;
use crate::text::Coded;
use crate::wordsearch::{
    Cell, Diagnostic, Diagnostics, Found, Overlap, Problem, Run, Word, WordSearchAnalysis,
};

pub fn check(
    analysis: &WordSearchAnalysis,
    text: &str,
    near_runs: &[Run],
    of_words: &mut Diagnostics,
) {
    Checker {
        analysis,
        near_runs,
        spellings: OnceCell::new(),
    }
    .check(text, of_words);
}

struct Checker<'a> {
    analysis: &'a WordSearchAnalysis,
    near_runs: &'a [Run],
    spellings: OnceCell<FxHashSet<&'a [Cell]>>,
}

impl Checker<'_> {
    fn check(&self, text: &str, of_words: &mut Diagnostics) {
        let analysis = self.analysis;
        let level = analysis.settings.level;
        for (index, found) in analysis.solution.found.iter().enumerate() {
            let Some(run) = found.run else { continue };
            let entry = &analysis.words()[index];
            let word = || listed_word(analysis, index);
            let must_be_free = entry.is_marked || analysis.settings.overlap() != Overlap::Any;
            let (problem, place, label) = if let Some(rival) = self.rival(entry, found) {
                (
                    Problem::RepeatedWord {
                        word: word(),
                        times: found.free,
                        run,
                        rival,
                    },
                    rival,
                    "also here",
                )
            } else if found.free == 0 && must_be_free {
                (
                    Problem::NestedWord { word: word(), run },
                    run,
                    "inside this word",
                )
            } else if found.free > 0 && !level.allows(run.direction) {
                (
                    Problem::WrongDirection {
                        word: word(),
                        direction: run.direction,
                        level,
                    },
                    run,
                    "starts here",
                )
            } else {
                continue;
            };
            of_words.add_with(problem.code(), || {
                let start = analysis.puzzle.span(text, place.start);
                Diagnostic::new(problem, entry.span).link_partner(start, label)
            });
        }
    }

    /// A second place of a word, unless its listed reverse or a slip in another word explains that.
    fn rival(&self, word: &Word, found: &Found) -> Option<Run> {
        let (run, rival) = (found.run?, found.rival?);
        let is_in_near_miss = |run: Run| {
            self.near_runs
                .iter()
                .any(|near| near.covers(run.start) && near.covers(run.end()))
        };
        let is_repeated = found.free > 2 || (found.free == 2 && !self.has_listed_reverse(word));
        (is_repeated && !is_in_near_miss(run) && !is_in_near_miss(rival)).then_some(rival)
    }

    fn has_listed_reverse(&self, word: &Word) -> bool {
        let reversed: Vec<Cell> = word.letters.iter().rev().copied().collect();
        let words = self.analysis.words().iter();
        let spellings = self
            .spellings
            .get_or_init(|| words.map(|word| word.letters.as_slice()).collect());
        reversed != word.letters && spellings.contains(reversed.as_slice())
    }
}
