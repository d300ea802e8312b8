//! Making a grid, filling one, and adding words to one.

mod edit;
mod outline;
mod update;
mod warnings;

use std::time::Duration;

pub use edit::{into_own, over_other};
use outline::Outline;
pub use outline::emptied;
use serde::Serialize;
pub use update::{update, update_warnings};
pub(super) use warnings::{layout_warnings, left_out, losses, misleading_word};
pub use warnings::{stale_answers, warnings};

use super::solve::Report;
use super::{Refusal, errors};
use crate::base::Budget;
use crate::text::{Code, Size, counted};
use crate::wordsearch::{
    self, Cell, Failure, Generated, Grid, OnFailure, Request, Settings, Shape, Start,
    WordSearchAnalysis, spell,
};
use crate::workspace::View;

pub const DEFAULT_TIME: Duration = Duration::from_secs(10);

/// To find a grid that leaves the list's reading as it is.
const MOST_ATTEMPTS: u64 = 10;

#[derive(Clone, Copy)]
pub enum Task<'a> {
    New(Start<'a>),
    /// A different grid of the same size and holes, unless the settings ask for others.
    AnotherGrid,
    Fill,
    AddWords,
}

/// What gives a new grid its size and its holes.
#[derive(Clone, Copy)]
pub enum Frame<'a> {
    /// The grid that the user is looking at, if there is one.
    OldGrid,
    /// The words and the settings, whatever grid is replaced, so that a seed always gives the same one.
    Settings,
    Named(Shape),
    Drawn(&'a Grid),
}

impl<'a> Task<'a> {
    /// For a grid of which no letter stays.
    pub fn anew(analysis: &WordSearchAnalysis, frame: Frame<'a>) -> Task<'a> {
        let has_grid = !analysis.grid.is_empty() || analysis.puzzle.is_unclear;
        match frame {
            Frame::OldGrid if has_grid => Task::AnotherGrid,
            Frame::OldGrid | Frame::Settings => Task::New(Start::Blank(None)),
            Frame::Named(shape) => Task::New(Start::Blank(Some(shape))),
            Frame::Drawn(grid) => Task::New(Start::Given(grid)),
        }
    }

    /// For a grid whose letters stay.
    pub fn completing(analysis: &WordSearchAnalysis) -> Task<'static> {
        if analysis.has_open_cells() {
            Task::Fill
        } else {
            Task::AddWords
        }
    }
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
            .omitted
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
    generate_under(&analysis.settings, view, task, on_failure, budget)
}

/// Refuses files that no grid can be made from.
pub(super) fn check_input(
    view: &View,
    analysis: &WordSearchAnalysis,
    task: Task,
) -> Result<(), Refusal> {
    let needs_grid = !matches!(task, Task::New(_));
    Refusal::unless_sound(view, |view| {
        let faults = errors(view.faults()).into_iter();
        faults
            .filter(|fault| fault.code() != Code::SizeMismatch && (needs_grid || view.holds_list()))
            .collect()
    })?;
    if analysis.words().is_empty() {
        return Err(Refusal::lacking_words(view));
    }
    if needs_grid && analysis.grid.is_empty() {
        return Err(Refusal::lacking_grid(view));
    }
    Ok(())
}

/// With other settings than the files have.
pub(super) fn generate_under(
    settings: &Settings,
    view: &View,
    task: Task,
    on_failure: OnFailure,
    budget: &Budget,
) -> Result<Generated, Refusal> {
    let analysis = view.word_search().ok_or(Refusal::NothingToGenerate)?;
    check_input(view, analysis, task)?;
    let seed = settings.seed.unwrap_or_else(|| view.host().fresh_seed());
    let mut settings = settings.clone();
    if matches!(task, Task::New(_) | Task::AnotherGrid) {
        settings.folding = settings.folding.for_new_grid();
    }
    let settings = &settings;
    let request = Request {
        words: &analysis.words_under(settings.folding),
        settings,
        seed,
        start: Start::Given(&analysis.grid),
        on_failure,
        old_filler: None,
    };
    let unpicked = &analysis.solution.omitted.unpicked;
    let keeps_pick = matches!(task, Task::Fill | Task::AddWords) && !unpicked.is_empty();
    let make = |request: &Request| {
        if keeps_pick {
            wordsearch::generate_without(unpicked.clone(), request, budget)
        } else {
            wordsearch::generate(request, budget)
        }
    };
    let run = |request: Request| reading_alike(view, analysis, request, make);
    match task {
        Task::New(Start::Blank(None)) => {
            let outline = Outline::of_settings(view, analysis, settings)?;
            run(Request {
                start: outline.start(),
                ..request
            })
        }
        Task::New(start) => run(Request { start, ..request }),
        Task::Fill => run(request),
        Task::AnotherGrid => {
            let outline = Outline::of_old_grid(view, analysis, settings)?;
            let request = Request {
                start: outline.start(),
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
            let mut settings = settings.clone();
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
    make: impl Fn(&Request) -> Result<Generated, Failure>,
) -> Result<Generated, Refusal> {
    let list = view.list_file().map_or("", |list| &list.text);
    let mut settings = request.settings.clone();
    for attempt in 0..MOST_ATTEMPTS {
        let seed = request.seed ^ (attempt << 56);
        let generated = make(&Request {
            seed,
            settings: &settings,
            ..request
        })?;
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

/// Whether generating in place would replace letters, so that the user must be asked first.
pub fn replaces_letters(analysis: &WordSearchAnalysis) -> bool {
    analysis.grid.cells().iter().any(|cell| cell.is_letter())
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

pub fn summary(analysis: &WordSearchAnalysis, generated: &Generated) -> String {
    let Size { rows, columns } = generated.grid.size();
    format!(
        "{} in {rows}x{columns}, seed {}",
        counted(
            generated.omitted.others(analysis.words().len()).count(),
            "word"
        ),
        generated.seed
    )
}
