//! What makes a board illegal: the slips that explain it, or else each broken rule.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::slip::Extent;
use super::trace;
use super::{
    BoardAnalysis, BoardFile, Clash, Diagnostic, Diagnostics, Problem, SetFile, Side, Slip, Spot,
    Tile, TileSet,
};
use crate::text::{Code, Number, Span, counted};

/// What a slip can cause. Those that it may cause far from itself come first.
const SYMPTOMS: [Code; 6] = [
    Code::DisconnectedBoard,
    Code::TileNotAvailable,
    Code::EdgeMismatch,
    Code::BadTile,
    Code::SizeMismatch,
    Code::WrongScore,
];
const MOST_LINKED_COPIES: usize = 10;

pub fn check_board(text: &str, analysis: &BoardAnalysis) -> Diagnostics {
    let broken = broken_rules(analysis);
    if SYMPTOMS.into_iter().any(|code| broken.has(code))
        && !is_being_typed(&broken)
        && let Some(slips) = explain(text, analysis, &broken)
    {
        return slips;
    }
    broken
}

/// Every tile is half typed on its way. If that is all, its place is plain, and its fix can wait until it is asked for.
fn is_being_typed(broken: &Diagnostics) -> bool {
    let symptoms: usize = SYMPTOMS.into_iter().map(|code| broken.count(code)).sum();
    let is_short = |found: &Diagnostic| found.span.len() < Side::ALL.len();
    symptoms == 1 && broken.first(Code::BadTile).is_some_and(is_short)
}

fn broken_rules(analysis: &BoardAnalysis) -> Diagnostics {
    let BoardAnalysis { file, set_file, .. } = analysis;
    let mut found = file.diagnostics.clone();
    let misfits = check_sides(file, set_file, &mut found);
    check_groups(file, &mut found);
    if !set_file.entries.is_empty() {
        check_against_set(file, set_file, &misfits, &mut found);
    }
    // While a tile is wrong, so is the score that it gives.
    let is_settled = misfits.is_empty() && !found.has(Code::BadTile);
    if is_settled && let Some(line) = file.score_line {
        let actual = analysis.score().total();
        match line.stated {
            Some(stated) if stated.value == actual => {}
            Some(Number {
                value: stated,
                span,
            }) => found.add(Problem::WrongScore { stated, actual }, span),
            None => found.add(Problem::MissingScore { actual }, line.span),
        }
    }
    found
}

/// One diagnostic for each slip, in place of all its symptoms.
fn explain(text: &str, analysis: &BoardAnalysis, broken: &Diagnostics) -> Option<Diagnostics> {
    let file = &analysis.file;
    let slips = trace::find(text, file, &analysis.set_file);
    if slips.is_empty() {
        return None;
    }
    let is_size_explained = slips
        .iter()
        .any(|choices| file.states_size_of(choices[0].undone(file).1));
    let mut found = Diagnostics::default();
    let is_of_a_line = |code| matches!(code, Code::SizeMismatch | Code::WrongScore);
    let is_legal = SYMPTOMS
        .into_iter()
        .all(|code| is_of_a_line(code) || !broken.has(code));
    if is_legal {
        // It may still be the size or score line that is wrong.
        found = broken.clone();
    } else if !is_size_explained && let Some(size) = broken.first(Code::SizeMismatch) {
        found.push(size.clone());
    }
    for choices in slips {
        let symptom = symptom_of(choices[0], analysis, broken)?;
        found.push(report(file, choices, symptom));
    }
    Some(found)
}

/// The broken rule that is nearest to a slip.
fn symptom_of(slip: Slip, analysis: &BoardAnalysis, broken: &Diagnostics) -> Option<Diagnostic> {
    let BoardAnalysis { file, set_file, .. } = analysis;
    let board = &file.board;
    let mut in_row = board.spots();
    in_row.retain(|spot| spot.row == slip.spot.row);
    in_row.sort_by_key(|spot| {
        (
            !board.is_unreadable(*spot),
            spot.column.abs_diff(slip.spot.column),
        )
    });
    for spot in in_row {
        let Some(tile) = board.tile(spot) else {
            let mut unread = file.diagnostics.clone().finish().into_iter();
            return unread.find(|found| Some(found.span) == file.span(spot));
        };
        let sides: Vec<Side> = board.mismatches(spot, tile).collect();
        if !sides.is_empty() {
            return Some(mismatch(file, spot, tile, &sides));
        }
    }
    if broken.has(Code::TileNotAvailable)
        && let Some(tile) = board.tile(slip.spot)
        && TileSet::on(board).count(tile) > set_file.set.count(tile)
    {
        return Some(unavailable(file, set_file, slip.spot, tile));
    }
    SYMPTOMS
        .into_iter()
        .find_map(|code| broken.first(code))
        .cloned()
}

