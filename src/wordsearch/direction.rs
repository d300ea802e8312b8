use std::fmt;
use std::str::FromStr;

/// In the order of the assignment's numbers, which break ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    NW,
    N,
    NE,
    W,
    E,
    SW,
    S,
    SE,
}

use Direction::*;

impl Direction {
    pub const ALL: [Direction; 8] = [NW, N, NE, W, E, SW, S, SE];
    /// One direction of each pair of opposites: those that go on in reading order.
    pub const AXES: [Direction; 4] = [E, SW, S, SE];

    /// In rows and columns.
    pub fn step(self) -> (isize, isize) {
        match self {
            NW => (-1, -1),
            N => (-1, 0),
            NE => (-1, 1),
            W => (0, -1),
            E => (0, 1),
            SW => (1, -1),
            S => (1, 0),
            SE => (1, 1),
        }
    }

    pub fn opposite(self) -> Direction {
        match self {
            NW => SE,
            N => S,
            NE => SW,
            W => E,
            E => W,
            SW => NE,
            S => N,
            SE => NW,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            NW => "NW",
            N => "N",
            NE => "NE",
            W => "W",
            E => "E",
            SW => "SW",
            S => "S",
            SE => "SE",
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The directions in which a puzzle's words may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    pub const ALL: Level = Level(u8::MAX);

    pub fn allows(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    pub fn directions(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL
            .into_iter()
            .filter(move |&direction| self.allows(direction))
    }

    /// Those directions whose opposites are allowed too, if there are any.
    pub fn reversible(self) -> Option<Level> {
        Some(Level(self.0 & self.0.reverse_bits())).filter(|level| level.0 != 0)
    }
}

impl Default for Level {
    fn default() -> Self {
        Level::ALL
    }
}

impl FromStr for Level {
    type Err = ();

    fn from_str(text: &str) -> Result<Level, ()> {
        let names = match text.to_ascii_lowercase().as_str() {
            "all" => return Ok(Level::ALL),
            "primary" => "E,S",
            "secondary" => "E,S,SE,NE",
            _ => text,
        };
        let mut bits = 0;
        for name in names.split([',', ' ']).filter(|name| !name.is_empty()) {
            bits |= 1
                << Direction::ALL
                    .iter()
                    .position(|d| d.name().eq_ignore_ascii_case(name))
                    .ok_or(())?;
        }
        if bits == 0 { Err(()) } else { Ok(Level(bits)) }
    }
}
