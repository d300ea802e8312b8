//! An entrant's program, and one turn of it in a folder of its own.

use std::fs::{self, File};
use std::io::{self, PipeReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use thiserror::Error;

use super::tree::Tree;
use crate::base::Cancel;
use crate::cli::output;
use crate::host::FileError;
use crate::ops::tournament::{BOARD_FILE, Ending, Left, MOST_BOARD_BYTES, TILES_FILE, Turn};

const KEPT_OUTPUT_BYTES: usize = 2000;
const LONGEST_FIRST_LINE: u64 = 256;
const POLL: Duration = Duration::from_millis(2);
/// A process that got away may hold the output open for ever.
const WAIT_FOR_OUTPUT: Duration = Duration::from_secs(1);

pub struct Entrant {
    pub name: String,
    /// Absolute, since it runs in another folder.
    path: PathBuf,
}

#[derive(Debug, Error)]
pub enum Unfit {
    #[error("cannot be run: {0}")]
    Missing(#[from] FileError),
    #[error("is a folder; name the programs in it, as with {0}/*")]
    Folder(String),
    #[error("is not executable; {HOW_TO_MAKE_EXECUTABLE}")]
    NotExecutable,
}

const HOW_TO_MAKE_EXECUTABLE: &str = if cfg!(windows) {
    "an entrant is an .exe, .bat or .cmd file"
} else {
    "`chmod +x` allows a program or a script to run"
};

impl Entrant {
    /// A name is a path from here. It is never looked for among the machine's programs.
    pub fn find(named: &Path) -> Result<Entrant, Unfit> {
        let name = named.to_string_lossy().into_owned();
        let path = std::path::absolute(named).map_err(FileError::from)?;
        let entry = fs::metadata(&path).map_err(FileError::from)?;
        if entry.is_dir() {
            return Err(Unfit::Folder(name.trim_end_matches(['/', '\\']).into()));
        }
        if !entry.is_file() || !is_executable(&path) {
            return Err(Unfit::NotExecutable);
        }
        Ok(Entrant { name, path })
    }

    /// What is wrong with a script's first line. The system would only say that a file is missing.
    pub fn script_fault(&self) -> Option<String> {
        let mut start = Vec::new();
        let file = File::open(&self.path).ok()?;
        file.take(LONGEST_FIRST_LINE).read_to_end(&mut start).ok()?;
        let start = String::from_utf8_lossy(&start);
        let line = start.strip_prefix("#!")?.split('\n').next()?;
        if line.ends_with('\r') {
            return Some("it has Windows line ends".into());
        }
        let interpreter = line.split_whitespace().next()?;
        (!Path::new(interpreter).exists())
            .then(|| format!("its `#!` line names {interpreter}, which is missing"))
    }

    /// `None` if it was cancelled. An error is the marker's own, such as a full disk.
    pub fn take_turn(
        &self,
        tiles: &str,
        time: Duration,
        cancel: &Cancel,
    ) -> io::Result<Option<Turn>> {
        let folder = tempfile::Builder::new().prefix("puzzle-ls-").tempdir()?;
        fs::write(folder.path().join(TILES_FILE), tiles)?;
        let (reader, writer) = io::pipe()?;
        let output = keep_end(reader);
        let mut command = Command::new(&self.path);
        command.args([TILES_FILE, BOARD_FILE]).current_dir(&folder);
        command
            .stdin(Stdio::null())
            .stdout(writer.try_clone()?)
            .stderr(writer);
        let start = Instant::now();
        let mut tree = Tree::start(command);
        let ending = match &mut tree {
            Ok(tree) => wait(tree, time, cancel)?,
            Err(error) => {
                let why = self.script_fault().unwrap_or(error.to_string());
                Ending::Crashed(format!("it could not be started: {why}"))
            }
        };
        let time = start.elapsed();
        drop(tree);
        let turn = Turn {
            ending,
            time,
            left: read_board(&folder.path().join(BOARD_FILE)),
            output: output.recv_timeout(WAIT_FOR_OUTPUT).unwrap_or_default(),
        };
        if let Err(error) = folder.close() {
            output::warning(format!(
                "cannot remove the folder that {} ran in: {error}",
                self.name
            ));
        }
        Ok((!cancel.is_raised()).then_some(turn))
    }
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    nix::unistd::access(path, nix::unistd::AccessFlags::X_OK).is_ok()
}

#[cfg(windows)]
fn is_executable(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    (["exe", "com", "bat", "cmd"].iter()).any(|known| ending.eq_ignore_ascii_case(known))
}

fn wait(tree: &mut Tree, time: Duration, cancel: &Cancel) -> io::Result<Ending> {
    let start = Instant::now();
    loop {
        match tree.status()? {
            Some(status) if status.success() => return Ok(Ending::Finished),
            Some(status) => {
                let how = status.to_string().replace(": ", " ");
                return Ok(Ending::Crashed(format!("it ended with {how}")));
            }
            None if start.elapsed() >= time || cancel.is_raised() => {
                return Ok(Ending::TimedOut(time));
            }
            None => thread::sleep(POLL),
        }
    }
}

/// Reads all the time, so that the program is never held up.
fn keep_end(mut output: PipeReader) -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let (mut end, mut part) = (Vec::new(), vec![0; 64 << 10]);
        while let Ok(read @ 1..) = output.read(&mut part) {
            end.extend_from_slice(&part[..read]);
            end.drain(..end.len().saturating_sub(KEPT_OUTPUT_BYTES));
        }
        sender.send(String::from_utf8_lossy(&end).into_owned())
    });
    receiver
}

/// A pipe would never end, and a link could show the class any file of the marker's.
fn read_board(path: &Path) -> Left {
    let Ok(entry) = fs::symlink_metadata(path) else {
        return Left::Nothing;
    };
    let mut bytes = Vec::new();
    let mut read = |file: File| {
        file.take(MOST_BOARD_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
    };
    if entry.is_file() && File::open(path).and_then(&mut read).is_ok() {
        return Left::Bytes(bytes);
    }
    Left::NotAFile
}
