use std::fmt;
use std::ops::{Index, IndexMut, Range};

use unicode_segmentation::UnicodeSegmentation;

use super::{Cell, Direction, Level, spell};
use crate::text::Size;

/// A cell's place, counted from 0. It is shown counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub row: usize,
    pub column: usize,
}

impl Point {
    pub fn new(row: usize, column: usize) -> Point {
        Point { row, column }
    }

    /// Above or left of the grid it wraps around, and so lies outside any grid.
    pub fn moved(self, direction: Direction, steps: usize) -> Point {
        let (rows, columns) = direction.step();
        let along = |from: usize, step: isize| from.wrapping_add_signed(step * steps as isize);
        Point::new(along(self.row, rows), along(self.column, columns))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row + 1, self.column + 1)
    }
}

/// A straight line of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Run {
    pub start: Point,
    pub direction: Direction,
    pub len: usize,
}

impl Run {
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.len).map(move |steps| self.start.moved(self.direction, steps))
    }

    pub fn end(self) -> Point {
        self.start.moved(self.direction, self.len - 1)
    }

    pub fn reversed(self) -> Run {
        Run {
            start: self.end(),
            direction: self.direction.opposite(),
            len: self.len,
        }
    }

    pub fn has_same_cells(self, other: Run) -> bool {
        self == other || self == other.reversed()
    }

    pub fn covers(self, point: Point) -> bool {
        let steps = point
            .row
            .abs_diff(self.start.row)
            .max(point.column.abs_diff(self.start.column));
        steps < self.len && self.start.moved(self.direction, steps) == point
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.start, self.direction)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    columns: usize,
    cells: Vec<Cell>,
}

/// The rows and the columns in which a run can start and stay inside its grid.
pub struct Starts {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Starts {
    pub fn contains(&self, point: Point) -> bool {
        self.rows.contains(&point.row) && self.columns.contains(&point.column)
    }
}

impl Grid {
    /// The cells are in reading order.
    pub fn new(columns: usize, cells: Vec<Cell>) -> Grid {
        Grid { columns, cells }
    }

    pub fn open(Size { rows, columns }: Size) -> Grid {
        Grid::new(columns, vec![Cell::OPEN; rows * columns])
    }

    pub fn from_fn(Size { rows, columns }: Size, cell: impl Fn(Point) -> Cell) -> Grid {
        Grid::new(
            columns,
            (0..rows * columns)
                .map(|at| cell(Point::new(at / columns, at % columns)))
                .collect(),
        )
    }

