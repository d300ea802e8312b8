//! The word list, in a file of its own or beside the grid.
//!
//! `outline` sets the title, headings and count aside. `candidates` and `tables` propose readings of the rest,
//! `trial` tries each on a sample, and `decide` takes one. A parser in `forms` then reads every line under it.

mod bullet;
mod candidates;
mod columns;
mod decide;
mod edit;
mod entry;
mod evidence;
mod forms;
mod line;
mod markup;
mod mixed;
mod outline;
mod reading;
mod scored;
mod several;
mod split;
mod tables;
mod totals;
mod trial;
mod usual;
mod word;

use std::cell::RefCell;

use bullet::Counting;
pub use edit::{as_title, as_word, bracket_ending};
use evidence::{Testimony, Witness};
use forms::Parser;
use outline::{Outline, Part};
use reading::Form;
pub use reading::Reading;
use rustc_hash::FxHashMap;
use split::without_full_stop;

use super::skipped::Skipped;
use super::wording::Case;
use super::{Cell, Choice, Diagnostic, Diagnostics, Doubt, Grid, Matter, Problem, Settings, Word};
use crate::text::{self, Code, Number, Span, Unread, foreign, limits};

#[derive(Clone, Debug, Default)]
pub struct List {
    /// The usable words, each once.
    pub words: Vec<Word>,
    /// The later entries of words that are listed twice.
    pub duplicates: Vec<Word>,
    pub count_line: Option<Number>,
    /// Unusable and repeated entries too.
    pub entry_count: usize,
    pub reading: Reading,
    /// The header row, if the reading has one.
    pub header: Option<Span>,
    pub doubts: Vec<Doubt>,
    pub diagnostics: Diagnostics,
    /// The parts of the file that hold the list.
    pub regions: Vec<Span>,
    counting: Counting,
    /// Its first line could be the title, but is read as an entry.
    is_title_an_entry: bool,
    /// What its grid said. `None` if the list could not be read.
    testimony: Option<Vec<Testimony>>,
}

