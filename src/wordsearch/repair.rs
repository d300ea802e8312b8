//! Small changes to a grid that need no search, for quick fixes and actions.

use super::guard::{Guard, Spelt};
use super::{Cell, Grid, Point, Run, WordSearchAnalysis, rude};

/// So many places are tried for a word, and so many of its repeats are spoilt in one go.
const TRIES: usize = 50;

impl WordSearchAnalysis {
    /// The grid with a word written over leftover cells, where it changes the fewest and spells nothing else.
    pub fn with_word_placed(&self, word: usize) -> Option<(Run, Grid)> {
        self.place(word, &self.bare_grid())
    }

    /// The same for a word that is in the grid already. Its old cells are free for it, and the rest get filler.
    pub fn with_word_laid_again(&self, word: usize) -> Option<(Run, Grid)> {
        let (old, mut bare) = (self.own_cells(word)?, self.bare_grid());
        for &point in &old {
            bare[point] = Cell::OPEN;
        }
        let (run, mut grid) = self.place(word, &bare)?;
        self.erase(
            &mut grid,
            old.into_iter().filter(|&point| !run.covers(point)),
        )?;
        Some((run, grid))
    }

    /// The grid without the letters of a run that no listed word uses.
    pub fn with_run_erased(&self, run: Run) -> Option<Grid> {
        let mut grid = Grid::clone(&self.grid);
        self.erase(
            &mut grid,
            run.points()
                .filter(|&point| !self.solution.is_covered(point)),
        )?;
        Some(grid)
    }

    /// `bare` has the letters that must stay.
    fn place(&self, word: usize, bare: &Grid) -> Option<(Run, Grid)> {
        let letters = &self.words()[word].letters;
        let changes = |run: Run| {
            run.points()
                .zip(letters)
                .filter(|&(point, &letter)| self.grid[point] != letter)
                .count()
        };
        let shared = |run: Run| {
            run.points()
                .filter(|&point| bare[point] != Cell::OPEN)
                .count()
        };
        let mut places: Vec<Run> = bare
            .places(letters, self.settings.level)
            .filter(|&run| changes(run) > 0)
            .collect();
        let message = self.message_cells().unwrap_or_default();
        let breaks_message = |run: Run| {
            run.points()
                .any(|point| message.binary_search(&self.grid.offset(point)).is_ok())
        };
        places.sort_by_cached_key(|&run| (breaks_message(run), shared(run) > 1, changes(run)));
        let mut guard = Guard::new(self.words(), &self.settings);
        places.into_iter().take(TRIES).find_map(|run| {
            let mut grid = Grid::clone(&self.grid);
            grid.write(run, letters);
            let is_meant = |spelt, other: Run| match spelt {
                Spelt::Listed(_) => other.has_same_cells(run),
                Spelt::Rude => other.points().all(|point| run.covers(point)),
            };
            let mut changed = run
                .points()
                .filter(|&point| grid[point] != self.grid[point]);
            changed
                .all(|point| guard.allows(&grid, point, is_meant))
                .then(|| (run, grid.clone()))
        })
    }

    /// The grid without the letters that only this word uses.
    pub fn with_word_lifted(&self, word: usize) -> Option<Grid> {
        let mut grid = Grid::clone(&self.grid);
        for point in self.own_cells(word)? {
            grid[point] = Cell::OPEN;
        }
        (grid != *self.grid).then_some(grid)
    }

    /// The grid with one letter changed in each spare occurrence of a word.
    pub fn without_repeats(&self, word: usize) -> Option<Grid> {
        let mut grid = Grid::clone(&self.grid);
        for _ in 0..TRIES {
            let solution = self.solved_in(&grid);
            let found = solution.found[word];
            if found.free <= 1 {
                return Some(grid);
            }
            let Some(rival) = found.rival else {
                return Some(grid);
            };
            // If other words cover the rival, it stays and the reported occurrence goes.
            let spare = rival.points().filter(|&point| !solution.is_covered(point));
            let own = found
                .run?
                .points()
                .filter(|&point| !rival.covers(point) && solution.words_at(point).count() == 1);
            self.change_one(&mut grid, spare.collect())
                .or_else(|| self.change_one(&mut grid, own.collect()))?;
        }
        None
    }

    /// The grid with a leftover letter changed in each rude word through a cell.
    pub fn without_rude_words(&self, through: Point) -> Option<Grid> {
        let mut runs = Vec::new();
        rude::for_each(&self.grid, &rude::dictionary(&self.settings), |run| {
            runs.extend(run.covers(through).then_some(run))
        });
        let mut grid = Grid::clone(&self.grid);
        for run in runs {
            if run.points().all(|point| grid[point] == self.grid[point]) {
                self.change_one(
                    &mut grid,
                    run.points()
                        .filter(|&point| !self.solution.is_covered(point))
                        .collect(),
                )?;
            }
        }
        Some(grid)
    }

    /// The grid with the message written into the first leftover cells.
    pub fn with_message(&self) -> Option<Grid> {
        let mut grid = Grid::clone(&self.grid);
        let mut leftover = self.solution.leftover(&self.grid);
        for letter in self.settings.message_letters() {
            grid[self.grid.point(leftover.next()?.0)] = letter;
        }
        Some(grid)
    }

    /// Whether the message shows now, and would not in a changed grid.
    pub fn loses_message(&self, grid: &Grid) -> bool {
        let message = self.settings.message_letters();
        if message.is_empty() || self.message_cells().is_none() {
            return false;
        }
        let folded = grid.map(|cell| self.settings.folding.fold(cell));
        let solution = self.solved_in(&folded);
        !solution
            .leftover(&folded)
            .map(|(_, cell)| cell)
            .take(message.len())
            .eq(message.iter().copied())
    }

    /// The cells of a word that no other word uses.
    fn own_cells(&self, word: usize) -> Option<Vec<Point>> {
        let points = self.solution.found[word].run?.points();
        Some(
            points
                .filter(|&point| self.solution.words_at(point).count() == 1)
                .collect(),
        )
    }

    /// A finished grid stays finished, with other letters in the cells.
    fn erase(&self, grid: &mut Grid, points: impl Iterator<Item = Point>) -> Option<()> {
        for point in points {
            if self.has_open_cells() {
                grid[point] = Cell::OPEN;
            } else {
                self.change_one(grid, vec![point])?;
            }
        }
        Some(())
    }

    /// Gives one of the cells, outside the message if it can, another letter of the grid that spells nothing.
    fn change_one(&self, grid: &mut Grid, mut points: Vec<Point>) -> Option<()> {
        let message = self.message_cells().unwrap_or_default();
        points.sort_by_key(|&point| message.contains(&grid.offset(point)));
        let mut guard = Guard::new(self.words(), &self.settings);
        let letters: Vec<Cell> = grid
            .cells()
            .iter()
            .rev()
            .copied()
            .filter(|cell| cell.is_letter())
            .take(400)
            .collect();
        for point in points {
            let old = grid[point];
            // Cells that are changed together would otherwise all get the same letter.
            let (later, first) = letters.split_at(grid.offset(point) * 7 % letters.len().max(1));
            for &letter in first.iter().chain(later).filter(|&&letter| letter != old) {
                grid[point] = letter;
                if guard.allows(grid, point, |_, _| false) {
                    return Some(());
                }
            }
            grid[point] = old;
        }
        None
    }
}
