//! The server's commands. Each ends in one edit or one file, or in a message that says why not.

use std::path::PathBuf;
use std::time::Duration;

use lsp_types::MessageType;
use serde_json::{Value, json};

use super::error::JobError;
use super::job::{Done, Job, Viewer};
use super::{book, questions};
use crate::base::Budget;
use crate::carcassonne::Search;
use crate::ide::{Command, Options};
use crate::ops::arrange::{Boards, Mode, arrange};
use crate::ops::generate::{self, Task};
use crate::ops::print::{Medium, Setup, print_beside};
use crate::ops::{self, Refusal, grid_file_or_new, reading, remarks};
use crate::render::Format;
use crate::wordsearch::{Failure, Generated, OnFailure};
use crate::workspace::{FileId, View, gate};

const PRINT_TIME: Duration = Duration::from_secs(60);

pub async fn run(mut job: Job, command: Command, options: Options) -> Done<Value> {
    let result = attempt(&mut job, command, options).await;
    conclude(&job, command, result).await
}

pub async fn run_book(job: Job, named: Vec<FileId>, options: book::Options) -> Done<Value> {
    let result = book::book(&job, named, options).await;
    conclude(&job, Command::Book, result).await
}

/// What went wrong is also shown to the user.
async fn conclude(job: &Job, command: Command, result: Done<Value>) -> Done<Value> {
    tracing::info!(?command, file = %job.id, error = ?result.as_ref().err(), "a job has ended");
    match &result {
        Err(error) if job.is_cancelled() || matches!(error, JobError::Cancelled) => {
            job.tell(MessageType::INFO, &JobError::Cancelled.to_string())
                .await
        }
        Err(error) => {
            job.tell(
                MessageType::WARNING,
                &format!("puzzle-ls: {}", without_folder(&error.to_string(), &job.id)),
            )
            .await
        }
        Ok(_) => {}
    }
    result
}

/// An editor cuts a message short, and the user knows the folder.
fn without_folder(message: &str, file: &FileId) -> String {
    let path = file.to_string();
    match path.strip_suffix(&*file.name()) {
        Some(folder) if folder.len() > 1 => message.replace(folder, ""),
        Some(_) | None => message.into(),
    }
}

async fn attempt(job: &mut Job, command: Command, options: Options) -> Done<Value> {
    if command.writes() && !job.has_claim() {
        return Err(JobError::Busy);
    }
    let view = job.view().await?;
    if command == Command::ChangeReading {
        questions::change_reading(job, &view).await?;
        return Ok(Value::Null);
    }
    if command == Command::UpdateGrid && options.quiet {
        let answer = update_grid(job, view, options).await;
        let message =
            |why: JobError| json!({ "message": without_folder(&why.to_string(), &job.id) });
        return Ok(answer.unwrap_or_else(message));
    }
    let Some(view) = questions::settle(job, view).await? else {
        return Ok(Value::Null);
    };
    match command {
        Command::Solve => solve(job, view).await,
        Command::Print => print(job, view, options).await,
        Command::UpdateGrid => update_grid(job, view, options).await,
        Command::CompleteBoard => arrange_board(job, view, Mode::Complete, options).await,
        Command::RearrangeBoard => arrange_board(job, view, Mode::IfBetter, options).await,
        Command::Generate | Command::AddWords | Command::FillGrid => {
            generate(job, view, command, options).await
        }
        // These need no settled view, and have been done.
        Command::ChangeReading | Command::Book | Command::Cancel => Ok(Value::Null),
    }
}

async fn solve(job: &Job, view: View) -> Done<Value> {
    let solve = move |_: &Budget| {
        ops::solve::solve(&view).map(|report| (report.to_string(), json!(report)))
    };
    let (report, value) = job.work("Solving", Duration::ZERO, solve).await??;
    let mut totals: Vec<&str> = report.lines().take(2).collect();
    // The leftover letters may be many, and an editor cuts a message short.
    totals.reverse();
    let totals = totals.join(". ");
    match save_report(job, &report) {
        Some(path) => job.show(&path, Viewer::Editor, Some(totals)),
        None => job.tell(MessageType::INFO, &totals).await,
    }
    Ok(value)
}

/// For an editor that can show it. Each has a new name, since an editor keeps an open report's old text.
fn save_report(job: &Job, report: &str) -> Option<PathBuf> {
    let server = &job.server;
    if !server.abilities().shows_documents {
        return None;
    }
    let number = {
        let mut state = server.state();
        state.reports_written += 1;
        state.reports_written
    };
    let path = server
        .host
        .scratch_folder()?
        .join(format!("report-{number}.txt"));
    gate::save_printout(server.host, &path, Format::Text, report.as_bytes()).ok()?;
    Some(path)
}

