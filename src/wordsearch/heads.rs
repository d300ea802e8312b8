//! A text's first letters as one number, its head, and the search among sorted heads.

use std::ops::Deref;

use super::Cell;

/// Packs a text's first letters into its head, a number that sorts as the text does. Twelve of A to Z fit, so heads
/// settle nearly every comparison, and spare a look at letters that are seldom in the cache.
#[derive(Clone, Copy, Debug)]
pub struct HeadCoder {
    /// Letters count from just below the lowest, so no pattern has a 0 before its end. A grid's text may, and then no
    /// pattern reaches past it.
    origin: u64,
    letter_bits: u32,
}

impl HeadCoder {
    pub fn for_letters(letters: &[Cell]) -> HeadCoder {
        let codes = letters.iter().map(|cell| cell.bits());
        let origin = codes.clone().min().unwrap_or(0).saturating_sub(1);
        let highest = codes.max().unwrap_or(0) - origin;
        HeadCoder {
            origin,
            letter_bits: highest.max(1).ilog2() + 1,
        }
    }

    /// A letter that does not fit is in no pattern, so the text may as well end there.
    pub fn head(self, letters: impl Iterator<Item = Cell>) -> u64 {
        let (mut head, mut room) = (0, u64::BITS);
        for cell in letters {
            let code = cell.bits().wrapping_sub(self.origin);
            if room < self.letter_bits || code >> self.letter_bits != 0 {
                break;
            }
            room -= self.letter_bits;
            head |= code << room;
        }
        head
    }

    /// How many letters two texts start with alike, if their heads differ and so tell.
    pub fn shared(self, one: u64, other: u64) -> Option<usize> {
        (one != other).then(|| ((one ^ other).leading_zeros() / self.letter_bits) as usize)
    }
}

/// Heads in rising order, in buckets by their top bits. In a long list, most steps of a search through them all would
/// miss the cache.
#[derive(Debug)]
pub struct Heads {
    all: Vec<u64>,
    bucket_bits: u32,
    /// Where each bucket starts, up to the last one that has a head.
    starts: Vec<u32>,
}

impl Heads {
    /// With one or two buckets for each head.
    pub fn with_capacity(count: usize) -> Heads {
        let bucket_bits = count.max(1).ilog2() + 1;
        Heads {
            all: Vec::with_capacity(count),
            bucket_bits,
            starts: Vec::with_capacity(1 << bucket_bits),
        }
    }

    pub fn push(&mut self, head: u64) {
        debug_assert!(self.all.last().is_none_or(|&last| last <= head));
        self.starts
            .resize(self.bucket(head) + 1, self.all.len() as u32);
        self.all.push(head);
    }

    /// How many are no higher than this one.
    pub fn count_up_to(&self, head: u64) -> usize {
        let bucket = self.bucket(head);
        let (start, end) = (self.start(bucket), self.start(bucket + 1));
        start + self.all[start..end].partition_point(|&own| own <= head)
    }

    fn bucket(&self, head: u64) -> usize {
        (head >> (u64::BITS - self.bucket_bits)) as usize
    }

    fn start(&self, bucket: usize) -> usize {
        self.starts
            .get(bucket)
            .map_or(self.all.len(), |&start| start as usize)
    }
}

impl Deref for Heads {
    type Target = [u64];

    fn deref(&self) -> &[u64] {
        &self.all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;
    use crate::wordsearch::Folding;

    #[test]
    fn heads_sort_as_texts_do_and_hold_ten_letters_or_more() {
        for (alphabet, held) in [("AZ", 12), ("09AZ", 10), ("ЁАЯ", 10), ("ΑΩ", 12)] {
            let letters = Folding::default().letters(alphabet);
            let (low, high) = (letters[0], letters[letters.len() - 1]);
            let coder = HeadCoder::for_letters(&letters);
            let head =
                |last: &[Cell]| coder.head([&[high].repeat(held - 1), last].concat().into_iter());
            assert!(
                head(&[]) < head(&[low]) && head(&[low]) < head(&[high]),
                "{alphabet}"
            );
            assert_eq!(coder.shared(head(&[low]), head(&[high])), Some(held - 1));
        }
    }

    #[test]
    fn a_cell_far_outside_the_alphabet_ends_a_head() {
        let head = |text| {
            let coder = HeadCoder::for_letters(&Folding::default().letters("AZ"));
            coder.head(Folding::default().letters(text).into_iter())
        };
        assert_eq!([head("AB7C"), head("ABЖC")], [head("AB"); 2]);
    }

    #[test]
    fn buckets_count_what_a_plain_search_does() {
        let mut random = Random::new(1);
        let mut any_head = || (random.below(64) as u64) << 58 | random.below(3) as u64;
        for count in [0, 1, 2, 7, 8, 300] {
            let mut sorted: Vec<u64> = (0..count).map(|_| any_head()).collect();
            sorted.sort();
            let mut heads = Heads::with_capacity(count);
            for &head in &sorted {
                heads.push(head);
            }
            for head in (0..500).map(|_| any_head()).chain([0, u64::MAX]) {
                let expected = sorted.iter().filter(|&&own| own <= head).count();
                assert_eq!(heads.count_up_to(head), expected);
            }
        }
    }
}
