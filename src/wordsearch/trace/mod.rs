//! The smallest edit that explains why words are not found. `check` reports it, and a fix makes it.
//!
//! Nothing here runs for a sound file.

mod row;
mod word;

pub use row::Tracer;
pub use word::nearest_misses;
