//! Rules out nearly all the places where no word starts, by the first few letters there.

use wide::i32x8;

use super::Cell;
use super::lanes::{LANES, chunks, codes, vector};

/// At most so many letters are looked at.
pub const WINDOW: usize = 5;
/// Each letter lies so many bits above the one before it in a key. So a key's low bits are that of fewer letters.
const LETTER_SHIFT: usize = 6;
const MIXER: u32 = 0x9e37_79b1;
/// A hash has so many bits to choose a word, and ten for the two bits in it.
const MOST_INDEX_BITS: u32 = 22;
/// Keys are made for so many chunks at a time, and then tested.
const BATCH: usize = 32;

/// A Bloom filter whose two bits for a key lie in one word, so that a test is one load.
#[derive(Debug)]
pub struct Filter {
    words: Vec<Words>,
    index_bits: u32,
    /// Patterns are filtered by this many letters, or if they are too short, by the `shortest`.
    longest: usize,
    shortest: usize,
}

/// They lie side by side, so that the second is in the cache when it is wanted.
#[derive(Clone, Copy, Debug, Default)]
struct Words {
    keys: u32,
    /// A second filter, of each key with the letter that follows it. A long list has many keys that the grid spells
    /// by chance, and this spares the far slower search for them.
    sequels: u32,
}

impl Filter {
    pub fn new<'a>(patterns: impl ExactSizeIterator<Item = &'a [Cell]>, shortest: usize) -> Filter {
        let index_bits = (patterns.len().max(128).ilog2() + 1).min(MOST_INDEX_BITS);
        // One test is quicker than two, if it passes under a thirtieth of random letters.
        let is_shortest_enough = patterns.len() * 30 < 26_usize.pow(shortest as u32);
        let mut filter = Filter {
            words: vec![Words::default(); 1 << index_bits],
            index_bits,
            longest: if is_shortest_enough { shortest } else { WINDOW },
            shortest,
        };
        for pattern in patterns {
            let len = if pattern.len() < filter.longest {
                shortest
            } else {
                filter.longest
            };
            let key = key(codes(pattern), 1);
            let (word, bits) = filter.place(key, len);
            filter.words[word].keys |= 1 << bits[0] | 1 << bits[1];
            if len == filter.longest {
                filter.words[word].sequels |= sequel(bits, codes(pattern).get(len));
            }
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
        let mut confirm = |start: usize, key| {
            if self.goes_on(key, codes.get(start + self.longest * stride)) {
                visit(start);
            }
        };
        let whole_windows = codes.len().saturating_sub((WINDOW - 1) * stride);
        let in_chunks = starts.min(whole_windows) / LANES * LANES;
        for first in (0..in_chunks).step_by(BATCH * LANES) {
            let mut batch = [[0; LANES]; BATCH];
            let batch = &mut batch[..BATCH.min((in_chunks - first) / LANES)];
            write_keys(&codes[first..], stride, batch);
            let keys = batch.as_flattened();
            let mut at = 0;
            while let Some(passed_over) = self.first_passing(&keys[at..]) {
                confirm(first + at + passed_over, keys[at + passed_over]);
                at += passed_over + 1;
            }
        }
        let with_room = codes.len().saturating_sub((self.shortest - 1) * stride);
        for start in in_chunks..starts.min(with_room) {
            let key = key(&codes[start..], stride);
            if self.passes(key) {
                confirm(start, key);
            }
        }
    }

    /// The hot loop, kept apart from the visitor so that it has the registers to itself.
    #[inline(never)]
    fn first_passing(&self, keys: &[i32]) -> Option<usize> {
        keys.iter().position(|&key| self.passes(key))
    }

    #[inline(always)]
    fn passes(&self, key: i32) -> bool {
        self.holds(key, self.longest)
            || (self.shortest < self.longest && self.holds(key, self.shortest))
    }

    /// For a key that passes: whether a pattern may end within it, or go on with this letter.
    fn goes_on(&self, key: i32, letter: Option<&i32>) -> bool {
        let (word, bits) = self.place(key, self.longest);
        let holds = |letter| sequel(bits, letter) & !self.words[word].sequels == 0;
        holds(None)
            || holds(letter)
            || (self.shortest < self.longest && self.holds(key, self.shortest))
    }

    #[inline(always)]
    fn holds(&self, key: i32, len: usize) -> bool {
        let (word, [one, other]) = self.place(key, len);
        let word = self.words[word].keys;
        word >> one & word >> other & 1 == 1
    }

    /// For so many letters of a key: a word, and two bits of it. A hash's high bits are its best.
    #[inline(always)]
    fn place(&self, key: i32, len: usize) -> (usize, [u32; 2]) {
        let hash = (key as u32 & ((1 << (len * LETTER_SHIFT)) - 1)).wrapping_mul(MIXER);
        let bits = hash >> (MOST_INDEX_BITS - self.index_bits);
        ((bits >> 10) as usize, [bits & 31, bits >> 5 & 31])
    }
}

/// A key's two bits, moved by the letter that follows it, if any does.
fn sequel([one, other]: [u32; 2], letter: Option<&i32>) -> u32 {
    let hash = letter.map_or(0, |&letter| (letter as u32).wrapping_mul(MIXER));
    1 << (one ^ hash >> 27) | 1 << (other ^ hash >> 22 & 31)
}

/// Of as many letters of the window as there are.
fn key(codes: &[i32], stride: usize) -> i32 {
    let letter = |step| codes.get(step * stride).copied().unwrap_or(0);
    (0..WINDOW).fold(0, |key, step| key ^ letter(step) << (step * LETTER_SHIFT))
}

/// The same for places in a row, eight at a time.
fn write_keys(codes: &[i32], stride: usize, keys: &mut [[i32; LANES]]) {
    let letters: [_; WINDOW] = std::array::from_fn(|step| chunks(codes, step * stride, keys.len()));
    for (chunk, keys) in keys.iter_mut().enumerate() {
        let mut sum = i32x8::splat(0);
        for (step, letters) in letters.iter().enumerate() {
            sum ^= vector(letters[chunk]) << (step * LETTER_SHIFT) as i32;
        }
        *keys = sum.to_array();
    }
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
            let passes = |&start: &usize| {
                let rest = codes(&cells[start..]);
                let key = key(rest, stride);
                filter.passes(key) && filter.goes_on(key, rest.get(filter.longest * stride))
            };
            let with_room = 0..cells.len() - (shortest - 1) * stride;
            assert!(with_room.filter(passes).eq(passed.iter().copied()));
            assert!(passed.len() < 4 * starts.len(), "{}", passed.len());
        }
    }
}