fn report(file: &BoardFile, choices: Vec<Slip>, symptom: Diagnostic) -> Diagnostic {
    let Slip { spot, kind } = choices[0];
    let row = &file.rows[spot.row as usize];
    // A cell that is missing at a row's end has no text of its own.
    let cell = |spot| {
        file.span(spot)
            .or(row.cells.last().copied())
            .unwrap_or(row.span)
    };
    let holds_symptom =
        |span: Span| span.start <= symptom.span.start && symptom.span.end <= span.end;
    let span = match kind.extent() {
        Extent::Tile if holds_symptom(cell(spot)) => symptom.span,
        Extent::Tile | Extent::Cell => cell(spot),
        Extent::TwoCells => cell(spot).through(cell(spot.beside(Side::East))),
        Extent::Rows => row.span,
    };
    let shows_elsewhere = !holds_symptom(span);
    let problem = Problem::Slip {
        choices,
        symptom: Box::new(symptom.problem),
        spelling: file.spelling,
    };
    let mut diagnostic = Diagnostic::new(problem, span);
    if shows_elsewhere {
        diagnostic = diagnostic.link(symptom.span, "it shows here");
    }
    diagnostic.links.extend(symptom.links);
    diagnostic
}

/// One turned tile can spoil four sides, so the tiles with the most mismatches take the blame. Returns them.
fn check_sides(file: &BoardFile, set: &SetFile, found: &mut Diagnostics) -> FxHashSet<Spot> {
    let board = &file.board;
    let suspects = board
        .tiles_in_any_order()
        .map(|(spot, tile)| (board.mismatches(spot, tile).count(), spot, tile));
    let mut suspects: Vec<_> = suspects.filter(|&(count, ..)| count > 0).collect();
    let mut blamed = FxHashSet::default();
    if suspects.is_empty() {
        return blamed;
    }
    // Of two equal suspects it is the one that the set lacks, then the one that fits fewer other neighbours, and then
    // the one typed later.
    let lacking = TileSet::on(board).minus(&set.set);
    let neighbours = |spot: Spot| {
        Side::ALL
            .into_iter()
            .filter(|&side| board.is_taken(spot.beside(side)))
            .count()
    };
    suspects.sort_by_cached_key(|&(count, spot, tile)| {
        (
            Reverse(count),
            lacking.count(tile) == 0,
            neighbours(spot),
            Reverse(spot),
        )
    });
    for (_, spot, tile) in suspects {
        let sides: Vec<Side> = board
            .mismatches(spot, tile)
            .filter(|&side| !blamed.contains(&spot.beside(side)))
            .collect();
        if !sides.is_empty() {
            blamed.insert(spot);
            found.add_with(Code::EdgeMismatch, || mismatch(file, spot, tile, &sides));
        }
    }
    blamed
}

fn mismatch(file: &BoardFile, spot: Spot, tile: Tile, sides: &[Side]) -> Diagnostic {
    let clash = |&side: &Side| {
        let facing = file.board.tile(spot.beside(side))?.side(side.opposite());
        Some(Clash {
            side,
            own: tile.side(side),
            facing,
        })
    };
    let clashes: Vec<Clash> = sides.iter().filter_map(clash).collect();
    let span = file
        .side_span(spot, sides[0])
        .through(file.side_span(spot, sides[sides.len() - 1]));
    let mut diagnostic = Diagnostic::new(
        Problem::EdgeMismatch {
            tile: file.spelling.spelt(tile),
            spot,
            clashes: clashes.clone(),
        },
        span,
    );
    for Clash { side, facing, .. } in clashes {
        let label = format!("this {} side is {}", side.opposite().name(), facing.name());
        diagnostic = diagnostic.link(file.side_span(spot.beside(side), side.opposite()), label);
    }
    diagnostic
}

fn check_groups(file: &BoardFile, found: &mut Diagnostics) {
    let groups = file.board.groups();
    let Some((largest, others)) = groups.split_first() else {
        return;
    };
    let span = |group: &[Spot]| file.span(group[0]).unwrap_or_default();
    for group in others {
        let problem = Problem::Disconnected {
            spot: group[0],
            tiles: group.len(),
        };
        let label = format!("the largest group, of {}", counted(largest.len(), "tile"));
        found.push(Diagnostic::new(problem, span(group)).link(span(largest), label));
    }
}

fn check_against_set(
    file: &BoardFile,
    set: &SetFile,
    misfits: &FxHashSet<Spot>,
    found: &mut Diagnostics,
) {
    let mut wild = set.wild_copies();
    let mut used: FxHashMap<Tile, usize> = FxHashMap::default();
    // A misfit has been reported already.
    for (spot, tile) in file
        .board
        .tiles()
        .filter(|(spot, _)| !misfits.contains(spot))
    {
        let copies = used.entry(tile.kind()).or_default();
        *copies += 1;
        if *copies <= set.set.count(tile) {
            continue;
        }
        if wild > 0 {
            wild -= 1;
            continue;
        }
        found.add_with(Code::TileNotAvailable, || {
            unavailable(file, set, spot, tile)
        });
    }
}

fn unavailable(file: &BoardFile, set: &SetFile, spot: Spot, tile: Tile) -> Diagnostic {
    let span = |spot| file.span(spot).unwrap_or_default();
    let spelt = file.spelling.spelt(tile);
    let Some(entry) = set.entries_of(tile).next() else {
        return Diagnostic::new(Problem::NotInSet { tile: spelt, spot }, span(spot));
    };
    let mut others = file.board.copies_of(tile);
    let problem = Problem::TooManyCopies {
        tile: spelt,
        spot,
        on_board: others.len(),
        in_set: set.set.count(tile),
    };
    others.retain(|&other| other != spot);
    let mut diagnostic =
        Diagnostic::new(problem, span(spot)).link_partner(entry.whole, "its entry in the set");
    for other in others.into_iter().take(MOST_LINKED_COPIES) {
        diagnostic = diagnostic.link(span(other), "another copy");
    }
    diagnostic
}
