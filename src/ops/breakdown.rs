//! Why a board scores what it does, and how far that is from the best.

use crate::carcassonne::{BoardAnalysis, Bound, Terrain, TileSet, reachable};
use crate::render::spare_lines;

/// A line for each city, road and temple, the total, and with a set the spare tiles and the bound.
pub fn breakdown(analysis: &BoardAnalysis) -> String {
    let score = analysis.score();
    let mut lines = Vec::new();
    for item in score.items() {
        lines.push(item.to_string());
        lines.extend(item.shortfall.map(|why| format!("{:9}{why}", "")));
    }
    let total = format!(
        "Total {}: cities {}, roads {}, temples {}",
        score.total(),
        score.points(Terrain::City),
        score.points(Terrain::Road),
        score.temple_points()
    );
    match analysis.set() {
        None => lines.push(total),
        Some(set) => {
            let bound = Bound::of(set);
            lines.push(format!("{total}; the set's bound is {}", bound.total()));
            lines.extend(spare_tiles(analysis, set));
            lines.extend(make_up(&bound));
            lines.extend(what_is_reachable(analysis, set, &bound));
        }
    }
    lines.join("\n") + "\n"
}

fn spare_tiles(analysis: &BoardAnalysis, set: &TileSet) -> Vec<String> {
    let spare = set.spare(&analysis.file.board);
    if spare.is_empty() {
        return vec!["No tile is spare.".into()];
    }
    spare_lines(&spare, analysis.file.spelling)
}

fn make_up(bound: &Bound) -> Vec<String> {
    let mut lines = vec![
        format!(
            "\nNo board of this set scores more than its bound, {}:",
            bound.total()
        ),
        format!(
            "{:5}  if every city and road were complete, and every temple surrounded",
            bound.ideal
        ),
    ];
    for loss in &bound.losses {
        lines.push(format!(
            "{:>5}  {}",
            format!("-{}", loss.points),
            loss.reason
        ));
    }
    lines
}

fn what_is_reachable(analysis: &BoardAnalysis, set: &TileSet, bound: &Bound) -> Option<String> {
    let board = &analysis.file.board;
    if set.spare(board).is_empty() || !board.is_settled() || !analysis.faults().is_legal() {
        return None;
    }
    let most = reachable(set, board, analysis.score());
    (most < bound.total())
        .then(|| format!("With these tiles where they lie, at most {most} is reachable."))
}
