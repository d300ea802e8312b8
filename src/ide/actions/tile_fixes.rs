//! Quick fixes in boards and tile sets.

use super::board_edit::{Editing, Whose};
use super::{Proposal, slip_fixes};
use crate::carcassonne::{
    BoardAnalysis, Clash, Problem, Spot, Tile, TileSet, moves_at, nearest_tiles, new_places,
};
use crate::ops::tidy::Statement;
use crate::text::{Span, counted, listed};
use crate::workspace::{self, View};

const MOST_CHOICES: usize = 3;

pub fn proposals(
    view: &View,
    analysis: &BoardAnalysis,
    problem: &Problem,
    span: Span,
) -> Vec<Proposal> {
    let editing = Editing { view, analysis };
    match problem {
        Problem::SizeMismatch(_) => vec![Proposal::correcting(view, Statement::Size)],
        Problem::CountMismatch { .. } => vec![Proposal::correcting(view, Statement::Count)],
        Problem::WrongScore { .. } | Problem::MissingScore { .. } => meet_score(editing),
        Problem::BadTile { typed, spot, .. } => match spot {
            Some(spot) => {
                let slips = analysis.first_slip(view.text()).into_iter();
                let in_row = slips.filter(|slip| slip.spot.row == spot.row);
                let undoings = in_row.map(|slip| slip_fixes::undo(editing, slip, Some(*spot)));
                undoings
                    .chain(respell_on_board(editing, typed, *spot))
                    .collect()
            }
            None => respell_in_set(view, analysis, typed, span),
        },
        Problem::EdgeMismatch {
            tile,
            spot,
            clashes,
        } => make_fit(editing, tile.tile, *spot, clashes),
        &Problem::Disconnected { spot, .. } => connect(editing, spot),
        &Problem::NotInSet { tile, spot } | &Problem::TooManyCopies { tile, spot, .. } => {
            let mut proposals = swaps(editing, spot);
            proposals.push(editing.remove(spot));
            proposals.extend(add_to_set(view, analysis, tile.tile));
            proposals
        }
        Problem::Slip {
            choices, symptom, ..
        } => {
            let marked = choices[0].spot;
            let undo = |&slip| slip_fixes::undo(editing, slip, Some(marked));
            let mut all: Vec<Proposal> = choices.iter().map(undo).collect();
            // The slip is a guess, so its symptom keeps its own fixes, unless they would call another tile "this".
            if symptom.tile_spot().is_none_or(|spot| spot == marked) {
                all.extend(proposals(view, analysis, symptom, span));
            }
            all
        }
        Problem::Unread(_)
        | Problem::HeaderRow(_)
        | Problem::Title(_)
        | Problem::StrayCount(_)
        | Problem::DeadEndRoad(_) => Vec::new(),
    }
}

/// The score line may be right, and the only sign of a slip.
fn meet_score(editing: Editing) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    for found in editing.view.diagnostics() {
        if let workspace::Problem::Carcassonne(Problem::Slip { choices, .. }) = &found.problem {
            proposals.extend(
                choices
                    .iter()
                    .map(|&slip| slip_fixes::undo(editing, slip, None)),
            );
        }
    }
    proposals.push(Proposal::correcting(editing.view, Statement::Score).last_resort());
    proposals
}

fn respell_in_set(view: &View, analysis: &BoardAnalysis, typed: &str, span: Span) -> Vec<Proposal> {
    let lacking = lacking(analysis);
    let mut nearest = nearest_tiles(typed);
    nearest.sort_by_key(|&tile| lacking.count(tile) == 0);
    let change = |tile| {
        let edit = analysis.set_file.replace_tile(view.text(), span, tile);
        Proposal::new(
            "respell-tile",
            format!("Change this tile to {}", edit.text),
            &view.source,
            [edit],
        )
    };
    nearest.into_iter().take(MOST_CHOICES).map(change).collect()
}

fn respell_on_board(editing: Editing, typed: &str, spot: Spot) -> Vec<Proposal> {
    let spare = editing.analysis.spare_for(spot);
    let mut nearest = nearest_tiles(typed);
    nearest.sort_by_key(|&tile| (!editing.board().fits(spot, tile), spare.count(tile) == 0));
    let nearest = nearest.into_iter().take(MOST_CHOICES);
    nearest.map(|tile| respell(editing, spot, tile)).collect()
}

