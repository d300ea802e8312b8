//! The four kinds of file, and how a file's name or content gives its kind.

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
        ["puzzle", "words", "tiles", "board"][self as usize]
    }

    pub fn noun(self) -> &'static str {
        ["a puzzle", "a word list", "a tile set", "a board"][self as usize]
    }

    pub fn of_language(id: &str) -> Option<Kind> {
        let ids = [
            "puzzle-grid",
            "puzzle-words",
            "puzzle-tiles",
            "puzzle-board",
        ];
        Kind::ALL.into_iter().find(|&kind| ids[kind as usize] == id)
    }

    pub fn of_name(name: &str) -> Option<Kind> {
        Name::read(name).map(|name| name.kind)
    }

    pub fn partner(self) -> Kind {
        [Kind::Words, Kind::Puzzle, Kind::Board, Kind::Tiles][self as usize]
    }

    /// A word list or a tile set lists what a puzzle or a board holds.
    pub fn is_list(self) -> bool {
        matches!(self, Kind::Words | Kind::Tiles)
    }

    /// A guess, for a file that nothing else gives a kind.
    pub fn of_content(text: &str) -> Kind {
        let content: Vec<_> = lines(text)
            .filter(|&line| !is_comment(line) && !line.trim().is_empty())
            .take(200)
            .collect();
        let tokens = |line: usize| {
            content[line]
                .without_comment()
                .tokens(is_separator)
                .take(200)
        };
        let all = || (0..content.len()).flat_map(tokens);
        let is_tile = |token: &str| Tile::parse(token).is_ok();
        let worded = all()
            .filter(|token| token.text.contains(|c: char| c.is_alphabetic() && c != 'x'))
            .count();
        if all().filter(|token| is_tile(token.text)).count() * 2 >= worded.max(1) {
            let marks_a_board =
                all().any(|token| matches!(token.text, "." | "00000" | "score" | "POINTS:"));
            let has_counts = all().skip(2).any(|token| {
                token
                    .trim_start_by('x')
                    .number()
                    .is_some_and(|count| count.value > 0)
            }) || all().any(|token| token.text.starts_with('x'));
            let has_rows = (0..content.len())
                .any(|line| tokens(line).filter(|token| is_tile(token.text)).count() > 1);
            return if marks_a_board || (has_rows && !has_counts) {
                Kind::Board
            } else {
                Kind::Tiles
            };
        }
        if is_puzzle(text) {
            Kind::Puzzle
        } else {
            Kind::Words
        }
    }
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
        let name: String = name.nfc().collect();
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
