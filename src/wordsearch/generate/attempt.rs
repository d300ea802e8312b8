//! One try at filling one grid.

use rustc_hash::FxHashMap;

use super::filler::{Alphabet, Filler};
use super::pack::Packer;
use super::packing::Packing;
use super::{Failure, Generated, Request, proof};
use crate::base::{Budget, Random};
use crate::text::{Size, counted};
use crate::wordsearch::guard::Guard;
use crate::wordsearch::solve::find;
use crate::wordsearch::{Cell, Grid, Level, Overlap, Run};

/// After so many packings that hold every word and yet cannot be filled, the filler is to blame.
const MOST_UNFILLABLE: usize = 300;

/// What a try does about words for which it finds no place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unplaced {
    Fail,
    Drop,
}

/// What all the tries of one request share.
pub struct Maker<'a> {
    pub request: &'a Request<'a>,
    pub budget: &'a Budget,
    pub message: Vec<Cell>,
    /// The words that need a place. A word whose reverse is listed earlier lies on that one's cells.
    pub leaders: Vec<usize>,
    /// The clock has ended a search that had steps left.
    pub is_cut_short: bool,
    levels: Vec<Level>,
    alphabet: Alphabet,
    guard: Guard,
}

impl<'a> Maker<'a> {
    pub fn new(request: &'a Request<'a>, budget: &'a Budget) -> Self {
        let Request {
            words, settings, ..
        } = request;
        let (mut leaders, mut levels) = (Vec::new(), vec![settings.level; words.len()]);
        let mut seen: FxHashMap<&[Cell], usize> = FxHashMap::default();
        for (index, word) in words.iter().enumerate() {
            let reversed: Vec<Cell> = word.letters.iter().rev().copied().collect();
            match (seen.get(reversed.as_slice()), settings.level.reversible()) {
                (Some(&leader), Some(both_ways)) => levels[leader] = both_ways,
                _ => leaders.push(index),
            }
            seen.insert(&word.letters, index);
        }
        let (alphabet, guard) = (Alphabet::new(words, settings), Guard::new(words, settings));
        Maker {
            request,
            budget,
            message: settings.message_letters(),
            leaders,
            is_cut_short: false,
            levels,
            alphabet,
            guard,
        }
    }

    pub fn letters(&self) -> usize {
        self.leaders
            .iter()
            .map(|&word| self.request.words[word].letters.len())
            .sum()
    }

    /// Gives up after `most_steps`, or then leaves out the `unplaced` words.
    pub fn attempt(
        &mut self,
        base: &Grid,
        most_steps: usize,
        unplaced: Unplaced,
    ) -> Result<Generated, Failure> {
        let may_drop = unplaced == Unplaced::Drop;
        let Request {
            words,
            settings,
            seed,
            ..
        } = *self.request;
        let mut random = Random::new(seed);
        let levels = self.levels.clone();
        let (mut packing, mut waiting) = self.start(base);
        let room = base.cells().len() - base.count(Cell::HOLE);
        if self.message.len() > room - packing.covered {
            let reason = format!(
                "the `message` has {}, but only {} can be left over",
                counted(self.message.len(), "letter"),
                room - packing.covered
            );
            return Err(Failure::CannotFit {
                reasons: vec![reason],
                size: base.size(),
            });
        }
        let reason =
            |word: usize| Some((word, proof::lacks_place(&words[word], base, levels[word])?));
        let (hopeless, mut reasons): (Vec<usize>, Vec<String>) =
            waiting.iter().filter_map(|&word| reason(word)).unzip();
        waiting.retain(|word| !hopeless.contains(word));
        if reasons.is_empty() && !may_drop {
            reasons.extend(proof::lacks_room(
                &mut packing,
                &waiting,
                &levels,
                self.message.len(),
            ));
        }
        if !reasons.is_empty() && !may_drop {
            return Err(Failure::CannotFit {
                reasons,
                size: base.size(),
            });
        }
        random.shuffle(&mut waiting);
        let most_covered = packing.covered
            + waiting
                .iter()
                .map(|&word| words[word].letters.len())
                .sum::<usize>();
        let target = Some(room - self.message.len())
            .filter(|&target| !self.message.is_empty() && target <= most_covered);
        let mut packer = Packer::new(packing, waiting, &levels);
        packer.target = target;
        let mut unfillable = 0;
        while packer.steps < most_steps && unfillable < MOST_UNFILLABLE && !self.must_stop(&packer)
        {
            if packer.is_done() {
                match self.finish(&packer.packing, &mut random) {
                    Ok(done) => return Ok(done),
                    Err(spoilt) => packer.eject_all(spoilt),
                }
                let shakes = unfillable / 10 + usize::from(packer.waiting.is_empty());
                for _ in 0..shakes {
                    packer.shake(&mut random);
                }
                unfillable += 1;
                // Filling takes as long as thousands of steps.
                self.is_cut_short |= self.budget.is_spent();
            }
            packer.step(&mut random, &mut self.guard);
            // Where the words cannot be laid loosely enough for an exact message, filler may follow it.
            if packer.steps >= super::STEPS_PER_SIZE
                && settings.overlap() != Overlap::None
                && packer.waiting.is_empty()
            {
                packer.target = packer
                    .target
                    .filter(|&target| packer.packing.covered > target);
            }
        }
        packer.restore_best();
        if may_drop && let Some(done) = self.finish_by_dropping(&mut packer, &mut random) {
            return Ok(done);
        }
        let lacks_only_filler = unfillable > 0 && self.is_cut_short && packer.fewest_waiting() == 0;
        Err(if self.budget.is_cancelled() {
            Failure::Cancelled
        } else if unfillable == MOST_UNFILLABLE || lacks_only_filler {
            Failure::Unfillable {
                has_message: !self.message.is_empty(),
            }
        } else {
            let lacking = packer.waiting.iter().map(|&word| words[word].text.clone());
            Failure::NotFound {
                words: lacking.collect(),
                size: base.size(),
            }
        })
    }

