//! What a printout holds: the grid, the words and the settings of each sheet.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::generate::{self, Frame, Task, emptied};
use super::{Refusal, cautions, lone_list, remarks, shape};
use crate::base::Budget;
use crate::text::{Code, limits, listed};
use crate::wordsearch::{
    self, Failure, Generated, Grid, List, Omitted, OnFailure, Request, Settings, Shape, Sizing,
    Start, Word, WordSearchAnalysis,
};
use crate::workspace::{Kind, View};

/// A small grid may have few versions. After so many repeats in a row, the search for another ends.
const MOST_REPEATS: usize = 50;
/// A seed that is reported should be short enough to type.
const REPORTED_SEEDS: u64 = 1_000_000;

/// What a front end asks for, beside the settings.
#[derive(Clone, Copy, Default)]
pub struct Wishes {
    /// It outranks the setting.
    pub versions: Option<usize>,
    /// In place of a fresh one, if a grid must be made and no `seed` is set.
    pub seed: Option<u64>,
    pub on_failure: OnFailure,
}

/// One sheet. Its analysis has only the words that its grid hides, and a level that is true of them.
pub struct Printed {
    pub analysis: WordSearchAnalysis,
    /// Counted from 1, if there are several.
    pub version: Option<usize>,
    /// Warnings of what a lack of room or time has cost it.
    losses: Vec<String>,
}

/// For each difficulty in turn, its versions.
pub struct Edition {
    pub sheets: Vec<Printed>,
    /// That of the first grid, unless it is the one in the file.
    pub seed: Option<u64>,
    warnings: Vec<String>,
    view: View,
    on_failure: OnFailure,
    /// Those of the difficulty at hand.
    settings: Settings,
    versions: usize,
    planned: usize,
    /// The last that was used. Each further grid takes the next.
    last_seed: u64,
}

impl Edition {
    /// With only its first sheet: the grid as written, or else a new one.
    pub fn first(view: &View, wishes: Wishes, budget: &Budget) -> Result<Edition, Refusal> {
        let analysis = view.word_search().ok_or(Refusal::NothingToGenerate)?;
        check_printable(view, analysis)?;
        let mut settings = analysis.settings.clone();
        let versions = wishes.versions.or(settings.printing.versions).unwrap_or(1);
        let difficulties = settings.difficulties().len().max(1);
        let is_off_scale =
            difficulties > 1 && !analysis.grid.is_empty() && !suits_difficulty(analysis);
        let needs_grid = analysis.grid.is_empty() || is_off_scale;
        let seed = if analysis.grid.is_empty() {
            let seed = settings.seed.or(wishes.seed);
            seed.unwrap_or_else(|| view.host().fresh_seed())
        } else if is_off_scale && settings.seed.is_none() {
            analysis.lasting_seed() % REPORTED_SEEDS
        } else {
            analysis.lasting_seed()
        };
        settings.seed = Some(seed);
        if needs_grid {
            settings = settings.for_printing();
        } else {
            settings.pick = pick_beside_grid(view, analysis)?;
        }
        let mut edition = Edition {
            sheets: Vec::new(),
            seed: needs_grid.then_some(seed),
            warnings: Vec::new(),
            view: view.clone(),
            on_failure: wishes.on_failure,
            settings,
            versions,
            planned: versions * difficulties,
            last_seed: seed,
        };
        edition.warn(cautions::unlisted_bonus(analysis));
        if is_off_scale {
            let warning = "the written grid has other directions than the first `difficulty`, so it is not printed";
            edition.warnings.push(warning.into());
        }
        if analysis.grid.is_empty() {
            edition.warn(lone_list::doubt(view, analysis.words()));
            edition.warn(cautions::unhinted_phrases(analysis));
        }
        if needs_grid {
            edition.warn(shape::passed_over(view, &analysis.settings));
            edition.add_new(analysis, budget)?;
        } else {
            edition.warn(cautions::absent_message(analysis));
            edition.warn(cautions::harder_grid(analysis));
            let left_out = generate::left_out(&analysis.list, &analysis.solution.omitted);
            edition.add(as_written(analysis), Vec::from_iter(left_out));
        }
        Ok(edition)
    }

    /// How many sheets it has once it is complete.
    pub fn planned(&self) -> usize {
        self.planned
    }

    /// A loss comes once, with the versions that have it, unless all do.
    pub fn warnings(&self) -> Vec<String> {
        let mut versions_with: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (version, sheet) in (1..).zip(&self.sheets) {
            for loss in &sheet.losses {
                versions_with.entry(loss).or_default().push(version);
            }
        }
        let mut losses = Vec::from_iter(versions_with);
        losses.sort_by_key(|(_, versions)| versions[0]);
        let named = losses
            .into_iter()
            .map(|(loss, versions)| match versions[..] {
                _ if versions.len() == self.sheets.len() => loss.into(),
                [only] => format!("version {only}: {loss}"),
                _ => format!("versions {}: {loss}", listed(versions, usize::MAX)),
            });
        self.warnings.iter().cloned().chain(named).collect()
    }

