//! Keeps large analyses in single file, so that typing cannot pile them up.
//!
//! Work that waits holds no analysis. It fetches the latest when its turn comes, and so skips the revisions between.

use std::sync::Arc;

use tokio::sync::Mutex;

use super::tasks::{self, Panicked};
use crate::host::HostRef;

/// Work on fewer bytes takes less time than handing it to another thread would.
const BYTES_WORTH_A_THREAD: usize = 32 << 10;

pub struct Lane {
    host: HostRef,
    turn: Arc<Mutex<()>>,
}

impl Lane {
    pub fn new(host: HostRef) -> Lane {
        Lane {
            host,
            turn: Arc::default(),
        }
    }
    /// Does small work at once, and large work on another thread when its turn comes. `prepare` gives the work and
    /// the bytes that it is about.
    pub async fn run<T, Work>(&self, prepare: impl Fn() -> (usize, Work)) -> Result<T, Panicked>
    where
        T: Send + 'static,
        Work: FnOnce() -> T + Send + 'static,
    {
        let (bytes, work) = prepare();
        if bytes < BYTES_WORTH_A_THREAD {
            return tasks::guarded(work);
        }
        let (turn, work) = match self.turn.clone().try_lock_owned() {
            Ok(turn) => (turn, work),
            Err(_) => {
                drop(work);
                (self.turn.clone().lock_owned().await, prepare().1)
            }
        };
        // A cancelled request cannot stop its thread, so the thread keeps the turn.
        let (result, _turn) = tasks::blocking(self.host, move || (work(), turn)).await?;
        Ok(result)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
    use std::sync::mpsc;

    use super::*;
    use crate::host::native::NATIVE;

    #[test]
    fn work_waits_for_cancelled_work_and_then_takes_the_latest_revision() {
        let runtime = tokio::runtime::Builder::new_current_thread().build();
        runtime.unwrap().block_on(async {
            let (lane, revision) = (Lane::new(NATIVE), AtomicUsize::new(1));
            let (release, released) = mpsc::channel::<()>();
            let released = std::sync::Mutex::new(Some(released));
            let mut first = Box::pin(lane.run(|| {
                let released = released.lock().unwrap().take().unwrap();
                (usize::MAX, move || released.recv())
            }));
            assert!(futures::poll!(&mut first).is_pending());
            drop(first);

            let mut second = Box::pin(lane.run(|| {
                let revision = revision.load(SeqCst);
                (usize::MAX, move || revision)
            }));
            assert!(futures::poll!(&mut second).is_pending());
            assert_eq!(lane.run(|| (0, || "small")).await, Ok("small"));
            revision.store(2, SeqCst);
            drop(release);
            assert_eq!(second.await, Ok(2));

            for bytes in [0, usize::MAX] {
                assert_eq!(
                    lane.run(|| (bytes, || -> u8 { panic!("a bug") })).await,
                    Err(Panicked)
                );
            }
        });
    }
}
