//! The server's commands. Each ends in one edit or one file, or in a message that says why not.

use std::path::PathBuf;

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
use crate::ops::print::print_beside;
use crate::ops::{self, Change, Refusal, grid_file_or_new, reading, remarks};
use crate::render::Format;
use crate::text::printable;
use crate::wordsearch::{Generated, OnFailure};
use crate::workspace::{FileId, View, gate};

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
        let remarks = [reading::unsettled(&view), remarks::skipped_lines(&view)];
        let paper = self.config.paper;
        let print = move |budget: &Budget| print_beside(&view, paper, budget);
        let path = self.work("Printing", PRINT_TIME, print).await??;
        let mut parts = vec![format!("Wrote {}", path.display())];
        parts.extend(remarks.into_iter().flatten());
        self.tell(MessageType::INFO, &parts.join("; ")).await;
        self.show(Some(path.clone()), true, String::new());
        Ok(json!({ "path": path.to_string_lossy() }))
    }

    async fn arrange(&self, view: View, mode: Mode) -> Done<Value> {
        let target = grid_file_or_new(&view)?;
        let search = Search::new(self.server.host, None, self.config.threads());
        let owned = view.clone();
        let arrange = move |budget: &Budget| arrange(&owned, mode, None, search, budget);
        let outcome = self
            .work("Arranging", self.config.time(), arrange)
            .await??;
        self.apply(&view, outcome.change(&target)).await?;
        self.tell(MessageType::INFO, &outcome.summary).await;
        Ok(json!(outcome))
    }

    async fn generate(&mut self, view: View, command: Command, options: Options) -> Done<Value> {
        let analysis = view.word_search().ok_or(Refusal::NothingToGenerate)?;
        let target = grid_file_or_new(&view)?;
        if command == Command::Generate && !options.replace && generate::replaces_letters(analysis)
        {
            let question = format!("{} has a grid already.", target.id.name());
            if self
                .ask(question, &["Replace it with another layout"])
                .await?
                .is_none()
            {
                return Ok(Value::Null);
            }
        }
        let task = match command {
            Command::FillGrid => Task::Fill,
            Command::AddWords => Task::AddWords,
            _ => Task::in_place(analysis),
        };
        let Some(generated) = self.place_words(&view, task, options.on_failure).await? else {
            return Ok(Value::Null);
        };
        self.apply(
            &view,
            generate::into_own(analysis, &target, &generated.grid),
        )
        .await?;
        let mut warnings = generate::warnings(analysis, task, &generated);
        warnings.extend(reading::unsettled(&view));
        let kind = if warnings.is_empty() {
            MessageType::INFO
        } else {
            MessageType::WARNING
        };
        let mut parts = vec![format!(
            "Placed {}",
            generate::summary(analysis, &generated)
        )];
        parts.extend(warnings);
        parts.extend(remarks::skipped_lines(&view));
        self.tell(kind, &(parts.join("; ") + ".")).await;
        let placed = analysis.with_grid(&generated.grid);
        Ok(json!(generate::Summary::new(&placed, &generated)))
    }

    /// `None` if the words do not fit, and the user wants neither remedy.
    async fn place_words(
        &mut self,
        view: &View,
        task: Task<'static>,
        mut on_failure: OnFailure,
    ) -> Done<Option<Generated>> {
        let time = self.config.time().max(generate::DEFAULT_TIME);
        loop {
            let view = view.clone();
            let place = move |budget: &Budget| generate::generate(&view, task, on_failure, budget);
            let failure = match self.work("Placing words", time, place).await? {
                Err(Refusal::NotGenerated(failure))
                    if failure.is_for_lack_of_room() && on_failure == OnFailure::Fail =>
                {
                    failure
                }
                result => return Ok(Some(result?)),
            };
            let question = format!("puzzle-ls: {failure}.");
            on_failure = match self.ask(question, &["Grow the grid", "Drop words"]).await? {
                None => return Ok(None),
                Some(0) => OnFailure::Grow,
                Some(_) => OnFailure::Drop,
            };
        }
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
    async fn apply(&self, view: &View, change: Change) -> Done<()> {
        let Change {
            edit: change,
            intent,
        } = change;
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
