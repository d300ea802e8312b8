//! Which way a text is read.

use icu_properties::CodePointMapData;
use icu_properties::props::BidiClass;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextDirection {
    #[default]
    LeftToRight,
    RightToLeft,
}

impl TextDirection {
    /// That of the first letter. Digits and punctuation alone are read from the left.
    pub fn of(text: &str) -> TextDirection {
        let classes = CodePointMapData::<BidiClass>::new();
        let of_letter = |c: char| match classes.get(c) {
            BidiClass::LeftToRight => Some(TextDirection::LeftToRight),
            BidiClass::RightToLeft | BidiClass::ArabicLetter => Some(TextDirection::RightToLeft),
            _ => None,
        };
        text.chars().find_map(of_letter).unwrap_or_default()
    }

    /// As HTML and SVG write it.
    pub fn name(self) -> &'static str {
        match self {
            TextDirection::LeftToRight => "ltr",
            TextDirection::RightToLeft => "rtl",
        }
    }

    /// The text, after an invisible mark if it would otherwise be read the other way.
    pub fn impose(self, text: &str) -> String {
        self.mark_within(TextDirection::of(text)) + text
    }

    /// An invisible letter of this direction, if the text around has the other.
    pub fn mark_within(self, around: TextDirection) -> String {
        match self {
            _ if around == self => String::new(),
            TextDirection::LeftToRight => LEFT_TO_RIGHT_MARK.into(),
            TextDirection::RightToLeft => RIGHT_TO_LEFT_MARK.into(),
        }
    }
}

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
pub const MARKS: [char; 2] = [LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK];
