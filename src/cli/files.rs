//! The files that a command names: reading them as the right kind, and sending a result where it is told to go.

use std::fs;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::Common;
use super::output::{self, Stop};
use super::walk::walk;
use crate::host::native::NATIVE;
use crate::host::{Entry, FileError, MOST_BYTES};
use crate::ops::{Change, Fault, Refusal, remarks};
use crate::text::Code;
use crate::wordsearch::Overrides;
use crate::workspace::gate::{self, Cause};
use crate::workspace::{Diagnostic, Environment, FileId, Kind, Source, View, Workspace};

pub struct Files {
    pub workspace: Workspace,
    /// From `--as`.
    kind: Option<Kind>,
}

impl Files {
    pub fn new(common: &Common, overrides: &Overrides) -> Files {
        let mut workspace = Workspace::new(Environment {
            host: NATIVE,
            encoding: common.encoding,
            overrides: overrides.into(),
        });
        workspace.is_single_pass = true;
        Files {
            workspace,
            kind: common.kind,
        }
    }

    /// Reads a command's first file, to which `--as` applies. `expected` are the kinds that its position allows.
    pub fn first(&mut self, path: &Path, expected: &[Kind]) -> Result<Arc<Source>, Stop> {
        if self.kind.is_none() {
            check_kind(path, Kind::of_name(&id(path).name()), expected).map_err(|stop| {
                let (swapped, wanted) = (stop.message(), expected[0].name());
                Stop::usage(format!(
                    "{swapped} If its name misleads, add `--as {wanted}`"
                ))
            })?;
        }
        self.read(path, self.kind, expected)
    }

    pub fn later(&mut self, path: &Path, expected: Kind) -> Result<Arc<Source>, Stop> {
        self.read(path, None, &[expected])
    }

    /// A file as it is now.
    pub fn again(&mut self, source: &Source) -> Result<Arc<Source>, Stop> {
        let path = source.id.path().unwrap_or(Path::new("-"));
        self.read(path, Some(source.kind), &[source.kind])
    }

    /// The file that the command will replace, if there is one.
    pub fn target(
        &mut self,
        path: &Path,
        kind: Kind,
        inputs: &[&Arc<Source>],
    ) -> Result<Option<Arc<Source>>, Stop> {
        check_kind(path, Kind::of_name(&id(path).name()), &[kind])?;
        refuse_inputs(path, inputs)?;
        check_folder(path)?;
        if is_stream(path) || !path.exists() {
            return Ok(None);
        }
        Ok(Some(self.later(path, kind)?))
    }

    /// A file with the partner that was named, or else the one beside it.
    pub fn view(&self, source: &Arc<Source>, partner: Option<Arc<Source>>) -> View {
        if partner.is_none()
            && let Some(view) = self.workspace.view(&source.id)
        {
            return view;
        }
        self.pair(source.clone(), partner)
    }

    /// A file with this partner, or with none, whatever lies beside it.
    pub fn pair(&self, source: Arc<Source>, partner: Option<Arc<Source>>) -> View {
        View::of(source, partner, &self.workspace.environment)
    }

    /// The named files, and the files of ours in the named folders. Those that cannot be opened go to `failed`.
    pub fn gather(&mut self, paths: &[PathBuf], failed: &mut Option<Stop>) -> Vec<FileId> {
        let mut found = Vec::new();
        for path in paths {
            if !path.is_dir() {
                match self.first(path, &Kind::ALL) {
                    Ok(source) => found.push(source.id.clone()),
                    Err(stop) => *failed = Some(stop.shown()),
                }
                continue;
            }
            for entry in walk(path) {
                match entry {
                    Ok(file) => found.push(id(&file)),
                    Err(stop) => *failed = Some(stop.shown()),
                }
            }
        }
        found
    }

    /// Any text, whatever its name.
    pub fn text(&self, path: &Path) -> Result<Source, Stop> {
        self.decoded(path, Kind::Words)
    }

    fn decoded(&self, path: &Path, kind: Kind) -> Result<Source, Stop> {
        let id = id(path);
        let bytes =
            read_bytes(path).map_err(|error| Stop::usage(format!("cannot open {id}: {error}")))?;
        Ok(Source::from_bytes(
            id,
            kind,
            bytes,
            &self.workspace.environment,
        ))
    }

