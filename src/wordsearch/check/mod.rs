//! What is wrong between a grid and its words.

mod leftovers;
mod near;

use near::Doubts;
pub use near::nearest_miss;
use rustc_hash::FxHashSet;

use super::{
    Cell, Findings, Found, Grid, Level, Overlap, Run, Sizing, Texts, Word, WordSearchAnalysis,
};
use crate::text::{Code, Diagnostic, Diagnostics, counted, limits, listed, quoted};

/// Looking for a missing word's near miss or place scans the grid. All such scans get this many cells, and
/// words that they do not reach get a plainer message, or the benefit of the doubt.
const CELLS_TO_SCAN: usize = 3_000_000;

pub fn check(analysis: &WordSearchAnalysis, texts: Texts) -> Findings {
    let mut found = analysis.faults();
    let mut checker = Checker {
        analysis,
        text: texts.puzzle.unwrap_or_default(),
        of_words: Diagnostics::default(),
        near_misses: Vec::new(),
    };
    if analysis.grid.is_empty() {
        checker.check_against_size();
    } else {
        let missing = checker.check_missing();
        checker.check_found();
        checker.report_on_grid(&missing, &mut found.puzzle);
        if !analysis.puzzle.is_damaged() && !analysis.words().is_empty() {
            leftovers::check(
                analysis,
                checker.text,
                &checker.near_misses,
                &mut found.puzzle,
            );
        }
    }
    if texts.is_own_list || analysis.is_one_file || texts.puzzle.is_none() {
        analysis.list_side(&mut found).merge(checker.of_words);
    } else {
        // A borrowed list answers to another puzzle, so this one carries the errors itself.
        for Diagnostic {
            code,
            span,
            message,
            ..
        } in checker
            .of_words
            .finish()
            .into_iter()
            .filter(Diagnostic::is_error)
        {
            found.puzzle.add_with(code, || {
                Diagnostic::new(code, analysis.puzzle.head(), message)
                    .link_partner(span, "listed here")
            });
        }
    }
    found
}

struct Checker<'a> {
    analysis: &'a WordSearchAnalysis,
    text: &'a str,
    of_words: Diagnostics,
    near_misses: Vec<Run>,
}

impl<'a> Checker<'a> {
    fn check_against_size(&mut self) {
        let Sizing::Fixed(rows, columns) = self.analysis.settings.size else {
            return;
        };
        let longest = Grid::open(rows, columns).longest_line(self.analysis.settings.level);
        for word in self
            .analysis
            .words()
            .iter()
            .filter(|word| word.letters.len() > longest)
        {
            self.report_too_long(word, &format!("a grid of `size` {rows}x{columns}"), longest);
        }
    }

