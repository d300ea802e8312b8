//! A board or a tile set in a few words, for hints, hovers and the status bar; and what those words mean.

use crate::carcassonne::{BoardAnalysis, bound};
use crate::text::{counted, listed, printable};
use crate::workspace::View;

pub const POINTS: &str = "Points: each piece of a city or road is worth 1, or 2 once that city or road is complete. \
    A shield adds 1. A temple is worth 1, and 1 more for each tile around it.";
pub const BOUND: &str = "The bound is a score that no board of these tiles can beat. \
    A board that reaches it is the best there is, but it cannot always be reached.";
pub const NO_SET: &str = "This board has no tile set, so any tile may be used, any number of times. \
    To have them checked, list the tiles in tiles.txt beside it.";

const MOST_NAMES: usize = 3;

pub fn status(view: &View, analysis: &BoardAnalysis) -> String {
    if view.grid_file().is_none() {
        return of_set(view, analysis);
    }
    let points = counted(analysis.score().total(), "point");
    match (analysis.faults().reason(), analysis.set()) {
        (Some(reason), _) => format!("Illegal board: {reason}"),
        (None, Some(set)) => format!("{points}, bound {}", bound(set)),
        (None, None) => format!("{points}, no tile set"),
    }
}

pub fn of_board(analysis: &BoardAnalysis) -> String {
    let total = analysis.score().total();
    let verdict = if analysis.faults().is_legal() {
        ""
    } else {
        "illegal, "
    };
    match analysis.set() {
        Some(set) => {
            let spare = set.spare(&analysis.file.board).len();
            format!(
                "{verdict}total {total}, bound {}, {spare} spare",
                bound(set)
            )
        }
        None => format!("{verdict}total {total}, tiles unchecked (no tile set)"),
    }
}

pub fn of_set(view: &View, analysis: &BoardAnalysis) -> String {
    let set = &analysis.set_file.set;
    let users = borrowers(view).map_or(String::new(), |names| format!(", used by {names}"));
    format!(
        "{}, bound {}{users}",
        counted(set.len(), "tile"),
        bound(set)
    )
}

/// The boards that use a set which has none of its own name.
pub fn borrowers(view: &View) -> Option<String> {
    let boards = &view.pair().borrowers;
    let names = boards.iter().map(|id| printable(&id.name()).into_owned());
    (!boards.is_empty()).then(|| listed(names, MOST_NAMES))
}