    pub fn rows(&self) -> usize {
        self.cells.len().checked_div(self.columns).unwrap_or(0)
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn size(&self) -> Size {
        Size::new(self.rows(), self.columns)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn row(&self, row: usize) -> &[Cell] {
        &self.cells[row * self.columns..][..self.columns]
    }

    pub fn row_texts(&self) -> impl Iterator<Item = String> {
        (0..self.rows()).map(|row| spell(self.row(row).iter().copied()))
    }

    /// Whether cells that are written side by side would fuse, as त् and क do, or pass for a number.
    pub fn needs_separators(&self) -> bool {
        let is_number =
            |row: &str| self.rows() == 1 && row.bytes().all(|byte| byte.is_ascii_digit());
        let fuses = |row: &str| !row.is_ascii() && row.graphemes(true).count() != self.columns;
        self.row_texts().any(|row| fuses(&row) || is_number(&row))
    }

    pub fn get(&self, point: Point) -> Option<Cell> {
        let is_inside = point.column < self.columns
            && point.row.saturating_mul(self.columns) < self.cells.len();
        is_inside.then(|| self[point])
    }

    pub fn offset(&self, point: Point) -> usize {
        point.row * self.columns + point.column
    }

    pub fn point(&self, offset: usize) -> Point {
        Point::new(offset / self.columns, offset % self.columns)
    }

    /// How far one step moves in reading order. It wraps around when it goes back.
    pub fn stride(&self, direction: Direction) -> usize {
        let (rows, columns) = direction.step();
        (rows * self.columns as isize + columns) as usize
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let columns = self.columns;
        (0..self.rows())
            .flat_map(move |row| (0..columns).map(move |column| Point::new(row, column)))
    }

    pub fn count(&self, wanted: Cell) -> usize {
        self.cells.iter().filter(|&&cell| cell == wanted).count()
    }

    pub fn map(&self, change: impl Fn(Cell) -> Cell) -> Grid {
        Grid::new(
            self.columns,
            self.cells.iter().map(|&cell| change(cell)).collect(),
        )
    }

    /// New cells, on the right and below, are open.
    pub fn resized(&self, size: Size) -> Grid {
        Grid::from_fn(size, |point| self.get(point).unwrap_or(Cell::OPEN))
    }

    pub fn write(&mut self, run: Run, letters: &[Cell]) {
        for (point, &letter) in run.points().zip(letters) {
            self[point] = letter;
        }
    }

    pub fn starts(&self, direction: Direction, len: usize) -> Starts {
        let along = |size: usize, step: isize| match step {
            -1 => len - 1..size,
            0 => 0..size,
            _ => 0..size.saturating_sub(len - 1),
        };
        let (rows, columns) = direction.step();
        Starts {
            rows: along(self.rows(), rows),
            columns: along(self.columns, columns),
        }
    }

    /// Every run of a length that lies inside, in the level's directions.
    pub fn runs(&self, len: usize, level: Level) -> impl Iterator<Item = Run> {
        level.directions().flat_map(move |direction| {
            let Starts { rows, columns } = self.starts(direction, len);
            rows.flat_map(move |row| {
                columns.clone().map(move |column| Run {
                    start: Point::new(row, column),
                    direction,
                    len,
                })
            })
        })
    }

    /// The runs of open and matching cells that can take a word.
    pub fn places(&self, letters: &[Cell], level: Level) -> impl Iterator<Item = Run> {
        self.runs(letters.len(), level)
            .filter(move |&run| self.can_take(run, letters))
    }

    pub fn can_take(&self, run: Run, letters: &[Cell]) -> bool {
        run.points().zip(letters).all(|(point, &letter)| {
            self.get(point)
                .is_some_and(|cell| cell == letter || cell == Cell::OPEN)
        })
    }

    /// The whole lines along one of the `AXES`.
    pub fn lines(&self, axis: Direction) -> impl Iterator<Item = Run> + use<> {
        let Size { rows, columns } = self.size();
        let top = (0..columns)
            .filter(move |&column| axis != Direction::E || column == 0)
            .map(|column| Point::new(0, column));
        let side = if axis == Direction::SW {
            columns.saturating_sub(1)
        } else {
            0
        };
        let sides = (1..rows)
            .filter(move |_| axis != Direction::S)
            .map(move |row| Point::new(row, side));
        top.chain(sides).map(move |start| {
            let len = match axis {
                Direction::E => columns,
                Direction::SW => (rows - start.row).min(start.column + 1),
                Direction::SE => (rows - start.row).min(columns - start.column),
                _ => rows,
            };
            Run {
                start,
                direction: axis,
                len,
            }
        })
    }

    /// The length of the longest run without a hole in the level's directions.
    pub fn longest_line(&self, level: Level) -> usize {
        let axes = Direction::AXES
            .into_iter()
            .filter(|&axis| level.allows(axis) || level.allows(axis.opposite()));
        let longest = |line: Run| {
            let lengths = line.points().scan(0, |length, point| {
                *length = if self[point] == Cell::HOLE {
                    0
                } else {
                    *length + 1
                };
                Some(*length)
            });
            lengths.max().unwrap_or(0)
        };
        let has_holes = self.cells.contains(&Cell::HOLE);
        axes.flat_map(|axis| self.lines(axis))
            .map(|line| if has_holes { longest(line) } else { line.len })
            .max()
            .unwrap_or(0)
    }
}

impl Index<Point> for Grid {
    type Output = Cell;

    fn index(&self, point: Point) -> &Cell {
        &self.cells[self.offset(point)]
    }
}

impl IndexMut<Point> for Grid {
    fn index_mut(&mut self, point: Point) -> &mut Cell {
        let offset = self.offset(point);
        &mut self.cells[offset]
    }
}

/// The plain form of a puzzle file.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.rows(), self.columns)?;
        if !self.needs_separators() {
            for row in self.row_texts() {
                writeln!(f, "{row}")?;
            }
            return Ok(());
        }
        for row in self.cells.chunks(self.columns) {
            let cells: Vec<String> = row.iter().map(Cell::to_string).collect();
            writeln!(f, "{}", cells.join(" "))?;
        }
        Ok(())
    }
}
