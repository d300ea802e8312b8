//! The smallest edit that explains why words are not found. `check` reports it, and a fix makes it.
//!
//! Nothing here runs for a sound file.

pub mod row;
mod word;

pub use word::{Difference, Miss, Respelling, nearest_misses};
