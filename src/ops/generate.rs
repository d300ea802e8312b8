//! Making a grid, filling one, and adding words to one.

use std::time::Duration;

use serde::Serialize;

use super::solve::Report;
use super::{Refusal, errors};
use crate::base::Budget;
use crate::text::{Code, Edit, Span, counted, limits, listed, newline, quoted};
use crate::wordsearch::{
    self, Cell, Folding, Generated, Grid, OnFailure, Request, Start, WordSearchAnalysis, spell,
};
use crate::workspace::View;

pub const DEFAULT_TIME: Duration = Duration::from_secs(10);

/// To find a grid that leaves the list's reading as it is.
const MOST_ATTEMPTS: u64 = 10;

#[derive(Clone, Copy)]
pub enum Task<'a> {
    New(Start<'a>),
    /// A different grid of the same size and holes.
    AnotherGrid,
    Fill,
    AddWords,
}

#[derive(Serialize)]
pub struct Summary<'a> {
    grid: Vec<String>,
    seed: u64,
    dropped: Vec<&'a str>,
    #[serde(flatten)]
    report: Report<'a>,
}

impl<'a> Summary<'a> {
    /// The analysis is that of the generated grid.
    pub fn new(analysis: &'a WordSearchAnalysis, generated: &Generated) -> Self {
        let dropped = generated
            .dropped
            .iter()
            .map(|&word| analysis.words()[word].text.as_str())
            .collect();
        Summary {
            grid: generated.grid.row_texts().collect(),
            seed: generated.seed,
            dropped,
            report: Report::new(analysis),
        }
    }
}

pub fn generate(
    view: &View,
    task: Task,
    on_failure: OnFailure,
    budget: &Budget,
) -> Result<Generated, Refusal> {
    let analysis = view.word_search().ok_or(Refusal::NothingToGenerate)?;
    let needs_grid = !matches!(task, Task::New(_));
    Refusal::unless_sound(view, |view| {
        let faults = errors(view.faults()).into_iter();
        faults
            .filter(|fault| fault.code != Code::SizeMismatch && (needs_grid || view.holds_list()))
            .collect()
    })?;
    if analysis.words().is_empty() {
        return Err(Refusal::lacking_words(view));
    }
    if needs_grid && analysis.grid.is_empty() {
        return Err(Refusal::lacking_grid(view));
    }
    let seed = analysis
        .settings
        .seed
        .unwrap_or_else(|| view.host().fresh_seed());
    let request = Request {
        words: analysis.words(),
        settings: &analysis.settings,
        seed,
        start: Start::Given(&analysis.grid),
        on_failure,
        old_filler: None,
    };
    let run = |request: Request| reading_alike(view, analysis, request, budget);
    match task {
        Task::New(Start::Blank(None)) => run(Request {
            start: stated_grid(analysis)
                .as_ref()
                .map_or(Start::Blank(None), Start::Given),
            ..request
        }),
        Task::New(start) => run(Request { start, ..request }),
        Task::Fill => run(request),
        Task::AnotherGrid => {
            let blank = emptied(&analysis.grid);
            let request = Request {
                start: Start::Given(&blank),
                ..request
            };
            run(request).and_then(|first| {
                if first.grid == *analysis.grid {
                    run(Request {
                        seed: view.host().fresh_seed(),
                        ..request
                    })
                } else {
                    Ok(first)
                }
            })
        }
        Task::AddWords => {
            let mut settings = analysis.settings.clone();
            if adding_spoils_message(analysis) {
                settings.message.clear();
            }
            run(Request {
                settings: &settings,
                start: Start::Given(&analysis.bare_grid()),
                old_filler: Some(&analysis.grid),
                ..request
            })
        }
    }
}

/// A grid is a sign for the reading whose words it holds, and may spell hints or a title by chance. Such a grid
/// would change how the list is read, so another is made, with filler that avoids them.
fn reading_alike(
    view: &View,
    analysis: &WordSearchAnalysis,
    request: Request,
    budget: &Budget,
) -> Result<Generated, Refusal> {
    let list = view.list_file().map_or("", |list| &list.text);
    let mut settings = request.settings.clone();
    for attempt in 0..MOST_ATTEMPTS {
        let seed = request.seed ^ (attempt << 56);
        let generated = wordsearch::generate(
            &Request {
                seed,
                settings: &settings,
                ..request
            },
            budget,
        )?;
        let gained = analysis.words_gained_with(list, &generated.grid);
        if gained.is_empty() {
            return Ok(Generated {
                seed: request.seed,
                ..generated
            });
        }
        let avoided = settings.words_of(&settings.avoid).into_iter().map(spell);
        settings.avoid = avoided.chain(gained).collect::<Vec<_>>().join(",");
    }
    Err(Refusal::GridChangesReading)
}

