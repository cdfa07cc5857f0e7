//! Wakes the blocked X11 window when a timer falls due or the window is uncovered.
//!
//! miniquad's loop has no timeout and cannot be woken from another thread, and polling costs a
//! tenth of a core where OpenGL is done in software. So a second connection to the X server sends
//! the window an event that the game has no other use for: a release of the middle button.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Instant;

use x11rb::NONE;
use x11rb::connection::Connection;
use x11rb::errors::ConnectionError;
use x11rb::properties::WmClass;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    BUTTON_RELEASE_EVENT, ButtonIndex, ButtonReleaseEvent, ChangeWindowAttributesAux,
    ClientMessageEvent, ConnectionExt, EventMask, Window,
};
use x11rb::rust_connection::RustConnection;

use super::opening::WINDOW_CLASS;

pub struct Alarm {
    bell: Arc<Bell>,
    deadlines: Sender<Option<Instant>>,
}

impl Alarm {
    /// `None` where the window is not an X11 window.
    pub fn connect() -> Option<Alarm> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let windows = game_windows(&connection, connection.setup().roots[screen].root);
        if windows.is_empty() {
            return None;
        }
        let bell = Arc::new(Bell { connection, windows });
        let (deadlines, receiver) = channel();
        let (watcher, timer) = (Arc::clone(&bell), Arc::clone(&bell));
        thread::spawn(move || watcher.ring_when_uncovered());
        thread::spawn(move || timer.ring_when_due(&receiver));
        Some(Alarm { bell, deadlines })
    }

    /// Replaces the deadline before it.
    pub fn set(&self, deadline: Option<Instant>) {
        // The thread only ends with the X server, and then so does the game.
        let _ = self.deadlines.send(deadline);
    }

    /// Having handled the events that it found waiting, miniquad's loop blocks for one more before
    /// it draws. This is that one: a message that means nothing.
    pub fn nudge(&self) {
        let _ = self.bell.send(|window| ClientMessageEvent::new(32, window, NONE, [0u32; 5]));
    }
}

struct Bell {
    connection: RustConnection,
    windows: Vec<Window>,
}

impl Bell {
    fn ring_when_due(&self, deadlines: &Receiver<Option<Instant>>) -> Result<(), ConnectionError> {
        let mut deadline: Option<Instant> = None;
        loop {
            let news = match deadline {
                Some(deadline) => deadlines.recv_timeout(deadline - Instant::now()),
                None => deadlines.recv().map_err(RecvTimeoutError::from),
            };
            deadline = match news {
                Ok(next) => next,
                Err(RecvTimeoutError::Timeout) => self.ring().map(|()| None)?,
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            };
        }
    }

    fn ring_when_uncovered(&self) -> Result<(), ConnectionError> {
        let interest = ChangeWindowAttributesAux::new().event_mask(EventMask::EXPOSURE);
        for &window in &self.windows {
            self.connection.change_window_attributes(window, &interest)?;
        }
        // The window may have come into view before we began to listen.
        self.ring()?;
        loop {
            if let Event::Expose(_) = self.connection.wait_for_event()? {
                self.ring()?;
            }
        }
    }

    fn ring(&self) -> Result<(), ConnectionError> {
        self.send(|window| ButtonReleaseEvent {
            response_type: BUTTON_RELEASE_EVENT,
            detail: ButtonIndex::M2.into(),
            event: window,
            ..ButtonReleaseEvent::default()
        })
    }

    fn send<E: Into<[u8; 32]>>(&self, event: impl Fn(Window) -> E) -> Result<(), ConnectionError> {
        for &window in &self.windows {
            self.connection.send_event(false, window, EventMask::NO_EVENT, event(window))?;
        }
        self.connection.flush()
    }
}

/// miniquad keeps its window's id to itself, so we go by the class. That also finds the windows of
/// other copies of the game, to which an empty frame does no harm.
fn game_windows(connection: &RustConnection, window: Window) -> Vec<Window> {
    let class = WmClass::get(connection, window).ok().and_then(|asked| asked.reply().ok()?);
    if class.is_some_and(|class| class.class() == WINDOW_CLASS.as_bytes()) {
        return vec![window];
    }
    let tree = connection.query_tree(window).ok().and_then(|asked| asked.reply().ok());
    let children = tree.into_iter().flat_map(|tree| tree.children);
    children.flat_map(|child| game_windows(connection, child)).collect()
}
