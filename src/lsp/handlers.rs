//! One handler for each request and notification.
//!
//! A handler changes the state before its first wait, and never waits for the client: that is left to tasks.

use futures::FutureExt;
use lsp_types::*;
use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::{ClientSocket, LanguageServer, LspService};

use super::capabilities::{self, APPLY_EDIT, Abilities};
use super::config::SECTION;
use super::error::{JobError, refused};
use super::job::{self, Job};

use super::server::Server;
use super::uri::file_id;
use super::{book, commands, publish, renames, tasks};
use crate::base::Cancel;
use crate::host::HostRef;
use crate::ide::{self, Declaration};
use crate::workspace::{FileId, Guess};

pub fn service(host: HostRef) -> (LspService<Server>, ClientSocket) {
    LspService::build(|client| Server::new(host, client))
        .custom_method("window/workDoneProgress/cancel", Server::cancel_progress)
        .custom_method("puzzle-ls/preview", Server::preview)
        .custom_method("puzzle-ls/status", Server::status)
        .custom_method("puzzle-ls/printChoices", Server::print_choices)
        .custom_method("puzzle-ls/deal", Server::deal)
        .custom_method("puzzle-ls/settings", Server::settings)
        .custom_method("puzzle-ls/setSetting", Server::set_setting)
        .custom_method("puzzle-ls/moves", Server::moves)
        .custom_method("puzzle-ls/readFile", Server::read_file)
        .finish()
}

impl Server {
    async fn cancel_progress(&self, params: WorkDoneProgressCancelParams) {
        self.state().jobs.cancel(&params.token);
    }

    fn guess_encoding(&self, id: &FileId, shown: &str) -> Option<Guess> {
        Guess::of_open_file(self.host, id.path()?, shown)
    }
}

