//! Keeping a grid in step with a list that is being typed.

use rustc_hash::FxHashSet;

use super::outline::emptied;
use super::warnings::{misleading_word, warnings_under};
use super::{Frame, Task, check_input, generate_under, reading_alike};
use crate::base::Budget;
use crate::ops::Refusal;
use crate::text::{Edit, Size, Span};
use crate::wordsearch::{
    self, Cell, Difficulty, Generated, Grid, OnFailure, Request, Settings, Sizing, Start,
    WordSearchAnalysis,
};
use crate::workspace::{FileEdit, View};

/// A grid for the list as it is now, or `None` if the one that is there still serves. `earlier` is the text of the
/// list that it was made for. The words of both lists stay where they lie, if they can.
pub fn update(
    view: &View,
    earlier: Option<&str>,
    budget: &Budget,
) -> Result<Option<Generated>, Refusal> {
    let new = view.word_search().ok_or(Refusal::NothingToGenerate)?;
    let anew = Task::anew(new, Frame::Settings);
    check_input(view, new, anew)?;
    let settings = new.settings.for_printing();
    let afresh = || generate_under(&settings, view, anew, OnFailure::Fail, budget);
    let before = earlier.and_then(|text| with_list(view, text));
    let old = before.as_ref().and_then(View::word_search);
    let Some(old) = old.filter(|old| can_build_on(old, new)) else {
        return afresh().map(Some);
    };
    let is_complete = new.solution.missing().next().is_none() && !new.has_open_cells();
    if is_complete && letters(old) == letters(new) && old.settings.fills_like(&new.settings) {
        return Ok(None);
    }
    if is_wholly_settled(&settings) {
        return afresh().map(Some);
    }
    let keeping = |frame: &Grid| keep_places(view, old, &settings, frame, budget);
    if matches!(settings.sizing(), Sizing::Fixed(_)) || settings.shape.is_some() {
        return keeping(&emptied(&new.grid))
            .map_or_else(afresh, Ok)
            .map(Some);
    }
    // The words get as much room as a new grid would give them, and more only where one lies already.
    let fresh = afresh()?;
    let mut size = fresh.grid.size();
    let listed = letters(new);
    for (word, run) in old.solution.runs() {
        if listed.contains(old.words()[word].letters.as_slice()) {
            for end in [run.start, run.end()] {
                size = Size::new(size.rows.max(end.row + 1), size.columns.max(end.column + 1));
            }
        }
    }
    Ok(keeping(&Grid::open(size)).or(Some(fresh)))
}

/// What is less than was asked for in the updated grid.
pub fn update_warnings(analysis: &WordSearchAnalysis, generated: &Generated) -> Vec<String> {
    let (settings, task) = (
        analysis.settings.for_printing(),
        Task::New(Start::Blank(None)),
    );
    let mut warnings = warnings_under(&settings, analysis, task, generated);
    warnings.extend(misleading_word(
        &analysis.with_grid(&generated.grid, &generated.omitted),
    ));
    warnings
}

fn with_list(view: &View, text: &str) -> Option<View> {
    let list = view.list_file()?;
    let whole = Edit::new(Span::new(0, list.text.len()), text);
    Some(view.after(&[FileEdit::new(list, [whole])]))
}

fn letters(analysis: &WordSearchAnalysis) -> FxHashSet<&[Cell]> {
    let words = analysis.words().iter();
    words.map(|word| word.letters.as_slice()).collect()
}

/// Not if the list is mostly another, or asks for another kind of grid.
fn can_build_on(old: &WordSearchAnalysis, new: &WordSearchAnalysis) -> bool {
    let (before, now) = (letters(old), letters(new));
    let shared = before.intersection(&now).count();
    !new.grid.is_empty()
        && old.settings.lays_like(&new.settings)
        && shared > 0
        && shared * 2 >= before.len().min(now.len())
}

/// Whether the settings decide where every word lies, or leave no room to spare.
fn is_wholly_settled(settings: &Settings) -> bool {
    let is_exact = match settings.sizing() {
        Sizing::Tight => true,
        Sizing::Auto => !settings.message.is_empty(),
        Sizing::Roomy | Sizing::Fixed(_) => false,
    };
    is_exact || settings.seed.is_some() || settings.pick.is_some()
}

