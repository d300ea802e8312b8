//! Many lessons as one booklet.

mod lessons;

use std::path::PathBuf;

pub use self::lessons::Lessons;
use self::lessons::{file_of, title_from_name};
use super::edition::{Edition, Wishes};
use super::print::{Font, Printout, Setup, check_grid_size, save_beside, sheet};
use super::{Refusal, remarks};
use crate::base::Budget;
use crate::host::{Entry, HostRef};
use crate::render::{self, Book, Fonts, Format, RenderError, Sheet};
use crate::text::{counted, limits, listed};
use crate::wordsearch::Settings;
use crate::workspace::{FileId, View, Workspace, gate};

/// What a front end says of the booklet as a whole.
pub struct Binding {
    pub title: Option<String>,
    /// For the lists that have neither a grid nor a seed.
    pub seed: Option<u64>,
    pub setup: Setup,
}

pub struct Booklet {
    /// It has a seed if some lesson needed the booklet's.
    pub printout: Printout,
    pub puzzles: usize,
    /// Whether some grid is in no file.
    pub has_new_grids: bool,
}

impl Booklet {
    pub fn summary(&self) -> String {
        let puzzles = counted(self.puzzles, "puzzle");
        match self.printout.seed {
            Some(seed) => format!("{puzzles}, with seed {seed}"),
            None => puzzles,
        }
    }
}

pub fn bind(
    lessons: &Lessons,
    format: Format,
    binding: Binding,
    budget: &Budget,
) -> Result<Booklet, Refusal> {
    let Binding { title, seed, setup } = binding;
    let mut pile = Pile::new(seed.unwrap_or_else(|| budget.host().fresh_seed()));
    if !lessons.passed_over.is_empty() {
        pile.warnings.push(format!(
            "left out {}; to make one a lesson, end its name in `.words.txt`, or name the file as well as the folder",
            listed(&lessons.passed_over, 5)
        ));
    }
    let count = lessons.views.len();
    render::check_page_count(count)?;
    for (done, lesson) in lessons.views.iter().enumerate() {
        budget.report(|| format!("lesson {} of {count}", done + 1));
        if budget.is_cancelled() {
            return Err(RenderError::Cancelled.into());
        }
        let added = pile.add(lesson, format, &setup, count - done, &budget.part(1.0));
        added.map_err(|refusal| blame(lesson, refusal))?;
    }
    let papers = settings(lessons).filter_map(|(_, settings)| settings.printing.paper);
    let paper = setup.choices.paper.into_iter().chain(papers).next();
    let fonts = fonts(lessons, setup.font, budget.host(), &mut pile.warnings)?;
    let puzzles = pile.sheets.len();
    let book = Book::new(title, paper.unwrap_or(setup.paper), pile.sheets);
    let bytes = render::print_book(&book.ok_or(Refusal::NothingToBind)?, &fonts, format, budget)
        .map_err(|error| explain(lessons, error))?;
    let printout = Printout {
        bytes: render::sealed(format, bytes),
        seed: pile.is_seed_used.then_some(pile.seed),
        warnings: pile.warnings,
    };
    Ok(Booklet {
        printout,
        puzzles,
        has_new_grids: pile.has_new_grids,
    })
}

/// For an editor. With no `output`, it is a PDF in the first folder that is named, or beside the first file.
pub fn bind_and_save(
    workspace: Workspace,
    named: &[FileId],
    output: Option<FileId>,
    binding: Binding,
    budget: &Budget,
) -> Result<(PathBuf, Booklet), Refusal> {
    let host = budget.host();
    let place = output
        .as_ref()
        .or(named.first())
        .ok_or(Refusal::NothingToBind)?;
    let place = place.path().ok_or(Refusal::Unsaved("booklet"))?;
    let format = match &output {
        Some(output) => Format::of(place).ok_or_else(|| Refusal::UnknownFormat(output.clone()))?,
        None => Format::Pdf,
    };
    let lessons = Lessons::find(workspace, named)?;
    let mut booklet = bind(&lessons, format, binding, budget)?;
    for lesson in &lessons.views {
        let remarks = remarks::of_printout(lesson).into_iter();
        let named = remarks.map(|remark| format!("{}: {remark}", file_of(lesson).name()));
        booklet.printout.warnings.extend(named);
    }
    let bytes = &booklet.printout.bytes;
    let path = if output.is_some() {
        gate::save_printout(host, place, format, bytes)?;
        place.into()
    } else if host.entry(place) == Some(Entry::Folder) {
        save_beside(host, &place.join("booklet"), format, bytes)?
    } else {
        save_beside(host, &place.with_file_name("booklet"), format, bytes)?
    };
    Ok((path, booklet))
}

