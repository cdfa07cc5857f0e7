//! The stack of screens, and one frame of the whole program.

use super::board::SIDEBAR;
use super::description::Description;
use super::desk::Navigation;
use super::game::{GameScreen, keep_sound_switch_alive};
use super::insert_disk::InsertDisk;
use super::menus::{SOUND_KEY, toggle_sound};
use super::troubles::Troubles;
use super::{Desk, Screen};
use crate::platform::{Event, Now, Program, Request, Response, Traits};
use crate::records::{Records, Store};
use crate::text::Language;
use crate::workbench::{Aim, Canvas, Findings, Focus, Hand, Input, Key, Point, Rect, Ui};

/// No string gadget is longer, so a paste into one stops here.
const MOST_PASTED: usize = 200;

/// What the command line asks for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Launch {
    pub seed: u64,
    pub language: Option<Language>,
    pub is_muted: bool,
    pub opens_snakes: bool,
}

struct Layer {
    screen: Box<dyn Screen>,
    focus: Focus,
    is_announced: bool,
}

pub struct App {
    pub(super) desk: Desk,
    stack: Vec<Layer>,
    hand: Hand,
    last_press: Option<Aim>,
    description: Description,
    troubles: Troubles,
    /// Events that wait for the disk to be inserted; `None` once it is.
    held: Option<Vec<Event>>,
    /// What the last picture showed.
    pub(super) findings: Findings,
}

impl App {
    pub fn new(traits: Traits, store: Box<dyn Store>, launch: Launch) -> App {
        let desk = Desk::new(traits, Records::open(store), launch);
        let mut stack = vec![Layer::new(Box::new(GameScreen::default()))];
        if traits.is_browser {
            stack.push(Layer::new(Box::new(InsertDisk)));
        }
        let (hand, last_press, description, troubles, findings) = Default::default();
        let held = Some(Vec::new());
        App { desk, stack, hand, last_press, description, troubles, held, findings }
    }

    /// Starts once nothing covers the board: resumes the saved game, then lets in what has waited.
    fn boot(&mut self, canvas: &mut Canvas) {
        let Some(held) = self.held.take_if(|_| self.stack.len() == 1) else { return };
        if let Some(stored) = self.desk.records.current_game() {
            self.desk.resume_game(stored);
            self.navigate(0);
        }
        if self.desk.launch.opens_snakes {
            super::snakes::open(&mut self.desk);
            self.navigate(0);
        }
        for event in held {
            self.handle(event, canvas);
        }
    }

    fn handle(&mut self, event: Event, canvas: &mut Canvas) {
        match (event, &mut self.held) {
            (Event::Input(Input::Key(Key::Command('v'))), _) => self.desk.request(Request::Paste),
            (Event::Input(input), _) => self.take_input(input, canvas),
            (event, Some(held)) => held.push(event),
            (Event::Pasted(text), _) if self.description.is_typing() => {
                for character in text.trim().chars().take(MOST_PASTED) {
                    self.take_input(Input::Key(Key::Char(character)), canvas);
                }
            }
            (event, _) => {
                self.offer(event);
                self.settle(canvas);
            }
        }
    }

    fn take_input(&mut self, input: Input, canvas: &mut Canvas) {
        match input {
            Input::Pressed(point, _) if !self.admits_press(point, canvas) => return,
            Input::Left => self.last_press = None,
            _ => {}
        }
        self.hand.before(&input);
        self.pass(self.top(), Some(input.clone()), canvas);
        self.hand.after(&input);
        if self.navigate(self.top()) {
            self.settle(canvas);
        }
    }

    /// A press must not work a gadget that the player cannot have seen.
    fn admits_press(&mut self, point: Point, canvas: &mut Canvas) -> bool {
        let now = self.desk.now.seconds;
        if self.desk.toast.covers(point, now) {
            self.desk.toast.take_down();
            return false;
        }
        self.settle(canvas);
        let aim = Aim::new(point, now, &self.stack[self.top()].focus);
        let is_stray = self.last_press.as_ref().is_some_and(|first| aim.is_stray_after(first));
        if !is_stray {
            self.last_press = Some(aim);
        }
        !is_stray
    }

    fn offer(&mut self, event: Event) {
        if event == Event::StoreChanged {
            self.desk.records.refresh();
        }
        if matches!(event, Event::Link(_)) {
            self.desk.request(Request::ForgetLink);
        }
        for index in (0..self.stack.len()).rev() {
            let Some(layer) = self.stack.get_mut(index) else { continue };
            let is_taken = layer.screen.hear(&event, &mut self.desk);
            self.navigate(index);
            if is_taken {
                return;
            }
        }
        match event {
            Event::Trouble(trouble) => self.troubles.tell(&mut self.desk, &trouble),
            event if super::snakes::is_for_snakes(&event) => {
                super::snakes::open_for(&mut self.desk, &event)
            }
            event => super::records::receive(&mut self.desk, &event),
        }
        self.navigate(self.top());
    }

