//! The log, on standard error, at the level that `PUZZLE_LS_LOG` names.

use std::backtrace::Backtrace;

use tracing::level_filters::LevelFilter;

use super::output;
use crate::text::quoted;

const VARIABLE: &str = "PUZZLE_LS_LOG";

pub fn start() {
    let named = std::env::var(VARIABLE).unwrap_or_default();
    let level = named.parse().unwrap_or_else(|_| {
        let levels = "off, error, warn, info, debug or trace";
        output::warning(format!(
            "{VARIABLE} is {}; expected {levels}",
            quoted(&named)
        ));
        LevelFilter::ERROR
    });
    let logger = tracing_subscriber::fmt().with_writer(std::io::stderr);
    // If standard error is closed, there is nowhere to say so.
    logger
        .log_internal_errors(false)
        .with_max_level(level)
        .init();
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!("this is a bug: {panic}\n{}", Backtrace::capture());
    }));
}
