//! The sizes past which an input is `too-large`.

pub const FILE_BYTES: usize = 32 << 20;
pub const GRID_SIDE: usize = 4_000;
/// A grid with more cells is analysed when it is saved, not as it is typed.
pub const LIVE_GRID_CELLS: usize = 1_000 * 1_000;
pub const LIST_ENTRIES: usize = 500_000;
pub const WORD_LETTERS: usize = 200;
pub const GENERATED_SIDE: usize = 200;
pub const GENERATED_WORDS: usize = 5_000;
pub const TILES: usize = 10_000;
pub const PAGES: usize = 2_000;
/// In all the grids of a printout with copies or versions.
pub const PRINTED_CELLS: usize = 10_000_000;
pub const DIAGNOSTICS: usize = 200;
/// A word list with more lines and no puzzle is taken for a dictionary.
pub const LONE_LIST_LINES: usize = 2_000;