/// `None` if the other words find no room in the frame.
fn keep_places(
    view: &View,
    old: &WordSearchAnalysis,
    settings: &Settings,
    frame: &Grid,
    budget: &Budget,
) -> Option<Generated> {
    let new = view.word_search()?;
    let listed = letters(new);
    let (mut start, mut filler) = (frame.clone(), Grid::clone(&old.grid));
    for (word, run) in old.solution.runs() {
        let word = &old.words()[word].letters;
        if listed.contains(word.as_slice()) && settings.level.allows(run.direction) {
            start.write(run, word);
        } else {
            filler.write(run, &vec![Cell::OPEN; word.len()]);
        }
    }
    // A message and false starts follow from the words, so they are written anew.
    let is_plain = settings.message.is_empty() && settings.difficulty() != Some(Difficulty::Hard);
    let request = Request {
        words: new.words(),
        settings,
        seed: view.host().fresh_seed(),
        start: Start::Given(&start),
        // This search gives up soon.
        on_failure: OnFailure::Drop,
        old_filler: (is_plain && old.settings.fills_like(settings)).then_some(&filler),
    };
    let make = |request: &Request| wordsearch::generate(request, budget);
    let kept = reading_alike(view, new, request, make).ok()?;
    kept.omitted.dropped.is_empty().then_some(kept)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;
    use crate::workspace::tests::{id, in_memory};

    const ANIMALS: [&str; 14] = [
        "tiger",
        "otter",
        "zebra",
        "camel",
        "badger",
        "walrus",
        "donkey",
        "parrot",
        "lemur",
        "hippopotamus",
        "bison",
        "gecko",
        "moose",
        "falcon",
    ];

    fn view(words: &str, grid: &str) -> View {
        let workspace = in_memory(&[("words.txt", words), ("puzzle.txt", grid)]);
        workspace.view(&id("words.txt")).unwrap()
    }

    fn updated(earlier: &str, words: &str, grid: &str) -> Option<String> {
        let made = update(&view(words, grid), Some(earlier), &Budget::seconds(600.0));
        made.unwrap().map(|made| made.grid.to_string())
    }

    fn places(words: &str, grid: &str) -> Vec<(String, wordsearch::Run)> {
        let view = view(words, grid);
        let analysis = view.word_search().unwrap();
        let named = |(word, run): (usize, _)| (analysis.words()[word].text.clone(), run);
        analysis.solution.runs().map(named).collect()
    }

    #[test]
    fn words_stay_where_they_lie_while_others_come_and_go() {
        let mut random = Random::new(1);
        for head in [
            "",
            "# difficulty: hard\n",
            "# message: well done\n",
            "# size: 14\n",
        ] {
            let mut listed = ANIMALS[..4].to_vec();
            let mut words = format!("{head}{}", listed.join("\n"));
            let mut grid = updated("", &words, "").unwrap();
            for _ in 0..25 {
                let word = random.pick(&ANIMALS[2..]).unwrap();
                let is_added = !listed.contains(&word);
                listed.retain(|&other| other != word);
                listed.extend(is_added.then_some(word));
                let next = format!("{head}{}", listed.join("\n"));
                let before = places(&words, &grid);
                grid = updated(&words, &next, &grid).unwrap();
                words = next;
                let after = places(&words, &grid);
                assert_eq!(after.len(), listed.len());
                assert!(before.iter().all(|it| it.0 == word || after.contains(it)));
                assert!(is_added || places(word, &grid).is_empty(), "{word}\n{grid}");
            }
        }
    }

    #[test]
    fn only_what_shapes_the_grid_changes_it() {
        let words = ANIMALS[..6].join("\n");
        let grid = updated("", &words, "").unwrap();
        let after = |head: &str| updated(&words, &format!("{head}\n{words}"), &grid);
        assert_eq!(after("# title: Zoo\n# versions: 30"), None);
        assert!(after("# size: 20").unwrap().starts_with("20 20"));
        assert!(after("# shape: heart").unwrap().contains('*'));
        let with_message = after("# message: hi").unwrap();
        assert_eq!(places(&words, &with_message), places(&words, &grid));
    }

    #[test]
    fn a_grid_that_grew_for_a_word_shrinks_when_that_goes() {
        let words = ANIMALS[..6].join("\n");
        let grid = updated("", &words, "").unwrap();
        let longer = format!("{words}\nantidisestablishmentarianism");
        let grown = updated(&words, &longer, &grid).unwrap();
        assert!(grown.starts_with("28 28"));
        let shrunk = updated(&longer, &words, &grown).unwrap();
        assert_eq!(shrunk.lines().next(), grid.lines().next());
    }

    #[test]
    fn a_seed_keeps_its_grid_however_the_list_came_about() {
        let [few, all] = [5, 6].map(|count| format!("# seed: 7\n{}", ANIMALS[..count].join("\n")));
        let grid = updated("", &few, "").unwrap();
        assert_eq!(updated(&few, &all, &grid), updated("", &all, ""));
    }
}
