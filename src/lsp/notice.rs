//! Messages for the user, which may quote their files.

use lsp_types::MessageType;
use tower_lsp::Client;

use crate::text::printable;

pub async fn show(client: &Client, kind: MessageType, message: &str) {
    client.show_message(kind, plain(message)).await;
}

/// VS Code would make a link of `[text](command:…)`.
pub fn plain(message: &str) -> String {
    printable(message).replace("](", "] (")
}
