//! The words by which a heading is known even without a colon, or when it could be a row or an entry.

const LIST_NAMES: [&str; 12] = [
    "words",
    "word",
    "wordlist",
    "wordbank",
    "vocabulary",
    "clues",
    "mots",
    "wörter",
    "palabras",
    "parole",
    "woorden",
    "слова",
];
const OTHER_NAMES: [&str; 4] = ["puzzle", "grid", "wordsearch", "letters"];
const PHRASES: [&str; 9] = [
    "words",
    "word list",
    "wordlist",
    "word bank",
    "words to find",
    "find these words",
    "find the words",
    "hidden words",
    "word search",
];

/// Whether a label, as in `Words to find:`, names a list or a grid.
pub fn names_a_part(label: &str) -> bool {
    label.len() < 80
        && label
            .to_lowercase()
            .split(|c: char| !c.is_alphabetic())
            .any(|word| LIST_NAMES.contains(&word) || OTHER_NAMES.contains(&word))
}

pub fn is_bare_heading(line: &str) -> bool {
    PHRASES
        .iter()
        .any(|phrase| phrase.eq_ignore_ascii_case(line))
}

/// A line of `-` or `=`, as under a title or in a table.
pub fn is_rule(line: &str) -> bool {
    (line.len() >= 3 || line == "==")
        && line.bytes().all(|byte| b"-=|+ ".contains(&byte))
        && line.contains(['-', '='])
}
