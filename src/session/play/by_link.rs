//! Play by link as the session carries it out: challenges, rematches, and links in and out.

use rand::Rng;

use crate::engine::{ByColor, Position};
use crate::notation::TurnLink;
use crate::platform::{self, Request, Trouble};
use crate::records::{PlayerId, Seat, StoredGame};
use crate::session::{Event, LiveCommand, Session};
use crate::table::{self, Arrival};

impl Session {
    /// The challenger has Black, and begins.
    pub(crate) fn invite(&mut self, player: PlayerId, friend: String, start: Position) {
        // Two starts with the same seed must not give the same key.
        let key = TurnLink::key_from(self.rng.random::<u64>() ^ self.now().unix as u64);
        let seats = ByColor { black: Seat::Player(player), white: Seat::Friend(friend) };
        self.seat(table::game_by_link(key, seats, start, self.now()), &[]);
    }

    /// The colours change from game to game. If the rematch is under way, that is taken up.
    pub(crate) fn rematch_by_link(&mut self, mut last: StoredGame) {
        if !last.ending.is_final() {
            return;
        }
        let clock = last.clocks.map(|clocks| clocks.control);
        self.store.refresh();
        let mut games = self.store.games_by_link();
        while let Some(link) = last.link.filter(|_| last.ending.is_final()) {
            let key = TurnLink::key_from(link.key);
            let seats = ByColor::from_fn(|side| last.seats[!side].clone());
            let fresh = table::game_by_link(key, seats, last.game.start(), self.now());
            last = games.remove(&key).unwrap_or(fresh);
        }
        self.seat(last, &[]);
        // A game on the clock can only be played live.
        if clock.is_some() {
            self.apply_live(LiveCommand::Host(clock));
        }
    }

    /// Whether the rematch of the game on the table has been begun already.
    pub(crate) fn has_had_rematch(&self) -> bool {
        let link = self.active.as_ref().and_then(|active| active.table.stored().link);
        link.is_some_and(|it| self.store.games_by_link().contains_key(&TurnLink::key_from(it.key)))
    }

    /// Takes a link that is news, or of a game that is new here. Whatever else it says counts only
    /// if it `overrules`, at the player's wish.
    pub(crate) fn take_link(&mut self, turn: &TurnLink, player: PlayerId, overrules: bool) {
        self.store.refresh();
        let mut stored = match self.store.games_by_link().remove(&turn.key) {
            Some(ours) if overrules || table::judge(turn, &ours) == Arrival::News => ours,
            Some(ours) => return self.seat(ours, &[]),
            None => {
                let seat = |side| match side == turn.sender {
                    true => Seat::Friend(String::new()),
                    false => Seat::Player(player),
                };
                let start = turn.game.start();
                table::game_by_link(turn.key, ByColor::from_fn(seat), start, self.now())
            }
        };
        if let Some(left) = table::line_left_by(turn, &stored).filter(|_| overrules) {
            self.store.add_game(left);
        }
        table::follow(turn, &mut stored, self.now());
        self.seat(stored, &[]);
        if let Some(active) = &mut self.active {
            active.table.show_arrival();
        }
    }

    /// `request` says by which way.
    pub(crate) fn send_link(&mut self, request: fn(String) -> Request) {
        self.outgoing = self.link_to_send();
        self.requests.extend(self.outgoing.clone().map(request));
    }

    /// A link counts as shared once it has left the program, or is on show to be copied by hand.
    /// Returns whether nobody else need hear of the event.
    pub(crate) fn hear_of_sending(&mut self, event: &platform::Event) -> bool {
        use platform::Event::{Copied, CopiedAsCode, NotShared, Shared};
        let is_on_show = matches!(event, platform::Event::Trouble(Trouble::NotCopied(_)));
        let is_outcome = is_on_show || matches!(event, Copied | CopiedAsCode | Shared | NotShared);
        let Some(link) = self.outgoing.take_if(|_| is_outcome) else { return false };
        // A share sheet may stay open while the player takes the move back.
        if *event != NotShared && self.link_to_send() == Some(link) {
            self.apply(crate::session::Command::MarkShared);
        }
        self.events.extend((*event == Copied).then_some(Event::LinkCopied));
        !is_on_show && *event != CopiedAsCode
    }

    /// What the friend is told that the player is called. Guest has no name to tell.
    pub(crate) fn own_name(&self) -> &str {
        let stored = self.active.as_ref().map(|active| active.table.stored());
        let player = stored.and_then(|it| it.seats[!it.friend()?].player());
        let player = player.filter(|&id| id != PlayerId::GUEST);
        player.map_or("", |id| self.store.player_name(id, self.preferences().language))
    }

    fn link_to_send(&self) -> Option<String> {
        let table = self.active.as_ref().map(|it| &it.table).filter(|it| it.can_send())?;
        Some(table::turn_link_of(table.stored(), self.own_name())?.to_link())
    }
}
