//! On a terminal, a job asks how to read a doubtful file, and writes the answer into it.

use std::io::{self, IsTerminal};

use super::{Common, output};
use crate::ops::reading::{Question, open_question};
use crate::text::printable;
use crate::workspace::gate::{self, Intent};
use crate::workspace::{FileEdit, View};

/// The view once every question is answered. With nobody to ask, the doubts stay, as warnings.
pub fn settle(mut view: View, common: &Common) -> View {
    let has_files = view
        .pair()
        .sources()
        .all(|source| source.id.path().is_some());
    if common.json || !has_files || !io::stdin().is_terminal() || !io::stderr().is_terminal() {
        return view;
    }
    while let Some(change) = open_question(&view).and_then(ask) {
        match gate::save(&view, &change, &Intent::Reading) {
            Ok(_) => output::note(format!("the answer is written in {}", change.source.id)),
            Err(denial) => output::warning(format!("{denial}; the answer holds for this run only")),
        }
        view = view.after(&[change]);
    }
    view
}

/// `None` at the end of the input.
fn ask(mut question: Question) -> Option<FileEdit> {
    output::aside(printable(&question.text));
    for (number, answer) in (1..).zip(&question.answers) {
        output::aside(format!("  {number}. {}", printable(&answer.title)));
    }
    let numbers = 1..=question.answers.len();
    loop {
        output::prompt(&format!("Type a number from 1 to {}: ", numbers.end()));
        let line = io::stdin().lines().next()?.ok()?;
        if let Some(number) = line
            .trim()
            .parse()
            .ok()
            .filter(|number| numbers.contains(number))
        {
            return Some(question.answers.swap_remove(number - 1).change);
        }
    }
}
