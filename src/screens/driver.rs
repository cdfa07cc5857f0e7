//! Plays the whole program in a test, with no window: by gadget labels, keys and a made-up clock.
//!
//! With `GIGA_SCREENSHOTS` naming a folder, [`Driver::look`] saves what it sees there.

use std::sync::atomic::{AtomicU32, Ordering};

use super::frame::app::{App, Launch};
use super::frame::screen::{Screen, layer};
use crate::jobs::{Brain, Job, Listener, Report};
use crate::notation::Import;
use crate::platform::fit::{Viewport, canvas_for};
use crate::platform::{Event, Gadget, Now, Program, Request, Ticket, Traits, Trouble};
use crate::records::{Settings, StoredGame};
use crate::session::{ActiveGame, Command, PlayContext, Preferences, ScreenContext};
use crate::store::{MemoryStorage, Store};
use crate::text::Language;
use crate::workbench::{Canvas, Input, Key, Point, Pointer, Rect, Rgb};

/// 2026-12-25, noon.
const EPOCH: i64 = 1_798_200_000;
/// The shortest step of the clock: animations are watched at ten frames a second.
const FRAME: f64 = 0.1;

/// The window and language that a test runs in.
#[derive(Clone, Copy, Debug)]
pub struct Rig {
    pub name: &'static str,
    pub size: (f32, f32),
    pub is_touched: bool,
    pub traits: Traits,
}

impl Rig {
    pub const WINDOW: Rig = Rig::new("window-en", (640.0, 512.0), false, Language::English);
    pub const PHONE: Rig = Rig::new("phone-en", (360.0, 640.0), true, Language::English);
    pub const SIDEWAYS: Rig = Rig::new("sideways-de", (844.0, 390.0), true, Language::German);
    /// Both layouts in both languages. The German phone is the shortest there can be.
    pub const ALL: [Rig; 4] = [
        Rig::WINDOW,
        Rig::new("window-de", (640.0, 512.0), false, Language::German),
        Rig::PHONE,
        Rig::new("phone-de", (360.0, 600.0), true, Language::German),
    ];

    /// The shapes between and beyond those, in the wordier language unless it is named.
    pub const OTHERS: [Rig; 8] = [
        Rig::new("wide-en", (1920.0, 1080.0), false, Language::English),
        Rig::new("wide-de", (1280.0, 800.0), false, Language::German),
        Rig::new("narrow-de", (540.0, 900.0), false, Language::German),
        Rig::new("long-phone-en", (390.0, 780.0), true, Language::English),
        Rig::new("short-phone-en", (375.0, 553.0), true, Language::English),
        Rig::SIDEWAYS,
        Rig::new("tablet-de", (768.0, 1024.0), true, Language::German),
        Rig::new("tablet-sideways-en", (1024.0, 768.0), true, Language::English),
    ];

    pub fn every() -> impl Iterator<Item = Rig> {
        Rig::ALL.into_iter().chain(Rig::OTHERS)
    }

    /// A device that is touched runs the page.
    const fn new(
        name: &'static str,
        size: (f32, f32),
        is_touched: bool,
        language: Language,
    ) -> Rig {
        let traits = Traits { is_browser: is_touched, language, prefers_reduced_motion: false };
        Rig { name, size, is_touched, traits }
    }
}

pub struct Driver {
    pub rig: Rig,
    pub storage: MemoryStorage,
    /// Everything that the program has asked for. Clear it at will.
    pub requests: Vec<Request>,
    /// If not, jobs end in [`Trouble::NoEngine`].
    pub has_engine: bool,
    /// While it is, jobs are left waiting.
    pub is_engine_stalled: bool,
    /// So are these at any time: the engine cannot be interrupted here, and some take years.
    pub is_too_long: fn(&Job) -> bool,
    /// While it is, files of games are left unread.
    pub is_reader_stalled: bool,
    pub seconds: f64,
    pub utc_offset: i32,
    pub wake_after: Option<f64>,
    pub gadgets: Vec<Gadget>,
    app: App,
    canvas: Canvas,
    brain: Option<Brain>,
    /// Done as soon as the test lets time pass.
    job: Option<(Ticket, Job)>,
}

