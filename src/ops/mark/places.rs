//! Judges where a report says that each word lies.

use rustc_hash::FxHashMap;

use super::claim::{Place, Whereabouts};
use crate::text::quoted;
use crate::wordsearch::{Cell, Direction, Point, Run, Solution, WordSearchAnalysis};

pub struct Places<'a> {
    analysis: &'a WordSearchAnalysis,
    by_letters: FxHashMap<Vec<Cell>, usize>,
    /// For each word, how many lines it has had, and how many times it is listed.
    lines: Vec<usize>,
    listings: Vec<usize>,
    /// Where the report puts each word, rightly or not, if that is inside the grid.
    claimed: Vec<Option<Run>>,
    /// The same with every mistake put right.
    corrected: Vec<Option<Run>>,
    /// The same with `solve`'s place for every mistake.
    solved: Vec<Option<Run>>,
}

impl<'a> Places<'a> {
    pub fn new(analysis: &'a WordSearchAnalysis) -> Places<'a> {
        let (words, folding) = (analysis.words(), analysis.settings.folding);
        // A word is known in another case (`STRASSE`), as it is listed, and as it lies in the grid. The last wins.
        let mut by_letters: FxHashMap<Vec<Cell>, usize> = FxHashMap::default();
        for spelt in [str::to_uppercase, str::to_lowercase, str::to_owned] {
            let spellings = words.iter().map(|word| folding.letters(&spelt(&word.text)));
            by_letters.extend(spellings.zip(0..));
        }
        by_letters.extend(words.iter().map(|word| word.letters.clone()).zip(0..));
        let mut listings = vec![1; words.len()];
        for repeat in &analysis.list.duplicates {
            if let Some(&word) = by_letters.get(&repeat.letters) {
                listings[word] += 1;
            }
        }
        let solved: Vec<_> = analysis.solution.found.iter().map(|it| it.run).collect();
        Places {
            analysis,
            by_letters,
            lines: vec![0; words.len()],
            listings,
            claimed: vec![None; words.len()],
            corrected: solved.clone(),
            solved,
        }
    }

    /// What is wrong with a word's line. A word that is listed twice is scored where its first line puts it.
    pub fn judge(&mut self, text: &str, whereabouts: Whereabouts) -> Option<String> {
        let letters = self.analysis.settings.folding.letters(text);
        let Some(&word) = self.by_letters.get(&letters) else {
            return Some(format!("{} is not in the word list", quoted(text)));
        };
        let name = quoted(&self.analysis.words()[word].text);
        self.lines[word] += 1;
        if self.lines[word] > self.listings[word] {
            return Some(format!("{name} has a line already"));
        }
        let ours = self.analysis.solution.found[word].run;
        let place = match (whereabouts, ours.map(shown)) {
            (Whereabouts::At(place), _) => place,
            (Whereabouts::Absent, ours) => {
                return ours.map(|ours| format!("{name} is in the puzzle, at {ours}"));
            }
            (Whereabouts::Unreadable, Some(ours)) => {
                return Some(format!(
                    "the place of {name} cannot be read; it should look like {ours}"
                ));
            }
            (Whereabouts::Unreadable, None) => return Some(format!("{name} is not in the puzzle")),
        };
        let claimed = self.run(word, place);
        let right = claimed.filter(|&run| self.spells(word, run));
        let meant = match right {
            Some(_) => None,
            None => self.what_was_meant(word, place),
        };
        let corrected = right.or(meant.map(|meant| meant.run)).or(ours);
        if self.lines[word] == 1 {
            (self.claimed[word], self.corrected[word]) = (claimed, corrected);
            self.solved[word] = right.or(ours);
        }
        if right.is_some() {
            return None;
        }
        let said = format!(
            "({},{}) {}",
            place.row,
            place.column,
            place.direction.name()
        );
        let advice = meant.map_or("", |meant| meant.advice);
        Some(match corrected {
            Some(run) => format!("{name} is at {}, not at {said}{advice}", shown(run)),
            None => format!("{name} is not at {said}, nor anywhere in the puzzle"),
        })
    }

    /// What to say of each word that has had no line.
    pub fn unmentioned(&self) -> impl Iterator<Item = String> {
        let solution = &self.analysis.solution;
        let is_lacking =
            |&word: &usize| self.lines[word] == 0 && !solution.omitted.is_unpicked(word);
        (0..self.lines.len()).filter(is_lacking).map(|word| {
            let name = quoted(&self.analysis.words()[word].text);
            let place = solution.found[word]
                .run
                .map(|run| format!("at {}", shown(run)));
            let place = place.unwrap_or("not in the puzzle".into());
            format!("there is no line for {name}, which is {place}")
        })
    }

    /// The right one first. A total that follows from a wrong place is no second mistake.
    pub fn solutions(&self) -> [Solution; 3] {
        let analysis = self.analysis;
        [&self.corrected, &self.claimed, &self.solved]
            .map(|runs| Solution::at(runs, &analysis.grid, analysis.words()))
    }

    /// A true occurrence that a usual mistake would give as this place.
    fn what_was_meant(&self, word: usize, place: Place) -> Option<Meant> {
        let at = |row, column| Place {
            row,
            column,
            ..place
        };
        let from_zero = at(place.row.saturating_add(1), place.column.saturating_add(1));
        let mistakes = [
            (from_zero, "; rows and columns count from 1"),
            (at(place.column, place.row), "; the row comes first"),
        ];
        let turned = Direction::ALL.map(|direction| (Place { direction, ..place }, ""));
        mistakes
            .into_iter()
            .chain(turned)
            .find_map(|(place, advice)| {
                let run = self
                    .run(word, place)
                    .filter(|&run| self.spells(word, run))?;
                Some(Meant { run, advice })
            })
    }

    /// `None` if it leaves the grid.
    fn run(&self, word: usize, place: Place) -> Option<Run> {
        let run = Run {
            start: Point::new(place.row.checked_sub(1)?, place.column.checked_sub(1)?),
            direction: place.direction,
            len: self.analysis.words()[word].letters.len(),
        };
        let is_inside = |point| self.analysis.grid.get(point).is_some();
        run.points().all(is_inside).then_some(run)
    }

    fn spells(&self, word: usize, run: Run) -> bool {
        let cells = run.points().map(|point| &self.analysis.grid[point]);
        cells.eq(&self.analysis.words()[word].letters)
    }
}

#[derive(Clone, Copy)]
struct Meant {
    run: Run,
    advice: &'static str,
}

fn shown(run: Run) -> String {
    format!("{} {}", run.start, run.direction.name())
}
