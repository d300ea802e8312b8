//! The word list, in a file of its own or beside the grid.
//!
//! `outline` sets the title, headings and count aside. `candidates` and `tables` propose readings of the rest,
//! `trial` tries each on a sample, and `decide` takes one. A parser in `forms` then reads every line under it.

mod anki;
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
mod outline;
mod reading;
mod several;
mod split;
mod tables;
mod trial;
mod usual;
mod word;

use bullet::Counting;
pub use columns::{Column, Role};
pub use decide::{as_title, as_word};
use evidence::Witness;
use forms::Parser;
use outline::{Outline, Part};
use reading::Form;
pub use reading::{Reading, Separator, Stated};
use rustc_hash::FxHashMap;
pub use word::Word;

use super::choose::{Choice, Doubt};
use super::skipped::Skipped;
use super::{Cell, Grid, Settings};
use crate::text::{Code, Diagnostic, Diagnostics, Number, Span, counted, foreign, limits, quoted};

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
}

impl List {
    /// The grid, if there is one, helps to choose the reading.
    pub fn parse(text: &str, regions: Vec<Span>, settings: &Settings, grid: &Grid) -> List {
        match List::read(text, &regions, settings, grid) {
            Ok(list) => List { regions, ..list },
            Err(only) => List {
                diagnostics: only.into(),
                ..List::default()
            },
        }
    }

    /// The other readings that a user may change to.
    pub fn choices(&self, text: &str, settings: &Settings) -> Vec<Choice> {
        decide::other_choices(
            &Outline::new(text, &self.regions),
            &settings.reading,
            &self.reading,
        )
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

    pub fn is_table(&self) -> bool {
        matches!(self.reading.form, Form::Table(_))
    }

    /// By how many lines a list's reading wins.
    #[cfg(test)]
    pub fn margin(text: &str) -> usize {
        let regions = [Span::new(0, text.len())];
        let all = candidates::candidates(&Outline::new(text, &regions).sample, &Stated::default());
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

    fn read(
        text: &str,
        regions: &[Span],
        settings: &Settings,
        grid: &Grid,
    ) -> Result<List, Diagnostic> {
        if let Some(foreign) = foreign::other_format(text, decide::ADVICE) {
            return Err(foreign);
        }
        let mut outline = Outline::new(text, regions);
        let witness = (!grid.is_empty()).then_some(Witness {
            grid,
            folding: settings.folding,
        });
        let decision = decide::decide(&mut outline, &settings.reading, witness)?;
        let mut list = List {
            count_line: outline.count,
            counting: outline.counting,
            ..List::default()
        };
        list.read_lines(&outline, &decision.reading, settings)?;
        list.set_duplicates_aside();
        list.check_count();
        Ok(List {
            reading: decision.reading,
            doubts: decision.doubts,
            ..list
        })
    }

    fn read_lines(
        &mut self,
        outline: &Outline,
        reading: &Reading,
        settings: &Settings,
    ) -> Result<(), Diagnostic> {
        let (mut parser, mut entries) = (Parser::new(&reading.form), Vec::new());
        let required = reading.form.required_numbers();
        let mut awaits_header = reading.has_header;
        for line in outline.lines() {
            if parser.has_read(&line) {
                continue;
            }
            match outline.part(line) {
                Part::Count => {}
                Part::Skipped(skipped) => skipped.report(line.text, &mut self.diagnostics),
                Part::Entries(line) if std::mem::take(&mut awaits_header) => {
                    self.header = Some(line.text.span());
                    Skipped::HeaderRow.report(line.text, &mut self.diagnostics);
                }
                Part::Entries(line) => parser.read(&line, &mut entries),
            }
            self.entry_count += entries.len();
            if self.entry_count > limits::LIST_ENTRIES {
                let message = "a word list may have at most 500,000 entries";
                return Err(Diagnostic::new(
                    Code::TooLarge,
                    Span::at(line.text.start),
                    message,
                ));
            }
            for entry in entries.drain(..) {
                self.words
                    .extend(Word::read(entry, required, settings, &mut self.diagnostics));
            }
        }
        Ok(())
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

    fn check_count(&mut self) {
        if let Some(count) = self
            .count_line
            .filter(|count| count.value != self.entry_count)
        {
            let actual = counted(self.entry_count, "word");
            let message = format!("the count says {}, but the list has {actual}", count.value);
            self.diagnostics
                .add(Code::CountMismatch, count.span, message);
        }
    }
}