    /// Each once, however many sheets it is true of.
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = String>) {
        for warning in warnings {
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
    }

    /// Adds the other versions and difficulties.
    pub fn complete(&mut self, budget: &Budget) -> Result<(), Refusal> {
        let view = self.view.clone();
        let analysis = view.word_search().ok_or(Refusal::NothingToGenerate)?;
        let copies = self.settings.printing.copies.unwrap_or(1);
        let cells = self.planned * (copies + 1) * self.sheets[0].analysis.grid.cells().len();
        if self.planned * copies > 1 && cells > limits::PRINTED_CELLS {
            return Err(Refusal::TooManyCells);
        }
        for index in self.sheets.len()..self.planned {
            if budget.left().is_zero() {
                return Err(self.out_of_time());
            }
            budget.report(|| format!("version {} of {}", index + 1, self.planned));
            let budget = budget.part(1.0);
            if index % self.versions == 0 {
                let difficulty = analysis.settings.difficulties()[index / self.versions];
                self.settings.set_difficulties(vec![difficulty]);
                self.last_seed = self.last_seed.wrapping_add(1);
                self.add_new(analysis, &budget)?;
            } else {
                self.add_version(analysis, &budget)?;
            }
        }
        if self.planned > 1 {
            for (number, sheet) in (1..).zip(&mut self.sheets) {
                sheet.version = Some(number);
            }
        }
        Ok(())
    }

    /// A grid from the settings alone, as `generate` makes it.
    fn add_new(&mut self, analysis: &WordSearchAnalysis, budget: &Budget) -> Result<(), Refusal> {
        let mut settings = self.settings.clone();
        settings.seed = Some(self.last_seed);
        let frame = match Shape::of(&analysis.grid) {
            Some(shape) if settings.shape.is_none() => Frame::Named(shape),
            _ => Frame::Settings,
        };
        let task = Task::anew(analysis, frame);
        let generated =
            generate::generate_under(&settings, &self.view, task, self.on_failure, budget)?;
        self.warn(generate::layout_warnings(
            &settings, analysis, task, &generated,
        ));
        self.add_generated(&analysis.list, Vec::new(), &generated)
    }

    /// Another grid like the first of its difficulty.
    fn add_version(
        &mut self,
        analysis: &WordSearchAnalysis,
        budget: &Budget,
    ) -> Result<(), Refusal> {
        let done = self.sheets.len();
        let first = &self.sheets[done - done % self.versions];
        let model = &first.analysis;
        let mut settings = self.settings.clone();
        settings.level = settings.chosen_level().unwrap_or(model.settings.level);
        let (list, losses) = if settings.pick.is_some() {
            (analysis.list.clone(), Vec::new())
        } else {
            (model.list.clone(), first.losses.clone())
        };
        // A hand-made grid can be tighter than any generated one, and a pick can have a longer word.
        let keeps_size = self.seed.is_some() && matches!(settings.size, Some(Sizing::Fixed(_)));
        let on_failure = if keeps_size {
            self.on_failure
        } else {
            OnFailure::Grow
        };
        for _ in 0..MOST_REPEATS {
            self.last_seed = self.last_seed.wrapping_add(1);
            let generated = like(
                &model.grid,
                &list.words,
                &settings,
                self.last_seed,
                on_failure,
                budget,
            )
            .map_err(|failure| Refusal::VersionFailed {
                version: done + 1,
                failure,
            })?;
            if self
                .sheets
                .iter()
                .all(|sheet| *sheet.analysis.grid != generated.grid)
            {
                return self.add_generated(&list, losses, &generated);
            }
        }
        Err(Refusal::TooFewVersions(done))
    }

    /// `losses` are those that the list has had already.
    fn add_generated(
        &mut self,
        list: &List,
        mut losses: Vec<String>,
        generated: &Generated,
    ) -> Result<(), Refusal> {
        // `drop` may have left none.
        if generated.placements.is_empty() {
            return Err(if generated.is_cut_short {
                self.out_of_time()
            } else {
                let message_cells = self.settings.message_letters().len();
                Refusal::NothingFits { message_cells }
            });
        }
        losses.extend(generate::losses(list, generated));
        let list = hidden(list, &generated.omitted);
        self.add(sheet(&generated.grid, list, &self.settings), losses);
        Ok(())
    }

    fn out_of_time(&self) -> Refusal {
        Refusal::OutOfTime {
            done: self.sheets.len(),
            planned: self.planned,
        }
    }

    fn add(&mut self, analysis: WordSearchAnalysis, losses: Vec<String>) {
        self.warn(generate::misleading_word(&analysis));
        self.sheets.push(Printed {
            analysis,
            version: None,
            losses,
        });
    }
}

