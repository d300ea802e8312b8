mod answers;

use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use thiserror::Error;

use super::Common;
use super::arrange::read_target;
use super::files::{self, Files};
use super::flags::seconds;
use super::output::{self, Stop};
use crate::base::{Budget, Cancel};
use crate::carcassonne::{IllegalMove, Shift, Spot, Tile, TileError};
use crate::host::native::NATIVE;
use crate::ops::Change;
use crate::ops::breakdown::breakdown;
use crate::ops::play::Play;
use crate::text::quoted;
use crate::workspace::Kind;

const HELP: &str =
    "TILE ROW COLUMN  lay a spare tile as it is to lie, sides north, east, south, west: RPRP 1 2
                 Row or column 0, or one past the last, grows the board.
move ROW COLUMN TILE ROW COLUMN
                 lift a tile and lay it again, turned as TILE: move 1 2 PRPR 2 1
where TILE       list the places where a spare tile fits, in any turn
hint             show the spare tile, and the move of a placed one, that gain most now
score            explain the score
undo, redo       take back the last move; make it again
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
    output::result(
        "Type a move such as `RPRP 1 1`, or move, where, hint, score, undo, redo, finish, help or quit.\n",
    )?;
    let mut input = io::stdin().lock().split(b'\n');
    loop {
        if io::stdin().is_terminal() {
            output::result("> ")?;
        }
        let Some(Ok(line)) = input.next() else {
            return Ok(());
        };
        let line = String::from_utf8_lossy(&line).to_lowercase();
        let words = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | '(' | ')'));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        match words[..] {
            [] => {}
            ["quit" | "exit" | "q"] => return Ok(()),
            ["help" | "?"] => output::result(HELP)?,
            ["hint"] => output::result(answers::hint(&game))?,
            ["score"] => output::result(breakdown(game.analysis()))?,
            ["where", tile] => output::result(match places(&game, tile) {
                Ok(places) => places,
                Err(why) => format!("Nowhere: {why}.\n"),
            })?,
            ["undo"] => match game.undo() {
                Some(change) => save(&mut game, &change)?,
                None => output::result("There is no move to take back.\n")?,
            },
            ["redo"] => match game.redo() {
                Some(change) => save(&mut game, &change)?,
                None => output::result("There is no move to make again.\n")?,
            },
            ["finish"] => {
                let budget = Budget::new(NATIVE, args.time, Cancel::default());
                let change = output::with_progress(budget, |budget| game.finish(budget));
                save(&mut game, &change)?;
            }
            ["move", from_row, from_column, tile, row, column] => {
                let made = shift(&mut game, [from_row, from_column], tile, [row, column]);
                save_if_legal(&mut game, made)?;
            }
            ["where", ..] => output::result("Name one tile, as in `where RPRP`.\n")?,
            ["move", ..] => output::result(
                "Say where the tile lies, how it is to lie, and where, as in `move 1 2 PRPR 2 1`.\n",
            )?,
            [tile, row, column] => {
                let made = lay(&mut game, tile, [row, column]);
                save_if_legal(&mut game, made)?;
            }
            _ => output::result(format!(
                "{} is not a command; type help.\n",
                quoted(line.trim())
            ))?,
        }
    }
}

fn places(game: &Play, tile: &str) -> Result<String, BadMove> {
    let tile = read_tile(tile)?;
    Ok(answers::places(tile, &game.places_for(tile)?))
}

fn lay(game: &mut Play, tile: &str, at: [&str; 2]) -> Result<Change, BadMove> {
    let tile = read_tile(tile)?;
    Ok(game.lay(read_spot(at)?, tile)?)
}

fn shift(game: &mut Play, from: [&str; 2], tile: &str, to: [&str; 2]) -> Result<Change, BadMove> {
    Ok(game.shift(Shift {
        from: read_spot(from)?,
        tile: read_tile(tile)?,
        to: read_spot(to)?,
    })?)
}

fn read_tile(text: &str) -> Result<Tile, BadMove> {
    Tile::parse(text).map_err(|why| BadMove::NotATile {
        text: text.into(),
        why,
    })
}

fn read_spot([row, column]: [&str; 2]) -> Result<Spot, BadMove> {
    let index = |text: &str| match text.parse::<i16>() {
        Ok(number) => Ok(i32::from(number) - 1),
        Err(_) => Err(BadMove::NotANumber(text.into())),
    };
    Ok(Spot::new(index(row)?, index(column)?))
}

fn save_if_legal(game: &mut Play, made: Result<Change, BadMove>) -> Result<(), Stop> {
    match made {
        Ok(change) => save(game, &change),
        Err(why) => output::result(format!("Illegal move: {why}.\n")),
    }
}

fn save(game: &mut Play, change: &Change) -> Result<(), Stop> {
    files::deliver(&game.view(), change)?;
    game.go_on_from(change);
    show(game)
}

fn show(game: &Play) -> Result<(), Stop> {
    output::styled_result(&answers::table(game))
}
