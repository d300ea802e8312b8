//! A board as the rows of cells that were typed, in which a slip can be undone.

use std::ops::Range;

use crate::carcassonne::slip::{Slip, SlipKind};
use crate::carcassonne::{Board, BoardFile, Frame, Side, Spot, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Unreadable,
    Tile(Tile),
}

impl From<Option<Tile>> for Cell {
    fn from(meant: Option<Tile>) -> Cell {
        meant.map_or(Cell::Empty, Cell::Tile)
    }
}

#[derive(Clone)]
pub struct Rows(Vec<Vec<Cell>>);

/// New rows in the place of some old ones.
pub struct Patch {
    old: Range<usize>,
    new: Vec<Vec<Cell>>,
}

impl Patch {
    pub fn has_unreadable(&self) -> bool {
        self.new.iter().any(|row| row.contains(&Cell::Unreadable))
    }
}

impl Rows {
    pub fn of(file: &BoardFile) -> Rows {
        let cell = |spot| match file.board.tile(spot) {
            None if file.board.is_taken(spot) => Cell::Unreadable,
            tile => tile.into(),
        };
        let rows = (0..).zip(&file.rows).map(|(index, row)| {
            let columns = 0..row.cells.len() as i32;
            columns
                .map(|column| cell(Spot::new(index, column)))
                .collect()
        });
        Rows(rows.collect())
    }

    /// One outside the board has no cells.
    pub fn row(&self, row: i32) -> &[Cell] {
        let row = usize::try_from(row).ok().and_then(|row| self.0.get(row));
        row.map_or(&[], |row| row)
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        let column = usize::try_from(spot.column).ok();
        let cell = column.and_then(|column| self.row(spot.row).get(column));
        cell.copied().unwrap_or(Cell::Empty)
    }

    pub fn widths(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(Vec::len)
    }

    pub fn frame(&self) -> Frame {
        let columns = self.widths().max().unwrap_or(0);
        Frame {
            start: Spot::default(),
            end: Spot::new(self.0.len() as i32, columns as i32),
        }
    }

    pub fn board(&self) -> Board {
        let mut board = Board::default();
        for spot in self.frame().spots() {
            match self.cell(spot) {
                Cell::Empty => {}
                Cell::Unreadable => board.lay_unreadable(spot),
                Cell::Tile(tile) => board.lay(spot, tile),
            }
        }
        board
    }

    pub fn undoing(&self, Slip { spot, kind }: Slip) -> Patch {
        let (row, column) = (spot.row as usize, spot.column as usize);
        let (own, next) = (self.row(spot.row), self.row(spot.row + 1));
        let replacing = |count: usize, new| Patch {
            old: row..row + count,
            new,
        };
        match kind {
            SlipKind::Turned(tile) | SlipKind::Blank(tile) => {
                self.splice(spot, 1, &[Cell::Tile(tile)])
            }
            SlipKind::Mistyped(meant) => self.splice(spot, 1, &[meant.into()]),
            SlipKind::LeftOut(meant) => self.splice(spot, 0, &[meant.into()]),
            SlipKind::Twice | SlipKind::Extra => self.splice(spot, 1, &[]),
            SlipKind::Split(tile) => self.splice(spot, 2, &[Cell::Tile(tile)]),
            SlipKind::Joined {
                first,
                second,
                cells,
            } => self.splice(spot, cells, &[first.into(), second.into()]),
            SlipKind::Swapped => self.splice(spot, 2, &[own[column + 1], own[column]]),
            SlipKind::RowTwice => replacing(1, Vec::new()),
            SlipKind::RowsSwapped => replacing(2, vec![next.to_vec(), own.to_vec()]),
            SlipKind::RowBroken => replacing(2, vec![[own, next].concat()]),
            SlipKind::RowsJoined => {
                replacing(1, vec![own[..column].to_vec(), own[column..].to_vec()])
            }
        }
    }

    /// Puts new cells in the place of so many, from a spot on.
    pub fn splice(&self, spot: Spot, count: usize, new: &[Cell]) -> Patch {
        let (before, rest) = self.row(spot.row).split_at(spot.column as usize);
        let row = spot.row as usize;
        Patch {
            old: row..row + 1,
            new: vec![[before, new, &rest[count..]].concat()],
        }
    }

    /// Whether all sides match in the new rows and along their edges. This is far quicker than judging the board.
    pub fn fits(&self, Patch { old, new }: &Patch) -> bool {
        let mut above = self.row(old.start as i32 - 1);
        for row in new {
            let east_neighbours = row.get(1..).unwrap_or_default();
            if !all_match(row, Side::East, east_neighbours) || !all_match(above, Side::South, row) {
                return false;
            }
            above = row;
        }
        all_match(above, Side::South, self.row(old.end as i32))
    }

    pub fn with(&self, patch: &Patch) -> Rows {
        let Patch { old, new } = patch;
        Rows([&self.0[..old.start], new, &self.0[old.end..]].concat())
    }
}

fn all_match(cells: &[Cell], side: Side, neighbours: &[Cell]) -> bool {
    cells.iter().zip(neighbours).all(|pair| match pair {
        (Cell::Tile(tile), Cell::Tile(other)) => tile.matches(side, *other),
        _ => true,
    })
}
