//! The word list, in a file of its own or beside the grid.

mod edit;
mod form;
mod split;

use form::{Form, Header};
use rustc_hash::FxHashMap;
use split::{Item, is_field_separator};

use super::{Cell, Grid, Settings};
use crate::text::{
    Code, Diagnostic, Diagnostics, Number, Slice, Span, counted, is_comment, limits, quoted,
};

#[derive(Clone, Debug)]
pub struct Word {
    /// As typed, without HINT-HUNT's marks.
    pub text: String,
    /// As it lies in a grid.
    pub letters: Vec<Cell>,
    pub hint: Option<String>,
    pub points: u32,
    pub priority: u32,
    /// A marked word shares at most one cell with any other.
    pub is_marked: bool,
    pub span: Span,
    /// With its numbers and its hint.
    pub entry: Span,
}

impl Word {
    /// Where words cross, the higher rank takes the cell.
    pub fn rank(&self) -> (u32, u32) {
        (self.priority, self.points)
    }
}

#[derive(Clone, Debug, Default)]
pub struct List {
    /// The usable words, each once.
    pub words: Vec<Word>,
    /// The later entries of words that are listed twice.
    pub duplicates: Vec<Word>,
    pub count_line: Option<Number>,
    /// Unusable and repeated entries too.
    pub entry_count: usize,
    pub diagnostics: Diagnostics,
    form: Form,
}

