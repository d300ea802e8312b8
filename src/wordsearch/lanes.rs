//! Eight cells at a time, in the vector instructions that every processor of the target has.

use wide::i32x8;

use super::Cell;

pub const LANES: usize = 8;

/// A cell's code has 21 bits.
pub fn codes(cells: &[Cell]) -> &[i32] {
    bytemuck::cast_slice(cells)
}

/// So many chunks from a place on. With its length known, a loop over them checks no bounds.
#[inline(always)]
pub fn chunks(values: &[i32], at: usize, count: usize) -> &[[i32; LANES]] {
    &values[at.min(values.len())..].as_chunks().0[..count]
}

#[inline(always)]
pub fn vector(chunk: [i32; LANES]) -> i32x8 {
    bytemuck::cast(chunk)
}
