//! The weight of the words on each cell, kept in flat arrays so that all places are priced with vector instructions.

use std::ops::Range;

use wide::i32x8;

use crate::wordsearch::lanes::{LANES, chunks, codes, vector};
use crate::wordsearch::{Cell, Direction, Grid, Run};

/// The weight of what is never ejected: holes, written letters and the words that they spell.
pub const PINNED: i32 = 1 << 20;

/// How much a word may share with another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    Freely,
    /// Any word that lies along it ejects it.
    OneCell,
}

pub struct Loads {
    all: Vec<i32>,
    axes: [Along; 4],
}

/// The words that run along one axis and may share only one cell with another.
struct Along {
    on: Vec<i32>,
    /// Those that go on to the next cell.
    linking: Vec<i32>,
    starting: Vec<i32>,
}

impl Loads {
    pub fn new(base: &Grid) -> Loads {
        // The last chunk may reach past the grid.
        let zeros = || vec![0; base.cells().len() + LANES];
        Loads {
            all: base
                .cells()
                .iter()
                .map(|&cell| if cell == Cell::OPEN { 0 } else { PINNED })
                .chain([0; LANES])
                .collect(),
            axes: [(); 4].map(|()| Along {
                on: zeros(),
                linking: zeros(),
                starting: zeros(),
            }),
        }
    }

    /// A negative weight takes a word away.
    pub fn add(&mut self, grid: &Grid, run: Run, weight: i32, sharing: Sharing) {
        let run = if Direction::AXES.contains(&run.direction) {
            run
        } else {
            run.reversed()
        };
        let along = &mut self.axes[axis_index(run.direction)];
        for (step, at) in run.points().map(|point| grid.offset(point)).enumerate() {
            self.all[at] += weight;
            if sharing == Sharing::OneCell {
                along.on[at] += weight;
                along.linking[at] += if step + 1 < run.len { weight } else { 0 };
                along.starting[at] += if step == 0 { weight } else { 0 };
            }
        }
    }

    /// For each start along an axis: the weight that the letters would eject, less a bonus for each shared cell.
    pub fn price(
        &self,
        grid: &Grid,
        axis: Direction,
        starts: Range<usize>,
        letters: &[Cell],
        bonus: i32,
        prices: &mut Vec<i32>,
    ) {
        let (along, stride) = (&self.axes[axis_index(axis)], grid.stride(axis));
        let (count, reach) = (starts.len().div_ceil(LANES), (letters.len() - 1) * stride);
        let cells = [
            codes(&grid.cells()[starts.start..starts.end + reach]),
            &[0; LANES],
        ]
        .concat();
        let (bonus, zero) = (i32x8::splat(-bonus), i32x8::splat(0));
        prices.clear();
        prices.extend_from_slice(chunks(&along.linking, starts.start, count).as_flattened());
        let sums = &mut prices.as_chunks_mut::<LANES>().0[..count];
        for (step, &letter) in codes(letters).iter().enumerate() {
            let at = starts.start + step * stride;
            // A word along this one is charged once, above or where it starts, and not again for each cell.
            let (charged, is_inner) = match step {
                0 => (chunks(&along.linking, at, count), zero),
                _ if step + 1 == letters.len() => {
                    (chunks(&along.linking, at - stride, count), zero)
                }
                _ => (chunks(&along.on, at, count), !zero),
            };
            let (all, starting) = (
                chunks(&self.all, at, count),
                chunks(&along.starting, at, count),
            );
            let (cells, letter) = (chunks(&cells, step * stride, count), i32x8::splat(letter));
            for index in 0..count {
                let crossing = vector(all[index]) - vector(charged[index]);
                let if_shared = crossing.simd_gt(zero) & bonus;
                let price = vector(cells[index])
                    .simd_eq(letter)
                    .blend(if_shared, crossing);
                let sum = vector(sums[index]) + (vector(starting[index]) & is_inner) + price;
                sums[index] = sum.to_array();
            }
        }
        prices.truncate(starts.len());
    }
}

/// Its place in `Direction::AXES`, which are the last four directions in order.
fn axis_index(axis: Direction) -> usize {
    axis as usize - Direction::E as usize
}
