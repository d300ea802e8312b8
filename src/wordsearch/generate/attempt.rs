//! One try at filling one grid.

use rustc_hash::FxHashMap;

use super::filler::{Alphabet, Filler};
use super::pack::Packer;
use super::packing::Packing;
use super::{Failure, Generated, Request, aim, proof};
use crate::base::{Budget, Random};
use crate::text::{Size, counted};
use crate::wordsearch::guard::Guard;
use crate::wordsearch::solve::find;
use crate::wordsearch::{Cell, Difficulty, Found, Grid, Level, Omitted, Overlap, Run};

/// After so many packings that hold every word and yet cannot be filled, the filler is to blame.
const MOST_UNFILLABLE: usize = 300;

/// How many more layouts are made of a grid that falls short of its aim.
const MOST_RETRIES: u64 = 8;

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
        let Request { settings, seed, .. } = *self.request;
        let mut best = self.lay_out(base, most_steps, unplaced, Random::new(seed))?;
        let steps = super::STEPS_WHEN_ROOMY + self.leaders.len();
        for retry in 1..=MOST_RETRIES {
            let shortfall = aim::shortfall(settings, &best);
            if shortfall == 0 {
                break;
            }
            let random = Random::new(seed ^ (retry << 48));
            match self.lay_out(base, steps, Unplaced::Fail, random) {
                Ok(other) if aim::shortfall(settings, &other) < shortfall => best = other,
                Ok(_) => {}
                // The grid is too crowded to be choosy.
                Err(_) => break,
            }
        }
        best.is_cut_short = self.is_cut_short;
        Ok(best)
    }

    fn lay_out(
        &mut self,
        base: &Grid,
        most_steps: usize,
        unplaced: Unplaced,
        mut random: Random,
    ) -> Result<Generated, Failure> {
        let settings = self.request.settings;
        let levels = self.levels.clone();
        let (mut packing, mut waiting) = self.start(base);
        self.rule_out(&mut packing, &mut waiting, unplaced)
            .map_err(|reasons| Failure::CannotFit {
                reasons,
                size: base.size(),
                has_room_for_some: self.has_room_for_some(&packing, &waiting),
            })?;
        random.shuffle(&mut waiting);
        let target = self.target(&packing, &waiting);
        let mut packer = Packer::new(packing, waiting, &levels, settings.search);
        packer.target = target;
        packer.difficulty = settings.difficulty();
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
        if unplaced == Unplaced::Drop
            && let Some(done) = self.finish_by_dropping(&mut packer, &mut random)
        {
            return Ok(done);
        }
        Err(self.failure(&packer, unfillable, most_steps))
    }

    /// Takes out the waiting words that have no place. Fails with the reasons, if they prove a try hopeless.
    fn rule_out(
        &self,
        packing: &mut Packing,
        waiting: &mut Vec<usize>,
        unplaced: Unplaced,
    ) -> Result<(), Vec<String>> {
        let spare = packing.room() - packing.covered;
        if self.message.len() > spare {
            let letters = counted(self.message.len(), "letter");
            return Err(vec![format!(
                "the `message` has {letters}, but only {spare} can be left over"
            )]);
        }
        let mut reasons = Vec::new();
        waiting.retain(|&word| {
            let reason = proof::lacks_place(&packing.words[word], packing.base, self.levels[word]);
            let has_place = reason.is_none();
            reasons.extend(reason);
            has_place
        });
        if unplaced == Unplaced::Drop {
            return Ok(());
        }
        if !reasons.is_empty() {
            return Err(reasons);
        }
        match proof::lacks_room(packing, waiting, &self.levels, self.message.len()) {
            Some(reason) => Err(vec![reason]),
            None => Ok(()),
        }
    }

    /// Whether the message and at least one word may fit.
    fn has_room_for_some(&self, packing: &Packing, waiting: &[usize]) -> bool {
        let lengths = waiting
            .iter()
            .map(|&word| packing.words[word].letters.len());
        let fewest_covered = match packing.covered {
            0 => lengths.min(),
            covered => Some(covered),
        };
        fewest_covered.is_some_and(|covered| covered + self.message.len() <= packing.room())
    }

    /// The number of covered cells that leaves exactly the message, if the words can cover so many.
    fn target(&self, packing: &Packing, waiting: &[usize]) -> Option<usize> {
        let target = packing.room() - self.message.len();
        let most_covered = packing.covered + packing.letters_of(waiting);
        (!self.message.is_empty() && target <= most_covered).then_some(target)
    }

    /// Why a search ended without a grid, after so many packings that were `unfillable`.
    fn failure(&self, packer: &Packer, unfillable: usize, most_steps: usize) -> Failure {
        if self.budget.is_cancelled() {
            return Failure::Cancelled;
        }
        let lacks_only_filler = unfillable > 0 && self.is_cut_short && packer.fewest_waiting() == 0;
        if unfillable == MOST_UNFILLABLE || lacks_only_filler {
            return Failure::Unfillable {
                has_message: !self.message.is_empty(),
            };
        }
        let words = self.request.words;
        let lacking = packer.waiting.iter().map(|&word| words[word].text.clone());
        Failure::NotFound {
            words: lacking.collect(),
            size: packer.packing.base.size(),
            is_only_size: most_steps == usize::MAX,
            search: self.request.settings.search,
        }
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
        let needs_search = packer.steps > 0 || !packer.is_done();
        self.is_cut_short |=
            needs_search && packer.steps.is_multiple_of(32) && self.budget.is_spent();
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
            .ok_or_else(Vec::new)?;
        // Filler that the user has chosen, or has seen, stays as it is.
        if settings.difficulty() == Some(Difficulty::Hard)
            && settings.filler.is_empty()
            && old_filler.is_none()
        {
            filler.write_false_starts(&mut grid, words, settings.level);
        }
        filler.fill(&mut grid, old_filler).ok_or_else(Vec::new)?;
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
        if let Some(stray) = first_stray(packing, &placements, &found) {
            return Err(words_to_blame(packing, stray));
        }
        let is_dropped = |&word: &usize| {
            let needs_place = || self.leaders.binary_search(&word).is_ok();
            found[word].run.is_none() || (packing.runs[word].is_none() && needs_place())
        };
        let dropped = (0..words.len()).filter(is_dropped).collect();
        let filler_after_message = if self.message.is_empty() {
            0
        } else {
            leftover.len() - self.message.len()
        };
        Ok(Generated {
            grid,
            seed,
            placements,
            omitted: Omitted {
                dropped,
                unpicked: Vec::new(),
            },
            filler_after_message,
            is_cut_short: self.is_cut_short,
            is_roomy_instead: false,
        })
    }
}

