//! The numbers that steer the packer. Each set was fitted as a whole, and a change to any would change a seed's grid.

use crate::wordsearch::{Search, Word};

#[derive(Clone, Copy)]
pub struct Tuning {
    /// A word's weight at rest: so much for the word, and for each letter.
    word_weight: i32,
    pub letter_weight: i32,
    /// What a word gains for each step that it waits.
    pub weight_step: i32,
    /// Every so many steps, what words have gained shrinks to so many sixteenths.
    pub decay_period: usize,
    pub decay_sixteenths: i32,
    /// In every so many steps, decay pauses for so many, and stuck words grow heavy enough to get in.
    pub pause_period: usize,
    pub pause_steps: usize,
    pub shared_cell_bonus: i32,
    pub noise: i32,
    /// After so many steps for each word, the search lifts all that it has laid, and starts again.
    pub restart_after: Option<usize>,
}

/// Fitted on the alps words in 14x15 and the states in 19x19.
const USUAL: Tuning = Tuning {
    word_weight: 30,
    letter_weight: 10,
    weight_step: 16,
    decay_period: 4,
    decay_sixteenths: 13,
    pause_period: 256,
    pause_steps: 24,
    shared_cell_bonus: 35,
    noise: 27,
    restart_after: None,
};

/// Fitted on the alps words in 14x14. Waiting words gain little, so a good packing is seldom torn up, and a bad one stays.
const DENSE: Tuning = Tuning {
    word_weight: 14,
    letter_weight: 8,
    weight_step: 9,
    decay_period: 3,
    decay_sixteenths: 11,
    pause_period: 170,
    pause_steps: 19,
    shared_cell_bonus: 27,
    noise: 30,
    restart_after: Some(600),
};

impl Tuning {
    pub fn of(search: Search) -> Tuning {
        match search {
            Search::Usual => USUAL,
            Search::Dense => DENSE,
        }
    }

    pub fn rest_weight(&self, word: &Word) -> i32 {
        self.word_weight + self.letter_weight * word.letters.len() as i32
    }
}
