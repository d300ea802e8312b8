//! What a job should mention of its files, though it does not stop the job.

use super::reading::unsettled;
use super::refusal::{Fault, Refusal};
use crate::text::{Code, Severity, listed, quoted};
use crate::workspace::{Diagnostic, FileId, View};

/// Of each file on its own.
pub fn of_files(view: &View) -> Vec<Fault> {
    Fault::all(view, |file| worth_knowing(file, file.faults()))
}

/// Also of how the two files fit together.
pub fn of_pair(view: &View) -> Vec<Fault> {
    Fault::all(view, |file| worth_knowing(file, about_this_pair(file)))
}

/// A misread line may be why no grid was made.
pub fn of_failure(view: &View, refusal: &Refusal) -> Vec<Fault> {
    let is_own = |file: &FileId| view.pair().sources().any(|source| source.id == *file);
    match refusal {
        Refusal::NotGenerated(_)
        | Refusal::VersionFailed { .. }
        | Refusal::OutOfTime { .. }
        | Refusal::NothingFits { .. }
        | Refusal::TooFewVersions(_)
        | Refusal::GridChangesReading => of_files(view),
        Refusal::InLesson { file, refusal } if is_own(file) => of_failure(view, refusal),
        _ => Vec::new(),
    }
}

/// For an editor, which shows the rest as diagnostics.
pub fn of_printout(view: &View) -> Vec<String> {
    let remarks = [unlisted_word(view), unsettled(view), skipped_lines(view)];
    remarks.into_iter().flatten().collect()
}

/// What a borrowed list says of its words is about another puzzle.
pub(super) fn about_this_pair(file: &View) -> Vec<Diagnostic> {
    if file.holds_grid() || file.pair().is_own {
        file.diagnostics().to_vec()
    } else {
        file.faults()
    }
}

/// Names the lines of a pair that have words in them, but are left off the worksheet.
pub fn skipped_lines(view: &View) -> Option<String> {
    let mut lines = Vec::new();
    for Fault { view, diagnostic } in of_files(view) {
        if diagnostic.code() == Code::SkippedLine {
            lines.push(quoted(diagnostic.span.of(view.text())));
        }
    }
    (!lines.is_empty()).then(|| format!("skipped {}", listed(lines, 3)))
}

/// Names a word that was deleted from the list, and is printed in the grid.
pub fn unlisted_word(view: &View) -> Option<String> {
    let puzzle = view.with_partner().find(View::holds_grid)?;
    let found = puzzle
        .diagnostics()
        .iter()
        .find(|found| found.code() == Code::UnlistedWord)?;
    Some(found.message())
}

/// Those about how the file was read, and the warnings and errors.
fn worth_knowing(file: &View, mut all: Vec<Diagnostic>) -> Vec<Diagnostic> {
    all.retain(|found| match found.code() {
        Code::AssumedHints | Code::GuessedEncoding => true,
        // A skipped rule or fence is not worth a mention.
        Code::SkippedLine => found.span.of(file.text()).contains(char::is_alphanumeric),
        _ => found.severity() <= Severity::Warning,
    });
    all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wordsearch::Failure;
    use crate::workspace::tests::{id, in_memory};

    #[test]
    fn warnings_are_given_only_for_a_failure_that_their_list_may_have_caused() {
        let workspace = in_memory(&[("words.txt", "search: dense\nglacier\nsnow\n")]);
        let view = workspace.view(&id("words.txt")).unwrap();
        let is_warned = |refusal: Refusal| {
            of_failure(&view, &refusal)
                .iter()
                .any(|remark| remark.diagnostic.code() == Code::BadSetting)
        };
        let in_lesson = |name| Refusal::InLesson {
            file: id(name),
            refusal: Box::new(Refusal::NothingFits { message_cells: 0 }),
        };
        assert!(is_warned(Refusal::VersionFailed {
            version: 2,
            failure: Failure::TooLarge
        }));
        assert!(is_warned(Refusal::TooFewVersions(1)));
        assert!(is_warned(Refusal::GridChangesReading));
        assert!(is_warned(in_lesson("words.txt")));
        assert!(!is_warned(in_lesson("other.words.txt")));
        assert!(!is_warned(Refusal::NotAFont("font.ttf".into())));
    }
}
