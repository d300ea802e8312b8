//! From a pair's texts to its analysis.

use std::sync::{Arc, LazyLock};

use super::{Findings, Texts, WordSearchAnalysis};
use crate::base::Threads;
use crate::text::{Span, is_comment, lines};
use crate::wordsearch::comments::second_title;
use crate::wordsearch::dictionary::Dictionary;
use crate::wordsearch::{
    Folding, Grid, Habit, Kept, List, ListPlace, Omitted, Overrides, Puzzle, Settings, Solution,
};

/// A longer list's dictionary takes more memory than it is worth keeping.
const MOST_WORDS_KEPT: usize = 20_000;
/// In each of the two files.
const BYTES_WORTH_THREADS: usize = 16 << 10;

impl WordSearchAnalysis {
    pub fn new(texts: Texts, overrides: &Overrides, threads: Threads) -> WordSearchAnalysis {
        WordSearchAnalysis::reusing(&Kept::default(), texts, overrides, threads)
    }

    pub fn reusing(
        kept: &Kept,
        texts: Texts,
        overrides: &Overrides,
        threads: Threads,
    ) -> WordSearchAnalysis {
        let analysis = WordSearchAnalysis::read(kept, texts, overrides, threads, None);
        let Folding {
            habit,
            ignores_accents,
            ..
        } = analysis.settings.folding;
        if habit != Habit::KeepsEnye
            || !ignores_accents
            || analysis.grid.is_empty()
            || analysis.lacks() == 0
        {
            return analysis;
        }
        let older =
            WordSearchAnalysis::read(kept, texts, overrides, threads, Some(Habit::MergesEnye));
        if older.lacks() < analysis.lacks() {
            older
        } else {
            analysis
        }
    }

    /// How many of the words and the message are not in the grid.
    fn lacks(&self) -> usize {
        self.solution.missing().count() + usize::from(self.message_cells().is_none())
    }

    /// `habit` outranks the language's.
    fn read(
        kept: &Kept,
        texts: Texts,
        overrides: &Overrides,
        threads: Threads,
        habit: Option<Habit>,
    ) -> WordSearchAnalysis {
        let read_settings = |puzzle, list| {
            let (mut settings, faults) = read_settings(puzzle, list, overrides);
            settings.folding.habit = habit.unwrap_or(settings.folding.habit);
            (settings, faults)
        };
        let puzzle_text = texts.puzzle.unwrap_or_default();
        let list_text = texts.list.unwrap_or_default();
        // How letters fold is needed to tell rows from words, before it is known whether the list counts.
        let (mut settings, mut setting_faults) = read_settings(puzzle_text, list_text);
        let has_entries = lines(list_text)
            .any(|line| !is_comment(line) && line.text.contains(char::is_alphanumeric));
        let list_place = if texts.is_own_list && has_entries {
            ListPlace::Partner
        } else {
            ListPlace::Unknown
        };
        let folding = settings.folding;
        let parse = || Arc::new(Puzzle::parse(puzzle_text, list_place, folding));
        let puzzle = LazyLock::new(|| kept.puzzle(list_place, folding).unwrap_or_else(parse));
        let grid = LazyLock::new(|| folded(&puzzle.grid, folding));
        let whole_list = || vec![Span::new(0, list_text.len())];
        let ahead =
            (kept.is_empty() && can_be_read_side_by_side(puzzle_text, list_text)).then(|| {
                let read_words = || {
                    let list = read_list(list_text, whole_list(), &settings, &|| &grid);
                    let dictionary = dictionary_of(&list);
                    (list, Some(dictionary))
                };
                threads.beside(|| _ = LazyLock::force(&grid), read_words)
            });
        let (puzzle, mut grid) = (Arc::clone(&puzzle), Arc::clone(&grid));
        let is_one_file = !puzzle.word_regions.is_empty();
        let (list, mut dictionary) = if is_one_file {
            if !list_text.is_empty() {
                (settings, setting_faults) = read_settings(puzzle_text, "");
                grid = folded(&puzzle.grid, settings.folding);
            }
            let regions = puzzle.word_regions.clone();
            (read_list(puzzle_text, regions, &settings, &|| &grid), None)
        } else if let Some(ahead) = ahead {
            ahead
        } else if let Some(kept) = kept.list(&settings, &grid) {
            (kept.list.clone(), kept.dictionary.clone())
        } else {
            (
                read_list(list_text, whole_list(), &settings, &|| &grid),
                None,
            )
        };
        let mut solution = if grid.is_empty() {
            Solution::new(&grid, &list.words, settings.level)
        } else {
            let dictionary = dictionary.get_or_insert_with(|| dictionary_of(&list));
            Solution::on(threads, &grid, &list.words, dictionary, settings.level)
        };
        if !grid.is_empty() && (settings.pick.is_some() || puzzle_text.contains('#')) {
            let is_there = |word: usize| solution.found[word].free > 0;
            let omitted = Omitted::read(puzzle_text, &list.words, &settings, is_there);
            if !omitted.is_empty() {
                solution = Solution::without(omitted, &grid, &list.words, settings.level);
            }
        }
        WordSearchAnalysis {
            dictionary: dictionary.filter(|_| list.words.len() <= MOST_WORDS_KEPT),
            puzzle,
            list,
            settings,
            grid,
            solution,
            is_one_file,
            list_place,
            setting_faults,
        }
    }
}

/// Whether the list is to be read, and its dictionary made, while another thread reads the puzzle.
///
/// Cells of several characters are numbered as they are met, and their order breaks ties. So two threads must not both
/// meet such cells.
fn can_be_read_side_by_side(puzzle: &str, list: &str) -> bool {
    puzzle.len().min(list.len()) >= BYTES_WORTH_THREADS && (list.is_ascii() || puzzle.is_ascii())
}

fn folded(grid: &Arc<Grid>, folding: Folding) -> Arc<Grid> {
    if folding.keeps(grid.cells()) {
        grid.clone()
    } else {
        Arc::new(grid.map(|cell| folding.fold(cell)))
    }
}

fn dictionary_of(list: &List) -> Arc<Dictionary> {
    let words = list.words.iter().map(|word| word.letters.as_slice());
    Arc::new(Dictionary::new(words))
}

fn read_list<'g>(
    text: &str,
    regions: Vec<Span>,
    settings: &Settings,
    grid: &dyn Fn() -> &'g Grid,
) -> Arc<List> {
    let mut list = List::parse(text, regions, settings, grid);
    if !settings.title.is_empty() {
        list.doubts.extend(second_title(text));
    }
    Arc::new(list)
}

fn read_settings(puzzle: &str, list: &str, overrides: &Overrides) -> (Settings, Findings) {
    let (mut settings, mut faults) = (Settings::default(), Findings::default());
    settings.read(puzzle, &mut faults.puzzle);
    settings.read(list, &mut faults.list);
    settings.apply(overrides);
    (settings, faults)
}
