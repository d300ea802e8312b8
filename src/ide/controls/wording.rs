//! Each setting in plain words, in the order of the form.

use serde::Serialize;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    Text,
    Number,
    Choice,
    Switch,
    /// The name of a font file.
    Font,
}

/// Each a value and its label.
type Choices = &'static [(&'static str, &'static str)];

pub struct Field {
    /// The key's.
    pub name: &'static str,
    pub label: &'static str,
    pub input: Input,
    pub usual: &'static str,
    pub choices: Choices,
    pub is_main: bool,
}

const fn field(
    name: &'static str,
    label: &'static str,
    input: Input,
    usual: &'static str,
) -> Field {
    Field {
        name,
        label,
        input,
        usual,
        choices: &[],
        is_main: false,
    }
}

const fn choice(
    name: &'static str,
    label: &'static str,
    usual: &'static str,
    choices: Choices,
) -> Field {
    Field {
        choices,
        ..field(name, label, Input::Choice, usual)
    }
}

const fn main(field: Field) -> Field {
    Field {
        is_main: true,
        ..field
    }
}

#[rustfmt::skip]
pub static FIELDS: &[Field] = &[
    main(field("title", "Title", Input::Text, "")),
    main(field("message", "Hidden message", Input::Text, "None")),
    main(choice("difficulty", "Difficulty", "Any direction", &[
        ("easy", "Easy → ↓"), ("medium", "Medium → ↓ ↘"), ("hard", "Hard: decoys"),
        ("easy, medium, hard", "One of each")])),
    main(choice("size", "Size", "Automatic", &[
        ("tight", "Smallest"), ("8x8", "8 × 8"), ("10x10", "10 × 10"), ("12x12", "12 × 12"), ("15x15", "15 × 15"),
        ("18x18", "18 × 18"), ("20x20", "20 × 20"), ("25x25", "25 × 25")])),
    main(choice("shape", "Shape", "Square", &[
        ("circle", "Circle"), ("diamond", "Diamond"), ("heart", "Heart"), ("star", "Star"), ("triangle", "Triangle")])),
    main(field("versions", "Different versions", Input::Number, "1")),
    main(choice("language", "Language", "Not set", &[
        ("de", "Deutsch"), ("en", "English"), ("es", "Español"), ("fr", "Français"), ("it", "Italiano"), ("nl", "Nederlands"),
        ("pl", "Polski"), ("pt", "Português"), ("tr", "Türkçe"), ("el", "Ελληνικά"), ("ru", "Русский"), ("uk", "Українська"),
        ("he", "עברית"), ("ar", "العربية"), ("hi", "हिन्दी"), ("zh", "中文"), ("ja", "日本語"), ("ko", "한국어")])),
    main(choice("paper", "Paper", "A4", &[("letter", "US Letter"), ("a3", "A3"), ("a5", "A5")])),

    field("instructions", "Instructions", Input::Text, "The usual ones"),
    field("copies", "Copies of each", Input::Number, "1"),
    choice("clues", "Below the grid", "Hints, or else words", &[("words", "The words"), ("cipher", "The words in code"), ("none", "Nothing")]),
    choice("help", "Help with the hints", "None", &[
        ("lengths", "Lengths"), ("first-letter", "First letters"), ("lengths, first-letter", "Both"), ("bank", "A word bank")]),
    choice("sort", "Order of the words", "As typed", &[("alphabetical", "Alphabetical")]),
    choice("only", "What is printed", "Sheet and key", &[("sheet", "The sheet"), ("key", "The key"), ("grid", "The grid alone")]),
    choice("level", "Directions", "By difficulty", &[
        ("primary", "Across and down"), ("secondary", "Diagonals too"), ("all", "All eight")]),
    choice("overlap", "Words may", "Cross", &[("any", "Overlap freely"), ("none", "Not share letters")]),
    choice("search", "Packing", "Usual", &[("dense", "For a very tight grid")]),
    field("pick", "Pick this many words", Input::Number, "All"),
    field("bonus", "Bonus words, not listed", Input::Text, "None"),
    choice("accents", "Accents", "Keep", &[("ignore", "Leave out")]),
    choice("rude", "Rude words kept out", "By difficulty", &[("usual", "The usual ones"), ("strict", "Mild ones too")]),
    field("avoid", "More words to keep out", Input::Text, "None"),
    field("filler", "Letters to fill with", Input::Text, "Like the words"),
    field("seed", "Seed, to repeat a grid", Input::Number, "Random"),
    field("font", "Font", Input::Font, "Built in"),
    choice("list", "Read the list as", "It looks", &[
        ("hints", "Words and hints"), ("phrases", "Phrases"), ("points", "Words and points"), ("bank", "A run of words"), ("table", "A table")]),
    field("separator", "Columns are parted by", Input::Text, "As it looks"),
    field("columns", "Columns hold", Input::Text, "As it looks"),
    choice("header", "First row is a header", "As it looks", &[("yes", "Yes"), ("no", "No")]),
    choice("markers", "Marks around words", "None", &[("hint-hunt", "X before, Q after")]),
    field("large", "Large print", Input::Switch, ""),
    field("lowercase", "Small letters", Input::Switch, ""),
    field("one-per-line", "A line for each answer", Input::Switch, ""),
    field("no-key", "No answer key", Input::Switch, ""),
    field("bare-key", "Only the words in the key", Input::Switch, ""),
];