    /// Returns the words that are surely not in the grid.
    fn check_missing(&mut self) -> Vec<&'a Word> {
        let WordSearchAnalysis {
            grid,
            puzzle,
            solution,
            settings,
            ..
        } = self.analysis;
        let mut missing = Vec::new();
        if solution.missing().next().is_none() {
            return missing;
        }
        let longest = grid.longest_line(Level::ALL);
        let is_full = !self.analysis.has_open_cells();
        let doubts = puzzle
            .is_damaged()
            .then(|| Doubts::new(self.analysis, self.text));
        let scans = (CELLS_TO_SCAN / grid.cells().len()).min(if is_full {
            limits::DIAGNOSTICS
        } else {
            usize::MAX
        });
        for (index, word) in solution
            .missing()
            .map(|word| &self.analysis.words()[word])
            .enumerate()
        {
            let may_scan = index < scans;
            if word.letters.len() > longest {
                self.report_too_long(word, "the grid", longest);
            } else if doubts
                .as_ref()
                .is_some_and(|doubts| !may_scan || doubts.could_complete(&word.letters))
            {
                continue;
            } else if is_full {
                self.report_not_found(
                    word,
                    may_scan
                        .then(|| nearest_miss(grid, &word.letters))
                        .flatten(),
                );
            } else if may_scan && grid.places(&word.letters, settings.level).next().is_none() {
                let message = format!(
                    "no run of open and matching cells, in the level's directions, can take {}",
                    quoted(&word.text)
                );
                self.of_words.add(Code::UnplaceableWord, word.span, message);
            }
            missing.push(word);
        }
        missing
    }

    fn report_too_long(&mut self, word: &Word, place: &str, longest: usize) {
        let message = format!(
            "{} has {} letters, but the longest line of {place} has {longest}",
            quoted(&word.text),
            word.letters.len()
        );
        self.of_words.add(Code::UnplaceableWord, word.span, message);
    }

    fn report_not_found(&mut self, word: &Word, near: Option<Run>) {
        let (analysis, text) = (self.analysis, self.text);
        self.near_misses.extend(near);
        self.of_words.add_with(Code::WordNotFound, || {
            let message = format!("{} is not in the grid", quoted(&word.text));
            let Some(run) = near else {
                return Diagnostic::new(Code::WordNotFound, word.span, message);
            };
            let message = format!(
                "{message}; the nearest is {} at {run}",
                quoted(&analysis.spelt(run))
            );
            let slips = run
                .points()
                .zip(&word.letters)
                .filter(|&(point, &letter)| analysis.grid[point] != letter);
            slips.fold(
                Diagnostic::new(Code::WordNotFound, word.span, message),
                |diagnostic, (point, letter)| {
                    diagnostic.link_partner(
                        analysis.puzzle.span(text, point),
                        format!("the word needs {letter} here"),
                    )
                },
            )
        });
    }

    fn check_found(&mut self) {
        let (analysis, text) = (self.analysis, self.text);
        // In a damaged grid, what is found may be an accident of the damage.
        if analysis.puzzle.is_damaged() {
            return;
        }
        let mut listed: Option<FxHashSet<&[Cell]>> = None;
        let mut has_listed_reverse = |word: &Word| {
            let reversed: Vec<Cell> = word.letters.iter().rev().copied().collect();
            let listed = listed.get_or_insert_with(|| {
                analysis
                    .words()
                    .iter()
                    .map(|word| word.letters.as_slice())
                    .collect()
            });
            reversed != word.letters && listed.contains(reversed.as_slice())
        };
        for (
            word,
            &Found {
                run, free, rival, ..
            },
        ) in analysis.words().iter().zip(&analysis.solution.found)
        {
            let Some(run) = run else { continue };
            let in_near_miss = |other: Run| {
                self.near_misses
                    .iter()
                    .any(|near| near.covers(other.start) && near.covers(other.end()))
            };
            let name = || quoted(&word.text);
            let (code, place, message, label) = match rival {
                Some(rival)
                    if (free > 2 || (free == 2 && !has_listed_reverse(word)))
                        && !in_near_miss(rival)
                        && !in_near_miss(run) =>
                {
                    (
                        Code::RepeatedWord,
                        rival,
                        format!(
                            "{} can be found {free} times, at {run} and at {rival}",
                            name()
                        ),
                        "also here",
                    )
                }
                _ if free == 0
                    && (word.is_marked || analysis.settings.overlap() != Overlap::Any) =>
                {
                    (
                        Code::NestedWord,
                        run,
                        format!("{} is found only inside a longer word, at {run}", name()),
                        "inside this word",
                    )
                }
                _ if !analysis.settings.level.allows(run.direction) && free > 0 => {
                    let allowed = listed_directions(analysis.settings.level);
                    (
                        Code::WrongDirection,
                        run,
                        format!(
                            "{} runs {}, but the level allows only {allowed}",
                            name(),
                            run.direction
                        ),
                        "starts here",
                    )
                }
                _ => continue,
            };
            self.of_words.add_with(code, || {
                Diagnostic::new(code, word.span, message)
                    .link_partner(analysis.puzzle.span(text, place.start), label)
            });
        }
    }

    fn report_on_grid(&self, missing: &[&Word], found: &mut Diagnostics) {
        let WordSearchAnalysis { grid, puzzle, .. } = self.analysis;
        if let Some(first) = grid.cells().iter().position(|&cell| cell == Cell::OPEN) {
            let span = puzzle.span(self.text, grid.point(first));
            found.add(
                Code::OpenCells,
                span,
                format!(
                    "the grid has {} still to fill",
                    counted(grid.count(Cell::OPEN), "open cell")
                ),
            );
        }
        if !missing.is_empty() {
            let names = listed(missing.iter().map(|word| quoted(&word.text)), 5);
            let diagnostic = Diagnostic::new(
                Code::MissingWords,
                puzzle.head(),
                format!("the grid lacks {names}"),
            );
            let link = |diagnostic: Diagnostic, word: &&Word| {
                diagnostic.link_partner(word.span, format!("{} is listed here", quoted(&word.text)))
            };
            found.add_with(Code::MissingWords, || {
                missing
                    .iter()
                    .take(limits::DIAGNOSTICS)
                    .fold(diagnostic, link)
            });
        }
    }
}

fn listed_directions(level: Level) -> String {
    listed(level.directions(), 8)
}
