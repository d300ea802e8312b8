//! The fixes and actions that settle how a file is read.

use super::Proposal;
use crate::ops::reading::{Question, other_readings, question_of_doubt};
use crate::text::{Edit, Span, line_around};
use crate::wordsearch::{Doubt, WORDS_HEADING, WordSearchAnalysis, as_title, as_word};
use crate::workspace::View;
use crate::workspace::gate::Intent;

/// One for each reading.
pub fn of_doubt(view: &View, analysis: &WordSearchAnalysis, doubt: &Doubt) -> Vec<Proposal> {
    answers(question_of_doubt(analysis, &view.source, doubt))
}

pub fn of_skipped_line(view: &View, analysis: &WordSearchAnalysis, span: Span) -> Vec<Proposal> {
    let (text, list) = (view.text(), &analysis.list);
    let line = span.slice(text);
    let choice = |id, title, edits| reread(id, title, view, edits).up_to_user();
    if view.holds_list() && list.header == Some(span) {
        let title = "Make it a word: the list has no header";
        return vec![choice(
            "remove-header",
            title,
            list.without_header().edits(text),
        )];
    }
    if view.holds_grid() && line.text == WORDS_HEADING {
        return Vec::new();
    }
    let mut proposals = Vec::new();
    let has_letters = line.text.contains(char::is_alphabetic);
    if has_letters && analysis.settings.title.is_empty() {
        proposals.push(choice(
            "make-title",
            "Make it the title",
            vec![as_title(line)],
        ));
    }
    if has_letters && view.holds_list() {
        proposals.push(choice(
            "make-word",
            "Make it a word",
            list.take_in(text, line),
        ));
    }
    let edit = Edit::comment_out(text, span.start);
    proposals.push(choice("make-comment", "Make it a comment", vec![edit]));
    proposals
}

/// `300` above the words may be one of them.
pub fn count_as_word(view: &View, analysis: &WordSearchAnalysis, count: Span) -> Option<Proposal> {
    let may_be_word = count.len() > 2 && !analysis.words().iter().any(|word| word.has_points());
    let edit = as_word(count.slice(view.text()));
    may_be_word.then(|| reread("make-word", "Make it a word", view, vec![edit]))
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
    other_readings(view).map(answers).unwrap_or_default()
}

/// A change to how the file is read.
pub fn reread(
    id: &'static str,
    title: impl Into<String>,
    view: &View,
    edits: Vec<Edit>,
) -> Proposal {
    Proposal::new(id, title, &view.source, edits).meaning(Intent::Reading)
}

fn answers(question: Question) -> Vec<Proposal> {
    let mut proposals = Vec::new();
    for answer in question.answers {
        let change = answer.change;
        let proposal = Proposal::new("choose-reading", answer.title, &change.source, change.edits);
        proposals.push(proposal.meaning(Intent::Reading).up_to_user());
    }
    proposals
}
