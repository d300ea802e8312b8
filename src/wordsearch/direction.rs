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

    pub fn is_diagonal(self) -> bool {
        matches!(self, NW | NE | SW | SE)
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
    pub const ACROSS: Level = Level::only(E);
    pub const DOWN: Level = Level::only(S);
    /// The two that go on to the right.
    pub const DIAGONAL: Level = Level::only(SE).with(Level::only(NE));
    pub const PRIMARY: Level = Level::ACROSS.with(Level::DOWN);
    pub const SECONDARY: Level = Level::PRIMARY.with(Level::DIAGONAL);
    pub const ALL: Level = Level(u8::MAX);

    const fn only(direction: Direction) -> Level {
        Level(1 << direction as u8)
    }

    const fn with(self, other: Level) -> Level {
        Level(self.0 | other.0)
    }

    fn opposite(self) -> Level {
        Level(self.0.reverse_bits())
    }

    pub fn allows(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    pub fn directions(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL
            .into_iter()
            .filter(move |&direction| self.allows(direction))
    }

    pub fn is_within(self, other: Level) -> bool {
        self.with(other) == other
    }

    pub fn has_diagonals(self) -> bool {
        self.directions().any(Direction::is_diagonal)
    }

    /// Those directions whose opposites are allowed too, if there are any.
    pub fn reversible(self) -> Option<Level> {
        Some(Level(self.0 & self.opposite().0)).filter(|level| level.0 != 0)
    }
}

impl Default for Level {
    fn default() -> Self {
        Level::ALL
    }
}

impl FromStr for Level {
    type Err = ();

    /// `backwards` adds the opposite of each other direction that is named.
    fn from_str(text: &str) -> Result<Level, ()> {
        let text = text.to_ascii_lowercase();
        let (mut level, mut is_both_ways) = (None, false);
        for name in text.split([',', ' ']) {
            let named = match name {
                "" | "and" => continue,
                "backwards" | "backward" => {
                    is_both_ways = true;
                    continue;
                }
                "all" => Level::ALL,
                "primary" => Level::PRIMARY,
                "secondary" => Level::SECONDARY,
                "across" => Level::ACROSS,
                "down" => Level::DOWN,
                "diagonal" | "diagonals" | "diagonally" => Level::DIAGONAL,
                _ => {
                    let is_named = |way: &Direction| way.name().eq_ignore_ascii_case(name);
                    Level::only(Direction::ALL.into_iter().find(is_named).ok_or(())?)
                }
            };
            level = Some(named.with(level.unwrap_or(named)));
        }
        match (level, is_both_ways) {
            (Some(level), true) => Ok(level.with(level.opposite())),
            (Some(level), false) => Ok(level),
            (None, true) => Ok(Level::ACROSS.opposite()),
            (None, false) => Err(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_words_name_directions() {
        for (words, points) in [
            ("across, down", "E,S"),
            ("Across and diagonal", "E,SE,NE"),
            ("down, backwards", "S,N"),
            ("backwards", "W"),
            ("across, down, diagonal, backwards", "all"),
        ] {
            assert_eq!(words.parse::<Level>().ok(), Some(points.parse().unwrap()));
        }
        assert!("across, sideways".parse::<Level>().is_err());
    }
}
