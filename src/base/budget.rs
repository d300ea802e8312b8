use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::host::HostRef;

/// A flag that one thread raises to stop the work of others.
#[derive(Clone, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// For a signal handler to raise.
    #[cfg(unix)]
    pub fn flag(&self) -> Arc<AtomicBool> {
        self.0.clone()
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What a job may take, once its time is spent, to round off what it has.
const GRACE: Duration = Duration::from_millis(500);

type Reporter = Arc<dyn Fn(f64, &str) + Send + Sync>;

/// How long a job may run, and who hears of its progress.
#[derive(Clone)]
pub struct Budget {
    host: HostRef,
    start: Duration,
    time: Duration,
    cancel: Cancel,
    reporter: Option<Reporter>,
}

impl Budget {
    pub fn new(host: HostRef, time: Duration, cancel: Cancel) -> Self {
        Self {
            host,
            start: host.now(),
            time,
            cancel,
            reporter: None,
        }
    }

    /// The reporter gets the share of the time used, from 0 to 1, and a few words on the state.
    pub fn reporting(self, reporter: impl Fn(f64, &str) + Send + Sync + 'static) -> Self {
        Self {
            reporter: Some(Arc::new(reporter)),
            ..self
        }
    }

    /// A share of the time that is left, for one step of the job. It reports nothing.
    pub fn part(&self, share: f64) -> Self {
        Self::new(
            self.host,
            self.left().mul_f64(share.clamp(0.0, 1.0)),
            self.cancel.clone(),
        )
    }

    pub fn host(&self) -> HostRef {
        self.host
    }

    pub fn used(&self) -> Duration {
        self.host.now().saturating_sub(self.start)
    }

    pub fn left(&self) -> Duration {
        self.time.saturating_sub(self.used())
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_raised()
    }

    pub fn is_spent(&self) -> bool {
        self.is_cancelled() || self.left().is_zero()
    }

    pub fn is_overdue(&self) -> bool {
        self.is_cancelled() || self.used() > self.time.saturating_add(GRACE)
    }

    pub fn report(&self, state: impl FnOnce() -> String) {
        if let Some(reporter) = &self.reporter {
            let used = self.used().as_secs_f64() / self.time.as_secs_f64().max(f64::EPSILON);
            reporter(used.min(1.0), &state());
        }
    }
}

#[cfg(test)]
impl Budget {
    pub fn seconds(seconds: f64) -> Self {
        Self::new(
            crate::host::native::NATIVE,
            Duration::from_secs_f64(seconds),
            Cancel::default(),
        )
    }
}
