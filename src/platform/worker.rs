//! The inside of the engine's Web Worker. `assets/web/worker.js` is the other side.
//!
//! The host calls `main` once, then `think` for each job. Jobs and reports cross as RON. A job
//! cannot be cancelled from here: the page terminates the whole worker instead.

#![allow(unsafe_code, reason = "the browser boundary")]

use std::cell::RefCell;

use nanoserde::{DeRon, SerRon};

use crate::jobs::{Brain, Job, Listener, Report};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Milliseconds on a steady clock.
    safe fn milliseconds() -> f64;
    /// Copies the job to `buffer`, which has room for the length that `think` was given.
    fn read_job(buffer: *mut u8);
    fn send_report(text: *const u8, length: usize);
}

thread_local! {
    static BRAIN: RefCell<Brain> = RefCell::new(Brain::new(1));
}

/// Builds the engine's tables, so that the first job does not wait for them.
pub fn prepare_worker() {
    BRAIN.with(|_| ());
}

/// Does the job that the host holds ready, which is `length` bytes long.
#[unsafe(no_mangle)]
extern "C" fn think(length: usize) {
    let mut text = vec![0; length];
    // SAFETY: the host writes exactly `length` bytes.
    unsafe { read_job(text.as_mut_ptr()) };
    let job = Job::deserialize_ron(&String::from_utf8_lossy(&text));
    let job = job.expect("the page and the worker come from one build");
    BRAIN.with_borrow_mut(|brain| brain.run(&job, &mut Host));
}

struct Host;

impl Listener for Host {
    fn now(&self) -> f64 {
        milliseconds()
    }

    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&mut self, report: Report) {
        let text = report.serialize_ron();
        // SAFETY: the host only reads the string, and only during the call.
        unsafe { send_report(text.as_ptr(), text.len()) };
    }
}
