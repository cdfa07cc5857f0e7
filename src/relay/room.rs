//! One game at the relay: who sits and who watches, and what each of them is told.

use super::message::{Claim, FromRelay, Refusal, State, ToRelay, Wish};
use super::referee::Referee;
use super::snapshot::Snapshot;
use crate::engine::{ByColor, Color};
use crate::records::{Prints, Token};

const MOST_WATCHERS: usize = 8;
/// A player cannot remark on things, or ask for them, more often. In milliseconds.
const PESTERING: u64 = 2000;

/// One connection. It ends when it is told of a refusal.
pub trait Peer: Clone + PartialEq {
    fn tell(&self, message: &FromRelay);
}

pub(super) struct Room<P> {
    prints: Prints,
    referee: Referee,
    /// The host's and the guest's.
    seats: [Seat<P>; 2],
    watchers: Vec<P>,
    wish: Option<(Color, Wish)>,
    /// When a player last came or the game last changed.
    pub stirred_at: u64,
}

struct Seat<P> {
    peer: Option<P>,
    /// Until they have, the player may know more of the game than this relay.
    has_been_here: bool,
    /// A name is given once, so that it cannot serve for messages.
    is_named: bool,
    may_speak_at: u64,
    may_ask_at: u64,
}

impl<P: Peer> Room<P> {
    pub fn new(Claim { prints, snapshot }: Claim, now: u64) -> Room<P> {
        let seat = |_| Seat {
            peer: None,
            has_been_here: false,
            is_named: false,
            may_speak_at: 0,
            may_ask_at: 0,
        };
        let referee = Referee { snapshot, runs_from: None };
        let seats = std::array::from_fn(seat);
        Room { prints, referee, seats, watchers: Vec::new(), wish: None, stirred_at: now }
    }

    pub fn has_players(&self) -> bool {
        self.seats.iter().any(|seat| seat.peer.is_some())
    }

    pub fn is_clock_running(&self) -> bool {
        self.referee.runs_from.is_some()
    }

    pub fn enter(
        &mut self,
        peer: &P,
        print: Token,
        claim: Option<Claim>,
        now: u64,
    ) -> Result<(), Refusal> {
        self.advance(now);
        let is_host = print == self.prints.host;
        let known = claim.as_ref().and_then(|claim| claim.prints.guest).filter(|_| is_host);
        self.prints.guest = self.prints.guest.or(known).or((!is_host).then_some(print));
        if !is_host && self.prints.guest != Some(print) {
            return if claim.is_some() { Err(Refusal::Taken) } else { self.watch(peer, now) };
        }
        let index = usize::from(!is_host);
        if let Some(earlier) = self.seats[index].peer.replace(peer.clone()) {
            earlier.tell(&FromRelay::Refused(Refusal::Replaced));
        }
        let is_first_visit = !std::mem::replace(&mut self.seats[index].has_been_here, true);
        if let Some(Claim { snapshot, .. }) = claim {
            self.take_copy(index, snapshot, is_first_visit, now);
        }
        self.stirred_at = now;
        self.players().for_each(|player| player.tell(&FromRelay::Seats(self.prints)));
        self.tell_state(now);
        Ok(())
    }

