//! The rules of live play: the copy that goes to the relay, and what the relay's copy means here.
//!
//! A live game is a game by link with a seat at a relay. Only the relay ends it on time.

use super::by_link::{self, Arrival};
use super::{Command, Event, Pace, Table};
use crate::engine::ByColor;
use crate::notation::TurnLink;
use crate::platform::Now;
use crate::records::{Clocks, Ending, LiveSeat, PlayerId, Prints, Seat, StoredGame};
use crate::relay::{Snapshot, State, with_forced_pass};

pub fn snapshot_of(stored: &StoredGame, own_name: &str) -> Option<Snapshot> {
    let (seat, friend) = (stored.live.as_ref()?, stored.friend()?);
    Some(Snapshot {
        round: seat.round,
        key: stored.link?.key,
        names: by_link::names_of(stored, own_name),
        host: if seat.is_host() { !friend } else { friend },
        game: with_forced_pass(stored.game.clone()),
        ending: stored.ending,
        clocks: stored.clocks,
    })
}

/// The game at the relay as `player`'s own. It may be `known` here already, as a game by link.
pub fn game_at_relay(
    snapshot: &Snapshot,
    seat: LiveSeat,
    player: PlayerId,
    known: Option<StoredGame>,
    now: Now,
) -> StoredGame {
    let friend = if seat.is_host() { !snapshot.host } else { snapshot.host };
    let mut stored = known.filter(|it| it.friend() == Some(friend)).unwrap_or_else(|| {
        let seats = ByColor::from_fn(|side| match side == friend {
            true => Seat::Friend(String::new()),
            false => Seat::Player(player),
        });
        let mut stored = by_link::game_by_link(snapshot.key, seats, snapshot.game.start(), now);
        by_link::follow(&snapshot.as_turn_of(friend), &mut stored, now);
        stored
    });
    stored.undo_stop();
    stored.clocks = snapshot.clocks;
    stored.live = Some(Box::new(LiveSeat { round: snapshot.round, ..seat }));
    stored
}

impl Table {
    /// Whether the friend is at the relay now, and so is the player.
    pub fn is_together(&self) -> bool {
        self.is_together
    }

    /// While the relay can be reached, its clock cannot be escaped by stopping the game.
    pub fn can_stop(&self) -> bool {
        !self.is_relay_timing
    }

    /// Notes what the relay has told, and the `site` if the seat had none yet.
    pub fn keep_seat(&mut self, prints: Prints, site: String) {
        let Some(seat) = &mut self.stored.live else { return };
        let site = if seat.site.is_empty() { site } else { seat.site.clone() };
        if (seat.prints, &seat.site) != (prints, &site) {
            (seat.prints, seat.site) = (prints, site);
            self.events.push(Event::Shared);
        }
    }

    /// What has gone to the relay can be taken back only with the friend's leave.
    pub fn mark_sent(&mut self) {
        self.stored.settled = self.stored.game.moves().len();
        self.events.push(Event::Shared);
    }

    /// Nobody here can tell whether the relay's clock runs, so the one on show stands.
    pub fn lose_relay(&mut self) {
        if self.is_live() {
            (self.is_together, self.is_relay_timing, self.charged_until) = (false, false, None);
        }
    }

    /// Follows the relay, whose word came at `heard_at`. If that is no answer of the friend's,
    /// nothing changes and it comes back as a link, for the player to decide on.
    pub fn follow_relay(
        &mut self,
        state: &State,
        heard_at: f64,
        now: Now,
        pace: Pace,
    ) -> Result<(), Box<TurnLink>> {
        let theirs = &state.snapshot;
        let (Some(friend), Some(seat)) = (self.stored.friend(), &mut self.stored.live) else {
            return Ok(());
        };
        if theirs.round < seat.round {
            return Ok(());
        }
        if std::mem::replace(&mut seat.round, theirs.round) < theirs.round {
            self.jump_to(theirs, Event::TookBack, now);
        }
        let sender = if let Ending::Resigned(side) = theirs.ending { side } else { friend };
        let turn = theirs.as_turn_of(sender);
        if let Arrival::Differs(_) | Arrival::FromElsewhere = by_link::judge(&turn, &self.stored) {
            return Err(turn.into());
        }
        let has_news = self.play_on_to(theirs, now, pace);
        let has_result = theirs.ending.is_final() && !self.stands_as(theirs);
        if has_result {
            self.jump_to(theirs, Event::BrokenOff, now);
        }

        let name = Seat::Friend(theirs.names[friend].clone());
        let is_renamed = !theirs.names[friend].is_empty() && self.stored.seats[friend] != name;
        if is_renamed {
            self.stored.seats[friend] = name;
        }
        self.is_together = state.is_present[friend];
        self.is_relay_timing = state.clock_runs_in.is_some();
        let is_level = self.stands_as(theirs);
        if is_level && self.is_timed() {
            let runs_from = state.clock_runs_in.map(|it| heard_at + f64::from(it) / 1000.0);
            (self.stored.clocks, self.charged_until) = (theirs.clocks, runs_from);
        }
        // Until the friend has seen a move, it can still go by link. One on the clock cannot.
        let is_seen = is_level && (has_news || has_result || self.is_together || self.is_timed());
        let is_unshared = self.stored.link.is_some_and(|link| !link.is_shared);
        if is_seen && is_unshared {
            by_link::mark_shared(&mut self.stored);
        }
        self.events.extend((is_renamed || is_seen && is_unshared).then_some(Event::Shared));
        Ok(())
    }

    fn stands_as(&self, theirs: &Snapshot) -> bool {
        let ours = (with_forced_pass(self.stored.game.clone()), self.stored.ending);
        (&ours.0, ours.1) == (&theirs.game, theirs.ending)
    }

    /// Plays the friend's discs, and returns whether there were any. A last pass is left to its
    /// controller, who waits until the disc before it has been seen.
    fn play_on_to(&mut self, theirs: &Snapshot, now: Now, pace: Pace) -> bool {
        let moves = theirs.game.moves().strip_prefix(self.stored.game.moves()).unwrap_or_default();
        let last_disc = moves.iter().rposition(|it| it.square().is_some());
        let Some(last_disc) = last_disc.filter(|_| !self.is_over()) else { return false };
        for &played in &moves[..=last_disc] {
            self.apply(Command::Play(self.position().to_move(), played), now, pace);
        }
        true
    }

    fn jump_to(&mut self, theirs: &Snapshot, event: Event, now: Now) {
        (self.stored.game, self.stored.ending) = (theirs.game.clone(), theirs.ending);
        by_link::mark_shared(&mut self.stored);
        self.end_turn(event, now, 0.0);
    }
}

/// The clocks of a game that is only watched, `seconds` after the relay's word.
pub fn clocks_after(state: &State, seconds: f64) -> Option<Clocks> {
    let (mut clocks, side) = (state.snapshot.clocks?, state.snapshot.game.position().to_move());
    if let Some(runs_in) = state.clock_runs_in {
        let spent = ((seconds * 1000.0) as u32).saturating_sub(runs_in);
        clocks.left[side] = clocks.left[side].saturating_sub(spent).max(1);
    }
    Some(clocks)
}