/// Writes a grid over another puzzle's. A file that held only a grid gets the written form, and any other keeps
/// its style and all but its rows.
pub fn overwriting(
    old: &WordSearchAnalysis,
    text: &str,
    grid: &Grid,
    folding: Folding,
) -> Vec<Edit> {
    let puzzle = &old.puzzle;
    let has_more = old.is_one_file
        || text.contains('#')
        || puzzle.is_damaged()
        || puzzle.diagnostics.has(Code::SkippedLine);
    if !has_more {
        let written = grid.to_string().replace('\n', newline(text));
        return vec![Edit::new(Span::new(0, text.len()), written)];
    }
    // Without a size line, a title as wide as the new grid would pass for a row.
    let mut edits = Vec::new();
    if puzzle.size_line.is_none() && !puzzle.rows.is_empty() && !puzzle.may_be_a_list() {
        edits = puzzle.state_size(text, grid.size());
    }
    edits.extend(puzzle.replace(text, grid, folding));
    edits
}

/// Whether the missing words need the cells that the message has.
pub fn adding_spoils_message(analysis: &WordSearchAnalysis) -> bool {
    let needed: usize = analysis
        .solution
        .missing()
        .map(|word| analysis.words()[word].letters.len())
        .sum();
    let message = analysis.settings.message_letters().len();
    message > 0
        && analysis.solution.leftover(&analysis.grid).count() + analysis.grid.count(Cell::OPEN)
            < needed + message
}

/// The open grid of a puzzle that is so far only a size line.
fn stated_grid(analysis: &WordSearchAnalysis) -> Option<Grid> {
    let (rows, columns) = analysis
        .puzzle
        .size_line?
        .size()
        .filter(|_| analysis.grid.is_empty())?;
    [rows, columns]
        .iter()
        .all(|side| (1..=limits::GENERATED_SIDE).contains(side))
        .then(|| Grid::open(rows, columns))
}

/// Only the holes stay.
pub fn emptied(grid: &Grid) -> Grid {
    grid.map(|cell| if cell == Cell::HOLE { cell } else { Cell::OPEN })
}

/// What the user must hear of, however quiet the output.
pub fn warnings(analysis: &WordSearchAnalysis, generated: &Generated) -> Vec<String> {
    let dropped = generated
        .dropped
        .iter()
        .map(|&word| quoted(&analysis.words()[word].text));
    let dropped = (dropped.len() > 0).then(|| {
        format!(
            "left out {}: {}",
            counted(dropped.len(), "word"),
            listed(dropped, usize::MAX)
        )
    });
    let roomy = (generated.filler_after_message > 0).then(|| {
        format!(
            "the grid is too roomy for the message alone, so filler follows it in {}",
            counted(generated.filler_after_message, "cell")
        )
    });
    let (words, level) = (analysis.words(), analysis.settings.level);
    let astray = generated
        .placements
        .iter()
        .filter(|(_, run)| !level.allows(run.direction));
    let astray: Vec<String> = astray.map(|&(word, _)| quoted(&words[word].text)).collect();
    let astray = (!astray.is_empty()).then(|| {
        format!(
            "the grid had {} already, in a direction that the level does not allow",
            listed(astray, 10)
        )
    });
    let hurried = generated.is_cut_short.then(|| {
        "time ran out before the search ended, so with a longer `--time` this seed may give a better grid".into()
    });
    [dropped, roomy, astray, hurried]
        .into_iter()
        .flatten()
        .collect()
}

pub fn summary(analysis: &WordSearchAnalysis, generated: &Generated) -> String {
    let (rows, columns) = generated.grid.size();
    format!(
        "{} in {rows}x{columns}, seed {}",
        counted(analysis.words().len() - generated.dropped.len(), "word"),
        generated.seed
    )
}