/// A place where the solver finds a laid word though none was laid there, or where one lies only inside another.
fn first_stray(packing: &Packing, placements: &[(usize, Run)], found: &[Found]) -> Option<Run> {
    let was_there = |run: Run| run.points().all(|point| packing.base[point] != Cell::OPEN);
    let is_covered = |run: Run| {
        run.points()
            .all(|point| !packing.owners_at(point).is_empty())
    };
    let is_placed = |run: Run| {
        placements
            .iter()
            .any(|(_, other)| other.has_same_cells(run))
    };
    for &(word, run) in placements {
        let found = found[word];
        let is_nested = found.free == 0;
        let may_nest =
            is_nested && packing.may_run_along(word, word) && found.run.is_some_and(is_covered);
        if was_there(run) || may_nest {
            continue;
        }
        for other in [found.rival, found.run].into_iter().flatten() {
            if !other.has_same_cells(run) && !is_placed(other) {
                return Some(other);
            }
        }
        if is_nested {
            return Some(run);
        }
    }
    None
}

/// The words on the first cell of a stray that was open at the start.
fn words_to_blame(packing: &Packing, stray: Run) -> Vec<usize> {
    let open = stray
        .points()
        .find(|&point| packing.base[point] == Cell::OPEN);
    open.map_or_else(Vec::new, |point| packing.owners_at(point).iter().collect())
}
