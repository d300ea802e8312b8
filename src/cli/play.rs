use std::io::{BufRead, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::arrange::read_set_and_board;
use super::flags::seconds;
use super::output::{self, Stop};
use super::{Common, files};
use crate::base::{Budget, Cancel};
use crate::carcassonne::{
    Board, BoardFile, Score, Search, Side, Spot, Tile, TileSet, arrange, best_move,
};
use crate::host::native::NATIVE;
use crate::ops::arrange::playable;
use crate::render::board_text;
use crate::text::{Edit, counted, inverse, quoted};
use crate::workspace::gate::Intent;
use crate::workspace::{Environment, FileEdit, Kind, Source, View};

const HELP: &str =
    "TILE ROW COLUMN  lay a spare tile as it is to lie, sides north, east, south, west: RPRP 1 2
                 Row or column 0, or one past the last, grows the board.
hint             show the move that gains most now
undo             take back the last move
finish           arrange the remaining tiles
help             show this
quit             leave; the board is saved after each move
";

/// Lay the tiles yourself, one command to a line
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

struct Game {
    args: Args,
    set: TileSet,
    board: Board,
    /// The file as it was last read or written.
    saved: Arc<Source>,
    /// The board before each move, and the edits that bring its text back.
    history: Vec<(Board, Vec<Edit>)>,
}

pub fn run(args: Args, common: &Common) -> Result<(), Stop> {
    if files::is_standard(&args.tiles) || files::is_standard(&args.board) {
        return Err(Stop::usage(
            "play reads its moves from standard input, so TILES and BOARD must be files",
        ));
    }
    let view = read_set_and_board(common, &args.tiles, &args.board)?;
    let analysis = playable(&view, true)?;
    let (set, board) = (analysis.set_file.set.clone(), analysis.file.board.clone());
    let saved = view.grid_file().cloned();
    let mut game = Game {
        saved: saved.unwrap_or_else(|| files::blank(&args.board, Kind::Board)),
        args,
        set,
        board,
        history: Vec::new(),
    };
    game.show()?;
    output::result("Type a move such as `RPRP 1 1`, or hint, undo, finish, help or quit.\n")?;
    let mut input = std::io::stdin().lock().split(b'\n');
    loop {
        if std::io::stdin().is_terminal() {
            output::result("> ")?;
        }
        let Some(Ok(line)) = input.next() else {
            return Ok(());
        };
        let line = String::from_utf8_lossy(&line).to_lowercase();
        let words: Vec<&str> = line
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty())
            .collect();
        match words[..] {
            [] => {}
            ["quit" | "exit" | "q"] => return Ok(()),
            ["help" | "?"] => output::result(HELP)?,
            ["hint"] => output::result(game.hint())?,
            ["undo"] => game.undo()?,
            ["finish"] => {
                let budget = Budget::new(NATIVE, game.args.time, Cancel::default());
                let found = output::with_progress(budget, |budget| {
                    arrange(
                        &game.set,
                        &game.board,
                        Search::new(NATIVE, None, None),
                        budget,
                    )
                });
                game.advance(&found.board)?;
            }
            [tile, row, column] => match game.read_move(tile, row, column) {
                Ok((spot, tile)) => game.advance(&game.board.with(spot, tile))?,
                Err(why) => output::result(format!("Illegal move: {why}.\n"))?,
            },
            _ => output::result(format!(
                "{} is not a command; type help.\n",
                quoted(line.trim())
            ))?,
        }
    }
}

impl Game {
    fn read_move(&self, tile: &str, row: &str, column: &str) -> Result<(Spot, Tile), String> {
        let tile = Tile::parse(tile)
            .map_err(|why| format!("{} is not a tile: {why}", quoted(&tile.to_uppercase())))?;
        let index = |text: &str| {
            text.parse::<i16>()
                .map(|number| i32::from(number) - 1)
                .map_err(|_| format!("{} is not a row or column number", quoted(text)))
        };
        let spot = Spot::new(index(row)?, index(column)?);
        if self.set.spare(&self.board).count(tile) == 0 {
            return Err(format!("there is no spare {tile}, in any turn"));
        }
        if self.board.is_taken(spot) {
            return Err(format!("{spot} holds a tile already"));
        }
        if !self.board.is_empty() && !self.board.touches(spot) {
            return Err(format!("{spot} does not touch the board by a side"));
        }
        let Some(side) = self.board.mismatches(spot, tile).next() else {
            return Ok((spot, tile));
        };
        let turn = tile
            .turns()
            .find(|&turn| self.board.fits(spot, turn))
            .map_or(String::new(), |turn| format!("; turned to {turn} it fits"));
        Err(format!(
            "the {} side of {tile} is {}, and does not match the tile at {}{turn}",
            side.name(),
            tile.side(side).name(),
            spot.beside(side)
        ))
    }

    fn hint(&self) -> String {
        match best_move(&self.board, &self.set.spare(&self.board)) {
            Some(best) => format!(
                "Try {} {} {}, for {}.\n",
                best.tile,
                best.spot.row + 1,
                best.spot.column + 1,
                counted(best.gain, "point")
            ),
            None => "No spare tile fits anywhere.\n".into(),
        }
    }

    fn advance(&mut self, board: &Board) -> Result<(), Stop> {
        let old = &self.saved.text;
        let file = BoardFile::parse(old);
        let edits = file.replace(old, board, file.style);
        self.history
            .push((self.board.clone(), inverse(old, &edits)));
        self.save(board, edits)
    }

    fn undo(&mut self) -> Result<(), Stop> {
        let Some((board, edits)) = self.history.pop() else {
            return output::result("There is no move to take back.\n");
        };
        self.save(&board, edits)
    }

    fn save(&mut self, board: &Board, edits: Vec<Edit>) -> Result<(), Stop> {
        let view = View::of(self.saved.clone(), None, &Environment::new(NATIVE));
        let change = FileEdit::new(&self.saved, edits);
        files::deliver(&view, &change, &Intent::Board(board.clone()))?;
        self.saved = Arc::new(change.result());
        // Read back, the board has the rows and columns that the file shows.
        self.board = BoardFile::parse(&self.saved.text).board;
        self.show()
    }

    fn show(&self) -> Result<(), Stop> {
        let in_colour =
            anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
        let frame = Side::ALL
            .into_iter()
            .fold(self.board.frame(), |frame, side| frame.grown(side));
        let picture = if self.board.is_empty() {
            "The board is empty.\n".into()
        } else {
            board_text(&self.board, frame, in_colour)
        };
        let spare = self.set.spare(&self.board);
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
            Score::of(&self.board).total(),
            counted(spare.len(), "spare tile"),
            if rows.is_empty() { "." } else { ":" }
        ))
    }
}
