//! What the forms of the standings share.

use crate::carcassonne::{Attempt, Round, Standing, Status, Tournament};
use crate::text::listed;

/// A row below the entrants', to measure them by.
pub struct Yardstick {
    pub name: &'static str,
    pub total: usize,
    pub rounds: Vec<usize>,
}

impl Yardstick {
    /// Under the headings, with no rank.
    pub fn row(&self) -> Vec<String> {
        let mut row = vec![String::new(), self.name.into(), self.total.to_string()];
        row.extend(self.rounds.iter().map(usize::to_string));
        row
    }
}

pub fn yardsticks(tournament: &Tournament) -> [Yardstick; 2] {
    let row = |name, value: fn(&Round) -> usize| {
        let rounds: Vec<usize> = tournament.rounds.iter().map(value).collect();
        Yardstick {
            name,
            total: rounds.iter().sum(),
            rounds,
        }
    };
    [
        row(OUR_BEST, |round| round.best),
        row("bound", |round| round.bound),
    ]
}

pub const OUR_BEST: &str = "puzzle-ls's best";

pub fn headings(tournament: &Tournament) -> Vec<String> {
    let rounds = (1..=tournament.rounds.len()).map(|number| format!("Round {number}"));
    ["Rank", "Program", "Total"]
        .map(String::from)
        .into_iter()
        .chain(rounds)
        .collect()
}

/// The points, or why there are none.
pub fn cell(attempt: &Attempt) -> String {
    match attempt.status {
        Status::Ok => attempt.total.to_string(),
        Status::WrongScore => format!("*{}", attempt.total),
        failed => failed.to_string(),
    }
}

/// "rounds 1 and 2: crashed: …", for each thing that went wrong.
pub fn remarks(standing: &Standing) -> Vec<String> {
    let mut groups: Vec<(String, Vec<usize>)> = Vec::new();
    for (index, attempt) in standing.rounds.iter().enumerate() {
        let Some(reason) = &attempt.reason else {
            continue;
        };
        let what = format!("{}: {reason}", attempt.status);
        match groups.iter_mut().find(|(known, _)| *known == what) {
            Some((_, rounds)) => rounds.push(index + 1),
            None => groups.push((what, vec![index + 1])),
        }
    }
    let remark = |(what, rounds): (String, Vec<usize>)| match rounds[..] {
        [only] => format!("round {only}: {what}"),
        _ => format!("rounds {}: {what}", listed(rounds, usize::MAX)),
    };
    groups.into_iter().map(remark).collect()
}
