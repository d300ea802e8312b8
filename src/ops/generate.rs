//! Making a grid, filling one, and adding words to one.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::solve::Report;
use super::{Change, Refusal, errors, shape};
use crate::base::Budget;
use crate::text::{Code, Edit, Size, Span, counted, limits, listed, quoted};
use crate::wordsearch::{
    self, Cell, Direction, Failure, Folding, Generated, Grid, Omitted, OnFailure, Request,
    Settings, Shape, ShapeSetting, Sizing, Start, WordSearchAnalysis, spell,
};
use crate::workspace::gate::Intent;
use crate::workspace::{FileEdit, Source, View};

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

/// What a new grid is made in.
enum Outline {
    /// The `size` setting gives its size.
    Sized(Option<Shape>),
    Given(Grid),
}

impl Outline {
    fn of_settings(
        view: &View,
        analysis: &WordSearchAnalysis,
        settings: &Settings,
    ) -> Result<Outline, Refusal> {
        Ok(match &settings.shape {
            Some(ShapeSetting::Named(shape)) => Outline::Sized(Some(*shape)),
            Some(ShapeSetting::Drawn(path)) => {
                Outline::Given(shape::of_setting(view, path, settings.folding)?)
            }
            None => stated_grid(analysis).map_or(Outline::Sized(None), Outline::Given),
        })
    }

    fn of_old_grid(
        view: &View,
        analysis: &WordSearchAnalysis,
        settings: &Settings,
    ) -> Result<Outline, Refusal> {
        let is_drawn = matches!(settings.shape, Some(ShapeSetting::Drawn(_)));
        if is_drawn || analysis.unmet_shape().is_some() {
            Outline::of_settings(view, analysis, settings)
        } else if analysis.unmet_size().is_some() {
            Ok(Outline::Sized(Shape::of(&analysis.grid)))
        } else {
            Ok(Outline::Given(emptied(&analysis.grid)))
        }
    }

