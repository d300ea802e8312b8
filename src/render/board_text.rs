//! Tiles drawn with characters, for hovers, the game and text files.

use anstyle::{Ansi256Color, Style};

use super::board::{Extras, caption, spare_tiles};
use crate::carcassonne::{
    Board, BoardAnalysis, Frame, Piece, Side, Spelling, Spot, Terrain, Tile, TileSet,
};
use crate::text::printable;

const WIDTH: usize = 7;
const CITY: char = '▓';
const PLAIN: char = '·';
const SHIELD: char = '◆';
const TEMPLE: char = '†';
const SPARE_IN_A_LINE: usize = 6;

/// The middle of a tile, by the sides that have a road: one bit for each, north lowest.
const JUNCTIONS: [char; 16] = [
    PLAIN, '╵', '╶', '╰', '╷', '│', '╭', '├', '╴', '╯', '─', '┴', '╮', '┤', '┬', '┼',
];

type Picture = [[char; WIDTH]; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colouring {
    Plain,
    /// Tiles alternate in shade instead of having gaps between them.
    #[cfg_attr(
        not(feature = "interactive"),
        allow(dead_code, reason = "only `play` colours")
    )]
    Ansi,
}

/// The backgrounds of a tile, among the terminal's 256 colours.
#[derive(Clone, Copy)]
struct Shade {
    grass: u8,
    city: u8,
}

const LIGHT: Shade = Shade {
    grass: 71,
    city: 179,
};
const DARK: Shade = Shade {
    grass: 65,
    city: 137,
};

pub fn tile_text(tile: Tile) -> String {
    picture(tile).map(String::from_iter).join("\n")
}

/// The board, a legend, the spare tiles and the caption.
pub fn printout(analysis: &BoardAnalysis, extras: &Extras) -> String {
    let file = &analysis.file;
    let mut text = match extras.title.as_str() {
        "" => String::new(),
        title => format!("{}\n\n", printable(title)),
    };
    text += &board_text(&file.board, file.board.frame(), Colouring::Plain);
    text +=
        &format!("\n{CITY} city   ─ road   {PLAIN} plain   {TEMPLE} temple   {SHIELD} shield\n");
    for line in spare_lines(&spare_tiles(analysis), file.spelling) {
        text += &(line + "\n");
    }
    if extras.shows_points(analysis) {
        text.extend(analysis.score().items().map(|item| format!("{item}\n")));
    }
    text + &caption(analysis) + "\n"
}

/// "Spare: RPRP x2, CPPP x1", and so on below.
pub fn spare_lines(spare: &TileSet, spelling: Spelling) -> Vec<String> {
    let entry = |(tile, count)| format!("{} x{count}", spelling.spelt(tile));
    let entries: Vec<String> = spare.kinds().map(entry).collect();
    let line = |(index, entries): (usize, &[String])| {
        let label = if index == 0 { "Spare:" } else { "" };
        format!("{label:6} {}", entries.join(", "))
    };
    entries
        .chunks(SPARE_IN_A_LINE)
        .enumerate()
        .map(line)
        .collect()
}

/// Each kind's picture above its name and count. Many kinds would push the board off the screen, and are only named.
#[cfg(feature = "interactive")]
pub fn spare_text(spare: &TileSet, colouring: Colouring) -> String {
    const IN_A_LINE: usize = 7;
    const MOST_DRAWN: usize = 4 * IN_A_LINE;
    let kinds: Vec<(Tile, usize)> = spare.kinds().collect();
    let drawn_lines = if kinds.len() <= MOST_DRAWN { 3 } else { 0 };
    let mut lines: Vec<String> = Vec::new();
    for row in kinds.chunks(IN_A_LINE) {
        for part in 0..drawn_lines {
            let drawn = |&(tile, _): &(Tile, _)| tile_line(tile, part, colouring, LIGHT) + "    ";
            lines.push(row.iter().map(drawn).collect());
        }
        let named = |(tile, count): &(Tile, usize)| format!("{:10} ", format!("{tile} x{count}"));
        lines.push(row.iter().map(named).collect());
    }
    let indented = |line: String| format!("  {}\n", line.trim_end());
    lines.into_iter().map(indented).collect()
}

