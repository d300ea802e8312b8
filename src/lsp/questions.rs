//! Has the user say how a file is to be read, and writes the answer into it.

use std::time::Duration;

use super::commands::{Done, Job, apply_edit};
use super::error::JobError;
use crate::ops::reading::{Question, open_question, other_readings};
use crate::workspace::gate::{self, Intent};
use crate::workspace::{FileEdit, View};

/// An editor tells of an edit soon after it has applied it, but not always before it says so.
const TURNS_TO_WAIT: usize = 200;
const TURN: Duration = Duration::from_millis(10);

impl Job {
    /// The view once every doubt is settled, or `None` if the user declines. A client that cannot ask keeps the
    /// doubts, as warnings.
    pub(super) async fn settle(&mut self, mut view: View) -> Done<Option<View>> {
        let abilities = self.server.abilities();
        while let Some(question) = open_question(&view) {
            if !abilities.asks || !abilities.applies_edits {
                break;
            }
            let Some(change) = self.answer(&view, question).await? else {
                return Ok(None);
            };
            view = view.after(&[change]);
        }
        Ok(Some(view))
    }

    pub(super) async fn change_reading(&mut self, view: &View) -> Done<()> {
        let question = other_readings(view).filter(|question| !question.answers.is_empty());
        self.answer(view, question.ok_or(JobError::NoOtherReading)?)
            .await
            .map(drop)
    }

    async fn answer(&mut self, view: &View, mut question: Question) -> Done<Option<FileEdit>> {
        let titles: Vec<&str> = question
            .answers
            .iter()
            .map(|answer| answer.title.as_str())
            .collect();
        let Some(index) = self.ask(question.text, &titles).await? else {
            return Ok(None);
        };
        let change = question.answers.swap_remove(index).change;
        self.write_down(view, &change).await?;
        Ok(Some(change))
    }

    async fn write_down(&self, view: &View, change: &FileEdit) -> Done<()> {
        let (old, new) = (&change.source, change.result());
        if !self.server.is_current(old) {
            return Err(JobError::Stale);
        }
        let convert = self.server.state().converter();
        // An editor would open a closed file in an encoding of its own, and leave it unsaved.
        if convert.version(&old.id).is_none() {
            gate::save(view, change, &Intent::Reading)?;
            self.server.touch(Some(self.id.clone()));
            return Ok(());
        }
        let change = std::slice::from_ref(change);
        gate::check_for_editor(view, change, &Intent::Reading)?;
        apply_edit(&self.server, convert.workspace_edit(change, false)).await?;
        for _ in 0..TURNS_TO_WAIT {
            if self.server.is_current(&new) {
                break;
            }
            self.server.host.sleep(TURN).await;
        }
        Ok(())
    }
}
