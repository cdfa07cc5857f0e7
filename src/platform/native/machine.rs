//! Carries out the game's requests, and gathers what it should hear of.

use std::mem;
use std::path::{Path, PathBuf};

use macroquad::miniquad::window::order_quit;

use super::clipboard::Clipboard;
use super::files;
use super::mouse::Mouse;
use super::pacer::Pacer;
#[cfg(feature = "sound")]
use super::speaker::Speaker;
use super::thinker::Thinker;
use super::trace::Trace;
use crate::platform::{Event, Now, Request, Trouble};
use crate::workbench::Canvas;

pub struct Machine {
    pub(super) mouse: Mouse,
    /// Events that wait for the next frame.
    queue: Vec<Event>,
    clipboard: Clipboard,
    pacer: Pacer,
    speaker: Speaker,
    thinker: Thinker,
    trace: Option<Trace>,
}

impl Machine {
    /// Needs an open window.
    pub fn new(file: Option<PathBuf>) -> Machine {
        Machine {
            queue: file.into_iter().map(|path| files::read(&[path])).collect(),
            clipboard: Clipboard::default(),
            mouse: Mouse::default(),
            pacer: Pacer::new(),
            speaker: Speaker::default(),
            thinker: Thinker::default(),
            trace: Trace::if_asked_for(),
        }
    }

    pub(super) fn post(&mut self, event: Event) {
        self.queue.push(event);
        self.wake();
    }

    /// Brings a frame as soon as the frame rate allows.
    pub(super) fn wake(&mut self) {
        self.pacer.wake();
    }

    pub fn start_frame(&mut self) -> Now {
        let seconds = self.pacer.start_frame();
        let date = chrono::Local::now();
        Now { seconds, unix: date.timestamp(), utc_offset: date.offset().local_minus_utc() }
    }

    pub fn events(&mut self, canvas: &Canvas) -> Vec<Event> {
        let mut events = mem::take(&mut self.queue);
        events.extend(self.thinker.events());
        if self.speaker.has_just_failed() {
            events.push(Event::Trouble(Trouble::NoSound));
        }
        self.mouse.fit(canvas);
        if let Some(trace) = &mut self.trace {
            trace.note_canvas(canvas);
        }
        events
    }

    pub fn perform(&mut self, request: Request) {
        if let Some(trace) = &self.trace {
            trace.note_request(&request);
        }
        match request {
            Request::Play { channel, samples } => self.speaker.play(channel, &samples),
            Request::Hush(channel) => self.speaker.hush(channel),
            Request::Copy(text) => self.queue.push(self.clipboard.copy(text)),
            Request::CopyLink(link) => self.queue.push(self.clipboard.copy_link(&link)),
            Request::Paste => self.queue.push(self.clipboard.paste()),
            Request::ListFolder(path) => self.queue.push(files::list(Path::new(&path))),
            Request::ReadFile(path) => self.queue.push(files::read(&[path.into()])),
            Request::WriteFile(file) => self.queue.push(files::write(file)),
            Request::Think(ticket, job) => self.thinker.start(ticket, job),
            Request::StopThinking => self.thinker.stop(),
            Request::Quit => order_quit(),
            // These serve the browser's dialogues, screen readers and on-screen keyboards.
            Request::PickFiles
            | Request::ShowSelectable(_)
            | Request::ForgetLink
            | Request::KeepStorage
            | Request::GuardClosing(_)
            | Request::Announce(_)
            | Request::SetLanguage(_)
            | Request::SetCanGoBack(_)
            | Request::Gadgets(_)
            | Request::TextEntries(_) => {}
        }
    }

    /// Arranges a frame for the time `due`, or sooner if there may be news.
    pub fn wake_at(&mut self, due: Option<f64>) {
        if let Some(trace) = &self.trace {
            trace.note_frame(self.pacer.time_in_frame());
        }
        let due = if self.queue.is_empty() { due } else { Some(0.0) };
        self.pacer.wake_at(due, self.thinker.is_busy() || self.speaker.is_starting());
    }
}

/// Stands in where the game is built without sound.
#[cfg(not(feature = "sound"))]
#[derive(Default)]
struct Speaker {}

#[cfg(not(feature = "sound"))]
impl Speaker {
    fn play(&mut self, _: crate::platform::Channel, _: &[f32]) {}

    fn hush(&mut self, _: crate::platform::Channel) {}

    fn is_starting(&self) -> bool {
        false
    }

    fn has_just_failed(&mut self) -> bool {
        false
    }
}
