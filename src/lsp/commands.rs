//! The server's commands. Each ends in one edit or one file, or in a message that says why not.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use lsp_types::{MessageActionItem, MessageType, ShowDocumentParams, Url, WorkspaceEdit};
use serde_json::{Value, json};

use super::config::Config;
use super::error::JobError;
use super::jobs::{self, Claim};
use super::server::Server;
use super::uri::file_id;
use crate::base::{Budget, Cancel};
use crate::carcassonne::Search;
use crate::ide::{Command, Options};
use crate::ops::arrange::{Mode, arrange};
use crate::ops::generate::{self, Task};
use crate::ops::{self, Refusal};
use crate::render::Format;
use crate::text::printable;
use crate::wordsearch::{OnFailure, Start};
use crate::workspace::gate::{self, Intent};
use crate::workspace::{FileEdit, FileId, Source, View, partner_path};

const PRINT_TIME: Duration = Duration::from_secs(60);
/// An editor tells of an edit within this time of being handed it.
const ECHO_TIME: Duration = Duration::from_secs(2);

pub type Done<T> = Result<T, JobError>;

pub struct Job {
    pub server: Server,
    pub id: FileId,
    pub config: Config,
    pub cancel: Cancel,
    /// `None` if another job has the pair, or while this one waits for the user.
    pub claim: Option<Claim>,
}

impl Job {
    /// What went wrong is shown to the user, and the answer is then null.
    pub async fn run(mut self, command: Command, options: Options) -> Option<Value> {
        let result = async {
            if command.writes() && self.claim.is_none() {
                return Err(JobError::Busy);
            }
            let view = self.view().await?;
            if command == Command::ChangeReading {
                return self.change_reading(&view).await.map(|()| Value::Null);
            }
            let Some(view) = self.settle(view).await? else {
                return Ok(Value::Null);
            };
            match command {
                Command::Solve => self.solve(view).await,
                Command::Print => self.print(view).await,
                Command::CompleteBoard => self.arrange(view, Mode::Complete).await,
                Command::RearrangeBoard => self.arrange(view, Mode::IfBetter).await,
                _ => self.generate(view, command, options).await,
            }
        };
        let result: Done<Value> = result.await;
        match &result {
            Err(_) if self.cancel.is_raised() => {
                self.tell(MessageType::INFO, &JobError::Cancelled.to_string())
                    .await
            }
            Err(refusal) => {
                self.tell(MessageType::WARNING, &format!("puzzle-ls: {refusal}"))
                    .await
            }
            Ok(_) => {}
        }
        result.ok()
    }

    async fn view(&self) -> Done<View> {
        let prepare = || {
            let analysis = self.server.workspace().analysis(&self.id);
            let (bytes, id) = (
                analysis.as_ref().map_or(0, |own| own.bytes()),
                self.id.clone(),
            );
            (bytes, move || {
                analysis?.view(&id).inspect(|view| _ = view.game())
            })
        };
        self.server
            .lane
            .run(prepare)
            .await?
            .ok_or(JobError::NotOurs)
    }

    async fn solve(&self, view: View) -> Done<Value> {
        let solve = move |_: &Budget| {
            ops::solve::solve(&view).map(|report| (report.to_string(), json!(report)))
        };
        let (report, value) = self.work("Solving", Duration::ZERO, solve).await??;
        let path = self.report_path().filter(|path| {
            self.server.abilities().shows_documents
                && gate::save_printout(self.server.host, path, Format::Text, report.as_bytes())
                    .is_ok()
        });
        self.show(
            path,
            false,
            report.lines().take(2).collect::<Vec<_>>().join(". "),
        );
        Ok(value)
    }

    /// A new name each time, since an editor keeps an open report's old text.
    fn report_path(&self) -> Option<PathBuf> {
        let folder = self.server.host.scratch_folder()?;
        let mut state = self.server.state();
        state.reports_written += 1;
        Some(folder.join(format!("report-{}.txt", state.reports_written)))
    }

    async fn print(&self, view: View) -> Done<Value> {
        let beside = view
            .grid_file()
            .unwrap_or(&view.source)
            .id
            .path()
            .ok_or(Refusal::Unsaved("printout"))?;
        let format = if view.word_search().is_some() {
            Format::Pdf
        } else {
            Format::Svg
        };
        let (beside, paper) = (beside.to_path_buf(), self.config.paper);
        let remarks: String = ops::reading::unsettled(&view)
            .into_iter()
            .chain(ops::reading::skipped_lines(&view))
            .map(|remark| format!("; {remark}"))
            .collect();
        let bytes = self
            .work("Printing", PRINT_TIME, move |budget| {
                ops::print::print(
                    &view,
                    format,
                    ops::print::Setup { paper, font: None },
                    budget,
                )
            })
            .await??;
        let path = ops::print::save_beside(self.server.host, &beside, format, &bytes)?;
        self.tell(
            MessageType::INFO,
            &format!("Wrote {}{remarks}", path.display()),
        )
        .await;
        self.show(Some(path.clone()), true, String::new());
        Ok(json!({ "path": path.to_string_lossy() }))
    }

