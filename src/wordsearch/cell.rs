//! Cells, and how letters that differ only in case or accents become the same cell.

use std::fmt;
use std::sync::{LazyLock, PoisonError, RwLock};

use bytemuck::NoUninit;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::spelling::{clusters, is_silent};
use super::wording::is_plain;
use crate::text::Slice;

/// One grapheme cluster in 21 bits: its character, or a number for a cluster of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, NoUninit)]
#[repr(transparent)]
pub struct Cell(u32);

const FIRST_CLUSTER: u32 = char::MAX as u32 + 1;
const LONGEST_CLUSTER: usize = 32;

/// Every cluster of several characters seen so far, such as Devanagari's syllables.
static CLUSTERS: LazyLock<RwLock<Clusters>> = LazyLock::new(RwLock::default);

#[derive(Default)]
struct Clusters {
    texts: Vec<String>,
    numbers: FxHashMap<String, u32>,
}

impl Cell {
    /// A cell that cannot be read, or that a short row lacks.
    pub const BAD: Cell = Cell(0);
    pub const OPEN: Cell = Cell(1);
    pub const HOLE: Cell = Cell(2);
    const BITS: u32 = 21;

    pub fn read(cluster: &str) -> Cell {
        match cluster.as_bytes() {
            // A blank field.
            [] => Cell::OPEN,
            &[byte] => Cell::from_ascii(byte),
            _ if cluster.starts_with(char::is_alphanumeric) => {
                Cell::letter(cluster.nfc().collect())
            }
            _ => Cell::BAD,
        }
    }

    pub fn from_ascii(byte: u8) -> Cell {
        match byte {
            _ if byte.is_ascii_alphanumeric() => Cell::from_alphanumeric(byte),
            b'.' | b'_' | b'-' | b'?' | b'+' => Cell::OPEN,
            b'*' => Cell::HOLE,
            _ => Cell::BAD,
        }
    }

    pub fn from_alphanumeric(byte: u8) -> Cell {
        Cell(byte.into())
    }

    pub fn is_letter(self) -> bool {
        self.0 > Cell::HOLE.0
    }

    pub fn bits(self) -> u64 {
        self.0.into()
    }

    /// The usual case is kept small, so that it is inlined.
    #[inline(always)]
    fn push_to(self, text: &mut String) {
        if matches!(self.0, 48..128) {
            text.push(char::from(self.0 as u8 & 127))
        } else {
            self.push_unusual_to(text)
        }
    }

    fn push_unusual_to(self, text: &mut String) {
        match self {
            Cell::BAD => text.push('?'),
            Cell::OPEN => text.push('.'),
            Cell::HOLE => text.push('*'),
            Cell(code) => match char::from_u32(code) {
                Some(letter) => text.push(letter),
                None => {
                    *text += &CLUSTERS
                        .read()
                        .unwrap_or_else(PoisonError::into_inner)
                        .texts[(code - FIRST_CLUSTER) as usize]
                }
            },
        }
    }

    fn letter(text: String) -> Cell {
        let mut chars = text.chars();
        if let (Some(only), None) = (chars.next(), chars.next()) {
            return Cell(only.into());
        }
        let mut clusters = CLUSTERS.write().unwrap_or_else(PoisonError::into_inner);
        let next = FIRST_CLUSTER + clusters.texts.len() as u32;
        if let Some(&known) = clusters.numbers.get(&text) {
            return Cell(known);
        }
        if next >> Cell::BITS != 0 || text.len() > LONGEST_CLUSTER {
            return Cell::BAD;
        }
        clusters.texts.push(text.clone());
        clusters.numbers.insert(text, next);
        Cell(next)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&spell([*self]))
    }
}

pub fn spell(cells: impl IntoIterator<Item = Cell>) -> String {
    let cells = cells.into_iter();
    let mut text = String::with_capacity(cells.size_hint().1.unwrap_or(0));
    for cell in cells {
        cell.push_to(&mut text);
    }
    text
}

