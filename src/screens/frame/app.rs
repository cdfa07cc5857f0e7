//! One frame of the whole program: input, the session's tick, the picture, and what it leaves to do.

use super::description::Description;
use super::root::RootScreen;
use super::screen::layer;
use super::stack::Stack;
use crate::platform::{Event, Monitor, Now, Program, Request, Response, Traits};
use crate::records::{PaletteChoice, Settings};
use crate::screens::boot::{Boot, InsertDisk};
use crate::screens::menus::FULL_SCREEN_KEY;
use crate::screens::parts::sound_switch::{SOUND_KEY, sound_switch};
use crate::screens::parts::toast::Toast;
use crate::screens::saves::{UNSAVED_KEY, unsaved_sign};
use crate::screens::title::Title;
use crate::session::{Command, Overrides, Session};
use crate::store::{Storage, Store};
use crate::text::Language;
use crate::workbench::{
    Aim, Canvas, Findings, Focus, Hand, Input, Key, Pass, Rect, Stroke, Theme, Ui,
};

/// No string gadget is longer, so a paste into one stops here.
const MOST_PASTED: usize = 200;
/// The reception and the title are never closed.
const GROUND: usize = 2;

/// What the command line asks for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Launch {
    pub seed: u64,
    pub language: Option<Language>,
    pub is_muted: bool,
    pub opens_snakes: bool,
    /// It names nothing to open, so a first start has time for the boot.
    pub may_boot: bool,
}

pub struct App {
    pub(crate) session: Session,
    pub(crate) stack: Stack,
    pub(crate) toast: Toast,
    hand: Hand,
    last_press: Option<Aim>,
    pub(crate) last_stroke: Option<Stroke>,
    /// The gadgets that lie over every screen.
    overlay: Focus,
    description: Description,
    /// Events that wait for the disk to be inserted; `None` once it is.
    held: Option<Vec<Event>>,
    /// What the last picture showed of the top screen.
    pub(crate) findings: Findings,
}

impl App {
    pub fn new(traits: Traits, storage: Box<dyn Storage>, launch: Launch) -> App {
        let overrides = Overrides { language: launch.language, is_muted: launch.is_muted };
        let session = Session::new(traits, Store::open(storage), overrides, launch.seed);
        let mut stack = Stack::default();
        stack.push(layer(RootScreen::default()));
        stack.push(layer(Title::new(launch.opens_snakes)));
        if traits.is_browser {
            stack.push(layer(InsertDisk));
        } else if launch.may_boot && !session.preferences().settings.has_booted {
            stack.push(layer(Boot::default()));
        }
        let (toast, hand, last_press, last_stroke, overlay, description, findings) =
            Default::default();
        let held = Some(Vec::new());
        App {
            session,
            stack,
            toast,
            hand,
            last_press,
            last_stroke,
            overlay,
            description,
            held,
            findings,
        }
    }

    /// As if the page's address had it.
    #[allow(dead_code, reason = "only the native window has arguments")]
    pub fn open_link(&mut self, link: &str) {
        self.held.get_or_insert_default().push(Event::Link(link.to_owned()));
    }

    /// Lets in what has waited, once nothing covers the title.
    fn boot(&mut self, canvas: &mut Canvas) {
        let Some(held) = self.held.take_if(|_| self.stack.height() == GROUND) else { return };
        self.hand.stirred_at = self.session.now().seconds;
        self.stack.settle(&mut self.session);
        held.into_iter().for_each(|event| self.handle(event, canvas));
    }

    fn handle(&mut self, event: Event, canvas: &mut Canvas) {
        if self.session.hear(&event) {
            return;
        }
        match (event, &mut self.held) {
            (Event::Input(input), _) => self.take_input(input, false, canvas),
            (Event::KeyHeld(key), _) => self.take_input(Input::Key(key), true, canvas),
            (event, Some(held)) => held.push(event),
            (Event::Pasted(text), _) if self.description.is_typing() => {
                for character in text.trim().chars().take(MOST_PASTED) {
                    self.take_input(Input::Key(Key::Char(character)), false, canvas);
                }
            }
            (event, _) => {
                let Some(event) = self.session.pick_out_backups(event) else { return };
                self.stack
                    .requests
                    .extend(matches!(event, Event::Link(_)).then_some(Request::ForgetLink));
                self.change_screens(|stack, session| stack.offer(&event, session));
            }
        }
    }

    fn take_input(&mut self, input: Input, is_held: bool, canvas: &mut Canvas) {
        if !matches!(input, Input::Moved(_)) {
            // The screen finds its gadgets and its focus, as they are after the input before.
            self.show_top(None, canvas);
        }
        let Some(input) = self.admit(input, is_held) else { return };
        if let Some(request) = request_for(&input) {
            return self.stack.requests.extend((!is_held).then_some(request));
        }
        self.hand.stirred_at = self.session.now().seconds;
        self.hand.before(&input);
        let command = self.show_overlay(Some(input.clone()), canvas).or_else(|| {
            match self.show_top(Some(input.clone()), canvas).unwanted_key? {
                SOUND_KEY => Some(Command::ToggleSound),
                UNSAVED_KEY => Some(Command::Save),
                Key::Command('q') if !self.session.preferences().is_browser => Some(Command::Quit),
                _ => None,
            }
        });
        self.hand.after(&input);
        if let Some(command) = command {
            self.session.apply(command);
        }
        self.change_screens(Stack::settle);
    }

