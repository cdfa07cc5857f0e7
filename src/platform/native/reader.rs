//! Reads the player's files on threads of their own, so that a big or slow one stops nothing.

use std::panic::resume_unwind;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use super::files;
use crate::platform::Event;

#[derive(Default)]
pub struct Reader {
    readings: Vec<JoinHandle<Event>>,
}

impl Reader {
    /// Reads files that are to be opened together.
    pub fn start(&mut self, paths: Vec<PathBuf>) {
        if !paths.is_empty() {
            self.readings.push(thread::spawn(move || files::read(&paths)));
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.readings.is_empty()
    }

    pub fn events(&mut self) -> impl Iterator<Item = Event> {
        let finished = self.readings.extract_if(.., |reading| reading.is_finished());
        finished.map(|reading| reading.join().unwrap_or_else(|panic| resume_unwind(panic)))
    }
}
