//! An editor may say that it has applied our edit before it tells of the change. Until that echo, our text is stale.

use std::collections::BTreeMap;
use std::pin::pin;
use std::time::Duration;

use futures::future::select;
use tokio::sync::watch;

use crate::host::HostRef;
use crate::workspace::FileId;

/// An echo that takes longer is given up.
const ECHO_TIME: Duration = Duration::from_secs(2);

pub struct Echoes {
    host: HostRef,
    deadlines: watch::Sender<BTreeMap<FileId, Duration>>,
}

impl Echoes {
    pub fn new(host: HostRef) -> Echoes {
        Echoes {
            host,
            deadlines: watch::Sender::default(),
        }
    }

    pub fn expect(&self, id: &FileId) {
        let deadline = self.host.now() + ECHO_TIME;
        self.deadlines
            .send_modify(|all| _ = all.insert(id.clone(), deadline));
    }

    /// For when the echo has come, or never will.
    pub fn forget(&self, id: &FileId) {
        self.deadlines
            .send_if_modified(|all| all.remove(id).is_some());
    }

    pub fn is_due(&self, id: &FileId) -> bool {
        let deadline = self.deadlines.borrow().get(id).copied();
        deadline.is_some_and(|deadline| self.host.now() < deadline)
    }

    /// Returns once no echo is due.
    pub async fn wait(&self, id: &FileId) {
        let mut deadlines = self.deadlines.subscribe();
        let heard = async { _ = deadlines.wait_for(|all| !all.contains_key(id)).await };
        select(pin!(heard), self.host.sleep(ECHO_TIME)).await;
    }
}
