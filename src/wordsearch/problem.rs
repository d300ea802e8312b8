//! All that can be wrong with a puzzle or a word list. `text/rules.rs` explains the codes.

use std::fmt;
use std::sync::Arc;

use thiserror::Error;

use super::doubt::{Doubt, Matter};
use super::settings::BadValue;
use super::skipped::Skipped;
use super::wording::differ_in_script;
use super::{
    Direction, Key, Level, Miss, Point, Respelling, RowSlip, RowSlipKind, Run, Shape, Splice, spell,
};
use crate::text::{
    self, Code, Coded, Severity, Size, SizeMismatch, Slice, Unread, counted, listed, quoted,
};

pub type Diagnostic = text::Diagnostic<Problem>;
pub type Diagnostics = text::Diagnostics<Problem>;

#[derive(Clone, Debug, Error, PartialEq)]
pub enum Problem {
    #[error(transparent)]
    Unread(#[from] Unread),
    #[error("{}", .0.matter)]
    Doubt(Arc<Doubt>),
    #[error("{} is skipped, as {what}", quoted(line))]
    SkippedLine { line: String, what: Skipped },
    #[error(transparent)]
    BadValue(BadValue),
    #[error("{} is not a setting; did you mean `{}`?", quoted(typed), nearest.name)]
    MisspeltKey {
        typed: String,
        nearest: &'static Key,
    },
    #[error("this does not set `{}`, since a setting starts with `#`", .0.name)]
    UnmarkedSetting(&'static Key),

    // In a grid.
    #[error("{0}")]
    SizeMismatch(SizeMismatch),
    #[error("there is no size line; the grid has {}", .0.in_words())]
    MissingSize(Size),
    #[error("row {} has {}, but the grid is {width} wide{}{}", undoing.at.row + 1, counted(cells, "cell"), place_of(undoing, *width), if *may_be_no_row { IF_NO_ROW } else { "" })]
    RowLength {
        cells: usize,
        width: usize,
        may_be_no_row: bool,
        undoing: Splice,
    },
    /// `is_last` says that the slip lies below the marked row.
    #[error("{}", wrong_rows(slip.kind, if *is_last { "below" } else { "above" }))]
    WrongRows { slip: RowSlip, is_last: bool },
    /// `typed` is blank for an empty cell.
    #[error("{}; {EXPECTED_CELL}", no_cell(typed))]
    BadCell {
        typed: String,
        undoing: Option<Splice>,
    },
    #[error("the grid has {} still to fill", counted(.0, "open cell"))]
    OpenCells(usize),
    #[error(
        "there are no words to hide yet; list them below a line `Words:`, or in a file such as words.txt, and then fill the grid"
    )]
    NoWordsYet,

