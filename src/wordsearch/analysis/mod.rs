//! A puzzle and its words, read together and solved.

mod read;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::cell::write_spelt;
use super::dictionary::Dictionary;
use super::kept::{Kept, KeptList, KeptPuzzle};
use super::{
    Cell, Diagnostics, Folding, Found, Grid, Level, List, ListPlace, Omitted, Puzzle, Run,
    Settings, Solution, Word, spell,
};

/// The texts of a pair, either of which may be absent.
#[derive(Clone, Copy, Default)]
pub struct Texts<'a> {
    pub puzzle: Option<&'a str>,
    pub list: Option<&'a str>,
    /// Whether the list is the puzzle's own, and not the folder's.
    pub is_own_list: bool,
}

/// The diagnostics of each file. Those of a one-file puzzle are all under `puzzle`.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub puzzle: Diagnostics,
    pub list: Diagnostics,
}

#[derive(Debug)]
pub struct WordSearchAnalysis {
    pub puzzle: Arc<Puzzle>,
    pub list: Arc<List>,
    pub settings: Settings,
    /// The puzzle's grid, in the letters by which words are matched.
    pub grid: Arc<Grid>,
    pub solution: Solution,
    pub is_one_file: bool,
    /// As the puzzle was read.
    pub list_place: ListPlace,
    setting_faults: Findings,
    dictionary: Option<Arc<Dictionary>>,
}

impl WordSearchAnalysis {
    pub fn kept(&self) -> Kept {
        if self.is_one_file {
            return Kept::default();
        }
        Kept {
            puzzle: Some(KeptPuzzle {
                puzzle: self.puzzle.clone(),
                list_place: self.list_place,
                folding: self.settings.folding,
            }),
            list: Some(KeptList {
                list: self.list.clone(),
                dictionary: self.dictionary.clone(),
                settings: Arc::new(self.settings.clone()),
            }),
        }
    }

    /// The same words and settings, solved in another grid.
    pub fn with_grid(&self, grid: &Grid, omitted: &Omitted) -> WordSearchAnalysis {
        let mut new = WordSearchAnalysis::in_memory(grid, self.list.clone(), self.settings.clone());
        if !omitted.unpicked.is_empty() {
            new.solution = Solution::without(
                omitted.clone(),
                &new.grid,
                self.words(),
                self.settings.level,
            );
        }
        new
    }

