//! The weight of the words on each cell, kept in flat arrays so that all places are priced with vector instructions.

use std::ops::Range;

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
        let zeros = || vec![0; base.cells().len()];
        Loads {
            all: base
                .cells()
                .iter()
                .map(|&cell| if cell == Cell::OPEN { 0 } else { PINNED })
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
        let (along, stride, count) = (
            &self.axes[axis_index(axis)],
            grid.stride(axis),
            starts.len(),
        );
        prices.clear();
        prices.extend_from_slice(&along.linking[starts.clone()]);
        for (step, &letter) in letters.iter().enumerate() {
            let at = starts.start + step * stride;
            // A word along this one is charged once, above or where it starts, and not again for each cell.
            let charged = match step {
                0 => &along.linking[at..],
                _ if step + 1 == letters.len() => &along.linking[at - stride..],
                _ => {
                    for (price, weight) in prices.iter_mut().zip(&along.starting[at..at + count]) {
                        *price += weight;
                    }
                    &along.on[at..]
                }
            };
            let cells = grid.cells()[at..at + count]
                .iter()
                .zip(&self.all[at..at + count])
                .zip(&charged[..count]);
            for (price, ((&cell, all), charged)) in prices.iter_mut().zip(cells) {
                let crossing = all - charged;
                *price += if cell != letter {
                    crossing
                } else {
                    -bonus * i32::from(crossing > 0)
                };
            }
        }
    }
}

/// Its place in `Direction::AXES`, which are the last four directions in order.
fn axis_index(axis: Direction) -> usize {
    axis as usize - Direction::E as usize
}
