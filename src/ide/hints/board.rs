//! Inlay hints in boards and tile sets.

use super::{HintKinds, Hints, points};
use crate::carcassonne::BoardAnalysis;
use crate::ide::board_summary::{self, BOUND, NO_SET, POINTS};
use crate::text::line_around;
use crate::workspace::View;

impl Hints<'_> {
    pub(super) fn of_board(&mut self, analysis: &BoardAnalysis, kinds: HintKinds) {
        let (file, score) = (&analysis.file, analysis.score());
        if kinds.rows {
            let mut sums = vec![None; file.rows.len()];
            for (spot, share) in score.shares(&file.board) {
                *sums[spot.row as usize].get_or_insert(0) += share as u64;
            }
            for (row, sum) in file.rows.iter().zip(sums) {
                if let Some(sum) = sum {
                    self.add_explained(row.span, Some(POINTS), || points(sum));
                }
            }
        }
        let place = file
            .score_line
            .map(|line| line.span)
            .or(file.rows.last().map(|row| row.span));
        if kinds.total
            && !file.board.is_empty()
            && let Some(place) = place
        {
            let tooltip = if analysis.set().is_some() {
                BOUND
            } else {
                NO_SET
            };
            self.add_explained(place, Some(tooltip), || board_summary::of_board(analysis));
        }
    }

    /// How many of each kind are left, at its first entry.
    pub(super) fn of_entries(&mut self, analysis: &BoardAnalysis) {
        let file = &analysis.set_file;
        let spare = file.set.spare(&analysis.file.board);
        let mut seen = Vec::new();
        for entry in &file.entries {
            let Some(tile) = entry.tile else { continue };
            if seen.contains(&tile.kind()) {
                continue;
            }
            seen.push(tile.kind());
            let line = line_around(self.text, entry.span.start).slice(self.text);
            let is_alone = line.without_comment().trim().span() == entry.whole;
            let name = if is_alone {
                String::new()
            } else {
                format!("{} ", entry.span.of(self.text))
            };
            self.add(entry.span, || {
                format!(
                    "{name}{} of {} left",
                    spare.count(tile),
                    file.set.count(tile)
                )
            });
        }
    }

    pub(super) fn of_set(&mut self, view: &View, analysis: &BoardAnalysis) {
        let file = &analysis.set_file;
        let last_entry = file.entries.last().map(|entry| entry.span);
        if let Some(place) = file.total.map(|total| total.span).or(last_entry) {
            self.add_explained(place, Some(BOUND), || board_summary::of_set(view, analysis));
        }
    }
}
