//! The server's settings.

use std::num::NonZero;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use crate::ide::HintKinds;
use crate::wordsearch::Paper;

pub const SECTION: &str = "puzzle-ls";

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub struct Config {
    /// Seconds for a board's search.
    time: f64,
    /// 0 is all cores.
    threads: usize,
    pub hints: HintKinds,
    pub paper: Paper,
}

impl Default for Config {
    fn default() -> Self {
        Config {
            time: 2.0,
            threads: 0,
            hints: HintKinds::default(),
            paper: Paper::A4,
        }
    }
}

impl Config {
    /// The settings may stand alone or under their section's name. `None` if there are none.
    pub fn read(value: &Value) -> Option<serde_json::Result<Config>> {
        let own = value.get(SECTION).unwrap_or(value);
        let has_any = ["time", "threads", "hints", "paper"]
            .iter()
            .any(|key| own.get(key).is_some());
        has_any.then(|| Config::deserialize(own))
    }

    pub fn time(&self) -> Duration {
        Duration::from_secs_f64(self.time.clamp(0.0, 86_400.0))
    }

    pub fn threads(&self) -> Option<NonZero<usize>> {
        NonZero::new(self.threads)
    }
}
