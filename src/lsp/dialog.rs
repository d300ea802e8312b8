//! Puts a question to the user, who may never answer it.

use std::pin::pin;

use futures::future::{Either, select};
use lsp_types::{MessageActionItem, MessageType};

use super::error::JobError;
use super::server::Server;
use super::{notice, tasks};

/// The index of the user's choice. The `cancel` command ends the wait, and a later answer then does nothing.
pub async fn ask(
    server: &Server,
    question: String,
    choices: &[&str],
) -> Result<Option<usize>, JobError> {
    let item = |&title: &&str| MessageActionItem {
        title: title.into(),
        properties: Default::default(),
    };
    let items = Some(choices.iter().map(item).collect());
    let client = server.client.clone();
    // tower-lsp panics if an answer comes to a request that was dropped, so this one has a task of its own.
    let answer = tasks::detached(server.host, async move {
        let answer = client
            .show_message_request(MessageType::WARNING, notice::plain(&question), items)
            .await;
        if answer.is_err() {
            notice::show(&client, MessageType::WARNING, &question).await;
        }
        answer.ok().flatten()
    });
    let answer = match select(pin!(server.cancelled.notified()), pin!(answer)).await {
        Either::Left(_) => return Err(JobError::Cancelled),
        Either::Right((answer, _)) => answer?,
    };
    Ok(answer.and_then(|answer| choices.iter().position(|&title| title == answer.title)))
}
