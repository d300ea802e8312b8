mod board;

pub(super) use board::of_tile;

use super::Markup;
use super::cursor::{Target, target};
use crate::text::{Span, counted, line_around, pad};
use crate::wordsearch::{Cell, Key, Point, Run, SettingLine, Word, WordSearchAnalysis};
use crate::workspace::View;

pub const WORD_POINTS: &str = "Each cell of a word scores the word's points. Where words cross, the cell counts once, for the higher priority.";
/// A grid of up to this side is pictured whole, and a larger one around the word.
const WHOLE_PICTURE: usize = 16;
const LARGEST_PICTURE: usize = 40;

pub struct Hover {
    pub span: Span,
    pub text: Markup,
}

pub fn hover(view: &View, offset: usize) -> Option<Hover> {
    let line = line_around(view.text(), offset).slice(view.text());
    if view.word_search().is_some()
        && let Some(SettingLine { name, .. }) = SettingLine::read(line)
    {
        let key = Key::named(name.text)?;
        return Some(Hover {
            span: name.span(),
            text: Markup::default().title(key.name).paragraph(key.help),
        });
    }
    if let Some(summary) = board::of_summary(view, offset) {
        return Some(summary);
    }
    Some(match target(view, offset)? {
        Target::Cell(analysis, point) => Hover {
            span: analysis.puzzle.span(view.text(), point),
            text: of_cell(analysis, point),
        },
        Target::Word(analysis, word) => Hover {
            span: analysis.words()[word].span,
            text: of_word(analysis, word),
        },
        Target::Spot(analysis, spot) => Hover {
            span: analysis.file.span(spot).unwrap_or(Span::at(offset)),
            text: board::of_spot(analysis, spot),
        },
        Target::Entry(analysis, tile, span) => Hover {
            span,
            text: board::of_entry(view, analysis, tile, span),
        },
    })
}

fn of_cell(analysis: &WordSearchAnalysis, point: Point) -> Markup {
    let markup = Markup::default().title(format!("{} at {point}", analysis.puzzle.grid[point]));
    let Some(winner) = analysis
        .solution
        .winner(point)
        .map(|word| &analysis.words()[word])
    else {
        return markup.paragraph(match analysis.grid[point] {
            Cell::OPEN => "An open cell, still to be filled.",
            Cell::HOLE => "A hole, outside the puzzle's shape.",
            Cell::BAD => "This cell cannot be read.",
            _ => "A leftover letter: no word covers it.",
        });
    };
    let through: Vec<_> = analysis
        .solution
        .runs()
        .filter(|(_, run)| run.covers(point))
        .map(|(word, run)| (&analysis.words()[word], run))
        .collect();
    if !analysis.list.is_scored() {
        return markup.items(
            through
                .iter()
                .map(|(word, run)| format!("Word {} at {run}", word.text)),
        );
    }
    let runner_up = through
        .iter()
        .map(|(word, _)| word)
        .filter(|word| word.span != winner.span)
        .map(|word| word.rank())
        .max();
    let reason = match runner_up {
        None => "",
        Some(rank) if rank.priority < winner.priority => ", which has the higher priority",
        Some(rank) if rank.points < winner.points => {
            ", which has the same priority and more points"
        }
        Some(_) => ", which ties in priority and points",
    };
    let line = |(word, run): &(&Word, Run)| {
        format!(
            "Word {} at {run}: {}, priority {}",
            word.text,
            counted(word.points, "point"),
            word.priority
        )
    };
    markup.items(through.iter().map(line)).paragraph(format!(
        "The cell takes {} from {}{reason}.",
        counted(winner.points, "point"),
        winner.text
    ))
}

fn of_word(analysis: &WordSearchAnalysis, index: usize) -> Markup {
    let (word, found) = (&analysis.words()[index], analysis.solution.found[index]);
    let mut markup = Markup::default().title(&word.text);
    if let Some(hint) = &word.hint {
        markup = markup.paragraph(format!("Hint: {hint}"));
    }
    let length = counted(word.letters.len(), "letter");
    let Some(run) = found.run else {
        return markup.paragraph(if analysis.grid.is_empty() {
            format!("{length}.")
        } else {
            format!("{length}, not in the grid.")
        });
    };
    let times = if found.occurrences > 1 {
        format!(" It occurs {} times.", found.occurrences)
    } else {
        String::new()
    };
    let markup = if analysis.list.is_scored() {
        let won = counted(analysis.points_won(index), "point");
        markup
            .paragraph(format!("{length} at {run}, winning {won}.{times}"))
            .paragraph(WORD_POINTS)
    } else {
        markup.paragraph(format!("{length} at {run}.{times}"))
    };
    if run.len > LARGEST_PICTURE {
        markup
    } else {
        markup.picture(picture(analysis, run))
    }
}

/// The word's letters among dots, with row numbers.
fn picture(analysis: &WordSearchAnalysis, run: Run) -> String {
    let window = |size: usize, from: usize, to: usize| {
        if size <= WHOLE_PICTURE {
            0..size
        } else {
            from.min(to).saturating_sub(2)..(from.max(to) + 3).min(size)
        }
    };
    let rows = window(analysis.grid.rows(), run.start.row, run.end().row);
    let columns = window(analysis.grid.columns(), run.start.column, run.end().column);
    let cell = |point: Point| match analysis.grid[point] {
        letter if run.covers(point) => pad(&letter.to_string(), 2),
        Cell::HOLE => "  ".into(),
        _ => "· ".into(),
    };
    let digits = rows.end.to_string().len();
    let line = |row: usize| {
        let cells: String = columns
            .clone()
            .map(|column| cell(Point::new(row, column)))
            .collect();
        format!("{:digits$}  {}", row + 1, cells.trim_end())
    };
    rows.map(line).collect::<Vec<_>>().join("\n")
}
