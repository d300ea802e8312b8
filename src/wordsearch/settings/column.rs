//! A column's role, and the names that tell it in a setting or a header.

use crate::text::{COLUMN_MARKS, as_name};
use crate::wordsearch::wording::words;

#[rustfmt::skip]
const WORD_NAMES: &[&str] = &[
    "word", "words", "term", "terms", "answer", "keyword", "headword", "vocabulary", "vocab", "front", "lemma",
    "phrase", "expression", "spelling", "mot", "wort", "vokabel", "begriff", "palabra", "parola", "palavra",
    "woord", "słowo", "слово",
];
#[rustfmt::skip]
const HINT_NAMES: &[&str] = &[
    "hint", "hints", "clue", "clues", "definition", "definitions", "meaning", "meanings", "translation",
    "description", "explanation", "gloss", "question", "back", "définition", "indice", "traduction", "bedeutung",
    "hinweis", "übersetzung", "definición", "significado", "traducción", "pista", "definizione", "traduzione",
    "dica", "betekenis", "vertaling", "перевод", "значение",
];
#[rustfmt::skip]
const TEXT_NAMES: &[&str] = &[
    "english", "french", "german", "spanish", "italian", "portuguese", "dutch", "latin", "greek", "russian",
    "polish", "czech", "swedish", "danish", "norwegian", "finnish", "turkish", "arabic", "hebrew", "hindi",
    "chinese", "japanese", "korean", "welsh", "irish", "deutsch", "englisch", "français", "anglais", "español",
    "inglés", "italiano", "português", "nederlands", "en", "fr", "de", "es", "it", "name", "country", "capital",
    "state", "city", "animal", "element", "symbol", "synonym", "antonym", "opposite", "singular", "plural",
    "infinitive", "kanji", "kana", "hanzi", "pinyin", "source", "target",
];
#[rustfmt::skip]
const OTHER_NAMES: &[&str] = &[
    "-", "id", "no", "nr", "number", "index", "rank", "count", "frequency", "freq", "length", "page", "unit",
    "lesson", "chapter", "week", "level", "grade", "cefr", "difficulty", "topic", "theme", "category", "tag",
    "tags", "deck", "type", "class", "pos", "speech", "gender", "article", "example", "examples", "sentence",
    "note", "notes", "pronunciation", "ipa", "audio", "image", "url", "date",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Word,
    Hint,
    Points,
    Priority,
    LeftOut,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Role::Word => "word",
            Role::Hint => "hint",
            Role::Points => "points",
            Role::Priority => "priority",
            Role::LeftOut => "-",
        }
    }
}

/// What a column's name says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Role(Role),
    /// A name such as `French`, which may head the words or the hints.
    Text,
    Unknown,
}

impl Column {
    /// A name of several words goes by its last: `Key word`, `Part of speech`.
    pub fn named(name: &str) -> Column {
        if name.len() > 40 || name.contains(':') || words(name).count() > 3 {
            return Column::Unknown;
        }
        let name = as_name(name.trim());
        let before_bracket = name.split('(').next().unwrap_or_default();
        let mut parts = words(before_bracket).filter(|word| word.contains(char::is_alphabetic));
        let last = parts.by_ref().last().unwrap_or(&name);
        match last {
            "points" | "score" => Column::Role(Role::Points),
            "priority" => Column::Role(Role::Priority),
            _ if WORD_NAMES.contains(&last) => Column::Role(Role::Word),
            _ if HINT_NAMES.contains(&last) => Column::Role(Role::Hint),
            _ if OTHER_NAMES.contains(&last) => Column::Role(Role::LeftOut),
            _ if TEXT_NAMES.contains(&last) => Column::Text,
            _ => Column::Unknown,
        }
    }

    /// The names in a setting's value, or in Anki's.
    pub fn all_named(value: &str) -> Vec<Column> {
        let has_separators = value.contains(COLUMN_MARKS);
        let is_separator = |c: char| COLUMN_MARKS.contains(&c) || (c == ' ' && !has_separators);
        value.split(is_separator).map(Column::named).collect()
    }

    pub fn is_word_or_hint(self) -> bool {
        matches!(self, Column::Role(Role::Word | Role::Hint))
    }
}