/// Cancels a job when its request is cancelled, which drops the handler.
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Server {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        let abilities = Abilities::new(&params.capabilities.experimental.unwrap_or_default());
        self.state().abilities = abilities;
        self.configure(&params.initialization_options.unwrap_or_default());
        self.spawn(publish::run(self.clone()));
        let server_info = Some(ServerInfo {
            name: "puzzle-ls".into(),
            version: Some(env!("CARGO_PKG_VERSION").into()),
        });
        Ok(InitializeResult {
            capabilities: capabilities::of_server(abilities),
            server_info,
        })
    }

    async fn initialized(&self, _: InitializedParams) {
        let (abilities, client) = (self.abilities(), self.client.clone());
        let wanted = [
            (
                abilities.watches_files,
                "workspace/didChangeWatchedFiles",
                json!({ "watchers": capabilities::watchers() }),
            ),
            (
                abilities.registers_configuration,
                "workspace/didChangeConfiguration",
                json!({ "section": SECTION }),
            ),
        ];
        let register = |(_, method, options): (bool, &str, Value)| Registration {
            id: method.into(),
            method: method.into(),
            register_options: Some(options),
        };
        let registrations: Vec<_> = wanted
            .into_iter()
            .filter(|&(is_able, ..)| is_able)
            .map(register)
            .collect();
        if !registrations.is_empty() {
            self.spawn(async move { client.register_capability(registrations).await });
        }
        self.fetch_configuration();
    }

    async fn shutdown(&self) -> Result<()> {
        self.cancel_jobs();
        Ok(())
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let uri = params.text_document.uri.clone();
        let guess = self.guess_encoding(&file_id(&uri), &params.text_document.text);
        let opened = self.state().documents.open(params.text_document, guess);
        match opened {
            Some(id) => self.touch(Some(id)),
            None => self.client.publish_diagnostics(uri, Vec::new(), None).await,
        }
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        let (id, unit) = (file_id(&params.text_document.uri), self.abilities().unit);
        self.echoes.forget(&id);
        if self.state().documents.change(
            &id,
            params.text_document.version,
            params.content_changes,
            unit,
        ) {
            self.touch(Some(id));
        }
    }

    async fn did_save(&self, params: DidSaveTextDocumentParams) {
        let id = file_id(&params.text_document.uri);
        // It may have been saved as UTF-8.
        let guessed = self.state().documents.guessed_text(&id);
        if let Some(text) = guessed {
            let guess = self.guess_encoding(&id, &text);
            self.state().documents.set_guess(&id, guess);
        }
        self.state().documents.save(&id);
        self.touch(Some(id));
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        let id = file_id(&params.text_document.uri);
        self.echoes.forget(&id);
        self.state().documents.close(&id);
        self.touch(Some(id));
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        self.configure(&params.settings);
        self.fetch_configuration();
    }

    async fn did_change_watched_files(&self, _: DidChangeWatchedFilesParams) {
        self.disk_changed();
    }

    async fn did_delete_files(&self, _: DeleteFilesParams) {
        self.disk_changed();
    }

    async fn did_rename_files(&self, params: RenameFilesParams) {
        self.disk_changed();
        self.spawn(renames::follow(self.clone(), params.files));
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
        let kinds = self.state().config.hints;
        self.ask(&params.text_document, move |file| {
            file.hints(params.range, kinds)
        })
        .await
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        let at = params.text_document_position_params;
        self.ask(&at.text_document, move |file| file.hover(at.position))
            .await
            .map(Option::flatten)
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        let at = params.text_document_position;
        let trigger = params.context.map(|context| context.trigger_kind);
        // What fits changes with each letter, so the editor must ask again.
        self.ask(&at.text_document, move |file| {
            CompletionList {
                is_incomplete: true,
                items: file.completions(at.position, trigger),
            }
            .into()
        })
        .await
    }

    async fn goto_definition(
        &self,
        params: GotoDefinitionParams,
    ) -> Result<Option<GotoDefinitionResponse>> {
        let at = params.text_document_position_params;
        self.ask(&at.text_document, move |file| {
            file.definition(at.position).into()
        })
        .await
    }

    async fn references(&self, params: ReferenceParams) -> Result<Option<Vec<Location>>> {
        let at = params.text_document_position;
        let declaration = if params.context.include_declaration {
            Declaration::Included
        } else {
            Declaration::Excluded
        };
        self.ask(&at.text_document, move |file| {
            file.references(at.position, declaration)
        })
        .await
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Result<Option<Vec<DocumentHighlight>>> {
        let at = params.text_document_position_params;
        self.ask(&at.text_document, move |file| file.highlights(at.position))
            .await
    }

    async fn prepare_rename(
        &self,
        at: TextDocumentPositionParams,
    ) -> Result<Option<PrepareRenameResponse>> {
        self.ask(&at.text_document, move |file| {
            file.prepare_rename(at.position)
        })
        .await?
        .unwrap_or(Ok(None))
        .map_err(refused)
    }

    async fn rename(&self, params: RenameParams) -> Result<Option<WorkspaceEdit>> {
        let at = params.text_document_position;
        self.ask(&at.text_document, move |file| {
            file.rename(at.position, &params.new_name)
        })
        .await?
        .unwrap_or(Ok(None))
        .map_err(refused)
    }

    async fn semantic_tokens_full(
        &self,
        params: SemanticTokensParams,
    ) -> Result<Option<SemanticTokensResult>> {
        self.ask(&params.text_document, |file| file.tokens(None).into())
            .await
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        self.ask(&params.text_document, move |file| {
            file.tokens(Some(params.range)).into()
        })
        .await
    }

    async fn formatting(&self, params: DocumentFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        self.ask(&params.text_document, |file| file.formatting())
            .await
    }

    async fn document_symbol(
        &self,
        params: DocumentSymbolParams,
    ) -> Result<Option<DocumentSymbolResponse>> {
        self.ask(&params.text_document, |file| file.symbols()).await
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        let activity = self.state().jobs.activity();
        self.ask(&params.text_document, move |file| file.lenses(activity))
            .await
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        let activity = self.state().jobs.activity();
        self.ask(&params.text_document, move |file| {
            file.actions(params.range, params.context.only.as_deref(), activity)
        })
        .await
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        fn argument<T: for<'a> Deserialize<'a>>(
            params: &ExecuteCommandParams,
            index: usize,
        ) -> Result<T> {
            let value = params.arguments.get(index).unwrap_or(&Value::Null);
            T::deserialize(value).map_err(|error| {
                Error::invalid_params(format!(
                    "argument {} of {}: {error}",
                    index + 1,
                    params.command
                ))
            })
        }
        if params.command == APPLY_EDIT {
            let apply =
                job::apply_action(self.clone(), argument(&params, 0)?, argument(&params, 1)?);
            tasks::detached(self.host, apply).await?;
            return Ok(None);
        }
        let command = ide::Command::ALL
            .into_iter()
            .find(|command| command.id() == params.command);
        let command = command.ok_or_else(|| {
            Error::invalid_params(format!("there is no command {}", params.command))
        })?;
        if command == ide::Command::Cancel {
            self.cancel_jobs();
            return Ok(None);
        }
        let guard = CancelOnDrop(Cancel::default());
        let job = |id: FileId| {
            self.state().documents.save(&id);
            Job::new(self.clone(), id, guard.0.clone(), command)
        };
        let run = if command == ide::Command::Book {
            let named = argument::<book::Named>(&params, 0)?.ids();
            let options = argument::<Option<_>>(&params, 1)?.unwrap_or_default();
            let first = named.first().cloned();
            let first = first.ok_or_else(|| Error::invalid_params("the list of URIs is empty"))?;
            commands::run_book(job(first), named, options).boxed()
        } else {
            let id = file_id(&argument(&params, 0)?);
            let options = argument::<Option<_>>(&params, 1)?.unwrap_or_default();
            commands::run(job(id), command, options).boxed()
        };
        match tasks::detached(self.host, run).await? {
            Err(JobError::Panicked(panic)) => Err(panic.into()),
            // The user has been told of any other error.
            result => Ok(result.ok()),
        }
    }
}
