//! The code in which a list's words may be written.

use std::collections::{BTreeMap, BTreeSet};

use unicode_segmentation::UnicodeSegmentation;

use super::spelling::letter;
use crate::base::Random;
use crate::wordsearch::{Cell, Settings, Word, WordSearchAnalysis};

/// From each letter to the one that stands for it.
pub struct Cipher(BTreeMap<Cell, Cell>);

impl Cipher {
    /// One cycle through the puzzle's letters, so that none stands for itself.
    pub fn new(analysis: &WordSearchAnalysis, seed: u64) -> Cipher {
        let listed = analysis.words().iter().flat_map(|word| &word.letters);
        let distinct: BTreeSet<Cell> = listed
            .chain(analysis.grid.cells())
            .copied()
            .filter(|cell| cell.is_letter())
            .collect();
        let mut letters: Vec<Cell> = distinct.into_iter().collect();
        if letters.len() < 2 {
            letters = letters
                .into_iter()
                .filter(|&cell| !matches!(cell.to_string().as_str(), "A" | "B"))
                .chain(b"AB".map(Cell::from_ascii))
                .collect();
        }
        letters.sort_by_cached_key(Cell::to_string);
        Random::new(seed).shuffle(&mut letters);
        let next = letters.iter().copied().cycle().skip(1);
        Cipher(letters.iter().copied().zip(next).collect())
    }

    /// `A=Q B=F …`, by the letters of the code.
    pub fn table(&self, settings: &Settings) -> String {
        let pair =
            |(&plain, &coded)| format!("{}={}", letter(coded, settings), letter(plain, settings));
        let mut pairs: Vec<String> = self.0.iter().map(pair).collect();
        pairs.sort();
        pairs.join(" ")
    }

    /// Spaces and hyphens stay, as they help to crack the code.
    pub fn encipher(&self, word: &Word, settings: &Settings) -> String {
        let coded = |cluster: &str| match settings.folding.letters(cluster).as_slice() {
            [] => cluster.to_string(),
            cells => cells
                .iter()
                .filter_map(|cell| self.0.get(cell))
                .map(|&cell| letter(cell, settings))
                .collect(),
        };
        word.text.graphemes(true).map(coded).collect()
    }
}
