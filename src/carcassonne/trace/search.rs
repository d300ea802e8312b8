//! Tries the guesses out, within a fixed amount of work.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::guess::Guesser;
use super::odds::Evidence;
use super::rows::Rows;
use crate::carcassonne::slip::{Extent, Slip};
use crate::carcassonne::{Board, BoardFile, Faults, Score, SetFile};

/// Each in a row of its own. More than this are no slips, but a broken board.
const MOST_SLIPS: usize = 3;
/// A slip spoils its own row and those on either side.
const MOST_SPOILT_ROWS: usize = 3 * MOST_SLIPS;
const MOST_CELLS: usize = 50 * 50;
/// A step is one cell compared with its neighbours. This many allow for a thousand tries on the base game's 72 tiles.
const MOST_STEPS: usize = 3_000_000;
const STEPS_TO_JUDGE_A_TILE: usize = 40;
const MOST_CHOICES: usize = 3;

/// The slips that together explain all that is wrong with a board, or none. Each comes as a list of what it may
/// have been, likeliest first.
pub fn find(text: &str, file: &BoardFile, set_file: &SetFile) -> Vec<Vec<Slip>> {
    if file.frame().area() > MOST_CELLS {
        return Vec::new();
    }
    let mut search = Search {
        evidence: &Evidence::new(text, file, set_file),
        steps_left: MOST_STEPS,
        found: Vec::new(),
    };
    let mut state = search.state(Rows::of(file));
    // A slip mostly loses points. A score line that is too low was only left behind as the board grew.
    let has_lost_points = || search.evidence.stated_score() > Some(state.score());
    if state.faults.is_legal() && !has_lost_points() && file.states_size_of(file.frame()) {
        return Vec::new();
    }
    while search.found.len() < MOST_SLIPS
        && let Some(mended) = search.undo_one(&state)
    {
        if mended.faults.is_legal() {
            return search.found;
        }
        state = mended;
    }
    Vec::new()
}

struct Search<'a> {
    evidence: &'a Evidence<'a>,
    steps_left: usize,
    found: Vec<Vec<Slip>>,
}

/// The board with some slips undone.
struct State {
    rows: Rows,
    board: Board,
    faults: Faults,
}

impl State {
    fn score(&self) -> usize {
        Score::of(&self.board).total()
    }
}

struct Trial {
    slip: Slip,
    after: State,
    cost: usize,
}

impl Search<'_> {
    /// `None` if no slip helps, or the steps run out before the best is known.
    fn undo_one(&mut self, state: &State) -> Option<State> {
        let guesser = Guesser::new(self.evidence, &state.rows, &state.board, state.faults);
        // The score line tells most where it is the only sign of a slip, or speaks against one.
        let stated = self.evidence.stated_score();
        let must_score =
            state.faults.is_legal() || (state.board.is_settled() && stated == Some(state.score()));
        let required_score = if must_score { stated } else { None };
        let width = state.rows.frame().columns();
        let mut trials = Vec::new();
        for row in self.suspect_rows(state)? {
            let mut slips = guesser.in_row(row);
            // Moving rows would move the other slips too.
            if self.found.is_empty() {
                slips.extend(guesser.of_row(row));
            }
            for slip in slips {
                self.spend(width)?;
                let patch = state.rows.undoing(slip);
                if state.rows.fits(&patch) && !patch.has_unreadable() {
                    self.spend(
                        STEPS_TO_JUDGE_A_TILE * state.board.len() + state.rows.frame().area(),
                    )?;
                    let after = self.state(state.rows.with(&patch));
                    trials.extend(self.judge(slip, state.faults, after, required_score));
                }
            }
        }
        self.choose(trials)
    }

    /// The rows with a wrong tile and the one above them, or all if no one tile is wrong. `None` for too many.
    fn suspect_rows(&self, state: &State) -> Option<BTreeSet<i32>> {
        let board = &state.board;
        let mut rows = BTreeSet::new();
        for spot in board.spots() {
            if board.tile(spot).is_none_or(|tile| !board.fits(spot, tile)) {
                rows.insert(spot.row);
            }
        }
        if rows.len() > MOST_SPOILT_ROWS {
            return None;
        }
        match rows.first() {
            Some(&first) => rows.extend([(first - 1).max(0)]),
            None => rows.extend(0..state.rows.frame().end.row),
        }
        for choices in &self.found {
            rows.remove(&choices[0].spot.row);
        }
        Some(rows)
    }

    fn judge(
        &self,
        slip: Slip,
        before: Faults,
        after: State,
        required_score: Option<usize>,
    ) -> Option<Trial> {
        let left = after.faults;
        let is_progress = slip.kind.extent() != Extent::Rows
            && left != before
            && left.is_nowhere_worse_than(before);
        if after.board.is_empty() || !(left.is_legal() || is_progress) {
            return None;
        }
        if before.is_legal() && !self.evidence.file.states_size_of(after.rows.frame()) {
            return None;
        }
        let score = Score::of(&after.board);
        if required_score.is_some_and(|required| required != score.total()) {
            return None;
        }
        let cost = self
            .evidence
            .cost(slip, &after.rows, &after.board, left, &score);
        Some(Trial { slip, after, cost })
    }

    /// Of equals it takes the commoner tile, and then the cell that was typed later.
    fn choose(&mut self, mut trials: Vec<Trial>) -> Option<State> {
        trials.sort_by_cached_key(|Trial { slip, after, cost }| {
            let copies = slip.kind.tile().map(|tile| self.evidence.usual.count(tile));
            (
                after.faults.total(),
                *cost,
                Reverse(copies),
                Reverse(slip.spot),
            )
        });
        let fewest = trials.first()?.after.faults.total();
        let mut chosen: Vec<Trial> = Vec::new();
        for trial in trials {
            let is_new = chosen
                .iter()
                .all(|other| other.after.board != trial.after.board);
            if is_new && chosen.len() < MOST_CHOICES && trial.after.faults.total() == fewest {
                chosen.push(trial);
            }
        }
        // Only the first slip's rivals were tried on the board as it is written.
        if !self.found.is_empty() {
            chosen.truncate(1);
        }
        self.found
            .push(chosen.iter().map(|trial| trial.slip).collect());
        Some(chosen.swap_remove(0).after)
    }

    fn state(&self, rows: Rows) -> State {
        let board = rows.board();
        let faults = Faults::of(&board, self.evidence.set_file);
        State {
            rows,
            board,
            faults,
        }
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(steps)?;
        Some(())
    }
}