    pub fn hear(&mut self, peer: &P, message: ToRelay, now: u64) -> Result<(), Refusal> {
        self.advance(now);
        let index = self.seat_of(peer).ok_or(Refusal::Taken)?;
        let side = self.color_of(index);
        let seat = &mut self.seats[index];
        match message {
            ToRelay::Hello(..) => return Err(Refusal::Garbled),
            ToRelay::Game(copy) => self.take_copy(index, copy, false, now),
            ToRelay::Ask(wish @ Wish::Rematch) | ToRelay::Grant(wish)
                if self.wish == Some((!side, wish)) =>
            {
                match wish {
                    Wish::TakeBack => self.referee.take_back(!side, now),
                    Wish::Rematch => self.referee.begin_rematch(),
                }
                (self.wish, self.stirred_at) = (None, now);
            }
            ToRelay::Ask(wish) => {
                let is_possible = match wish {
                    Wish::TakeBack => self.referee.before_latest_of(side).is_some(),
                    Wish::Rematch => self.referee.is_over(),
                };
                if is_possible && self.wish.is_none() && now >= seat.may_ask_at {
                    self.wish = Some((side, wish));
                }
            }
            ToRelay::Decline if self.wish.is_some_and(|(asker, _)| asker != side) => {
                let asker = &mut self.seats[1 - index];
                (self.wish, asker.may_ask_at) = (None, now + PESTERING);
                asker.peer.iter().for_each(|peer| peer.tell(&FromRelay::Declined));
            }
            ToRelay::Grant(_) | ToRelay::Decline => {}
            ToRelay::Say(remark) => {
                if now >= seat.may_speak_at {
                    seat.may_speak_at = now + PESTERING;
                    self.tell_all(&FromRelay::Said(side, remark));
                }
                return Ok(());
            }
        }
        self.tell_state(now);
        Ok(())
    }

    pub fn leave(&mut self, peer: &P, now: u64) {
        self.watchers.retain(|watcher| watcher != peer);
        if let Some(index) = self.seat_of(peer) {
            self.advance(now);
            let side = self.color_of(index);
            self.seats[index].peer = None;
            self.wish.take_if(|(asker, _)| *asker == side);
            self.tell_state(now);
        }
    }

    pub fn advance(&mut self, now: u64) {
        if self.referee.charge(now) {
            (self.wish, self.stirred_at) = (None, now);
            self.tell_state(now);
        }
    }

    pub fn tell_all(&self, message: &FromRelay) {
        self.players().chain(&self.watchers).for_each(|peer| peer.tell(message));
    }

    fn watch(&mut self, peer: &P, now: u64) -> Result<(), Refusal> {
        if self.watchers.len() == MOST_WATCHERS {
            return Err(Refusal::Full);
        }
        self.watchers.push(peer.clone());
        peer.tell(&self.state(now));
        Ok(())
    }

    fn take_copy(&mut self, index: usize, copy: Snapshot, is_first_visit: bool, now: u64) {
        let ours = &mut self.referee.snapshot;
        let before = (ours.round, ours.game.moves().len(), ours.ending);
        let name = copy.names[if index == 0 { copy.host } else { !copy.host }].clone();
        if is_first_visit && copy.round > ours.round {
            self.referee = Referee { snapshot: copy, runs_from: None };
        } else {
            // Without a clock, the two may have played on by link.
            let is_alone = self.seats[1 - index].peer.is_none() && ours.clocks.is_none();
            self.referee.merge(self.color_of(index), copy, is_first_visit || is_alone, now);
        }
        if !name.is_empty() && !std::mem::replace(&mut self.seats[index].is_named, true) {
            let side = self.color_of(index);
            self.referee.snapshot.names[side] = name;
        }
        let ours = &self.referee.snapshot;
        if before != (ours.round, ours.game.moves().len(), ours.ending) {
            (self.wish, self.stirred_at) = (None, now);
        }
    }

    fn tell_state(&mut self, now: u64) {
        if self.players().count() == 2 {
            self.referee.start_clocks(now);
        }
        self.tell_all(&self.state(now));
    }

    fn state(&self, now: u64) -> FromRelay {
        let host = self.referee.snapshot.host;
        FromRelay::State(State {
            is_present: ByColor::from_fn(|it| self.seats[usize::from(it != host)].peer.is_some()),
            wish: self.wish,
            clock_runs_in: self.referee.runs_from.map(|from| from.saturating_sub(now) as u32),
            snapshot: self.referee.snapshot.clone(),
        })
    }

    fn players(&self) -> impl Iterator<Item = &P> {
        self.seats.iter().filter_map(|seat| seat.peer.as_ref())
    }

    fn seat_of(&self, peer: &P) -> Option<usize> {
        self.seats.iter().position(|seat| seat.peer.as_ref() == Some(peer))
    }

    fn color_of(&self, index: usize) -> Color {
        let host = self.referee.snapshot.host;
        if index == 0 { host } else { !host }
    }
}
