use unicode_width::UnicodeWidthStr;

use super::table::{cell, headings, remarks, yardsticks};
use crate::carcassonne::Tournament;
use crate::text::{pad, printable};

const PROGRAM_COLUMN: usize = 1;

pub fn standings_text(tournament: &Tournament) -> String {
    let mut rows = vec![headings(tournament)];
    for standing in &tournament.standings {
        let name = printable(&standing.program).into();
        let mut row = vec![standing.rank.to_string(), name, standing.total.to_string()];
        row.extend(standing.rounds.iter().map(cell));
        rows.push(row);
    }
    rows.extend(yardsticks(tournament).map(|yardstick| yardstick.row()));
    let mut notes = Vec::new();
    for (index, round) in tournament.rounds.iter().enumerate() {
        notes.push(format!("Round {}: {}", index + 1, round.describe()));
    }
    for standing in &tournament.standings {
        notes.extend(
            (remarks(standing).iter()).map(|remark| format!("{}, {remark}", standing.program)),
        );
    }
    let notes: String = notes
        .iter()
        .map(|note| format!("{}\n", printable(note)))
        .collect();
    format!("{}\n{notes}", aligned(&rows))
}

fn aligned(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let padded = |(column, text): (usize, &String)| match column {
        PROGRAM_COLUMN => pad(text, widths[column]).to_string(),
        _ => format!("{text:>0$}", widths[column]),
    };
    let line = |row: &Vec<String>| {
        row.iter()
            .enumerate()
            .map(padded)
            .collect::<Vec<_>>()
            .join("  ")
            + "\n"
    };
    rows.iter().map(line).collect()
}
