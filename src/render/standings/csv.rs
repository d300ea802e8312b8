use std::iter::repeat_n;

use super::table::{headings, remarks, yardsticks};
use crate::carcassonne::Tournament;
use crate::text::printable;

/// Points and statuses have columns of their own, so that the points can be summed. The last cell is left open.
pub fn standings_csv(tournament: &Tournament) -> String {
    let count = tournament.rounds.len();
    let mut top = headings(tournament);
    top.extend((1..=count).map(|number| format!("Status {number}")));
    top.push("Remarks".into());
    let mut rows = vec![top];
    for standing in &tournament.standings {
        let rounds = standing.rounds.iter();
        let mut row = vec![
            standing.rank.to_string(),
            field(&standing.program),
            standing.total.to_string(),
        ];
        row.extend(rounds.clone().map(|attempt| attempt.total.to_string()));
        row.extend(rounds.map(|attempt| attempt.status.to_string()));
        row.push(field(&remarks(standing).join(". ")));
        rows.push(row);
    }
    for yardstick in yardsticks(tournament) {
        let mut row = yardstick.row();
        row.extend(repeat_n(String::new(), count + 1));
        rows.push(row);
    }
    let lines: Vec<String> = rows.iter().map(|row| row.join(",")).collect();
    let table = lines.join("\n");
    // Without this mark, Excel takes UTF-8 for the machine's old code page.
    let mark = if table.is_ascii() { "" } else { "\u{feff}" };
    format!("{mark}{table}")
}

/// An apostrophe keeps a formula from starting a cell, also in a spreadsheet that splits at semicolons.
fn field(text: &str) -> String {
    let guarded = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let guard = if start.starts_with(['=', '+', '-', '@']) {
            "'"
        } else {
            ""
        };
        format!("{guard}{part}")
    };
    let text: String = printable(text).split_inclusive(';').map(guarded).collect();
    if text.contains([',', '"', ';']) {
        return format!("\"{}\"", text.replace('"', "\"\""));
    }
    text
}
