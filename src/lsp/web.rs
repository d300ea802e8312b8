//! Serves one client from a worker. These are the exports of the WebAssembly module.

use std::io;
use std::task::{Context, Waker};

use futures::FutureExt;
use futures::future::{Fuse, LocalBoxFuture};
use tokio::sync::mpsc;
use wasm_bindgen::prelude::wasm_bindgen;

use super::message::Message;
use super::transport::dispatch;
use crate::host::web::{self, Machine, WEB};

#[wasm_bindgen]
pub struct Instance {
    inbox: mpsc::UnboundedSender<io::Result<Message>>,
    /// It is no task, so that it can store the edits that came during a job before the job's task goes on.
    reader: Fuse<LocalBoxFuture<'static, ()>>,
}

#[wasm_bindgen]
impl Instance {
    #[wasm_bindgen(constructor)]
    pub fn new(machine: Machine) -> Instance {
        web::attach(machine);
        let (inbox, messages) = mpsc::unbounded_channel();
        let reader = dispatch(WEB, messages).map(drop).boxed_local().fuse();
        Instance { inbox, reader }
    }

    pub fn receive(&mut self, message: &str) {
        // After `exit`, nobody reads.
        let _ = self.inbox.send(Ok(Message::parse(message.as_bytes())));
        self.read();
    }

    /// Does all that is quick, and says in how many milliseconds there will be more.
    pub fn run(&mut self) -> Option<f64> {
        web::run_tasks();
        self.read();
        web::run_tasks().map(|wait| wait.as_secs_f64() * 1000.0)
    }

    #[wasm_bindgen(js_name = hasWork)]
    pub fn has_work(&self) -> bool {
        web::has_blocking_work()
    }

    /// Does one piece of the work that may take long.
    pub fn work(&self) {
        web::do_blocking_work();
    }

    fn read(&mut self) {
        let _ = self
            .reader
            .poll_unpin(&mut Context::from_waker(Waker::noop()));
    }
}
