//! What makes a board illegal.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{BoardFile, Clash, Diagnostic, Diagnostics, Problem, Score, SetFile, Side, Spot, Tile};
use crate::text::{Code, Number, counted};

pub fn check_board(file: &BoardFile, score: &Score, set: Option<&SetFile>) -> Diagnostics {
    let mut found = file.diagnostics.clone();
    let misfits = check_sides(file, &mut found);
    check_groups(file, &mut found);
    if let Some(set) = set.filter(|set| !set.entries.is_empty()) {
        check_against_set(file, set, &misfits, &mut found);
    }
    // While a tile is wrong, so is the score that it gives.
    let is_settled = misfits.is_empty() && !found.has(Code::BadTile);
    if is_settled && let Some(line) = file.score_line {
        let actual = score.total();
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

/// The tiles that differ least from a half-typed one, nearest first.
pub fn nearest_tiles(typed: &str) -> Vec<Tile> {
    let typed: String = typed
        .chars()
        .take(12)
        .map(|c| c.to_ascii_uppercase())
        .collect();
    let typed = typed
        .trim_end_matches(['_', '0'])
        .replace('F', "P")
        .replace(['*', '+'], "S")
        .replace('1', "T");
    let mut ranked: Vec<(usize, Tile)> = Tile::all()
        .map(|tile| (strsim::levenshtein(&typed, &tile.to_string()), tile))
        .collect();
    ranked.sort_by_key(|&(distance, tile)| (distance, tile.has_dead_end(), tile.mark()));
    let least = ranked[0].0;
    ranked
        .into_iter()
        .take_while(|&(distance, _)| distance == least)
        .map(|(_, tile)| tile)
        .collect()
}

/// One turned tile can spoil four sides, so the tiles with the most mismatches take the blame. Returns them.
fn check_sides(file: &BoardFile, found: &mut Diagnostics) -> FxHashSet<Spot> {
    let board = &file.board;
    let suspects = board
        .tiles()
        .map(|(spot, tile)| (board.mismatches(spot, tile).count(), spot, tile));
    let mut suspects: Vec<_> = suspects.filter(|&(count, ..)| count > 0).collect();
    // Of two equal suspects, it is the one that fits fewer other neighbours, and then the one typed later.
    let neighbours = |spot: Spot| {
        Side::ALL
            .into_iter()
            .filter(|&side| board.is_taken(spot.beside(side)))
            .count()
    };
    suspects
        .sort_by_cached_key(|&(count, spot, _)| (Reverse(count), neighbours(spot), Reverse(spot)));
    let mut blamed = FxHashSet::default();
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
            tile,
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
    // A half-typed entry of the set may be any tile, and a misfit has been reported already.
    let mut wild: usize = set
        .entries
        .iter()
        .filter(|entry| entry.tile.is_none())
        .map(|entry| entry.copies())
        .sum();
    let mut used: FxHashMap<Tile, usize> = FxHashMap::default();
    for (spot, tile) in file
        .board
        .tiles()
        .filter(|(spot, _)| !misfits.contains(spot))
    {
        let (copy, in_set) = (used.entry(tile.kind()).or_default(), set.set.count(tile));
        *copy += 1;
        if *copy <= in_set {
            continue;
        }
        if wild > 0 {
            wild -= 1;
            continue;
        }
        found.add_with(Code::TileNotAvailable, || {
            let span = file.span(spot).unwrap_or_default();
            let Some(entry) = set.entries_of(tile).next() else {
                return Diagnostic::new(Problem::NotInSet { tile, spot }, span);
            };
            let problem = Problem::TooManyCopies {
                tile,
                spot,
                copy: *copy,
                in_set,
            };
            Diagnostic::new(problem, span).link_partner(entry.whole, "its entry in the set")
        });
    }
}
