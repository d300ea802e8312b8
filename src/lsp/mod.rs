//! The language server. Only this module knows the protocol.

mod capabilities;
mod commands;
mod config;
mod convert;
mod documents;
mod features;
pub(crate) mod frames;
mod handlers;
mod jobs;
mod lane;
mod publish;
mod questions;
mod server;
mod transport;
mod uri;

pub use transport::serve;
