//! A game on the table, with a controller in each seat.

use rand::rngs::StdRng;

use super::controller::{Controller, Decision, Turn};
use super::lead_estimate::LeadEstimate;
use crate::engine::{ByColor, Color, Level, Square};
use crate::narrator::Mood;
use crate::platform::Now;
use crate::records::{Outcome, StoredGame};
use crate::session::{Command, EngineClient, Event, Preferences};
use crate::store::Store;
use crate::table::{self, Attention, Table};

pub struct ActiveGame {
    pub(crate) table: Table,
    controllers: ByColor<Controller>,
    lead_estimate: LeadEstimate,
    /// The game is being played in another window. Until the player comes to this one nothing
    /// moves here, or the two computers would each play a game of their own.
    pub(crate) is_following: bool,
    /// The person to move has done something, so whatever is said now is on their time.
    has_acted: bool,
    events: Vec<Event>,
}

/// What the game needs of the session to go on.
pub(crate) struct Surroundings<'a> {
    pub now: Now,
    pub attention: Attention,
    pub is_speaking: bool,
    pub preferences: Preferences,
    pub engine: &'a mut EngineClient,
    pub rng: &'a mut StdRng,
}

impl ActiveGame {
    pub(crate) fn new(table: Table) -> ActiveGame {
        let controllers = controllers(table.stored());
        let (lead_estimate, events) = Default::default();
        ActiveGame {
            table,
            controllers,
            lead_estimate,
            is_following: false,
            has_acted: false,
            events,
        }
    }

    pub(crate) fn following(stored: StoredGame, now: f64) -> ActiveGame {
        ActiveGame { is_following: true, ..ActiveGame::new(Table::new(stored, now)) }
    }

