//! What is wrong between a grid and its words.

mod doubts;
mod leftovers;
mod near_misses;
mod rows;

use std::cell::OnceCell;

use doubts::Doubts;
use near_misses::Missed;
use rustc_hash::FxHashSet;

use super::slips::{Miss, nearest_misses};
use super::{
    Cell, Diagnostic, Diagnostics, Findings, Found, Grid, Laid, Level, Listed, Overlap, Problem,
    Run, Sizing, Texts, Word, WordSearchAnalysis,
};
use crate::text::{Code, Coded, Size, limits, listed, quoted};

/// Looking for a missing word's near miss or place scans the grid. All such scans get this many cells, and
/// words that they do not reach get a plainer message, or the benefit of the doubt.
const CELLS_TO_SCAN: usize = 3_000_000;
/// While cells are open, a shorter word is likelier still to be placed than to be misspelt.
const SHORTEST_MISS_IN_OPEN_GRID: usize = 4;

pub fn check(analysis: &WordSearchAnalysis, texts: Texts, laid: &Laid) -> Findings {
    let mut found = analysis.faults();
    let mut checker = Checker {
        analysis,
        text: texts.puzzle.unwrap_or_default(),
        of_words: Diagnostics::default(),
        laid,
        meant: None,
        missed: Vec::new(),
        spellings: OnceCell::new(),
    };
    if analysis.grid.is_empty() {
        checker.check_against_size();
    } else {
        checker.meant = rows::explain(analysis, checker.text, &mut found.puzzle);
        let missing = checker.check_missing();
        checker.check_found();
        checker.report_on_grid(&missing, &mut found.puzzle);
        near_misses::report(analysis, checker.text, &checker.missed, &mut found.puzzle);
        if !checker.is_damaged() && !analysis.words().is_empty() {
            checker.report_unlisted(&mut found.puzzle);
            let near_runs: Vec<Run> = checker.near_runs().collect();
            leftovers::check(analysis, checker.text, &near_runs, &mut found.puzzle);
        }
    }
    if texts.is_own_list || analysis.is_one_file || texts.puzzle.is_none() {
        analysis.list_side(&mut found).merge(checker.of_words);
    } else {
        // A borrowed list answers to another puzzle, so this one carries the errors itself.
        found.puzzle.merge(
            checker
                .of_words
                .errors_in_partner(analysis.puzzle.head(), "listed here"),
        );
    }
    found
}

struct Checker<'a> {
    analysis: &'a WordSearchAnalysis,
    text: &'a str,
    laid: &'a Laid,
    of_words: Diagnostics,
    /// The grid without its slip, if that is a whole row.
    meant: Option<Grid>,
    missed: Vec<Missed>,
    spellings: OnceCell<FxHashSet<&'a [Cell]>>,
}

impl<'a> Checker<'a> {
    fn is_damaged(&self) -> bool {
        self.analysis.puzzle.is_damaged() || self.meant.is_some()
    }

