//! Keeps the game on the table and its room at the relay in step.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::command::{FriendNews, LiveCommand, LiveEvent};
use super::line::{Line, Phase};
use super::state::Errand;
use crate::audio::Effect;
use crate::engine::Color;
use crate::narrator::Weight;
use crate::platform::{self, NetworkEvent, NetworkRequest, Request};
use crate::records::{Clocks, Ending, LiveSeat, PlayerId, Prints, Seat, StoredGame, TimeControl};
use crate::relay::{Claim, FromRelay, LiveLink, Remark, Snapshot, ToRelay, Wish, is_home_address};
use crate::session::{Event, Session};
use crate::table::{self, Table};
use crate::workbench::Input;

impl Session {
    /// What a reload of the page should open: the room whose board is up.
    pub fn live_bookmark(&self) -> Option<String> {
        let is_up = self.live.is_visiting() || self.is_at_game && self.live.errand.is_none();
        self.live.link().filter(|_| is_up).map(LiveLink::code)
    }

    pub(crate) fn apply_live(&mut self, command: LiveCommand) {
        match command {
            LiveCommand::Probe => self.probe(),
            LiveCommand::Host(clock) => self.host(clock),
            LiveCommand::Open(link) => self.open_room(link),
            LiveCommand::Withdraw => self.live.errand = None,
            LiveCommand::Answer(wish, true) => self.tell_relay(&ToRelay::Grant(wish)),
            LiveCommand::Answer(_, false) => self.tell_relay(&ToRelay::Decline),
            LiveCommand::Say(remark) => self.tell_relay(&ToRelay::Say(remark)),
        }
        self.keep_in_step();
    }

    /// Whether an undo or a rematch needs the friend's leave.
    pub(crate) fn is_together(&self) -> bool {
        self.table().is_some_and(Table::is_together)
    }

    pub(crate) fn ask_friend(&mut self, wish: Wish) {
        self.tell_relay(&ToRelay::Ask(wish));
    }

    /// Returns whether nobody else need hear of the event.
    pub(crate) fn hear_of_network(&mut self, event: &platform::Event) -> bool {
        if let platform::Event::Input(Input::Pressed(..) | Input::Key(_)) = event {
            self.live.line.iter_mut().for_each(|line| line.wake_from(Phase::Dormant));
        }
        let (platform::Event::Network(event), now) = (event, self.now().seconds) else {
            return false;
        };
        match event {
            NetworkEvent::Entropy(seed) => self.live.secrets = Some(StdRng::from_seed(*seed)),
            NetworkEvent::Site(site) => self.live.site = site.clone(),
            NetworkEvent::ServerFailed(cause) => self.tell(LiveEvent::ServerFailed(cause.clone())),
            _ => match self.live.line.as_mut().and_then(|line| line.hear(event, now)) {
                Some(FromRelay::Declined) => self.tell_of_friend(FriendNews::Declined),
                Some(FromRelay::Said(side, remark)) => self.hear_remark(side, remark),
                _ => {}
            },
        }
        true
    }

    pub(crate) fn live_due_at(&self) -> Option<f64> {
        self.live.line.as_ref()?.due_at(self.may_dial())
    }

    /// Dials, sends what is new here, and follows what is new there.
    pub(crate) fn keep_in_step(&mut self) {
        let was_together = self.is_together();
        self.follow_errand();
        self.choose_line();
        let (now, may_dial) = (self.now().seconds, self.may_dial());
        let request = self.live.line.as_mut().and_then(|line| line.advance(now, may_dial));
        self.requests.extend(request.map(Request::Network));
        self.greet();
        let is_in_touch = self.live.line.as_ref().is_some_and(|line| line.state.is_some());
        match &mut self.active {
            Some(active) if !is_in_touch || self.live.errand.is_some() => {
                active.table.lose_relay();
                self.live.wish = None;
                if was_together && self.live.line.is_some() && self.live.errand.is_none() {
                    self.tell_of_friend(FriendNews::CutOff);
                }
            }
            Some(active) if !active.table.is_arriving() => {
                self.follow_relay();
                self.send_news();
                match (was_together, self.is_together()) {
                    (false, true) => {
                        self.narrator.play(&Effect::Click);
                        self.tell_of_friend(FriendNews::Came);
                    }
                    (true, false) => self.tell_of_friend(FriendNews::Left),
                    _ => {}
                }
            }
            _ => {}
        }
        self.follow_table();
    }

    fn table(&self) -> Option<&Table> {
        Some(&self.active.as_ref()?.table)
    }