    pub fn is_following(&self) -> bool {
        self.is_following
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn levels(&self) -> ByColor<Option<Level>> {
        self.table.stored().levels()
    }

    pub fn computers(&self) -> ByColor<bool> {
        ByColor::from_fn(|side| self.levels()[side].is_some())
    }

    pub fn is_persons_turn(&self) -> bool {
        matches!(self.mover(), Some(Controller::Person(_)))
    }

    pub fn can_hint(&self) -> bool {
        matches!(self.mover(), Some(Controller::Person(person)) if !person.awaits_hint())
            && !self.table.position().must_pass()
            && !self.table.is_paused()
            && self.table.stored().allows_help()
    }

    pub fn can_hurry(&self) -> bool {
        !self.is_persons_turn() && self.progress().is_some()
    }

    /// Whether the computer thinks out of sight, for a time that nobody can foresee.
    pub fn awaits_engine(&self) -> bool {
        matches!(self.mover(), Some(Controller::Computer(computer)) if computer.awaits_engine())
    }

    /// Who would resign: the person to move, or the one who waits for the computer or a friend.
    pub fn resigner(&self) -> Option<Color> {
        let to_move = self.table.position().to_move();
        let person = [to_move, !to_move]
            .into_iter()
            .find(|&side| matches!(self.controllers[side], Controller::Person(_)));
        person.filter(|_| !self.table.is_over())
    }

    pub fn hint(&self) -> Option<Square> {
        if let Controller::Person(person) = self.mover()? { person.hint() } else { None }
    }

    /// The moves that the computer has been seen to weigh in this turn.
    pub fn weighed(&self) -> &[Square] {
        if let Some(Controller::Computer(computer)) = self.mover() {
            computer.weighed()
        } else {
            &[]
        }
    }

    /// The move that it is looking at.
    pub fn candidate(&self) -> Option<Square> {
        if let Controller::Computer(computer) = self.mover()? { computer.candidate() } else { None }
    }

    /// The share of the thinking that is done, while there is any.
    pub fn progress(&self) -> Option<f32> {
        self.mover()?.progress()
    }

    /// How the one who plays this side feels about the game.
    pub fn mood(&self, side: Color) -> Mood {
        let is_thinking = self.can_hurry() && side == self.table.position().to_move();
        match (self.table.stored().outcome(side), self.lead_estimate.favourite()) {
            (Some(Outcome::Won), _) => Mood::Triumphant,
            (Some(Outcome::Lost), _) => Mood::Beaten,
            _ if self.table.is_over() => Mood::Calm,
            _ if is_thinking => Mood::Thinking,
            (_, Some(favourite)) if favourite == side => Mood::Pleased,
            (_, Some(_)) => Mood::Worried,
            (_, None) => Mood::Calm,
        }
    }

    /// Takes the commands that concern the game in hand.
    pub(crate) fn apply(&mut self, command: &Command, now: Now, preferences: Preferences) {
        let (to_move, can_hint) = (self.table.position().to_move(), self.can_hint());
        let resigner = self.resigner();
        let is_by_hand =
            ByColor::from_fn(|side| matches!(self.controllers[side], Controller::Person(_)));
        self.has_acted |= self.is_persons_turn();
        let command = match (command, &mut self.controllers[to_move], resigner) {
            (Command::Play(played), Controller::Person(_), _) => {
                table::Command::Play(to_move, *played)
            }
            (Command::Hint, Controller::Person(person), _) if can_hint => {
                return person.ask_for_hint();
            }
            (Command::MoveNow, Controller::Computer(computer), _) => return computer.hurry(),
            (Command::Resign, _, Some(side)) => table::Command::Resign(side),
            (&Command::ResignAs(side), _, _) if is_by_hand[side] => table::Command::Resign(side),
            (Command::Undo, ..) => table::Command::Undo,
            (Command::Redo, ..) => table::Command::Redo,
            (Command::Pause, ..) => table::Command::Pause,
            (Command::Stop, ..) => table::Command::Stop,
            (Command::Examine(_), ..) => table::Command::AcceptHelp,
            (Command::MarkShared, ..) => table::Command::MarkShared,
            _ => return,
        };
        self.tell_table(command, now, preferences);
    }

    pub(crate) fn tick(&mut self, surroundings: Surroundings) {
        let Surroundings { now, attention, is_speaking, preferences, engine, rng } = surroundings;
        if self.is_following {
            return;
        }
        self.table.advance(now, attention, preferences.pace);
        self.follow_table();
        if self.table.is_over() {
            return;
        }
        let (position, is_ready) = (self.table.position(), self.table.is_ready());
        if self.computers() != ByColor::default() {
            self.lead_estimate.follow(position, engine);
        }
        let seconds = now.seconds;
        let mut turn = Turn {
            position,
            is_ready,
            attention,
            passes_unasked: preferences.settings.auto_pass || self.table.passes_unasked(),
            is_impatient: self.table.is_impatient(),
            arriving: self.table.arriving_move(),
            allowance: table::allowance(self.table.stored()),
            now: seconds,
            preferences,
            engine,
            rng,
            stand_in: None,
        };
        let Some(decision) = self.controllers[position.to_move()].act(&mut turn) else {
            // Nobody pays for speech, for the show of pondering, or for a download.
            let is_thinking = self.awaits_engine() && engine.download().is_none();
            if (!is_speaking || self.has_acted) && (self.is_persons_turn() || is_thinking) {
                self.table.start_clock(seconds);
            } else if self.can_hurry() && !is_thinking {
                self.table.stop_clock();
            }
            return;
        };
        if matches!(decision, Decision::Hint(_)) {
            self.tell_table(table::Command::AcceptHelp, now, preferences);
        } else if turn.stand_in.is_some() {
            self.tell_table(table::Command::AcceptStandIn, now, preferences);
        }
        self.events.extend(turn.stand_in.map(Event::StoodIn));
        match decision {
            Decision::Play(played) => {
                self.tell_table(table::Command::Play(position.to_move(), played), now, preferences)
            }
            Decision::Hint(square) => self.events.push(Event::Hinted(square)),
            Decision::TellMustPass => self.events.push(Event::MustPass),
            Decision::Tease => self.events.push(Event::LongWait),
        }
    }

    /// When [`ActiveGame::tick`] next has something to do.
    pub(crate) fn due_at(&self) -> Option<f64> {
        let dues = [self.table.due_at(), self.mover().and_then(Controller::due_at)];
        dues.into_iter().flatten().reduce(f64::min).filter(|_| !self.is_following)
    }

    /// Whether a clock would run down while the players are away.
    pub(crate) fn needs_pause(&self) -> bool {
        self.table.keeps_time() && !self.table.is_paused() && !self.is_following
    }

    /// Whether a move is among the events that have yet to be taken.
    pub(crate) fn has_moved(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Table(table::Event::Moved(_))))
    }

    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// For changes that are no command of the player's.
    pub(crate) fn change_table<T>(&mut self, change: impl FnOnce(&mut Table) -> T) -> T {
        let outcome = change(&mut self.table);
        self.follow_table();
        outcome
    }

    fn mover(&self) -> Option<&Controller> {
        (!self.table.is_over()).then(|| &self.controllers[self.table.position().to_move()])
    }

    fn tell_table(&mut self, command: table::Command, now: Now, preferences: Preferences) {
        self.table.apply(command, now, preferences.pace);
        self.follow_table();
    }

    /// Whatever changes the turn ends the thinking about it.
    fn follow_table(&mut self) {
        for event in self.table.take_events() {
            use table::Event::{ClockStopped, Helped, Refused, TimeIsShort};
            if !matches!(event, Refused(_) | Helped | TimeIsShort | ClockStopped) {
                self.controllers = controllers(self.table.stored());
                self.has_acted &= !matches!(event, table::Event::Moved(_));
            }
            self.events.push(Event::Table(event));
        }
    }
}

/// The unfinished game on the table or, if there has been none, the one that was saved last.
/// Games by link go on beside it.
pub(crate) fn game_under_way(active: Option<&ActiveGame>, store: &Store) -> Option<StoredGame> {
    match active.filter(|active| active.table.stored().link.is_none()) {
        Some(active) => Some(active.table.stored().clone()).filter(|it| !it.ending.is_final()),
        None => store.current_game(),
    }
}

fn controllers(stored: &StoredGame) -> ByColor<Controller> {
    ByColor::from_fn(|side| Controller::for_seat(&stored.seats[side]))
}
