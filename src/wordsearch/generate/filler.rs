//! The letters between the words.

use std::collections::BTreeMap;

use crate::base::Random;
use crate::wordsearch::guard::{Guard, Spelt};
use crate::wordsearch::{Cell, Direction, Grid, Level, Point, Run, Settings, Word};

/// A false start has at most so many of its word's letters.
const LONGEST_FALSE_START: usize = 4;
const FALSE_STARTS_PER_WORD: usize = 2;
const PLACES_PER_FALSE_START: usize = 60;

struct Script {
    letters: &'static str,
    /// How often each comes in a thousand letters of running text, rounded.
    frequencies: &'static [usize],
}

/// English, Russian, Greek and digits.
/// Letters that a neighbouring language lacks, such as Ы, come only from the list itself.
#[rustfmt::skip]
const SCRIPTS: [Script; 4] = [
    Script {
        letters: "ETAOINSHRDLCUMWFGYPBVKJXQZ",
        frequencies: &[127, 91, 82, 75, 70, 67, 63, 61, 60, 43, 40, 28, 28, 24, 24, 22, 20, 20, 19, 15, 10, 8, 2, 2, 1, 1],
    },
    Script {
        letters: "ОЕАИНТСРВЛКМДПУГЗБЧХЖШЦФ",
        frequencies: &[110, 85, 80, 74, 67, 63, 55, 47, 45, 44, 35, 32, 30, 28, 26, 17, 17, 16, 14, 10, 9, 7, 5, 3],
    },
    Script {
        letters: "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΓΔΧΘΦΒΞΖΨ",
        frequencies: &[120, 98, 91, 80, 80, 77, 68, 51, 44, 43, 41, 40, 34, 27, 21, 18, 17, 12, 12, 8, 7, 4, 4, 2],
    },
    Script { letters: "0123456789", frequencies: &[100; 10] },
];

/// Letters with running totals of their weights.
pub struct Alphabet {
    letters: Vec<(usize, Cell)>,
    /// The list's letters that its script's table lacks, such as É. Each goes into the filler at least once.
    rare: Vec<Cell>,
}

impl Alphabet {
    /// Half of the filler follows the script's frequencies and half the list's own, so no letter marks a word.
    pub fn new(words: &[Word], settings: &Settings) -> Alphabet {
        let chosen = settings.folding.letters(&settings.filler);
        let listed = words.iter().flat_map(|word| word.letters.iter().copied());
        // Ordered by their text, since the numbers of clusters depend on what was read before.
        let mut weights: BTreeMap<String, (Cell, usize)> = BTreeMap::new();
        let mut add = |cell: Cell, weight: usize| {
            weights.entry(cell.to_string()).or_insert((cell, 0)).1 += weight
        };
        let mut rare = Vec::new();
        if chosen.is_empty() {
            rare = listed.clone().collect();
            for cell in listed.clone() {
                add(cell, 1000);
            }
            for script in SCRIPTS {
                let letters = settings.folding.letters(script.letters);
                let uses = listed.clone().filter(|cell| letters.contains(cell)).count();
                if uses > 0 {
                    for (&cell, frequency) in letters.iter().zip(script.frequencies) {
                        add(cell, frequency * uses);
                    }
                }
                rare.retain(|cell| !letters.contains(cell));
            }
            rare.sort_by_cached_key(Cell::to_string);
            rare.dedup();
        }
        for cell in chosen {
            add(cell, 1);
        }
        let letters = weights.into_values().scan(0, |total, (cell, weight)| {
            *total += weight;
            Some((*total, cell))
        });
        Alphabet {
            letters: letters.collect(),
            rare,
        }
    }

    fn draw(&self, random: &mut Random) -> Cell {
        let roll = random.below(self.letters.last().map_or(0, |&(total, _)| total));
        self.letters
            .get(self.letters.partition_point(|&(total, _)| total <= roll))
            .map_or(Cell::OPEN, |&(_, cell)| cell)
    }
}

pub struct Filler<'a> {
    pub alphabet: &'a Alphabet,
    pub guard: &'a mut Guard,
    pub random: &'a mut Random,
}

