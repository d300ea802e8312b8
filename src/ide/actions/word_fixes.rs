//! Quick fixes in puzzles and word lists.

use super::grid::with_grid;
use super::reading::{self, reread};
use super::{Proposal, word_slips};
use crate::ops::tidy::{self, Statement};
use crate::text::{Edit, Size, Span, limits, newline};
use crate::wordsearch::{
    BadValue, Grid, Listed, Problem, SettingLine, WORDS_HEADING, Word, WordSearchAnalysis,
    bracket_ending,
};
use crate::workspace::View;
use crate::workspace::gate::Intent;

pub fn proposals(
    view: &View,
    analysis: &WordSearchAnalysis,
    problem: &Problem,
    span: Span,
) -> Vec<Proposal> {
    let regrid =
        |id, title: &str, grid: Option<Grid>| with_grid(id, title.into(), view, analysis, &grid?);
    // A puzzle carries the errors of a list that it borrows, but those are fixed from the list.
    let own = |word: &Listed| view.holds_list().then_some(word.index);
    let mut all = Vec::new();
    match problem {
        Problem::Doubt(doubt) => all = reading::of_doubt(view, analysis, doubt),
        Problem::SkippedLine { .. } => all = reading::of_skipped_line(view, analysis, span),
        Problem::BadValue(bad) => all.extend(nearest_value(view, bad, span)),
        Problem::MisspeltKey { nearest, .. } => {
            let title = format!("Change to {}", nearest.name);
            all.push(reread(
                "respell-key",
                title,
                view,
                vec![Edit::new(span, nearest.name)],
            ));
        }
        Problem::UnmarkedSetting(_) => {
            let edit = Edit::new(Span::new(span.start, span.start), "# ");
            all.push(reread(
                "mark-setting",
                "Make it a setting",
                view,
                vec![edit],
            ));
        }
        Problem::Unmet(unmet) => {
            let (key, actual) = (unmet.key(), unmet.actual());
            let edit = SettingLine::edit(view.text(), key, &actual);
            let title = format!("Change the {key} to {actual}");
            all.push(reread("follow-grid", title, view, vec![edit]));
        }
        Problem::TooFewToPick { .. } => {
            let edit = SettingLine::edit(view.text(), "pick", "all");
            all.push(reread("respell-value", "Change to all", view, vec![edit]));
        }
        Problem::SizeMismatch(_) => all.push(Proposal::correcting(view, Statement::Size)),
        Problem::MissingSize(_) => {
            let edits = tidy::correct(view, Statement::Size);
            all.push(Proposal::new(
                "add-size",
                "Add a size line",
                &view.source,
                edits,
            ));
        }
        Problem::RowLength { undoing, .. } => {
            all.extend(word_slips::of_row(view, analysis, undoing))
        }
        Problem::BadCell { undoing, .. } => all.extend(
            undoing
                .as_ref()
                .map(|splice| word_slips::of_bad_cell(view, analysis, splice)),
        ),
        Problem::WrongRows { slip, .. } => {
            all.extend(word_slips::of_whole_row(view, analysis, slip));
            all.push(Proposal::correcting(view, Statement::Size));
        }
        Problem::CountMismatch { .. } => {
            all.push(Proposal::correcting(view, Statement::Count));
            all.extend(reading::count_as_word(view, analysis, span));
        }
        Problem::SlashedEnding(_) => all.extend(show_ending(view, span)),
        &Problem::DuplicateWord { first, later, .. } => all.push(without_duplicate(
            view,
            analysis,
            &analysis.words()[first],
            &analysis.list.duplicates[later],
        )),
        Problem::WordNotFound(word) | Problem::NestedWord { word, .. } => {
            if let Some(word) = own(word) {
                all = word_slips::of_entry(view, analysis, word);
                all.extend(place(view, analysis, word));
            }
        }
        Problem::NearlyThere { word, misses, .. } => {
            if let Some(word) = own(word) {
                all =
                    word_slips::of_word(view, analysis, word, misses, place(view, analysis, word));
            }
        }
        Problem::NearMiss {
            words,
            first_run,
            respellings,
            ..
        } => {
            all = word_slips::of_cells(view, analysis, respellings);
            if let [word] = &words[..]
                && (view.pair().is_own || analysis.is_one_file)
            {
                all.extend(word_slips::respell_word(
                    view, analysis, word.index, *first_run,
                ));
            }
        }
        &Problem::WordTooLong {
            letters,
            size: Some(size),
            ..
        } => all.extend(grow_size(view, analysis, size, letters)),
        Problem::WordTooLong {
            word, size: None, ..
        }
        | Problem::NoPlace(word) => all
            .extend(own(word).and_then(|word| grow_grid(view, analysis, &analysis.words()[word]))),
        Problem::WrongDirection { word, .. } => {
            all.extend(own(word).and_then(|word| lay_again(view, analysis, word)))
        }
        Problem::UnlistedWord { word, run } => all.extend(regrid(
            "lift-word",
            &format!("Lift {word} out of the grid"),
            analysis.with_run_erased(*run),
        )),
        Problem::WordCutShort { word, was, run } => {
            all.extend(word_slips::change_word(
                view,
                analysis,
                &analysis.words()[word.index],
                was,
            ));
            all.extend(regrid(
                "lift-word",
                &format!("Write filler over the rest of {was}"),
                analysis.with_run_erased(*run),
            ));
        }
        Problem::MayBeMisspelt { word, run, .. } => {
            all.extend(word_slips::respell_word(view, analysis, word.index, *run))
        }
        Problem::RepeatedWord { word, .. } => all.extend(regrid(
            "change-leftover",
            "Change a leftover letter",
            analysis.without_repeats(word.index),
        )),
        &Problem::RudeWord { leftover, .. } => all.extend(regrid(
            "change-leftover",
            "Change a leftover letter",
            analysis.without_rude_words(leftover),
        )),
        Problem::MessageMisspelt { .. } | Problem::MessageTooLong { .. } => all.extend(regrid(
            "write-message",
            "Write the message in again",
            analysis.with_message(),
        )),
        Problem::NoWordsYet => all.extend(start_list(view)),
        // Jobs fix these.
        Problem::OpenCells(_) | Problem::MissingWords { .. } | Problem::LeftOut(_) => {}
        Problem::Unread(_)
        | Problem::ShortWord(_)
        | Problem::LongWord { .. }
        | Problem::StrayCharacter { .. }
        | Problem::BadNumber { .. }
        | Problem::MissingNumber { .. } => {}
    }
    all
}