/// The sheets of the lessons so far.
#[derive(Default)]
struct Pile {
    sheets: Vec<Sheet>,
    cells: usize,
    seed: u64,
    is_seed_used: bool,
    has_new_grids: bool,
    warnings: Vec<String>,
}

impl Pile {
    fn new(seed: u64) -> Pile {
        Pile {
            seed,
            ..Pile::default()
        }
    }

    /// `left` counts this lesson and those after it.
    fn add(
        &mut self,
        lesson: &View,
        format: Format,
        setup: &Setup,
        left: usize,
        budget: &Budget,
    ) -> Result<(), Refusal> {
        let analysis = lesson.word_search().ok_or(Refusal::NothingToGenerate)?;
        let settings = setup.settings(analysis)?;
        let wishes = Wishes {
            // A lesson's own versions are for a class that sits side by side.
            versions: setup.choices.versions.or(Some(1)),
            // Two lessons with the same words get different grids.
            seed: Some(self.seed.wrapping_add(self.sheets.len() as u64)),
            on_failure: setup.on_failure,
        };
        self.is_seed_used |= analysis.grid.is_empty() && settings.seed.is_none();
        let mut edition = Edition::first(lesson, wishes, budget)?;
        self.has_new_grids |= edition.seed.is_some() || edition.planned() > 1;
        let grid = &edition.sheets[0].analysis.grid;
        check_grid_size(grid, format)?;
        let to_come = edition.planned() + (left - 1) * wishes.versions.unwrap_or(1);
        render::check_page_count(self.sheets.len() + to_come)?;
        // Each grid is drawn again in its key.
        self.cells += 2 * edition.planned() * grid.cells().len();
        if self.cells > limits::PRINTED_CELLS {
            return Err(Refusal::TooManyCells);
        }
        edition.complete(budget)?;
        let file = file_of(lesson);
        let warnings = edition.warnings().into_iter();
        self.warnings
            .extend(warnings.map(|warning| format!("{file}: {warning}")));
        for mut printed in edition.sheets {
            let own = &mut printed.analysis.settings;
            own.printing.no_key = settings.printing.no_key;
            if own.title.is_empty() {
                own.title = title_from_name(file).unwrap_or_default();
            }
            self.sheets.push(sheet(&printed));
        }
        let note = render::language_note(&settings);
        self.warnings
            .extend(note.filter(|note| !self.warnings.contains(note)));
        Ok(())
    }
}

fn settings(lessons: &Lessons) -> impl Iterator<Item = (&View, &Settings)> {
    let views = lessons.views.iter();
    views.filter_map(|lesson| Some((lesson, &lesson.word_search()?.settings)))
}

/// They are loaded once: with the front end's font, or else the first that a lesson names.
fn fonts(
    lessons: &Lessons,
    named: Option<Font>,
    host: HostRef,
    warnings: &mut Vec<String>,
) -> Result<Fonts, Refusal> {
    let language = settings(lessons)
        .next()
        .map(|(_, first)| first.language.as_str());
    let fonts = Fonts::new(host, language.unwrap_or_default());
    if let Some(font) = named {
        return font.add_to(fonts);
    }
    let mut wishes = settings(lessons)
        .map(|(lesson, settings)| (lesson, &settings.printing.font))
        .filter(|(_, font)| !font.is_empty());
    let Some((lesson, font)) = wishes.next() else {
        return Ok(fonts);
    };
    if let Some((other, _)) = wishes.find(|&(_, other)| other != font) {
        let (first, other) = (file_of(lesson), file_of(other));
        warnings.push(format!(
            "{other}: its font is not used, since the booklet has that of {first}"
        ));
    }
    let added = Font::of_setting(lesson, font).and_then(|font| font.add_to(fonts));
    added.map_err(|refusal| blame(lesson, refusal))
}

/// A letter that no font has is traced to the first lesson that has it.
fn explain(lessons: &Lessons, error: RenderError) -> Refusal {
    let RenderError::MissingLetter(letter) = &error else {
        return error.into();
    };
    let letter = letter.to_lowercase();
    let has_it = |lesson: &&View| {
        let mut sources = lesson.pair().sources();
        sources.any(|source| source.text.to_lowercase().contains(&letter))
    };
    match lessons.views.iter().find(has_it) {
        Some(lesson) => blame(lesson, error.into()),
        None => error.into(),
    }
}

/// Names the lesson, unless the refusal does so already or is about the whole booklet.
fn blame(lesson: &View, refusal: Refusal) -> Refusal {
    match refusal {
        Refusal::NoWords(_)
        | Refusal::NoList(_)
        | Refusal::NoGrid(_)
        | Refusal::BadChoice(_)
        | Refusal::TooManyCells
        | Refusal::NotDrawn(RenderError::TooManyPages(_)) => refusal,
        _ => Refusal::InLesson {
            file: file_of(lesson).clone(),
            refusal: Box::new(refusal),
        },
    }
}