impl Filler<'_> {
    /// Writes the message into the first of the leftover cells, which may hold letters already.
    pub fn write_message(
        &mut self,
        grid: &mut Grid,
        leftover: &[Point],
        message: &[Cell],
    ) -> Option<()> {
        let cells = leftover.get(..message.len())?;
        let is_read_in_message = |spelt, run: Run| {
            matches!(spelt, Spelt::Rude)
                && run.direction == Direction::E
                && run
                    .points()
                    .all(|point| cells.binary_search(&point).is_ok())
        };
        for (&point, &letter) in cells.iter().zip(message) {
            let was = std::mem::replace(&mut grid[point], letter);
            if was != letter
                && (was != Cell::OPEN || !self.guard.allows(grid, point, is_read_in_message))
            {
                return None;
            }
        }
        Some(())
    }

    /// Writes the first letters of words where the rest does not follow, over at most half of the open cells.
    pub fn write_false_starts(&mut self, grid: &mut Grid, words: &[Word], level: Level) {
        let is_open = |&point: &Point| grid[point] == Cell::OPEN;
        let open: Vec<Point> = grid.points().filter(is_open).collect();
        let directions: Vec<Direction> = level.directions().collect();
        let mut words: Vec<&Word> = words.iter().filter(|word| word.letters.len() > 2).collect();
        self.random.shuffle(&mut words);
        let mut spare = open.len() / 2;
        for word in words.repeat(FALSE_STARTS_PER_WORD) {
            let len = (word.letters.len() / 2 + 1).min(LONGEST_FALSE_START);
            for _ in 0..PLACES_PER_FALSE_START {
                let place = self.random.pick(&open).zip(self.random.pick(&directions));
                let Some((start, direction)) = place.filter(|_| len <= spare) else {
                    return;
                };
                let run = Run {
                    start,
                    direction,
                    len,
                };
                if self.try_write(grid, run, &word.letters[..len]) {
                    spare -= len;
                    break;
                }
            }
        }
    }

    /// Over open and matching cells, unless that spells something.
    fn try_write(&mut self, grid: &mut Grid, run: Run, letters: &[Cell]) -> bool {
        if !grid.can_take(run, letters) {
            return false;
        }
        let new: Vec<Point> = run
            .points()
            .filter(|&point| grid[point] == Cell::OPEN)
            .collect();
        grid.write(run, letters);
        let is_clean = new
            .iter()
            .all(|&point| self.guard.allows(grid, point, |_, _| false));
        if !is_clean {
            for &point in &new {
                grid[point] = Cell::OPEN;
            }
        }
        is_clean && !new.is_empty()
    }

    /// Fills every open cell, with its letter in `old` where that spells nothing.
    pub fn fill(&mut self, grid: &mut Grid, old: Option<&Grid>) -> Option<()> {
        let before = grid.clone();
        let mut open: Vec<Point> = grid
            .points()
            .filter(|&point| grid[point] == Cell::OPEN)
            .collect();
        self.random.shuffle(&mut open);
        let mut rare = self.alphabet.rare.iter().copied().take(open.len() / 2);
        let mut setbacks = 100 + open.len();
        while let Some(point) = open.pop() {
            let wish = old
                .and_then(|old| old.get(point))
                .filter(|cell| cell.is_letter())
                .or_else(|| rare.next());
            let draws = [(); 4].map(|()| self.alphabet.draw(self.random));
            let first = self.random.below(self.alphabet.letters.len());
            let all = self
                .alphabet
                .letters
                .iter()
                .cycle()
                .skip(first)
                .take(self.alphabet.letters.len())
                .map(|&(_, cell)| cell);
            let fits = wish.into_iter().chain(draws).chain(all).any(|letter| {
                grid[point] = letter;
                self.guard.allows(grid, point, |_, _| false)
            });
            if !fits {
                // Every letter spells something here, so the filler around it is drawn again.
                setbacks = setbacks.checked_sub(1)?;
                grid[point] = Cell::OPEN;
                for other in Direction::ALL.map(|direction| point.moved(direction, 1)) {
                    if before.get(other) == Some(Cell::OPEN)
                        && std::mem::replace(&mut grid[other], Cell::OPEN) != Cell::OPEN
                    {
                        open.push(other);
                    }
                }
                open.push(point);
            }
        }
        Some(())
    }
}
