//! What a screen is, and its way out to the rest of the program.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::convert::Infallible;
use std::rc::Rc;

use super::dialog::{Dialog, Reply};
use crate::assets;
use crate::audio::Tune;
use crate::platform::{self, Now, Request};
use crate::screens::dialogs::question::Question;
use crate::session::{self, ScreenContext, Session};
use crate::text::Language;
use crate::workbench::Ui;

/// How a screen lies on those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// They show round it.
    Window,
    /// It paints the whole canvas.
    Full,
    /// A full screen that shows the game on the table.
    Board,
    /// One that follows that game, with its voices.
    AfterGame,
}

pub trait Screen: 'static {
    /// What its input can ask for. The answers of its dialogs are turned into these too.
    type Command: 'static;
    /// The part of the session that it is given.
    type Uses<'a>: ScreenContext<'a>;
    const KIND: Kind;
    /// Whether a first game does without it. The page then fetches its code with the late pack of
    /// assets, which it may use, and shows a note if it has to wait for them.
    const IS_LATE: bool = matches!(Self::KIND, Kind::Full | Kind::Window);

    /// The link that opens it. A reload of the page follows that while the screen is open.
    fn link(&self) -> Option<&str> {
        None
    }

    /// What the session has to be told if the player will not wait for a late screen.
    fn if_given_up(&self) -> Option<session::Command> {
        None
    }

    /// The music while it shows. Without any, a window keeps that of the screen below.
    fn tune(&self) -> Option<Tune> {
        None
    }

    /// Lays out, draws and takes input. It runs several times a frame, and under windows too. It
    /// returns a command only in answer to input, and cannot change the session.
    fn show(&mut self, ui: &mut Ui, uses: &Self::Uses<'_>) -> Option<Self::Command>;

    fn obey(
        &mut self,
        command: Self::Command,
        uses: &mut Self::Uses<'_>,
        shell: &mut Shell<Self::Command>,
    );

    /// Runs once a frame while this is the top screen, and before it is first shown.
    fn update(&mut self, _uses: &mut Self::Uses<'_>, _shell: &mut Shell<Self::Command>) {}

    /// Every screen hears every event of the session.
    fn hear(
        &mut self,
        _event: session::Event,
        _uses: &mut Self::Uses<'_>,
        _shell: &mut Shell<Self::Command>,
    ) {
    }

    /// What comes from the machine is offered from the top screen down, until one returns true.
    fn receive(
        &mut self,
        _event: &platform::Event,
        _uses: &mut Self::Uses<'_>,
        _shell: &mut Shell<Self::Command>,
    ) -> bool {
        false
    }
}

/// What a screen asks for. It is done when the screen returns, in the order asked.
pub enum Order {
    Open(Box<dyn Layer>),
    Close,
    CloseAbove,
    Send(session::Command),
    Request(Request),
    /// Puts a note up, or takes it down.
    Note(Option<String>),
    WakeAt(f64),
}

type Inbox<C> = Rc<RefCell<VecDeque<C>>>;

/// Hands an answer to the screen that asked for it.
pub struct ReplyTo<A>(Cell<Option<Delivery<A>>>);

type Delivery<A> = Box<dyn FnOnce(A)>;

impl<A> ReplyTo<A> {
    pub fn nobody() -> ReplyTo<A> {
        ReplyTo(Cell::new(None))
    }

    pub fn send(&self, answer: A) {
        if let Some(deliver) = self.0.take() {
            deliver(answer);
        }
    }
}

/// The way out of a screen whose commands are `C`.
pub struct Shell<'a, C> {
    pub now: Now,
    pub language: Language,
    pub is_browser: bool,
    orders: &'a mut Vec<Order>,
    inbox: &'a Inbox<C>,
}

impl<C: 'static> Shell<'_, C> {
    pub fn open(&mut self, screen: impl Screen) {
        self.orders.push(Order::Open(layer(screen)));
    }

    pub fn close(&mut self) {
        self.orders.push(Order::Close);
    }

    /// Closes all that lies on this screen.
    pub fn close_above(&mut self) {
        self.orders.push(Order::CloseAbove);
    }

    /// Opens a dialog. Its answer comes back to this screen as the command made by `then`.
    pub fn ask<D: Dialog>(&mut self, dialog: D, then: impl FnOnce(D::Answer) -> C + 'static) {
        let reply_to = self.reply_to(then);
        self.orders.push(Order::Open(Box::new(Asking { dialog, reply_to, is_done: false })));
    }

    /// Opens a dialog that has no answer to give.
    pub fn show(&mut self, dialog: impl Dialog<Answer = Infallible>) {
        self.ask(dialog, |never| match never {});
    }

    /// The way back for the answer of a window that needs the session and so is no mere dialog.
    pub fn reply_to<A>(&self, then: impl FnOnce(A) -> C + 'static) -> ReplyTo<A> {
        let inbox = Rc::clone(self.inbox);
        ReplyTo(Cell::new(Some(Box::new(move |answer| inbox.borrow_mut().push_back(then(answer))))))
    }

