//! The long jobs, and which of them a file offers.

use serde::{Deserialize, Serialize};

use crate::ops::generate::{adding_spoils_message, replaces_letters};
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
    Print,
    CompleteBoard,
    RearrangeBoard,
    ChangeReading,
    Cancel,
}

impl Command {
    pub const ALL: [Command; 9] = {
        use Command::*;
        [
            Solve,
            Generate,
            AddWords,
            FillGrid,
            Print,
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
        let names = [
            "solve",
            "generate",
            "addWords",
            "fillGrid",
            "print",
            "completeBoard",
            "rearrangeBoard",
            "changeReading",
            "cancel",
        ];
        format!("puzzle-ls.{}", names[self as usize])
    }
}

/// A command's second argument. The first is the file's URI.
#[derive(Clone, Copy, Debug, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    pub on_failure: OnFailure,
    /// The user has chosen to replace the grid that is there.
    pub replace: bool,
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

/// The offers that stand above a line, each with an offset in that line: the jobs at the top of the file, and
/// the reading of a word list at the top of the list.
pub fn lenses(view: &View) -> Vec<(usize, Offer)> {
    let jobs = offers(view)
        .into_iter()
        .filter(|offer| offer.options.on_failure == OnFailure::Fail);
    jobs.map(|offer| (0, offer)).chain(reading(view)).collect()
}

fn reading(view: &View) -> Option<(usize, Offer)> {
    let list = &view.word_search()?.list;
    let start = list.regions.first()?.start;
    let title = format!("Read as {}. Change…", list.reading);
    (view.holds_list() && list.entry_count > 0)
        .then(|| (start, Offer::new(title, Command::ChangeReading)))
}

pub fn offers(view: &View) -> Vec<Offer> {
    match view.game() {
        Game::WordSearch(analysis) => of_word_search(view, analysis),
        Game::Carcassonne(analysis) => {
            let (has_set, has_tiles) = (
                analysis.set().is_some(),
                view.holds_grid() && !analysis.file.board.is_empty(),
            );
            let title = if analysis.file.board.is_empty() {
                "Arrange the best board"
            } else {
                "Complete the board"
            };
            let all = [
                (has_set, Offer::new(title, Command::CompleteBoard)),
                (
                    has_set && has_tiles,
                    Offer::new("Rearrange for a higher score", Command::RearrangeBoard),
                ),
                (has_tiles, Offer::new("Print a picture", Command::Print)),
            ];
            all.into_iter()
                .filter_map(|(is_offered, offer)| is_offered.then_some(offer))
                .collect()
        }
    }
}

fn of_word_search(view: &View, analysis: &WordSearchAnalysis) -> Vec<Offer> {
    if analysis.words().is_empty() {
        return Vec::new();
    }
    let (has_grid, is_open, missing) = (
        !analysis.grid.is_empty(),
        analysis.has_open_cells(),
        analysis.solution.missing().count(),
    );
    let has_letters = replaces_letters(analysis);
    let warning = if missing > 0 && !is_open && adding_spoils_message(analysis) {
        BREAKS_MESSAGE
    } else {
        ""
    };
    let mut generate = Offer::new(
        if has_grid {
            "Another layout"
        } else {
            "Generate the puzzle"
        },
        Command::Generate,
    );
    if has_letters {
        generate.title += " (replaces the grid)";
        generate.options.replace = true;
    }
    let lacks_room = view.with_partner().any(|view| {
        view.diagnostics()
            .iter()
            .any(|found| found.code() == Code::UnplaceableWord)
    });
    let remedy = |how: &str, on_failure| Offer {
        title: format!("{}, {how}", generate.title),
        options: Options {
            on_failure,
            ..generate.options
        },
        ..generate
    };
    let all = [
        (is_open, Offer::new("Fill the grid", Command::FillGrid)),
        (
            has_grid && !is_open && missing > 0,
            Offer::new(
                format!("Add {}{warning}", counted(missing, "missing word")),
                Command::AddWords,
            ),
        ),
        (has_grid, Offer::new("Solve", Command::Solve)),
        (
            has_grid && !is_open,
            Offer::new("Print the worksheet", Command::Print),
        ),
        (true, generate.clone()),
        (
            lacks_room,
            remedy("growing until the words fit", OnFailure::Grow),
        ),
        (
            lacks_room,
            remedy("dropping the words that do not fit", OnFailure::Drop),
        ),
    ];
    all.into_iter()
        .filter_map(|(is_offered, offer)| is_offered.then_some(offer))
        .collect()
}