/// With row and column numbers, in a frame that holds the whole board.
pub fn board_text(board: &Board, frame: Frame, colouring: Colouring) -> String {
    let gap = match colouring {
        Colouring::Plain => " ",
        Colouring::Ansi => "",
    };
    let numbers =
        (frame.start.column..frame.end.column).map(|column| format!("{:^WIDTH$}{gap}", column + 1));
    let mut lines = vec![format!("     {}", numbers.collect::<String>())];
    let spots = board.spots();
    for row in frame.start.row..frame.end.row {
        let [start, end] = [row, row + 1].map(|row| spots.partition_point(|spot| spot.row < row));
        for part in 0..3 {
            let mut line = if part == 1 {
                format!("{:>4} ", row + 1)
            } else {
                " ".repeat(5)
            };
            // Only taken cells are visited, since a frame can be far larger than its tiles.
            let mut column = frame.start.column;
            for &spot in &spots[start..end] {
                line += &" ".repeat((spot.column - column) as usize * (WIDTH + gap.len()));
                line += &cell_text(board, spot, part, colouring);
                line += gap;
                column = spot.column + 1;
            }
            lines.push(line);
        }
        if colouring == Colouring::Plain {
            lines.push(String::new());
        }
    }
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    format!("{}\n", lines.join("\n").trim_end())
}

/// One of the three lines of a taken cell.
fn cell_text(board: &Board, spot: Spot, part: usize, colouring: Colouring) -> String {
    let shade = if (spot.row + spot.column) % 2 == 0 {
        LIGHT
    } else {
        DARK
    };
    match board.tile(spot) {
        Some(tile) => tile_line(tile, part, colouring, shade),
        None => format!("{:^WIDTH$}", if part == 1 { "?" } else { "" }),
    }
}

fn tile_line(tile: Tile, part: usize, colouring: Colouring, shade: Shade) -> String {
    let cells = picture(tile)[part];
    match colouring {
        Colouring::Ansi => cells.map(|c| coloured(c, shade)).concat(),
        Colouring::Plain => String::from_iter(cells),
    }
}

fn picture(tile: Tile) -> Picture {
    let mut picture = [[PLAIN; WIDTH]; 3];
    let mut cities = tile.pieces().filter(|piece| piece.terrain == Terrain::City);
    for city in cities.clone() {
        paint_city(&mut picture, city);
    }
    let mut roads = 0usize;
    for side in Side::ALL {
        if tile.side(side) == Terrain::Road {
            paint_road(&mut picture, side);
            roads |= 1 << side as usize;
        }
    }
    // A road that runs through shows on top of a city.
    let is_under_city = picture[1][3] == CITY && roads.count_ones() != 2;
    picture[1][3] = if tile.has_temple() {
        TEMPLE
    } else if is_under_city {
        CITY
    } else {
        JUNCTIONS[roads]
    };
    if tile.has_shield()
        && let Some(city) = cities.next()
    {
        match city.first_side() {
            Side::North => picture[0][3] = SHIELD,
            Side::East => picture[1][5] = SHIELD,
            Side::South => picture[2][3] = SHIELD,
            Side::West => picture[1][1] = SHIELD,
        }
    }
    picture
}

fn paint_city(picture: &mut Picture, city: Piece) {
    let reaches = |side: Side| city.sides().any(|own| own == side);
    for side in city.sides() {
        match side {
            Side::North => picture[0][2..5].fill(CITY),
            Side::East => picture[1][5..7].fill(CITY),
            Side::South => picture[2][2..5].fill(CITY),
            Side::West => picture[1][0..2].fill(CITY),
        }
    }
    // A corner is city where the sides that meet in it are.
    for (upright, row) in [(Side::North, 0), (Side::South, 2)] {
        for (across, columns) in [(Side::West, 0..2), (Side::East, 5..7)] {
            if reaches(upright) && reaches(across) {
                picture[row][columns].fill(CITY);
            }
        }
    }
    if city.is_straight() || city.side_count() > 2 {
        picture[1][2..5].fill(CITY);
    }
}

/// From a side to just short of the middle, where no city lies.
fn paint_road(picture: &mut Picture, side: Side) {
    let (cells, stroke) = match side {
        Side::North => (&mut picture[0][3..4], '│'),
        Side::East => (&mut picture[1][4..7], '─'),
        Side::South => (&mut picture[2][3..4], '│'),
        Side::West => (&mut picture[1][0..3], '─'),
    };
    for cell in cells {
        if *cell == PLAIN {
            *cell = stroke;
        }
    }
}

fn coloured(c: char, Shade { grass, city }: Shade) -> String {
    let (shown, foreground, background) = match c {
        CITY => (' ', 0, city),
        PLAIN => (' ', 0, grass),
        SHIELD => (c, 19, city),
        TEMPLE => (c, 231, 124),
        _ => (c, 231, grass),
    };
    let style = Style::new()
        .bold()
        .fg_color(Some(Ansi256Color(foreground).into()))
        .bg_color(Some(Ansi256Color(background).into()));
    format!("{style}{shown}{style:#}")
}
