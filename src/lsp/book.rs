//! The command that prints many lessons as one booklet.

use std::time::Duration;

use lsp_types::Url;
use serde::Deserialize;
use serde_json::{Value, json};

use super::error::JobError;
use super::job::{Done, Job};
use super::uri::file_id;
use crate::base::Budget;
use crate::ops::book::{Binding, bind_and_save};
use crate::ops::print::{Choices, Setup};
use crate::workspace::FileId;

const TIME: Duration = Duration::from_secs(60);

/// The first argument: folders or files.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a URI or a list of URIs")]
pub enum Named {
    One(Url),
    Many(Vec<Url>),
}

impl Named {
    pub fn ids(&self) -> Vec<FileId> {
        match self {
            Named::One(uri) => vec![file_id(uri)],
            Named::Many(uris) => uris.iter().map(file_id).collect(),
        }
    }
}

/// The second argument.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Options {
    output: Option<Url>,
    title: Option<String>,
    seed: Option<u64>,
    #[serde(flatten)]
    printing: Choices,
    /// The client will itself tell the user of the booklet, and show it.
    quiet: bool,
}

pub async fn book(job: &Job, named: Vec<FileId>, options: Options) -> Done<Value> {
    if !job.has_claim() {
        return Err(JobError::Busy);
    }
    let binding = Binding {
        title: options.title.filter(|title| !title.trim().is_empty()),
        seed: options.seed,
        setup: Setup {
            paper: job.config.paper,
            choices: options.printing,
            ..Setup::default()
        },
    };
    let (workspace, output) = (job.server.workspace(), options.output.as_ref().map(file_id));
    let bind = move |budget: &Budget| bind_and_save(workspace, &named, output, binding, budget);
    let (path, booklet) = job.work("Printing the booklet", TIME, bind).await??;
    let remarks = &booklet.printout.warnings;
    if !options.quiet {
        job.announce(&path, &[&[booklet.summary()], &remarks[..]].concat())
            .await;
    }
    Ok(json!({
        "path": path.to_string_lossy(),
        "puzzles": booklet.puzzles,
        "seed": booklet.printout.seed,
        "remarks": remarks,
    }))
}
