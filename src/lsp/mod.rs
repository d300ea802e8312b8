//! The language server. Only this module knows the protocol.

mod capabilities;
mod commands;
mod config;
mod convert;
mod documents;
mod error;
mod features;

mod handlers;
mod jobs;
mod lane;
mod message;
mod publish;
mod questions;
mod server;
#[cfg(not(target_family = "wasm"))]
mod stdio;
mod tasks;
#[cfg(test)]
mod tests;
mod transport;
mod uri;

#[cfg(fuzzing)]
pub use message::Message;
#[cfg(not(target_family = "wasm"))]
pub use stdio::serve;