    fn may_dial(&self) -> bool {
        self.is_at_game || self.live.errand.is_some()
    }

    fn tell(&mut self, event: LiveEvent) {
        self.events.push(Event::Live(event));
    }

    fn tell_of_friend(&mut self, news: FriendNews) {
        let seat = self.table().and_then(|it| Some(&it.stored().seats[it.stored().friend()?]));
        let name = seat.map(|seat| self.store.seat_name(seat, self.preferences().language));
        self.tell(LiveEvent::Friend(name.unwrap_or_default(), news));
    }

    fn hear_remark(&mut self, side: Color, remark: Remark) {
        let friend = self.table().and_then(|table| table.stored().friend());
        if !self.live.is_visiting() && friend != Some(side) {
            self.tell(LiveEvent::Remarked(remark));
        } else if self.may_dial() {
            let words = self.preferences().language.text(&remark.text_key());
            self.narrator.say(words, Weight::Important);
            self.tell(LiveEvent::Spoke);
        }
    }

    fn tell_relay(&mut self, message: &ToRelay) {
        self.requests.push(Request::Network(NetworkRequest::Send(message.to_string())));
    }

    fn probe(&mut self) {
        let site = self.live.site.for_live_play().to_owned();
        let is_there = |line: &Line| line.link.site == site && line.state.is_some();
        match self.live.new_secret() {
            _ if self.live.line.as_ref().is_some_and(is_there) => {
                self.tell(LiveEvent::Probed(true))
            }
            Some(room) if !site.is_empty() => {
                self.live.errand = Some(Errand::Probe(LiveLink { site, room }))
            }
            _ => self.tell(LiveEvent::Probed(false)),
        }
    }

    fn host(&mut self, clock: Option<TimeControl>) {
        let Some(mut stored) = self.table().map(|table| table.stored().clone()) else { return };
        if let (None, Some(_), Some(secret)) = (&stored.live, stored.link, self.live.new_secret()) {
            let site = self.live.site_for_seat();
            let prints = Prints { host: secret.print(), guest: None };
            stored.live = Some(Box::new(LiveSeat { site, secret, prints, round: 0 }));
            stored.clocks = clock.filter(|_| stored.game.moves().is_empty()).map(Clocks::new);
            self.seat(stored, &[]);
        }
        self.live.start_afresh();
        self.tell(LiveEvent::Hosted);
    }

    fn open_room(&mut self, mut link: LiveLink) {
        let own = self.live.site.for_live_play();
        let is_at_home = is_home_address(&link.site);
        if link.site.is_empty() {
            link.site = own.to_owned();
        }
        if link.site.is_empty() || self.preferences().is_browser && link.site != own {
            return self.tell(LiveEvent::OutOfReach);
        }
        self.store.refresh();
        let games = self.store.games_by_link().into_values();
        let in_room =
            games.filter(|it| it.live.as_ref().is_some_and(|it| it.prints.room() == link.room));
        match in_room.max_by_key(|it| it.live.as_ref().map(|seat| seat.round)) {
            Some(mut stored) => {
                // A server at home may have a new address. No other site may have the seat's secret.
                let has_moved = |seat: &&mut Box<LiveSeat>| {
                    is_at_home && !seat.is_host() && is_home_address(&seat.site)
                };
                stored.live.iter_mut().filter(has_moved).for_each(|it| it.site = link.site.clone());
                stored.undo_stop();
                self.seat(stored, &[]);
            }
            None => {
                self.live.errand = self.live.new_secret().map(|it| Errand::Visit(link, it));
                self.live.line = None;
                self.narrator.hush();
                self.tell(LiveEvent::Visiting);
            }
        }
    }

    /// Ends a probe that has its answer, and a visit that has brought a seat.
    fn follow_errand(&mut self) {
        let Some(line) = &self.live.line else { return };
        match (&self.live.errand, line.prints, &line.state) {
            (Some(Errand::Probe(link)), ..) if *link == line.link => {
                let has_relay = line.phase == Phase::Opened;
                if has_relay || line.failures > 0 {
                    self.live.errand = None;
                    self.tell(LiveEvent::Probed(has_relay));
                }
            }
            (Some(Errand::Visit(link, secret)), Some(prints), Some((state, _)))
                if *link == line.link =>
            {
                let seat = LiveSeat { site: link.site.clone(), secret: *secret, prints, round: 0 };
                let snapshot = state.snapshot.clone();
                let called = &snapshot.names[!snapshot.host];
                let name = self.store.name_for_link(called, self.preferences().language);
                let player = self.store.player_called(&name).unwrap_or(PlayerId::GUEST);
                self.sit_down(&snapshot, seat, player);
            }
            _ => {}
        }
    }