impl List {
    /// The grid, if there is one, tells a word bank from words with hints.
    pub fn parse<'a>(
        lines: impl Iterator<Item = Slice<'a>>,
        settings: &Settings,
        grid: Option<&Grid>,
    ) -> List {
        let lines = lines
            .filter(|&line| !is_comment(line))
            .map(|line| line.trim_by(is_field_separator));
        let lines = lines
            .filter(|line| !line.is_empty() && line.text != "|")
            .map(form::without_bullet);
        let mut lines: Vec<Slice> = lines.take(2 * limits::LIST_ENTRIES).collect();
        let mut list = List::default();
        form::drop_headings(&mut lines);
        list.count_line = count_line(&lines);
        let mut lines = &lines[usize::from(list.count_line.is_some())..];
        let header = lines.first().and_then(|&line| Header::read(line));
        if header.is_some_and(|header| header.is_disordered) {
            let message = "these columns cannot be read; expected word,hint or word,points,priority and perhaps a hint";
            list.diagnostics
                .add(Code::BadEntry, lines[0].span(), message);
            return list;
        }
        lines = &lines[usize::from(header.is_some())..];
        list.form = Form::detect(lines, header.unwrap_or_default(), settings, grid);
        list.words.reserve(lines.len());
        for &line in lines {
            let form = list.form;
            split::split(line, &form, |item| list.read_item(item, settings));
            if list.entry_count > limits::LIST_ENTRIES {
                let mut list = List::default();
                list.diagnostics.add(
                    Code::TooLarge,
                    Span::at(line.start),
                    "a word list may have at most 500,000 entries",
                );
                return list;
            }
        }
        list.set_duplicates_aside();
        list.check_whole();
        list
    }

    pub fn is_scored(&self) -> bool {
        self.form.is_scored
    }

    /// The word of the entry under the cursor.
    pub fn word_at(&self, offset: usize) -> Option<usize> {
        let index = self
            .words
            .partition_point(|word| word.entry.start <= offset)
            .checked_sub(1)?;
        self.words[index].entry.touches(offset).then_some(index)
    }

    fn read_item(&mut self, item: Item, settings: &Settings) {
        self.entry_count += 1;
        if self.entry_count > limits::LIST_ENTRIES {
            return;
        }
        let word = if settings.has_markers {
            without_markers(item.word)
        } else {
            item.word
        };
        let Some(letters) = self.read_letters(word, settings) else {
            return;
        };
        let (points, priority) = if self.form.is_scored {
            self.read_numbers(item)
        } else {
            (1, 0)
        };
        let hint = item.hint.map(|hint| match hint.unquoted() {
            inner
                if inner.text.len() < hint.text.len()
                    && !inner.text.replace("\"\"", "").contains('"') =>
            {
                inner.text.replace("\"\"", "\"")
            }
            _ => hint.text.to_string(),
        });
        let is_marked = word.text.len() < item.word.text.len();
        let (span, entry) = (word.span(), item.whole.span());
        self.words.push(Word {
            text: word.text.into(),
            letters,
            hint,
            points,
            priority,
            is_marked,
            span,
            entry,
        });
    }

    fn read_letters(&mut self, word: Slice, settings: &Settings) -> Option<Vec<Cell>> {
        let (code, span, message) = match settings.folding.word(word.text) {
            Ok(letters) if (2..=limits::WORD_LETTERS).contains(&letters.len()) => {
                return Some(letters);
            }
            Ok(letters) if letters.len() < 2 => (
                Code::BadEntry,
                word.span(),
                "needs at least two letters".to_string(),
            ),
            Ok(letters) => (
                Code::TooLarge,
                word.span(),
                format!("has {} letters, and the most is 200", letters.len()),
            ),
            Err((at, bad)) => (
                Code::BadEntry,
                word.after(at).before(bad.len()).span(),
                format!("has {}, which no cell can hold", quoted(bad)),
            ),
        };
        let what = if word.is_empty() {
            "a word".to_string()
        } else {
            quoted(word.text)
        };
        self.diagnostics
            .add(code, span, format!("{what} {message}"));
        None
    }

    fn read_numbers(&mut self, item: Item) -> (u32, u32) {
        let mut values = [1, 0];
        for (index, name) in ["points", "priority"].into_iter().enumerate() {
            let (span, message) = match item.numbers[index] {
                None if index == 1 && self.form.may_lack_priority => break,
                None => (
                    item.whole.span(),
                    format!(
                        "{} lacks its {name}; in a scored list each line is WORD POINTS PRIORITY",
                        quoted(item.word.text)
                    ),
                ),
                Some(text) => {
                    match split::whole_number(text)
                        .and_then(|number| u32::try_from(number.value).ok())
                    {
                        Some(value) => {
                            values[index] = value;
                            continue;
                        }
                        None if index == 1 && self.form.may_lack_priority => break,
                        None => (
                            text.span(),
                            format!(
                                "{} is not a number for the {name}; expected a whole number, up to {}",
                                quoted(text.text),
                                u32::MAX
                            ),
                        ),
                    }
                }
            };
            self.diagnostics.add(Code::BadEntry, span, message);
            break;
        }
        (values[0], values[1])
    }

    fn set_duplicates_aside(&mut self) {
        let mut firsts: FxHashMap<&[Cell], Span> =
            FxHashMap::with_capacity_and_hasher(self.words.len(), Default::default());
        let mut is_duplicate = Vec::with_capacity(self.words.len());
        for word in &self.words {
            let first = *firsts.entry(&word.letters).or_insert(word.span);
            is_duplicate.push(first != word.span);
            if first != word.span {
                self.diagnostics.add_with(Code::DuplicateWord, || {
                    let message =
                        format!("{} is listed twice; it is scored once", quoted(&word.text));
                    Diagnostic::new(Code::DuplicateWord, word.span, message)
                        .link(first, "first listed here")
                });
            }
        }
        let mut is_duplicate = is_duplicate.into_iter();
        self.duplicates = self
            .words
            .extract_if(.., |_| is_duplicate.next() == Some(true))
            .collect();
    }

    fn check_whole(&mut self) {
        if let Some(count) = self
            .count_line
            .filter(|count| count.value != self.entry_count)
        {
            let message = format!(
                "the count says {}, but the list has {}",
                count.value,
                counted(self.entry_count, "word")
            );
            self.diagnostics
                .add(Code::CountMismatch, count.span, message);
        }
        let example = self
            .words
            .iter()
            .find_map(|word| Some((word, word.hint.as_ref()?)));
        if let Some((word, hint)) = example.filter(|_| self.form.is_assumed) {
            let message = format!(
                "each line is read as a word and its hint, here {} and {}; `# list: phrases` or `# list: bank` says otherwise",
                quoted(&word.text),
                quoted(hint)
            );
            self.diagnostics
                .add(Code::AssumedHints, word.entry, message);
        }
    }
}

/// In a list of numbers, the first is a count only if it is right.
fn count_line(lines: &[Slice]) -> Option<Number> {
    let count = lines.first()?.without_comment().trim().number()?;
    let is_list_of_numbers =
        lines.len() > 1 && lines.iter().take(4).all(|line| line.number().is_some());
    (!is_list_of_numbers || count.value == lines.len() - 1).then_some(count)
}

fn without_markers(mut word: Slice<'_>) -> Slice<'_> {
    if word.text.starts_with(['X', 'x']) {
        word = word.after(1);
    }
    if word.text.ends_with(['Q', 'q']) {
        word = word.before(word.text.len() - 1);
    }
    word
}
