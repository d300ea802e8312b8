//! Tiles drawn with characters, for hovers, the game and text files.

use anstyle::{Ansi256Color, Style};

use crate::carcassonne::{Board, Frame, Side, Spot, Terrain, Tile};

const WIDTH: usize = 7;
const CITY: char = '▓';
const PLAIN: char = '·';
const SHIELD: char = '◆';

type Picture = [[char; WIDTH]; 3];

pub fn tile_text(tile: Tile) -> String {
    picture(tile).map(String::from_iter).join("\n")
}

/// With row and column numbers, in a frame that holds the whole board.
/// In colour, tiles alternate in shade instead of having gaps between them.
pub fn board_text(board: &Board, frame: Frame, in_colour: bool) -> String {
    let gap = if in_colour { "" } else { " " };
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
                line += &cell_text(board, spot, part, in_colour);
                line += gap;
                column = spot.column + 1;
            }
            lines.push(line);
        }
        lines.extend((!in_colour).then(String::new));
    }
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    format!("{}\n", lines.join("\n").trim_end())
}

/// One of the three lines of a taken cell.
fn cell_text(board: &Board, spot: Spot, part: usize, in_colour: bool) -> String {
    let is_light = (spot.row + spot.column) % 2 == 0;
    match board.tile(spot).map(|tile| picture(tile)[part]) {
        Some(cells) if in_colour => cells.map(|c| coloured(c, is_light)).concat(),
        Some(cells) => String::from_iter(cells),
        None => format!("{:^WIDTH$}", if part == 1 { "?" } else { "" }),
    }
}

/// Whether a character is one of those that a board's picture has.
pub fn is_drawn_with(c: char) -> bool {
    matches!(c, CITY | PLAIN | SHIELD | '†' | '?' | ' ' | '0'..='9' | '\u{2500}'..='\u{257f}')
}

fn picture(tile: Tile) -> Picture {
    let areas = [(0, 2..5), (1, 5..7), (2, 2..5), (1, 0..2)];
    let corners = [(0, 5..7), (2, 5..7), (2, 0..2), (0, 0..2)];
    let mut picture = [[PLAIN; WIDTH]; 3];
    let mut paint =
        |(row, columns): (usize, std::ops::Range<usize>), c: char| picture[row][columns].fill(c);
    let is_road = |side: Side| tile.side(side) == Terrain::Road;
    for piece in tile.pieces().filter(|piece| piece.terrain == Terrain::City) {
        for side in piece.sides() {
            paint(areas[side as usize].clone(), CITY);
            if piece
                .sides()
                .any(|next| next as usize == (side as usize + 1) % 4)
            {
                paint(corners[side as usize].clone(), CITY);
            }
        }
        if piece.is_straight() || piece.side_count() > 2 {
            paint((1, 2..5), CITY);
        }
    }
    let is_walled = picture[1][3] == CITY;
    for (side, row, columns, c) in [
        (Side::North, 0, 3..4, '│'),
        (Side::South, 2, 3..4, '│'),
        (Side::West, 1, 0..3, '─'),
        (Side::East, 1, 4..7, '─'),
    ] {
        picture[row][columns]
            .iter_mut()
            .filter(|cell| is_road(side) && **cell == PLAIN)
            .for_each(|cell| *cell = c);
    }
    let roads = Side::ALL
        .into_iter()
        .filter(|&side| is_road(side))
        .map(|side| 1 << side as usize)
        .sum::<usize>();
    let junctions = [
        PLAIN, '╵', '╶', '╰', '╷', '│', '╭', '├', '╴', '╯', '─', '┴', '╮', '┤', '┬', '┼',
    ];
    let is_under_city = is_walled && roads.count_ones() != 2;
    picture[1][3] = if tile.has_temple() {
        '†'
    } else if is_under_city {
        CITY
    } else {
        junctions[roads]
    };
    if let Some(city) = tile
        .pieces()
        .find(|piece| piece.terrain == Terrain::City)
        .filter(|_| tile.has_shield())
    {
        let (row, column) = [(0, 3), (1, 5), (2, 3), (1, 1)][city.first_side() as usize];
        picture[row][column] = SHIELD;
    }
    picture
}

fn coloured(c: char, is_light: bool) -> String {
    let (grass, city) = if is_light { (71, 179) } else { (65, 137) };
    let (shown, foreground, background) = match c {
        CITY => (' ', 0, city),
        PLAIN => (' ', 0, grass),
        SHIELD => (c, 19, city),
        '†' => (c, 231, 124),
        _ => (c, 231, grass),
    };
    let style = Style::new()
        .bold()
        .fg_color(Some(Ansi256Color(foreground).into()))
        .bg_color(Some(Ansi256Color(background).into()));
    format!("{style}{shown}{style:#}")
}
