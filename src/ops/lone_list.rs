//! Tells a list that needs a grid from a puzzle, since either can be printed, and words of one length look like rows.

use std::sync::Arc;

use crate::wordsearch::{Direction, Word, WordSearchAnalysis};
use crate::workspace::{Kind, View};

/// Lines of one length that are longer than this are rows rather than words.
const LONGEST_EVEN_WORDS: usize = 7;
/// A block with a shorter side is hardly a grid, and a shorter word lies in any block by chance.
const SMALLEST_GRID: usize = 4;
const SHORTEST_TELLING_WORD: usize = 3;

/// Whether a file that was read as a puzzle, since its name gives no kind, is a word list.
pub fn is_lone_list(view: &View) -> bool {
    let Some(analysis) = view.word_search() else {
        return false;
    };
    if has_telling_name(view) || serves_as_grid(analysis) {
        return false;
    }
    let may_be_words = !has_true_size_line(analysis)
        && !analysis.is_one_file
        && !analysis.puzzle.is_unmistakable()
        && analysis.grid.columns() <= LONGEST_EVEN_WORDS;
    may_be_words || Kind::of_content(view.text()) == Kind::Words
}

/// For a list that may be a grid after all.
pub(super) fn doubt(view: &View, words: &[Word]) -> Option<String> {
    let width = words.first()?.letters.len();
    let is_row =
        |word: &Word| word.letters.len() == width && !word.text.contains(char::is_lowercase);
    let is_block = width.min(words.len()) >= SMALLEST_GRID && words.iter().all(is_row);
    (is_block && !has_telling_name(view)).then(|| {
        format!(
            "the lines of {} are hidden as words; if they are a grid, add `--as puzzle`",
            view.source.id
        )
    })
}

/// Whether a file that was read as a list holds a grid, whose rows would be hidden as words.
pub(super) fn is_misnamed_puzzle(view: &View) -> bool {
    if view.source.kind != Kind::Words {
        return false;
    }
    let source = Arc::new(view.source.with_kind(Kind::Puzzle));
    let as_puzzle = View::of(source, None, view.environment());
    let analysis = as_puzzle
        .word_search()
        .filter(|analysis| analysis.is_one_file);
    analysis.is_some_and(|analysis| {
        // `unhappy` holds `happy`, but only across.
        let mut runs = analysis.solution.runs();
        let has_other_ways = runs.any(|(_, run)| run.direction != Direction::E);
        has_true_size_line(analysis) || (has_other_ways && holds_most_words(analysis))
    })
}

fn has_telling_name(view: &View) -> bool {
    Kind::of_name(&view.source.id.name()).is_some()
}

/// Whether the words that are listed in or beside it show that the lines are a grid.
fn serves_as_grid(analysis: &WordSearchAnalysis) -> bool {
    let (found, is_even) = (|| analysis.solution.runs(), !analysis.puzzle.is_damaged());
    if is_even && !analysis.is_one_file {
        let mut lengths = found().map(|(_, run)| run.len);
        return holds_most_words(analysis) || lengths.any(|len| len >= SHORTEST_TELLING_WORD);
    }
    // A line of a list spells its own word.
    let hidden = found().filter(|(_, run)| run.start.column > 0 || run.direction != Direction::E);
    hidden.count() * 2 > analysis.words().len()
}

fn holds_most_words(analysis: &WordSearchAnalysis) -> bool {
    analysis.solution.runs().count() * 2 > analysis.words().len()
}

fn has_true_size_line(analysis: &WordSearchAnalysis) -> bool {
    let stated = analysis.puzzle.size_line.and_then(|line| line.size());
    stated == Some(analysis.grid.size())
}
