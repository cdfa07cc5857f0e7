//! The inside of a Web Worker: the engine's, or that of a reader of games. `assets/web/worker.js` is
//! the other side.
//!
//! The host calls `main` once, then `think` for each job. A job cannot be cancelled from here: the
//! page terminates the whole worker instead.

#![allow(unsafe_code, reason = "the browser boundary")]

use std::cell::{Cell, RefCell};

use nanoserde::{DeRon, SerRon};

use crate::jobs::{Brain, Job, Listener, Report};
use crate::notation::Import;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Milliseconds on a steady clock.
    safe fn milliseconds() -> f64;
    /// Copies the job to `buffer`, which has room for the length that `think` was given.
    fn read_job(buffer: *mut u8);
    fn send_report(text: *const u8, length: usize);
}

thread_local! {
    /// Does a job. Each program names its own, and so holds none of the other's code.
    static WORK: Cell<fn(Vec<u8>)> = const { Cell::new(drop) };
    static BRAIN: RefCell<Brain> = RefCell::new(Brain::new(1));
    /// The names and contents of files, in turn.
    static FIELDS: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

/// Jobs and reports cross as RON.
pub fn serve_engine() {
    // Builds the engine's tables, so that the first job does not wait for them.
    BRAIN.with(|_| ());
    WORK.set(|text| {
        let job = Job::deserialize_ron(&String::from_utf8_lossy(&text));
        let job = job.expect("the page and the worker come from one build");
        BRAIN.with_borrow_mut(|brain| brain.run(&job, &mut Host));
    });
}

/// Each file's name is a job, and so are its bytes. An empty name begins the reading, whose last
/// report is the games.
pub fn serve_reader() {
    WORK.set(|field| {
        if !field.is_empty() || FIELDS.with_borrow(|fields| fields.len() % 2 == 1) {
            return FIELDS.with_borrow_mut(|fields| fields.push(field));
        }
        let mut fields = FIELDS.take().into_iter();
        let next = || Some((String::from_utf8(fields.next()?).ok()?, fields.next()?));
        let games = Import::new(std::iter::from_fn(next)).run(|progress| {
            send(progress.serialize_ron().as_bytes());
            true
        });
        send(&games.unwrap_or_default().into_bytes());
    });
}

/// Does the job that the host holds ready, which is `length` bytes long.
#[unsafe(no_mangle)]
extern "C" fn think(length: usize) {
    let mut job = vec![0; length];
    // SAFETY: the host writes exactly `length` bytes.
    unsafe { read_job(job.as_mut_ptr()) };
    WORK.get()(job);
}

fn send(report: &[u8]) {
    // SAFETY: the host only reads the bytes, and only during the call.
    unsafe { send_report(report.as_ptr(), report.len()) };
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
        send(report.serialize_ron().as_bytes());
    }
}
