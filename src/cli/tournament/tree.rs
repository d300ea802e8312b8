//! A program with all that it starts, which can be ended as one.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{self as wrap, ChildWrapper, CommandWrap};

/// Dropping it ends every process in it.
pub struct Tree {
    root: Box<dyn ChildWrapper>,
    #[cfg(target_os = "linux")]
    _strays: strays::Strays,
}

impl Tree {
    /// Ctrl-C does not reach it, so that an interrupted entrant is never taken for one that crashed.
    pub fn start(command: Command) -> io::Result<Tree> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(wrap::ProcessSession);
        #[cfg(target_os = "linux")]
        command.wrap(wrap::PropagateThreadDeath::default());
        #[cfg(windows)]
        {
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            command.wrap(wrap::CreationFlags(CREATE_NEW_PROCESS_GROUP));
            command.wrap(wrap::KillOnDrop).wrap(wrap::JobObject);
        }
        Ok(Tree {
            #[cfg(target_os = "linux")]
            _strays: strays::Strays::adopt(),
            root: command.spawn()?,
        })
    }

    /// How the program itself ended, whatever it has left running.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.root.inner_mut().try_wait()
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        // Both fail if nothing is left to end.
        let _ = self.root.start_kill();
        let _ = self.root.wait();
    }
}

/// A daemon leaves its process group. Linux can hand it to us once its parent has gone.
#[cfg(target_os = "linux")]
mod strays {
    use std::fs;

    use nix::sys::prctl::set_child_subreaper;
    use nix::sys::signal::{Signal, kill, killpg};
    use nix::sys::wait::waitpid;
    use nix::unistd::Pid;

    /// Dropping it ends each child process that is newer than it.
    pub struct Strays {
        /// A shell that has become this program may have had children.
        older: Vec<Pid>,
    }

    impl Strays {
        pub fn adopt() -> Strays {
            if let Err(error) = set_child_subreaper(true) {
                tracing::warn!("an entrant's daemons will not be ended: {error}");
            }
            Strays { older: children() }
        }
    }

    impl Drop for Strays {
        fn drop(&mut self) {
            loop {
                let mut strays = children();
                // Either fails for one that has other rights, or leads no group.
                strays.retain(|&child| {
                    !self.older.contains(&child) && kill(child, Signal::SIGKILL).is_ok()
                });
                if strays.is_empty() {
                    return;
                }
                for child in strays {
                    let _ = killpg(child, Signal::SIGKILL);
                    let _ = waitpid(child, None);
                }
            }
        }
    }

    fn children() -> Vec<Pid> {
        let threads = fs::read_dir("/proc/self/task")
            .into_iter()
            .flatten()
            .flatten();
        let lists: String = threads
            .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
            .collect();
        let ids = lists.split_whitespace().filter_map(|id| id.parse().ok());
        ids.map(Pid::from_raw).collect()
    }
}
