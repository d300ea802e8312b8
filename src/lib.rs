//! A language server and command line for word searches and Carcassonne boards written as text.
//!
//! The product's interface is its commands and the protocol, so the library offers only [`run`].
//! `docs/architecture.md` maps the code. Each module below imports only from those above it.

// In WebAssembly there is no command line, and so no use for what only it calls.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod text;

mod host;

mod base;

mod carcassonne;
mod wordsearch;

mod render;

mod workspace;

mod ops;

mod ide;

mod lsp;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(all(test, not(fuzzing)))]
mod fuzzing;

/// Runs the command line with this process's arguments, and returns its exit status.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