/// The answer, if this is a request to read games.
pub fn games_for(request: &Request) -> Option<Event> {
    let Request::ReadGames(ticket, files) = request else { return None };
    let import = Import::new(files.iter().map(|file| (file.name.clone(), file.bytes.clone())));
    Some(Event::GamesRead(*ticket, import.run(|_| true)?.into()))
}

impl Driver {
    /// A first start, as far as the title.
    pub fn new(rig: Rig) -> Driver {
        let mut driver = Driver::launch(rig, MemoryStorage::default(), Launch::default());
        if rig.traits.is_browser {
            driver.click("disk.insert");
        }
        driver.wait_for("new.play");
        driver
    }

    /// The first frame of a start with this store.
    pub fn launch(rig: Rig, storage: MemoryStorage, launch: Launch) -> Driver {
        let mut driver = Driver {
            rig,
            app: App::new(rig.traits, Box::new(storage.clone()), launch),
            storage,
            requests: Vec::new(),
            has_engine: true,
            is_engine_stalled: false,
            is_too_long: |_| false,
            is_reader_stalled: false,
            seconds: 0.0,
            utc_offset: 0,
            wake_after: None,
            gadgets: Vec::new(),
            canvas: canvas_for(Viewport {
                size: rig.size,
                pixel_ratio: 1.0,
                is_touched: rig.is_touched,
            }),
            brain: None,
            job: None,
        };
        driver.send([]);
        driver
    }

    /// Quits without warning, and starts again with the same store.
    pub fn restart(self) -> Driver {
        let mut driver = Driver::launch(self.rig, self.storage, Launch::default());
        driver.seconds = self.seconds + 60.0;
        if self.rig.traits.is_browser {
            driver.click("disk.insert");
        }
        driver
    }

    /// A first start, as far as the game that Play begins.
    pub fn playing(rig: Rig) -> Driver {
        let mut driver = Driver::new(rig);
        driver.click("new.play");
        driver
    }

