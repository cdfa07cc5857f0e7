//! The steps that play games, at one screen and by link.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::model::{Deed, Fact, Fault, Line};
use super::world::{FRIEND, World};
use crate::engine::{ByColor, Color, Game, Level, Move, Position};
use crate::notation::TurnLink;
use crate::platform::{Event, Request};
use crate::records::{Ending, PlayerId, Seat, StoredGame, UndoRule};
use crate::session::{self, Command, RecordsCommand};
use crate::table;

/// Games begin near the end, so that many are played out.
const EMPTY_SQUARES: usize = 7;

impl World {
    pub fn begin(&mut self) {
        let mut game = Game::new(Position::OTHELLO);
        while game.position().empties().len() > EMPTY_SQUARES || game.position().is_over() {
            let square = game.position().legal_moves().choose(&mut self.lots);
            if game.play(square.map_or(Move::Pass, Move::Place)).is_err() {
                game = Game::new(Position::OTHELLO);
            }
        }
        let black = Seat::Player(self.some_player());
        let white = if self.lots.random() { Seat::Computer(Level::Random) } else { black.clone() };
        let start = Game::new(game.position());
        let stored =
            StoredGame::new(self.now.unix, ByColor { black, white }, start, UndoRule::Free);
        self.sit_down(Command::Resume(stored.into()));
    }

    pub fn resume(&mut self) {
        let open = self.session().store.history().into_iter().filter(|it| !it.ending.is_final());
        match open.choose(&mut self.lots).filter(|_| self.lots.random()) {
            Some(stored) => self.sit_down(Command::Resume(stored.into())),
            None => self.sit_down(Command::Continue),
        }
    }

    pub fn play(&mut self) {
        for sit_down in [World::resume, World::begin] {
            if self.on_table().is_none_or(|it| it.ending.is_final()) {
                sit_down(self);
            }
        }
        for _ in 0..[1, 1, 2, 9][self.lots.random_range(0..4)] {
            let Some(stored) = self.on_table().filter(|it| !it.ending.is_final()) else { return };
            // Windows often choose the same move.
            let square = stored.game.position().legal_moves().take(2).choose(&mut self.lots);
            self.at_table(|world| {
                world.command(Command::Play(square.map_or(Move::Pass, Move::Place)))
            });
            self.at_table(|world| world.pass_time(2.0));
        }
    }

    pub fn undo(&mut self) {
        self.at_table(|world| world.command(Command::Undo));
    }

    pub fn give_up(&mut self) {
        let command = if self.lots.random_ratio(3, 4) { Command::Resign } else { Command::Stop };
        self.at_table(|world| world.command(command));
    }

    pub fn delete_game(&mut self) {
        let history = self.session().store.history();
        if let Some(stored) = history.choose(&mut self.lots) {
            self.change_records(RecordsCommand::DeleteGames(vec![stored.id]));
            self.record(Deed::DeletedGame(Line::of(stored)));
        }
    }

    pub fn invite(&mut self) {
        let player = self.some_player();
        self.sit_down(Command::Invite(player, String::new(), Position::OTHELLO));
        self.play();
        self.send_link();
    }

    pub fn send_link(&mut self) {
        self.command(Command::SendLink);
        let is_friends = self.device() == FRIEND;
        for request in std::mem::take(&mut self.session().requests) {
            if let Request::ShareLink(link) = request {
                self.links.push((TurnLink::find(&link).unwrap().unwrap(), is_friends));
                self.session().hear(&Event::Shared);
            }
        }
    }

    pub fn open_link(&mut self) {
        let is_friends = self.device() == FRIEND;
        let theirs = self.links.iter().rev().filter(|it| it.1 != is_friends).take(3);
        let Some((link, _)) = theirs.choose(&mut self.lots).cloned() else { return };
        let player = self.some_player();
        self.sit_down(Command::TakeLink(link.clone(), player));
        (0..3).for_each(|_| self.at_table(|world| world.pass_time(2.0)));
        let mut resignations =
            self.links.iter().filter(|it| it.0.key == link.key && it.0.has_resigned);
        let is_the_only = resignations.all(|it| it.0 == link);
        let Some(ours) = self.on_table() else { return };
        let has_both = link.has_resigned && !is_the_only && ours.game == link.game;
        let mover = ours.game.position().to_move();
        if has_both && link.sender == mover && ours.ending.forfeited_by() == Some(!mover) {
            self.fault = Some(Fault("the two sides of a game disagree", format!("{ours:?}")));
        }
        self.play();
    }

    pub fn some_player(&mut self) -> PlayerId {
        *self.session().store.players().choose(&mut self.lots).unwrap()
    }

    fn on_table(&mut self) -> Option<StoredGame> {
        Some(self.session().active.as_ref()?.table().stored().clone())
    }

    fn sit_down(&mut self, command: Command) {
        self.session().store.refresh();
        self.command(command);
    }

    /// Records what an action does to the game on the table.
    fn at_table(&mut self, act: impl FnOnce(&mut World)) {
        let Some(before) = self.on_table() else { return };
        self.session().take_events();
        act(self);
        let (events, after) = (self.session().take_events(), self.on_table());
        let has = |is_meant: fn(&table::Event) -> bool| {
            events.iter().any(|it| matches!(it, session::Event::Table(event) if is_meant(event)))
        };
        let Some(after) = after else { return };
        let line = Line::of(&after);
        if has(|it| *it == table::Event::TookBack) {
            self.record(Deed::TookBack(Line::of(&before), line.moves.len()));
        } else if has(|it| matches!(it, table::Event::Moved(_) | table::Event::BrokenOff)) {
            let players = self.session().store.players();
            let is_nobody =
                |side| after.seats[side].player().is_some_and(|it| !players.contains(&it));
            if after.link.is_none()
                && !after.ending.is_final()
                && Color::ALL.into_iter().any(is_nobody)
            {
                self.fault = Some(Fault("a game belongs to nobody", format!("{after:?}")));
            }
            // A replay that is given up before it has a move of its own is no game.
            let is_replay = after.is_branch && after.ending.forfeited_by().is_some();
            // Stopping adds nothing to a game.
            if !line.moves.is_empty() && !is_replay && after.ending != Ending::Stopped {
                self.tell(&(after.id, line.moves.len(), after.ending));
                self.record(Deed::Made(Fact::Game(line)));
            }
        }
    }
}
