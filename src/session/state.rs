//! The session itself: it takes commands and the machine's news, and is ticked once a frame.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::coach::GameSearch;
use super::play::active_game::{Surroundings, game_under_way};
use super::play::reactions;
use super::records::backups::Backups;
use super::records::command::RecordsEvent;
use super::records::save_guard::SaveGuard;
use super::snakes::SnakeSession;
use super::{
    ActiveGame, Command, EngineClient, Event, Library, Live, Overrides, PendingJob, Preferences,
    seat_names,
};
use crate::assets::late_code;
use crate::audio::{Effect, Tune};
use crate::engine::{Game, Position};
use crate::jobs::{Job, Report};
use crate::narrator::{Cue, Memory, Narrator, Side};
use crate::platform::{self, Now, Request, Traits};
use crate::records::{Mode, PlayerId, Settings, Setup, Start, StoredGame};
use crate::relay::Wish;
use crate::store::Store;
use crate::table::{self, Attention, Origin, Table, deal};

pub struct Session {
    now: Now,
    pub(super) store: Store,
    pub(super) library: Library,
    pub(super) narrator: Narrator,
    pub(super) engine: EngineClient,
    pub(super) rng: StdRng,
    pub(super) snakes: SnakeSession,
    pub(super) drawer: String,
    /// `None` until the first game begins.
    pub(super) active: Option<ActiveGame>,
    pub(super) live: Live,
    /// A game that waits for the engine to draw its opening.
    dealing: Option<(Deal, PendingJob)>,
    save_guard: SaveGuard,
    pub(super) backups: Backups,
    /// The player has asked to quit while games were on their way into the library.
    is_quitting: bool,
    pub(super) last_game: Option<GameSearch>,
    attention: Attention,
    /// Whether the board or the end of its game is up.
    pub(super) is_at_game: bool,
    /// Of the records, when the table was last held against them.
    checked_revision: u64,
    traits: Traits,
    overrides: Overrides,
    /// The link for a friend that is on its way out.
    pub(super) outgoing: Option<String>,
    pub(super) events: Vec<Event>,
    pub(super) requests: Vec<Request>,
}

#[derive(Clone, Copy)]
struct Deal {
    setup: Setup,
    is_rematch: bool,
}

impl Session {
    pub fn new(traits: Traits, store: Store, overrides: Overrides, seed: u64) -> Session {
        let mut rng = StdRng::seed_from_u64(seed);
        let sound = Preferences::new(store.settings(), overrides, traits).sound();
        Session {
            now: Now::default(),
            store,
            library: Library::default(),
            narrator: Narrator::new(rng.random(), sound),
            engine: EngineClient::default(),
            rng,
            snakes: SnakeSession::default(),
            drawer: String::new(),
            active: None,
            live: Live::default(),
            dealing: None,
            save_guard: SaveGuard::new(traits.is_browser),
            backups: Backups::default(),
            is_quitting: false,
            last_game: None,
            attention: Attention::Elsewhere,
            is_at_game: false,
            checked_revision: 0,
            traits,
            overrides,
            outgoing: None,
            events: Vec::new(),
            requests: Vec::new(),
        }
    }

    pub fn now(&self) -> Now {
        self.now
    }

    pub fn preferences(&self) -> Preferences {
        Preferences::new(self.store.settings(), self.overrides, self.traits)
    }

    pub fn narrator(&self) -> &Narrator {
        &self.narrator
    }

    #[cfg(test)]
    pub fn store_for_tests(&mut self) -> &mut Store {
        &mut self.store
    }

    pub fn has_unsaved(&self) -> bool {
        self.store.has_unsaved()
    }

    /// Comes first in each frame.
    pub fn set_time(&mut self, now: Now) {
        self.now = now;
    }

    /// The computer talks of the game only to those who can see it.
    pub fn set_attention(&mut self, attention: Attention) {
        // A clock must stop or start in this very frame, as there may be no next.
        let is_timed = self.active.as_ref().is_some_and(|active| active.table.is_timed());
        if std::mem::replace(&mut self.attention, attention) != attention && is_timed {
            self.tick();
        }
    }

    pub fn set_tune(&mut self, tune: Option<Tune>) {
        self.narrator.set_tune(tune);
    }

    /// Another screen has come up, so what was being said is out of place. One that belongs to the
    /// game keeps its opponents' voices.
    pub fn change_scene(&mut self, belongs_to_game: bool) {
        self.is_at_game = belongs_to_game;
        match belongs_to_game {
            true => self.narrator.return_to_game(),
            false => self.narrator.leave_game(),
        }
    }

