mod lists;
mod properties;
mod puzzles;
mod solving;

use super::*;
use crate::base::Threads;
use crate::host::native::NATIVE;

pub const ALPS: &str = include_str!("../../../examples/alps/puzzle.txt");
pub const ALPS_WORDS: &str = include_str!("../../../examples/alps/words.txt");

pub fn texts<'a>(puzzle: &'a str, list: Option<&'a str>) -> Texts<'a> {
    Texts {
        puzzle: Some(puzzle),
        list,
        is_own_list: list.is_some(),
    }
}

pub fn analysis(puzzle: &str, list: Option<&str>) -> WordSearchAnalysis {
    WordSearchAnalysis::new(texts(puzzle, list), &[], Threads::Of(NATIVE))
}

pub fn list(text: &str) -> WordSearchAnalysis {
    WordSearchAnalysis::new(
        Texts {
            list: Some(text),
            ..Texts::default()
        },
        &[],
        Threads::One,
    )
}

/// The codes of a pair's errors and warnings.
pub fn problems(puzzle: &str, list: Option<&str>) -> Vec<&'static str> {
    let found = check(&analysis(puzzle, list), texts(puzzle, list));
    let all = found.puzzle.finish().into_iter().chain(found.list.finish());
    all.filter(|found| found.severity() <= crate::text::Severity::Warning)
        .map(|found| found.code().name())
        .collect()
}
