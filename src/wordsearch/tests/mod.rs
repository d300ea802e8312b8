mod lists;
mod marks;
mod mixed_hints;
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

/// The ways to settle a list's first doubt.
fn choices(read: &WordSearchAnalysis, text: &str) -> Vec<Choice> {
    read.list.ways_to_settle(&read.list.doubts[0], text)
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
    let found = check(
        &analysis(puzzle, list),
        texts(puzzle, list),
        &Laid::default(),
    );
    let all = found.puzzle.finish().into_iter().chain(found.list.finish());
    all.filter(|found| found.severity() <= crate::text::Severity::Warning)
        .map(|found| found.code().name())
        .collect()
}

#[test]
fn each_setting_is_in_the_grammars_and_the_manual() {
    let read = |name: &str| {
        std::fs::read_to_string(format!("{}/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    let manual = ["docs/word-search.md", "docs/formats.md", "docs/printing.md"]
        .map(read)
        .concat();
    let grammars = [
        "syntaxes/puzzle-words.tmLanguage.json",
        "syntaxes/puzzle-grid.tmLanguage.json",
        "editors/nvim/syntax/puzzle-common.vim",
    ];
    let mut lacking = Vec::new();
    for Key { name, .. } in Key::all() {
        if !manual.contains(&format!("`{name}")) && !manual.contains(&format!("`--{name}")) {
            lacking.push(("the manual", name));
        }
        for grammar in grammars {
            let text = read(grammar);
            let mut names = text.split(|c: char| !c.is_ascii_lowercase() && c != '-');
            if !names.any(|known| known == *name) {
                lacking.push((grammar, name));
            }
        }
    }
    assert!(lacking.is_empty(), "{lacking:#?}");
}