    pub fn apply(&mut self, command: Command) {
        let preferences = self.preferences();
        match command {
            Command::Begin(setup) => {
                self.change_settings(Settings { setup, ..preferences.settings });
                self.begin(Deal { setup, is_rematch: false });
            }
            Command::Challenge(player, level) => {
                let mut setup = preferences.settings.setup;
                (setup.mode, setup.players[0], setup.level) = (Mode::OnePlayer, player, level);
                let start =
                    if setup.start == Start::Balanced { Start::Othello } else { setup.start };
                self.apply(Command::Begin(Setup { handicap: 0, clock: None, start, ..setup }));
            }
            Command::PlayOn(setup, game) => {
                let stored = deal(&setup, Origin::Continued(game), self.now, &mut self.rng);
                self.seat(stored, &[Cue::Resumed]);
            }
            Command::Rematch if self.is_together() && !self.has_had_rematch() => {
                self.ask_friend(Wish::Rematch)
            }
            Command::Undo if self.is_together() => self.ask_friend(Wish::TakeBack),
            Command::Live(command) => self.apply_live(command),
            Command::Rematch => {
                let last = self.active.as_ref().map(|active| active.table.stored());
                if let Some(last) = last.filter(|last| last.link.is_some()) {
                    return self.rematch_by_link(last.clone());
                }
                let last = last.map(StoredGame::rematch);
                let setup = last.unwrap_or(preferences.settings.setup);
                self.begin(Deal { setup, is_rematch: last.is_some() });
            }
            Command::Continue => {
                if let Some(stored) = game_under_way(self.active.as_ref(), &self.store) {
                    self.resume(stored);
                }
            }
            Command::Resume(stored) => self.resume(*stored),
            Command::CancelDeal => self.dealing = None,
            Command::Invite(player, friend, start) => self.invite(player, friend, start),
            Command::TakeLink(turn, player) => self.take_link(&turn, player, false),
            Command::FollowLink(turn) => self.take_link(&turn, PlayerId::GUEST, true),
            Command::SendLink => self.send_link(Request::ShareLink),
            Command::CopyLink => self.send_link(Request::CopyLink),
            Command::Examine(mut stored) if !self.is_on_table(&stored) => {
                if !stored.ending.is_final() {
                    stored.assisted = true;
                    self.store.save_game(&mut stored);
                }
            }
            // Only late screens send these three.
            Command::Coach(command) => late_code(|| {
                self.events.extend(command.apply(&mut self.store, self.now.unix).map(Event::Coach))
            }),
            Command::Study(command) => late_code(|| {
                self.events.extend(command.apply(&mut self.store, self.now.unix).map(Event::Coach))
            }),
            Command::Snakes(command) => late_code(|| {
                let events = self.snakes.apply(*command, &mut self.store, &mut self.rng, self.now);
                self.events.extend(events.into_iter().map(Event::Snakes));
            }),
            Command::Records(command) => {
                let Session { store, library, backups, .. } = self;
                let event = command.apply(store, library, backups, self.now.unix);
                self.events.extend(event.map(Event::Records));
                self.look_after_records();
                self.catch_up();
            }
            Command::ChangeSettings(settings) => self.change_settings(settings),
            Command::ToggleSound => {
                let settings = preferences.settings;
                self.change_settings(Settings { sound: !settings.sound, ..settings });
                self.narrator.play(&Effect::Click);
            }
            Command::Say(cue) => _ = self.narrator.cue(cue),
            Command::Save => {
                self.events.extend((!self.store.retry()).then_some(Event::StillUnsaved))
            }
            Command::Quit if self.library.is_taking_in() => self.is_quitting = true,
            Command::Quit => match self.store.retry() {
                true => self.requests.push(Request::Quit),
                false => self.events.push(Event::QuitHeldUp),
            },
            command => {
                // It was meant for the position on the screen, which another window may have left.
                self.store.refresh();
                if self.catch_up() {
                    // The player is at this window, so it takes the game over.
                    self.active.iter_mut().for_each(|active| active.is_following = false);
                } else if let Some(active) = &mut self.active {
                    active.apply(&command, self.now, preferences);
                }
                self.follow_table();
            }
        }
    }

