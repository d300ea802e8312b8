//! Rules out nearly all the places where no word starts, by the first few letters there.

use wide::i32x8;

use super::Cell;
use super::lanes::{LANES, chunks, codes, vector};

/// So many letters are looked at.
pub const WINDOW: usize = 5;
/// Each letter lies so many bits above the one before it in a key.
const LETTER_SHIFT: usize = 6;
const MIXER: i32 = 0x9e37_79b1_u32 as i32;
/// A hash has so many bits to choose a word, and ten for the two bits in it.
const MOST_INDEX_BITS: u32 = 22;

/// A Bloom filter whose two bits for a key lie in one word, so that a test is one load.
pub struct Filter {
    words: Vec<u32>,
    index_bits: u32,
    /// Patterns that are shorter than the window are all filtered by this many letters.
    shortest: usize,
}

impl Filter {
    pub fn new<'a>(patterns: impl ExactSizeIterator<Item = &'a [Cell]>, shortest: usize) -> Filter {
        let index_bits = (patterns.len().max(128).ilog2() + 1).min(MOST_INDEX_BITS);
        let mut filter = Filter {
            words: vec![0; 1 << index_bits],
            index_bits,
            shortest,
        };
        for pattern in patterns {
            let len = if pattern.len() < WINDOW {
                shortest
            } else {
                WINDOW
            };
            let (word, bits) = filter.place(hash(codes(pattern), 1, len));
            filter.words[word] |= 1 << bits[0] | 1 << bits[1];
        }
        filter
    }

    /// Visits those of the first `starts` cells where a pattern may start, if its letters lie `stride` cells apart.
    pub fn visit_passing(
        &self,
        cells: &[Cell],
        stride: usize,
        starts: usize,
        mut visit: impl FnMut(usize),
    ) {
        let codes = codes(cells);
        let whole_windows = codes.len().saturating_sub((WINDOW - 1) * stride);
        let count = starts.div_ceil(LANES).min(whole_windows / LANES);
        let letters: [_; WINDOW] = std::array::from_fn(|step| chunks(codes, step * stride, count));
        for chunk in 0..count {
            let (mut keys, mut passing) = (i32x8::splat(0), 0);
            for (step, letters) in letters.iter().enumerate() {
                keys ^= vector(letters[chunk]) << (step * LETTER_SHIFT) as i32;
                if step + 1 == WINDOW || step + 1 == self.shortest {
                    passing |= self.holding(keys);
                }
            }
            while passing != 0 {
                let start = chunk * LANES + passing.trailing_zeros() as usize;
                if start < starts {
                    visit(start);
                }
                passing &= passing - 1;
            }
        }
        for start in count * LANES..starts {
            if self.passes(&codes[start..], stride) {
                visit(start);
            }
        }
    }

    /// The same for one place, without vectors.
    fn passes(&self, codes: &[i32], stride: usize) -> bool {
        let holds =
            |len: usize| (len - 1) * stride < codes.len() && self.holds(hash(codes, stride, len));
        holds(WINDOW) || (self.shortest < WINDOW && holds(self.shortest))
    }

    /// A bit for each key that may be in the filter.
    #[inline(always)]
    fn holding(&self, keys: i32x8) -> u32 {
        let hashes = (keys * i32x8::splat(MIXER)).to_array();
        let mut holding = 0;
        for (lane, &hash) in hashes.iter().enumerate() {
            holding |= u32::from(self.holds(hash)) << lane;
        }
        holding
    }

    #[inline(always)]
    fn holds(&self, hash: i32) -> bool {
        let (word, [one, other]) = self.place(hash);
        let word = self.words[word];
        word >> one & word >> other & 1 == 1
    }

    /// A word, and two bits of it. A hash's high bits are its best.
    #[inline(always)]
    fn place(&self, hash: i32) -> (usize, [u32; 2]) {
        let bits = hash as u32 >> (MOST_INDEX_BITS - self.index_bits);
        ((bits >> 10) as usize, [bits >> 5 & 31, bits & 31])
    }
}

fn hash(codes: &[i32], stride: usize, len: usize) -> i32 {
    let add = |key, step| key ^ codes[step * stride] << (step * LETTER_SHIFT);
    (0..len).fold(0_i32, add).wrapping_mul(MIXER)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    #[test]
    fn every_start_of_a_pattern_passes_and_few_others_do() {
        let mut random = Random::new(1);
        let letter = |_| Cell::from_alphanumeric(b'A' + random.below(26) as u8);
        let cells: Vec<Cell> = (0..5003).map(letter).collect();
        for (stride, shortest) in [(1, 5), (1, 3), (70, 5), (71, 4)] {
            let starts: Vec<usize> = (0..cells.len() - (shortest - 1) * stride)
                .rev()
                .step_by(97)
                .collect();
            let pattern = |(index, &start): (usize, &usize)| {
                let letters = cells[start..].iter().copied().step_by(stride);
                letters.take(shortest + index % 4).collect::<Vec<_>>()
            };
            let patterns: Vec<_> = starts.iter().enumerate().map(pattern).collect();
            let mut passed = Vec::new();
            let filter = Filter::new(patterns.iter().map(Vec::as_slice), shortest);
            filter.visit_passing(&cells, stride, cells.len(), |start| passed.push(start));
            assert!(starts.iter().all(|start| passed.contains(start)));
            let passes = |&start: &usize| filter.passes(codes(&cells[start..]), stride);
            assert!((0..cells.len()).filter(passes).eq(passed.iter().copied()));
            assert!(passed.len() < 3 * starts.len(), "{}", passed.len());
        }
    }
}
