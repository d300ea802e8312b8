//! The language server. Only this module knows the protocol.

mod book;
mod capabilities;
mod claim;
mod commands;
mod config;
mod convert;
mod dialog;
mod documents;
mod echo;
mod error;
mod extensions;
mod features;
mod handlers;
mod job;
mod lane;
mod message;
mod notice;
mod publish;
mod questions;
mod renames;
mod server;
mod state;
#[cfg(not(target_family = "wasm"))]
mod stdio;
mod tasks;
#[cfg(test)]
mod tests;
mod transport;
mod uri;
#[cfg(target_family = "wasm")]
mod web;
#[cfg(any(test, target_family = "wasm"))]
mod web_path;
mod worker;

#[cfg(fuzzing)]
pub use message::Message;
#[cfg(not(target_family = "wasm"))]
pub use stdio::serve;