    async fn arrange(&self, view: View, mode: Mode) -> Done<Value> {
        let (search, owned) = (
            Search::new(self.server.host, None, self.config.threads()),
            view.clone(),
        );
        let target = grid_file_or_new(&view)?;
        let outcome = self
            .work("Arranging", self.config.time(), move |budget| {
                arrange(&owned, mode, None, search, budget)
            })
            .await??;
        let change = FileEdit::new(&target, outcome.edits.clone());
        self.apply(&view, change, Intent::Board(outcome.board.clone()))
            .await?;
        self.tell(MessageType::INFO, &outcome.summary).await;
        Ok(json!(outcome))
    }

    async fn generate(
        &mut self,
        view: View,
        command: Command,
        mut options: Options,
    ) -> Done<Value> {
        let analysis = view.word_search().ok_or(Refusal::NothingToGenerate)?;
        let target = grid_file_or_new(&view)?;
        let replaces = command == Command::Generate
            && analysis.grid.cells().iter().any(|cell| cell.is_letter());
        if replaces
            && !options.replace
            && self
                .ask(
                    format!("{} has a grid already.", target.id.name()),
                    &["Replace it with another layout"],
                )
                .await?
                .is_none()
        {
            return Ok(Value::Null);
        }
        let task = match command {
            Command::FillGrid => Task::Fill,
            Command::AddWords => Task::AddWords,
            _ if analysis.grid.is_empty() && !analysis.puzzle.is_unclear => {
                Task::New(Start::Blank(None))
            }
            _ => Task::AnotherGrid,
        };
        let generated = loop {
            let (owned, time) = (view.clone(), self.config.time().max(generate::DEFAULT_TIME));
            match self
                .work("Placing words", time, move |budget| {
                    generate::generate(&owned, task, options.on_failure, budget)
                })
                .await?
            {
                Ok(generated) => break generated,
                Err(Refusal::NotGenerated(failure))
                    if failure.is_for_lack_of_room() && options.on_failure == OnFailure::Fail =>
                {
                    let Some(choice) = self
                        .ask(
                            format!("puzzle-ls: {failure}."),
                            &["Grow the grid", "Drop words"],
                        )
                        .await?
                    else {
                        return Ok(Value::Null);
                    };
                    options.on_failure = [OnFailure::Grow, OnFailure::Drop][choice];
                }
                Err(refusal) => return Err(refusal.into()),
            }
        };
        let (grid, folding) = (&generated.grid, analysis.settings.folding);
        let change = FileEdit::new(
            &target,
            analysis.puzzle.replace(&target.text, grid, folding),
        );
        self.apply(&view, change, Intent::Grid(grid.clone(), folding))
            .await?;
        let mut warnings = generate::warnings(analysis, &generated);
        let skipped = ops::reading::skipped_lines(&view);
        warnings.extend(ops::reading::unsettled(&view));
        let kind = if warnings.is_empty() {
            MessageType::INFO
        } else {
            MessageType::WARNING
        };
        let parts: Vec<String> = [format!(
            "Placed {}",
            generate::summary(analysis, &generated)
        )]
        .into_iter()
        .chain(warnings)
        .chain(skipped)
        .collect();
        self.tell(kind, &(parts.join("; ") + ".")).await;
        Ok(json!(generate::Summary::new(
            &analysis.with_grid(&generated.grid),
            &generated
        )))
    }