    /// Returns whether the event was the session's alone.
    pub fn hear(&mut self, event: &platform::Event) -> bool {
        self.narrator.hear(event);
        match event {
            platform::Event::StorageChanged => {
                self.store.refresh();
                self.library.hear_of_change(&mut self.store);
            }
            platform::Event::Leaving => _ = self.store.retry(),
            platform::Event::CloseRequested => self.apply(Command::Quit),
            platform::Event::StorageAtRisk => self.save_guard.hear_of_risk(),
            _ => {}
        }
        if let (platform::Event::Input(_), Some(active)) = (event, &mut self.active) {
            active.is_following = false;
        }
        let is_at_board = self.attention != Attention::Elsewhere;
        if *event == platform::Event::Leaving
            && is_at_board
            && self.active.as_ref().is_some_and(ActiveGame::needs_pause)
        {
            self.apply(Command::Pause);
        }
        self.hear_of_network(event)
            || self.hear_of_sending(event)
            || self.engine.hear(event, self.now.seconds)
    }

    /// Imports the backups among what was opened or pasted, and returns the rest for the screens.
    pub fn pick_out_backups(&mut self, event: platform::Event) -> Option<platform::Event> {
        let clipboard = self.preferences().language.text("read.clipboard");
        self.backups.pick_out(event, clipboard)
    }

    /// Does what has fallen due.
    pub fn tick(&mut self) {
        self.requests.extend(self.engine.check(self.now.seconds));
        self.finish_dealing();
        self.look_after_saves();
        self.look_after_records();
        if self.checked_revision != self.store.revision() {
            self.catch_up();
        }
        let (now, attention, preferences) = (self.now, self.attention, self.preferences());
        if let Some(active) = &mut self.active {
            let (engine, rng) = (&mut self.engine, &mut self.rng);
            let is_speaking = self.narrator.is_speaking();
            active.tick(Surroundings { now, attention, is_speaking, preferences, engine, rng });
            // If another window's computer has moved too, the game must not go two ways.
            if active.has_moved() {
                self.catch_up();
            }
        }
        self.follow_table();
        self.keep_in_step();
        self.go_on_searching();
    }

