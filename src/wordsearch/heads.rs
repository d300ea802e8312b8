//! A text's first letters as one number, its head.

use super::Cell;

/// Packs a text's first letters into its head, a number that sorts as the text does. Nine Latin letters fit, so heads
/// settle nearly every comparison, and spare a look at letters that are seldom in the cache.
#[derive(Clone, Copy, Debug)]
pub struct HeadCoder {
    letter_bits: u32,
}

impl HeadCoder {
    pub fn for_letters(letters: &[Cell]) -> HeadCoder {
        let used = letters.iter().fold(1, |used, cell| used | cell.bits());
        HeadCoder {
            letter_bits: used.ilog2() + 1,
        }
    }

    /// A letter that does not fit is in no pattern, so the text may as well end there.
    pub fn head(self, letters: impl Iterator<Item = Cell>) -> u64 {
        let (mut head, mut room) = (0, u64::BITS);
        for cell in letters {
            if room < self.letter_bits || cell.bits() >> self.letter_bits != 0 {
                break;
            }
            room -= self.letter_bits;
            head |= cell.bits() << room;
        }
        head
    }

    /// How many letters two texts start with alike, if their heads differ and so tell.
    pub fn shared(self, one: u64, other: u64) -> Option<usize> {
        (one != other).then(|| ((one ^ other).leading_zeros() / self.letter_bits) as usize)
    }
}