async fn print(job: &Job, view: View, options: Options) -> Done<Value> {
    let mut remarks = remarks::of_printout(&view);
    let setup = Setup {
        paper: job.config.paper,
        choices: options.printing,
        on_failure: options.on_failure,
        medium: if options.play {
            Medium::Screen
        } else {
            Medium::Paper
        },
        ..Setup::default()
    };
    let board_format = if options.pdf {
        Format::Pdf
    } else {
        Format::Svg
    };
    let print = move |budget: &Budget| print_beside(&view, board_format, setup, budget);
    let (path, printout) = job.work("Printing", PRINT_TIME, print).await??;
    remarks.extend(printout.warnings);
    if !options.quiet {
        let seed = printout
            .seed
            .map(|seed| format!("made a grid with seed {seed}"));
        job.announce(&path, &[seed.as_slice(), &remarks].concat())
            .await;
    }
    Ok(json!({ "path": path.to_string_lossy(), "remarks": remarks, "seed": printout.seed }))
}

async fn arrange_board(job: &Job, view: View, mode: Mode, options: Options) -> Done<Value> {
    let target = grid_file_or_new(&view)?;
    let search = Search::new(job.server.host, options.seed, job.config.threads());
    let owned = view.clone();
    let arrange =
        move |budget: &Budget| arrange(Boards::InPlace(&owned), mode, None, search, budget);
    let outcome = job.work("Arranging", job.config.time(), arrange).await??;
    job.apply(&view, outcome.change(&target)).await?;
    job.tell_of(&target.id, MessageType::INFO, &outcome.summary)
        .await;
    Ok(json!(outcome))
}

async fn generate(job: &mut Job, view: View, command: Command, options: Options) -> Done<Value> {
    let analysis = view.word_search().ok_or(Refusal::NothingToGenerate)?;
    let target = grid_file_or_new(&view)?;
    if command == Command::Generate && !options.replace && generate::replaces_letters(analysis) {
        let question = format!("{} has a grid already. Replace it?", target.id.name());
        if job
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
        _ => Task::anew(analysis, generate::Frame::OldGrid),
    };
    let Some(generated) = place_words(job, &view, task, options.on_failure).await? else {
        return Ok(Value::Null);
    };
    job.apply(&view, generate::into_own(analysis, &target, &generated))
        .await?;
    let mut warnings = generate::warnings(&view, analysis, task, &generated);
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
    job.tell_of(&target.id, kind, &(parts.join("; ") + "."))
        .await;
    let placed = analysis.with_grid(&generated.grid, &generated.omitted);
    Ok(json!(generate::Summary::new(&placed, &generated)))
}

async fn update_grid(job: &Job, view: View, options: Options) -> Done<Value> {
    let analysis = view.word_search().ok_or(Refusal::NothingToGenerate)?;
    let (target, owned) = (grid_file_or_new(&view)?, view.clone());
    let update =
        move |budget: &Budget| generate::update(&owned, options.made_for.as_deref(), budget);
    let time = job.config.time().max(generate::DEFAULT_TIME);
    let Some(generated) = job.work("Placing words", time, update).await?? else {
        return Ok(json!({ "changed": false, "remarks": [] }));
    };
    let change = generate::into_own(analysis, &target, &generated);
    let is_changed = !change.edit.edits.is_empty();
    job.apply(&view, change).await?;
    let remarks = generate::update_warnings(analysis, &generated);
    Ok(json!({ "changed": is_changed, "remarks": remarks }))
}

/// `None` if the words do not fit, and the user wants neither remedy.
async fn place_words(
    job: &mut Job,
    view: &View,
    task: Task<'static>,
    mut on_failure: OnFailure,
) -> Done<Option<Generated>> {
    let time = job.config.time().max(generate::DEFAULT_TIME);
    loop {
        let view = view.clone();
        let place = move |budget: &Budget| generate::generate(&view, task, on_failure, budget);
        let failure = match job.work("Placing words", time, place).await? {
            Err(Refusal::NotGenerated(failure))
                if failure.is_for_lack_of_room() && on_failure == OnFailure::Fail =>
            {
                failure
            }
            result => return Ok(Some(result?)),
        };
        let question = question_about(&failure);
        let mut remedies = vec!["Grow the grid"];
        remedies.extend(failure.may_drop_help().then_some("Drop words"));
        on_failure = match job.ask(question, &remedies).await? {
            None => return Ok(None),
            Some(0) => OnFailure::Grow,
            Some(_) => OnFailure::Drop,
        };
    }
}

fn question_about(failure: &Failure) -> String {
    match failure.remedy_in_same_size() {
        Some(remedy) => format!("puzzle-ls: {failure}. To keep the size, try {remedy}."),
        None => format!("puzzle-ls: {failure}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Size;
    use crate::wordsearch::Search;

    #[test]
    fn the_question_advises_the_dense_search_until_it_has_been_tried() {
        let advises = |search| {
            let failure = Failure::NotFound {
                words: vec!["glacier".into()],
                size: Size {
                    rows: 14,
                    columns: 14,
                },
                is_only_size: true,
                search,
            };
            question_about(&failure).contains("`# search: dense`")
        };
        assert!(advises(Search::Usual) && !advises(Search::Dense));
    }
}
