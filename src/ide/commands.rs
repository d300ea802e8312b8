//! The long jobs, and which of them a file offers.

use serde::{Deserialize, Serialize};

use crate::carcassonne::BoardAnalysis;
use crate::ops::generate::{adding_spoils_message, replaces_letters};
use crate::ops::print::Choices;
use crate::text::{Code, counted};
use crate::wordsearch::{OnFailure, WordSearchAnalysis};
use crate::workspace::{Game, View};

/// Ends the title of any action after which the leftover cells no longer spell the message.
pub const BREAKS_MESSAGE: &str = " (breaks the hidden message)";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Solve,
    Generate,
    AddWords,
    FillGrid,
    UpdateGrid,
    Print,
    Book,
    CompleteBoard,
    RearrangeBoard,
    ChangeReading,
    Cancel,
}

impl Command {
    pub const ALL: [Command; 11] = {
        use Command::*;
        [
            Solve,
            Generate,
            AddWords,
            FillGrid,
            UpdateGrid,
            Print,
            Book,
            CompleteBoard,
            RearrangeBoard,
            ChangeReading,
            Cancel,
        ]
    };

    /// Two of these on one pair of files would undo or repeat each other.
    pub fn writes(self) -> bool {
        !matches!(self, Command::Solve | Command::Cancel)
    }

    pub fn id(self) -> String {
        let name = match self {
            Command::Solve => "solve",
            Command::Generate => "generate",
            Command::AddWords => "addWords",
            Command::FillGrid => "fillGrid",
            Command::UpdateGrid => "updateGrid",
            Command::Print => "print",
            Command::Book => "book",
            Command::CompleteBoard => "completeBoard",
            Command::RearrangeBoard => "rearrangeBoard",
            Command::ChangeReading => "changeReading",
            Command::Cancel => "cancel",
        };
        format!("puzzle-ls.{name}")
    }
}

/// A command's second argument. The first is the file's URI.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    pub on_failure: OnFailure,
    /// The user has chosen to replace the grid that is there.
    pub replace: bool,
    #[serde(flatten, skip_serializing)]
    pub printing: Choices,
    /// The printout is a page to play on.
    #[serde(skip_serializing)]
    pub play: bool,
    /// A board is printed as a PDF, and not as a picture.
    #[serde(skip_serializing)]
    pub pdf: bool,
    /// The client will itself tell the user of a printout, and show it. An update of a grid neither asks nor tells.
    #[serde(skip_serializing)]
    pub quiet: bool,
    /// For a board's search.
    #[serde(skip_serializing)]
    pub seed: Option<u64>,
    /// The text of the word list that the grid to update was made for.
    #[serde(skip_serializing)]
    pub made_for: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Offer {
    pub title: String,
    pub command: Command,
    pub options: Options,
}

impl Offer {
    pub fn new(title: impl Into<String>, command: Command) -> Offer {
        Offer {
            title: title.into(),
            command,
            options: Options::default(),
        }
    }
}

/// An offer that stands above the line of an offset.
#[derive(Clone, Debug)]
pub struct Lens {
    pub offset: usize,
    pub offer: Offer,
}

impl Lens {
    pub fn at_top(offer: Offer) -> Lens {
        Lens { offset: 0, offer }
    }
}

/// The reading of a word list at the top of the list, and the jobs at the top of the file. A narrow editor cuts the
/// line short, and only the reading is shown nowhere else, so it comes first.
pub fn lenses(view: &View) -> Vec<Lens> {
    let jobs = offers(view)
        .into_iter()
        .filter(|offer| offer.options.on_failure == OnFailure::Fail);
    reading(view)
        .into_iter()
        .chain(jobs.map(Lens::at_top))
        .collect()
}

fn reading(view: &View) -> Option<Lens> {
    let list = &view.word_search()?.list;
    if !view.holds_list() || list.entry_count == 0 {
        return None;
    }
    let title = format!("Read as {}. Change…", list.read_as());
    Some(Lens {
        offset: list.regions.first()?.start,
        offer: Offer::new(title, Command::ChangeReading),
    })
}

pub fn offers(view: &View) -> Vec<Offer> {
    match view.game() {
        Game::WordSearch(analysis) => of_word_search(view, analysis),
        Game::Carcassonne(analysis) => of_carcassonne(view, analysis),
    }
}

fn of_carcassonne(view: &View, analysis: &BoardAnalysis) -> Vec<Offer> {
    let is_empty = analysis.file.board.is_empty();
    let has_set = analysis.set().is_some();
    let has_tiles = view.holds_grid() && !is_empty;
    let mut offers = Vec::new();
    if has_set {
        let title = if is_empty {
            "Arrange the best board"
        } else {
            "Complete the board"
        };
        offers.push(Offer::new(title, Command::CompleteBoard));
    }
    if has_set && has_tiles {
        offers.push(Offer::new(
            "Rearrange for a higher score",
            Command::RearrangeBoard,
        ));
    }
    if has_tiles {
        offers.push(Offer::new("Print a picture", Command::Print));
    }
    offers
}

fn of_word_search(view: &View, analysis: &WordSearchAnalysis) -> Vec<Offer> {
    if analysis.words().is_empty() {
        return Vec::new();
    }
    let has_grid = !analysis.grid.is_empty();
    let is_open = analysis.has_open_cells();
    let is_full = has_grid && !is_open;
    let missing = analysis.solution.missing().count() + analysis.solution.omitted.dropped.len();
    let mut offers = Vec::new();
    if is_open {
        offers.push(Offer::new("Fill the grid", Command::FillGrid));
    }
    if is_full && missing > 0 {
        let mut title = format!("Add {}", counted(missing, "missing word"));
        if adding_spoils_message(analysis) {
            title += BREAKS_MESSAGE;
        }
        offers.push(Offer::new(title, Command::AddWords));
    }
    if has_grid {
        offers.push(Offer::new("Solve", Command::Solve));
    }
    if is_full {
        offers.push(Offer::new("Print the worksheet", Command::Print));
    }
    offers.extend(layouts(view, analysis));
    if !has_grid && view.holds_list() {
        offers.push(Offer::new("Print a worksheet", Command::Print));
    }
    offers
}

/// The offer to generate, and its remedies if a word has no room.
fn layouts(view: &View, analysis: &WordSearchAnalysis) -> Vec<Offer> {
    let title = if analysis.grid.is_empty() {
        "Generate the puzzle"
    } else {
        "Another layout"
    };
    let mut generate = Offer::new(title, Command::Generate);
    if replaces_letters(analysis) {
        generate.title += " (replaces the grid)";
        generate.options.replace = true;
    }
    let lacks_room = view.with_partner().any(|view| {
        view.diagnostics()
            .iter()
            .any(|found| found.code() == Code::UnplaceableWord)
    });
    if !lacks_room {
        return vec![generate];
    }
    let remedy = |how: &str, on_failure| Offer {
        title: format!("{}, {how}", generate.title),
        options: Options {
            on_failure,
            ..generate.options.clone()
        },
        ..generate
    };
    let grow = remedy("growing until the words fit", OnFailure::Grow);
    let drop = remedy("dropping the words that do not fit", OnFailure::Drop);
    vec![generate, grow, drop]
}