    /// A press or a key must work nothing but what the player saw and aimed at.
    fn admit(&mut self, input: Input, is_held: bool) -> Option<Input> {
        let (now, screen) = (self.session.now().seconds, self.stack.top_id());
        let focus = &self.stack.top().focus;
        match input {
            Input::Key(key) => {
                let stroke = Stroke::new(key, now, screen, focus);
                return stroke.counts(&mut self.last_stroke, is_held).then_some(input);
            }
            Input::Pressed(point, _) => {
                let aim = Aim::new(point, now, focus);
                if self.last_press.as_ref().is_some_and(|first| aim.is_stray_after(first)) {
                    return None;
                }
                (self.last_press, self.last_stroke) = (Some(aim), None);
                self.toast.take_down_at(point);
            }
            Input::Released(_) if !self.last_press.as_ref().is_some_and(|it| it.holds(focus)) => {
                self.hand.pressed_at = None;
            }
            Input::Left => (self.last_press, self.last_stroke) = (None, None),
            _ => {}
        }
        Some(input)
    }

    /// A press that began on one screen must not end as a click on another.
    fn change_screens(&mut self, change: impl FnOnce(&mut Stack, &mut Session)) {
        let top = self.stack.top_id();
        change(&mut self.stack, &mut self.session);
        self.hand.pressed_at.take_if(|_| self.stack.top_id() != top);
    }

    fn pass(&self, canvas: &Canvas) -> Pass {
        let preferences = self.session.preferences();
        let theme = match preferences.settings.palette {
            PaletteChoice::HighContrast => &Theme::HIGH_CONTRAST,
            _ => &Theme::WORKBENCH,
        };
        let target = self.stack.bar_target().unwrap_or(canvas.target());
        let (language, now) = (preferences.language, self.session.now().seconds);
        let has_sign = self.held.is_none() && self.session.has_unsaved();
        Pass { theme, language, now, target, hand: self.hand, has_sign }
    }

    fn show_top(&mut self, input: Option<Input>, canvas: &mut Canvas) -> Findings {
        let (top, pass) = (self.stack.height() - 1, self.pass(canvas));
        self.stack.show(top, canvas, pass, input, &mut self.session)
    }

    /// Returns what a click on the Sound switch, or on the sign beside it, asks for.
    fn show_overlay(&mut self, input: Option<Input>, canvas: &mut Canvas) -> Option<Command> {
        let pass = self.pass(canvas);
        let mut ui = Ui::new(canvas, &mut self.overlay, pass, input);
        let gone_at = self.toast.show(&mut ui, &self.findings, &self.stack.top().focus);
        self.stack.ask_to_wake(gone_at);
        let save = (pass.has_sign && unsaved_sign(&mut ui)).then_some(Command::Save);
        let is_switched = sound_switch(&mut ui, self.session.preferences().settings.sound);
        save.or(is_switched.then_some(Command::ToggleSound))
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        for note in std::mem::take(&mut self.stack.notes) {
            self.stack.requests.extend(note.clone().map(Request::Announce));
            let now = self.session.now().seconds;
            self.toast = note.map_or_else(Toast::default, |text| Toast::new(text, now));
        }
        self.show_top(None, canvas);
        canvas.set_clip(canvas.area());
        for height in self.stack.visible() {
            let pass = self.pass(canvas);
            self.findings = self.stack.show(height, canvas, pass, None, &mut self.session);
            self.stack.ask_to_wake(self.findings.wake_at);
        }
        self.show_overlay(None, canvas);
    }

    /// Keeps the machine, and through it a screen reader, up to date with the picture.
    fn describe(&mut self, requests: &mut Vec<Request>) {
        let App { session, stack, description, findings, .. } = self;
        let can_go_back = self.held.is_none() && stack.height() > GROUND;
        description.tell_way_back(can_go_back, requests);
        if self.held.is_none() {
            let link = stack.link().map(str::to_owned).or_else(|| session.live_bookmark());
            description.tell_bookmark(link.unwrap_or_default(), requests);
        }
        let top = stack.top();
        let caption = session.narrator().caption();
        if !std::mem::replace(&mut top.is_announced, true) {
            Description::read_out(&findings.reading, caption, requests);
        }
        let focused = top.focus.take_news().filter(|_| self.hand.uses_keyboard);
        requests.extend(focused.map(Request::Announce));
        description.tell_caption(caption, requests);
        description.tell_gadgets([&top.focus, &self.overlay], findings, requests);
    }
}

impl Program for App {
    fn frame(&mut self, now: Now, events: Vec<Event>, canvas: &mut Canvas) -> Response {
        self.session.set_time(now);
        canvas.set_clip(Rect::default());
        self.boot(canvas);
        for event in events {
            self.handle(event, canvas);
            self.boot(canvas);
        }
        self.session.tick();
        let has_booted = self.held.is_none();
        self.change_screens(|stack, session| stack.update(session, has_booted));
        let of_session = self.session.take_requests();
        self.draw(canvas);

        let mut requests = Vec::new();
        let preferences = self.session.preferences();
        self.description.tell_language(preferences.language, &mut requests);
        self.description.tell_sound(preferences.settings.sound, &mut requests);
        requests.extend(of_session);
        requests.append(&mut self.stack.requests);
        self.describe(&mut requests);
        self.stack.ask_to_wake(self.session.due_at());
        let wake_after = self.stack.wake_at.take().map(|at| (at - now.seconds).max(0.0));
        let Settings { scanlines, system_pointer, .. } = preferences.settings;
        let monitor = Monitor { has_scanlines: scanlines, has_pointer: !system_pointer };
        Response { requests, wake_after, monitor }
    }
}

/// The keys that are the machine's, whichever screen is up.
fn request_for(input: &Input) -> Option<Request> {
    match *input {
        Input::Key(Key::Command('v')) => Some(Request::Paste),
        Input::Key(FULL_SCREEN_KEY) => Some(Request::ToggleFullScreen),
        _ => None,
    }
}
