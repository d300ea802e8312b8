//! Offers to keep a pair together when one of its files is renamed.

use lsp_types::{FileRename, MessageType, Url};

use super::job::{Done, apply_edit};
use super::server::Server;
use super::uri::file_id;
use super::{dialog, notice};
use crate::ops::orphan::{Move, reunion};
use crate::text::listed;

pub async fn follow(server: Server, renames: Vec<FileRename>) {
    let abilities = server.abilities();
    if !abilities.asks || !abilities.renames_files {
        return;
    }
    for moved in renames.iter().filter_map(as_move) {
        if let Err(error) = offer(&server, &moved).await {
            let message = format!("puzzle-ls: {error}");
            notice::show(&server.client, MessageType::WARNING, &message).await;
            return;
        }
    }
}

fn as_move(rename: &FileRename) -> Option<Move> {
    let id = |uri: &str| Some(file_id(&Url::parse(uri).ok()?));
    Some(Move {
        from: id(&rename.old_uri)?,
        to: id(&rename.new_uri)?,
    })
}

async fn offer(server: &Server, moved: &Move) -> Done<()> {
    let Some(moves) = reunion(server.workspace(), moved) else {
        return Ok(());
    };
    let renamed = |Move { from, to }: &Move| format!("{} to {}", from.name(), to.name());
    let (question, answer) = match &moves[..] {
        [Move { from, to }] if from.name() == to.name() => {
            (format!("Move {} too?", from.name()), "Move it")
        }
        [only] => (format!("Rename {} too?", renamed(only)), "Rename it"),
        both => (
            format!("Rename {}?", listed(both.iter().map(renamed), 2)),
            "Rename both",
        ),
    };
    let question = format!("{question} The two files find each other by name.");
    if dialog::ask(server, question, &[answer]).await?.is_none() {
        return Ok(());
    }
    let edit = server.state().converter().renaming(&moves);
    apply_edit(server, edit).await
}