    // In a list.
    #[error("`pick` is {pick}, but the list has only {}", counted(listed, "word"))]
    TooFewToPick { pick: usize, listed: usize },
    #[error(
        "the count says {stated}, but the list has {}",
        counted(actual, "word")
    )]
    CountMismatch { stated: usize, actual: usize },
    #[error("{} needs at least two letters", named(.0))]
    ShortWord(String),
    #[error("{} has {letters} letters, and the most is 200", quoted(word))]
    LongWord { word: String, letters: usize },
    #[error("{} has {}, which no cell can hold", named(word), quoted(stray))]
    StrayCharacter { word: String, stray: String },
    #[error("{} has `/`, which no cell can hold; put it in brackets, as in `amigo(/a)`, to show it without hiding it", quoted(.0))]
    SlashedEnding(String),
    #[error(
        "{} is not a number for the {name}; expected a whole number, up to {}",
        quoted(typed),
        u32::MAX
    )]
    BadNumber { typed: String, name: &'static str },
    #[error(
        "{} lacks its {name}; in a scored list each line is WORD POINTS PRIORITY",
        quoted(word)
    )]
    MissingNumber { word: String, name: &'static str },
    /// `first` is an index of the list's words, and `later` one of its duplicates.
    #[error(
        "{} has the letters of an earlier word, and only that one is scored and printed",
        quoted(word)
    )]
    DuplicateWord {
        word: String,
        first: usize,
        later: usize,
    },

    // Between a grid and its words.
    #[error(transparent)]
    Unmet(Unmet),
    #[error("the grid lacks {names}")]
    MissingWords { names: String },
    #[error("{0} was left out of the grid, and so is not printed")]
    LeftOut(Listed),
    #[error("{0} is not in the grid")]
    WordNotFound(Listed),
    /// `spelt` is what the first of the misses spells.
    #[error("{word} is not in the grid; the nearest is {} at {}", quoted(spelt), misses[0].run)]
    NearlyThere {
        word: Listed,
        misses: Vec<Miss>,
        spelt: String,
    },
    /// `first_run` is where the first of the words would be.
    #[error(
        "{} would spell {}",
        other_letters(respellings, typed),
        listed(words, 3)
    )]
    NearMiss {
        words: Vec<Listed>,
        first_run: Run,
        typed: String,
        respellings: Vec<Respelling>,
    },
    #[error(
        "{} is no longer listed, but pupils can still find it at {run}",
        quoted(word)
    )]
    UnlistedWord { word: String, run: Run },
    #[error(
        "{word} was {} before, which is still in the grid at {run}",
        quoted(was)
    )]
    WordCutShort { word: Listed, was: String, run: Run },
    #[error("{word} is not placed yet; did you mean {}, at {run}?", quoted(spelt))]
    MayBeMisspelt {
        word: Listed,
        spelt: String,
        run: Run,
    },
    /// `size` is the setting's, if there is no grid yet.
    #[error("{word} has {letters} letters, but the longest line of {} has {longest}", grid_of(*size))]
    WordTooLong {
        word: Listed,
        letters: usize,
        longest: usize,
        size: Option<Size>,
    },
    #[error("no run of open and matching cells, in the level's directions, can take {0}")]
    NoPlace(Listed),
    #[error("{word} can be found {times} times, at {run} and at {rival}")]
    RepeatedWord {
        word: Listed,
        times: usize,
        run: Run,
        rival: Run,
    },
    #[error("{word} is found only inside a longer word, at {run}")]
    NestedWord { word: Listed, run: Run },
    #[error("{word} runs {direction}, but the level allows only {}", listed(level.directions(), 8))]
    WrongDirection {
        word: Listed,
        direction: Direction,
        level: Level,
    },
    #[error(
        "the leftover letters start {}, but the message is {}",
        quoted(spelt),
        quoted(message)
    )]
    MessageMisspelt { spelt: String, message: String },
    #[error(
        "the message {} needs {needed} cells, but the grid has {}",
        quoted(message),
        counted(room, "leftover cell")
    )]
    MessageTooLong {
        message: String,
        needed: usize,
        room: usize,
    },
    #[error("leftover letters help to spell {} at {run}", quoted(spelt))]
    RudeWord {
        spelt: String,
        run: Run,
        leftover: Point,
    },
}

impl Coded for Problem {
    fn code(&self) -> Code {
        match self {
            Problem::Unread(unread) => unread.code(),
            Problem::Doubt(doubt) => doubt.matter.code(),
            Problem::SkippedLine { .. } => Code::SkippedLine,
            Problem::BadValue(_)
            | Problem::MisspeltKey { .. }
            | Problem::UnmarkedSetting(_)
            | Problem::TooFewToPick { .. } => Code::BadSetting,
            Problem::SizeMismatch(_) => Code::SizeMismatch,
            Problem::WrongRows { slip, .. } => match slip.kind {
                RowSlipKind::LeftOut | RowSlipKind::Extra => Code::SizeMismatch,
                RowSlipKind::Twice => Code::RepeatedRow,
                RowSlipKind::Joined | RowSlipKind::Broken => Code::RowLength,
            },
            Problem::MissingSize(_) => Code::MissingSize,
            Problem::RowLength { .. } => Code::RowLength,
            Problem::BadCell { .. } => Code::BadCell,
            Problem::OpenCells(_) | Problem::NoWordsYet => Code::OpenCells,
            Problem::CountMismatch { .. } => Code::CountMismatch,
            Problem::LongWord { .. } => Code::TooLarge,
            Problem::ShortWord(_)
            | Problem::StrayCharacter { .. }
            | Problem::SlashedEnding(_)
            | Problem::BadNumber { .. }
            | Problem::MissingNumber { .. } => Code::BadEntry,
            Problem::DuplicateWord { .. } => Code::DuplicateWord,
            Problem::Unmet(_) => Code::UnmetSetting,
            Problem::MissingWords { .. } | Problem::LeftOut(_) => Code::MissingWords,
            Problem::WordNotFound(_) | Problem::NearlyThere { .. } => Code::WordNotFound,
            Problem::NearMiss { .. } | Problem::MayBeMisspelt { .. } => Code::NearMiss,
            Problem::UnlistedWord { .. } | Problem::WordCutShort { .. } => Code::UnlistedWord,
            Problem::WordTooLong { .. } | Problem::NoPlace(_) => Code::UnplaceableWord,
            Problem::RepeatedWord { .. } => Code::RepeatedWord,
            Problem::NestedWord { .. } => Code::NestedWord,
            Problem::WrongDirection { .. } => Code::WrongDirection,
            Problem::MessageMisspelt { .. } | Problem::MessageTooLong { .. } => {
                Code::MessageMismatch
            }
            Problem::RudeWord { .. } => Code::RudeWord,
        }
    }

