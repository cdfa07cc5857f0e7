//! Carries out the game's requests, and gathers what it should hear of.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use macroquad::input::{get_dropped_files, is_mouse_button_down, is_quit_requested, prevent_quit};
use macroquad::miniquad::MouseButton;
use macroquad::miniquad::window::{dpi_scale, order_quit, screen_size, set_ime_enabled};

use super::background::BackgroundTasks;
use super::clipboard::{Clipboard, Clipping};
use super::engine_thread::EngineThread;
use super::files;
use super::game_readers::GameReaders;
use super::network::Network;
use super::pacer::Pacer;
#[cfg(feature = "sound")]
use super::speaker::Speaker;
use super::systems::{ManagedWindow, Mouse, managed_window};
use super::trace::Trace;
use super::wall_clock::{Fault, WallClock};
use super::window_size::WindowSize;
use crate::platform::fit::Viewport;
use crate::platform::window::Machine;
use crate::platform::{Event, Now, Request, Trouble};
use crate::store::Storage;
use crate::workbench::{Canvas, Input};

/// How often to ask a busy thread for its news.
const THREAD_POLL: Duration = Duration::from_millis(33);

pub struct Desktop {
    /// Events that wait for the next frame.
    queue: Vec<Event>,
    /// `None` while closing has never been guarded. After that, macroquad leaves it to us for good.
    is_guarded: Option<bool>,
    clipboard: Clipboard,
    /// What the clipboard was last given is a link with no address.
    is_copying_code: bool,
    network: Network,
    pacer: Pacer,
    readings: BackgroundTasks,
    speaker: Speaker,
    engine: EngineThread,
    game_readers: GameReaders,
    trace: Option<Trace>,
    wall_clock: WallClock,
    window: Box<dyn ManagedWindow>,
    window_size: WindowSize,
    /// Its next move may take it outside without a word.
    is_mouse_moving: bool,
}

impl Desktop {
    /// For the open window of this class.
    pub fn new(class: &str, window_size: WindowSize, storage: Box<dyn Storage>) -> Desktop {
        let pacer = Pacer::new(class);
        let window = managed_window(class);
        window.place(&|room| window_size.on_screen(room, dpi_scale()));
        set_ime_enabled(false);
        Desktop {
            queue: Vec::new(),
            is_guarded: None,
            clipboard: Clipboard::default(),
            is_copying_code: false,
            network: Network::new(storage, pacer.waker()),
            pacer,
            readings: BackgroundTasks::default(),
            speaker: Speaker::default(),
            engine: EngineThread::default(),
            game_readers: GameReaders::default(),
            trace: Trace::if_asked_for(),
            wall_clock: WallClock::default(),
            window,
            window_size,
            is_mouse_moving: false,
        }
    }

    /// Reads files that are to be opened together.
    pub fn open(&mut self, paths: Vec<PathBuf>) {
        if !paths.is_empty() {
            self.readings.start(move || files::read(&paths));
        }
    }

    fn copy(&mut self, clipping: Clipping, is_code: bool) {
        self.is_copying_code = is_code;
        self.clipboard.copy(clipping);
    }

    fn guard_closing(&mut self, is_guarded: bool) {
        match &mut self.is_guarded {
            Some(guard) => *guard = is_guarded,
            None if is_guarded => {
                prevent_quit();
                self.pacer.wake_at_closing();
                self.is_guarded = Some(true);
            }
            None => {}
        }
    }
}

impl Machine for Desktop {
    fn start_frame(&mut self) -> Now {
        let seconds = self.pacer.start_frame();
        // Its own `now` panics before 1970.
        let date = chrono::DateTime::<chrono::Local>::from(SystemTime::now());
        Now { seconds, unix: date.timestamp(), utc_offset: date.offset().local_minus_utc() }
    }

    fn viewport(&self) -> Viewport {
        Viewport { size: screen_size(), pixel_ratio: dpi_scale(), is_touched: false }
    }

    fn fit(&mut self, canvas: &Canvas) {
        if let Some(trace) = &self.trace {
            trace.note_canvas(canvas);
        }
    }