    /// Lifts words until the rest can be filled around.
    fn finish_by_dropping(
        &mut self,
        packer: &mut Packer,
        random: &mut Random,
    ) -> Option<Generated> {
        for _ in 0..=self.request.words.len() {
            if self.budget.is_overdue() {
                self.is_cut_short = true;
                break;
            }
            match self.finish(&packer.packing, random) {
                Ok(done) => return Some(done),
                Err(spoilt) if spoilt.is_empty() => packer.shake(random),
                Err(spoilt) => packer.eject_all(spoilt),
            }
        }
        None
    }

    /// Words that the grid holds already stay where they are, unless only inside longer ones. Returns the others,
    /// longest first.
    fn start<'b>(&self, base: &'b Grid) -> (Packing<'b>, Vec<usize>)
    where
        'a: 'b,
    {
        let Request {
            words, settings, ..
        } = *self.request;
        let mut packing = Packing::new(words, settings.overlap(), base);
        let found = find(
            base,
            words.iter().map(|word| word.letters.as_slice()),
            settings.level,
        );
        let mut waiting = Vec::new();
        for &word in &self.leaders {
            let counts = |run: &Run| {
                let may_nest =
                    packing.may_run_along(word, word) && settings.level.allows(run.direction);
                found[word].free > 0 || may_nest
            };
            match found[word].run.filter(counts) {
                Some(run) => packing.lay(word, run),
                None => waiting.push(word),
            }
        }
        waiting.sort_by_key(|&word| std::cmp::Reverse(words[word].letters.len()));
        (packing, waiting)
    }

    fn must_stop(&mut self, packer: &Packer) -> bool {
        if packer.steps % 2048 == 2047 {
            let Size { rows, columns } = packer.packing.base.size();
            self.budget.report(|| {
                format!(
                    "{rows}x{columns}: {} left",
                    counted(packer.fewest_waiting(), "word")
                )
            });
        }
        self.is_cut_short |= packer.steps.is_multiple_of(32) && self.budget.is_spent();
        self.is_cut_short
    }

    /// Writes the message and the filler. Fails with the words that must move, if any are to blame.
    fn finish(&mut self, packing: &Packing, random: &mut Random) -> Result<Generated, Vec<usize>> {
        let Request {
            words,
            settings,
            seed,
            old_filler,
            ..
        } = *self.request;
        let (mut grid, leftover) = (packing.grid.clone(), packing.leftover());
        let mut filler = Filler {
            alphabet: &self.alphabet,
            guard: &mut self.guard,
            random,
        };
        filler
            .write_message(&mut grid, &leftover, &self.message)
            .and_then(|()| filler.fill(&mut grid, old_filler))
            .ok_or_else(Vec::new)?;
        // Lifting a long word can set free a short one that lay inside it, so the solver has the last word.
        let found = find(
            &grid,
            words.iter().map(|word| word.letters.as_slice()),
            settings.level,
        );
        let placements: Vec<(usize, Run)> = packing
            .runs
            .iter()
            .enumerate()
            .filter_map(|(word, run)| Some((word, (*run)?)))
            .collect();
        let was_there = |run: Run| run.points().all(|point| packing.base[point] != Cell::OPEN);
        let is_laid = |run: Run| {
            run.points()
                .all(|point| !packing.owners[grid.offset(point)].is_empty())
        };
        for &(word, run) in placements.iter().filter(|(_, run)| !was_there(*run)) {
            let is_twin = |rival: Run| {
                placements
                    .iter()
                    .any(|(_, other)| other.has_same_cells(rival))
            };
            let strays = found[word]
                .rival
                .into_iter()
                .chain(found[word].run)
                .filter(|&other| !other.has_same_cells(run) && !is_twin(other));
            let may_nest = found[word].free == 0
                && packing.may_run_along(word, word)
                && found[word].run.is_some_and(is_laid);
            if may_nest {
                continue;
            }
            let nested = (found[word].free == 0).then_some(run);
            if let Some(stray) = strays.chain(nested).next() {
                let cell = stray
                    .points()
                    .find(|&point| packing.base[point] == Cell::OPEN);
                return Err(cell
                    .into_iter()
                    .flat_map(|point| packing.owners[grid.offset(point)].iter())
                    .collect());
            }
        }
        let dropped = (0..words.len())
            .filter(|&word| {
                found[word].run.is_none()
                    || (packing.runs[word].is_none() && self.leaders.binary_search(&word).is_ok())
            })
            .collect();
        let filler_after_message = if self.message.is_empty() {
            0
        } else {
            leftover.len() - self.message.len()
        };
        Ok(Generated {
            grid,
            seed,
            placements,
            dropped,
            filler_after_message,
            is_cut_short: self.is_cut_short,
        })
    }
}
