//! Has the user say how a file is to be read, and writes the answer into it.

use super::error::JobError;
use super::job::{Done, Job};
use crate::ops::reading::{Question, open_question, other_readings};
use crate::workspace::gate::{self, Intent};
use crate::workspace::{FileEdit, View};

/// The view once every doubt is settled, or `None` if the user declines. A client that cannot ask keeps the
/// doubts, as warnings.
pub async fn settle(job: &mut Job, mut view: View) -> Done<Option<View>> {
    let abilities = job.server.abilities();
    while let Some(question) = open_question(&view) {
        if !abilities.asks || !abilities.applies_edits {
            break;
        }
        let Some(change) = answer(job, &view, question).await? else {
            return Ok(None);
        };
        view = view.after(&[change]);
    }
    Ok(Some(view))
}

pub async fn change_reading(job: &mut Job, view: &View) -> Done<()> {
    let question = other_readings(view).filter(|question| !question.answers.is_empty());
    answer(job, view, question.ok_or(JobError::NoOtherReading)?)
        .await
        .map(drop)
}

async fn answer(job: &mut Job, view: &View, mut question: Question) -> Done<Option<FileEdit>> {
    let titles: Vec<&str> = question
        .answers
        .iter()
        .map(|answer| answer.title.as_str())
        .collect();
    let Some(index) = job.ask(question.text, &titles).await? else {
        return Ok(None);
    };
    let change = question.answers.swap_remove(index).change;
    write_down(job, view, &change).await?;
    Ok(Some(change))
}

async fn write_down(job: &Job, view: &View, change: &FileEdit) -> Done<()> {
    let old = &change.source;
    if !job.server.is_current(old) {
        return Err(JobError::Stale);
    }
    let convert = job.server.state().converter();
    // An editor would open a closed file in an encoding of its own, and leave it unsaved.
    if !convert.is_open(&old.id) {
        gate::save(view, change, &Intent::Reading)?;
        job.server.touch(Some(job.id.clone()));
        return Ok(());
    }
    job.hand_over(view, change, &Intent::Reading).await?;
    // The job goes on from the new text.
    job.server.echoes.wait(&old.id).await;
    Ok(())
}