    fn top(&self) -> usize {
        self.stack.len() - 1
    }

    /// The full screen that the one at `index` is or lies on.
    fn backdrop(&self, index: usize) -> usize {
        self.stack[..=index].iter().rposition(|layer| !layer.screen.is_window()).unwrap_or(0)
    }

    /// Carries out what the screen at `caller` asked for. Returns whether it asked for anything.
    fn navigate(&mut self, mut caller: usize) -> bool {
        let (mut has_moved, mut is_uncovered) = (false, false);
        while let Some(navigation) = self.desk.take_navigation() {
            is_uncovered = !matches!(navigation, Navigation::Open(_));
            match navigation {
                Navigation::Open(screen) => self.stack.push(Layer::new(screen)),
                Navigation::Close if caller > 0 => {
                    self.stack.remove(caller);
                    caller -= 1;
                }
                Navigation::Close => {}
                Navigation::ToBoard => {
                    self.stack.truncate(1);
                    caller = 0;
                }
            }
            // A press that began on one screen must not end as a click on another.
            self.hand.pressed_at = None;
            has_moved = true;
        }
        if is_uncovered {
            let top = self.top();
            self.stack[top].screen.uncovered(&mut self.desk);
        }
        has_moved
    }

    /// Lets the top screen find its gadgets and its focus.
    fn settle(&mut self, canvas: &mut Canvas) {
        self.pass(self.top(), None, canvas);
        if self.navigate(self.top()) {
            self.settle(canvas);
        }
    }

    fn pass(&mut self, index: usize, input: Option<Input>, canvas: &mut Canvas) -> Findings {
        let hand = if index == self.top() { self.hand } else { Hand::default() };
        let is_over_board = self.backdrop(index) == 0;
        let Layer { screen, focus, .. } = &mut self.stack[index];
        let mut ui = Ui::new(canvas, focus, self.desk.theme(), self.desk.language(), hand, input);
        ui.sidebar = if is_over_board { ui.by_layout(SIDEBAR, 0) } else { 0 };
        ui.window_below = self.findings.window;
        screen.show(&mut ui, &mut self.desk);
        if is_over_board {
            keep_sound_switch_alive(&mut ui, &mut self.desk);
        }
        if ui.key(SOUND_KEY) {
            toggle_sound(&mut self.desk);
        }
        ui.finish()
    }

    fn update(&mut self) {
        let top = self.top();
        self.stack[top].screen.update(&mut self.desk);
        if self.held.is_none()
            && let Some(notice) = self.desk.records.take_notice()
        {
            self.desk.tell(notice.text(self.desk.language()));
        }
        if self.navigate(top) {
            self.desk.animate();
        }
        self.desk.tune_narrator();
        for request in self.desk.narrator.update(self.desk.now.seconds) {
            self.desk.request(request);
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.set_clip(canvas.area());
        for index in self.backdrop(self.top())..self.stack.len() {
            self.findings = self.pass(index, None, canvas);
        }
        let (theme, language, mut focus) =
            (self.desk.theme(), self.desk.language(), Focus::default());
        let mut ui = Ui::new(canvas, &mut focus, theme, language, Hand::default(), None);
        if let Some(gone_at) = self.desk.toast.show(&mut ui, self.desk.now.seconds) {
            self.desk.wake_at(gone_at);
        }
        if let Some(after) = self.desk.narrator.wake_after() {
            self.desk.wake_at(self.desk.now.seconds + after);
        }
    }

    /// Keeps the machine, and through it a screen reader, up to date with the picture.
    fn describe(&mut self) {
        let can_go_back = self.held.is_none() && self.stack.len() > 1;
        let App { desk, description, findings, .. } = self;
        let layer = self.stack.last_mut().expect("the board is never closed");
        description.tell_language(desk);
        description.tell_way_back(desk, can_go_back);
        if !std::mem::replace(&mut layer.is_announced, true) && !findings.reading.is_empty() {
            desk.announce(findings.reading.join("\n"));
        }
        if let Some(label) = layer.focus.take_news().filter(|_| self.hand.uses_keyboard) {
            desk.announce(label);
        }
        description.tell_changes(desk, &layer.focus, findings);
    }
}

impl Program for App {
    fn frame(&mut self, now: Now, events: Vec<Event>, canvas: &mut Canvas) -> Response {
        self.desk.now = now;
        canvas.set_clip(Rect::default());
        for event in events {
            self.handle(event, canvas);
        }
        self.boot(canvas);
        self.update();
        self.settle(canvas);
        self.draw(canvas);
        self.describe();
        self.desk.take_response()
    }
}

impl Layer {
    fn new(screen: Box<dyn Screen>) -> Layer {
        Layer { screen, focus: Focus::default(), is_announced: false }
    }
}
