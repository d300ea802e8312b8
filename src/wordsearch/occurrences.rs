//! Counts the occurrences of a dictionary's patterns along one axis of a grid.

use std::num::NonZero;

use super::dictionary::Dictionary;
use super::{Direction, Grid};

/// The occurrences of one pattern. Places are the offsets of their first cells.
#[derive(Clone, Copy)]
pub struct Tally {
    pub count: u32,
    pub first: u32,
    pub free: u32,
    pub first_free: u32,
    pub last_free: u32,
}

/// Along one axis most patterns never occur, and those take no room for a tally.
pub struct Tallies {
    /// For each pattern, which of `all` is its own, counted from 1.
    numbers: Vec<Option<NonZero<u32>>>,
    all: Vec<Tally>,
}

impl Tallies {
    pub fn along(axis: Direction, grid: &Grid, dictionary: &Dictionary) -> Tallies {
        let patterns = dictionary.patterns();
        let mut tallies = Tallies {
            numbers: vec![None; patterns.len()],
            all: Vec::new(),
        };
        dictionary.scan_axis(grid, axis, |start, found| {
            let place = grid.offset(start) as u32;
            let tally = tallies.get_or_insert(found.pattern);
            tally.count += 1;
            tally.first = tally.first.min(place);
            if found.is_free {
                tally.free += 1;
                tally.first_free = tally.first_free.min(place);
                tally.last_free = tally.last_free.max(place);
            }
        });
        // Wherever a pattern starts, its prefixes do too, though not freely.
        for (at, pattern) in patterns.iter().enumerate().rev() {
            if let Some(own) = tallies.get(at)
                && let Some(prefix) = pattern.prefix
            {
                let shorter = tallies.get_or_insert(prefix as usize);
                shorter.count += own.count;
                shorter.first = shorter.first.min(own.first);
            }
        }
        tallies
    }

    /// The patterns that occur, in order.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Tally)> {
        (0..self.numbers.len()).filter_map(|pattern| Some((pattern, self.get(pattern)?)))
    }

    fn get(&self, pattern: usize) -> Option<Tally> {
        Some(self.all[self.numbers[pattern]?.get() as usize - 1])
    }

    fn get_or_insert(&mut self, pattern: usize) -> &mut Tally {
        let number = self.numbers[pattern].get_or_insert_with(|| {
            let number = NonZero::<u32>::MIN.saturating_add(self.all.len() as u32);
            self.all.push(Tally {
                count: 0,
                first: u32::MAX,
                free: 0,
                first_free: u32::MAX,
                last_free: 0,
            });
            number
        });
        &mut self.all[number.get() as usize - 1]
    }
}