/// The same for a whole grid's cells, which are written a part at a time.
pub fn write_spelt(cells: impl Iterator<Item = Cell>, out: &mut impl fmt::Write) -> fmt::Result {
    const PART: usize = 1 << 13;
    let (mut part, mut result) = (String::new(), Ok(()));
    // `for_each` lets nested iterators run as plain loops.
    cells.for_each(|cell| {
        cell.push_to(&mut part);
        if part.len() >= PART {
            result = result.and_then(|()| out.write_str(&part));
            part.clear();
        }
    });
    result.and_then(|()| out.write_str(&part))
}

/// The rules by which a letter becomes the capital that stands for it. A cell always stays one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Folding {
    /// Turkish and Azerbaijani pair i with İ, and ı with I.
    pub is_turkic: bool,
    pub ignores_accents: bool,
    pub habit: Habit,
}

/// What a language's own puzzles do with the marks on letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Habit {
    #[default]
    None,
    /// Greek capitals have no tonos, and Cyrillic has stress marks only in readers and dictionaries.
    DropsStress,
    /// In Spanish, Ñ is a letter of its own.
    KeepsEnye,
    /// A Spanish grid in which N stands for Ñ, as an earlier release wrote it.
    MergesEnye,
}

impl Habit {
    pub fn of_language(language: &str) -> Habit {
        match language {
            "el" | "ru" | "uk" | "be" => Habit::DropsStress,
            "es" => Habit::KeepsEnye,
            _ => Habit::None,
        }
    }
}

impl Folding {
    pub fn fold(self, cell: Cell) -> Cell {
        let keeps_marks = !self.ignores_accents && self.habit != Habit::DropsStress;
        match char::from_u32(cell.0) {
            Some(c) if c.is_ascii() || keeps_marks => Cell(self.capital(c).into()),
            Some('ñ' | 'Ñ') if self.habit == Habit::KeepsEnye => Cell('Ñ'.into()),
            _ => {
                let mut text = cell.to_string();
                if self.habit == Habit::DropsStress {
                    text = without_stress(&text);
                }
                let capitals: String = text.chars().map(|c| self.capital(c)).collect();
                Cell::letter(if self.ignores_accents {
                    without_accents(&capitals)
                } else {
                    capitals.nfc().collect()
                })
            }
        }
    }

    /// Without what is allowed only to grids that are written already.
    pub fn for_new_grid(self) -> Folding {
        match self.habit {
            Habit::MergesEnye => Folding {
                habit: Habit::KeepsEnye,
                ..self
            },
            Habit::None | Habit::DropsStress | Habit::KeepsEnye => self,
        }
    }

    /// Whether folding surely leaves all these cells as they are.
    pub fn keeps(self, cells: &[Cell]) -> bool {
        // Without an early exit, this compiles to vector instructions.
        let is_kept = |cell: &Cell| cell.0 <= u32::from(b'Z');
        cells.iter().fold(true, |all, cell| all & is_kept(cell))
    }

    /// A listed word as it lies in a grid. Fails with a character that no cell can hold.
    pub fn word(self, text: &str) -> Result<Vec<Cell>, Slice<'_>> {
        if is_plain(text) {
            let capital = |byte: u8| Cell(self.capital(byte.into()).into());
            let mut letters: Vec<Cell> = text.bytes().map(capital).collect();
            letters.retain(|&cell| cell != Cell(b' '.into()));
            return Ok(letters);
        }
        let mut letters = Vec::with_capacity(text.len());
        for cluster in clusters(text).filter(|cluster| cluster.is_in_grid) {
            match Cell::read(cluster.text) {
                cell if cell.is_letter() => self.push(cell, &mut letters),
                _ => {
                    return Err(Slice {
                        start: cluster.offset,
                        text: cluster.text,
                    });
                }
            }
        }
        Ok(letters)
    }

    /// The letters and digits of any text.
    pub fn letters(self, text: &str) -> Vec<Cell> {
        let mut letters = Vec::new();
        let cells = text
            .graphemes(true)
            .filter(|cluster| !cluster.starts_with(is_silent))
            .map(Cell::read);
        for cell in cells.filter(|cell| cell.is_letter()) {
            self.push(cell, &mut letters);
        }
        letters
    }

    pub fn small(self, cell: Cell) -> String {
        let small = |c: char| match c {
            'I' if self.is_turkic => 'ı',
            'İ' if self.is_turkic => 'i',
            _ => only(c.to_lowercase()).unwrap_or(c),
        };
        cell.to_string().chars().map(small).collect()
    }

    /// The cell in small letters, if it then still folds to itself.
    pub fn small_cell(self, cell: Cell) -> Cell {
        let small = Cell::read(&self.small(cell));
        if self.fold(small) == cell {
            small
        } else {
            cell
        }
    }

    fn push(self, cell: Cell, letters: &mut Vec<Cell>) {
        let cell = self.fold(cell);
        if !self.ignores_accents {
            return letters.push(cell);
        }
        match char::from_u32(cell.0) {
            Some('ẞ') => letters.extend(b"SS".map(Cell::from_ascii)),
            Some('Œ') => letters.extend(b"OE".map(Cell::from_ascii)),
            Some('Æ') => letters.extend(b"AE".map(Cell::from_ascii)),
            _ => letters.push(cell),
        }
    }

    fn capital(self, c: char) -> char {
        match c {
            'i' if self.is_turkic && !self.ignores_accents => 'İ',
            _ if c.is_ascii() => c.to_ascii_uppercase(),
            'ß' => 'ẞ',
            _ => upright(c),
        }
    }
}

