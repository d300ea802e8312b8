//! Prices the places where a word could go, by the words that it would eject and the cells that it would share.

use std::ops::Range;

use super::{NOTHING, Packer, TABOO_STEPS};
use crate::base::Random;
use crate::wordsearch::generate::packing::{Owners, Packing};
use crate::wordsearch::grid::Starts;
use crate::wordsearch::{Cell, Direction, Overlap, Point, Run};

/// In a larger grid, each step looks only at a random band of rows with about so many cells: few while
/// there is room, and many where every crossing counts.
const NARROW_BAND_CELLS: usize = 1_000;
const WIDE_BAND_CELLS: usize = 16_000;
/// So many of the best places are kept, in case the first ones spell something by accident.
const SHORTLIST: usize = 6;

impl Packer<'_> {
    /// The cheapest places for a word, cheapest first.
    pub(super) fn shortlist(
        &self,
        word: usize,
        directions: Vec<Direction>,
        most: i32,
        random: &mut Random,
    ) -> Vec<Run> {
        let (grid, wanted) = (&self.packing.grid, self.crossings_wanted());
        let mut forwards = self.packing.words[word].letters.clone();
        if self.packing.overlap == Overlap::None {
            forwards.fill(Cell::BAD);
        }
        let backwards: Vec<Cell> = forwards.iter().rev().copied().collect();
        let len = forwards.len();
        // Where nothing may be ejected, no bonus may outweigh a word.
        let mut bonus = if most == NOTHING {
            self.tuning.letter_weight
        } else {
            self.tuning.shared_cell_bonus
        };
        if wanted == Some(0) {
            // One more crossing would leave too many cells for the message.
            bonus *= -3;
        }
        let taboo = self.departures[word]
            .filter(|left| self.steps < left.step + TABOO_STEPS)
            .map(|left| left.run);
        let (mut best, mut prices) = (Vec::<(i32, Run)>::with_capacity(SHORTLIST + 1), Vec::new());
        let mut worst = most + self.tuning.noise;
        let band_cells = if self.is_crowded || most > NOTHING {
            WIDE_BAND_CELLS
        } else {
            NARROW_BAND_CELLS
        };
        let height = band_cells / grid.columns();
        let luck = random.bits() as u32;
        for direction in directions {
            let is_forwards = Direction::AXES.contains(&direction);
            let (axis, letters) = if is_forwards {
                (direction, &forwards)
            } else {
                (direction.opposite(), &backwards)
            };
            let Starts { rows, columns } = grid.starts(axis, len);
            let rows = band(rows, height, luck);
            if rows.is_empty() || columns.is_empty() {
                continue;
            }
            // One sweep prices the band, and with it the starts between its rows that do not count.
            let starts = grid.offset(Point::new(rows.start, columns.start))
                ..grid.offset(Point::new(rows.end - 1, columns.end));
            self.loads
                .price(grid, axis, starts, letters, bonus, &mut prices);
            // The hot loop. `best` stays sorted by price, and only a price under `worst` can enter it.
            for (row, prices) in rows.zip(prices.chunks(grid.columns())) {
                for (column, &price) in columns.clone().zip(prices) {
                    if price >= worst {
                        continue;
                    }
                    let run = Run {
                        start: Point::new(row, column),
                        direction: axis,
                        len,
                    };
                    let run = if is_forwards { run } else { run.reversed() };
                    let price = price + random.below(self.tuning.noise as usize) as i32;
                    if price < worst && taboo != Some(run) {
                        best.insert(
                            best.partition_point(|&(other, _)| other <= price),
                            (price, run),
                        );
                        best.truncate(SHORTLIST);
                        worst = best.get(SHORTLIST - 1).map_or(worst, |&(price, _)| price);
                    }
                }
            }
        }
        if let Some(wanted) = wanted {
            let surplus = |run| {
                self.shared_cells(word, run, most, |_| {})
                    .map_or(0, |shared| shared.saturating_sub(wanted))
            };
            best.sort_by_cached_key(|&(price, run)| price + 3 * bonus.abs() * surplus(run) as i32);
        }
        best.into_iter().map(|(_, run)| run).collect()
    }

    /// How many cells a place shares, if the words that it ejects weigh less than `most`.
    pub(super) fn shared_cells(
        &self,
        word: usize,
        run: Run,
        most: i32,
        mut on_eject: impl FnMut(usize),
    ) -> Option<usize> {
        let Packing {
            grid,
            owners,
            base,
            overlap,
            words,
            ..
        } = &self.packing;
        let (mut at, stride) = (grid.offset(run.start), grid.stride(run.direction));
        let (mut weight, mut shared) = (0, 0);
        // A word that lies along this one is met in cell after cell, and is ejected once.
        let (mut before, mut ejected_before) = (Owners::NONE, Owners::NONE);
        for &letter in &words[word].letters {
            let (cell, here) = (grid.cells()[at], owners[at]);
            let mut ejected_here = Owners::NONE;
            if cell != Cell::OPEN {
                if cell != letter && base.cells()[at] != Cell::OPEN {
                    return None;
                }
                let shares = cell == letter && *overlap != Overlap::None && !here.is_full();
                shared += usize::from(shares && !here.is_empty());
                for other in here.iter() {
                    let was_ejected = ejected_before.has(other);
                    if was_ejected
                        || !shares
                        || (before.has(other) && !self.packing.may_run_along(word, other))
                    {
                        ejected_here.add(other);
                        if !was_ejected {
                            weight += self.weights[other];
                            on_eject(other);
                        }
                    }
                }
                if weight >= most {
                    return None;
                }
            }
            (before, ejected_before) = (here, ejected_here);
            at = at.wrapping_add(stride);
        }
        Some(shared)
    }
}

/// So many of the rows, placed by luck in such a way that the first and last get their turn.
fn band(rows: Range<usize>, height: usize, luck: u32) -> Range<usize> {
    if rows.len() <= height {
        return rows;
    }
    let start = rows.start
        + (luck as usize % rows.len())
            .saturating_sub(height / 2)
            .min(rows.len() - height);
    start..start + height
}