    fn check_against_size(&mut self) {
        let Sizing::Fixed(size) = self.analysis.settings.size else {
            return;
        };
        let longest = Grid::open(size).longest_line(self.analysis.settings.level);
        for (index, word) in self.analysis.words().iter().enumerate() {
            if word.letters.len() > longest {
                self.report_too_long(index, longest, Some(size));
            }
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
        let doubts = match &self.meant {
            Some(meant) => Some(Doubts::in_grid(meant.clone())),
            None => puzzle
                .is_damaged()
                .then(|| Doubts::new(self.analysis, self.text)),
        };
        let mut scans = CELLS_TO_SCAN / grid.cells().len();
        if is_full {
            scans = scans.min(limits::DIAGNOSTICS);
        }
        let mut to_search = Vec::new();
        for (turn, index) in solution.missing().enumerate() {
            let word = &self.analysis.words()[index];
            let may_scan = turn < scans;
            let is_in_doubt = |doubts: &Doubts| !may_scan || doubts.could_complete(&word.letters);
            // One letter too many in the word, or one row too few in the grid, may be the slip.
            let slack = usize::from(is_full && may_scan);
            if word.letters.len() > longest + slack {
                self.report_too_long(index, longest, None);
            } else if doubts.as_ref().is_some_and(is_in_doubt) {
                continue;
            } else if is_full && may_scan {
                to_search.push(index);
            } else if is_full {
                self.report_not_found(index, &[]);
            } else if may_scan {
                if grid.places(&word.letters, settings.level).next().is_none() {
                    self.of_words.add(
                        Problem::NoPlace(listed_word(self.analysis, index)),
                        word.span,
                    );
                }
                if word.letters.len() >= SHORTEST_MISS_IN_OPEN_GRID && turn < limits::DIAGNOSTICS {
                    to_search.push(index);
                }
            }
            missing.push(word);
        }
        self.search_misses(&to_search, longest);
        missing
    }

    fn search_misses(&mut self, words: &[usize], longest: usize) {
        let analysis = self.analysis;
        let is_full = !analysis.has_open_cells();
        for (&word, misses) in words.iter().zip(nearest_misses(analysis, words, self.laid)) {
            if misses.is_empty() && analysis.words()[word].letters.len() > longest {
                self.report_too_long(word, longest, None);
            } else if is_full {
                self.report_not_found(word, &misses);
            }
            self.missed.push(Missed { word, misses });
        }
    }

    /// Where each missing word is likeliest meant to be.
    fn near_runs(&self) -> impl Iterator<Item = Run> {
        self.missed
            .iter()
            .filter_map(|missed| Some(missed.misses.first()?.run))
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

    fn check_found(&mut self) {
        let analysis = self.analysis;
        // In a damaged grid, what is found may be an accident of the damage.
        if self.is_damaged() {
            return;
        }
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
            self.of_words.add_with(problem.code(), || {
                let start = analysis.puzzle.span(self.text, place.start);
                Diagnostic::new(problem, entry.span).link_partner(start, label)
            });
        }
    }

    /// A second place of a word, unless its listed reverse or a slip in another word explains that.
    fn rival(&self, word: &Word, found: &Found) -> Option<Run> {
        let (run, rival) = (found.run?, found.rival?);
        let is_in_near_miss = |run: Run| {
            self.near_runs()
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

    /// A word that was misspelt or is half typed has not been deleted.
    fn report_unlisted(&self, found: &mut Diagnostics) {
        if self.analysis.list.diagnostics.has(Code::BadEntry) {
            return;
        }
        for word in self.laid.unlisted(self.analysis) {
            let is_there = |near: Run| {
                near.points()
                    .filter(|&point| word.run.covers(point))
                    .count()
                    > 1
            };
            if !self.near_runs().any(is_there) {
                let problem = Problem::UnlistedWord {
                    word: word.text.clone(),
                    run: word.run,
                };
                found.add(
                    problem,
                    self.analysis.puzzle.span(self.text, word.run.start),
                );
            }
        }
    }

    fn report_on_grid(&self, missing: &[&Word], found: &mut Diagnostics) {
        let WordSearchAnalysis { grid, puzzle, .. } = self.analysis;
        if let Some(first) = grid.cells().iter().position(|&cell| cell == Cell::OPEN) {
            let span = puzzle.span(self.text, grid.point(first));
            let problem = match self.analysis.list.entry_count {
                0 => Problem::NoWordsYet,
                _ => Problem::OpenCells(grid.count(Cell::OPEN)),
            };
            found.add(problem, span);
        }
        if missing.is_empty() {
            return;
        }
        let names = listed(missing.iter().map(|word| quoted(&word.text)), 5);
        let mut diagnostic = Diagnostic::new(Problem::MissingWords { names }, puzzle.head());
        for word in missing.iter().take(limits::DIAGNOSTICS) {
            let label = format!("{} is listed here", quoted(&word.text));
            diagnostic = diagnostic.link_partner(word.span, label);
        }
        found.push(diagnostic);
    }
}

fn listed_word(analysis: &WordSearchAnalysis, index: usize) -> Listed {
    let text = analysis.words()[index].text.clone();
    Listed { index, text }
}
