//! Large sets. A fair share of the tiles is arranged once, as a block, and repeated; then the same for the rest.
//!
//! A good block closes its cities and roads, so blocks lose nothing by lying side by side.

use super::{Search, cycles, progress};
use crate::base::Budget;
use crate::carcassonne::{Board, Frame, Score, Side, Spot, TileSet, bound};

const BLOCK_TILES: usize = 140;

pub fn arrange(
    placed: &Board,
    spare: &TileSet,
    search: Search,
    budget: &Budget,
    whole_bound: usize,
) -> Board {
    let mut row = Row::new(placed.clone());
    let mut total = Score::of(placed).total();
    let mut left = spare.clone();
    if !placed.is_empty() && placed.frame().area() <= super::LARGEST_CANVAS {
        // The first share goes to closing what the placed tiles leave open.
        let share: TileSet = left
            .kinds()
            .map(|(tile, count)| (tile, count.div_ceil(copies_of(&left))))
            .collect();
        let reachable = bound(&share.kinds().chain(TileSet::on(placed).kinds()).collect());
        let board = cycles::search(placed, &share, search, &budget.part(0.2), reachable);
        left = left.minus(&TileSet::on(&board).minus(&TileSet::on(placed)));
        total = Score::of(&board).total();
        row = Row::new(board);
    }
    while !left.is_empty() {
        budget.report(|| progress(total, whole_bound));
        let copies = fair_copies(&left);
        let share = share_of(&left, copies);
        let covered = (share.len() * copies) as f64 / left.len() as f64;
        let time = budget.part(if covered < 1.0 {
            covered.min(0.6)
        } else {
            0.95
        });
        let block = cycles::search(&Board::default(), &share, search, &time, bound(&share));
        let turns: Vec<Board> = std::iter::successors(Some(block), |block| Some(block.turned()))
            .take(4)
            .collect();
        let joined = (0..copies)
            .take_while(|_| turns.iter().any(|block| row.join(block)))
            .count();
        total += joined * Score::of(&turns[0]).total();
        // What a block left out gets another chance, unless that would mean a great many tiny blocks.
        let used = TileSet::on(&turns[0]);
        let is_worth_retrying = joined == copies && used.len() * 2 > share.len();
        let gone = if is_worth_retrying { used } else { share };
        left = left.minus(
            &gone
                .kinds()
                .map(|(tile, count)| (tile, count * copies))
                .collect(),
        );
    }
    row.board
}

fn copies_of(set: &TileSet) -> usize {
    set.len().div_ceil(BLOCK_TILES)
}

/// A block's tiles, in the set's own proportions.
fn share_of(set: &TileSet, copies: usize) -> TileSet {
    set.kinds()
        .map(|(tile, count)| (tile, count / copies))
        .collect()
}

/// How many equal blocks to make. With many kinds, rounding down empties a block, so fewer are made.
fn fair_copies(set: &TileSet) -> usize {
    (2..=copies_of(set))
        .rev()
        .find(|&copies| share_of(set, copies).len() * 2 >= BLOCK_TILES)
        .unwrap_or(1)
}

/// A board that grows eastwards.
struct Row {
    board: Board,
    east_edge: Vec<Spot>,
}

impl Row {
    fn new(board: Board) -> Row {
        Row {
            east_edge: column(&board, board.frame().end.column - 1),
            board,
        }
    }

    /// Lays a block against the east edge, as level with the first row as it will fit.
    fn join(&mut self, block: &Board) -> bool {
        let Frame { start, end } = block.frame();
        let west_edge = column(block, start.column);
        let contacts = self.east_edge.iter().flat_map(|own| {
            west_edge
                .iter()
                .map(|other| (own.beside(Side::East), *other))
        });
        let mut shifts: Vec<(i32, i32)> = contacts
            .map(|(to, from)| (to.row - from.row, to.column - from.column))
            .collect();
        shifts.sort_by_key(|&(rows, _)| (start.row + rows).abs());
        if self.board.is_empty() {
            shifts.push((-start.row, 0));
        }
        let fits = |&(rows, columns): &(i32, i32)| {
            west_edge.iter().all(|&spot| {
                block
                    .tile(spot)
                    .is_some_and(|tile| self.board.fits(spot.shifted(rows, columns), tile))
            })
        };
        let Some((rows, columns)) = shifts.into_iter().find(fits) else {
            return false;
        };
        for (spot, tile) in block.tiles() {
            self.board.lay(spot.shifted(rows, columns), tile);
        }
        self.east_edge = column(block, end.column - 1)
            .into_iter()
            .map(|spot| spot.shifted(rows, columns))
            .collect();
        true
    }
}

fn column(board: &Board, column: i32) -> Vec<Spot> {
    board
        .tiles()
        .map(|(spot, _)| spot)
        .filter(|spot| spot.column == column)
        .collect()
}