    fn events(&mut self) -> Vec<Event> {
        self.window_size.follow(self.viewport(), Instant::now(), || self.window.is_full_screen());
        self.open(get_dropped_files().into_iter().filter_map(|file| file.path).collect());

        // Whatever else has come may need the site's address.
        let mut events = Vec::from_iter(self.network.events().into_iter().map(Event::Network));
        events.append(&mut self.queue);
        events.extend(self.clipboard.events().into_iter().map(|event| match event {
            Event::Copied if self.is_copying_code => Event::CopiedAsCode,
            event => event,
        }));
        events.extend(self.readings.events());
        events.extend(self.engine.events());
        events.extend(self.game_readers.events());
        if self.speaker.has_just_failed() {
            events.push(Event::Trouble(Trouble::NoSound));
        }
        let mouse = self.window.find_mouse();
        self.is_mouse_moving = mouse == Some(Mouse::Moving);
        let has_left = self.pacer.has_mouse_just_left() || mouse == Some(Mouse::JustLeft);
        if has_left && !is_mouse_button_down(MouseButton::Left) {
            events.push(Event::Input(Input::Left));
        }
        match self.is_guarded.filter(|_| is_quit_requested()) {
            Some(true) => events.push(Event::CloseRequested),
            Some(false) => order_quit(),
            None => {}
        }
        events
    }

    fn perform(&mut self, request: Request) {
        if let Some(trace) = &self.trace {
            trace.note_request(&request);
        }
        match request {
            Request::Play { channel, samples, balance } => {
                self.speaker.play(channel, samples, balance)
            }
            Request::Music(music) => self.speaker.music(music),
            Request::Hush(channel) => self.speaker.hush(channel),
            Request::SwitchSound(true) => self.speaker.switch_on(),
            Request::SwitchSound(false) => {}
            Request::Copy(text) => self.copy(Clipping::Text(text), false),
            Request::CopyLink(link) | Request::ShareLink(link) => {
                let address = self.network.site_address();
                self.copy(Clipping::Text(format!("{address}#{link}")), address.is_empty())
            }
            Request::CopyPicture(png) => self.copy(Clipping::Png(png), false),
            Request::Network(request) => self.network.perform(request),
            Request::Paste => self.clipboard.paste(),
            Request::ListFolder(path) => self.queue.push(files::list(Path::new(&path))),
            Request::ReadFile(path) => self.open(vec![path.into()]),
            Request::WriteFile(file) => self.queue.push(files::write(file)),
            Request::Think(ticket, job) => self.engine.start(ticket, job),
            Request::StopThinking => self.engine.stop(),
            Request::ReadGames(ticket, files) => self.game_readers.start(ticket, files),
            Request::StopReading(ticket) => self.game_readers.stop(ticket),
            Request::GuardClosing(is_guarded) => self.guard_closing(is_guarded),
            Request::ToggleFullScreen => self.window.set_full_screen(!self.window.is_full_screen()),
            // An open input method swallows the letters that are meant as shortcuts.
            Request::TextEntries(entries) => set_ime_enabled(entries.iter().any(|it| it.has_focus)),
            Request::Quit => order_quit(),
            // These serve the browser's address, storage, dialogues and screen readers.
            Request::ForgetLink
            | Request::Bookmark(_)
            | Request::KeepStorage
            | Request::PickFiles
            | Request::ShowSelectable(_)
            | Request::Announce(_)
            | Request::SetLanguage(_)
            | Request::SetCanGoBack(_)
            | Request::Gadgets(_) => {}
        }
    }

    fn wake_at(&mut self, due: Option<f64>) {
        if let Some(trace) = &self.trace {
            trace.note_frame(self.pacer.time_in_frame());
        }
        let is_busy = self.engine.is_busy()
            || self.game_readers.is_busy()
            || self.readings.is_busy()
            || self.clipboard.is_busy()
            || self.network.is_busy()
            || self.is_mouse_moving
            || self.speaker.is_starting();
        // None of these can wake the window by itself.
        let waits = [
            (!self.queue.is_empty()).then_some(Duration::ZERO),
            is_busy.then_some(THREAD_POLL),
            self.window_size.patience(),
        ];
        self.pacer.wake_at(due, waits.into_iter().flatten().min());
    }

    /// What is unsaved is worth the wait after a jump.
    fn must_stop(&mut self) -> bool {
        let fault = self.wall_clock.check(SystemTime::now()).err();
        fault.is_some_and(|fault| fault == Fault::Before1970 || self.is_guarded != Some(true))
    }
}

/// Stands in where the game is built without sound.
#[cfg(not(feature = "sound"))]
#[derive(Default)]
struct Speaker {}

#[cfg(not(feature = "sound"))]
impl Speaker {
    fn play(&mut self, _: crate::platform::Channel, _: Vec<f32>, _: [f32; 2]) {}

    fn music(&mut self, _: crate::platform::Music) {}

    fn hush(&mut self, _: crate::platform::Channel) {}

    fn switch_on(&mut self) {}

    fn is_starting(&self) -> bool {
        false
    }

    fn has_just_failed(&mut self) -> bool {
        false
    }
}
