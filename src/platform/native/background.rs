//! Does what may have to wait on threads of their own, so that a slow file or program stops nothing.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};

use crate::platform::Event;

#[derive(Default)]
pub struct BackgroundTasks {
    running: Vec<JoinHandle<Event>>,
}

impl BackgroundTasks {
    pub fn start(&mut self, task: impl FnOnce() -> Event + Send + 'static) {
        self.running.push(thread::spawn(task));
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    pub fn events(&mut self) -> impl Iterator<Item = Event> {
        let finished = self.running.extract_if(.., |task| task.is_finished());
        finished.map(|task| task.join().unwrap_or_else(|panic| resume_unwind(panic)))
    }
}
