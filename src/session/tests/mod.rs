//! The session, played by commands and a made-up clock, with the test in the engine's place.

mod by_link;
mod clocks;
mod counting;
mod engine;
mod monkey;
mod simulation;
mod turns;
mod undo;
mod windows;

use super::{ActiveGame, Command, Event, Overrides, Session};
use crate::engine::analysis::values::MoveValue;
use crate::engine::{ByColor, Color, Game, Level, Move, Position, Score};
use crate::jobs::{Job, Report};
use crate::platform::{self, Now, Request, Ticket, Traits};
use crate::records::{PlayerId, Seat, Settings, Statistics, StoredGame, UndoRule};
use crate::store::{MemoryStorage, Store};
use crate::table::{self, Attention, Table};

const PERSON: Seat = Seat::Player(PlayerId::GUEST);
/// After these moves from the standard start, Black has to pass.
const BLACK_IS_BLOCKED: &str = "d3 c3 b3 b2 f5 a3 a1 c1";
/// Black's next move, f4, wipes White out.
const ONE_FROM_WIPE_OUT: &str = "d3 c3 b3 d2 e1 d6 d7 e3";

struct Evening {
    session: Session,
    storage: MemoryStorage,
    seconds: f64,
    events: Vec<Event>,
    /// What the engine is busy with. Questions about how the game stands are answered at once.
    job: Option<(Ticket, Job)>,
    /// Black's lead in discs, for those answers.
    lead_estimate: i8,
    /// The latest that was handed to the share sheet.
    link: Option<String>,
}

fn game_after(moves: &str) -> Game {
    let mut game = Game::new(Position::OTHELLO);
    moves.split_whitespace().for_each(|played| game.play(played.parse().unwrap()).unwrap());
    game
}

/// At a game whose opening pause is over.
fn seated(black: Seat, white: Seat, undo: UndoRule, moves: &str) -> Evening {
    let mut evening = Evening::open(MemoryStorage::default());
    evening.sit_down(ByColor { black, white }, undo, moves);
    evening
}

fn against(level: Level, undo: UndoRule) -> Evening {
    seated(PERSON, Seat::Computer(level), undo, "")
}

impl Evening {
    fn open(storage: MemoryStorage) -> Evening {
        let store = Store::open(Box::new(storage.clone()));
        let mut session = Session::new(Traits::default(), store, Overrides::default(), 1);
        session.set_attention(Attention::Wholly);
        Evening {
            session,
            storage,
            seconds: 0.0,
            events: Vec::new(),
            job: None,
            lead_estimate: 0,
            link: None,
        }
    }

    /// Another window, or the next start, which continues the game under way.
    fn reopened(&self) -> Evening {
        let mut evening = Evening::open(self.storage.clone());
        evening.seconds = self.seconds;
        evening.command(Command::Continue);
        evening
    }

    fn sit_down(&mut self, seats: ByColor<Seat>, undo: UndoRule, moves: &str) {
        let stored = StoredGame::new(self.seconds as i64, seats, game_after(moves), undo);
        self.command(Command::Resume(Box::new(stored)));
        self.events.clear();
        self.wait(self.session.preferences().pace.opening_pause());
    }

    fn frame(&mut self) {
        let (seconds, unix) = (self.seconds, self.seconds as i64);
        self.session.set_time(Now { seconds, unix, utc_offset: 0 });
        self.session.tick();
        self.events.extend(self.session.take_events());
        for request in self.session.take_requests() {
            match request {
                Request::Think(ticket, Job::Answer(questions)) => {
                    self.job = None;
                    for question in questions {
                        let is_black = question.position.to_move() == Color::Black;
                        let lead = if is_black { self.lead_estimate } else { -self.lead_estimate };
                        let (played, score) = (Move::Pass, Score::from_discs(lead));
                        let value =
                            MoveValue { played, score, is_exact: false, line: vec![played] };
                        let report = Report::Answer(question, value);
                        self.session.hear(&platform::Event::Report(ticket, report));
                    }
                    self.frame();
                }
                Request::Think(ticket, job) => self.job = Some((ticket, job)),
                Request::ShareLink(link) => self.link = Some(link),
                Request::StopThinking => self.job = None,
                _ => {}
            }
        }
    }

    fn command(&mut self, command: Command) {
        self.session.apply(command);
        self.frame();
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.session.preferences().settings;
        change(&mut settings);
        self.command(Command::ChangeSettings(settings));
    }

    fn enter_move(&mut self, played: &str) {
        self.command(Command::Play(played.parse().unwrap()));
    }

    fn hear(&mut self, event: platform::Event) {
        self.session.hear(&event);
        self.frame();
    }

    /// As the engine, about the job in hand.
    fn report(&mut self, report: Report) {
        let ticket = self.job.as_ref().expect("the engine was asked").0;
        self.job.take_if(|_| !report.is_interim());
        self.hear(platform::Event::Report(ticket, report));
    }

    /// Lets time pass, with a frame only where one is due.
    fn wait(&mut self, seconds: f64) {
        let end = self.seconds + seconds;
        while let Some(due) = self.session.due_at().filter(|&due| due < end) {
            // The voice wants every frame that it can get.
            self.seconds = if due > self.seconds { due } else { end.min(self.seconds + 0.05) };
            self.frame();
        }
        self.seconds = end;
        self.frame();
    }

    fn active(&self) -> &ActiveGame {
        self.session.active.as_ref().expect("a game is on the table")
    }

    fn table(&self) -> &Table {
        self.active().table()
    }

    fn stored(&self) -> &StoredGame {
        self.table().stored()
    }

    fn moves(&self) -> &[Move] {
        self.stored().game.moves()
    }

    fn plies(&self) -> usize {
        self.moves().len()
    }

    fn history(&mut self) -> Vec<StoredGame> {
        self.session.store.refresh();
        self.session.store.history()
    }

    fn statistics(&mut self) -> Statistics {
        Statistics::of(PlayerId::GUEST, &self.history())
    }

    /// The events since the last call, less the moves.
    fn news(&mut self) -> Vec<Event> {
        let is_move = |event: &Event| matches!(event, Event::Table(table::Event::Moved(_)));
        self.events.drain(..).filter(|event| !is_move(event)).collect()
    }
}