/// In the file of a finished puzzle, a `pick` that is too high may be an old comment. As a flag it is a mistake.
fn pick_beside_grid(view: &View, analysis: &WordSearchAnalysis) -> Result<Option<usize>, Failure> {
    let listed = analysis.words().len();
    let is_flag = view.environment().is_overridden("pick");
    match analysis.settings.pick {
        Some(pick) if pick > listed && is_flag => Err(Failure::TooFewToPick { pick, listed }),
        pick => Ok(pick.filter(|&pick| pick <= listed)),
    }
}

/// The first sheet of a puzzle, whatever is wrong with it.
pub fn as_written(analysis: &WordSearchAnalysis) -> WordSearchAnalysis {
    let mut settings = analysis.settings.clone();
    settings.seed = Some(analysis.lasting_seed());
    if !suits_difficulty(analysis) {
        settings.set_difficulties(Vec::new());
    }
    if analysis.message_cells().is_none() {
        settings.message.clear();
    }
    sheet(
        &analysis.grid,
        hidden(&analysis.list, &analysis.solution.omitted),
        &settings,
    )
}

/// Whether a written grid may be called by its `difficulty`: its directions are neither harder nor easier.
fn suits_difficulty(analysis: &WordSearchAnalysis) -> bool {
    let level = analysis.settings.level;
    match analysis.settings.difficulty() {
        Some(difficulty) if difficulty.level() == level => {
            analysis.narrowest_named_level() == level
        }
        _ => analysis.fits(level),
    }
}

fn hidden(list: &List, omitted: &Omitted) -> List {
    list.excerpt(omitted.others(list.words.len()))
}

/// Its level is the narrowest named one that the grid fits, unless that of the settings says more.
fn sheet(grid: &Grid, list: List, settings: &Settings) -> WordSearchAnalysis {
    let analysis = WordSearchAnalysis::in_memory(grid, Arc::new(list), settings.clone());
    let (level, named) = (settings.level, analysis.narrowest_named_level());
    if named == level || (analysis.fits(level) && !named.is_within(level)) {
        return analysis;
    }
    let WordSearchAnalysis {
        list, mut settings, ..
    } = analysis;
    settings.level = named;
    WordSearchAnalysis::in_memory(grid, list, settings)
}

/// Of the model's size and shape.
fn like(
    model: &Grid,
    words: &[Word],
    settings: &Settings,
    seed: u64,
    on_failure: OnFailure,
    budget: &Budget,
) -> Result<Generated, Failure> {
    let (blank, mut settings) = (emptied(model), settings.clone());
    // A built-in shape grows as a whole.
    let start = match Shape::of(&blank) {
        Some(shape) => {
            settings.size = Some(Sizing::Fixed(blank.size()));
            Start::Blank(Some(shape))
        }
        None => Start::Given(&blank),
    };
    let request = Request {
        words,
        settings: &settings,
        seed,
        start,
        on_failure,
        old_filler: None,
    };
    wordsearch::generate(&request, budget)
}

/// A list may lack a grid, but a puzzle may not.
pub fn check_printable(view: &View, analysis: &WordSearchAnalysis) -> Result<(), Refusal> {
    if analysis.grid.is_empty() && view.holds_list() && !analysis.puzzle.is_unclear {
        if lone_list::is_misnamed_puzzle(view) {
            return Err(Refusal::ListHoldsGrid(view.source.id.clone()));
        }
        return generate::check_input(view, analysis, Task::New(Start::Blank(None)));
    }
    if view.source.kind == Kind::Words
        && let Some(puzzle) = view.grid_file()
        && analysis.solution.missing().count() * 4 > analysis.words().len() * 3
        && !analysis.has_open_cells()
        && !analysis.puzzle.is_damaged()
    {
        return Err(Refusal::GridOfOtherWords(puzzle.id.clone()));
    }
    Refusal::unless_sound(view, |file| {
        let mut found = remarks::about_this_pair(file);
        found.retain(|found| found.is_error() || found.code() == Code::OpenCells);
        found
    })?;
    if analysis.grid.is_empty() {
        return Err(Refusal::lacking_grid(view));
    }
    if analysis.solution.runs().next().is_none() {
        return Err(Refusal::lacking_words(view));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workspace::tests::{id, in_memory};

    #[test]
    fn a_later_version_that_the_clock_cut_short_is_named() {
        let workspace = in_memory(&[("words.txt", "glacier\nsnow\nrope\n")]);
        let (view, budget) = (
            workspace.view(&id("words.txt")).unwrap(),
            Budget::seconds(600.0),
        );
        let mut edition = Edition::first(&view, Wishes::default(), &budget).unwrap();
        let WordSearchAnalysis {
            grid,
            list,
            settings,
            ..
        } = &edition.sheets[0].analysis;
        let mut second = like(grid, &list.words, settings, 1, OnFailure::Grow, &budget).unwrap();
        second.is_cut_short = true;
        edition
            .add_generated(&list.clone(), Vec::new(), &second)
            .unwrap();
        let warnings = edition.warnings();
        assert!(
            matches!(&warnings[..], [only] if only.starts_with("version 2: time ran out")),
            "{warnings:?}"
        );
    }
}
