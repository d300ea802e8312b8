//! Votes among the lines of a file.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Whether over half of the items pass a test.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let vote = |item| if test(item) { 1 } else { -1 };
    items.into_iter().map(vote).sum::<isize>() > 0
}

/// Of equally common values, the one that comes first.
pub fn commonest<T: Copy + Eq + Hash>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let values: Vec<T> = values.into_iter().collect();
    let counts = counts(values.iter().copied());
    values.into_iter().rev().max_by_key(|value| counts[value])
}

pub fn counts<T: Eq + Hash>(values: impl IntoIterator<Item = T>) -> FxHashMap<T, usize> {
    let mut counts = FxHashMap::default();
    for value in values {
        *counts.entry(value).or_default() += 1;
    }
    counts
}