    /// Has this screen obey `command` next, as if a dialog had answered at once.
    pub fn go_on_with(&mut self, command: C) {
        self.inbox.borrow_mut().push_back(command);
    }

    /// Opens a window with a message that must not be missed.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.show(Question::notice(self.language, text.into()));
    }

    /// Shows a note for a few seconds, without getting in the way.
    pub fn mention(&mut self, text: impl Into<String>) {
        self.orders.push(Order::Note(Some(text.into())));
    }

    pub fn take_note_down(&mut self) {
        self.orders.push(Order::Note(None));
    }

    /// Says something to a screen reader only.
    pub fn announce(&mut self, text: impl Into<String>) {
        self.request(Request::Announce(text.into()));
    }

    pub fn send(&mut self, command: session::Command) {
        self.orders.push(Order::Send(command));
    }

    pub fn change_records(&mut self, command: session::RecordsCommand) {
        self.send(session::Command::Records(command));
    }

    pub fn request(&mut self, request: Request) {
        self.orders.push(Order::Request(request));
    }

    /// Asks for a frame at this time on the steady clock. The game sleeps unless someone asks.
    pub fn wake_at(&mut self, seconds: f64) {
        self.orders.push(Order::WakeAt(seconds));
    }

    /// Asks for the very next frame.
    pub fn animate(&mut self) {
        self.wake_at(self.now.seconds);
    }
}

/// Why a layer is called upon.
#[derive(Clone, Copy)]
pub enum Call<'a> {
    /// To carry out the commands that have come for it.
    Obey,
    Update,
    Hear(&'a session::Event),
    Receive(&'a platform::Event),
}

/// A screen or dialog on the stack, whatever its commands.
pub trait Layer {
    fn kind(&self) -> Kind;

    fn is_late(&self) -> bool {
        false
    }

    fn link(&self) -> Option<&str> {
        None
    }

    fn if_given_up(&self) -> Option<session::Command> {
        None
    }

    fn tune(&self) -> Option<Tune> {
        None
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session);

    /// Returns whether there was a command to obey, or an event was taken.
    fn call(&mut self, call: Call, session: &mut Session, orders: &mut Vec<Order>) -> bool;
}

pub fn layer(screen: impl Screen) -> Box<dyn Layer> {
    Box::new(Running { screen, inbox: Inbox::default() })
}

struct Running<S: Screen> {
    screen: S,
    inbox: Inbox<S::Command>,
}

impl<S: Screen> Layer for Running<S> {
    fn kind(&self) -> Kind {
        S::KIND
    }

    fn is_late(&self) -> bool {
        S::IS_LATE
    }

    fn link(&self) -> Option<&str> {
        self.screen.link()
    }

    fn if_given_up(&self) -> Option<session::Command> {
        self.screen.if_given_up()
    }

    fn tune(&self) -> Option<Tune> {
        self.screen.tune()
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        let has_input = ui.has_input();
        let command = run(S::IS_LATE, || self.screen.show(ui, &S::Uses::of(session)));
        debug_assert!(has_input || command.is_none(), "drawing must change nothing");
        self.inbox.borrow_mut().extend(command);
    }

    fn call(&mut self, call: Call, session: &mut Session, orders: &mut Vec<Order>) -> bool {
        let (now, session::Preferences { language, is_browser, .. }) =
            (session.now(), session.preferences());
        let shell = &mut Shell { now, language, is_browser, orders, inbox: &self.inbox };
        let uses = &mut S::Uses::of(session);
        run(S::IS_LATE, || {
            match call {
                Call::Obey => {
                    let command = self.inbox.borrow_mut().pop_front();
                    return command.map(|command| self.screen.obey(command, uses, shell)).is_some();
                }
                Call::Update => self.screen.update(uses, shell),
                Call::Hear(event) => self.screen.hear(event.clone(), uses, shell),
                Call::Receive(event) => return self.screen.receive(event, uses, shell),
            }
            false
        })
    }
}

#[inline(always)]
fn run<R>(is_late: bool, work: impl FnOnce() -> R) -> R {
    if is_late { assets::late_code(work) } else { work() }
}

struct Asking<D: Dialog> {
    dialog: D,
    reply_to: ReplyTo<D::Answer>,
    is_done: bool,
}

impl<D: Dialog> Layer for Asking<D> {
    fn kind(&self) -> Kind {
        Kind::Window
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Session) {
        let reply = self.dialog.show(ui);
        self.is_done |= !matches!(reply, Reply::Open);
        if let Reply::Answered(answer) = reply {
            self.reply_to.send(answer);
        }
    }

    fn call(&mut self, _: Call, _: &mut Session, orders: &mut Vec<Order>) -> bool {
        let is_done = std::mem::take(&mut self.is_done);
        orders.extend(is_done.then_some(Order::Close));
        is_done
    }
}