    async fn work<T: Send + 'static>(
        &self,
        title: &str,
        time: Duration,
        work: impl FnOnce(&Budget) -> T + Send + 'static,
    ) -> Done<T> {
        jobs::run(&self.server, title, time, &self.cancel, work).await
    }

    /// Neovim applies a stale edit without complaint, so the server checks for itself.
    async fn apply(&self, view: &View, change: FileEdit, intent: Intent) -> Done<()> {
        let target = change.source.clone();
        let is_new = view.grid_file().is_none();
        let has_appeared = is_new && self.server.workspace().source(&target.id).is_some();
        if has_appeared
            || !view
                .with_partner()
                .all(|view| self.server.is_current(&view.source))
        {
            return Err(JobError::ChangedMeanwhile);
        }
        let convert = self.server.state().converter();
        if change.edits.is_empty() {
            return Ok(());
        }
        let is_open = convert.version(&target.id).is_some();
        let editor_can = convert.abilities.applies_edits
            && (!is_new || convert.abilities.creates_files)
            && !target.decoded.is_guess;
        if is_open || editor_can {
            let change = [change];
            gate::check_owner(view, &target)?;
            gate::check_for_editor(view, &change, &intent)?;
            let await_edit = |until| self.server.state().documents.await_edit(&target.id, until);
            await_edit(self.server.host.now() + ECHO_TIME);
            let applied = apply_edit(&self.server, convert.workspace_edit(&change, is_new)).await;
            applied.inspect_err(|_| await_edit(Duration::ZERO))?;
        } else {
            gate::save(view, &change, &intent)?;
            self.server.touch(Some(view.source.id.clone()));
        }
        if target.id != view.source.id {
            self.show(target.id.path().map(PathBuf::from), false, String::new());
        }
        Ok(())
    }

    /// Has the editor, or the system's viewer, show a file; or else shows the fallback, if there is one.
    fn show(&self, path: Option<PathBuf>, is_external: bool, fallback: String) {
        let server = self.server.clone();
        let uri = path
            .and_then(|path| server.state().converter().uri(&FileId::at(path)))
            .filter(|_| server.abilities().shows_documents);
        // Some clients answer only when the viewer closes.
        self.server.spawn(async move {
            let params = uri.map(|uri| ShowDocumentParams {
                uri,
                external: Some(is_external),
                take_focus: Some(true),
                selection: None,
            });
            let is_shown = if let Some(params) = params {
                server.client.show_document(params).await == Ok(true)
            } else {
                false
            };
            if !is_shown && !fallback.is_empty() {
                server
                    .client
                    .show_message(MessageType::INFO, fallback)
                    .await;
            }
        });
    }

    async fn tell(&self, kind: MessageType, message: &str) {
        self.server
            .client
            .show_message(kind, printable(message).to_string())
            .await;
    }

    /// The index of the user's choice. A question may never be answered, so meanwhile other jobs may run.
    pub(super) async fn ask(&mut self, question: String, choices: &[&str]) -> Done<Option<usize>> {
        self.claim = None;
        let choice = self.choice(question, choices).await;
        if choice.is_some() {
            self.claim = Some(Claim::new(&self.server, &self.id).ok_or(JobError::Busy)?);
        }
        Ok(choice)
    }

    async fn choice(&self, question: String, choices: &[&str]) -> Option<usize> {
        let items = choices
            .iter()
            .map(|&title| MessageActionItem {
                title: title.into(),
                properties: Default::default(),
            })
            .collect();
        match self
            .server
            .client
            .show_message_request(MessageType::WARNING, &question, Some(items))
            .await
        {
            Ok(answer) => {
                answer.and_then(|answer| choices.iter().position(|&title| title == answer.title))
            }
            Err(_) => {
                self.tell(MessageType::WARNING, &question).await;
                None
            }
        }
    }
}

/// Applies an action's edit, if its files still have the versions that it was made for.
pub async fn apply_action(server: Server, edit: WorkspaceEdit, versions: Vec<(Url, i32)>) {
    let convert = server.state().converter();
    let is_current = versions
        .iter()
        .all(|(uri, version)| convert.version(&file_id(uri)) == Some(*version));
    let result = if is_current {
        apply_edit(&server, edit).await
    } else {
        Err(JobError::Stale)
    };
    if let Err(refusal) = result {
        server
            .client
            .show_message(MessageType::WARNING, format!("puzzle-ls: {refusal}"))
            .await;
    }
}

pub async fn apply_edit(server: &Server, edit: WorkspaceEdit) -> Done<()> {
    if !server.abilities().applies_edits {
        return Err(JobError::EditorCannotEdit);
    }
    match server.client.apply_edit(edit).await {
        Ok(response) if response.applied => Ok(()),
        Ok(response) => Err(JobError::NotApplied(
            response.failure_reason.unwrap_or_default(),
        )),
        Err(error) => Err(JobError::NotApplied(error.message.into())),
    }
}

/// The grid's or board's file, or an empty one where it would be.
fn grid_file_or_new(view: &View) -> Done<Arc<Source>> {
    if let Some(grid_file) = view.grid_file() {
        return Ok(grid_file.clone());
    }
    let path = partner_path(&view.source).ok_or(Refusal::Unsaved("new one"))?;
    if view.host().entry(&path).is_some() {
        return Err(Refusal::PlaceTaken(FileId::at(path)).into());
    }
    Ok(Arc::new(Source::new(
        FileId::at(path),
        view.source.kind.partner(),
        String::new(),
    )))
}
