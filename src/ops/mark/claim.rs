//! What one line of a student's report says, whatever its spacing and case.

use crate::wordsearch::Direction;

#[derive(Debug, PartialEq, Eq)]
pub enum Claim {
    Leftover(String),
    /// Its text, which should be a number.
    Total(String),
    Word {
        word: String,
        whereabouts: Whereabouts,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    At(Place),
    Absent,
    /// Something follows "is at" that is no place.
    Unreadable,
}

const LEFTOVER: &str = "resultingwordis";
const TOTAL: &str = "totalpoints";

/// As it is written, so it should count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub row: usize,
    pub column: usize,
    pub direction: Direction,
}

/// A line with only what counts of it.
pub fn squashed(line: &str) -> String {
    let counts = |c: &char| !c.is_whitespace() && !c.is_control() && *c != '\u{feff}';
    line.chars().filter(counts).collect()
}

impl Claim {
    /// The line is squashed.
    pub fn read(line: &str) -> Option<Claim> {
        let line = line.trim_end_matches('.');
        if let Some(letters) = after(line, LEFTOVER) {
            return Some(Claim::Leftover(letters.into()));
        }
        if let Some(number) = after(line, TOTAL) {
            return Some(Claim::Total(number.into()));
        }
        let rest = after(line, "word")?;
        // Small ASCII letters keep every offset.
        let small = rest.to_ascii_lowercase();
        let (end, whereabouts) = match small.strip_suffix("isnotinthepuzzle") {
            Some(word) => (word.len(), Whereabouts::Absent),
            None => {
                let (word, place) = small.rsplit_once("isat")?;
                let place = Place::read(place).map(Whereabouts::At);
                (word.len(), place.unwrap_or(Whereabouts::Unreadable))
            }
        };
        let word = rest[..end].into();
        Some(Claim::Word { word, whereabouts })
    }

    /// The report's first line, behind a prompt that had no line end.
    pub fn behind_prompt(line: &str) -> Option<Claim> {
        Claim::read(&line[line.to_ascii_lowercase().find(LEFTOVER)?..])
    }
}

impl Place {
    /// `(1,3)sw`.
    fn read(text: &str) -> Option<Place> {
        let text = text.trim_start_matches(':').strip_prefix('(')?;
        let (numbers, name) = text.split_once(')')?;
        let (row, column) = numbers.split_once(',')?;
        let is_named = |direction: &Direction| direction.name().eq_ignore_ascii_case(name);
        Some(Place {
            row: row.parse().ok()?,
            column: column.parse().ok()?,
            direction: Direction::ALL.into_iter().find(is_named)?,
        })
    }
}

/// What follows an opening, and perhaps a colon.
fn after<'a>(line: &'a str, opening: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(opening.len())?;
    (start.eq_ignore_ascii_case(opening)).then(|| rest.trim_start_matches(':'))
}
