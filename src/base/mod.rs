//! What every search needs: random numbers that never change, and a way to be stopped.

mod effort;
mod random;

pub use effort::{Cancel, Effort};
pub use random::{Random, fresh_seed};
