use std::sync::Arc;

use crate::host::HostRef;
use crate::text::Encoding;
use crate::wordsearch::Overrides;

/// What, beside their text, decides how files are read.
#[derive(Clone)]
pub struct Environment {
    pub host: HostRef,
    /// The one that the user has named.
    pub encoding: Option<Encoding>,
    pub overrides: Arc<Overrides>,
}

impl Environment {
    /// Whether a flag gives this setting.
    pub fn is_overridden(&self, name: &str) -> bool {
        self.overrides.iter().any(|(key, _)| key.name == name)
    }

    pub fn new(host: HostRef) -> Environment {
        Environment {
            host,
            encoding: None,
            overrides: Arc::new([]),
        }
    }
}
