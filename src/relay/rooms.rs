//! All the games at one relay. They share nothing.

use std::collections::HashMap;

use super::message::{Claim, FromRelay, Refusal, ToRelay};
use super::room::{Peer, Room};
use crate::records::Token;

/// A room in which nothing happens for so long, and no clock runs, is closed and forgotten.
pub const IDLE_MILLIS: u64 = 2 * 60 * 60 * 1000;

/// Every `now` is in milliseconds on one steady clock.
pub struct Rooms<P> {
    rooms: HashMap<Token, Box<Room<P>>>,
    most: usize,
}

impl<P: Peer> Rooms<P> {
    pub fn new(most: usize) -> Rooms<P> {
        Rooms { rooms: HashMap::new(), most }
    }

    /// Takes the first message of a connection.
    pub fn enter(&mut self, key: Token, peer: &P, hello: ToRelay, now: u64) -> Result<(), Refusal> {
        let ToRelay::Hello(secret, claim) = hello else { return Err(Refusal::Garbled) };
        let print = secret.print();
        if let Some(claim @ Claim { prints, .. }) = &claim {
            if prints.room() != key || prints.host != print && prints.guest != Some(print) {
                return Err(Refusal::Garbled);
            }
            if !self.rooms.contains_key(&key) {
                self.make_room()?;
                self.rooms.insert(key, Box::new(Room::new(claim.clone(), now)));
            }
        }
        self.rooms.get_mut(&key).ok_or(Refusal::Unknown)?.enter(peer, print, claim, now)
    }

    /// Takes any later one.
    pub fn hear(&mut self, key: Token, peer: &P, said: ToRelay, now: u64) -> Result<(), Refusal> {
        self.rooms.get_mut(&key).ok_or(Refusal::Idle)?.hear(peer, said, now)
    }

    pub fn leave(&mut self, key: Token, peer: &P, now: u64) {
        if let Some(room) = self.rooms.get_mut(&key) {
            room.leave(peer, now);
        }
    }

    /// Ends the games whose time is up, and forgets the idle ones.
    pub fn advance(&mut self, now: u64) {
        self.rooms.values_mut().for_each(|room| room.advance(now));
        self.close(|room| !room.is_clock_running() && now >= room.stirred_at + IDLE_MILLIS);
    }

    /// Games that both players have left make way. They can bring them back.
    fn make_room(&mut self) -> Result<(), Refusal> {
        if self.rooms.len() >= self.most {
            self.close(|room| !room.has_players());
        }
        if self.rooms.len() < self.most { Ok(()) } else { Err(Refusal::Full) }
    }

    fn close(&mut self, is_due: impl Fn(&Room<P>) -> bool) {
        for (_, room) in self.rooms.extract_if(|_, room| is_due(room)) {
            room.tell_all(&FromRelay::Refused(Refusal::Idle));
        }
    }
}
