//! Why a job was not done.

use std::path::PathBuf;

use thiserror::Error;

use crate::host::FileError;
use crate::render::RenderError;
use crate::text::{Span, Unit, counted, quoted};
use crate::wordsearch::{BadValue, Failure};
use crate::workspace::gate::Denial;
use crate::workspace::{Diagnostic, FileId, Source, View};

#[derive(Debug, Error)]
pub enum Refusal {
    /// Diagnostics that must be fixed first. There is at least one.
    #[error("{}", .0[0])]
    Faulty(Vec<Fault>),
    #[error(transparent)]
    Denied(#[from] Denial),
    #[error(transparent)]
    NotGenerated(#[from] Failure),
    #[error(transparent)]
    NotDrawn(#[from] RenderError),
    #[error(transparent)]
    BadChoice(#[from] BadValue),

    #[error("only a word search can be solved")]
    NothingToSolve,
    #[error("only a word search has a grid to generate")]
    NothingToGenerate,
    #[error("only a Carcassonne board can be arranged")]
    NothingToArrange,
    #[error("only a word search has a page to play on")]
    NothingToPlay,
    #[error("{0} has no words")]
    NoWords(FileId),
    #[error(
        "{0} has no words of its own, and there is no words.txt beside it; if it is a word list, add `--as words`"
    )]
    NoList(FileId),
    #[error("{0} has no grid")]
    NoGrid(FileId),
    #[error("{0} has no puzzle yet; generate one first")]
    NoPuzzle(FileId),
    #[error("{0} has no tile set; save one beside it as tiles.txt")]
    NoSet(FileId),
    #[error("{0} has no tiles")]
    EmptySet(FileId),
    #[error("{0} has no tiles to draw")]
    EmptyBoard(FileId),
    #[error("{file} scores {old}, and the new board only {new}; --force replaces it")]
    WouldReplaceBetter {
        file: FileId,
        old: usize,
        new: usize,
    },
    #[error("{0} holds a board that is not legal for this set; --force replaces it")]
    WouldReplaceIllegal(FileId),

    #[error("save the file first, so that the {0} can go beside it")]
    Unsaved(&'static str),
    #[error("--save needs a file of words to write the settings in")]
    NoFileForSettings,
    #[error(
        "{} cannot be saved as the `{key}`: a setting is one line, and does not end in a separator",
        quoted(value)
    )]
    Unsavable { key: &'static str, value: String },
    #[error("{0} exists already, and does not use this file")]
    PlaceTaken(FileId),
    #[error(
        "every grid that was tried also spells the list's hints or title, which would then pass for words; state the list's reading, as with `# list: table`"
    )]
    GridChangesReading,

    #[error("the shape {0} is not a file, nor one of circle, diamond, heart, star, triangle")]
    NoShapeFile(FileId),
    #[error("cannot read the shape {file}: {why}")]
    ShapeUnreadable { file: FileId, why: FileError },
    #[error("the shape {0} has no room; draw it with `.` for cells and `*` for holes")]
    ShapeWithoutRoom(FileId),

    #[error("{file}: {refusal}")]
    InLesson { file: FileId, refusal: Box<Refusal> },
    #[error("name a folder or the files of the booklet's lessons")]
    NothingToBind,
    #[error("there is no word list or puzzle in {0}")]
    NoLessons(FileId),
    #[error("{0} is not a word list or a puzzle")]
    NotALesson(FileId),
    #[error("cannot open {file}: {why}")]
    LessonUnreadable { file: FileId, why: FileError },
    #[error("cannot print to {0}: the name must end in .pdf, .html, .svg or .txt")]
    UnknownFormat(FileId),

    #[error("cannot read the font file {}: {why}", path.display())]
    FontUnreadable { path: PathBuf, why: FileError },
    #[error("cannot read the font {}: it is not a regular file", .0.display())]
    FontIsStream(PathBuf),
    #[error("{} is not a TrueType or OpenType font of up to 32 MiB", .0.display())]
    NotAFont(PathBuf),
    #[error("too-large: a grid to print may be at most 200x200")]
    GridTooLargeToPrint,
    #[error(
        "too-large: the grids of a printout may have at most 10 million cells in all; ask for fewer copies or versions"
    )]
    TooManyCells,
    #[error("a sheet would be empty, since none of its words fits the grid{}", taken(*message_cells))]
    NothingFits { message_cells: usize },
    #[error(
        "{0} is named as a word list, but holds a grid with its words; rename it, or add `--as puzzle`"
    )]
    ListHoldsGrid(FileId),
    #[error("the grid in {0} was made for other words; generate a new one, or delete that file")]
    GridOfOtherWords(FileId),
    #[error("version {version}: {failure}")]
    VersionFailed { version: usize, failure: Failure },
    #[error("time ran out {}", progress(*done, *planned))]
    OutOfTime { done: usize, planned: usize },
    #[error("only {0} different versions were found; make the grid larger")]
    TooFewVersions(usize),
}

fn taken(message_cells: usize) -> String {
    match message_cells {
        0 => String::new(),
        cells => format!(", in which the `message` takes {}", counted(cells, "cell")),
    }
}

fn progress(done: usize, planned: usize) -> String {
    match done {
        0 => "before a word was placed".into(),
        _ => format!("after {done} of {planned} versions"),
    }
}

/// A diagnostic with its file.
#[derive(Debug, Error)]
#[error("fix {}, line {}, first: {}{}", view.source.id.name(), line(&view.source, diagnostic.span), diagnostic.message(), self.other_side())]
pub struct Fault {
    pub view: View,
    pub diagnostic: Diagnostic,
}

impl Fault {
    /// What `find` gives for each file of a pair.
    pub(super) fn all(view: &View, find: impl Fn(&View) -> Vec<Diagnostic>) -> Vec<Fault> {
        let mut all = Vec::new();
        for view in view.with_partner() {
            for diagnostic in find(&view) {
                all.push(Fault {
                    view: view.clone(),
                    diagnostic,
                });
            }
        }
        all
    }

    /// What is wrong may lie in the partner, and a message has no links to click.
    fn other_side(&self) -> String {
        let Some(link) = self.diagnostic.links.iter().find(|link| link.in_partner) else {
            return String::new();
        };
        let file = self.view.linked(link);
        let (name, line) = (file.id.name(), line(file, link.span));
        format!(" ({name}, line {line}: {})", link.message)
    }
}

fn line(file: &Source, span: Span) -> usize {
    file.position(span.start, Unit::Chars).line + 1
}

impl Refusal {
    /// Refuses if either file of a pair has a diagnostic that `stops` the job.
    pub(super) fn unless_sound(
        view: &View,
        stops: impl Fn(&View) -> Vec<Diagnostic>,
    ) -> Result<(), Refusal> {
        let faults = Fault::all(view, stops);
        if faults.is_empty() {
            Ok(())
        } else {
            Err(Refusal::Faulty(faults))
        }
    }

    pub(super) fn lacking_words(view: &View) -> Refusal {
        match view.list_file() {
            Some(list) => Refusal::NoWords(list.id.clone()),
            None => Refusal::NoList(view.source.id.clone()),
        }
    }

    pub(super) fn lacking_grid(view: &View) -> Refusal {
        match view.grid_file() {
            Some(puzzle) => Refusal::NoGrid(puzzle.id.clone()),
            None => Refusal::NoPuzzle(view.source.id.clone()),
        }
    }
}