    pub fn has_events(&self) -> bool {
        !self.events.is_empty()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Comes last in each frame, when everyone has asked the engine and cued the voice.
    pub fn take_requests(&mut self) -> Vec<Request> {
        self.narrator.set_settings(self.preferences().sound());
        self.requests.extend(self.engine.dispatch(self.now.seconds));
        self.requests.extend(self.narrator.update(self.now.seconds));
        reactions::remember_said(self.active.as_ref(), &mut self.narrator, &mut self.store);
        let is_saving = self.library.is_taking_in() || self.store.is_saving_library();
        self.requests.extend(self.save_guard.requests(&self.store, is_saving, self.now.seconds));
        std::mem::take(&mut self.requests)
    }

    /// When the next tick is due, on the steady clock.
    pub fn due_at(&self) -> Option<f64> {
        let voice = self.narrator.wake_after().map(|after| self.now.seconds + after);
        let dues = [voice, self.engine.due_at(), self.active.as_ref().and_then(ActiveGame::due_at)];
        let intake = (self.library.is_busy() || self.backups.is_busy()).then_some(self.now.seconds);
        let others = [intake, self.save_guard.due_at(), self.live_due_at()];
        dues.into_iter().chain(others).flatten().reduce(f64::min)
    }

    fn look_after_records(&mut self) {
        let Session { store, library, backups, events, .. } = self;
        let mut tell = |event| events.push(Event::Records(event));
        std::iter::from_fn(|| backups.go_on(library, store)).for_each(&mut tell);
        library.work(store).map(RecordsEvent::GamesKept).into_iter().for_each(&mut tell);
        std::iter::from_fn(|| backups.go_on(library, store)).for_each(&mut tell);
        library.follow(store);
        if self.is_quitting && !library.is_taking_in() {
            self.is_quitting = false;
            self.apply(Command::Quit);
        }
    }

    fn look_after_saves(&mut self) {
        self.store.upgrade_one();
        if self.save_guard.retry_if_due(&mut self.store, self.now.seconds) {
            self.events.push(Event::AllSaved);
        }
        let has_moves = |active: &ActiveGame| !active.table.stored().game.moves().is_empty();
        if !(self.is_at_game && self.active.as_ref().is_some_and(has_moves)) {
            self.save_guard.pass_on_risk(&mut self.store);
        }
    }

    fn change_settings(&mut self, settings: Settings) {
        self.overrides.save(settings, &mut self.store);
        self.narrator.set_settings(self.preferences().sound());
    }

    fn is_on_table(&self, stored: &StoredGame) -> bool {
        self.active.as_ref().is_some_and(|active| active.table.stored().id == stored.id)
    }

    fn begin(&mut self, deal: Deal) {
        if deal.setup.start != Start::Balanced {
            return self.deal(deal, Origin::Setup);
        }
        let job = Job::BalancedOpening { seed: self.rng.random() };
        self.dealing = Some((deal, self.engine.ask(job)));
        self.events.push(Event::Dealing);
    }

    fn finish_dealing(&mut self) {
        let Some((deal, mut pending)) = self.dealing.take_if(|(_, it)| it.is_finished()) else {
            return;
        };
        let Some(Report::Opening(squares)) = pending.take_reports().pop() else {
            return self.events.push(Event::NoOpening);
        };
        let mut game = Game::new(Position::OTHELLO);
        for square in squares {
            game.place(square).expect("the engine's opening is legal");
        }
        self.deal(deal, Origin::Opening(game.position()));
    }

    fn deal(&mut self, Deal { setup, is_rematch }: Deal, origin: Origin) {
        let stored = deal(&setup, origin, self.now, &mut self.rng);
        let first = stored.game.position().to_move();
        let welcome = stored.person_against_level().map(|_| Cue::Welcome {
            is_rematch,
            memories: Memory::before(&stored, &self.store.history()),
        });
        self.seat(stored, welcome.as_slice());
        if let Some(active) = &self.active {
            let side = Side::of(first, active.computers());
            self.narrator.cue(Cue::Begins { side, by_lot: setup.begins.is_none() });
        }
    }

    fn resume(&mut self, stored: StoredGame) {
        if self.is_on_table(&stored) {
            return self.events.push(Event::Seated);
        }
        let stored = self.store.newer_version_of(&stored).unwrap_or(stored);
        if !stored.is_deleted() {
            self.seat(stored, &[Cue::Resumed]);
        }
    }

    pub(super) fn seat(&mut self, stored: StoredGame, cues: &[Cue]) {
        // The board closes every window, and with it a question about a backup.
        self.backups.ask_again();
        self.last_game = None;
        self.live.start_afresh();
        self.make_way_for(&stored);
        self.narrator.set_names(seat_names(&stored.seats, &self.store, self.preferences()));
        let ready_at = self.now.seconds + self.preferences().pace.opening_pause();
        let active = self.active.insert(ActiveGame::new(Table::new(stored, ready_at)));
        active.table.save(&mut self.store);
        self.narrator.begin_game(active.levels());
        reactions::recall_said(active, &mut self.narrator, &self.store);
        for cue in cues {
            self.narrator.cue(cue.clone());
        }
        self.events.push(Event::Seated);
    }

    /// A game by link sets no other aside, which another window may be playing, and is never set aside.
    fn make_way_for(&mut self, next: &StoredGame) {
        let left = self.active.take().map(|active| active.table);
        let left = left.filter(|table| table.stored().link.is_none());
        if next.link.is_some() {
            // Its clock may have been running.
            return left.filter(Table::is_timed).iter_mut().for_each(|it| it.save(&mut self.store));
        }
        // After a start, the game that was saved last is on no table, but makes way all the same.
        let unseated = || self.store.current_game().filter(|last| last.id != next.id);
        if let Some(left) = left.or_else(|| Some(Table::new(unseated()?, 0.0))) {
            let has_moves = !left.is_over() && !left.stored().game.moves().is_empty();
            self.events.extend(has_moves.then_some(Event::SetAside));
            left.leave(&mut self.store);
        }
    }

    /// Follows a game that another window has played on, ended or deleted, and tells if it did.
    fn catch_up(&mut self) -> bool {
        let stored = self.active.as_ref().map(|active| active.table.stored());
        let newer = stored.and_then(|stored| self.store.newer_version_of(stored));
        self.checked_revision = self.store.revision();
        let Some(newer) = newer else { return false };
        self.narrator.hush();
        self.events.push(if newer.is_deleted() { Event::Cleared } else { Event::CaughtUp });
        self.active = (!newer.is_deleted()).then(|| ActiveGame::following(newer, self.now.seconds));
        true
    }

    pub(super) fn follow_table(&mut self) {
        let preferences = self.preferences();
        let Some(active) = &mut self.active else { return };
        let mut has_concluded = false;
        for event in active.take_events() {
            if reactions::needs_saving(&event) {
                active.table.save(&mut self.store);
            }
            if self.attention != Attention::Elsewhere {
                let names = seat_names(&active.table.stored().seats, &self.store, preferences);
                let words = reactions::announcement(&event, active, &names, preferences);
                self.requests.extend(words.map(Request::Announce));
                self.narrator.set_names(names);
                reactions::voice(&event, active, &mut self.narrator, preferences);
            }
            has_concluded |= event == Event::Table(table::Event::Concluded);
            self.events.push(event);
        }
        if has_concluded {
            self.search_last_game();
        }
    }
}
