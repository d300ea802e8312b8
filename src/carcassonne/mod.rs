//! The simplified one-player Carcassonne: its rules, its two kinds of file, and the search for the best board.

mod analysis;
mod arrange;
mod board;
mod board_file;
mod bound;
mod check;
mod deal;
mod faults;
mod heading;
mod moves;
mod problem;
mod score;
mod set;
mod set_file;
mod shift;
mod slip;
#[cfg(test)]
mod tests;
mod tile;
mod tournament;
mod trace;
mod typo;

pub use analysis::{BoardAnalysis, Kept};
pub use arrange::{Arrangement, Search, arrange, reachable};
pub use board::{Board, Frame, Spot};
pub use board_file::{BoardFile, Style};
pub use bound::{Bound, bound};
pub use check::check_board;
pub use deal::Deck;
pub use faults::Faults;
#[cfg(feature = "interactive")]
pub use moves::{IllegalMove, best_move, check_move, check_shift, places_for};
pub use moves::{Move, moves_at, new_places};
pub use problem::{Clash, Diagnostic, Diagnostics, Problem};
pub use score::{Score, ScoreItem, State};
pub use set::TileSet;
pub use set_file::SetFile;
pub use shift::{BestShift, Shift};
pub use slip::{Slip, SlipKind};
pub use tile::{Piece, Side, Spelling, Spelt, Terrain, Tile, TileError};
pub use tournament::{Attempt, Round, Standing, Status, Tournament};
pub use typo::nearest_tiles;
