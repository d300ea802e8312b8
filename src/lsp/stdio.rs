//! Serves one client on standard input and output.

use std::io::{self, BufReader};
use std::process::ExitCode;

use tokio::sync::mpsc;

use super::message::Message;
use super::transport::{Ending, dispatch};
use crate::host::native::{NATIVE, frames, remove_scratch_folder};

pub fn serve() -> ExitCode {
    let Ok(runtime) = tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .build()
    else {
        return ExitCode::FAILURE;
    };
    let (sender, messages) = mpsc::unbounded_channel();
    // Reading never waits for the server, so a client that writes before it reads cannot deadlock.
    std::thread::spawn(move || {
        let mut input = BufReader::with_capacity(1 << 16, io::stdin().lock());
        while let Some(body) = frames::read(&mut input).transpose() {
            let is_lost = body.is_err();
            if sender.send(body.map(|body| Message::parse(&body))).is_err() || is_lost {
                break;
            }
        }
    });
    let ending = runtime.block_on(dispatch(NATIVE, messages));
    // Jobs may still be running, and nobody waits for them.
    runtime.shutdown_background();
    remove_scratch_folder();
    match ending {
        Ok(Ending::AfterShutdown) => ExitCode::SUCCESS,
        Ok(Ending::Abrupt) => ExitCode::FAILURE,
        Err(error) => {
            tracing::error!("cannot read the client's messages: {error}");
            ExitCode::FAILURE
        }
    }
}
