//! The names of a sheet's own words. `render/labels` has their texts in each language.

macro_rules! labels {
    ($($label:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Label {
            $($label,)*
        }

        impl Label {
            pub const NAMED: &[(&str, Label)] = &[$(($name, Label::$label),)*];
        }
    };
}

labels! {
    Title = "title",
    Name = "name",
    Date = "date",
    Version = "version",
    Easy = "easy",
    Medium = "medium",
    Hard = "hard",

    FindWords = "find-words",
    FindClues = "find-clues",
    FindCipher = "find-cipher",
    FindHidden = "find-hidden",
    WaysAll = "ways-all",
    WaysPrimary = "ways-primary",
    WaysSecondary = "ways-secondary",
    Ways = "ways",
    FindMessage = "find-message",
    Bank = "bank",
    Bonus = "bonus",
    Message = "message",

    Key = "key",
    BonusWords = "bonus-words",
    Dashed = "dashed",
    Cipher = "cipher",
    North = "north",
    NorthEast = "north-east",
    East = "east",
    SouthEast = "south-east",
    South = "south",
    SouthWest = "south-west",
    West = "west",
    NorthWest = "north-west",

    BookTitle = "book-title",
    Contents = "contents",
    Puzzle = "puzzle",
    Answers = "answers",

    PlayPointer = "play-pointer",
    PlayKeys = "play-keys",
    Found = "found",
    WellDone = "well-done",
    StartAgain = "start-again",
    Grid = "grid",
}

/// The text of one label. An empty one removes the label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    pub label: Label,
    pub text: String,
}

impl Wording {
    /// Reads `name = Pupil`, as a setting and a language's file both write it.
    pub fn read(line: &str) -> Option<Wording> {
        let (name, text) = line.split_once('=')?;
        let &(_, label) = Label::NAMED
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name.trim()))?;
        let text = text.trim().into();
        Some(Wording { label, text })
    }
}
