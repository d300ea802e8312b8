//! The rules of a tournament: what a round hands out, and what an entrant's turn is worth.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use super::rank::{Entry, rank_among};
use crate::base::{Budget, Cancel};
use crate::carcassonne::{
    self, Attempt, Board, Round, Search, SetFile, Spelling, Standing, Status, Tournament,
};
use crate::text::counted;
use crate::workspace::{Environment, FileId, Kind, Source, View};

pub const TILES_FILE: &str = "tiles.txt";
pub const BOARD_FILE: &str = "board.txt";
/// No more of an entrant's board is read. It bounds the marker's memory.
pub const MOST_BOARD_BYTES: usize = 2 << 20;
/// Our own search takes an entrant's time, up to this.
const LONGEST_SEARCH: Duration = Duration::from_secs(2);

/// A round's tiles: the marker's copy, which no entrant can reach.
#[derive(Clone)]
pub struct Handout {
    pub set: Arc<Source>,
    /// "seed 7", or the name of the set's file.
    pub origin: String,
}

impl Handout {
    pub fn dealt(text: String, seed: u64) -> Handout {
        Handout {
            set: Arc::new(Source::new(FileId::at(TILES_FILE), Kind::Tiles, text)),
            origin: format!("seed {seed}"),
        }
    }

    /// As the course writes a set: `frfr_`, each copy on a line of its own.
    pub fn course_text(&self) -> String {
        let entries = SetFile::parse(&self.set.text).set;
        let line = |tile| Spelling::COURSE.write(tile) + "\n";
        entries.tiles().map(line).collect()
    }

    /// With our own best board.
    pub fn round(&self, environment: &Environment, time: Duration, cancel: &Cancel) -> Round {
        let set = SetFile::parse(&self.set.text).set;
        let budget = Budget::new(environment.host, time.min(LONGEST_SEARCH), cancel.clone());
        let search = Search::new(environment.host, None, None);
        let found = carcassonne::arrange(&set, &Board::default(), search, &budget);
        Round {
            set,
            origin: self.origin.clone(),
            bound: found.reachable,
            best: found.total,
            best_board: found.board,
        }
    }
}

/// What the marker saw of one run of a program.
pub struct Turn {
    pub ending: Ending,
    pub time: Duration,
    pub left: Left,
    /// The end of what it printed.
    pub output: String,
}

pub enum Ending {
    Finished,
    /// It says how.
    Crashed(String),
    TimedOut(Duration),
}

/// What lay in the board's place afterwards.
pub enum Left {
    Nothing,
    NotAFile,
    /// Up to a byte more than the limit.
    Bytes(Vec<u8>),
}

/// What a board is worth by itself.
struct Verdict {
    status: Status,
    total: usize,
    stated: Option<usize>,
    reason: Option<String>,
    board: Board,
}

impl Verdict {
    fn without_board(status: Status, reason: String) -> Verdict {
        Verdict {
            status,
            total: 0,
            stated: None,
            reason: Some(reason),
            board: Board::default(),
        }
    }
}

pub fn judge(turn: Turn, handout: &Handout, round: &Round, environment: &Environment) -> Attempt {
    let mut verdict = judge_board(turn.left, handout, environment);
    let failure = match turn.ending {
        Ending::Finished => None,
        Ending::Crashed(how) => Some((Status::Crashed, how)),
        Ending::TimedOut(time) => {
            let how = format!("it was stopped after {} s", time.as_secs_f64());
            Some((Status::TimedOut, how))
        }
    };
    if let Some((status, mut reason)) = failure {
        if verdict.status.scores() {
            let points = counted(verdict.total, "point");
            reason += &format!("; the board that it left would have had {points}");
        }
        (verdict.status, verdict.total, verdict.reason) = (status, 0, Some(reason));
    }
    // All the boards are kept for the page, and one far beyond its set shows nothing.
    if verdict.board.len() > 2 * round.set.len() {
        verdict.board = Board::default();
    }
    let is_output_wanted = !verdict.status.scores() && !turn.output.trim().is_empty();
    Attempt {
        status: verdict.status,
        total: verdict.total,
        seconds: turn.time.as_millis() as f64 / 1000.0,
        stated: verdict.stated,
        reason: verdict.reason,
        output: is_output_wanted.then_some(turn.output),
        bound: round.bound,
        best: round.best,
        board: verdict.board,
    }
}

fn judge_board(left: Left, handout: &Handout, environment: &Environment) -> Verdict {
    let absent = |how: &str| Verdict::without_board(Status::NoBoard, format!("{BOARD_FILE} {how}"));
    let bytes = match left {
        Left::Nothing => return absent("was not written"),
        Left::NotAFile => return absent("is not a file that can be read"),
        Left::Bytes(bytes) if bytes.len() > MOST_BOARD_BYTES => {
            let reason = format!("{BOARD_FILE} is larger than {} MiB", MOST_BOARD_BYTES >> 20);
            return Verdict::without_board(Status::Illegal, reason);
        }
        Left::Bytes(bytes) => bytes,
    };
    let source = Source::from_bytes(FileId::at(BOARD_FILE), Kind::Board, bytes, environment);
    let view = View::of(Arc::new(source), Some(handout.set.clone()), environment);
    let board = view
        .carcassonne()
        .map(|analysis| analysis.file.board.clone());
    let board = board.unwrap_or_default();
    if board.is_empty() && !view.diagnostics().iter().any(|found| found.is_error()) {
        return absent("has no tiles");
    }
    let entry = Entry::judged(&view);
    let (status, total, reason) = match entry.false_score {
        _ if !entry.valid => (Status::Illegal, 0, entry.reason),
        Some(stated) => {
            let reason = format!("it states {stated}, and scores {}", entry.total);
            (Status::WrongScore, entry.total, Some(reason))
        }
        None => (Status::Ok, entry.total, None),
    };
    Verdict {
        status,
        total,
        stated: entry.stated,
        reason,
        board,
    }
}

/// A round that every entrant has played.
pub struct Played {
    pub round: Round,
    /// In the order of the programs.
    pub attempts: Vec<Attempt>,
}

pub fn standings(programs: impl Iterator<Item = String>, played: Vec<Played>) -> Tournament {
    let standing = |program| Standing {
        program,
        rank: 0,
        total: 0,
        rounds: Vec::new(),
    };
    let mut standings: Vec<Standing> = programs.map(standing).collect();
    let mut rounds = Vec::new();
    for Played { round, attempts } in played {
        rounds.push(round);
        for (standing, attempt) in standings.iter_mut().zip(attempts) {
            standing.total += attempt.total;
            standing.rounds.push(attempt);
        }
    }
    standings.sort_by_key(|standing| Reverse(standing.total));
    let totals: Vec<usize> = standings.iter().map(|standing| standing.total).collect();
    for standing in &mut standings {
        standing.rank = rank_among(&totals, standing.total);
    }
    Tournament { rounds, standings }
}
