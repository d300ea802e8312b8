//! `cargo bench` runs all groups, and `cargo bench -- GROUP…` some. They drive the real binary, as a user would.

mod arrange;
mod baseline;
mod editor;
mod growth;
mod print;
mod reading;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/mod.rs"]
mod support;
mod words;

use std::time::Instant;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

const GROUPS: [(&str, fn()); 10] = [
    ("editor", editor::keystrokes),
    ("requests", editor::requests),
    ("reading", reading::reading),
    ("growth", growth::growth),
    ("solve", words::solve),
    ("generate", words::generate),
    ("print", print::versions),
    ("book", print::book),
    ("arrange", arrange::arrange),
    ("exact", arrange::exact),
];

fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    for (name, run) in GROUPS
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
    {
        println!("\n{name}");
        run();
    }
}

/// In milliseconds.
#[derive(Clone, Copy)]
struct Times {
    median: f64,
    worst: f64,
}

impl Times {
    fn of(mut samples: Vec<f64>) -> Times {
        samples.sort_by(f64::total_cmp);
        Times {
            median: samples[samples.len() / 2],
            worst: samples[samples.len() - 1],
        }
    }
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn measure<T>(runs: usize, mut work: impl FnMut(usize) -> T) -> Times {
    Times::of((0..runs).map(|run| milliseconds(|| work(run))).collect())
}

/// The rows of a random square grid, and distinct words of 5 to 12 letters read off it.
fn random_puzzle(side: usize, count: usize) -> (Vec<String>, Vec<String>) {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let mut below = |limit: usize| random.next_u64() as usize % limit;
    let rows: Vec<String> = (0..side)
        .map(|_| {
            (0..side)
                .map(|_| char::from(b'A' + below(26) as u8))
                .collect()
        })
        .collect();
    let mut words = std::collections::BTreeSet::new();
    while words.len() < count {
        let (row, column, way) = (
            12 + below(side - 24),
            12 + below(side - 24),
            [0, 1, 2, 3, 5, 6, 7, 8][below(8)],
        );
        let letter = |step: usize| {
            char::from(rows[row + way / 3 * step - step].as_bytes()[column + way % 3 * step - step])
        };
        words.insert((0..5 + below(8)).map(letter).collect::<String>());
    }
    (rows, words.into_iter().collect())
}
