//! The system's clipboard. miniquad's own loses events on X11 and is not seen by every program.
//!
//! All is done in order on one thread, since the program that holds the clipboard may be slow.

mod contents;
mod wayland;

use std::mem;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};

use crate::platform::{Event, Trouble};
use contents::{Contents, SystemClipboard};

pub enum Clipping {
    Text(String),
    Png(Vec<u8>),
}

enum Task {
    Copy(Clipping),
    Paste,
    /// Takes note of what it holds, to `Restore` that until told to `Forget`.
    Remember,
    Restore,
    Forget,
}

/// macroquad's own widgets, used or not, empty the clipboard in every frame in which Ctrl is held
/// with C or X. So what it holds is read when Ctrl goes down and put back afterwards, and all else
/// waits for that. Under X11 macroquad is kept from seeing Ctrl, and none of this happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Keys {
    #[default]
    Up,
    Control,
    Emptying,
}

impl Keys {
    fn now() -> Keys {
        let is_held = |key| is_key_down(key) || is_key_pressed(key);
        match [KeyCode::LeftControl, KeyCode::RightControl].into_iter().any(is_key_down) {
            true if [KeyCode::C, KeyCode::X].into_iter().any(is_held) => Keys::Emptying,
            true => Keys::Control,
            false => Keys::Up,
        }
    }

    fn tasks_for_change_to(self, now: Keys) -> Vec<Task> {
        match (self, now) {
            (Keys::Up, Keys::Control) => vec![Task::Remember],
            (Keys::Emptying, Keys::Control) => vec![Task::Restore],
            (Keys::Emptying, Keys::Up) => vec![Task::Restore, Task::Forget],
            (Keys::Control, Keys::Up) => vec![Task::Forget],
            _ => Vec::new(),
        }
    }
}

/// Its answers come from `events`.
#[derive(Default)]
pub struct Clipboard {
    /// Started by the first task and then kept, because on X11 copied text lives in its owner.
    worker: Option<Worker>,
    keys: Keys,
    waiting: Vec<Task>,
    unanswered: usize,
}

struct Worker {
    tasks: Sender<Task>,
    /// One for each task.
    answers: Receiver<Option<Event>>,
    thread: JoinHandle<()>,
}

impl Clipboard {
    pub fn copy(&mut self, clipping: Clipping) {
        self.waiting.push(Task::Copy(clipping));
    }

    pub fn paste(&mut self) {
        self.waiting.push(Task::Paste);
    }

    /// A key that comes up brings no frame, so that is waited for too.
    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty() || self.unanswered > 0 || self.keys != Keys::Up
    }

    pub fn events(&mut self) -> Vec<Event> {
        let keys = Keys::now();
        let mut tasks = mem::replace(&mut self.keys, keys).tasks_for_change_to(keys);
        if keys != Keys::Emptying {
            tasks.append(&mut self.waiting);
        }
        for task in tasks {
            self.worker.get_or_insert_with(Worker::start).tasks.send(task).expect("it outlives us");
            self.unanswered += 1;
        }
        let answers = self.worker.iter().flat_map(|worker| worker.answers.try_iter());
        answers.inspect(|_| self.unanswered -= 1).flatten().collect()
    }
}

/// Under X11 the ending worker hands what was copied to the desktop, where it outlasts the game.
impl Drop for Clipboard {
    fn drop(&mut self) {
        if let Some(Worker { tasks, thread, .. }) = self.worker.take_if(|_| self.unanswered == 0) {
            drop(tasks);
            let _ = thread.join();
        }
    }
}

impl Worker {
    fn start() -> Worker {
        let ((tasks, to_do), (done, answers)) = (channel(), channel());
        let thread = thread::spawn(move || {
            let (mut clipboard, mut remembered) = (SystemClipboard::default(), None);
            for task in to_do {
                // Nobody listens once the window is closed.
                let _ = done.send(carry_out(task, &mut clipboard, &mut remembered));
            }
        });
        Worker { tasks, answers, thread }
    }
}

fn carry_out(
    task: Task,
    clipboard: &mut SystemClipboard,
    remembered: &mut Option<Contents>,
) -> Option<Event> {
    match task {
        Task::Copy(clipping) => {
            let (contents, trouble) = match clipping {
                Clipping::Text(text) => (Contents::Text(text.clone()), Trouble::NotCopied(text)),
                Clipping::Png(png) => (Contents::Png(png), Trouble::PictureNotCopied),
            };
            if clipboard.write(&contents).is_err() {
                return Some(Event::Trouble(trouble));
            }
            *remembered = remembered.take().and(Some(contents));
            return Some(Event::Copied);
        }
        Task::Paste => {
            return Some(
                clipboard.text().map_or(Event::Trouble(Trouble::NoClipboard), Event::Pasted),
            );
        }
        Task::Remember => *remembered = clipboard.contents(),
        // If it cannot be written now, macroquad could not empty it either.
        Task::Restore => _ = remembered.as_ref().map(|contents| clipboard.write(contents)),
        Task::Forget => *remembered = None,
    }
    None
}
