//! Wakes the sleeping X11 window from a second connection to the X server.
//!
//! macroquad's loop sleeps until there is input. It has no timeout, cannot be woken from another
//! thread and overlooks an uncovered window, and empty frames in its place cost a tenth of a core
//! where OpenGL is done in software. So the alarm rings with input that the game has no other use
//! for: a release of the middle button.
//!
//! Before it draws, that loop also waits for one event more than it found pending, which can hold
//! up a click. So for a while after anything has stirred, the alarm sends messages that mean
//! nothing and bring no frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::errors::ConnectionError;
use x11rb::protocol::Event;
use x11rb::protocol::record::{ConnectionExt as _, Range, Range8};
use x11rb::protocol::xproto::{
    BUTTON_RELEASE_EVENT, ButtonIndex, ButtonReleaseEvent, CLIENT_MESSAGE_EVENT,
    ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask, NotifyMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::x11_utils::TryParse;
use x11rb::{CURRENT_TIME, NONE};

use super::x11::{catch_control_keys, windows_of};

/// The first nudge comes after this pause, and each later one after twice the one before.
const FIRST_NUDGE: Duration = Duration::from_millis(20);
const LAST_NUDGE: Duration = Duration::from_secs(2);
const EVENT_BYTES: usize = 32;

pub struct Alarm {
    bell: Arc<Bell>,
    news: Sender<News>,
}

enum News {
    Deadline(Option<Instant>),
    Stir,
}

impl Alarm {
    /// `None` where no X11 window has this class.
    pub fn connect(class: &str) -> Option<Alarm> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let windows = windows_of(class, &connection, connection.setup().roots[screen].root);
        if windows.is_empty() {
            return None;
        }
        catch_control_keys(&connection, &windows);
        let bell = Arc::new(Bell { connection, windows, has_mouse_left: AtomicBool::new(false) });
        let (news, receiver) = channel();
        let (watcher, timer, stirs) = (Arc::clone(&bell), Arc::clone(&bell), news.clone());
        thread::spawn(move || watcher.watch(&stirs));
        thread::spawn(move || timer.keep_time(&receiver));
        Some(Alarm { bell, news })
    }

    /// Replaces the deadline before it.
    pub fn set(&self, deadline: Option<Instant>) {
        // The thread only ends with the X server, and then so does the game.
        let _ = self.news.send(News::Deadline(deadline));
    }

    /// Rings at once, from any thread.
    pub fn ringer(&self) -> impl Fn() + Send + Sync + use<> {
        let bell = Arc::clone(&self.bell);
        move || _ = bell.ring()
    }

    /// From now on the close box rings too, which macroquad notes without waking. Only the window's
    /// owner is told of it, so the server is asked for a copy. False if it gives none.
    pub fn ring_at_closing(&self) -> bool {
        let Some((recorder, context)) = record_messages(&self.bell.windows) else { return false };
        let bell = Arc::clone(&self.bell);
        thread::spawn(move || {
            for reply in recorder.record_enable_context(context)?.map_while(Result::ok) {
                // The first reply is empty, and stands for a click made before it.
                if reply.data.is_empty() || !reply.data.chunks(EVENT_BYTES).all(is_nudge) {
                    bell.ring()?;
                }
            }
            Ok::<(), ConnectionError>(())
        });
        true
    }

    /// True once after the mouse has left the window, which macroquad does not pass on.
    pub fn has_mouse_just_left(&self) -> bool {
        self.bell.has_mouse_left.swap(false, Ordering::Relaxed)
    }
}

struct Bell {
    connection: RustConnection,
    windows: Vec<Window>,
    has_mouse_left: AtomicBool,
}

impl Bell {
    fn keep_time(&self, news: &Receiver<News>) -> Result<(), ConnectionError> {
        let (mut deadline, mut nudge_after) = (None::<Instant>, Some(FIRST_NUDGE));
        loop {
            let time_left = deadline.map(|deadline| deadline - Instant::now());
            let pause = time_left.into_iter().chain(nudge_after).min();
            match news.recv_timeout(pause.unwrap_or(Duration::MAX)) {
                Ok(News::Deadline(next)) => deadline = next,
                Ok(News::Stir) => {}
                Err(RecvTimeoutError::Timeout) if pause == time_left => {
                    deadline = None;
                    self.ring()?;
                }
                Err(RecvTimeoutError::Timeout) => {
                    self.nudge()?;
                    nudge_after = nudge_after.map(|it| 2 * it).filter(|&it| it <= LAST_NUDGE);
                    continue;
                }
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
            nudge_after = Some(FIRST_NUDGE);
        }
    }

    fn watch(&self, news: &Sender<News>) -> Result<(), ConnectionError> {
        let interests = EventMask::EXPOSURE
            | EventMask::FOCUS_CHANGE
            | EventMask::ENTER_WINDOW
            | EventMask::LEAVE_WINDOW
            | EventMask::POINTER_MOTION;
        let attributes = ChangeWindowAttributesAux::new().event_mask(interests);
        for &window in &self.windows {
            self.connection.change_window_attributes(window, &attributes)?;
        }
        // The window may have come into view before we began to listen.
        self.ring()?;
        while news.send(News::Stir).is_ok() {
            match self.connection.wait_for_event()? {
                Event::Expose(_) => self.ring()?,
                Event::FocusIn(_) | Event::MappingNotify(_) => {
                    catch_control_keys(&self.connection, &self.windows);
                    self.ring()?;
                }
                Event::KeyPress(_) => {
                    self.connection.ungrab_keyboard(CURRENT_TIME)?;
                    self.connection.flush()?;
                }
                Event::EnterNotify(_) => self.has_mouse_left.store(false, Ordering::Relaxed),
                // A window manager that looks at a click makes the mouse leave in another mode.
                Event::LeaveNotify(crossing) if crossing.mode == NotifyMode::NORMAL => {
                    self.has_mouse_left.store(true, Ordering::Relaxed);
                    self.ring()?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn ring(&self) -> Result<(), ConnectionError> {
        self.send(|window| ButtonReleaseEvent {
            response_type: BUTTON_RELEASE_EVENT,
            detail: ButtonIndex::M2.into(),
            event: window,
            ..ButtonReleaseEvent::default()
        })
    }

    fn nudge(&self) -> Result<(), ConnectionError> {
        self.send(|window| ClientMessageEvent::new(32, window, NONE, [0u32; 5]))
    }

    fn send<E: Into<[u8; EVENT_BYTES]>>(
        &self,
        event: impl Fn(Window) -> E,
    ) -> Result<(), ConnectionError> {
        for &window in &self.windows {
            self.connection.send_event(false, window, EventMask::NO_EVENT, event(window))?;
        }
        self.connection.flush()
    }
}

fn is_nudge(event: &[u8]) -> bool {
    ClientMessageEvent::try_parse(event).is_ok_and(|(message, _)| message.type_ == NONE)
}

/// A connection of its own, and its context for recording the messages sent to `windows`.
fn record_messages(windows: &[Window]) -> Option<(RustConnection, u32)> {
    let (recorder, _) = x11rb::connect(None).ok()?;
    let context = recorder.generate_id().ok()?;
    let delivered_events = Range8 { first: CLIENT_MESSAGE_EVENT, last: CLIENT_MESSAGE_EVENT };
    let messages = Range { delivered_events, ..Range::default() };
    recorder.record_create_context(context, 0, windows, &[messages]).ok()?.check().ok()?;
    Some((recorder, context))
}
