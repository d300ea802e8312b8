//! What is less than was asked for in a new grid.

use super::{Task, adding_spoils_message};
use crate::ops::shape;
use crate::text::{counted, listed, quoted};
use crate::wordsearch::{
    Cell, Direction, Generated, List, Omitted, Settings, Sizing, Start, WordSearchAnalysis,
};
use crate::workspace::View;

/// What the user must hear of, however quiet the output.
pub fn warnings(
    view: &View,
    analysis: &WordSearchAnalysis,
    task: Task,
    generated: &Generated,
) -> Vec<String> {
    let mut warnings = warnings_under(&analysis.settings, analysis, task, generated);
    warnings.extend(shape::passed_over(view, &analysis.settings));
    if !analysis.settings.message.is_empty() {
        warnings.extend(misleading_word(
            &analysis.with_grid(&generated.grid, &generated.omitted),
        ));
    }
    warnings
}

pub fn warnings_under(
    settings: &Settings,
    analysis: &WordSearchAnalysis,
    task: Task,
    generated: &Generated,
) -> Vec<String> {
    let mut warnings = layout_warnings(settings, analysis, task, generated);
    warnings.extend(losses(&analysis.list, generated));
    warnings
}

pub fn layout_warnings(
    settings: &Settings,
    analysis: &WordSearchAnalysis,
    task: Task,
    generated: &Generated,
) -> Vec<String> {
    let name = |word: usize| quoted(&analysis.words()[word].text);
    let mut warnings = Vec::new();
    if matches!(task, Task::AddWords) && adding_spoils_message(analysis) {
        warnings.push("the added words took cells of the message".into());
    }
    if matches!(task, Task::AnotherGrid) {
        warnings.extend(stale_answers(analysis));
    }
    warnings.extend(message_warning(settings, task, generated));
    let mut astray = Vec::new();
    for &(word, run) in &generated.placements {
        if !settings.level.allows(run.direction) {
            astray.push(name(word));
        }
    }
    if !astray.is_empty() {
        let names = listed(astray, 10);
        warnings.push(format!(
            "the grid had {names} already, in a direction that the level does not allow"
        ));
    }
    warnings
}

/// What a lack of room or time has cost.
pub fn losses(list: &List, generated: &Generated) -> Vec<String> {
    let mut warnings = Vec::from_iter(left_out(list, &generated.omitted));
    if generated.is_cut_short {
        warnings.push("time ran out before the search ended, so with a longer `--time` this seed may give a better grid".into());
    }
    warnings
}

pub fn left_out(list: &List, omitted: &Omitted) -> Option<String> {
    let name = |&word: &usize| quoted(&list.words[word].text);
    let names = listed(omitted.dropped.iter().map(name), usize::MAX);
    let words = counted(omitted.dropped.len(), "word");
    (!names.is_empty()).then(|| format!("left out {words}: {names}"))
}

/// A pupil who rings SNOW inside SNOWMAN takes the real one's letters for the message.
pub fn misleading_word(analysis: &WordSearchAnalysis) -> Option<String> {
    if analysis.settings.message_letters().is_empty() {
        return None;
    }
    let (words, solution) = (analysis.words(), &analysis.solution);
    let has_two_places =
        |word: &usize| (1..solution.found[*word].occurrences).contains(&solution.found[*word].free);
    (0..words.len()).filter(has_two_places).find_map(|inner| {
        let inner = &words[inner];
        let is_inner =
            |part: &[Cell]| part == inner.letters || part.iter().rev().eq(&inner.letters);
        let outer = solution
            .runs()
            .map(|(word, _)| &words[word])
            .find(|outer| {
                outer.letters.len() > inner.letters.len()
                    && outer.letters.windows(inner.letters.len()).any(is_inner)
            })?;
        Some(format!(
            "{} also lies inside {}; a pupil who rings it there will not get the message",
            quoted(&inner.text),
            quoted(&outer.text)
        ))
    })
}

/// What the message has cost.
fn message_warning(settings: &Settings, task: Task, generated: &Generated) -> Option<String> {
    if settings.message_letters().is_empty() || settings.sizing() == Sizing::Roomy {
        return None;
    }
    if generated.is_roomy_instead {
        return Some("only a grid under four cells a side would leave exactly the message, so the size is `roomy`, and filler follows it".into());
    }
    if generated.filler_after_message > 0 {
        let cells = counted(generated.filler_after_message, "cell");
        return Some(format!(
            "the grid is too roomy for the message alone, so filler follows it in {cells}"
        ));
    }
    let is_fitted = matches!(task, Task::New(Start::Blank(_))) && settings.sizing() == Sizing::Auto;
    let mut directions = generated.placements.iter().map(|(_, run)| run.direction);
    let lacks_diagonals = settings.level.has_diagonals() && !directions.any(Direction::is_diagonal);
    let warning = "to leave exactly the message, the grid is so dense that no word is diagonal; `size: roomy` gives room for diagonals";
    (is_fitted && lacks_diagonals).then(|| warning.into())
}

/// For a puzzle whose grid is replaced.
pub fn stale_answers(old: &WordSearchAnalysis) -> Option<String> {
    let warning = "the answers below the grid are the old grid's; `print` makes a new key";
    old.puzzle.has_answers.then(|| warning.into())
}
