//! The requests that the protocol lacks, for plugins. `docs/editors.md` describes them.

use base64::prelude::{BASE64_STANDARD, Engine};
use lsp_types::{CodeAction, TextDocumentIdentifier, WorkspaceEdit};
use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Result};

use super::error::refused;
use super::features::Snapshot;
use super::server::Server;
use super::tasks;
use crate::carcassonne::{Deck, Spot};
use crate::ide::{self, Control, Imported, PreviewKind};
use crate::ops::deal::deal;
use crate::render::preview_tile;
use crate::wordsearch::Key;
use crate::workspace::Environment;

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
    #[serde(default)]
    grid: bool,
    #[serde(default)]
    playable: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SettingParams {
    text_document: TextDocumentIdentifier,
    name: String,
    value: String,
}

/// They count from 1.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CellParams {
    text_document: TextDocumentIdentifier,
    row: i16,
    column: i16,
}

#[derive(Deserialize)]
pub struct FileParams {
    name: String,
    base64: String,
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
        } else if params.grid {
            PreviewKind::Grid
        } else if params.playable {
            PreviewKind::Playable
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

    pub async fn settings(&self, params: DocumentParams) -> Result<Option<Vec<Control>>> {
        self.ask(&params.text_document, |file| ide::controls(&file.view))
            .await
    }

    pub async fn set_setting(&self, params: SettingParams) -> Result<Option<WorkspaceEdit>> {
        let key = Key::named(&params.name)
            .ok_or_else(|| Error::invalid_params(format!("there is no setting {}", params.name)))?;
        let edit = move |file: Snapshot| {
            let change = ide::set_control(&file.view, key, &params.value).map_err(refused)?;
            Ok(file.convert.workspace_edit(&[change]))
        };
        self.ask(&params.text_document, edit).await?.transpose()
    }

    pub async fn moves(&self, params: CellParams) -> Result<Option<Vec<Value>>> {
        let spot = Spot::new(i32::from(params.row) - 1, i32::from(params.column) - 1);
        self.ask(&params.text_document, move |file| {
            let shown = |(tile, action)| {
                let CodeAction { title, edit, .. } = file.action(action);
                json!({ "title": title, "edit": edit, "svg": preview_tile(tile) })
            };
            ide::moves(&file.view, spot)
                .into_iter()
                .map(shown)
                .collect()
        })
        .await
    }

    pub async fn read_file(&self, params: FileParams) -> Result<Value> {
        let bytes = (BASE64_STANDARD.decode(params.base64))
            .map_err(|why| Error::invalid_params(why.to_string()))?;
        let environment = Environment::new(self.host);
        let read = move || ide::import(&params.name, bytes, &environment);
        Ok(
            match tasks::blocking(self.host, read).await?.map_err(refused)? {
                Imported::Font => json!({ "kind": "font" }),
                Imported::Text { kind, text, remark } => {
                    json!({ "kind": kind.name(), "text": text, "remark": remark })
                }
            },
        )
    }
}
