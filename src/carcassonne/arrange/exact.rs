//! Looks for a board that meets the ceiling, and lowers the ceiling each time that there is none.
//! What it finds is a best board, and where it has to give up, it leaves a better bound.

use std::cmp::Reverse;

use super::outlook::{Outlook, SpareKind};
use super::position::Position;
use crate::base::Budget;
use crate::carcassonne::score::ideal;
use crate::carcassonne::{Board, Score};

/// The clock is read after so many gaps were looked at.
const WORK_PER_LOOK: usize = 4096;

/// The best board so far, and a score that none can beat.
pub struct Known {
    pub board: Board,
    pub total: usize,
    pub reachable: usize,
}

impl Known {
    pub fn offer(&mut self, board: Board) {
        let total = Score::of(&board).total();
        if total >= self.total {
            (self.board, self.total) = (board, total);
        }
    }
}

/// Until the two scores meet, or the time runs out.
pub fn prove(start: &Position, kinds: &[SpareKind], known: &mut Known, budget: &Budget) {
    let openings = openings(start, kinds);
    // Tiles that gain nothing are laid too.
    while known.total < known.reachable || known.board.len() == start.placed() {
        let mut pass = Pass {
            kinds,
            target: known.reachable,
            next_target: 0,
            work: 0,
            budget,
        };
        match (openings.iter()).try_for_each(|opening| pass.extend(opening.clone())) {
            Ok(()) => known.reachable = pass.next_target,
            Err(End::Found(board)) => return known.offer(board),
            Err(End::OutOfTime) => return,
        }
    }
}

/// A free board can be turned and shifted so that its richest tile lies unturned in the first cell.
fn openings<'a>(start: &Position<'a>, kinds: &[SpareKind]) -> Vec<Position<'a>> {
    if !start.is_empty() || kinds.is_empty() {
        return vec![start.clone()];
    }
    let mut richest_first: Vec<usize> = (0..kinds.len()).collect();
    richest_first.sort_by_key(|&kind| (Reverse(ideal(kinds[kind].tile)), start.spare[kind]));
    let (mut openings, mut rest) = (Vec::new(), start.clone());
    for kind in richest_first {
        openings.push(rest.with(0, kind, kinds[kind].tile));
        rest.spare[kind] = 0;
    }
    openings
}

enum End {
    Found(Board),
    OutOfTime,
}

struct Pass<'a> {
    kinds: &'a [SpareKind],
    target: usize,
    /// The highest ceiling that fell short.
    next_target: usize,
    work: usize,
    budget: &'a Budget,
}

impl Pass<'_> {
    /// Each gap in turn takes each tile that fits, and then stays empty, so no board comes twice.
    fn extend(&mut self, mut position: Position) -> Result<(), End> {
        loop {
            self.spend(position.gaps.len())?;
            let Outlook { ceiling, gap } = Outlook::of(&position, self.kinds);
            if ceiling < self.target {
                self.next_target = self.next_target.max(ceiling);
                return Ok(());
            }
            let Some(gap) = gap else {
                return Err(End::Found(position.board()));
            };
            for (index, kind) in self.kinds.iter().enumerate() {
                for &(tile, pattern) in &kind.turns {
                    if position.spare[index] > 0 && position.gaps[gap].fits.meets(pattern) {
                        self.extend(position.with(gap, index, tile))?;
                    }
                }
            }
            position.shut(gap);
        }
    }

    fn spend(&mut self, work: usize) -> Result<(), End> {
        self.work += work;
        if self.work >= WORK_PER_LOOK {
            self.work = 0;
            if self.budget.is_spent() {
                return Err(End::OutOfTime);
            }
        }
        Ok(())
    }
}