/// Removes the entry that adds nothing to the other. Where each has something of its own, one becomes a comment.
fn without_duplicate(
    view: &View,
    analysis: &WordSearchAnalysis,
    first: &Word,
    later: &Word,
) -> Proposal {
    let (text, list) = (view.text(), &analysis.list);
    let remove =
        |title, word| Proposal::new("remove-entry", title, &view.source, list.remove(text, word));
    if later.adds_nothing_to(first, text) {
        remove("Remove this entry", later)
    } else if first.adds_nothing_to(later, text) {
        remove("Remove the first entry, which says less", first)
    } else {
        let edits = list.comment_out(text, later);
        Proposal::new(
            "make-comment",
            "Make this entry a comment",
            &view.source,
            edits,
        )
        .meaning(Intent::Reword(later.entry))
    }
}

/// Unless there is a list to type into already.
fn start_list(view: &View) -> Option<Proposal> {
    if view.list_file().is_some() {
        return None;
    }
    let lines = ["", WORDS_HEADING, "example"].join(newline(view.text()));
    let edit = Edit::last_line(view.text(), &lines);
    let title = "Start a list of words below the grid";
    Some(reread("start-list", title, view, vec![edit]).up_to_user())
}

/// In a word with markup, the span is all of it, and the slash's own place is not known.
fn show_ending(view: &View, slash: Span) -> Option<Proposal> {
    if slash.of(view.text()) != "/" {
        return None;
    }
    let edit = bracket_ending(view.text(), slash);
    let title = format!("Show {} without hiding it", edit.text);
    Some(Proposal::new("bracket-ending", title, &view.source, [edit]))
}

