//! The fixes and actions that settle how a file is read.

use super::Proposal;
use crate::ops::reading::{Answer, doubts, other_readings, question};
use crate::text::{Code, Diagnostic, Edit, Slice, Span, line_around};
use crate::wordsearch::{WordSearchAnalysis, as_title, as_word};
use crate::workspace::View;
use crate::workspace::gate::Intent;

impl From<Answer> for Proposal {
    fn from(Answer { title, change }: Answer) -> Proposal {
        Proposal {
            title,
            change,
            intent: Intent::Reading,
        }
    }
}

/// One for each reading.
pub fn of_doubt(view: &View, diagnostic: &Diagnostic) -> Vec<Proposal> {
    let own = doubts(view)
        .into_iter()
        .filter(|(_, doubt)| doubt.diagnostic == *diagnostic);
    let answers = own.flat_map(|(source, doubt)| question(source, &doubt.choices).answers);
    answers.map(Proposal::from).collect()
}

pub fn of_skipped_line(
    view: &View,
    analysis: &WordSearchAnalysis,
    diagnostic: &Diagnostic,
) -> Vec<Proposal> {
    let (text, line) = (view.text(), diagnostic.span.slice(view.text()));
    let here = |title: &str, edits: Vec<Edit>| {
        Proposal::new(title, &view.source, edits).meaning(Intent::Reading)
    };
    let as_comment = Edit::new(Span::at(line_around(text, line.start).start), "# ");
    let as_comment = here("Make it a comment", vec![as_comment]);
    if analysis.list.header == Some(diagnostic.span) && view.holds_list() {
        let without_header = analysis.list.without_header().edits(text);
        return vec![here(
            "Make it a word: the list has no header",
            without_header,
        )];
    }
    if !line.text.contains(char::is_alphabetic) {
        return vec![as_comment];
    }
    let title = analysis
        .settings
        .title
        .is_empty()
        .then(|| here("Make it the title", vec![as_title(line)]));
    let word = as_entry(view, analysis, line).map(|edits| here("Make it a word", edits));
    title.into_iter().chain(word).chain([as_comment]).collect()
}

/// `amigo/a` becomes `amigo(/a)`, and `300` above the words one of them.
pub fn of_entry(
    view: &View,
    analysis: &WordSearchAnalysis,
    diagnostic: &Diagnostic,
) -> Vec<Proposal> {
    let (text, marked) = (view.text(), diagnostic.span.slice(view.text()));
    if diagnostic.code == Code::CountMismatch {
        let may_be_word =
            marked.text.len() > 2 && !analysis.words().iter().any(|word| word.has_points());
        let edit = may_be_word.then(|| as_word(marked));
        return vec![Proposal::new("Make it a word", &view.source, edit).meaning(Intent::Reading)];
    }
    if marked.text != "/" {
        return Vec::new();
    }
    let line = line_around(text, marked.start).slice(text);
    let after = line.past(marked).trim_start_by(' ');
    let length = after
        .text
        .find(|c: char| !c.is_alphanumeric() && !matches!(c, '-' | '/' | '\''));
    let ending = marked
        .span()
        .through(after.before(length.unwrap_or(after.text.len())).span());
    let bracketed = format!("({})", ending.of(text));
    let title = format!("Show {bracketed} without hiding it");
    vec![Proposal::new(
        title,
        &view.source,
        [Edit::new(ending, bracketed)],
    )]
}

/// At the top of a list that is in no doubt, its other readings.
pub fn changes(view: &View, analysis: &WordSearchAnalysis, offset: usize) -> Vec<Proposal> {
    let (Some(region), Some(first)) = (analysis.list.regions.first(), analysis.words().first())
    else {
        return Vec::new();
    };
    let is_at_top = view.holds_list()
        && (region.start..=line_around(view.text(), first.span.start).end).contains(&offset);
    if !is_at_top || !analysis.list.doubts.is_empty() {
        return Vec::new();
    }
    let answers = other_readings(view)
        .into_iter()
        .flat_map(|question| question.answers);
    answers.map(Proposal::from).collect()
}

/// A line above a puzzle's grid moves to its words.
fn as_entry(view: &View, analysis: &WordSearchAnalysis, line: Slice) -> Option<Vec<Edit>> {
    let regions = &analysis.list.regions;
    let last = regions.last().filter(|_| view.holds_list())?;
    let entry = as_word(line);
    if regions.iter().any(|region| region.touches(line.start)) {
        return Some(vec![entry]);
    }
    Some(vec![
        Edit::removal(view.text(), line.span()),
        Edit::line_after(view.text(), last.end, &entry.text),
    ])
}