impl List {
    /// The grid is fetched only if it is needed to choose the reading.
    pub fn parse<'g>(
        text: &str,
        regions: Vec<Span>,
        settings: &Settings,
        grid: &dyn Fn() -> &'g Grid,
    ) -> List {
        match List::read(text, &regions, settings, grid) {
            Ok(list) => List { regions, ..list },
            Err(only) => List {
                diagnostics: only.widen().into(),
                ..List::default()
            },
        }
    }

    /// The same list with only the words at these indices.
    pub fn excerpt(&self, words: impl Iterator<Item = usize>) -> List {
        let words: Vec<Word> = words.map(|word| self.words[word].clone()).collect();
        List {
            entry_count: words.len(),
            words,
            reading: self.reading.clone(),
            ..List::default()
        }
    }

    /// Whether its text, under the same settings, would surely give this list beside another grid too.
    pub fn is_same_beside(&self, grid: &Grid) -> bool {
        let is_true = |all: &Vec<Testimony>| all.iter().all(|said| said.is_true_of(grid));
        self.testimony.as_ref().is_some_and(is_true)
    }

    /// The other readings that a user may change to.
    pub fn choices(&self, text: &str, settings: &Settings) -> Vec<Choice> {
        decide::other_choices(&self.outline(text), &settings.reading, &self.reading)
    }

    /// A doubt's choices, with those that edit the whole list, which are too slow to work out on each keystroke.
    pub fn ways_to_settle(&self, doubt: &Doubt, text: &str) -> Vec<Choice> {
        let mut choices = doubt.choices.clone();
        match &doubt.matter {
            Matter::UnmarkedHint { .. } => {
                choices.extend(mixed::colon_choices(
                    self.reading.has_header,
                    &self.outline(text),
                ));
            }
            Matter::Heading { label, words } => {
                let outline = self.outline(text);
                choices.push(several::heading_choice(
                    label,
                    words,
                    &self.reading,
                    &outline,
                ));
            }
            Matter::Hints { .. }
            | Matter::Form { .. }
            | Matter::Title(_)
            | Matter::SecondTitle { .. }
            | Matter::Conjunction { .. }
            | Matter::Row { .. } => {}
        }
        choices
    }

    pub fn without_header(&self) -> Choice {
        let mut settings = self.reading.settings();
        settings.retain(|&(name, _)| name != "header");
        settings.push(("header", Some("no".into())));
        Choice {
            settings,
            ..Choice::default()
        }
    }

    /// Whether it gives its words points. Without any, a word has one.
    pub fn is_scored(&self) -> bool {
        self.reading.form.required_numbers().points || self.words.iter().any(Word::has_points)
    }

    /// Ends the sentence "The list is read as …". The plain form may have hints or not.
    pub fn read_as(&self) -> String {
        let is_plain = self.reading == Reading::default();
        if is_plain && self.words.first().is_some_and(|word| word.hint.is_some()) {
            return "words and hints".into();
        }
        self.reading.to_string()
    }

    pub fn is_table(&self) -> bool {
        matches!(self.reading.form, Form::Table(_))
    }

    /// By how many lines a list's reading wins.
    #[cfg(test)]
    pub fn margin(text: &str) -> usize {
        let regions = [Span::new(0, text.len())];
        let all = candidates::candidates(&Outline::new(text, &regions).sample, &Default::default());
        let best = all
            .iter()
            .min_by_key(|candidate| candidate.unexplained)
            .unwrap();
        let rivals = all.iter().filter(|other| other.reading != best.reading);
        rivals
            .map(|other| other.unexplained - best.unexplained)
            .min()
            .unwrap_or(usize::MAX)
    }

    /// The word of the entry under the cursor.
    pub fn word_at(&self, offset: usize) -> Option<usize> {
        let index = self
            .words
            .partition_point(|word| word.entry.start <= offset)
            .checked_sub(1)?;
        self.words[index].entry.touches(offset).then_some(index)
    }

    /// The one that it was read with.
    fn outline<'a>(&'a self, text: &'a str) -> Outline<'a> {
        let mut outline = Outline::new(text, &self.regions);
        if self.is_title_an_entry {
            outline.take_title_as_entry();
        }
        outline
    }

    fn read<'g>(
        text: &str,
        regions: &[Span],
        settings: &Settings,
        grid: &dyn Fn() -> &'g Grid,
    ) -> Result<List, text::Diagnostic<Unread>> {
        if let Some(foreign) = foreign::other_format(text, decide::ADVICE) {
            return Err(foreign);
        }
        let mut outline = Outline::new(text, regions);
        let record = RefCell::default();
        let witness = Witness {
            grid: &|| grid(),
            record: &record,
            folding: settings.folding,
        };
        let decision = decide::decide(&mut outline, &settings.reading, witness)?;
        let mut list = List {
            count_line: outline.count,
            counting: outline.counting,
            is_title_an_entry: outline.is_title_an_entry,
            ..List::default()
        };
        list.read_lines(&outline, &decision.reading, settings)?;
        list.set_totals_aside(text);
        list.drop_closing_stop(text);
        list.set_duplicates_aside();
        list.check_count();
        Ok(List {
            reading: decision.reading,
            doubts: decision.doubts,
            testimony: Some(record.take()),
            ..list
        })
    }

    fn read_lines(
        &mut self,
        outline: &Outline,
        reading: &Reading,
        settings: &Settings,
    ) -> Result<(), text::Diagnostic<Unread>> {
        let (mut parser, mut entries) = (Parser::new(&reading.form), Vec::new());
        let required = reading.form.required_numbers();
        let mut awaits_header = reading.has_header;
        for line in outline.lines() {
            if parser.has_read(&line) {
                continue;
            }
            match outline.part(line) {
                Part::Count => {}
                Part::Skipped(skipped) => self.diagnostics.add_skipped(line.text, skipped),
                Part::Entries(line) if std::mem::take(&mut awaits_header) => {
                    self.header = Some(line.text.span());
                    self.diagnostics.add_skipped(line.text, Skipped::HeaderRow);
                }
                Part::Entries(line) => parser.read(&line, &mut entries),
            }
            self.entry_count += entries.len();
            if self.entry_count > limits::LIST_ENTRIES {
                let place = Span::at(line.text.start);
                return Err(text::Diagnostic::new(Unread::ListTooLarge, place));
            }
            for entry in entries.drain(..) {
                self.words
                    .extend(Word::read(entry, required, settings, &mut self.diagnostics));
            }
        }
        Ok(())
    }

    fn set_totals_aside(&mut self, text: &str) {
        let rows = totals::count(text, &self.words);
        self.entry_count -= rows;
        for row in self.words.split_off(self.words.len() - rows) {
            self.diagnostics
                .add_skipped(row.entry.slice(text), Skipped::Totals);
        }
    }

    /// A list may end as a sentence does, whatever its form.
    fn drop_closing_stop(&mut self, text: &str) {
        let [others @ .., last] = &mut self.words[..] else {
            return;
        };
        let bare = without_full_stop(last.span.slice(text));
        let stop = &text[bare.end()..last.span.end];
        let is_closing =
            !stop.is_empty() && last.span.end == last.entry.end && last.text.ends_with(stop);
        let is_abbreviation = || {
            bare.text.len() <= "Mrs".len() && Case::of_first_word(bare.text) == Case::Capitalised
        };
        if is_closing && !is_abbreviation() && !others.iter().any(|word| word.text.ends_with(stop))
        {
            last.text.truncate(last.text.len() - stop.len());
            last.span = bare.span();
        }
    }

    fn set_duplicates_aside(&mut self) {
        /// The first entry of a word. It is kept small, since a long list has a table of them.
        #[derive(Clone, Copy)]
        struct First {
            among_distinct: u32,
            among_all: u32,
        }
        let mut firsts: FxHashMap<&[Cell], First> =
            FxHashMap::with_capacity_and_hasher(self.words.len(), Default::default());
        let mut is_duplicate = Vec::with_capacity(self.words.len());
        for (index, word) in self.words.iter().enumerate() {
            let distinct = firsts.len();
            let First {
                among_distinct,
                among_all,
            } = *firsts.entry(&word.letters).or_insert(First {
                among_distinct: distinct as u32,
                among_all: index as u32,
            });
            let first = among_distinct as usize;
            is_duplicate.push(first < distinct);
            if first < distinct {
                self.diagnostics.add_with(Code::DuplicateWord, || {
                    let problem = Problem::DuplicateWord {
                        word: word.text.clone(),
                        first,
                        later: index - distinct,
                    };
                    let first_span = self.words[among_all as usize].span;
                    Diagnostic::new(problem, word.span).link(first_span, "first listed here")
                });
            }
        }
        let mut is_duplicate = is_duplicate.into_iter();
        self.duplicates = self
            .words
            .extract_if(.., |_| is_duplicate.next() == Some(true))
            .collect();
    }

    fn check_count(&mut self) {
        let actual = self.entry_count;
        if let Some(count) = self.count_line
            && count.value != actual
        {
            let stated = count.value;
            self.diagnostics
                .add(Problem::CountMismatch { stated, actual }, count.span);
        }
    }
}
