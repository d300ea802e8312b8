//! The slips that are worth a try in one row.
//!
//! Whoever builds a board by hand also lays tiles that do not fit yet. So nothing is guessed that only takes such a
//! tile away, and a tile is made up only where the rows or the set show that one is missing.

use super::odds::Evidence;
use super::rows::{Cell, Rows};
use crate::carcassonne::slip::{Slip, SlipKind};
use crate::carcassonne::typo::Typo;
use crate::carcassonne::{Board, Faults, Side, Spot, Style, Tile, TileSet};
use crate::text::Span;

/// Two tiles with their marks.
const LONGEST_JOINED: usize = 10;

pub struct Guesser<'a> {
    evidence: &'a Evidence<'a>,
    rows: &'a Rows,
    board: &'a Board,
    faults: Faults,
    /// Each turn of each tile that a cell may lack.
    missing: Vec<Tile>,
    overused: TileSet,
}

impl<'a> Guesser<'a> {
    pub fn new(evidence: &'a Evidence, rows: &'a Rows, board: &'a Board, faults: Faults) -> Self {
        let usual = &evidence.usual;
        let (spare, overused) = if evidence.has_set() {
            (usual.spare(board), TileSet::on(board).minus(usual))
        } else {
            (usual.clone(), TileSet::default())
        };
        let missing = spare.kinds().flat_map(|(kind, _)| kind.turns()).collect();
        Guesser {
            evidence,
            rows,
            board,
            faults,
            missing,
            overused,
        }
    }

    pub fn in_row(&self, row: i32) -> Vec<Slip> {
        let mut slips = Vec::new();
        let width = self.rows.row(row).len() as i32;
        for column in 0..=width {
            let spot = Spot::new(row, column);
            let mut kinds = self.left_out(spot);
            if column < width {
                kinds.extend(self.in_cell(spot));
                kinds.extend(self.with_neighbour(spot));
            }
            slips.extend(kinds.into_iter().map(|kind| Slip { spot, kind }));
        }
        slips
    }

    /// Those that move whole rows, starting with this one.
    pub fn of_row(&self, row: i32) -> Vec<Slip> {
        let at = |column: usize, kind| Slip {
            spot: Spot::new(row, column as i32),
            kind,
        };
        let [above, own, below] = [row - 1, row, row + 1].map(|row| self.rows.row(row));
        let widest_other = self.other_widths(row).max().unwrap_or(usize::MAX);
        let mut slips = Vec::new();
        if row > 0 && own == above {
            slips.push(at(0, SlipKind::RowTwice));
        }
        if !below.is_empty() {
            slips.push(at(0, SlipKind::RowsSwapped));
        }
        if !below.is_empty() && own.len() + below.len() <= widest_other {
            slips.push(at(0, SlipKind::RowBroken));
        }
        if own.len().saturating_sub(1) > widest_other {
            slips.extend((1..own.len()).map(|column| at(column, SlipKind::RowsJoined)));
        }
        slips
    }

    fn left_out(&self, spot: Spot) -> Vec<SlipKind> {
        let mut kinds = Vec::new();
        let shifts_tiles = self.has_tiles_from(spot);
        let width = self.rows.row(spot.row).len();
        let is_short = self.other_widths(spot.row).min() == Some(width + 1);
        // An unreadable cell matches anything, so this asks only whether the rest of the row then fits.
        if !self
            .rows
            .fits(&self.rows.splice(spot, 0, &[Cell::Unreadable]))
        {
            return kinds;
        }
        if shifts_tiles {
            kinds.push(SlipKind::LeftOut(None));
        }
        let touches = self.board.is_taken(spot)
            || [Side::North, Side::South, Side::West]
                .into_iter()
                .any(|side| self.board.is_taken(spot.beside(side)));
        // One misfit is no sign of a shifted row.
        let is_shown =
            is_short || self.evidence.is_finished || (shifts_tiles && self.faults.total() > 1);
        if touches && is_shown {
            kinds.extend(
                self.missing
                    .iter()
                    .map(|&tile| SlipKind::LeftOut(Some(tile))),
            );
        }
        kinds
    }