    /// The words in the letters of another folding.
    pub fn words_under(&self, folding: Folding) -> Cow<'_, [Word]> {
        if folding == self.settings.folding {
            return self.words().into();
        }
        let refolded = |word: &Word| Word {
            letters: folding
                .word(&word.text)
                .unwrap_or_else(|_| word.letters.clone()),
            ..word.clone()
        };
        self.words().iter().map(refolded).collect()
    }

    /// For a changed grid that is meant to hide the same words.
    pub fn solved_in(&self, grid: &Grid) -> Solution {
        Solution::without(
            self.solution.omitted.clone(),
            grid,
            self.words(),
            self.settings.level,
        )
    }

    /// A puzzle that is in no file.
    pub fn in_memory(grid: &Grid, list: Arc<List>, settings: Settings) -> WordSearchAnalysis {
        let puzzle = Puzzle::parse(&grid.to_string(), ListPlace::Partner, settings.folding);
        let grid = Arc::new(grid.map(|cell| settings.folding.fold(cell)));
        let solution = Solution::new(&grid, &list.words, settings.level);
        WordSearchAnalysis {
            grid,
            puzzle: Arc::new(puzzle),
            list,
            settings,
            solution,
            is_one_file: false,
            list_place: ListPlace::Partner,
            setting_faults: Findings::default(),
            dictionary: None,
        }
    }

    /// Whether each word that is in the grid can be found in one of the level's directions.
    pub fn fits(&self, level: Level) -> bool {
        let fits = |(word, found): (&Word, &Found)| {
            let is_palindrome = word.letters.iter().eq(word.letters.iter().rev());
            let is_allowed = |run: Run| {
                level.allows(run.direction)
                    || (is_palindrome && level.allows(run.direction.opposite()))
            };
            found.run.is_none_or(is_allowed) || found.rival.is_some_and(is_allowed)
        };
        self.words().iter().zip(&self.solution.found).all(fits)
    }

    /// The first of `primary`, `secondary` and `all` that the grid fits.
    pub fn narrowest_named_level(&self) -> Level {
        let narrower = [Level::PRIMARY, Level::SECONDARY];
        narrower
            .into_iter()
            .find(|&level| self.fits(level))
            .unwrap_or(Level::ALL)
    }

    /// The words that the list, whose text is given, would gain beside another grid.
    pub fn words_gained_with(&self, list: &str, grid: &Grid) -> Vec<String> {
        let again = List::parse(list, self.list.regions.clone(), &self.settings, &|| grid);
        let is_new = |word: &Word| {
            self.words()
                .binary_search_by_key(&word.span, |own| own.span)
                .is_err()
        };
        again
            .words
            .into_iter()
            .filter(is_new)
            .map(|word| spell(word.letters))
            .collect()
    }

    pub fn words(&self) -> &[Word] {
        &self.list.words
    }

    /// What is wrong with each file on its own.
    pub fn faults(&self) -> Findings {
        let mut found = self.setting_faults.clone();
        found.puzzle.merge(self.puzzle.diagnostics.clone());
        if let Some(doubt) = &self.puzzle.doubt {
            found.puzzle.add_doubt(doubt);
        }
        let of_list = self.list_side(&mut found);
        of_list.merge(self.list.diagnostics.clone());
        for doubt in &self.list.doubts {
            of_list.add_doubt(doubt);
        }
        found
    }

    pub(super) fn list_side<'a>(&self, found: &'a mut Findings) -> &'a mut Diagnostics {
        if self.is_one_file {
            &mut found.puzzle
        } else {
            &mut found.list
        }
    }

    pub fn has_open_cells(&self) -> bool {
        self.grid.cells().contains(&Cell::OPEN)
    }

    /// The `seed`, or else one that the grid gives, so that printing twice gives the same sheets.
    pub fn lasting_seed(&self) -> u64 {
        let of_grid = || {
            self.grid.to_string().bytes().fold(0u64, |seed, byte| {
                seed.wrapping_mul(31).wrapping_add(byte.into())
            })
        };
        self.settings.seed.unwrap_or_else(of_grid)
    }

    /// The resulting word, as typed.
    pub fn leftover(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            let letters = self.solution.leftover(&self.puzzle.grid);
            write_spelt(letters.map(|(_, cell)| cell), f)
        })
    }

    /// The offsets of the leftover cells that spell the `message`, if they do.
    pub fn message_cells(&self) -> Option<Vec<usize>> {
        let message = self.settings.message_letters();
        let (offsets, letters): (Vec<usize>, Vec<Cell>) = self
            .solution
            .leftover(&self.grid)
            .take(message.len())
            .unzip();
        (letters == message).then_some(offsets)
    }

    /// The grid with only its words and holes: every leftover cell is open.
    pub fn bare_grid(&self) -> Grid {
        let is_kept = |point| self.solution.is_covered(point) || self.grid[point] == Cell::HOLE;
        Grid::from_fn(self.grid.size(), |point| {
            if is_kept(point) {
                self.grid[point]
            } else {
                Cell::OPEN
            }
        })
    }

    /// The points that a word takes from the cells that it wins.
    pub fn points_won(&self, word: usize) -> u64 {
        let cells = self.solution.found[word].points();
        cells
            .filter(|&point| self.solution.winner(point) == Some(word))
            .count() as u64
            * u64::from(self.words()[word].points)
    }

    /// The letters along a run, as typed.
    pub fn spelt(&self, run: Run) -> String {
        spell(run.points().map(|point| self.puzzle.grid[point]))
    }
}
