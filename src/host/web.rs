//! The host in a worker. It has one thread, and the worker's script gives it files and says when to run.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::ffi::OsString;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use futures::FutureExt;
use futures::channel::oneshot;
use futures::executor::{LocalPool, LocalSpawner};
use futures::future::BoxFuture;
use futures::task::SpawnExt;
use parley::fontique::{Collection, CollectionOptions};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Entry, FileError, Host, HostRef, Stamp};

#[wasm_bindgen]
extern "C" {
    /// `editors/web/src/server/worker.ts` has the other side.
    pub type Machine;

    /// Milliseconds.
    #[wasm_bindgen(method)]
    fn now(this: &Machine) -> f64;
    #[wasm_bindgen(method)]
    fn random(this: &Machine) -> u32;
    /// A number that changes when the file or folder does.
    #[wasm_bindgen(method)]
    fn revision(this: &Machine, path: &str) -> Option<u32>;
    #[wasm_bindgen(method)]
    fn list(this: &Machine, path: &str) -> Option<Vec<String>>;
    #[wasm_bindgen(method, js_name = isFolder)]
    fn is_folder(this: &Machine, path: &str) -> bool;
    #[wasm_bindgen(method)]
    fn size(this: &Machine, path: &str) -> u32;
    #[wasm_bindgen(method)]
    fn read(this: &Machine, path: &str, start: f64, end: f64) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    fn write(this: &Machine, path: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method, js_name = scratchFolder)]
    fn scratch_folder(this: &Machine) -> Option<String>;
    #[wasm_bindgen(method)]
    fn send(this: &Machine, message: &str);
    #[wasm_bindgen(method)]
    fn log(this: &Machine, text: &str);
}

pub static WEB: HostRef = &Web;

thread_local! {
    static MACHINE: OnceCell<Machine> = const { OnceCell::new() };
    static TASKS: RefCell<LocalPool> = RefCell::default();
    static SPAWNER: LocalSpawner = TASKS.with_borrow(LocalPool::spawner);
    static SLEEPERS: RefCell<Vec<(Duration, oneshot::Sender<()>)>> = RefCell::default();
    static WORK: RefCell<VecDeque<Box<dyn FnOnce()>>> = RefCell::default();
}

pub fn attach(machine: Machine) {
    MACHINE.with(|cell| _ = cell.set(machine));
    // The spawner cannot be had while the tasks run.
    SPAWNER.with(|_| ());
    std::panic::set_hook(Box::new(|panic| {
        with_machine(|machine| machine.log(&panic.to_string()))
    }));
}

/// Runs the tasks until all of them wait, and says how long it is until the next one wakes.
pub fn run_tasks() -> Option<Duration> {
    let now = WEB.now();
    SLEEPERS.with_borrow_mut(|sleepers| sleepers.retain(|(until, _)| *until > now));
    TASKS.with_borrow_mut(LocalPool::run_until_stalled);
    let next = SLEEPERS.with_borrow(|sleepers| sleepers.iter().map(|(until, _)| *until).min());
    next.map(|until| until.saturating_sub(now))
}

pub fn has_blocking_work() -> bool {
    WORK.with_borrow(|work| !work.is_empty())
}

pub fn do_blocking_work() {
    if let Some(work) = WORK.with_borrow_mut(VecDeque::pop_front) {
        work();
    }
}

fn with_machine<T>(use_it: impl FnOnce(&Machine) -> T) -> T {
    MACHINE.with(|machine| use_it(machine.get().expect("the worker attaches one first")))
}

struct Web;

impl Host for Web {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let path = path.to_str()?;
        with_machine(|machine| {
            Some(Stamp {
                modified: Duration::from_secs(machine.revision(path)?.into()),
                entry: if machine.is_folder(path) {
                    Entry::Folder
                } else {
                    Entry::File
                },
                size: machine.size(path).into(),
                is_settled: true,
            })
        })
    }

    fn list(&self, folder: &Path) -> Vec<OsString> {
        let names = with_machine(|machine| machine.list(folder.to_str()?));
        names.into_iter().flatten().map(OsString::from).collect()
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    fn read(&self, path: &Path, range: Range<u64>) -> Result<Vec<u8>, FileError> {
        let (start, end) = (range.start as f64, range.end as f64);
        let bytes = with_machine(|machine| machine.read(path.to_str()?, start, end));
        Ok(bytes.ok_or(io::Error::other("it is missing, or cannot be opened"))?)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        with_machine(|machine| machine.write(&path.to_string_lossy(), bytes.into()));
        Ok(())
    }

    fn scratch_folder(&self) -> Option<PathBuf> {
        with_machine(Machine::scratch_folder).map(PathBuf::from)
    }

    fn installed_fonts(&self) -> Collection {
        Collection::new(CollectionOptions {
            shared: false,
            system_fonts: false,
        })
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(with_machine(Machine::now) / 1000.0)
    }

    /// Dropping the sender ends the sleep.
    fn sleep(&self, time: Duration) -> BoxFuture<'static, ()> {
        let (sender, dropped) = oneshot::channel();
        SLEEPERS.with_borrow_mut(|sleepers| sleepers.push((self.now() + time, sender)));
        dropped.map(drop).boxed()
    }

    fn entropy(&self) -> u64 {
        with_machine(|machine| u64::from(machine.random()) << 32 | u64::from(machine.random()))
    }

    fn cores(&self) -> usize {
        1
    }

    fn in_parallel(&self, count: usize, work: &(dyn Fn(usize) + Sync)) {
        for part in 0..count {
            work(part);
        }
    }

    fn spawn(&self, task: BoxFuture<'static, ()>) {
        // The pool lasts as long as the worker.
        let _ = SPAWNER.with(|spawner| spawner.spawn(task));
    }

    fn spawn_blocking(&self, work: Box<dyn FnOnce() + Send>) {
        WORK.with_borrow_mut(|queue| queue.push_back(work));
    }

    fn let_tasks_run(&self) {
        run_tasks();
    }

    fn send(&self, messages: &[Vec<u8>]) {
        for message in messages {
            with_machine(|machine| machine.send(&String::from_utf8_lossy(message)));
        }
    }
}