/// The capital, but in Georgian, whose capitals are for headings alone, the ordinary letter.
fn upright(c: char) -> char {
    match c {
        '\u{10d0}'..='\u{10ff}' | '\u{1c90}'..='\u{1cbf}' => only(c.to_lowercase()),
        _ => only(c.to_uppercase()),
    }
    .unwrap_or(c)
}

/// For a Greek or Cyrillic letter. It keeps its other marks, as Ϊ, Й and Ё do.
fn without_stress(letter: &str) -> String {
    let has_stress_marks = letter.starts_with(|c| ('\u{370}'..='\u{4ff}').contains(&c));
    let is_stress = |c: &char| has_stress_marks && matches!(c, '\u{300}' | '\u{301}');
    letter.nfd().filter(|c| !is_stress(c)).collect()
}

fn without_accents(capitals: &str) -> String {
    let plain = |c: char| match c {
        'Ø' => 'O',
        'Ł' => 'L',
        'Đ' => 'D',
        _ => c,
    };
    // Й is a letter of its own, not an accented И.
    if capitals.nfc().eq(['Й']) {
        return "Й".into();
    }
    capitals
        .nfd()
        .filter(|c| !('\u{300}'..='\u{36f}').contains(c))
        .map(|c| upright(plain(c)))
        .nfc()
        .collect()
}

fn only(mut chars: impl Iterator<Item = char>) -> Option<char> {
    let first = chars.next()?;
    chars.next().is_none().then_some(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_written_whole() {
        let text = "Aж字".repeat(5000);
        let mut written = String::new();
        write_spelt(text.graphemes(true).map(Cell::read), &mut written).unwrap();
        assert_eq!(written, text);
    }

    #[test]
    fn words_fold_without_changing_length() {
        let keep = Folding::default();
        let (turkic, ignore) = (
            Folding {
                is_turkic: true,
                ..keep
            },
            Folding {
                ignores_accents: true,
                ..keep
            },
        );
        for (folding, word, expected, length) in [
            (keep, "St. John’s-wort", "STJOHNSWORT", 11),
            (keep, "¡Fish & (hot) chips!", "FISHCHIPS", 9),
            (keep, "Größe", "GRÖẞE", 5),
            (keep, "οδος", "ΟΔΟΣ", 4),
            (keep, "fore\u{302}t", "FORÊT", 5),
            (keep, "किताब", "किताब", 3),
            (turkic, "ılıki", "ILIKİ", 5),
            (ignore, "Größe œuf ёй Łódź", "GROSSEOEUFЕЙLODZ", 16),
        ] {
            let letters = folding.word(word).unwrap();
            assert_eq!(
                (letters.len(), spell(letters)),
                (length, expected.to_string())
            );
        }
        assert_eq!(
            keep.word("amigo/a").unwrap_err().span(),
            crate::text::Span::new(5, 6)
        );
    }
}
