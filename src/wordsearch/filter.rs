//! Rules out nearly all the places where no word starts, by the first few letters there.

use wide::i32x8;

use super::Cell;
use super::lanes::{LANES, chunks, codes, vector};

/// At most so many letters are looked at.
const WINDOW: usize = 5;
/// Each letter lies so many bits above the one before it in a key. So a key's low bits are that of fewer letters.
const LETTER_SHIFT: usize = 6;
const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
const MOST_BLOCKS: usize = 1 << 22;
/// Keys are made for so many chunks at a time, and then tested. A place in a batch fits in a byte.
const BATCH: usize = 256 / LANES;

/// For each byte of a hash, three bits of a block. Looking them up is quicker than shifting them into place.
const MARKS: [u32; 256] = {
    let mut marks = [0; 256];
    let mut byte = 0;
    while byte < marks.len() {
        let (first, gap) = (byte as u32 % 32, byte as u32 / 32 + 1);
        marks[byte] = (1u32 | 1 << gap | 1 << (3 * gap + 1)).rotate_left(first);
        byte += 1;
    }
    marks
};

/// A Bloom filter whose bits for a key lie in one block, so that a test is one load. A pattern clears its bits, since a
/// test for zero is the quickest.
#[derive(Debug)]
pub struct Filter {
    /// The number of blocks is a power of two.
    keys: Vec<u32>,
    /// A second filter, of each key with the letter that follows it. A long list has many keys that the grid spells
    /// by chance, and this spares the far slower search for them.
    sequels: Vec<u32>,
    /// Patterns are filtered by this many letters, or if they are too short, by the `shortest`.
    longest: usize,
    shortest: usize,
}

impl Filter {
    pub fn new<'a>(patterns: impl ExactSizeIterator<Item = &'a [Cell]> + Clone) -> Filter {
        let shortest = patterns.clone().map(<[Cell]>::len).fold(WINDOW, usize::min);
        // One test is quicker than two, if it passes under a thirtieth of random letters.
        let is_shortest_enough = patterns.len() * 30 < 26_usize.pow(shortest as u32);
        let blocks = patterns.len().next_power_of_two().clamp(256, MOST_BLOCKS);
        let mut filter = Filter {
            keys: vec![!0; blocks],
            sequels: vec![!0; blocks],
            longest: if is_shortest_enough { shortest } else { WINDOW },
            shortest,
        };
        for pattern in patterns {
            let len = if pattern.len() < filter.longest {
                shortest
            } else {
                filter.longest
            };
            let (block, mark) = filter.place(key(codes(pattern), 1), len);
            filter.keys[block] &= !MARKS[usize::from(mark)];
            if len == filter.longest {
                filter.sequels[block] &= !sequel(mark, codes(pattern).get(len));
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
        let (mut batch, mut passing) = ([[0; LANES]; BATCH], [0; BATCH * LANES]);
        for first in (0..in_chunks).step_by(BATCH * LANES) {
            let batch = &mut batch[..BATCH.min((in_chunks - first) / LANES)];
            write_keys(&codes[first..], stride, batch);
            let count = if self.shortest < self.longest {
                list_passing(batch, &mut passing, |key| self.passes(key))
            } else {
                list_passing(batch, &mut passing, |key| self.holds(key, self.longest))
            };
            for at in passing[..count].iter().map(|&at| usize::from(at)) {
                confirm(first + at, batch.as_flattened()[at]);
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

    #[inline(always)]
    fn passes(&self, key: i32) -> bool {
        self.holds(key, self.longest)
            || (self.shortest < self.longest && self.holds(key, self.shortest))
    }

    /// For a key that passes: whether a pattern may end within it, or go on with this letter.
    fn goes_on(&self, key: i32, letter: Option<&i32>) -> bool {
        let (block, mark) = self.place(key, self.longest);
        let holds = |letter| sequel(mark, letter) & self.sequels[block] == 0;
        holds(None)
            || holds(letter)
            || (self.shortest < self.longest && self.holds(key, self.shortest))
    }

    #[inline(always)]
    fn holds(&self, key: i32, len: usize) -> bool {
        let (block, mark) = self.place(key, len);
        self.keys[block] & MARKS[usize::from(mark)] == 0
    }

    /// For so many letters of a key: a block, and which of the `MARKS` it has there. Both come from the hash's upper
    /// half, which all the letters affect.
    #[inline(always)]
    fn place(&self, key: i32, len: usize) -> (usize, u8) {
        let letters = key as u32 & ((1 << (len * LETTER_SHIFT)) - 1);
        let hash = u64::from(letters).wrapping_mul(MIXER);
        let block = (hash >> 32) as usize & (self.keys.len() - 1);
        (block, (hash >> 56) as u8)
    }
}

/// Lists the places of the keys that pass, and counts them. It is the hot loop, and is kept apart from the visitor so
/// that it has the registers to itself.
#[inline(never)]
fn list_passing(
    batch: &[[i32; LANES]],
    places: &mut [u8; BATCH * LANES],
    passes: impl Fn(i32) -> bool,
) -> usize {
    let mut count = 0;
    for (chunk, keys) in batch.iter().enumerate() {
        for (lane, &key) in keys.iter().enumerate() {
            if passes(key) {
                std::hint::cold_path();
                places[count] = (chunk * LANES + lane) as u8;
                count += 1;
            }
        }
    }
    count
}

/// The bits for a key's mark and the letter that follows it, if any does.
fn sequel(mark: u8, letter: Option<&i32>) -> u32 {
    let hash = letter.map_or(0, |&letter| (letter as u64).wrapping_mul(MIXER));
    MARKS[usize::from(mark ^ (hash >> 56) as u8)]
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
            let filter = Filter::new(patterns.iter().map(Vec::as_slice));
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
