use std::fmt;

use thiserror::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Terrain {
    City,
    Plain,
    Road,
}

impl Terrain {
    pub const ALL: [Terrain; 3] = [Terrain::City, Terrain::Plain, Terrain::Road];

    pub fn from_letter(letter: char) -> Option<Terrain> {
        match letter.to_ascii_uppercase() {
            'C' => Some(Terrain::City),
            'P' | 'F' => Some(Terrain::Plain),
            'R' => Some(Terrain::Road),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Terrain::City => "city",
            Terrain::Plain => "plain",
            Terrain::Road => "road",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    None,
    Temple,
    Shield,
    Joined,
}

impl Mark {
    const ALL: [Mark; 4] = [Mark::None, Mark::Temple, Mark::Shield, Mark::Joined];

    fn from_letter(letter: char) -> Option<Mark> {
        match letter.to_ascii_uppercase() {
            '_' | '0' => Some(Mark::None),
            'T' | '1' => Some(Mark::Temple),
            'S' | '*' | '+' => Some(Mark::Shield),
            'J' => Some(Mark::Joined),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Side; 4] = [Side::North, Side::East, Side::South, Side::West];

    pub fn opposite(self) -> Side {
        // The search calls this in its innermost loop. Opposite sides are two apart.
        Side::ALL[self as usize ^ 2]
    }

    pub fn name(self) -> &'static str {
        match self {
            Side::North => "north",
            Side::East => "east",
            Side::South => "south",
            Side::West => "west",
        }
    }
}

/// The part of one city or road that lies on one tile: the unit that scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub terrain: Terrain,
    /// One bit for each side that it reaches, north lowest.
    pub mask: u8,
    /// Whether a road ends here at a city, a temple or a crossroads.
    pub is_end: bool,
}

impl Piece {
    pub fn sides(self) -> impl Iterator<Item = Side> + Clone {
        Side::ALL
            .into_iter()
            .filter(move |&side| self.mask >> side as u8 & 1 == 1)
    }

    pub fn side_count(self) -> usize {
        self.mask.count_ones() as usize
    }

    pub fn first_side(self) -> Side {
        Side::ALL[self.mask.trailing_zeros() as usize]
    }

    pub fn is_straight(self) -> bool {
        matches!(self.mask, 0b0101 | 0b1010)
    }

    pub fn is_dead_end(self) -> bool {
        self.terrain == Terrain::Road && self.side_count() == 1 && !self.is_end
    }
}

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum TileError {
    #[error("a tile has four sides: north, east, south, west")]
    TooShort,
    #[error("its {} side must be C (city), R (road), or P or F (plain)", .0.name())]
    BadSide(Side),
    #[error("only T (temple), S (shield) or J (joined) may follow the four sides")]
    BadMark,
    #[error("a shield (S) needs a city side")]
    ShieldWithoutCity,
    #[error("J joins exactly two city sides")]
    BadJoin,
}

/// A tile as it lies. Every value is a valid tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    sides: [Terrain; 4],
    mark: Mark,
}

impl Tile {
    pub fn parse(text: &str) -> Result<Tile, TileError> {
        let mut letters = text.chars();
        let mut sides = [Terrain::Plain; 4];
        for (terrain, side) in sides.iter_mut().zip(Side::ALL) {
            let letter = letters.next().ok_or(TileError::TooShort)?;
            *terrain = Terrain::from_letter(letter).ok_or(TileError::BadSide(side))?;
        }
        let mark = match (letters.next(), letters.next()) {
            (None, _) => Mark::None,
            (Some(letter), None) => Mark::from_letter(letter).ok_or(TileError::BadMark)?,
            (Some(_), Some(_)) => return Err(TileError::BadMark),
        };
        Tile::new(sides, mark)
    }

    /// Every tile there is, in every turn.
    pub fn all() -> impl Iterator<Item = Tile> {
        let sides =
            (0..81).map(|digits| [27, 9, 3, 1].map(|place| Terrain::ALL[digits / place % 3]));
        sides.flat_map(|sides| {
            Mark::ALL
                .into_iter()
                .filter_map(move |mark| Tile::new(sides, mark).ok())
        })
    }

    fn new(sides: [Terrain; 4], mark: Mark) -> Result<Tile, TileError> {
        let tile = Tile { sides, mark };
        match (mark, tile.mask(Terrain::City).count_ones()) {
            (Mark::Shield, 0) => Err(TileError::ShieldWithoutCity),
            (Mark::Joined, cities) if cities != 2 => Err(TileError::BadJoin),
            _ => Ok(tile),
        }
    }

    pub fn side(self, side: Side) -> Terrain {
        self.sides[side as usize]
    }

    /// Whether a neighbour on this side fits.
    pub fn matches(self, side: Side, neighbour: Tile) -> bool {
        self.side(side) == neighbour.side(side.opposite())
    }

    /// It loses a mark that needs the old side.
    pub fn with_side(self, side: Side, terrain: Terrain) -> Tile {
        let mut sides = self.sides;
        sides[side as usize] = terrain;
        Tile::new(sides, self.mark).unwrap_or(Tile {
            sides,
            mark: Mark::None,
        })
    }

