//! The four kinds of file, and how a file's name or content gives its kind.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::carcassonne::Tile;
use crate::text::{Slice, is_comment, is_separator, lines};
use crate::wordsearch::is_puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    Puzzle,
    Words,
    Tiles,
    Board,
}

impl Kind {
    pub const ALL: [Kind; 4] = [Kind::Puzzle, Kind::Words, Kind::Tiles, Kind::Board];

    /// The parts of a name that give a kind.
    pub const NAME_PARTS: [(&str, Kind); 6] = [
        ("puzzle", Kind::Puzzle),
        ("wordsearch", Kind::Puzzle),
        ("words", Kind::Words),
        ("wordlist", Kind::Words),
        ("tiles", Kind::Tiles),
        ("board", Kind::Board),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Kind::Puzzle => "puzzle",
            Kind::Words => "words",
            Kind::Tiles => "tiles",
            Kind::Board => "board",
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Kind::Puzzle => "a puzzle",
            Kind::Words => "a word list",
            Kind::Tiles => "a tile set",
            Kind::Board => "a board",
        }
    }

    pub fn of_language(id: &str) -> Option<Kind> {
        match id {
            "puzzle-grid" => Some(Kind::Puzzle),
            "puzzle-words" => Some(Kind::Words),
            "puzzle-tiles" => Some(Kind::Tiles),
            "puzzle-board" => Some(Kind::Board),
            _ => None,
        }
    }

    pub fn of_name(name: &str) -> Option<Kind> {
        Name::read(name).map(|name| name.kind)
    }

    pub fn partner(self) -> Kind {
        match self {
            Kind::Puzzle => Kind::Words,
            Kind::Words => Kind::Puzzle,
            Kind::Tiles => Kind::Board,
            Kind::Board => Kind::Tiles,
        }
    }

    /// A word list or a tile set lists what a puzzle or a board holds.
    pub fn is_list(self) -> bool {
        matches!(self, Kind::Words | Kind::Tiles)
    }

    /// A guess, for a file that nothing else gives a kind.
    pub fn of_content(text: &str) -> Kind {
        if let Some(kind) = of_tiles(text) {
            kind
        } else if is_puzzle(text) {
            Kind::Puzzle
        } else {
            Kind::Words
        }
    }
}

/// A board or a set, if at least half of a text's first words are tiles.
fn of_tiles(text: &str) -> Option<Kind> {
    const SAMPLE: usize = 200;
    let content = lines(text).filter(|&line| !is_comment(line) && !line.trim().is_empty());
    let rows: Vec<Vec<Slice>> = content
        .take(SAMPLE)
        .map(|line| {
            line.without_comment()
                .tokens(is_separator)
                .take(SAMPLE)
                .collect()
        })
        .collect();
    let tokens = || rows.iter().flatten();
    let is_tile = |token: &&Slice| Tile::parse(token.text).is_ok();
    let is_word = |token: &&Slice| token.text.contains(|c: char| c.is_alphabetic() && c != 'x');
    if tokens().filter(is_tile).count() * 2 < tokens().filter(is_word).count().max(1) {
        return None;
    }
    let marks_a_board =
        tokens().any(|token| matches!(token.text, "." | "00000" | "score" | "POINTS:"));
    let is_count = |token: &Slice| token.number().is_some_and(|count| count.value > 0);
    // The first two may be a board's size.
    let has_counts =
        tokens().skip(2).any(is_count) || tokens().any(|token| token.text.starts_with('x'));
    let has_rows = rows
        .iter()
        .any(|row| row.iter().filter(is_tile).count() > 1);
    Some(if marks_a_board || (has_rows && !has_counts) {
        Kind::Board
    } else {
        Kind::Tiles
    })
}

/// What partners of the same name share. The default is that of the folder's own `words.txt` and the like.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Family {
    before: String,
    after: String,
}

/// A file's name, cut around the part that gives its kind.
#[derive(Clone, Debug)]
pub struct Name {
    pub kind: Kind,
    before: String,
    part: String,
    after: String,
}

impl Name {
    pub fn read(name: &str) -> Option<Name> {
        // A name that was made on a Mac may have `é` as two characters.
        let name: Cow<str> = if name.is_ascii() {
            name.into()
        } else {
            name.nfc().collect()
        };
        let whole = Slice {
            text: &name,
            start: 0,
        };
        let kind_of = |part: &str| {
            let mut known = Kind::NAME_PARTS.into_iter();
            Some(known.find(|(own, _)| own.eq_ignore_ascii_case(part))?.1)
        };
        let (kind, part) = whole
            .tokens(|c| !c.is_alphabetic())
            .filter_map(|part| Some((kind_of(part.text)?, part)))
            .last()?;
        let after = &name[part.end()..];
        let is_ours = after.is_empty() || after.to_lowercase().ends_with(".txt");
        is_ours.then(|| Name {
            kind,
            before: name[..part.start].into(),
            part: part.text.into(),
            after: after.into(),
        })
    }

    /// A file that was given its kind by hand, such as `lesson.txt`, counts as `lesson.words.txt`.
    pub fn of_kind(name: &str, kind: Kind) -> Name {
        Name::read(name)
            .filter(|name| name.kind == kind)
            .unwrap_or_else(|| {
                let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
                Name {
                    kind,
                    before: stem.nfc().chain(['.']).collect(),
                    part: kind.name().into(),
                    after: ".txt".into(),
                }
            })
    }

    pub fn family(&self) -> Family {
        let after = self.after.to_lowercase();
        Family {
            before: self.before.to_lowercase(),
            after: after.strip_suffix(".txt").unwrap_or(&after).into(),
        }
    }

    pub fn with_part_of(&self, other: &Name) -> String {
        format!("{}{}{}", self.before, other.part, self.after)
    }

    /// The same name with the kind swapped, in the same case.
    pub fn partner(&self) -> String {
        let part = self.kind.partner().name();
        let part = match self.part.chars().filter(char::is_ascii_uppercase).count() {
            0 => part.to_string(),
            1 | 2 => part[..1].to_uppercase() + &part[1..],
            _ => part.to_uppercase(),
        };
        format!("{}{part}{}", self.before, self.after)
    }
}