fn respell(editing: Editing, spot: Spot, tile: Tile) -> Proposal {
    let title = format!("Change this tile to {}", editing.spelt(tile));
    editing.lay("respell-tile", title, spot, tile)
}

fn make_fit(editing: Editing, tile: Tile, spot: Spot, clashes: &[Clash]) -> Vec<Proposal> {
    let fitting_turns =
        |spot, whose| editing.turns(spot, whose, |turn| editing.board().fits(spot, turn));
    let mut proposals = fitting_turns(spot, Whose::Own);
    // Either of two tiles may be the wrong one.
    for clash in clashes {
        proposals.extend(fitting_turns(spot.beside(clash.side), Whose::Neighbours));
    }
    let mended = clashes
        .iter()
        .fold(tile, |tile, clash| tile.with_side(clash.side, clash.facing));
    if editing.analysis.set().is_none() || editing.analysis.spare_for(spot).count(mended) > 0 {
        proposals.push(respell(editing, spot, mended));
    }
    proposals.extend(swaps(editing, spot));
    proposals.push(editing.remove(spot));
    proposals
}

/// For the best spare tiles of other kinds that fit in a tile's place.
fn swaps(editing: Editing, spot: Spot) -> Vec<Proposal> {
    let (board, spare) = (editing.board(), editing.analysis.spare_for(spot));
    let mut kinds: Vec<Tile> = board.tile(spot).map(Tile::kind).into_iter().collect();
    let mut proposals = Vec::new();
    for candidate in moves_at(&board.without(spot), &spare, spot) {
        let tile = candidate.tile;
        if proposals.len() < MOST_CHOICES && !kinds.contains(&tile.kind()) {
            kinds.push(tile.kind());
            let which = if editing.analysis.set().is_some() {
                "the spare "
            } else {
                ""
            };
            let title = format!("Swap for {which}{}", editing.spelt(tile));
            proposals.push(editing.lay("swap-tile", title, spot, tile));
        }
    }
    proposals
}

/// Moves the stray group that starts at a cell to where it fits, or removes it.
fn connect(editing: Editing, first: Spot) -> Vec<Proposal> {
    let mut groups = editing.board().groups().into_iter();
    let group = groups.find(|group| group[0] == first).unwrap_or_default();
    let rest = editing.board().without_all(&group);
    let strays = match group.len() {
        1 => "the stray tile".into(),
        count => format!("the {}", counted(count, "stray tile")),
    };
    let mut proposals = Vec::new();
    for tiles in new_places(editing.board(), &group).take(MOST_CHOICES) {
        let (to, tile) = tiles[0];
        let mut title = format!("Move {strays} {}", way(first, to));
        if editing.board().tile(first) != Some(tile) {
            title += &format!(", turned to {}", editing.spelt(tile));
        }
        let mut board = rest.clone();
        for (spot, tile) in tiles {
            board.lay(spot, tile);
        }
        proposals.push(editing.change("move-tiles", title, board));
    }
    proposals.push(editing.change("remove-tiles", format!("Remove {strays}"), rest));
    proposals
}

/// "1 row up and 2 columns left".
fn way(from: Spot, to: Spot) -> String {
    let step = |by: i32, noun: &str, back: &str, on: &str| {
        (by != 0).then(|| {
            format!(
                "{} {}",
                counted(by.abs(), noun),
                if by < 0 { back } else { on }
            )
        })
    };
    let steps = [
        step(to.row - from.row, "row", "up", "down"),
        step(to.column - from.column, "column", "left", "right"),
    ];
    listed(steps.into_iter().flatten(), 2)
}

fn add_to_set(view: &View, analysis: &BoardAnalysis, tile: Tile) -> Option<Proposal> {
    let set = view.list_file()?;
    let edits = analysis
        .set_file
        .add_copies(&set.text, tile, lacking(analysis).count(tile));
    let title = format!("Add {} to the tile set", analysis.file.spelling.spelt(tile));
    Some(Proposal::new("add-to-set", title, set, edits).last_resort())
}

/// The board's tiles that the set does not have.
fn lacking(analysis: &BoardAnalysis) -> TileSet {
    TileSet::on(&analysis.file.board).minus(&analysis.set_file.set)
}
