//! What the game prints. A move is written as the player would type it.

use std::io;

use crate::carcassonne::{BestShift, Move, Side, Spot, Tile};
use crate::ops::play::Play;
use crate::render::{Colouring, board_text, spare_text};
use crate::text::counted;

const PLACES_IN_A_LINE: usize = 6;

/// The board, the score and the spare tiles.
pub fn table(game: &Play) -> String {
    let (board, spare) = (game.board(), game.spare());
    let colouring = match anstream::AutoStream::choice(&io::stdout()) {
        anstream::ColorChoice::Never => Colouring::Plain,
        _ => Colouring::Ansi,
    };
    let frame = Side::ALL
        .into_iter()
        .fold(board.frame(), |frame, side| frame.grown(side));
    let picture = if board.is_empty() {
        "The board is empty.\n".into()
    } else {
        board_text(board, frame, colouring)
    };
    format!(
        "\n{picture}\nScore {}. {}{}\n{}",
        game.analysis().score().total(),
        counted(spare.len(), "spare tile"),
        if spare.is_empty() { "." } else { ":" },
        spare_text(&spare, colouring)
    )
}

pub fn hint(game: &Play) -> String {
    let mut text = match game.hint() {
        Some(best) => format!(
            "Try {}, for {}.\n",
            typed(&best),
            counted(best.gain, "point")
        ),
        None => "No spare tile fits anywhere.\n".into(),
    };
    if let Some(BestShift { shift, gain }) = game.analysis().best_shift() {
        let (from, to, gain) = (
            numbers(shift.from),
            numbers(shift.to),
            counted(gain, "point"),
        );
        text += &format!(
            "A placed tile can do better: move {from} {} {to}, for {gain}.\n",
            shift.tile
        );
    }
    text
}

/// `moves` are best first.
pub fn places(tile: Tile, moves: &[Move]) -> String {
    if moves.is_empty() {
        return format!("{tile} fits nowhere, in any turn.\n");
    }
    let mut text = String::new();
    for equal in moves.chunk_by(|one, other| one.gain == other.gain) {
        let mut label = counted(equal[0].gain, "point") + ":";
        for line in equal.chunks(PLACES_IN_A_LINE) {
            let line: Vec<String> = line.iter().map(typed).collect();
            text += &format!("{:>10} {}\n", std::mem::take(&mut label), line.join(", "));
        }
    }
    text
}

fn typed(Move { tile, spot, .. }: &Move) -> String {
    format!("{tile} {}", numbers(*spot))
}

fn numbers(spot: Spot) -> String {
    format!("{} {}", spot.row + 1, spot.column + 1)
}
