//! A relay with no sockets, for these tests and those of the screens.

mod damage;
mod rules;

use std::cell::RefCell;
use std::rc::Rc;

use super::{FromRelay, Peer, Rooms, ToRelay};
use crate::records::Token;

/// One end of a connection. All that passes is text, as on a real one.
#[derive(Clone)]
pub struct Wire {
    room: Token,
    inner: Rc<RefCell<Inner>>,
}

#[derive(Default)]
struct Inner {
    unread: Vec<String>,
    has_entered: bool,
    is_refused: bool,
}

impl Wire {
    pub fn to(room: Token) -> Wire {
        Wire { room, inner: Rc::default() }
    }

    pub fn send(&self, rooms: &mut Rooms<Wire>, text: &str, now: u64) {
        let has_entered = std::mem::replace(&mut self.inner.borrow_mut().has_entered, true);
        let take = if has_entered { Rooms::hear } else { Rooms::enter };
        let said = ToRelay::parse(text).ok_or(super::Refusal::Garbled);
        if let Err(refusal) = said.and_then(|said| take(rooms, self.room, self, said, now)) {
            self.tell(&FromRelay::Refused(refusal));
            self.close(rooms, now);
        }
    }

    pub fn close(&self, rooms: &mut Rooms<Wire>, now: u64) {
        rooms.leave(self.room, self, now);
    }

    pub fn take_unread(&self) -> Vec<String> {
        std::mem::take(&mut self.inner.borrow_mut().unread)
    }

    pub fn is_refused(&self) -> bool {
        self.inner.borrow().is_refused
    }
}

impl PartialEq for Wire {
    fn eq(&self, other: &Wire) -> bool {
        Rc::ptr_eq(&self.inner, &other.inner)
    }
}

impl Peer for Wire {
    fn tell(&self, message: &FromRelay) {
        let mut inner = self.inner.borrow_mut();
        inner.unread.push(message.to_string());
        inner.is_refused |= matches!(message, FromRelay::Refused(_));
    }
}
