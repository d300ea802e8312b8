//! Measuring beside an earlier build, which `PUZZLE_LS_BASELINE` names.

use crate::Times;
use crate::support::BINARY;

pub fn program() -> String {
    std::env::var("PUZZLE_LS_BASELINE").unwrap_or_else(|_| {
        println!("  PUZZLE_LS_BASELINE is not set, so this build is measured against itself");
        BINARY.into()
    })
}

/// The medians of ours and the baseline's. They take turns, so that a busy moment costs both.
pub fn in_turns(runs: usize, mut time: impl FnMut(usize) -> f64) -> [f64; 2] {
    let (ours, theirs) = (0..runs).map(|_| (time(0), time(1))).unzip();
    [ours, theirs].map(|samples| Times::of(samples).median)
}

pub fn show(label: &str, [ours, theirs]: [f64; 2]) {
    println!(
        "  {label:48} {ours:7.2} ms; baseline {theirs:7.2} ms; {:.2} times",
        ours / theirs
    );
}