    pub fn mark(self) -> Mark {
        self.mark
    }

    pub fn has_temple(self) -> bool {
        self.mark == Mark::Temple
    }

    pub fn has_shield(self) -> bool {
        self.mark == Mark::Shield
    }

    /// After so many quarter turns clockwise.
    pub fn turned(mut self, quarters: usize) -> Tile {
        let old = self.sides;
        self.sides = [4, 5, 6, 7].map(|side| old[(side - quarters % 4) % 4]);
        self
    }

    /// The distinct ways it can lie, starting with this one.
    pub fn turns(self) -> impl Iterator<Item = Tile> + Clone {
        std::iter::once(self).chain(
            (1..4)
                .map(move |n| self.turned(n))
                .take_while(move |&turn| turn != self),
        )
    }

    /// The one turn that stands for all turns of this tile.
    pub fn kind(self) -> Tile {
        [1, 2, 3]
            .map(|quarters| self.turned(quarters))
            .into_iter()
            .fold(self, Tile::min)
    }

    pub fn piece_at(self, side: Side) -> Option<Piece> {
        let terrain = self.side(side);
        let all = self.mask(terrain);
        let count = all.count_ones();
        let is_whole = match terrain {
            Terrain::Plain => return None,
            Terrain::City => count != 2 || matches!(self.mark, Mark::Shield | Mark::Joined),
            Terrain::Road => count == 2 && !self.has_temple(),
        };
        let has_somewhere_to_end = count > 2 || self.has_temple() || self.mask(Terrain::City) != 0;
        let is_end = terrain == Terrain::Road && !is_whole && has_somewhere_to_end;
        Some(Piece {
            terrain,
            mask: if is_whole { all } else { 1 << side as u8 },
            is_end,
        })
    }

    pub fn pieces(self) -> impl Iterator<Item = Piece> + Clone {
        Side::ALL.into_iter().filter_map(move |side| {
            self.piece_at(side)
                .filter(|piece| piece.first_side() == side)
        })
    }

    pub fn has_dead_end(self) -> bool {
        self.pieces().any(Piece::is_dead_end)
    }

    fn mask(self, terrain: Terrain) -> u8 {
        (0..4)
            .map(|side| u8::from(self.sides[side] == terrain) << side)
            .sum()
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&Spelling::STANDARD.write(*self))
    }
}

/// A tile that displays as its file writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelt {
    pub tile: Tile,
    spelling: Spelling,
}

impl fmt::Display for Spelt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.spelling.write(self.tile))
    }
}

/// Which of the accepted letters a file writes its tiles with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub is_lower: bool,
    pub plain: char,
    pub no_mark: Option<char>,
    pub temple: char,
    pub shield: char,
}

impl Default for Spelling {
    fn default() -> Spelling {
        Spelling::STANDARD
    }
}

impl Spelling {
    pub const STANDARD: Spelling = Spelling {
        is_lower: false,
        plain: 'P',
        no_mark: None,
        temple: 'T',
        shield: 'S',
    };
    pub const COURSE: Spelling = Spelling {
        is_lower: true,
        plain: 'F',
        no_mark: Some('_'),
        temple: 'T',
        shield: '*',
    };

    /// The habits of most of these texts, each of which is a valid tile.
    pub fn of<'a>(tiles: impl Iterator<Item = &'a str>) -> Spelling {
        let mut seen = [0usize; 128];
        let (mut count, mut lower, mut unmarked) = (0, 0, 0);
        for tile in tiles {
            count += 1;
            lower += usize::from(tile.starts_with(|c: char| c.is_lowercase()));
            unmarked += usize::from(tile.len() == 4);
            for byte in tile.bytes() {
                seen[usize::from(byte.to_ascii_uppercase() & 127)] += 1;
            }
        }
        // The first of the letters wins a tie, and so stands in where the file shows no habit.
        let usual = |letters: &str| {
            letters
                .chars()
                .rev()
                .max_by_key(|&c| seen[c as usize])
                .unwrap_or_default()
        };
        let no_mark =
            Some(usual("_0")).filter(|&c| seen[c as usize] > 0 && seen[c as usize] >= unmarked);
        Spelling {
            is_lower: lower * 2 > count,
            plain: usual("PF"),
            no_mark,
            temple: usual(if no_mark == Some('0') { "1T" } else { "T1" }),
            shield: usual(if no_mark == Some('_') { "*S+" } else { "S*+" }),
        }
    }

    pub fn spelt(self, tile: Tile) -> Spelt {
        Spelt {
            tile,
            spelling: self,
        }
    }

    pub fn write(self, tile: Tile) -> String {
        let sides = tile.sides.map(|terrain| match terrain {
            Terrain::City => 'C',
            Terrain::Plain => self.plain,
            Terrain::Road => 'R',
        });
        let mark = match tile.mark {
            Mark::None => self.no_mark,
            Mark::Temple => Some(self.temple),
            Mark::Shield => Some(self.shield),
            Mark::Joined => Some('J'),
        };
        let mut text: String = sides.into_iter().chain(mark).collect();
        if self.is_lower {
            text.make_ascii_lowercase();
        }
        text
    }
}
