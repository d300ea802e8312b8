//! The chance in annealing: how far uphill each move may go.

use super::faces::POINT;
use crate::base::Random;

const LEVELS: usize = 1024;

/// What one move is dealt.
#[derive(Clone, Copy)]
pub struct Luck {
    /// The most that the energy may rise.
    pub allowance: i32,
    /// Random bits, to choose among turns.
    pub turns: u16,
}

pub struct Dice {
    pub random: Random,
    /// For evenly spread chances.
    allowances: [i32; LEVELS],
}

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice {
            random: Random::new(seed),
            allowances: [0; LEVELS],
        }
    }

    /// The temperature is in points.
    pub fn heat_to(&mut self, temperature: f64) {
        for (level, allowance) in self.allowances.iter_mut().enumerate() {
            let chance = (level as f64 + 0.5) / LEVELS as f64;
            *allowance = (-chance.ln() * temperature * f64::from(POINT)) as i32;
        }
    }

    pub fn roll(&mut self) -> Luck {
        let bits = self.random.bits();
        Luck {
            allowance: self.allowances[bits as usize % LEVELS],
            turns: (bits >> 48) as u16,
        }
    }
}