    fn severity(&self) -> Severity {
        if let Problem::Doubt(doubt) = self
            && !doubt.is_open()
        {
            Severity::Info
        } else if self.may_be_no_setting() {
            Severity::Warning
        } else {
            self.code().severity()
        }
    }
}

impl Problem {
    fn may_be_no_setting(&self) -> bool {
        matches!(
            self,
            Problem::MisspeltKey { .. }
                | Problem::UnmarkedSetting(_)
                | Problem::TooFewToPick { .. }
        ) || matches!(self, Problem::BadValue(bad) if bad.key.is_later)
    }
}

impl Diagnostics {
    pub(super) fn add_skipped(&mut self, line: Slice, what: Skipped) {
        let problem = || Problem::SkippedLine {
            line: line.text.into(),
            what,
        };
        self.add_with(Code::SkippedLine, || {
            Diagnostic::new(problem(), line.span())
        });
    }

    pub(super) fn add_doubt(&mut self, doubt: &Doubt) {
        let diagnostic = Diagnostic::new(Problem::Doubt(Arc::new(doubt.clone())), doubt.span);
        self.push(if let Matter::SecondTitle { first } = doubt.matter {
            diagnostic.link(first, "the first title")
        } else {
            diagnostic
        });
    }
}

/// A setting that the grid does not meet.
#[derive(Clone, Copy, Debug, Error, PartialEq)]
pub enum Unmet {
    #[error("the `size` is {wanted}, but the grid is {actual}")]
    Size { wanted: Size, actual: Size },
    #[error("the `shape` is a {}, but the grid is not", wanted.name())]
    Shape {
        wanted: Shape,
        actual: Option<Shape>,
    },
    #[error(
        "`pick` is {wanted}, but the grid was made for {}",
        counted(actual, "word")
    )]
    Pick { wanted: usize, actual: usize },
}

impl Unmet {
    pub fn key(self) -> &'static str {
        match self {
            Unmet::Size { .. } => "size",
            Unmet::Shape { .. } => "shape",
            Unmet::Pick { .. } => "pick",
        }
    }

    /// The value that the grid does meet.
    pub fn actual(self) -> String {
        match self {
            Unmet::Size { actual, .. } => actual.to_string(),
            Unmet::Shape { actual, .. } => actual.map_or("none", Shape::name).into(),
            Unmet::Pick { actual, .. } => actual.to_string(),
        }
    }
}

/// One of the list's words.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub index: usize,
    pub text: String,
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&quoted(&self.text))
    }
}

const IF_NO_ROW: &str =
    ". If it is a title, start it with `#`; if it is a word, put a `Words:` line above the words";
const EXPECTED_CELL: &str = "expected a letter, a digit, `.` for an open cell or `*` for a hole";

fn wrong_rows(kind: RowSlipKind, side: &str) -> String {
    match kind {
        RowSlipKind::LeftOut => {
            format!("a row is missing {side} this one, as the words and the size line show")
        }
        RowSlipKind::Extra => {
            "this row seems not to belong, and is one more than the size line says".into()
        }
        RowSlipKind::Twice => {
            "this row is typed twice, which breaks the words that cross it".into()
        }
        RowSlipKind::Joined => "two rows have run together on this line".into(),
        RowSlipKind::Broken => "this row is broken over two lines".into(),
    }
}

/// Cyrillic and Greek have letters that look just like Latin ones.
fn other_letters(respellings: &[Respelling], typed: &str) -> String {
    let wanted = spell(respellings.iter().map(|wanted| wanted.letter));
    let whose = if differ_in_script(&wanted, typed) {
        "another alphabet's "
    } else {
        ""
    };
    format!("{wanted} here, not {whose}{typed},")
}

fn no_cell(typed: &str) -> String {
    if typed.trim().is_empty() {
        "this cell is empty".into()
    } else {
        format!("{} is not a cell", quoted(typed))
    }
}

/// Nothing, unless the words have shown more than that the row's end is wrong.
fn place_of(undoing: &Splice, width: usize) -> String {
    let Splice { at, inserted, .. } = undoing;
    let column = at.column + 1;
    if inserted.iter().any(|cell| cell.is_letter()) {
        format!(
            "; {} is missing at column {column}",
            spell(inserted.iter().copied())
        )
    } else if at.column + inserted.len() < width {
        format!("; the slip is at column {column}")
    } else {
        String::new()
    }
}

fn named(word: &str) -> String {
    if word.is_empty() {
        "a word".into()
    } else {
        quoted(word)
    }
}

fn grid_of(size: Option<Size>) -> String {
    size.map_or("the grid".into(), |size| format!("a grid of `size` {size}"))
}