    fn start(&self) -> Start<'_> {
        match self {
            Outline::Sized(shape) => Start::Blank(*shape),
            Outline::Given(grid) => Start::Given(grid),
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

/// Puts a grid in the puzzle that it was made for, or in the empty file that stands for it.
pub fn into_own(
    analysis: &WordSearchAnalysis,
    file: &Arc<Source>,
    generated: &Generated,
) -> Change {
    let folding = analysis.settings.folding.for_new_grid();
    let edits = analysis
        .puzzle
        .replace(&file.text, &generated.grid, folding);
    with_notes(FileEdit::new(file, edits), analysis, generated, folding)
}

/// Puts a grid in some other puzzle, which `old` has read.
pub fn over_other(
    old: &WordSearchAnalysis,
    file: &Arc<Source>,
    analysis: &WordSearchAnalysis,
    generated: &Generated,
) -> Change {
    let folding = analysis.settings.folding.for_new_grid();
    let edits = old.puzzle.overwrite(&file.text, &generated.grid, folding);
    with_notes(FileEdit::new(file, edits), analysis, generated, folding)
}

/// Adds to the edit of a grid the notes on the words that it leaves out.
fn with_notes(
    mut edit: FileEdit,
    analysis: &WordSearchAnalysis,
    generated: &Generated,
    folding: Folding,
) -> Change {
    let plain = edit.result().text;
    let noted = generated
        .omitted
        .noted_in(&plain, &analysis.words_under(folding));
    if noted != plain {
        edit.edits = vec![Edit::new(Span::new(0, edit.source.text.len()), noted)];
    }
    let intent = Intent::Grid(generated.grid.clone(), folding);
    Change { edit, intent }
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
    let size = analysis.puzzle.size_line?.size()?;
    let sides = 1..=limits::GENERATED_SIDE;
    let is_sensible = sides.contains(&size.rows) && sides.contains(&size.columns);
    (is_sensible && analysis.grid.is_empty()).then(|| Grid::open(size))
}

/// Only the holes stay.
pub fn emptied(grid: &Grid) -> Grid {
    grid.map(|cell| if cell == Cell::HOLE { cell } else { Cell::OPEN })
}

/// What the user must hear of, however quiet the output.
pub fn warnings(analysis: &WordSearchAnalysis, task: Task, generated: &Generated) -> Vec<String> {
    let mut warnings = warnings_under(&analysis.settings, analysis, task, generated);
    if !analysis.settings.message.is_empty() {
        warnings.extend(misleading_word(
            &analysis.with_grid(&generated.grid, &generated.omitted),
        ));
    }
    warnings
}

pub(super) fn warnings_under(
    settings: &Settings,
    analysis: &WordSearchAnalysis,
    task: Task,
    generated: &Generated,
) -> Vec<String> {
    let name = |word: usize| quoted(&analysis.words()[word].text);
    let mut warnings = Vec::new();
    if matches!(task, Task::AddWords) && adding_spoils_message(analysis) {
        warnings.push("the added words took cells of the message".into());
    }
    if matches!(task, Task::AnotherGrid) {
        warnings.extend(stale_answers(analysis));
    }
    warnings.extend(left_out(analysis, &generated.omitted));
    warnings.extend(message_warning(settings, task, generated));
    let mut astray = Vec::new();
    for &(word, run) in &generated.placements {
        if !settings.level.allows(run.direction) {
            astray.push(name(word));
        }
    }
    if !astray.is_empty() {
        let names = listed(astray, 10);
        warnings.push(format!(
            "the grid had {names} already, in a direction that the level does not allow"
        ));
    }
    if generated.is_cut_short {
        warnings.push("time ran out before the search ended, so with a longer `--time` this seed may give a better grid".into());
    }
    warnings
}

pub(super) fn left_out(analysis: &WordSearchAnalysis, omitted: &Omitted) -> Option<String> {
    let name = |&word: &usize| quoted(&analysis.words()[word].text);
    let names = listed(omitted.dropped.iter().map(name), usize::MAX);
    let words = counted(omitted.dropped.len(), "word");
    (!names.is_empty()).then(|| format!("left out {words}: {names}"))
}

/// A pupil who rings SNOW inside SNOWMAN takes the real one's letters for the message.
pub fn misleading_word(analysis: &WordSearchAnalysis) -> Option<String> {
    if analysis.settings.message_letters().is_empty() {
        return None;
    }
    let (words, solution) = (analysis.words(), &analysis.solution);
    let has_two_places =
        |word: &usize| (1..solution.found[*word].occurrences).contains(&solution.found[*word].free);
    (0..words.len()).filter(has_two_places).find_map(|inner| {
        let inner = &words[inner];
        let is_inner =
            |part: &[Cell]| part == inner.letters || part.iter().rev().eq(&inner.letters);
        let outer = solution
            .runs()
            .map(|(word, _)| &words[word])
            .find(|outer| {
                outer.letters.len() > inner.letters.len()
                    && outer.letters.windows(inner.letters.len()).any(is_inner)
            })?;
        Some(format!(
            "{} also lies inside {}; a pupil who rings it there will not get the message",
            quoted(&inner.text),
            quoted(&outer.text)
        ))
    })
}

/// What the message has cost.
fn message_warning(settings: &Settings, task: Task, generated: &Generated) -> Option<String> {
    if settings.message_letters().is_empty() || settings.sizing() == Sizing::Roomy {
        return None;
    }
    if generated.is_roomy_instead {
        return Some("only a grid under four cells a side would leave exactly the message, so the size is `roomy`, and filler follows it".into());
    }
    if generated.filler_after_message > 0 {
        let cells = counted(generated.filler_after_message, "cell");
        return Some(format!(
            "the grid is too roomy for the message alone, so filler follows it in {cells}"
        ));
    }
    let is_fitted = matches!(task, Task::New(Start::Blank(_))) && settings.sizing() == Sizing::Auto;
    let mut directions = generated.placements.iter().map(|(_, run)| run.direction);
    let lacks_diagonals = settings.level.has_diagonals() && !directions.any(Direction::is_diagonal);
    let warning = "to leave exactly the message, the grid is so dense that no word is diagonal; `size: roomy` gives room for diagonals";
    (is_fitted && lacks_diagonals).then(|| warning.into())
}

/// For a puzzle whose grid is replaced.
pub fn stale_answers(old: &WordSearchAnalysis) -> Option<String> {
    let warning = "the answers below the grid are the old grid's; `print` makes a new key";
    old.puzzle.has_answers.then(|| warning.into())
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
