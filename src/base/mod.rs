//! What every search needs: random numbers that never change, and a way to be stopped.

mod budget;
mod random;

pub use budget::{Budget, Cancel};
pub use random::{Random, fresh_seed};
