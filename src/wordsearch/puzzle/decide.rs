//! Settles a puzzle file's reading, and words what is left in doubt.

use super::reading::Reading;
use super::trial::Trial;
use super::unknown::{self, Unclear};
use crate::text::{Edit, LineIndex, Span};
use crate::wordsearch::choose::{Candidate, Sign, choose};
use crate::wordsearch::{Choice, Doubt, Matter, WORDS_HEADING};

/// The best readings, or the one message for a file that none explains.
pub fn decide<'l, 'a>(all: Vec<Candidate<Trial<'l, 'a>>>) -> Result<Vec<Trial<'l, 'a>>, Unclear> {
    let best = choose(all, ask_grids);
    let mut best: Vec<Trial> = best
        .into_iter()
        .map(|candidate| candidate.reading)
        .collect();
    best.sort_by_key(|trial| !trial.wrong_rows.is_empty());
    match best.first().and_then(unknown::layout) {
        Some(unclear) => Err(unclear),
        None => Ok(best),
    }
}

/// Each reading has a grid of its own to look for its words in.
fn ask_grids(tied: &mut [Candidate<Trial>]) {
    // A size line has the last word on what is a row.
    if tied
        .iter()
        .any(|candidate| candidate.signs.contains(&Sign::Header))
    {
        return;
    }
    let mut holding: Vec<_> = tied
        .iter_mut()
        .filter(|candidate| candidate.reading.holds_its_words())
        .collect();
    // Words that are a grid's columns hold its rows in turn. The grid is the one above.
    let rows = |candidate: &Candidate<Trial>| candidate.reading.reading().rows.clone();
    let first_end = holding.iter().map(|candidate| rows(candidate).end).min();
    holding.retain(|candidate| Some(rows(candidate).start) < first_end);
    for candidate in holding {
        candidate.signs.push(Sign::Grid);
    }
}

/// If several readings are as good as each other.
pub fn doubt(text: &str, best: &[Trial]) -> Option<Doubt> {
    let [taken, other, ..] = best else {
        return None;
    };
    let index = LineIndex::new(text);
    let describe = |reading: &Reading| {
        let [first, last] = [reading.rows.start, reading.rows.end - 1]
            .map(|row| index.line(reading.lines[row].raw.start) + 1);
        format!(
            "lines {first} to {last} ({}x{})",
            reading.rows.len(),
            reading.columns.width
        )
    };
    let (own, others) = (&taken.reading().rows, &other.reading().rows);
    let disputed = (own.start.min(others.start)..own.end.max(others.end))
        .find(|row| own.contains(row) != others.contains(row));
    let line = &taken.reading().lines[disputed.unwrap_or(own.start)];
    let matter = Matter::Row {
        line: line.content.text.into(),
        taken: describe(taken.reading()),
        other: describe(other.reading()),
    };
    let choice = |trial: &Trial| {
        Choice::by_edits(
            format!("Read {} as the grid", describe(trial.reading())),
            written_down(text, trial.reading()),
        )
    };
    Some(Doubt {
        matter,
        span: line.content.span(),
        choices: best.iter().take(4).map(choice).collect(),
    })
}

/// A size line just above the rows, and a heading above the words below them.
fn written_down(text: &str, reading: &Reading) -> Vec<Edit> {
    let Reading { lines, rows, .. } = reading;
    let size = format!("{} {}", rows.len(), reading.columns.width);
    let old: Option<Span> = reading.size.map(|size| size.line.span());
    let mut edits = vec![match old {
        Some(span) if reading.size.is_some_and(|size| size.last + 1 == rows.start) => {
            Edit::new(span, size)
        }
        _ => Edit::line_before(text, lines[rows.start].raw.start, &size),
    }];
    if let Some(next) = lines
        .get(rows.end)
        .filter(|next| !next.content.text.ends_with(':'))
    {
        edits.push(Edit::line_before(text, next.raw.start, WORDS_HEADING));
    }
    edits
}