    fn sit_down(&mut self, snapshot: &Snapshot, seat: LiveSeat, player: PlayerId) {
        self.store.refresh();
        let known = self.store.games_by_link().remove(&snapshot.key);
        self.seat(table::game_at_relay(snapshot, seat, player, known, self.now()), &[]);
    }

    fn choose_line(&mut self) {
        let link = match (&self.live.errand, &self.active) {
            (Some(Errand::Probe(link) | Errand::Visit(link, _)), _) => Some(link.clone()),
            (None, Some(active)) if !active.is_following => {
                let StoredGame { live, ending, .. } = active.table.stored();
                let seat = live.as_ref().filter(|_| *ending != Ending::Stopped);
                seat.map(|seat| self.live.link_of(seat, self.preferences().is_browser))
            }
            _ => None,
        };
        let link = link.filter(|link| !link.site.is_empty());
        if link.as_ref() != self.live.link() {
            self.live.line = link.map(Line::to);
            self.requests.push(Request::Network(NetworkRequest::Disconnect));
        }
    }

    fn greet(&mut self) {
        if self.live.line.as_ref().is_none_or(|line| line.phase != Phase::Opened) {
            return;
        }
        let seat = self.table().and_then(|table| table.stored().live.as_deref().cloned());
        let hello = match (&self.live.errand, seat) {
            (Some(Errand::Visit(_, secret)), _) => ToRelay::Hello(*secret, None),
            (None, Some(LiveSeat { secret, prints, .. })) => {
                ToRelay::Hello(secret, self.take_news().map(|snapshot| Claim { prints, snapshot }))
            }
            _ => return,
        };
        self.live.line.iter_mut().for_each(|line| line.phase = Phase::Talking);
        self.tell_relay(&hello);
    }

    fn send_news(&mut self) {
        if let Some(snapshot) = self.take_news() {
            self.tell_relay(&ToRelay::Game(snapshot));
        }
    }

    /// The game on the table, unless the relay has been sent it or has just told of it.
    fn take_news(&mut self) -> Option<Snapshot> {
        let ours = table::snapshot_of(self.table()?.stored(), self.own_name())?;
        let line = self.live.line.as_mut()?;
        let stand = |it: &Snapshot| (it.round, it.game.moves().len(), it.ending);
        // The first copy is sent in any case, as it brings the player's name.
        let before = line.sent.replace(stand(&ours));
        let theirs = line.state.as_ref().map(|(state, _)| stand(&state.snapshot));
        if before.is_some() && [before, theirs].contains(&line.sent) {
            return None;
        }
        self.active.as_mut()?.change_table(Table::mark_sent);
        Some(ours)
    }

    fn follow_relay(&mut self) -> Option<()> {
        let (now, pace, site) = (self.now(), self.preferences().pace, self.live.site_for_seat());
        let (line, active) = (self.live.line.as_mut()?, self.active.as_mut()?);
        std::mem::take(&mut line.is_unheeded).then_some(())?;
        let ((state, heard_at), prints) = (line.state.clone()?, line.prints?);
        active.change_table(|table| table.keep_seat(prints, site));
        let stored = active.table.stored();
        let (seat, friend) = (stored.live.as_deref()?, stored.friend()?);
        if stored.link?.key != state.snapshot.key {
            if state.snapshot.round > seat.round {
                let (seat, player) = (seat.clone(), stored.seats[!friend].player()?);
                // A relay that was restarted may not know what the player calls a nameless friend.
                let mut rematch = state.snapshot.clone();
                let name =
                    &mut rematch.names[if seat.is_host() { !rematch.host } else { rematch.host }];
                if let Seat::Friend(called) = &stored.seats[friend]
                    && name.is_empty()
                {
                    name.clone_from(called);
                }
                self.sit_down(&rematch, seat, player);
                self.follow_relay();
            }
            return None;
        }
        if let Err(turn) = active.change_table(|it| it.follow_relay(&state, heard_at, now, pace)) {
            line.hang_up(Phase::Disputed);
            self.requests.push(Request::Network(NetworkRequest::Disconnect));
            self.tell(LiveEvent::Disputed(*turn));
        } else if std::mem::replace(&mut self.live.wish, state.wish) != state.wish {
            let (asker, wish) = state.wish?;
            self.tell_of_friend(if asker == friend {
                FriendNews::Asks(wish)
            } else {
                FriendNews::IsAsked(wish)
            });
        }
        None
    }
}
