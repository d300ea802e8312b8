//! What a user is asked about how a file is read, and the edits that write the answer down.

use std::sync::Arc;

use crate::wordsearch::{Choice, Doubt, WordSearchAnalysis};
use crate::workspace::{FileEdit, Source, View};

pub struct Question {
    pub text: String,
    pub answers: Vec<Answer>,
}

pub struct Answer {
    /// It shows the reading's first entries.
    pub title: String,
    pub change: FileEdit,
}

/// The first of a pair, with its file.
pub(super) fn open_doubt(view: &View) -> Option<(&Arc<Source>, &Doubt)> {
    let analysis = view.word_search()?;
    let of_puzzle = view.grid_file().zip(analysis.puzzle.doubt.as_ref());
    let of_list = analysis
        .list
        .doubts
        .iter()
        .filter_map(|doubt| Some((view.list_file()?, doubt)));
    let mut all = of_puzzle.into_iter().chain(of_list);
    all.find(|(_, doubt)| doubt.is_open())
}

/// What a job asks before it starts, if it has someone to ask.
pub fn open_question(view: &View) -> Option<Question> {
    let (source, doubt) = open_doubt(view)?;
    Some(question_of_doubt(view.word_search()?, source, doubt))
}

/// `source` is the file that has the doubt.
pub fn question_of_doubt(
    analysis: &WordSearchAnalysis,
    source: &Arc<Source>,
    doubt: &Doubt,
) -> Question {
    question(source, &analysis.list.ways_to_settle(doubt, &source.text))
}

/// For a job that went on without an answer.
pub fn unsettled(view: &View) -> Option<String> {
    let (_, doubt) = open_doubt(view)?;
    Some(doubt.matter.to_string())
}

/// Offers every reading that a word list could be changed to.
pub fn other_readings(view: &View) -> Option<Question> {
    let (analysis, list) = (view.word_search()?, view.list_file()?);
    Some(question(
        list,
        &analysis.list.choices(&list.text, &analysis.settings),
    ))
}

fn question(source: &Arc<Source>, choices: &[Choice]) -> Question {
    let answer = |choice: &Choice| Answer {
        title: choice.title.clone(),
        change: FileEdit::new(source, choice.edits(&source.text)),
    };
    Question {
        text: format!("How should {} be read?", source.id.name()),
        answers: choices.iter().map(answer).collect(),
    }
}
