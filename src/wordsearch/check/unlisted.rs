//! The words that have left the list, and not the grid.

use super::missing::listed_word;
use crate::text::Code;
use crate::wordsearch::{Diagnostics, Laid, Problem, Run, WordSearchAnalysis};

/// A word that was misspelt has not been deleted, and is reported with its near run.
pub fn check(
    analysis: &WordSearchAnalysis,
    text: &str,
    laid: &Laid,
    near_runs: &[Run],
    of_grid: &mut Diagnostics,
    of_words: &mut Diagnostics,
) {
    if analysis.list.diagnostics.has(Code::BadEntry) {
        return;
    }
    for old in laid.unlisted(analysis) {
        let shared = |run: Run| run.points().filter(|&point| old.run.covers(point)).count();
        if near_runs.iter().any(|&near| shared(near) > 1) {
            continue;
        }
        // What is left of it may be found elsewhere first.
        let is_part = |word: &usize| {
            let letters = &analysis.words()[*word].letters;
            old.starts_or_ends_with(letters) && laid.is_new(letters, &analysis.grid)
        };
        let (was, run) = (old.text().to_string(), old.run);
        match (0..analysis.words().len()).find(is_part) {
            Some(word) => {
                let problem = Problem::WordCutShort {
                    word: listed_word(analysis, word),
                    was,
                    run,
                };
                of_words.add(problem, analysis.words()[word].span);
            }
            None => {
                let problem = Problem::UnlistedWord { word: was, run };
                // The list is where the user is looking, and the grid may not even be open.
                if !analysis.is_one_file
                    && let Some(next) = laid.successor(old, analysis.words())
                {
                    of_words.add(problem.clone(), next.span);
                }
                of_grid.add(problem, analysis.puzzle.span(text, run.start));
            }
        }
    }
}
