//! What every search needs: random numbers that never change, threads, and a way to be stopped.

mod budget;
mod random;
mod threads;

pub use budget::{Budget, Cancel};
pub use random::Random;
pub use threads::Threads;