    fn in_cell(&self, spot: Spot) -> Vec<SlipKind> {
        let fits = |&tile: &Tile| self.board.fits(spot, tile);
        let mut kinds = Vec::new();
        match self.rows.cell(spot) {
            Cell::Empty if self.evidence.is_finished && self.board.touches(spot) => {
                kinds.extend(
                    self.missing
                        .iter()
                        .copied()
                        .filter(fits)
                        .map(SlipKind::Blank),
                );
            }
            Cell::Empty => {}
            Cell::Unreadable => {
                kinds.extend(self.joined(spot));
                kinds.extend(self.mistyped(spot));
                if !Typo::new(self.evidence.typed(spot)).names_a_side() {
                    kinds.push(SlipKind::Mistyped(None));
                }
            }
            Cell::Tile(tile) => {
                let is_misfit = !fits(&tile);
                // Where only the size or the score is wrong, any tile may be the cause.
                let is_unexplained = self.faults.is_legal();
                if is_misfit || is_unexplained {
                    kinds.extend(tile.turns().skip(1).filter(fits).map(SlipKind::Turned));
                }
                let is_odd = self.evidence.is_finished || self.evidence.oddness(tile) > 0;
                if is_misfit || self.overused.count(tile) > 0 || (is_unexplained && is_odd) {
                    kinds.extend(self.mistyped(spot));
                }
            }
        }
        kinds
    }

    /// One letter off; or in a finished board, any tile that is left.
    fn mistyped(&self, spot: Spot) -> Vec<SlipKind> {
        let typo = Typo::new(self.evidence.typed(spot));
        let own = self.board.tile(spot).map(Tile::kind);
        let mut tiles = if self.evidence.has_set() {
            self.missing.clone()
        } else {
            Tile::all().collect()
        };
        tiles.retain(|&tile| {
            self.board.fits(spot, tile)
                && own != Some(tile.kind())
                && (self.evidence.is_finished || typo.distance(tile) <= 1)
        });
        tiles
            .into_iter()
            .map(|tile| SlipKind::Mistyped(Some(tile)))
            .collect()
    }

    fn joined(&self, spot: Spot) -> Vec<SlipKind> {
        let typed = self.evidence.typed(spot);
        let read = |text: &str| {
            if self.evidence.file.style.is_empty_cell(text) {
                Some(None)
            } else {
                Tile::parse(text).ok().map(Some)
            }
        };
        let next = self.evidence.file.span(spot.beside(Side::East));
        let is_wide =
            self.evidence.file.style == Style::FixedWidth && next.is_some_and(Span::is_empty);
        let cut = |at: usize, cells| {
            let (first, second) = typed.split_at_checked(at)?;
            Some(SlipKind::Joined {
                first: read(first)?,
                second: read(second.trim_start())?,
                cells,
            })
        };
        let mut kinds = Vec::new();
        for at in 1..typed.len().min(LONGEST_JOINED) {
            kinds.extend(cut(at, 1));
            if is_wide {
                kinds.extend(cut(at, 2));
            }
        }
        kinds
    }

    fn with_neighbour(&self, spot: Spot) -> Vec<SlipKind> {
        let (cell, next) = (self.rows.cell(spot), spot.beside(Side::East));
        let mut kinds = Vec::new();
        if matches!(cell, Cell::Tile(_)) && cell == self.rows.cell(spot.beside(Side::West)) {
            kinds.push(SlipKind::Twice);
        } else if self.may_be_extra(spot) {
            kinds.push(SlipKind::Extra);
        }
        if next.column as usize == self.rows.row(spot.row).len() {
            return kinds;
        }
        if cell != self.rows.cell(next) {
            kinds.push(SlipKind::Swapped);
        }
        let halves = [spot, next].map(|half| self.evidence.typed(half));
        if !halves.contains(&"")
            && let Ok(tile) = Tile::parse(&halves.concat())
        {
            kinds.push(SlipKind::Split(tile));
        }
        kinds
    }

    fn may_be_extra(&self, spot: Spot) -> bool {
        let shifts_tiles = self.has_tiles_from(spot.beside(Side::East));
        match self.rows.cell(spot) {
            Cell::Empty => shifts_tiles,
            // At a row's end it may be a tile that is still being typed.
            Cell::Unreadable => {
                shifts_tiles || !Typo::new(self.evidence.typed(spot)).names_a_side()
            }
            Cell::Tile(_) => shifts_tiles && self.faults.mismatches > 1,
        }
    }

    fn has_tiles_from(&self, spot: Spot) -> bool {
        let mut rest = self.rows.row(spot.row).iter().skip(spot.column as usize);
        rest.any(|&cell| cell != Cell::Empty)
    }

    fn other_widths(&self, row: i32) -> impl Iterator<Item = usize> {
        let others = (0..)
            .zip(self.rows.widths())
            .filter(move |&(other, _)| other != row);
        others.map(|(_, width)| width)
    }
}
