//! A text's first letters as one number, its head.

use super::Cell;

/// Packs a text's first letters into its head, a number that sorts as the text does. Twelve Latin letters fit, so heads
/// settle nearly every comparison, and spare a look at letters that are seldom in the cache.
#[derive(Clone, Copy, Debug)]
pub struct HeadCoder {
    /// Letters count from just below the lowest, which leaves 0 for the end of a text.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wordsearch::Folding;

    #[test]
    fn heads_sort_as_texts_do_and_hold_ten_letters_of_an_alphabet() {
        for alphabet in ["AZ", "09AZ", "АЯ", "ΑΩ"] {
            let letters = Folding::default().letters(alphabet);
            let (low, high) = (letters[0], letters[letters.len() - 1]);
            let coder = HeadCoder::for_letters(&letters);
            let head = |last: &[Cell]| coder.head([&[high; 9], last].concat().into_iter());
            assert!(
                head(&[]) < head(&[low]) && head(&[low]) < head(&[high]),
                "{alphabet}"
            );
            assert_eq!(coder.shared(head(&[low]), head(&[high])), Some(9));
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
}
