//! Tells a list that needs a grid from a puzzle that holds its own words, since either can be printed.

use std::sync::Arc;

use crate::wordsearch::{Direction, Run, WordSearchAnalysis};
use crate::workspace::{Kind, View};

/// Lines of one length that are longer than this are rows rather than words.
const LONGEST_EVEN_WORDS: usize = 7;

/// Whether a file that was read as a puzzle, since its name gives no kind, is a word list.
pub fn is_lone_list(view: &View) -> bool {
    let Some(analysis) = view.word_search() else {
        return false;
    };
    if Kind::of_name(&view.source.id.name()).is_some() || hides_most_words(analysis) {
        return false;
    }
    // Words of one length look like a grid.
    let may_be_words = !has_true_size_line(analysis)
        && !analysis.is_one_file
        && !analysis.puzzle.is_unmistakable()
        && analysis.grid.columns() <= LONGEST_EVEN_WORDS;
    may_be_words || Kind::of_content(view.text()) == Kind::Words
}

/// Whether a file that was read as a list holds a grid, whose rows would be hidden as words.
pub(super) fn is_misnamed_puzzle(view: &View) -> bool {
    if view.source.kind != Kind::Words {
        return false;
    }
    let source = Arc::new(view.source.with_kind(Kind::Puzzle));
    let as_puzzle = View::of(source, None, view.environment());
    as_puzzle.word_search().is_some_and(|analysis| {
        hides_most_words(analysis) || (analysis.is_one_file && has_true_size_line(analysis))
    })
}

fn hides_most_words(analysis: &WordSearchAnalysis) -> bool {
    // A line of a list spells its own word.
    let is_hidden = |(_, run): &(usize, Run)| run.start.column > 0 || run.direction != Direction::E;
    analysis.solution.runs().filter(is_hidden).count() * 2 > analysis.words().len()
}

fn has_true_size_line(analysis: &WordSearchAnalysis) -> bool {
    let stated = analysis.puzzle.size_line.and_then(|line| line.size());
    stated == Some(analysis.grid.size())
}
