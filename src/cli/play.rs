use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use thiserror::Error;

use super::arrange::read_target;
use super::files::Files;
use super::flags::seconds;
use super::output::{self, Stop};
use super::{Common, files};
use crate::base::{Budget, Cancel};
use crate::carcassonne::{IllegalMove, Move, Score, Side, Spot, Tile, TileError};
use crate::host::native::NATIVE;
use crate::ops::Change;
use crate::ops::play::Play;
use crate::render::{Colouring, board_text};
use crate::text::{counted, quoted};
use crate::workspace::Kind;

const HELP: &str =
    "TILE ROW COLUMN  lay a spare tile as it is to lie, sides north, east, south, west: RPRP 1 2
                 Row or column 0, or one past the last, grows the board.
hint             show the move that gains most now
undo             take back the last move
finish           arrange the remaining tiles
help             show this
quit             leave; the board is saved after each move
";

#[derive(clap::Args)]
#[command(after_help = "Example:\n  puzzle-ls play tiles.txt board.txt")]
pub struct Args {
    /// The tile set
    tiles: PathBuf,
    /// The board, which is resumed if it exists and written after each move
    board: PathBuf,
    /// How many seconds `finish` searches
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "2")]
    time: Duration,
}

#[derive(Debug, Error)]
enum BadMove {
    #[error("{} is not a tile: {why}", quoted(&text.to_uppercase()))]
    NotATile { text: String, why: TileError },
    #[error("{} is not a row or column number", quoted(.0))]
    NotANumber(String),
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

pub fn run(args: Args, common: &Common) -> Result<(), Stop> {
    if files::is_standard(&args.tiles) || files::is_standard(&args.board) {
        return Err(Stop::usage(
            "play reads its moves from standard input, so TILES and BOARD must be files",
        ));
    }
    let mut files = Files::new(common, &[]);
    let set = files.first(&args.tiles, &[Kind::Tiles])?;
    let (view, file) = read_target(&mut files, set, &args.board)?;
    let mut game = Play::resume(&view, file)?;
    show(&game)?;
    output::result("Type a move such as `RPRP 1 1`, or hint, undo, finish, help or quit.\n")?;
    let mut input = io::stdin().lock().split(b'\n');
    loop {
        if io::stdin().is_terminal() {
            output::result("> ")?;
        }
        let Some(Ok(line)) = input.next() else {
            return Ok(());
        };
        let line = String::from_utf8_lossy(&line).to_lowercase();
        let words = line.split(|c: char| c.is_whitespace() || c == ',');
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        match words[..] {
            [] => {}
            ["quit" | "exit" | "q"] => return Ok(()),
            ["help" | "?"] => output::result(HELP)?,
            ["hint"] => output::result(hint(&game))?,
            ["undo"] => match game.undo() {
                Some(change) => save(&mut game, &change)?,
                None => output::result("There is no move to take back.\n")?,
            },
            ["finish"] => {
                let budget = Budget::new(NATIVE, args.time, Cancel::default());
                let change = output::with_progress(budget, |budget| game.finish(budget));
                save(&mut game, &change)?;
            }
            [tile, row, column] => match lay(&mut game, tile, row, column) {
                Ok(change) => save(&mut game, &change)?,
                Err(why) => output::result(format!("Illegal move: {why}.\n"))?,
            },
            _ => output::result(format!(
                "{} is not a command; type help.\n",
                quoted(line.trim())
            ))?,
        }
    }
}

fn lay(game: &mut Play, tile: &str, row: &str, column: &str) -> Result<Change, BadMove> {
    let tile = Tile::parse(tile).map_err(|why| BadMove::NotATile {
        text: tile.into(),
        why,
    })?;
    let index = |text: &str| match text.parse::<i16>() {
        Ok(number) => Ok(i32::from(number) - 1),
        Err(_) => Err(BadMove::NotANumber(text.into())),
    };
    Ok(game.lay(Spot::new(index(row)?, index(column)?), tile)?)
}

fn hint(game: &Play) -> String {
    let Some(Move { spot, tile, gain }) = game.hint() else {
        return "No spare tile fits anywhere.\n".into();
    };
    format!(
        "Try {tile} {} {}, for {}.\n",
        spot.row + 1,
        spot.column + 1,
        counted(gain, "point")
    )
}

fn save(game: &mut Play, change: &Change) -> Result<(), Stop> {
    files::deliver(&game.view(), change)?;
    game.go_on_from(change);
    show(game)
}

fn show(game: &Play) -> Result<(), Stop> {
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
    let kinds: Vec<String> = spare
        .kinds()
        .map(|(tile, count)| format!("{tile:5} x{count:<3}"))
        .collect();
    let rows: String = kinds
        .chunks(7)
        .map(|row| format!("  {}\n", row.join(" ").trim_end()))
        .collect();
    output::styled_result(&format!(
        "\n{picture}\nScore {}. {}{}\n{rows}",
        Score::of(board).total(),
        counted(spare.len(), "spare tile"),
        if rows.is_empty() { "." } else { ":" }
    ))
}