fn nearest_value(view: &View, bad: &BadValue, span: Span) -> Option<Proposal> {
    let (text, typed) = (view.text(), span.slice(view.text()));
    let edit_to = |value| {
        if bad.value.is_empty() {
            SettingLine::edit(text, bad.key.name, value)
        } else {
            SettingLine::correct_value(text, typed, value)
        }
    };
    let nearest = bad.key.nearest_value(bad.value.split('#').next()?.trim())?;
    Some(reread(
        "respell-value",
        format!("Change to {nearest}"),
        view,
        vec![edit_to(nearest)],
    ))
}

/// For a word's place, while the user waits for the list of fixes.
fn is_too_large_to_search(analysis: &WordSearchAnalysis) -> bool {
    analysis.grid.size().longer_side() > limits::GENERATED_SIDE
}

fn place(view: &View, analysis: &WordSearchAnalysis, word: usize) -> Option<Proposal> {
    if is_too_large_to_search(analysis) {
        return None;
    }
    let (run, grid) = analysis.with_word_placed(word)?;
    let title = format!(
        "Place {} over leftover cells, at {run}",
        analysis.words()[word].text
    );
    with_grid("place-word", title, view, analysis, &grid)
}

fn lay_again(view: &View, analysis: &WordSearchAnalysis, word: usize) -> Option<Proposal> {
    if is_too_large_to_search(analysis) {
        return None;
    }
    let (run, grid) = analysis.with_word_laid_again(word)?;
    let title = format!("Lay {} again, at {run}", analysis.words()[word].text);
    with_grid("lay-word-again", title, view, analysis, &grid)
}

/// The least growth of the `size` setting that gives a line of so many letters.
fn grow_size(
    view: &View,
    analysis: &WordSearchAnalysis,
    Size { rows, columns }: Size,
    letters: usize,
) -> Option<Proposal> {
    let sizes = [
        Size::new(rows, columns.max(letters)),
        Size::new(rows.max(letters), columns),
        Size::new(rows.max(letters), columns.max(letters)),
    ];
    let has_line = |&size: &Size| Grid::open(size).longest_line(analysis.settings.level) >= letters;
    let size = sizes.into_iter().find(has_line)?;
    let edit = SettingLine::edit(view.text(), "size", &size.to_string());
    Some(reread(
        "grow-size",
        format!("Grow the size to {size}"),
        view,
        vec![edit],
    ))
}

/// The least growth that gives the word a place.
fn grow_grid(view: &View, analysis: &WordSearchAnalysis, word: &Word) -> Option<Proposal> {
    let Size { rows, columns } = analysis.grid.size();
    if analysis.puzzle.is_damaged() || is_too_large_to_search(analysis) {
        return None;
    }
    let letters = word.letters.len();
    let sizes = [
        Size::new(rows, columns.max(letters)),
        Size::new(rows + 1, columns.max(letters)),
        Size::new(rows.max(letters), columns + 1),
        Size::new(rows + letters, columns.max(letters)),
    ];
    let has_place = |&size: &Size| {
        let grown = analysis.grid.resized(size);
        grown
            .places(&word.letters, analysis.settings.level)
            .next()
            .is_some()
    };
    let size = sizes.into_iter().find(has_place)?;
    let grid = analysis.puzzle.grid.resized(size);
    with_grid(
        "grow-grid",
        format!("Grow the grid to {size}"),
        view,
        analysis,
        &grid,
    )
}