    fn read(
        &mut self,
        path: &Path,
        given: Option<Kind>,
        expected: &[Kind],
    ) -> Result<Arc<Source>, Stop> {
        let named = given.or_else(|| Kind::of_name(&id(path).name()));
        check_kind(path, named, expected)?;
        let mut source = self.decoded(path, named.unwrap_or(expected[0]))?;
        if named.is_none() && expected.len() > 1 {
            let seen = match Kind::of_content(&source.text) {
                // Any text passes for words, but `tiles.csv` is hardly meant as a word list.
                Kind::Words => kind_of_stem(path).unwrap_or(Kind::Words),
                seen => seen,
            };
            source.kind = [seen, seen.partner()]
                .into_iter()
                .find(|kind| expected.contains(kind))
                .unwrap_or(source.kind);
        }
        let source = Arc::new(source);
        self.workspace.open(source.clone());
        Ok(source)
    }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    if !is_standard(path) {
        return NATIVE.read_input(path);
    }
    let mut bytes = Vec::new();
    io::stdin()
        .lock()
        .take(MOST_BYTES)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Under any name, or through any link. Telling opens both, which a pipe would wait in.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

fn kind_of_stem(path: &Path) -> Option<Kind> {
    let stem = path.file_stem()?;
    [Kind::Tiles, Kind::Board]
        .into_iter()
        .find(|kind| stem.eq_ignore_ascii_case(kind.name()))
}

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// Without any `./`, so that one file has one name.
pub fn id(path: &Path) -> FileId {
    if is_standard(path) {
        return FileId::Buffer("<stdin>".into());
    }
    FileId::at(
        path.components()
            .filter(|part| *part != Component::CurDir)
            .collect::<PathBuf>(),
    )
}

pub fn refuse_inputs(output: &Path, inputs: &[&Arc<Source>]) -> Result<(), Stop> {
    match inputs.iter().find(|input| {
        input
            .id
            .path()
            .is_some_and(|input| is_same_file(input, output))
    }) {
        Some(input) => Err(Stop::usage(format!(
            "{} is an input, and will not be overwritten",
            input.id
        ))),
        None => Ok(()),
    }
}

pub fn check_folder(path: &Path) -> Result<(), Stop> {
    if NATIVE.entry(path.parent().unwrap_or(path)) != Some(Entry::Folder) {
        return Err(Stop::usage(format!(
            "cannot write {}: its folder does not exist",
            id(path)
        )));
    }
    Ok(())
}

pub fn report_guess(view: &View) {
    let is_guess = |found: &&Diagnostic| found.code() == Code::GuessedEncoding;
    if let Some(guess) = view.diagnostics().iter().find(is_guess) {
        output::aside(super::excerpt::render(view, guess));
    }
}

/// Says whether one of them is an error.
pub fn report(faults: &[Fault]) -> bool {
    for fault in faults {
        output::aside(super::excerpt::render(&fault.view, &fault.diagnostic));
    }
    faults.iter().any(|fault| fault.diagnostic.is_error())
}

/// The warnings that may explain why a job failed.
pub fn report_causes(view: &View, refusal: &Refusal) {
    report(&remarks::of_failure(view, refusal));
}

/// Standard output, a pipe or a device.
pub fn is_stream(path: &Path) -> bool {
    is_standard(path) || NATIVE.entry(path) == Some(Entry::Stream)
}

/// Only the command line can name a stream to write to, since this waits for a reader.
pub fn send_to_stream(path: &Path, bytes: &[u8]) -> Result<(), Stop> {
    if is_standard(path) {
        return output::result(bytes);
    }
    // A regular file that has taken its place must go through the gate.
    let sent = if is_stream(path) {
        fs::write(path, bytes).map_err(|error| Cause::File(error.into()))
    } else {
        Err(Cause::Changed)
    };
    Ok(sent.map_err(|cause| cause.of(&id(path)))?)
}

/// The empty text of a file that is not there yet.
pub fn blank(path: &Path, kind: Kind) -> Arc<Source> {
    Arc::new(Source::new(id(path), kind, String::new()))
}

/// Saves a job's result in the file that the command line names for it, or sends it to that stream.
pub fn deliver(view: &View, change: &Change) -> Result<(), Stop> {
    let Change { edit, intent } = change;
    let path = edit.source.id.path().unwrap_or(Path::new("-"));
    if is_stream(path) {
        return send_to_stream(path, edit.result().text.as_bytes());
    }
    gate::save(view, edit, intent)?;
    Ok(())
}

fn check_kind(path: &Path, named: Option<Kind>, expected: &[Kind]) -> Result<(), Stop> {
    match named.filter(|kind| !expected.contains(kind)) {
        Some(kind) => Err(Stop::usage(format!(
            "{} is {}, but {} belongs here; are the arguments swapped?",
            id(path),
            kind.noun(),
            expected[0].noun()
        ))),
        None => Ok(()),
    }
}