    pub fn context(&mut self) -> PlayContext<'_> {
        PlayContext::of(&mut self.app.session)
    }

    /// For changes that a test makes behind the screens' backs.
    pub fn store(&mut self) -> &mut Store {
        self.app.session.store_for_tests()
    }

    pub fn preferences(&self) -> Preferences {
        self.app.session.preferences()
    }

    pub fn active(&mut self) -> &ActiveGame {
        self.context().active.expect("a game is on the table")
    }

    pub fn stored(&mut self) -> StoredGame {
        self.active().table().stored().clone()
    }

    /// Goes past the screens to the session, and runs a frame.
    pub fn command(&mut self, command: Command) {
        self.app.session.apply(command);
        self.send([]);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.preferences().settings;
        change(&mut settings);
        self.command(Command::ChangeSettings(settings));
    }

    pub fn open(&mut self, screen: impl Screen) {
        self.app.stack.push(layer(screen));
        self.send([]);
    }

    /// Puts up a note, and tells where.
    pub fn mention(&mut self, text: String) -> Rect {
        self.app.stack.notes.push(Some(text));
        self.send([]);
        self.note_area()
    }

    pub fn note_area(&self) -> Rect {
        self.app.toast.area
    }

    /// The colours in `area`, row by row.
    pub fn pixels(&self, area: Rect) -> Vec<Rgb> {
        let rows = self.canvas.rgba().chunks(4 * self.canvas.width() as usize);
        let rows = rows.skip(area.y as usize).take(area.height as usize);
        let pixels =
            rows.flat_map(|row| row.chunks(4).skip(area.x as usize).take(area.width as usize));
        pixels.map(Rgb::of_rgba).collect()
    }

    pub fn picture(&self) -> Vec<Rgb> {
        self.pixels(self.canvas.area())
    }

    /// A gadget's height in CSS pixels.
    pub fn css_height(&self, area: Rect) -> f32 {
        area.height as f32 * self.rig.size.1 / self.canvas.height() as f32
    }

    /// Runs one frame, and another if it has asked for games to be read.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        let Driver { seconds, utc_offset, .. } = *self;
        let now = Now { seconds, unix: EPOCH + seconds as i64, utc_offset };
        let response = self.app.frame(now, events.into_iter().collect(), &mut self.canvas);
        self.wake_after = response.wake_after;
        for request in &response.requests {
            match request {
                Request::Gadgets(gadgets) => self.gadgets = gadgets.clone(),
                Request::Think(ticket, job) => self.job = Some((*ticket, job.clone())),
                Request::StopThinking => self.job = None,
                _ => {}
            }
        }
        let read =
            response.requests.iter().filter(|_| !self.is_reader_stalled).filter_map(games_for);
        let read: Vec<_> = read.collect();
        self.requests.extend(response.requests);
        if !read.is_empty() {
            self.send(read);
        }
    }

    /// The text of a key in the language in use. Anything else stands for itself.
    pub fn text(&self, key_or_text: &str) -> String {
        let variants = self.preferences().language.variants(key_or_text);
        variants.first().map_or(key_or_text, String::as_str).to_owned()
    }

    /// The gadget with this label or, failing that, one whose label starts with these words.
    pub fn find(&self, key_or_label: &str) -> Option<&Gadget> {
        let label = self.text(key_or_label);
        let exact = self.gadgets.iter().find(|gadget| gadget.label == label);
        let starts_so = |gadget: &&Gadget| {
            let rest = gadget.label.strip_prefix(&label);
            rest.is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
        };
        exact.or_else(|| self.gadgets.iter().find(starts_so))
    }

    #[track_caller]
    pub fn click(&mut self, key_or_label: &str) {
        self.click_at(self.area_of(key_or_label).center());
    }

    #[track_caller]
    pub fn area_of(&self, key_or_label: &str) -> Rect {
        match self.find(key_or_label) {
            Some(gadget) => gadget.area,
            None => panic!("{}: no {key_or_label:?} among {:?}", self.rig.name, self.labels()),
        }
    }

    /// Takes no time, yet is never half of a double click.
    pub fn click_at(&mut self, point: Point) {
        self.send([Event::Input(Input::Left)]);
        self.click_again(point);
    }

    #[track_caller]
    pub fn double_click(&mut self, key_or_label: &str) {
        let point = self.area_of(key_or_label).center();
        self.click_at(point);
        self.click_again(point);
    }

    fn click_again(&mut self, point: Point) {
        let pointer = if self.rig.is_touched { Pointer::Finger } else { Pointer::Mouse };
        self.send([Input::Pressed(point, pointer), Input::Released(point)].map(Event::Input));
    }

    /// Chooses an item of one of the menus.
    #[track_caller]
    pub fn menu(&mut self, title: &str, item: &str) {
        if self.find("workbench.menu").is_some() {
            self.click("workbench.menu");
        }
        self.click(title);
        self.click(item);
    }

    /// Takes no time, yet is never a key pressed twice in haste.
    pub fn press(&mut self, key: Key) {
        self.app.last_stroke = None;
        self.send([Event::Input(Input::Key(key))]);
    }

    pub fn type_text(&mut self, text: &str) {
        self.app.last_stroke = None;
        self.send(text.chars().map(|typed| Event::Input(Input::Key(Key::Char(typed)))));
    }

    /// Lets time pass. Frames run only when the program has asked for them, as in a real window.
    pub fn wait(&mut self, seconds: f64) {
        let end = self.seconds + seconds;
        while self.seconds < end {
            self.step(end - self.seconds);
        }
    }

    /// Lets time pass until `is_done`, and fails if that takes minutes.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&mut Driver) -> bool) {
        let end = self.seconds + 300.0;
        while !is_done(self) {
            assert!(
                self.seconds < end,
                "{}: stuck at {:?}",
                self.rig.name,
                self.app.findings.texts
            );
            self.step(10.0);
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, gadget: &str) {
        self.wait_until(|driver| driver.find(gadget).is_some());
    }

    /// Whether the top screen has this text anywhere.
    pub fn shows(&self, key_or_text: &str) -> bool {
        let text = self.text(key_or_text);
        self.app.findings.texts.iter().any(|shown| shown.contains(&text))
    }

    pub fn texts(&self) -> Vec<String> {
        self.app.findings.texts.clone()
    }

    /// All that a screen reader was told, a line each.
    pub fn announcements(&self) -> String {
        let line = |request: &Request| {
            if let Request::Announce(text) = request { format!("{text}\n") } else { String::new() }
        };
        self.requests.iter().map(line).collect()
    }

    /// Checks that the top screen cuts no text short and runs none into another. Saves a
    /// screenshot if those are wanted.
    #[track_caller]
    pub fn look(&self, name: &str) {
        self.screenshot(name);
        let clipped = &self.app.findings.clipped;
        assert!(clipped.is_empty(), "{name}, {}: {clipped:?} does not fit", self.rig.name);
        let inked = &self.app.findings.inked;
        for (index, line) in inked.iter().enumerate() {
            let touches = |other: &&Rect| !line.inset(-1, 0).intersection(**other).is_empty();
            // A tick is drawn over itself in another colour.
            let other = inked[..index].iter().filter(|&other| other != line).find(touches);
            assert_eq!(other, None, "{name}, {}: the text at {line:?} runs into it", self.rig.name);
        }
    }

    /// Looks at the screen and, where fingers work it, at the height of these gadgets.
    #[track_caller]
    pub fn look_and_measure(&self, name: &str, gadgets: &[&str]) {
        self.look(name);
        for key in gadgets.iter().filter(|_| self.rig.is_touched) {
            let height = self.css_height(self.area_of(key));
            assert!(height >= 44.0, "{}, {name}: {key} is {height} pixels high", self.rig.name);
        }
    }

    pub fn screenshot(&self, name: &str) {
        let Ok(folder) = std::env::var("GIGA_SCREENSHOTS") else { return };
        let (width, height) = (self.canvas.width() as u16, 2 * self.canvas.height() as u16);
        // macroquad writes the rows bottom up.
        let rows = self.canvas.rgba().chunks(4 * usize::from(width)).rev();
        let bytes = rows.flat_map(|row| [row, row]).flatten().copied().collect();
        macroquad::texture::Image { bytes, width, height }
            .export_png(&format!("{folder}/{name}-{}.png", self.rig.name));
    }

    fn labels(&self) -> Vec<&str> {
        self.gadgets.iter().map(|gadget| gadget.label.as_str()).collect()
    }

    /// Does the engine's job if there is one. Otherwise moves on to the next frame, or by `most`.
    fn step(&mut self, most: f64) {
        let is_due =
            |(_, job): &mut (Ticket, Job)| !self.is_engine_stalled && !(self.is_too_long)(job);
        if let Some((ticket, job)) = self.job.take_if(is_due) {
            let mut reports = Reports::default();
            if !self.has_engine {
                return self.send([Event::Trouble(Trouble::NoEngine)]);
            }
            self.brain.get_or_insert_with(|| Brain::new(1)).run(&job, &mut reports);
            return self
                .send(reports.heard.into_iter().map(|report| Event::Report(ticket, report)));
        }
        let due = self.wake_after.map_or(f64::INFINITY, |after| after.max(FRAME));
        self.seconds += due.min(most);
        match due <= most {
            true => self.send([]),
            false => self.wake_after = self.wake_after.map(|after| after - most),
        }
    }
}

/// Its clock races, so that a job bounded by time is soon done.
#[derive(Default)]
struct Reports {
    heard: Vec<Report>,
    milliseconds: AtomicU32,
}

impl Listener for Reports {
    fn now(&self) -> f64 {
        self.milliseconds.fetch_add(20, Ordering::Relaxed).into()
    }

    fn is_cancelled(&self) -> bool {
        false
    }

    fn report(&mut self, report: Report) {
        self.heard.push(report);
    }
}
