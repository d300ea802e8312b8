//! The requests that the protocol lacks, for plugins. `docs/editors.md` describes them.

use lsp_types::TextDocumentIdentifier;
use serde::Deserialize;
use serde_json::Value;
use tower_lsp::jsonrpc::{Error, Result};

use super::server::Server;
use crate::carcassonne::Deck;
use crate::ide::{self, PreviewKind};
use crate::ops::deal::deal;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DocumentParams {
    text_document: TextDocumentIdentifier,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PreviewParams {
    text_document: TextDocumentIdentifier,
    #[serde(default)]
    worksheet: bool,
    #[serde(default)]
    text: bool,
}

#[derive(Deserialize)]
pub struct DealParams {
    set: Deck,
    count: usize,
}

impl Server {
    pub async fn preview(&self, params: PreviewParams) -> Result<Option<Value>> {
        let kind = if params.text {
            PreviewKind::Text
        } else if params.worksheet {
            PreviewKind::Worksheet
        } else {
            PreviewKind::Picture
        };
        self.ask(&params.text_document, move |file| file.preview(kind))
            .await
    }

    pub async fn status(&self, params: DocumentParams) -> Result<Option<String>> {
        self.ask(&params.text_document, |file| ide::status(&file.view))
            .await
    }

    pub async fn deal(&self, params: DealParams) -> Result<String> {
        deal(params.set, params.count, self.host.fresh_seed())
            .map_err(|why| Error::invalid_params(why.to_string()))
    }

    pub async fn print_choices(&self, params: DocumentParams) -> Result<Option<Value>> {
        let paper = self.state().config.paper;
        self.ask(&params.text_document, move |file| file.print_choices(paper))
            .await
            .map(Option::flatten)
    }
}
